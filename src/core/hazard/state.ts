import * as v from "valibot";
import { fields, flag, identifier, oneOf } from "../schema.js";
import { changeSchema, effectSchema, loggedEffectsSchema } from "../trial/effects.js";
import type { Trial } from "../trial/trial.js";
import { attemptSchema } from "./attempts.js";
import type { HazardDefinition } from "./definition.js";
import { ailmentSchema } from "./state-fields/ailment.js";
import { audience, chain, number, numbers, orNull, timer } from "./state-fields/common.js";
import { noteSchema } from "./state-fields/note.js";
import { strikeSchema, isUnsettled } from "./state-fields/strike.js";

/** An active one has been sprung, and has more to do. */
export const HAZARD_STATUSES = ["armed", "active", "spent", "disabled", "broken"] as const;
export type HazardStatus = (typeof HAZARD_STATUSES)[number];

/** One use of an action, as the map shows it. Unlike a strike, it is kept even if it catches nobody. */
const actSchema = fields({
  id: identifier,
  /** Null when the hazard only starts, or the GM calls for a roll. */
  action: orNull,
  targets: v.array(identifier),
  /** Whom a blast that starts from its target was aimed at. */
  aimedAt: v.optional(v.array(identifier)),
  witnessed: flag,
});
export type Act = v.InferOutput<typeof actSchema>;

/** A springing that waits for a save to notice, or for the GM's word. */
const pendingSchema = fields({
  id: identifier,
  waitsFor: oneOf(["save", "gm"]),
  /** Whoever set it off comes first. */
  actors: v.array(identifier),
  /** They set it off by a signal, and so need not be in its area. */
  isFromAfar: v.optional(flag),
  /** What puts them back as they were, should they stop short. */
  retreat: v.array(changeSchema),
  chain,
});
export type Pending = v.InferOutput<typeof pendingSchema>;

const runningSchema = fields({
  /** Null if it rolls none. */
  initiative: orNull,
  /** Those that it has finished since it sprang. */
  rounds: number,
  /** Which of its turns it took last in this round. */
  lastTurn: orNull,
  /** Its latest turns in a fight, which the GM may go back over. */
  taken: v.optional(v.array(v.string())),
  /** The game time up to which its rounds have been counted. */
  since: number,
  isWithdrawn: flag,
  /** Actions that wait out a delay, and those who sprang it. */
  timers: v.array(fields({ ...timer, action: number, actors: v.array(identifier) })),
  /** Those whom it has met in this turn of a fight. */
  met: v.array(identifier),
});
export type Running = v.InferOutput<typeof runningSchema>;

const point = { x: number, y: number };

/** In feet east and south of the middle of its trigger area. */
const positionSchema = fields({
  ...point,
  direction: number,
  /** The point of its path that it is making for. */
  next: number,
  isReturning: flag,
  /** The corners of its last move, from start to end. Empty until it has moved. */
  trail: v.array(fields(point)),
  /** How often it has moved, which tells one move from the next when they are alike. */
  moves: number,
});
export type Position = v.InferOutput<typeof positionSchema>;

