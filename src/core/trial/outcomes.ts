// What an ending, a check or a cost sets off. Features meet through these, and never import each other.
import * as v from "valibot";
import { levelSchema } from "../rulesets/rule-set.js";
import { fields, figure, flag, identifier, list, mustBeOneOf, oneOf, text, wholeNumber } from "../schema.js";
import { amountSchema } from "./damage.js";
import { DAMAGE_TYPES } from "./names.js";

export const DOOR_ACTIONS = ["open", "close", "unlock", "lock"] as const;
export const TILE_ACTIONS = ["show", "hide", "toggle"] as const;
export const SWITCH_ACTIONS = ["on", "off", "toggle"] as const;
/** `involved` is the players of the characters that the outcome is about. */
export const EXHIBIT_AUDIENCES = ["everyone", "involved"] as const;
export const HAZARD_ACTIONS = ["spring", "arm", "disable", "overcome"] as const;
export const PUZZLE_ACTIONS = ["start", "solve", "fail", "resume", "clue"] as const;
export const CLUE_NUMBERS = { min: 1, max: 180 };
export const LOCK_ACTIONS = ["unlock", "lock"] as const;
export const PUSH_DIRECTIONS = ["away", "toward", "along", "up"] as const;
export const REST_LENGTHS = ["short", "long"] as const;
export const SPENT_ACTIONS = ["give", "lift"] as const;
/** What an invigoration can restore, of all that its rest would. */
export const RECOVERIES = [
  "hitPoints",
  "hitDice",
  "slots",
  "features",
  "exhaustion",
  "boonDice",
  "spent",
] as const;

export const invigorationSchema = {
  length: v.optional(oneOf(REST_LENGTHS), "short"),
  parts: v.optional(list(oneOf(RECOVERIES), 1, RECOVERIES.length), () => [...RECOVERIES]),
};

/**
 * The name is kept so that a link to something that has been deleted can still be explained. A UUID that starts with
 * a dot, such as `.Wall.id`, is within the scene of the trial that holds it, so that a copy of the scene links to its own.
 */
const targetSchema = fields({ uuid: identifier, name: text(500) });
export type Target = v.InferOutput<typeof targetSchema>;

export const targetsSchema = v.optional(list(targetSchema, 0, 50), []);
const targets = targetsSchema;
const feet = (usual: number): v.OptionalSchema<v.GenericSchema<number>, number> =>
  v.optional(wholeNumber(1, 5000), usual);
const words = v.optional(text(5000), "");
const filePath = v.optional(text(1000), "");
const audience = v.optional(oneOf(EXHIBIT_AUDIENCES), "everyone");

/** These happen to each character that the outcome is about. */
const characterOutcomes = [
  fields({
    kind: v.literal("damage"),
    type: v.optional(oneOf(DAMAGE_TYPES), "bludgeoning"),
    amount: v.optional(amountSchema, "setback"),
  }),
  fields({ kind: v.literal("fall"), feet: feet(10) }),
  fields({ kind: v.literal("push"), way: v.optional(oneOf(PUSH_DIRECTIONS), "away"), feet: feet(10) }),
  /** To a token or a region; or with none chosen, to a free space within so many feet. */
  fields({ kind: v.literal("teleport"), feet: feet(30), targets }),
  fields({
    kind: v.literal("condition"),
    condition: v.optional(identifier, "prone"),
    value: v.optional(wholeNumber(1, 10), 1),
  }),
  fields({ kind: v.literal("exhaustion"), count: v.optional(wholeNumber(1, 10), 1) }),
  fields({ kind: v.literal("surge"), count: v.optional(wholeNumber(1, 10), 1) }),
  fields({ kind: v.literal("rest"), length: v.optional(oneOf(REST_LENGTHS), "long") }),
  fields({ kind: v.literal("xp"), amount: v.optional(wholeNumber(0, 1_000_000), 100) }),
  fields({ kind: v.literal("spent"), action: v.optional(oneOf(SPENT_ACTIONS), "give") }),
  fields({ kind: v.literal("invigorate"), ...invigorationSchema }),
  fields({ kind: v.literal("boonDie"), count: v.optional(wholeNumber(1, 10), 1) }),
  /** A choice among the targets; or with none, among the features of the character's next level. */
  fields({ kind: v.literal("powerSurge"), cost: v.optional(wholeNumber(1, 3), 1), targets }),
] as const;

