// What characters do. Each gives the run as it is afterwards, or a refusal.
import { say } from "../messages.js";
import { type Refusal, refuse, refuseMalformed } from "../trial/refusals.js";
import { type Degree, degreeOf, isPass, type RollResult } from "../trial/roll.js";
import { actingCharacter, type Character, type Context } from "../trial/trial.js";
import { approachOf } from "./advance.js";
import type { CommandOf } from "./commands.js";
import type { Approach } from "./definition.js";
import { dcOf, type Scheme } from "./scheme.js";
import type { Standing } from "./standing.js";
import type { LogEntry, Proposal, Run } from "./state.js";
import {
  HELP_DC,
  isRevealed,
  isSpent,
  refuseSkill,
  refuseTurn,
  roundPenalty,
  skillsOf,
  termsFor,
} from "./terms.js";

export type Played = Run | Refusal;

/** What came after a correction's earlier ending is dropped, as is what could have been redone. */
export function record({ run, played }: Standing, entry: LogEntry): Run {
  return { ...run, log: [...played, entry], undone: [] };
}

/** A roll may have been made with more or less than it is owed: two players can both see the same +2. */
export function judge(
  scheme: Scheme,
  roll: RollResult,
  { dc, bonus }: { dc: number; bonus: number },
  approach?: Approach,
): Degree {
  if (approach?.kind === "futile") return "failure";
  return degreeOf(roll, dc - (bonus - (roll.bonus ?? 0)), scheme.naturalsShift);
}

function messageOf(entry: LogEntry): string | undefined {
  if (entry.kind === "help") return entry.message;
  return "roll" in entry ? entry.roll.message : undefined;
}

export function refuseRecount({ run }: Standing, { message }: RollResult): Refusal | undefined {
  const isCounted = message !== undefined && run.log.some((entry) => messageOf(entry) === message);
  return isCounted ? refuse("alreadyCounted") : undefined;
}

/** A character who has been deleted keeps the name that the log knows them by. */
export function nameOf({ log }: Run, actor: string, context: Context): string {
  const entries = log.filter((entry) => "actor" in entry);
  return context.character(actor)?.name ?? entries.findLast((entry) => entry.actor === actor)?.name ?? "";
}

function onTheirTurn(
  standing: Standing,
  actor: string,
  context: Context,
  play: (character: Character) => Played,
): Played {
  const acting = actingCharacter(actor, context);
  if (!acting.ok) return acting;
  return refuseTurn(standing, actor, acting.character.name) ?? play(acting.character);
}

export function makeCheck(standing: Standing, command: CommandOf<"check">, context: Context): Played {
  const { scheme, run, progress } = standing;
  const { actor, skill, roll } = command;
  return onTheirTurn(standing, actor, context, ({ name, isTrained }) => {
    const approach = approachOf(scheme, command.approach);
    const proposal = run.proposals.find(
      (one) => one.actor === actor && one.skill === skill && one.status === "accepted",
    );
    const isAllowed = approach
      ? isRevealed(approach, progress) && skillsOf(scheme, progress, approach, [skill]).includes(skill)
      : command.approach === null && proposal !== undefined;
    if (!isAllowed) return refuse("noSuchApproach");
    if (approach && isSpent(approach, progress)) return refuse("approachSpent");
    const reason = refuseSkill(scheme, progress, { actor, skill, approach, isTrained: isTrained(skill) });
    if (reason) return refuse(reason, name);

    const difficulty = (approach ?? proposal)?.dc ?? null;
    const { dc, bonus } = termsFor(scheme, progress, {
      actor,
      skill,
      dc: difficulty,
      isSupport: approach?.kind === "support",
    });
    const degree = judge(scheme, roll, { dc, bonus }, approach);
    const turn = { id: context.commandId, round: progress.round, actor, name };
    return (
      refuseRecount(standing, roll) ??
      record(standing, { kind: "check", ...turn, approach: command.approach, skill, dc, bonus, roll, degree })
    );
  });
}

