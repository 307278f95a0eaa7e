// An edit to a hazard in play. Its state knows actions, parts and other rows by their places, which may have changed.
import { distanceToSegment } from "../geometry/points.js";
import { isSame } from "../trial/edits.js";
import { rollInitiativeWith } from "../trial/party.js";
import type { MaybeRefusal, Play } from "../trial/play.js";
import type { Rules } from "../rulesets/index.js";
import type { CounterAttempt } from "./attempts.js";
import { countermeasuresOf } from "./countermeasures.js";
import type { HazardDefinition } from "./definition.js";
import { clueKey } from "./noticing.js";
import { initiativeBonus } from "./numbers.js";
import { validatePathEdit } from "./path-bounds.js";
import type { HazardContext } from "./site.js";
import type { Hazard, Position, Progress } from "./state.js";
import { markOf } from "./switches.js";
import { hasPath } from "./travel.js";
import { rollsInitiative, turnsOf } from "./turns.js";

/** The new place of each old row. Null for one that has gone. */
type Places = (number | null)[];

interface Revision {
  before: HazardDefinition;
  after: HazardDefinition;
  actions: Places;
  parts: Places;
  tricks: Places;
  steps: Places;
  clues: Places;
}

/** A row with a new label and more changes than this is another row. */
const MOST_CHANGES_WITH_LABEL = 1;
const NEW_LABEL = 100;

/** How unlike two rows are, by their `label` first. */
function unlikeness<Row extends object>(one: Row, other: Row, label: keyof Row): number {
  const changed = (Object.keys({ ...one, ...other }) as (keyof Row)[]).filter(
    (key) => !isSame(one[key], other[key]),
  );
  if (!changed.includes(label)) return changed.length + (one[label] || changed.length === 0 ? 0 : NEW_LABEL);
  return changed.length - 1 > MOST_CHANGES_WITH_LABEL ? Infinity : NEW_LABEL + changed.length;
}

/** Rows have no ids, so the most alike are paired first, and of those the nearest. */
function placesOf<Row extends object>(before: Row[], after: Row[], label: keyof Row): Places {
  const pairs = before
    .flatMap((one, from) => after.map((other, to) => ({ from, to, gap: unlikeness(one, other, label) })))
    .filter(({ gap }) => gap < Infinity)
    .sort((a, b) => a.gap - b.gap || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  const places: Places = before.map(() => null);
  for (const { from, to } of pairs) if (places[from] === null && !places.includes(to)) places[from] = to;
  return places;
}

function placeOf(places: Places, index: number | null): number | null {
  return places[index ?? -1] ?? null;
}

function movedIndexes(indexes: number[], places: Places): number[] {
  return indexes.flatMap((index) => placeOf(places, index) ?? []);
}

function movedCounts(counts: number[], places: Places): number[] {
  const length = Math.max(-1, ...movedIndexes([...counts.keys()], places)) + 1;
  return Array.from({ length }, (_, to) => counts[places.indexOf(to)] ?? 0);
}

/** It turns as it is aimed, and joins a new path where that passes nearest. */
function movedPosition(position: Position, { before, after: { movement } }: Revision): Position | null {
  if (!movement) return null;
  const { path, direction } = movement;
  if (!hasPath(movement))
    return direction === null || direction === before.movement?.direction
      ? position
      : { ...position, direction };
  if (isSame(path, before.movement?.path)) return position;
  const gaps = path.slice(1).map((to, index) => distanceToSegment(position, path[index] ?? to, to));
  return { ...position, next: gaps.indexOf(Math.min(...gaps)) + 1, isReturning: false };
}

function movedProgress(progress: Progress, revision: Revision): Partial<Progress> {
  const { actions, parts, tricks, steps } = revision;
  const { running, position } = progress;
  const timers = running?.timers.flatMap((timer) => {
    const action = placeOf(actions, timer.action);
    return action === null ? [] : { ...timer, action };
  });
  return {
    running: running && { ...running, timers: timers ?? [] },
    position: position && movedPosition(position, revision),
    stages: movedCounts(progress.stages, steps),
    partSuccesses: movedCounts(progress.partSuccesses, parts),
    wear: movedCounts(progress.wear, parts),
    stopped: movedIndexes(progress.stopped, parts),
    tricks: movedCounts(progress.tricks, tricks),
  };
}

function movedAttempt(attempt: CounterAttempt, revision: Revision, rules: Rules): CounterAttempt[] {
  const { way, index } = attempt;
  const old = countermeasuresOf(revision.before, rules).find((one) => one.way === way && one.index === index);
  if (!old) return [];
  const part = placeOf(revision.parts, old.part);
  if (old.part !== null && part === null) return [];
  const measure = countermeasuresOf(revision.after, rules).find(
    (one) =>
      one.way === way &&
      (way === "outsmart"
        ? one.index === placeOf(revision.tricks, index)
        : one.part === part && one.step === old.step),
  );
  return measure ? [{ ...attempt, index: measure.index }] : [];
}

/** The key of a rung has no place. */
function movedClues(keys: string[], places: Places): string[] {
  return keys.flatMap((key) => {
    const from = places.findIndex((_, index) => clueKey(index) === key);
    return from < 0 ? key : movedIndexes([from], places).map(clueKey);
  });
}

function moveState({ state, context }: Play<Hazard, HazardContext>, revision: Revision): void {
  const mark = markOf(state);
  Object.assign(state, movedProgress(state, revision));
  for (const record of state.switches) {
    Object.assign(record.before, movedProgress(record.before, revision));
    if (record.after === mark) record.after = markOf(state);
  }
  const freed = state.switches.flatMap((record) => record.freed);
  for (const one of [...state.strikes, ...state.acts, ...state.ailments, ...freed])
    one.action = placeOf(revision.actions, one.action);
  for (const known of state.knowledge) known.clues = movedClues(known.clues, revision.clues);
  state.inTurn = movedIndexes(state.inTurn, revision.actions);
  state.readied = state.readied.flatMap((attempt) => movedAttempt(attempt, revision, context.rules));
}

export function revise(play: Play<Hazard, HazardContext>, after: HazardDefinition): MaybeRefusal {
  const { definition: before, state, context } = play;
  const refusal = validatePathEdit(before, after, context.site.bounds());
  if (refusal) return refusal;

  const lastTurn = turnsOf(play)[state.running?.lastTurn ?? -1];
  play.definition = after;
  moveState(play, {
    before,
    after,
    actions: placesOf(before.actions, after.actions, "name"),
    parts: placesOf(before.counters.parts, after.counters.parts, "name"),
    tricks: placesOf(before.counters.tricks, after.counters.tricks, "text"),
    steps: placesOf(before.escalation, after.escalation, "text"),
    clues: placesOf(before.notice.clues, after.notice.clues, "text"),
  });

  const { running } = state;
  if (running && rollsInitiative(after))
    running.initiative ??= rollInitiativeWith(initiativeBonus(after), context);
  if (running && lastTurn) {
    const taken = turnsOf(play).findLastIndex(({ initiative }) => initiative >= lastTurn.initiative);
    running.lastTurn = taken < 0 ? null : taken;
  }
  return undefined;
}
