import type { Ending } from "./definition.js";
import { approachDc, type ChallengeNumbers, numbersFor, xpEach } from "./numbers.js";
import { tallyOf, turnsOf } from "./progress.js";
import type { LogEntry, Result, StartedChallenge } from "./state.js";

export interface Track {
  count: number;
  limit: number;
}

export interface EntryView {
  id: string;
  kind: LogEntry["kind"];
  name: string | null;
  result: Result | null;
  check: {
    actor: string;
    skill: string;
    total: number | null;
    dc: number | null;
    unasked: boolean;
    message: string | null;
  } | null;
}

export interface ChallengeView {
  goal: string;
  successes: Track;
  failures: Track;
  round: number;
  participants: { actor: string; mayAct: boolean }[];
  approaches: { id: string; skills: string[]; dc: number | null }[];
  log: EntryView[];
  ending: { kind: Ending; text: string } | null;
  xp: { total: number; each: number; xpFor: ChallengeNumbers["xpFor"]; awarded: boolean } | null;
}

/** The only source of anything that a player is shown of a challenge. */
export function playerView(challenge: StartedChallenge): ChallengeView {
  return viewOf(challenge, false);
}

export function gmView(challenge: StartedChallenge): ChallengeView {
  return viewOf(challenge, true);
}

function viewOf(challenge: StartedChallenge, isGm: boolean): ChallengeView {
  const { definition, state } = challenge;
  const showDcs = isGm || definition.showDcs;
  const numbers = numbersFor(definition, state.rules);
  const { successes, failures, ending } = tallyOf(challenge);
  const { round, waiting } = turnsOf(challenge);
  const participants = definition.participants ?? [];
  const each = xpEach(numbers, participants.length);

  return {
    goal: definition.goal,
    successes: { count: successes, limit: numbers.successes },
    failures: { count: failures, limit: numbers.failures },
    round,
    participants: participants.map((actor) => ({ actor, mayAct: !ending && waiting.includes(actor) })),
    approaches: definition.approaches.map((approach) => ({
      id: approach.id,
      skills: approach.skills,
      dc: showDcs ? approachDc(definition, approach, state.rules) : null,
    })),
    log: state.log.map((entry) => entryView(entry, isGm, showDcs)),
    ending: ending && { kind: ending, text: definition.endings[ending].text },
    xp:
      ending === "victory"
        ? { total: numbers.xp, each, xpFor: numbers.xpFor, awarded: state.xpAwarded }
        : null,
  };
}

function entryView(entry: LogEntry, isGm: boolean, showDcs: boolean): EntryView {
  const { id, kind } = entry;
  if (kind === "ruling") return { id, kind, name: null, result: entry.result, check: null };
  if (kind === "skip") return { id, kind, name: entry.name, result: null, check: null };
  const check = {
    actor: entry.actor,
    skill: entry.skill,
    total: isGm || !entry.roll.secret ? entry.roll.total : null,
    dc: showDcs ? entry.dc : null,
    unasked: entry.roll.unasked ?? false,
    message: entry.roll.message ?? null,
  };
  return { id, kind, name: entry.name, result: entry.result, check };
}