export function help(standing: Standing, { actor, lead, roll }: CommandOf<"help">, context: Context): Played {
  const { scheme, progress } = standing;
  return onTheirTurn(standing, actor, context, ({ name }) => {
    const leadName = context.character(lead)?.name;
    if (leadName === undefined || lead === actor || !scheme.definition.participants.includes(lead))
      return refuse("nobodyToHelp");
    if (progress.out.includes(lead)) return refuse("cannotAct", leadName);
    if (!roll && scheme.helping === "bonus")
      return refuseMalformed([{ path: "roll", message: say("TRIALS.Problem.required") }]);
    const recount = roll && refuseRecount(standing, roll);
    if (recount) return recount;

    const helped =
      scheme.helping === "advantage" || (roll !== null && isPass(degreeOf(roll, HELP_DC, false)));
    return record(standing, {
      kind: "help",
      id: context.commandId,
      round: progress.round,
      actor,
      name,
      lead,
      leadName,
      helped,
      message: roll?.message,
    });
  });
}

/** The GM may skip anyone who has yet to act, even out of turn. */
export function skip(standing: Standing, actor: string, context: Context): Played {
  const name = nameOf(standing.run, actor, context);
  const refusal = refuseTurn(standing, actor, name);
  if (refusal && refusal.reason !== "outOfTurn") return refusal;
  return record(standing, {
    kind: "skip",
    id: context.commandId,
    round: standing.progress.round,
    actor,
    name,
  });
}

export function answer(
  standing: Standing,
  command: CommandOf<"answer" | "excuse">,
  context: Context,
): Played {
  const { scheme, run, progress } = standing;
  const { actor } = command;
  if (progress.ending) return refuse("alreadyEnded");
  const call = progress.calls.find(({ id, waiting }) => id === command.call && waiting.includes(actor));
  if (!call) return refuse("noRollDue");
  const who = { id: context.commandId, actor, name: nameOf(run, actor, context), call: call.id };
  if (command.type === "excuse") return record(standing, { kind: "excuse", ...who });

  const acting = actingCharacter(actor, context);
  if (!acting.ok) return acting;
  if (run.paused) return refuse("paused");
  const { roll } = command;
  const terms = { dc: dcOf(scheme, call.dc), bonus: roundPenalty(scheme, progress) };
  const degree = judge(scheme, roll, terms);
  return (
    refuseRecount(standing, roll) ??
    record(standing, { kind: "answer", ...who, ...terms, skill: call.skill, roll, degree })
  );
}

/** A character has one case before the GM at a time. One that was accepted stands. */
export function propose(
  standing: Standing,
  { actor, skill, how }: CommandOf<"propose">,
  context: Context,
): Played {
  const { scheme, run, progress } = standing;
  return onTheirTurn(standing, actor, context, ({ name, isTrained }) => {
    const reason = refuseSkill(scheme, progress, { actor, skill, isTrained: isTrained(skill) });
    if (reason) return refuse(reason, name);
    const kept = run.proposals.filter(
      (one) => one.actor !== actor || (one.status === "accepted" && one.skill !== skill),
    );
    const proposal: Proposal = {
      id: context.commandId,
      actor,
      name,
      skill,
      how,
      status: "asked",
      dc: "hard",
    };
    return { ...run, proposals: [...kept, proposal] };
  });
}

export function judgeProposal({ run }: Standing, { proposal: id, dc }: CommandOf<"judge">): Played {
  const proposal = run.proposals.find((one) => one.id === id && one.status === "asked");
  if (!proposal) return refuse("alreadySettled");
  const judged: Proposal =
    dc === null ? { ...proposal, status: "declined" } : { ...proposal, status: "accepted", dc };
  return { ...run, proposals: run.proposals.with(run.proposals.indexOf(proposal), judged) };
}
