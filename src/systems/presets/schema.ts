// All that the module knows of a game that has no adapter: a shipped preset, the world's setup, or a file.
import * as v from "valibot";
import { diceRulesSchema } from "../../core/mechanics/dice-rules.js";
import { gameNumbersSchema } from "../../core/rulesets/game-numbers.js";
import { fields, figure, flag, identifier, list, oneOf, text } from "../../core/schema.js";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, SAVES, SKILLS } from "../../core/trial/names.js";

const words = v.pipe(text(200), v.trim());

/** Empty when the number is typed in, or applied by hand. Of several with "|" between, the first that holds a number. */
const path = v.optional(words, "");

/** A number that is worked out from a sheet, by each of these fields in turn. */
const sumSchema = fields({
  /** It may also hold a flag, which is 1 or 0, or a list of modifiers, which is added up. */
  path: words,
  /** The path holds a list, and this is 1 if any of these names is in it. */
  has: v.optional(words),
  /** The number at this path is taken off, down to 0. */
  less: v.optional(words),
  /** It becomes how many of these it reaches. */
  steps: v.optional(list(figure, 1, 50)),
  most: v.optional(figure),
  /** Rounded down. */
  times: v.optional(figure),
});

/** No path starts as a number does, so a file's "+2" is not taken for one. */
const amountSchema = v.lazy((input) => {
  if (typeof input === "object") return sumSchema;
  return typeof input === "string" && !/^\s*[+−-]?[\d.]/.test(input) ? words : figure;
});
export type Amount = v.InferOutput<typeof amountSchema>;
const amounts = list(amountSchema, 0, 20);

const entrySchema = fields({
  /** The neutral name that it stands for, or an id of its own. */
  name: identifier,
  label: v.pipe(v.string(), v.trim(), identifier),
  /** On the actor. With none it is an Item, if the game has `items`. */
  path,
  /** Other names and ids of its Item than `label`, with "|" between. A name may be a language key. */
  item: v.optional(words),
  /** For one who lacks it. */
  untrained: v.optional(amountSchema),
  extra: v.optional(amounts),
  /** The path of a flag that has them roll it twice and keep the worse. */
  hindered: v.optional(words),
  /** The path of the faces of its Wild Die. */
  wildDie: v.optional(words),
  /** The paths of how many of each they have on it. */
  edges: v.optional(words),
  banes: v.optional(words),
});
export type Entry = v.InferOutput<typeof entrySchema>;

/** Where skills are Items. The paths are in the Item. */
const itemsSchema = fields({
  type: v.pipe(v.string(), v.trim(), identifier),
  path: v.pipe(v.string(), v.trim(), identifier),
  /** The path of an id that is the same in every language. */
  id: path,
  extra: path,
  wildDie: v.optional(words),
  /** For one who lacks a skill that has no `untrained` of its own. */
  untrained: v.optional(figure),
  untrainedExtra: v.optional(amounts),
});

const healthSchema = fields({
  path,
  /** With none, it is the `max` beside a `value`. */
  max: path,
  /** Damage stops there, and the character is down. Null has no limit, and is down at 0. */
  min: v.optional(v.nullable(amountSchema), 0),
  /** A pool that is lost first. */
  temporary: path,
  countsUp: v.optional(flag, false),
  /** What one of it is called, and then several, where that is not HP or wounds. */
  units: v.optional(list(words, 1, 2)),
  /** As in Draw Steel: the paths of tables by damage type, with `all` for any. The higher of those two counts. */
  immunities: v.optional(words),
  weaknesses: v.optional(words),
  /** Their keys, where those are not the neutral names. */
  damageTypes: v.optional(v.record(oneOf(DAMAGE_TYPES), identifier)),
  /** Taken off each hit, which still does 1. */
  reduction: path,
  /** As in Daggerheart: a hit costs 1, and 1 more for each of these that it reaches. */
  thresholds: v.optional(list(words, 0, 10), []),
  /** As in Savage Worlds: a hit that reaches it shakes, and each 4 over it wounds. */
  toughness: path,
});
export type HealthRules = v.InferOutput<typeof healthSchema>;

const types = v.optional(list(identifier, 0, 50), []);

export const presetSchema = fields({
  /** Null until somebody says how the game rolls. */
  dice: v.optional(v.nullable(diceRulesSchema), null),
  /** The actor types of player characters, and of all other creatures. With neither, any actor is a creature. */
  characterTypes: types,
  creatureTypes: types,
  /** The path of the flag without which a creature that is no player character rolls no Wild Die. */
  wildCard: v.optional(words),
  /** Empty for the neutral skills. */
  skills: v.optional(list(entrySchema, 0, 200), []),
  /** What can be rolled and is no skill. */
  abilities: v.optional(list(entrySchema, 0, 50), []),
  items: v.optional(v.nullable(itemsSchema), null),
  /** What is added to every roll. */
  modifiers: v.optional(amounts, []),
  /** A save with no path rolls its stand-in. */
  saves: v.optional(fields({ fortitude: path, reflex: path, will: path }), {}),
  standIns: v.optional(v.record(oneOf([...SKILLS, ...ABILITIES, ...SAVES]), identifier), {}),
  /** The ids of its status effects, where they are neither the neutral names nor Foundry's own. */
  conditions: v.optional(v.record(oneOf(CONDITIONS), identifier), {}),
  /** Toggling a status adds one more of it, whatever is asked for. */
  conditionsStack: v.optional(flag, false),
  health: v.optional(healthSchema, {}),
  armorClass: path,
  level: path,
  xp: path,
  /** The coin that tolls and offers are paid in. */
  purse: path,
  numbers: v.optional(gameNumbersSchema, {}),
});
export type Preset = v.InferOutput<typeof presetSchema>;
export type PresetInput = v.InferInput<typeof presetSchema>;
export type EntryInput = v.InferInput<typeof entrySchema>;
