import * as v from "valibot";
import { levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber, withFaults } from "../schema.js";
import { outcomesSchema, targetsSchema } from "../trial/outcomes.js";
import { formatVersionSchema } from "../trial/storage.js";
import { actionSchema } from "./fields/action.js";
import { escalationSchema } from "./fields/changes.js";
import {
  count,
  dc,
  distinctRows,
  feet,
  MAX_AMOUNT,
  modifier,
  names,
  sentence,
  twin,
  unset,
} from "./fields/common.js";
import { countersSchema } from "./fields/counters.js";
import { faultsOf } from "./fields/faults.js";
import { movementSchema } from "./fields/movement.js";
import { originSchema } from "./origin.js";

/** A trap is built, starts hidden and catches only the party. A hazard is in plain view and spares nobody. */
export const HAZARD_KINDS = ["trap", "hazard"] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

export const RANKS = ["minion", "standard", "elite", "solo"] as const;
export type Rank = (typeof RANKS)[number];

export const ROLES = ["blaster", "lurker", "obstacle", "warder"] as const;
export type Role = (typeof ROLES)[number];

export const BOOSTS = ["accuracy", "damage", "area"] as const;
export const AREA_SHAPES = ["rectangle", "circle"] as const;
export const NOTICING_MODES = ["passive", "secret", "search", "rungs", "save"] as const;
export type NoticingMode = (typeof NOTICING_MODES)[number];

export const TURN_TRIGGERS = ["startTurn", "endTurn", "linger"] as const;
/** What a player does from the sidebar. */
export const SIGNALS = ["word", "knock", "gesture"] as const;
export const TRIGGERS = ["enter", ...TURN_TRIGGERS, "crowd", "door", "object", ...SIGNALS, "manual"] as const;
export type TriggerKind = (typeof TRIGGERS)[number];

export const QUARRIES = ["party", "everyone"] as const;
export const DISPOSITIONS = ["friendly", "neutral", "hostile", "secret"] as const;
export const APPROVALS = ["automatic", "ask"] as const;
export type Approval = (typeof APPROVALS)[number];

/** `turn` is as the next turn starts, which outside a fight is at once. */
export const RESETS = ["never", "manual", "automatic", "turn", "rounds", "time", "canister"] as const;

export const SETTINGS = ["dungeon", "wilderness", "city", "planar"] as const;

export const MAX_TRAINING = 4;

/** The trigger area, in feet. A circle is `width` across. At height 0 anything that flies passes over it. */
const areaSchema = fields({
  shape: v.optional(oneOf(AREA_SHAPES), "rectangle"),
  width: feet(1, 5),
  length: feet(1, 5),
  height: feet(0, 0),
});
export type Area = v.InferOutput<typeof areaSchema>;

const clueSchema = fields({
  skill: v.optional(identifier, "perception"),
  dc,
  text: sentence,
  /** It shows where the hazard is, and is not only a hint. */
  locates: v.optional(flag, true),
  /** False for a sound, a smell or a draught, which the dark does not hide. */
  needsSight: v.optional(flag, true),
  /** The least proficiency that notices it, from 0 for untrained to 4 for legendary. */
  training: v.optional(wholeNumber(0, MAX_TRAINING), 0),
  twin,
});

const noticeSchema = fields({
  /** Null for the world's. */
  mode: unset(oneOf(NOTICING_MODES)),
  range: feet(5, 30),
  clues: v.optional(distinctRows(clueSchema, 0, 10), [{}]),
  /** What each rung tells, vaguest first. */
  rungs: v.optional(list(text(1000), 0, 4), []),
  /** Springing does not give it away. */
  staysHidden: v.optional(flag, false),
});

const triggerSchema = fields({
  kind: v.optional(oneOf(TRIGGERS), "enter"),
  /** Turns of lingering, or creatures in a crowd. */
  count: v.optional(count, 2),
  /** The doors, or the tokens of the objects, that it is bound to. */
  targets: targetsSchema,
  /** A word, a knock or a gesture must have one of these in it. With none, any will do. */
  words: names,
  /** How far from its area one of those is heeded. */
  range: feet(0, 15),
});
export type Trigger = v.InferOutput<typeof triggerSchema>;

