import { advance } from "./advance.js";
import { cast } from "./definition.js";
import { inAction, type Progress, START } from "./progress.js";
import { endRoundIfAllActed, reachRound } from "./rounds.js";
import { type Scheme, schemeFor } from "./scheme.js";
import type { LogEntry, Run, StartedChallenge } from "./state.js";

/** A started challenge, with its log played through. */
export interface Standing {
  scheme: Scheme;
  run: Run;
  progress: Progress;
  /** The entries that count. A correction can end a challenge sooner than it ended at the table. */
  played: LogEntry[];
}

export function standingOf({ definition, state: run }: StartedChallenge): Standing {
  const usual = schemeFor(cast(definition), run.rules);
  const scheme = run.keptThresholds ? { ...usual, ...run.keptThresholds } : usual;
  const combat = scheme.turns === "combat" ? run.combat : null;
  const played: LogEntry[] = [];
  let progress = START;

  for (const entry of run.log) {
    if ("round" in entry) progress = reachRound(scheme, progress, entry.round);
    // An answer shows that its round ended, though a combat ended it or one of its turns has been undone.
    if ("call" in entry) progress = reachRound(scheme, progress, roundAfterCall(entry.call));
    if (progress.ending) break;

    progress = advance(scheme, progress, entry);
    if (!combat && ("round" in entry || entry.kind === "out"))
      progress = endRoundIfAllActed(scheme, progress);
    played.push(entry);
  }
  progress = reachRound(
    scheme,
    progress,
    combat ? combat.round - combat.firstRound + 1 : run.roundAfterCombat,
  );
  return { scheme, run, progress: progress.ending ? { ...progress, calls: [] } : progress, played };
}

function roundAfterCall(callId: string): number {
  return Number(/\/round(\d+)$/.exec(callId)?.[1] ?? 0) + 1;
}

/** Where it stood just before one of its entries. */
export function progressBefore({ scheme, run }: Standing, entry: LogEntry): Progress {
  const log = run.log.slice(0, run.log.indexOf(entry));
  const round = "round" in entry ? entry.round : 1;
  const combat = run.combat && { ...run.combat, firstRound: 1, round };
  return standingOf({
    definition: scheme.definition,
    state: { ...run, log, combat, roundAfterCombat: round },
  }).progress;
}

/** The participants in the order that they act. One who joined after initiative was rolled goes last. */
export function turnOrder({ scheme, run }: Standing): string[] {
  const { participants } = scheme.definition;
  if (scheme.turns !== "initiative") return participants;
  return [...new Set([...run.order.filter((actor) => participants.includes(actor)), ...participants])];
}

/** Those whose turn it is, were nothing holding the challenge up. */
export function whoseTurn(standing: Standing): readonly string[] {
  const { scheme, run, progress } = standing;
  const actors = inAction(turnOrder(standing), progress);
  if (scheme.rollsOptional) return actors;
  const waiting = actors.filter((actor) => !progress.acted.includes(actor));
  if (scheme.turns === "initiative") return waiting.slice(0, 1);
  return scheme.turns === "combat" && run.combat
    ? waiting.filter((actor) => actor === run.combat?.actor)
    : waiting;
}

/** The coin that has fallen due so far. */
export function tollPaid({ scheme, progress }: Standing): number {
  const { amount, every } = scheme.definition.toll;
  return amount * (every === "round" ? progress.round : progress.rests);
}
