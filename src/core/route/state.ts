// A board keeps where things stand, and does not replay its log, so that a long game costs no more than a short one.
import * as v from "valibot";
import { rulesSchema } from "../rulesets/index.js";
import { fields, figure, flag, identifier, oneOf } from "../schema.js";
import { damageSchema } from "../trial/damage.js";
import { throwsSchema } from "../trial/throw-format.js";
import type { Trial } from "../trial/trial.js";
import { ENDINGS, type RouteDefinition } from "./definition.js";
import { squareSchema } from "./grid.js";
import { logEntrySchema, placeSchema, REQUEST_KINDS } from "./log.js";

export const TRENDS = ["up", "down", "same"] as const;
export type Trend = (typeof TRENDS)[number];

export const INABILITIES = ["incapacitated", "down", "dead", "gone"] as const;
export type Inability = (typeof INABILITIES)[number];

/** What play has done to a square. */
const markSchema = fields({
  crumbled: v.optional(flag),
  ruined: v.optional(flag),
  rope: v.optional(flag),
  raisedBy: v.optional(figure),
  /** Players have met or scouted its DC. */
  known: v.optional(flag),
  /** Someone has reached it, scouted it or let a rope down over it. */
  explored: v.optional(flag),
  trend: v.optional(oneOf(TRENDS)),
  /** Who has scouted from it, by their place in the list of climbers. */
  scouts: v.optional(v.array(figure)),
});
export type Mark = v.InferOutput<typeof markSchema>;

const climberSchema = fields({
  actor: identifier,
  /** Kept so that the board still reads after an actor is deleted. */
  name: v.string(),
  place: placeSchema,
  kit: flag,
  tiedTo: v.nullable(identifier),
  hasActed: flag,
  /** Bonuses that wait for their next exit: from a mishap, and from helpers. */
  hold: figure,
  help: figure,
  /** What a mishap has added to the DC of their next exit. */
  dcRaise: v.optional(figure, 0),
  /** What the GM adds to the DC of holding them on a rope. */
  weight: v.optional(figure, 0),
  /** No way across is left to them. */
  isStranded: v.optional(flag, false),
  /** The last squares that they left, for a strung rope to run along. */
  trail: v.array(figure),
});
export type Climber = v.InferOutput<typeof climberSchema>;

export function newClimber(actor: string, name: string): Climber {
  return {
    actor,
    name,
    place: "waiting",
    kit: false,
    tiedTo: null,
    hasActed: false,
    hold: 0,
    help: 0,
    dcRaise: 0,
    weight: 0,
    isStranded: false,
    trail: [],
  };
}

const requestSchema = fields({
  id: identifier,
  kind: oneOf(REQUEST_KINDS),
  actor: identifier,
  /** The climber whose miss led to it. */
  cause: identifier,
  statistic: identifier,
  dc: figure,
  /** What a failed save costs. */
  damage: v.nullable(damageSchema),
  dice: throwsSchema,
});
export type RouteRequest = v.InferOutput<typeof requestSchema>;

const situationSchema = fields({
  round: figure,
  dim: flag,
  ropesFixed: figure,
  requests: v.array(requestSchema),
  endedEarly: v.nullable(oneOf(ENDINGS)),
  /** It has ended because nobody who is still in play can get across. */
  isHalted: v.optional(flag, false),
  isCancelled: v.optional(flag, false),
});

/** The other side of one step: only what the step changed, as it was before or will be again. */
const revisionSchema = fields({
  id: identifier,
  situation: situationSchema,
  climbers: v.array(climberSchema),
  marks: v.record(v.string(), v.nullable(markSchema)),
  edited: v.nullable(fields({ id: figure, square: squareSchema })),
});
export type Revision = v.InferOutput<typeof revisionSchema>;

const startedSchema = fields({
  /** Fixed at the start, so that a change of world setting cannot move the DCs. */
  rules: rulesSchema,
  situation: situationSchema,
  /** In turn order. */
  climbers: v.array(climberSchema),
  /** It mirrors the characters, so undo leaves it alone. */
  unable: v.optional(v.array(fields({ actor: identifier, inability: oneOf(INABILITIES) })), []),
  /** By square number. */
  marks: v.record(v.string(), markSchema),
  log: v.array(logEntrySchema),
  undoable: v.array(revisionSchema),
  redoable: v.array(fields({ revision: revisionSchema, entry: logEntrySchema })),
});
export type StartedState = v.InferOutput<typeof startedSchema>;

/** Null while the board is only prepared. */
export const routeStateSchema = v.nullable(startedSchema);
export type RouteState = v.InferOutput<typeof routeStateSchema>;

export type Route = Trial<RouteDefinition, RouteState>;
export type StartedRoute = Trial<RouteDefinition, StartedState>;