/** Each field by itself, whether or not they agree with one another. */
export const hazardFields = fields({
  formatVersion: formatVersionSchema,
  kind: v.optional(oneOf(HAZARD_KINDS), "trap"),
  level: v.optional(levelSchema, 1),
  rank: v.optional(oneOf(RANKS), "standard"),
  /** Given when it has been upgraded to elite, which also raises its detection and disable DCs. */
  boost: unset(oneOf(BOOSTS)),
  role: v.optional(oneOf(ROLES), "blaster"),
  /** Where it belongs, for finding it in the library. */
  settings: v.optional(list(oneOf(SETTINGS), 0, SETTINGS.length), []),
  /** What else a GM might call it, when she searches the library. */
  keywords: names,
  area: v.optional(areaSchema, {}),
  notice: v.optional(noticeSchema, {}),
  triggers: v.optional(list(triggerSchema, 1, 10), [{}]),
  /** Whom it goes off for. Null for the party if it is a trap, and everyone if it is a hazard. */
  quarry: unset(oneOf(QUARRIES)),
  exempt: v.optional(
    fields({
      dispositions: v.optional(list(oneOf(DISPOSITIONS), 0, 4), []),
      names,
      items: names,
      /** Types, traits or sizes. These only do not set it off, and are struck like anyone else. */
      kinds: names,
    }),
    {},
  ),
  /** Null for the world's. */
  approval: unset(oneOf(APPROVALS)),
  actions: v.optional(distinctRows(actionSchema, 1, 20), [{ effects: [{ kind: "damage" }] }]),
  /** The bonus that it rolls with, if it goes on once it is sprung. Null for half its level. */
  initiative: unset(modifier),
  /** How long it goes on. Null for until it is countered. */
  rounds: unset(count),
  /** It also stops at the end of a round with nobody in the range at which it is noticed. */
  stopsWhenEmpty: v.optional(flag, false),
  escalation: v.optional(distinctRows(escalationSchema, 0, 20), []),
  movement: unset(movementSchema),
  counters: v.optional(countersSchema, {}),
  reset: v.optional(oneOf(RESETS), "manual"),
  /** Rounds, minutes, or the bursts in its canister. */
  resetAfter: v.optional(wholeNumber(0, MAX_AMOUNT), 1),
  /** After so many springings it has to be reset by hand. */
  uses: unset(count),
  /** Once spent, its area cannot be entered. For one that moves, that is where it has stopped. */
  blocks: v.optional(flag, false),
  /** How many feet of light it sheds until it is spent. */
  glow: feet(0, 0),
  onSprung: outcomesSchema,
  onCountered: outcomesSchema,
  /** Given when it was rolled, or built in the workshop. */
  origin: unset(originSchema),
});

export const hazardSchema = withFaults(hazardFields, faultsOf);
export type HazardDefinition = v.InferOutput<typeof hazardFields>;
export type HazardInput = v.InferInput<typeof hazardFields>;

export function defaultHazard(kind: HazardKind, level: number): HazardDefinition {
  const natural = { reset: "automatic", counters: { disable: null } };
  return v.parse(hazardSchema, { kind, level, ...(kind === "hazard" && natural) });
}

export function isSignal(kind: TriggerKind): kind is (typeof SIGNALS)[number] {
  return SIGNALS.some((signal) => signal === kind);
}

export function triggersOf({ triggers }: HazardDefinition, ...kinds: TriggerKind[]): Trigger[] {
  return triggers.filter(({ kind }) => kinds.includes(kind));
}

export function hasTrigger({ triggers }: HazardDefinition, ...kinds: TriggerKind[]): boolean {
  return triggers.some(({ kind }) => kinds.includes(kind));
}
