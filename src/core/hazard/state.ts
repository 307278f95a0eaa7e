import * as v from "valibot";
import { fields, figure, flag, identifier, madeId, oneOf } from "../schema.js";
import { changeSchema, effectSchema, loggedEffectsSchema } from "../trial/effects.js";
import { DAMAGE_TYPES } from "../trial/names.js";
import { rollSchema } from "../trial/roll.js";
import { throwSchema, throwsSchema } from "../trial/throw-format.js";
import type { Trial } from "../trial/trial.js";
import { attemptSchema } from "./attempts.js";
import type { HazardDefinition } from "./definition.js";
import { pairingSchema, REACTIONS } from "./fields/action.js";
import { degreesSchema, HARM_DEGREES, lingeringSchema, ON_PASS } from "./fields/harms.js";

/** An active one has been sprung, and has more to do. */
export const HAZARD_STATUSES = ["armed", "active", "spent", "disabled", "broken"] as const;
export type HazardStatus = (typeof HAZARD_STATUSES)[number];

export const SAVE_RESULTS = ["choosing", "waiting", "passed", "failed", "spared"] as const;

export const NOTE_KINDS = [
  "pointedOut",
  "stoppedShort",
  "started",
  "withdrew",
  "stopped",
  "reset",
  "readied",
  "progress",
  "missed",
  "slipped",
  "disabled",
  "delayed",
  "woke",
  "glanced",
  "struck",
  "broken",
  "outsmarted",
  "challenged",
  "overcome",
  "hurt",
  "stillHeld",
  "persists",
  "worsened",
  "eased",
  "freed",
  "left",
  "takenBack",
  "atCost",
  "escalated",
  "rose",
  "moved",
  "halted",
  "partBroken",
  "partDisabled",
  "weakened",
  "bypassed",
] as const;

const number = figure;
const orNull = v.nullable(number);
const numbers = v.array(number);
/** The trials whose outcomes led here. One that comes round again is a cycle. */
const chain = v.array(identifier);

const victimSchema = fields({
  actor: identifier,
  name: v.string(),
  /** Players do not know that this one is there. */
  isHidden: flag,
  result: oneOf(SAVE_RESULTS),
  reaction: v.nullable(oneOf(REACTIONS)),
  /** Null until they have passed or failed. */
  degree: v.nullable(oneOf(HARM_DEGREES)),
  /** By the game's own rule, a critical failure deals the critical amount, and a critical success avoids it all. */
  critical: flag,
  /** Their save, or the hazard's attack on them. */
  roll: v.nullable(rollSchema),
  attacked: flag,
  attackDice: v.optional(throwSchema),
  /** They take half on a failure, or only nothing on a pass, where others would take half on a pass. */
  evasion: v.optional(oneOf(["none", "pass", "full"]), "none"),
  hits: orNull,
  damage: v.array(
    fields({
      type: oneOf(DAMAGE_TYPES),
      rolled: number,
      critical: number,
      onPass: oneOf(ON_PASS),
      degrees: degreesSchema,
      dice: throwsSchema,
      /** Those behind the critical amount, where they differ. A maximum needs none. */
      criticalDice: throwsSchema,
    }),
  ),
  /** The damage of the stage that a further dose has taken them to, by the place of its harm. */
  doses: v.optional(v.array(fields({ harm: number, effects: v.array(effectSchema) }))),
  /** Where they face the action that comes after a hit. */
  followUp: v.optional(fields({ strike: identifier, victim: number })),
});
export type Victim = v.InferOutput<typeof victimSchema>;

/** One use of an action, with its numbers fixed, so that an edit cannot change a save that is being rolled. */
const strikeSchema = fields({
  id: identifier,
  /** Whether it struck the party. Players hear nothing of what befalls a monster. */
  witnessed: flag,
  /** Its place among the hazard's actions. Null for one that the GM called for. */
  action: orNull,
  name: v.string(),
  /** For the GM alone. */
  text: v.string(),
  /** "ac", "none", or the name of the save or the skill. */
  save: identifier,
  isCheck: flag,
  dc: number,
  bonus: number,
  criticalBy: orNull,
  reaction: v.nullable(pairingSchema),
  /** False if it does nothing to anyone, as when it only raises an alarm. */
  hasVictims: flag,
  victims: v.array(victimSchema),
  harms: v.array(lingeringSchema),
  /** `harm` is the place of the affliction whose first stage it is. */
  outcomes: v.array(
    fields({ degrees: degreesSchema, effects: v.array(effectSchema), harm: v.optional(number) }),
  ),
  onUse: v.array(effectSchema),
  /** It is the first that the hazard sprang with. Then come those who set it off, and what befalls them. */
  isOpening: flag,
  sprungBy: v.optional(v.array(identifier), []),
  onSprung: v.array(effectSchema),
  chain,
});
export type Strike = v.InferOutput<typeof strikeSchema>;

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

/** It had `left` seconds to run at the game time `since`. */
const timer = { left: number, since: number };

/** A harm that stays with its victim. */
const ailmentSchema = fields({
  id: identifier,
  /** Which victim of which strike it came from, so that it goes if their save is rerolled. */
  cause: madeId,
  /** Later ones that gave the same harm, and keep it there if the first goes. */
  laterCauses: v.optional(v.array(madeId), []),
  actor: identifier,
  name: v.string(),
  /** Its victim is in the party. */
  isWitnessed: flag,
  action: orNull,
  harm: lingeringSchema,
  /** The name of the save against it. */
  save: identifier,
  dc: number,
  /** The turn in which it began does not count. */
  timer: v.nullable(fields({ ...timer, hasTurnBegun: flag })),
  /** An affliction's. At 0 the victim has been exposed, and has yet to resist. */
  stage: number,
  /** The stage that an affliction comes to when its onset is over. */
  awaited: v.optional(number),
  /** The stages that each dose of a poison has added, where they add up. */
  doses: v.optional(v.array(fields({ cause: madeId, stages: number }))),
  /** How many of the victim's turns have begun since it did, or since their last save against it. */
  turns: number,
  /** The game time up to which it has run its course. */
  since: number,
  /** The game time at which its victim died, while they stay dead. */
  diedAt: v.optional(orNull, null),
  saveDue: flag,
  /** It has lifted their token off the ground. */
  isAloft: flag,
});
export type Ailment = v.InferOutput<typeof ailmentSchema>;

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

const noteSchema = fields({
  kind: oneOf(NOTE_KINDS),
  name: v.string(),
  /** A count, a stage or an amount of damage. */
  amount: orNull,
  harm: v.nullable(lingeringSchema),
  /** A part's name, or the author's own words. */
  text: v.optional(v.string()),
});
export type Note = v.InferOutput<typeof noteSchema>;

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

export function isUnsettled({ result }: Victim): boolean {
  return result === "choosing" || result === "waiting";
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

export function lastsWhileHeld({ harm }: Pick<Ailment, "harm">): boolean {
  return harm.kind === "hold" || (harm.kind === "ongoing" && harm.ends === "freed");
}

/** An ailment may outlast the record of its strike, so it has a cause of its own. */
export function lingeringOf(failure: string): string {
  return `${failure}.lingering`;
}

export function causeOf(strike: Strike, victim: Victim): string {
  return `${strike.id}.victim${strike.victims.indexOf(victim)}`;
}

/** The cause of all that befalls a victim besides damage. */
export function failureOf(strike: Strike, victim: Victim): string {
  return `${causeOf(strike, victim)}.failure`;
}
