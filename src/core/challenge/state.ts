import * as v from "valibot";
import { rulesSchema } from "../rulesets/index.js";
import { fields, flag, identifier, oneOf } from "../schema.js";
import { rollSchema } from "../trial/roll.js";
import type { Trial } from "../trial/trial.js";
import type { ChallengeDefinition } from "./definition.js";

export const RESULTS = ["success", "failure"] as const;
export type Result = (typeof RESULTS)[number];

const anyEntry = { id: identifier, round: v.number() };
// The name is kept so that the log still reads after an actor is deleted.
const turn = { ...anyEntry, actor: identifier, name: v.string() };

const logEntrySchema = v.variant("kind", [
  fields({
    kind: v.literal("check"),
    ...turn,
    approach: identifier,
    skill: identifier,
    dc: v.number(),
    roll: rollSchema,
    result: oneOf(RESULTS),
  }),
  fields({ kind: v.literal("skip"), ...turn }),
  fields({ kind: v.literal("ruling"), ...anyEntry, result: oneOf(RESULTS) }),
]);
export type LogEntry = v.InferOutput<typeof logEntrySchema>;

const runSchema = fields({
  /** Fixed at the start, so that a change of world setting cannot end or reopen a challenge. */
  rules: rulesSchema,
  log: v.array(logEntrySchema),
  xpAwarded: flag,
});
export type Run = v.InferOutput<typeof runSchema>;

/** Null while the challenge is only prepared. */
export const challengeStateSchema = v.nullable(runSchema);
export type ChallengeState = v.InferOutput<typeof challengeStateSchema>;

export type Challenge = Trial<ChallengeDefinition, ChallengeState>;
export type StartedChallenge = Trial<ChallengeDefinition, Run>;
