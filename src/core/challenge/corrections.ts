// The GM's entries, and changes to what the log already holds.
import { refuse } from "../trial/refusals.js";
import { actingCharacter, type Context } from "../trial/trial.js";
import { approachOf } from "./advance.js";
import type { CommandOf } from "./commands.js";
import { pastOccasions } from "./consequences.js";
import type { CastDefinition } from "./definition.js";
import { isAble } from "./presence.js";
import { inAction } from "./progress.js";
import { recurringEvery } from "./rounds.js";
import { schemeFor, thresholdsOf } from "./scheme.js";
import { progressBefore, type Standing, standingOf } from "./standing.js";
import type { EntryOf, Run } from "./state.js";
import { isRevealed, isSpent, termsFor } from "./terms.js";
import { judge, nameOf, type Played, record, refuseRecount } from "./turns.js";

export function addEntry(standing: Standing, { entry }: CommandOf<"add">, context: Context): Played {
  const { scheme, progress } = standing;
  if (progress.ending) return refuse("alreadyEnded");
  if (entry.kind === "ruling" && entry.result === "erase" && progress.failures === 0)
    return refuse("noFailure");
  if (entry.kind === "advantage" && progress.advantagesSpent >= scheme.advantages)
    return refuse("noAdvantages");
  if (entry.kind === "reveal" && !approachOf(scheme, entry.approach)) return refuse("noSuchApproach");
  if (entry.kind === "recurring" && !scheme.definition.recurring.some(({ id }) => id === entry.recurring)) {
    return refuse("noSuchApproach");
  }
  if (entry.kind === "group" && inAction(scheme.definition.participants, progress).length === 0)
    return refuse("nobodyCanAct");
  if (repeatsOpenCall(standing, entry)) return refuse("callOpen");
  const id = context.commandId;
  const called = scheme.definition.participants;
  return record(standing, entry.kind === "group" ? { ...entry, id, called } : { ...entry, id });
}

export function cancel(standing: Standing, { commandId: id }: Context): Played {
  const { ending, round } = standing.progress;
  return ending ? refuse("alreadyEnded") : record(standing, { kind: "cancel", id, round });
}

/** A double click must not make everyone roll twice. */
function repeatsOpenCall({ scheme, progress }: Standing, entry: CommandOf<"add">["entry"]): boolean {
  const isOpen = (id: string | null): boolean => progress.calls.some(({ recurring }) => recurring === id);
  if (entry.kind === "group") return isOpen(null);
  if (entry.kind === "recurring") return isOpen(entry.recurring);
  return entry.kind === "rest" && recurringEvery(scheme, "rest").some(({ id }) => isOpen(id));
}

/**
 * The run under a new definition, which must not reach back: nobody owes a roll or an outcome
 * for what happened before it, and nobody who has left is waited for.
 */
export function revise(before: Standing, definition: CastDefinition, context: Context): Run {
  const numbersIn = (one: CastDefinition): string =>
    JSON.stringify([thresholdsOf(schemeFor(one, before.run.rules)), one.limits]);
  const hasNewNumbers = numbersIn(definition) !== numbersIn(before.scheme.definition);
  const run = hasNewNumbers ? { ...before.run, keptThresholds: undefined } : before.run;
  const after = standingOf({ definition, state: run });
  const isStillOwed = (call: string, actor: string): boolean =>
    definition.participants.includes(actor) &&
    before.progress.calls.some(({ id, waiting }) => id === call && waiting.includes(actor));

  const excuses: EntryOf<"excuse">[] = [];
  for (const { id: call, waiting } of after.progress.calls) {
    for (const actor of waiting.filter((one) => !isStillOwed(call, one))) {
      const id = `${context.commandId}-${excuses.length}`;
      excuses.push({ kind: "excuse", id, actor, name: nameOf(run, actor, context), call });
    }
  }
  return { ...run, log: [...run.log, ...excuses], ran: [...new Set([...run.ran, ...pastOccasions(after)])] };
}

function amend(
  { run }: Standing,
  id: string,
  change: (entry: EntryOf<"check" | "answer">) => EntryOf<"check" | "answer"> | Played,
): Played {
  const index = run.log.findIndex((entry) => entry.id === id);
  const entry = run.log[index];
  if (!entry || !("roll" in entry)) return refuse("entryGone");
  const amended = change(entry);
  return "kind" in amended ? { ...run, log: run.log.with(index, amended) } : amended;
}

/** The new roll takes the old one's place, even if that reopens the challenge. */
export function reroll(
  standing: Standing,
  { entry: id, roll }: CommandOf<"reroll">,
  context: Context,
): Played {
  const { scheme } = standing;
  return amend(standing, id, (entry) => {
    // The GM may correct the roll of a character who has since been deleted.
    const acting = actingCharacter(entry.actor, context);
    if (!acting.ok && !context.senderIsGm) return acting;
    const approach = entry.kind === "check" ? approachOf(scheme, entry.approach) : undefined;
    // A roll may replace itself, when something has been added to it.
    const recount = roll.message === entry.roll.message ? undefined : refuseRecount(standing, roll);
    return recount ?? { ...entry, roll, degree: judge(scheme, roll, entry, approach) };
  });
}

/** The check is judged again, on the terms that the other approach would have had then. It keeps its skill. */
export function move(standing: Standing, command: CommandOf<"move">): Played {
  const { scheme } = standing;
  return amend(standing, command.entry, (entry) => {
    const approach = approachOf(scheme, command.approach);
    // The log would tell players of one that is still hidden.
    if (entry.kind !== "check" || !approach || !isRevealed(approach, standing.progress))
      return refuse("noSuchApproach");
    if (approach.id === entry.approach) return refuse("alreadySettled");
    const then = progressBefore(standing, entry);
    if (isSpent(approach, then)) return refuse("approachSpent");

    const { actor, skill, moves = 0 } = entry;
    const isSupport = approach.kind === "support";
    const { dc, bonus } = termsFor(scheme, then, { actor, skill, dc: approach.dc, isSupport });
    const roll = command.roll ?? entry.roll;
    const degree = judge(scheme, roll, { dc, bonus }, approach);
    return { ...entry, approach: approach.id, dc, bonus, roll, degree, moves: moves + 1 };
  });
}

export function overrule(standing: Standing, { entry: id, passed }: CommandOf<"overrule">): Played {
  return amend(standing, id, (entry) => ({ ...entry, degree: passed ? "success" : "failure" }));
}

export function undo({ run }: Standing, id: string, context: Context): Played {
  const index = run.log.findIndex((entry) => entry.id === id);
  const entry = run.log[index];
  if (!entry) return refuse("entryGone");
  if (entry.kind === "out" && !isAble(entry.actor, context)) return refuse("cannotAct", entry.name);
  return { ...run, log: run.log.toSpliced(index, 1), undone: [...run.undone, { index, entry }] };
}

/** It names its entry, so that a double click cannot bring back two. */
export function redo({ run }: Standing, id: string): Played {
  const last = run.undone.at(-1);
  if (last?.entry.id !== id) return refuse("entryGone");
  return { ...run, log: run.log.toSpliced(last.index, 0, last.entry), undone: run.undone.slice(0, -1) };
}