/** All that arming or disabling it may change. */
const progressSchema = fields({
  status: oneOf(HAZARD_STATUSES),
  /** While it is active. */
  running: v.nullable(runningSchema),
  delay: v.nullable(fields({ actor: identifier, hasTurnBegun: flag, since: v.optional(number, 0) })),
  /** While it counts down to a reset. */
  spent: v.nullable(fields({ at: number, rounds: number })),
  /** Since it was last reset by hand. */
  springs: number,
  /** How often each step of its escalation has come. */
  stages: numbers,
  /** Feet of water, sand or the like. */
  depth: number,
  /** Of one that moves, once it has been sprung. */
  position: v.nullable(positionSchema),
  /** Toward disabling it, and toward disabling each part. */
  successes: number,
  partSuccesses: numbers,
  /** The damage to each part. */
  wear: numbers,
  /** The places of the parts that have been stopped. */
  stopped: numbers,
  /** How often each trick has worked. */
  tricks: numbers,
  /** Those who have found a way past it. */
  bypassed: v.array(identifier),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export function noProgress(): Progress {
  return {
    ...{ status: "armed", running: null, delay: null, spent: null, springs: 0 },
    ...{ stages: [], depth: 0, position: null },
    ...{ successes: 0, partSuccesses: [], wear: [], stopped: [], tricks: [], bypassed: [] },
  };
}

const locksSchema = v.array(fields({ card: identifier, lock: effectSchema }));

export const SWITCHED_FLAGS = ["revealed", "understood", "xpPaid"] as const;

/** What arming, disabling or overcoming it changed. */
const switchSchema = fields({
  id: identifier,
  before: progressSchema,
  after: v.string(),
  raised: v.array(oneOf(SWITCHED_FLAGS)),
  /** Those who had met it before. */
  witnesses: v.optional(v.array(identifier), () => []),
  freed: v.array(ailmentSchema),
  locks: locksSchema,
});
export type Switch = v.InferOutput<typeof switchSchema>;

export const hazardStateSchema = fields({
  ...progressSchema.entries,
  /** Every player sees it. */
  revealed: flag,
  /** The whole party knows its danger. */
  understood: flag,
  /** Until then, those of them who have met it. */
  witnesses: v.optional(v.array(identifier), () => []),
  /** Those who have been told of a noise that it made. */
  hearers: v.optional(v.array(identifier), () => []),
  avoided: flag,
  knowledge: v.array(fields({ actor: identifier, clues: v.array(identifier), located: flag })),
  /** Who is there, when it is run without a map. */
  present: v.array(identifier),
  /** Those of them who are in its area. */
  inside: v.array(identifier),
  pending: v.array(pendingSchema),
  strikes: v.array(strikeSchema),
  acts: v.optional(v.array(actSchema), () => []),
  ailments: v.array(ailmentSchema),
  /** What one command brought about, besides strikes. Each has a chat card. */
  reports: v.array(
    fields({
      id: identifier,
      witnessed: flag,
      audience,
      notes: v.array(noteSchema),
      effects: loggedEffectsSchema,
      /** Its command made a strike before it, whose card comes first. */
      followsStrike: v.optional(flag),
    }),
  ),
  /** The doors that it holds shut, and the cards that say so. */
  locks: locksSchema,
  switches: v.optional(v.array(switchSchema), () => []),
  lingering: v.array(fields({ actor: identifier, turns: number })),
  /** Actions that go in turn, the one used last at the end. */
  inTurn: numbers,
  /** Attempts that wait for a lurker to come out. */
  readied: v.array(attemptSchema),
  /** The game time at which it was switched off with something still running. */
  pausedAt: v.optional(orNull, null),
  firings: number,
  burstsUsed: number,
  xpPaid: flag,
  /** How often it has been made as new, which draws new secret rolls. */
  renewals: number,
});
export type HazardState = v.InferOutput<typeof hazardStateSchema>;

export type Hazard = Trial<HazardDefinition, HazardState>;

export function newState({ kind }: HazardDefinition): HazardState {
  return {
    ...noProgress(),
    revealed: kind === "hazard",
    understood: false,
    witnesses: [],
    hearers: [],
    avoided: false,
    knowledge: [],
    present: [],
    inside: [],
    pending: [],
    strikes: [],
    acts: [],
    ailments: [],
    reports: [],
    locks: [],
    switches: [],
    lingering: [],
    inTurn: [],
    readied: [],
    pausedAt: null,
    firings: 0,
    burstsUsed: 0,
    xpPaid: false,
    renewals: 0,
  };
}

/** Whether it could still strike. */
export function isThreat({ status }: HazardState): boolean {
  return status === "armed" || status === "active";
}

/** The victims who have yet to react or to save. */
export function awaitedIn({ strikes }: HazardState): string[] {
  return strikes.flatMap(({ victims }) => victims.filter(isUnsettled).map(({ actor }) => actor));
}

/** Those whom it waits for or ails. */
export function concernedBy({ state }: Hazard): string[] {
  const actors = [...state.ailments, ...state.readied].map(({ actor }) => actor);
  return [
    ...new Set([...awaitedIn(state), ...actors, ...state.pending.flatMap((pending) => pending.actors)]),
  ];
}
