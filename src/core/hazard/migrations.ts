// How a hazard of an earlier format is brought up to date.
import type { Ledger } from "../trial/ledger.js";
import { withCauses, without } from "../trial/ledger-migration.js";
import type { Migrations, StoredData } from "../trial/migrations.js";
import type { HazardDefinition } from "./definition.js";
import { FAILURES, isLeftToGm, usualSaveAgainst } from "./fields/harms.js";
import { castsSpell } from "./numbers.js";
import { lingeringOf, type Strike, type Victim } from "./state-fields/strike.js";
import type { Ailment } from "./state-fields/ailment.js";
import { type HazardState, noProgress } from "./state.js";

export function isRecord(value: unknown): value is StoredData {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a trigger and a routine had, and is now the whole hazard's. */
export const SHARED_FIELDS = ["quarry", "exempt", "approval"];
export const ROUTINE_FIELDS = ["initiative", "rounds"];

function only(data: StoredData, names: string[]): StoredData {
  return Object.fromEntries(Object.entries(data).filter(([field]) => names.includes(field)));
}

/** Format 1 had one trigger, which also said whom it spares. A file may leave any field blank. */
function withTriggers(definition: StoredData): StoredData {
  const trigger = definition.trigger ?? {};
  if (!("trigger" in definition) || !isRecord(trigger) || "triggers" in definition) return definition;
  const triggers = [without(trigger, ...SHARED_FIELDS)];
  return { ...without(definition, "trigger"), ...only(trigger, SHARED_FIELDS), triggers };
}

/** What it cannot make out stays as it was, for the schema to refuse. A file may give a flag as text. */
function withoutRoutine(definition: StoredData): [rest: StoredData, timing: StoredData] {
  const { routine = null } = definition;
  if (routine === null) return [without(definition, "routine"), {}];
  if (!isRecord(routine)) return [definition, {}];
  const atOnce = String(routine.strikesAtOnce ?? true).trim();
  const strays = Object.keys(without(routine, ...ROUTINE_FIELDS, "strikesAtOnce"));
  if (strays.length > 0 || !/^(true|yes|false|no)$/i.test(atOnce)) return [definition, {}];
  const when = /^(false|no)$/i.test(atOnce) ? ["turn"] : ["sprung", "turn"];
  return [{ ...without(definition, "routine"), ...only(routine, ROUTINE_FIELDS) }, { when }];
}

/** Format 1 had one strike, which dealt damage unless it said otherwise, and a routine that repeated it. */
function withActions(definition: StoredData): StoredData {
  if (!("strike" in definition || "routine" in definition) || "actions" in definition) return definition;
  const [rest, timing] = withoutRoutine(definition);
  const strike = definition.strike ?? {};
  if (!isRecord(strike)) return rest;
  const effects = strike.effects ?? [{ kind: "damage" }];
  return { ...without(rest, "strike"), actions: [{ ...timing, ...strike, effects }] };
}

/** Format 1 took those in the area of a hazard without a map to be its last victims, and those whom it ails. */
function withInside(record: StoredData): StoredData {
  const state = record.state as Omit<HazardState, "inside">;
  const struck = state.strikes.at(-1)?.victims.map(({ actor }) => actor) ?? state.present;
  const caught = [...(state.status === "active" ? struck : []), ...state.ailments.map(({ actor }) => actor)];
  return { ...record, state: { ...state, inside: state.present.filter((actor) => caught.includes(actor)) } };
}

/** Format 1 kept what a strike or an ailment had set off in the ledger alone. */
function withEffects(record: StoredData): StoredData {
  const state = record.state as Omit<HazardState, "ailments"> & {
    ailments: (Ailment & { revision: number })[];
  };
  const { effects } = record.ledger as Ledger;
  const signs = new Map(state.ailments.map((one) => [`${one.id}.signs${one.revision}`, one]));
  const ailments = [...signs].map(([cause, ailment]) => ({
    ...without(ailment, "revision"),
    isAloft: effects.some((entry) => entry.cause === cause && entry.effect.kind === "push"),
  }));
  return withCauses({ ...record, state: { ...state, ailments, locks: [] } }, (cause) => {
    const ailment = signs.get(cause);
    return ailment ? lingeringOf(ailment.cause) : cause;
  });
}

function withDegree(victim: Victim): Victim {
  const { result, critical } = victim;
  const degrees = {
    failed: critical ? "criticalFailure" : "failure",
    passed: critical ? "criticalSuccess" : "success",
  } as const;
  return { ...victim, degree: result === "failed" || result === "passed" ? degrees[result] : null };
}

/** In format 1 a strike or an ailment looked to the definition's one strike, which is now its first action. */
function withFirstAction(record: StoredData, definition: HazardDefinition): StoredData {
  const { action: running, ...state } = record.state as HazardState & { action: StoredData | null };
  const [first] = definition.actions;
  if (!first) return record;
  const conditions = first.effects
    .filter(isLeftToGm)
    .map(({ kind, condition, value }) => ({ kind, condition, value }));
  const onFail = [...first.onFail, ...conditions];
  const fromAction = {
    ...{ action: 0, name: "", text: "", isCheck: false, criticalBy: null, reaction: first.reaction },
    ...{ isOpening: true, onSprung: [], onUse: [], outcomes: [{ degrees: FAILURES, effects: onFail }] },
    hasVictims: first.effects.length + onFail.length > 0 || castsSpell(definition),
    harms: first.effects.filter((harm) => harm.kind !== "damage" && !isLeftToGm(harm)),
  };
  const strikes = state.strikes.map((one: Strike) => ({
    ...one,
    ...fromAction,
    victims: one.victims.map(withDegree),
  }));
  const ailments = state.ailments.map((ailment) => {
    return {
      ...ailment,
      action: 0,
      timer: null,
      save: usualSaveAgainst(ailment.harm, { save: first.save, isCheck: false }),
    };
  });
  return {
    ...record,
    state: {
      ...{ ...noProgress(), ...state, strikes, ailments, inTurn: [] },
      running: running && { ...running, lastTurn: null, since: 0, timers: [], met: [] },
    },
  };
}

export const hazardMigrations: Migrations = {
  2: {
    definition: (definition) => withActions(withTriggers(definition)),
    state: (record, definition) =>
      withFirstAction(withEffects(withInside(record)), definition as HazardDefinition),
  },
};
