import * as v from "valibot";
import { levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber } from "../schema.js";
import { outcomesSchema } from "../trial/outcomes.js";
import { type WithParty, endingSchema, participantsSchema } from "../trial/party.js";
import { formatVersionSchema } from "../trial/storage.js";
import { approachSchema, movesSchema } from "./fields/approach.js";
import { dc, limit, MAX_LIMIT, orFormats, picture, prose, shift, withDistinctIds } from "./fields/common.js";
import { PHASE_ORDERS, phaseSchema } from "./fields/phase.js";
import { sizeFields } from "./fields/size.js";
import { type Ending, otherEndingSchema, rivalSchema, trackSchema } from "./fields/tracks.js";

export { withParty, COMPLEXITIES } from "../trial/party.js";

export const TALLY_FORMATS = [
  "classic",
  "three-strikes",
  "timed",
  "victory-points",
  "montage",
  "clock",
] as const;
export const PHASE_FORMATS = ["chase", "influence", "research", "infiltration", "negotiation"] as const;
export const FORMATS = [...TALLY_FORMATS, ...PHASE_FORMATS] as const;
export const TURN_ORDERS = ["free", "initiative", "combat"] as const;
export const HELP_RULES = ["bonus", "advantage"] as const;
export const INTERVALS = ["round", "rest"] as const;
export const TOLL_INTERVALS = [...INTERVALS, "minute", "hour", "day"] as const;
export const MOST_COIN = 1_000_000;
export const SWITCHES = ["challenge", "tally", "results", "dcs"] as const;

/** How it came to be over. A cancelled one has no ending of its own. */
export type Finish = Ending | "cancelled";

/** A check that everyone makes, which scores nothing and costs those who miss. */
export const recurringSchema = fields({
  id: identifier,
  name: v.optional(text(200), ""),
  skill: v.optional(identifier, "endurance"),
  dc,
  every: v.optional(oneOf(INTERVALS), "round"),
  cost: outcomesSchema,
  /** The cost comes back when the challenge ends. */
  held: v.optional(flag, false),
});
export type Recurring = v.InferOutput<typeof recurringSchema>;

/** One roll each, with any of its skills. Unless half must pass, each stands or falls alone. */
const groupCheckSchema = fields({
  skills: list(identifier, 1, 50),
  dc,
  halfMustPass: v.optional(flag, true),
});
export type GroupCheck = v.InferOutput<typeof groupCheckSchema>;

const lines = v.optional(list(text(1000), 0, MAX_LIMIT), []);

const limitsSchema = fields({
  successes: limit,
  partial: limit,
  failures: limit,
  rounds: limit,
  /** The size of party that the first three, and its tracks and phases, were written for. Null keeps them the same for any. */
  partySize: limit,
  /** The first three take the game's allowance, as a format's own numbers do. */
  anyGame: v.optional(flag, false),
});

const showSchema = fields({
  challenge: v.optional(flag, true),
  tally: v.optional(flag, true),
  results: v.optional(flag, true),
  dcs: v.optional(flag, false),
});

export const challengeSchema = fields({
  formatVersion: formatVersionSchema,
  goal: v.optional(text(1000), ""),
  setting: prose,
  people: prose,
  picture,
  /** Null for the party's level when it starts. */
  level: v.optional(v.nullable(levelSchema), null),
  ...sizeFields,
  /** Added to every DC. */
  dcShift: v.optional(shift, 0),
  format: v.optional(oneOf(FORMATS), "classic"),
  /** The GM's own numbers. Null leaves each to the format. */
  limits: v.optional(limitsSchema, {}),
  /** Actor UUIDs. Null for whoever is in the party when it starts. */
  participants: v.optional(v.nullable(participantsSchema), null),
  /** Null for the rule set's custom. */
  turns: v.optional(v.nullable(oneOf(TURN_ORDERS)), null),
  helping: v.optional(v.nullable(oneOf(HELP_RULES)), null),
  approaches: v.optional(withDistinctIds(approachSchema, 1), [{ id: "any" }]),
  /** What a check moves, unless its approach says otherwise. It also counts as a success or a failure. */
  moves: movesSchema,
  tracks: orFormats(withDistinctIds(trackSchema, 0)),
  phases: orFormats(withDistinctIds(phaseSchema, 0)),
  phaseOrder: orFormats(oneOf(PHASE_ORDERS)),
  rivals: orFormats(withDistinctIds(rivalSchema, 0)),
  otherEndings: orFormats(withDistinctIds(otherEndingSchema, 0)),
  recurring: v.optional(withDistinctIds(recurringSchema, 0), []),
  /** Given for a quick group check, which is all that happens in it. */
  groupCheck: v.optional(groupCheckSchema),
  /** In coin, for the whole party. Victory repays it. */
  toll: v.optional(
    fields({
      amount: v.optional(wholeNumber(0, MOST_COIN), 0),
      every: v.optional(oneOf(TOLL_INTERVALS), "round"),
    }),
    {},
  ),
  /** Checks take this much more of a penalty in each round after the first. */
  roundPenalty: v.optional(wholeNumber(0, 10), 0),
  /** What is said after the first success, the second and so on, and after each failure. */
  lines: v.optional(fields({ success: lines, failure: lines }), {}),
  show: v.optional(showSchema, {}),
  /** False when it counters a hazard, which pays its own. */
  paysXp: v.optional(flag, true),
  xpOnDefeat: v.optional(flag, false),
  endings: v.optional(fields({ victory: endingSchema, partial: endingSchema, defeat: endingSchema }), {}),
});
export type ChallengeDefinition = v.InferOutput<typeof challengeSchema>;
export type ChallengeInput = v.InferInput<typeof challengeSchema>;

export type ChallengeWithParty = WithParty<ChallengeDefinition>;

export function defaultChallenge(level: number): ChallengeDefinition {
  return v.parse(challengeSchema, { level });
}
