// The tally and the turns are read off the log, so taking an entry out is all that an undo needs.
import type { Ending } from "./definition.js";
import { numbersFor } from "./numbers.js";
import type { StartedChallenge } from "./state.js";

export interface Tally {
  successes: number;
  failures: number;
  ending: Ending | null;
}

export interface Turns {
  round: number;
  /** The participants who have not acted in this round. */
  waiting: string[];
}

export function tallyOf({ definition, state }: StartedChallenge): Tally {
  const limits = numbersFor(definition, state.rules);
  const tally: Tally = { successes: 0, failures: 0, ending: null };
  for (const entry of state.log) {
    if (entry.kind === "skip") continue;
    if (entry.result === "success") tally.successes++;
    else tally.failures++;
    // The GM may lower the limits in play; what came after the first one reached then counts for nothing.
    if (tally.successes >= limits.successes) return { ...tally, ending: "victory" };
    if (tally.failures >= limits.failures) return { ...tally, ending: "defeat" };
  }
  return tally;
}

/** Turns are free: each participant acts once a round, in any order. */
export function turnsOf({ definition, state }: StartedChallenge): Turns {
  const participants = definition.participants ?? [];
  const round = state.log.at(-1)?.round ?? 1;
  const acted = state.log.flatMap((entry) =>
    entry.round === round && "actor" in entry ? [entry.actor] : [],
  );
  const waiting = participants.filter((actor) => !acted.includes(actor));
  return waiting.length > 0 ? { round, waiting } : { round: round + 1, waiting: participants };
}