const worldOutcomes = [
  fields({ kind: v.literal("text"), text: words }),
  fields({ kind: v.literal("treasure"), text: words, targets }),
  fields({
    kind: v.literal("door"),
    action: v.optional(oneOf(DOOR_ACTIONS), "open"),
    /** With no targets, a placed hazard works every door at the edge of its area, and not only the nearest. */
    around: v.optional(flag),
    targets,
  }),
  /** Each foot in these regions, or in a placed hazard's own, costs so many. */
  fields({ kind: v.literal("terrain"), cost: v.optional(wholeNumber(2, 4), 2), targets }),
  fields({ kind: v.literal("tile"), action: v.optional(oneOf(TILE_ACTIONS), "show"), targets }),
  fields({ kind: v.literal("light"), action: v.optional(oneOf(SWITCH_ACTIONS), "on"), targets }),
  fields({ kind: v.literal("ambientSound"), action: v.optional(oneOf(SWITCH_ACTIONS), "on"), targets }),
  fields({ kind: v.literal("picture"), path: filePath, title: v.optional(text(200), ""), to: audience }),
  fields({ kind: v.literal("page"), to: audience, targets }),
  fields({ kind: v.literal("hazard"), action: v.optional(oneOf(HAZARD_ACTIONS), "spring"), targets }),
  fields({
    kind: v.literal("challenge"),
    targets,
    /** The hazard that winning it overcomes, or the puzzle that it stands in for. */
    against: v.optional(
      fields({
        uuid: identifier,
        level: levelSchema,
        kind: v.optional(v.literal("puzzle")),
        complexity: v.optional(wholeNumber(1, 5)),
      }),
    ),
  }),
  fields({ kind: v.literal("route"), targets }),
  fields({
    kind: v.literal("puzzle"),
    action: v.optional(oneOf(PUZZLE_ACTIONS), "start"),
    /** Which clue to hand out, from 1. Without it, the first that is still withheld. */
    clue: v.nullish(wholeNumber(CLUE_NUMBERS.min, CLUE_NUMBERS.max)),
    targets,
  }),
  fields({ kind: v.literal("lock"), action: v.optional(oneOf(LOCK_ACTIONS), "unlock"), targets }),
  fields({ kind: v.literal("combat"), targets }),
  fields({ kind: v.literal("reveal"), targets }),
  fields({ kind: v.literal("summon"), targets }),
  fields({ kind: v.literal("alarm"), feet: feet(60) }),
  fields({ kind: v.literal("sound"), path: filePath }),
  fields({ kind: v.literal("pause") }),
  /** The DC is filled in by the hazard that casts it. */
  fields({ kind: v.literal("spell"), targets, dc: v.optional(figure) }),
  fields({ kind: v.literal("table"), targets }),
  fields({ kind: v.literal("macro"), targets }),
] as const;

const options = [...worldOutcomes, ...characterOutcomes] as const;
export const OUTCOME_KINDS = options.map(({ entries }) => entries.kind.literal);

export const outcomeSchema = v.variant("kind", options, mustBeOneOf(OUTCOME_KINDS));
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type OutcomeOf<Kind extends Outcome["kind"]> = Extract<Outcome, { kind: Kind }>;

export const outcomesSchema = v.optional(list(outcomeSchema, 0, 20), []);

export function happensToCharacters({ kind }: Outcome): boolean {
  return characterOutcomes.some(({ entries }) => entries.kind.literal === kind);
}

/** The kinds that set one field on each of their targets. */
export const SETTING_KINDS: readonly string[] = ["door", "reveal", "tile", "light", "ambientSound"];
