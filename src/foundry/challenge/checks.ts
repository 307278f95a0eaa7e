// The ways that a roll gets into a challenge.
import type { ChallengeCommand } from "../../core/challenge/commands.js";
import { APPROACH_KINDS } from "../../core/challenge/fields/approach.js";
import { type ChallengeDefinition } from "../../core/challenge/definition.js";
import type { ChallengeSetup } from "../../core/challenge/setup.js";
import { snapshotOf } from "../../core/challenge/snapshot.js";
import type { ChallengeView, OptionView } from "../../core/challenge/view.js";
import { refuse } from "../../core/trial/refusals.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { RollOptions } from "../../systems/adapter.js";
import { eachSkillOnce, statisticFor } from "../../systems/statistics.js";
import { localize, notify, notifyRefusal } from "../../text.js";
import { send, sendOrWarn } from "../authority/send.js";
import { askForRoll } from "../forms/roll-dialog.js";
import { wasJustDeleted } from "../rolls/chat-rolls.js";
import { targetLabels } from "../rolls/labels.js";
import { sendRoll } from "../rolls/rolling.js";
import { portraitOf } from "../trial/characters.js";
import { findActor } from "../trial/document.js";
import type { OpenRequest, RollTarget, RollTerms } from "../trial/features.js";
import type { ActionData } from "../ui/actions.js";
import { type ChallengeCommandInput, type ChallengePage, liveChallenges } from "./model.js";
import { approachName, labelledOptions, lackOfOptions, phaseOfOption, withPhase } from "./options.js";
import { currentView, startedChallenge, trueView } from "./views.js";

/** A roll that counts by itself has an id, and its sender decides what to say of a refusal: the challenge may be a secret. */
function reporter(
  page: ChallengePage,
  commandFor: (roll: RollResult) => ChallengeCommandInput,
): RollTarget["accept"] {
  return (roll, id) => (id ? send(page, commandFor(roll), id) : sendOrWarn(page, commandFor(roll)));
}

function checkCommand(
  actor: string,
  { approach, skill, phase }: OptionView,
): (roll: RollResult) => ChallengeCommandInput {
  return (roll) => ({ type: "check", actor, approach, skill, roll, ...(phase && { phase }) });
}

/** A system marks its card as a pass or a miss when it is given a DC. */
export function secrecyOf({ show }: ChallengeDefinition, dc: number | null): RollOptions {
  return {
    ...(dc !== null && { trueDc: dc, ...(show.results && { dc }) }),
    showDc: show.dcs,
    silent: !show.challenge,
  };
}

function optionIn(
  view: ChallengeView | null,
  { actor, approach, skill, phase }: ActionData,
): OptionView | undefined {
  const options = view?.participants.find((participant) => participant.actor === actor)?.options;
  return options?.find(
    (option) =>
      (option.approach ?? "") === (approach ?? "") &&
      option.skill === skill &&
      (!phase || !option.phase || option.phase === phase),
  );
}

/** `entered` is what the GM typed in or ruled. */
async function makeCheck(page: ChallengePage, data: ActionData, entered: RollResult | null): Promise<void> {
  const [challenge, view] = [startedChallenge(page), currentView(page)];
  const option = optionIn(view, data);
  if (!challenge || !view || !option || !data.actor) return notifyRefusal(refuse("noRollDue"));
  const { definition, approaches } = snapshotOf(challenge).setup;
  const request = {
    actor: data.actor,
    statistic: option.skill,
    title: withPhase(view, option, approachName(view, option.approach)),
    bonus: option.bonus,
    keep: option.keep ?? undefined,
    ...secrecyOf(definition, optionIn(trueView(page), data)?.dc ?? null),
  };
  // Its card would pass a futile check, and leaving only that one unmarked would give it away.
  if (approaches.some(({ kind }) => kind === "futile")) delete request.dc;
  await sendRoll(page, request, checkCommand(data.actor, option), entered);
}

export function rollCheck(page: ChallengePage, data: ActionData): Promise<void> {
  return makeCheck(page, data, null);
}

export async function enterCheck(page: ChallengePage, { actor = "" }: ActionData): Promise<void> {
  const view = currentView(page);
  const participant = view?.participants.find((one) => one.actor === actor);
  if (!view || !participant) return;
  const lack = lackOfOptions(participant);
  if (lack) return notify("warn", lack);
  const options = labelledOptions(participant).map((option) => {
    const line = localize("TRIALS.Challenge.choice", {
      label: option.label,
      modifier: option.modifier,
      target: option.target,
    });
    const subject = withPhase(view, option, approachName(view, option.approach));
    return { ...option, label: subject ? localize("TRIALS.Log.withSubject", { line, subject }) : line };
  });
  const answer = await askForRoll(portraitOf(actor).name, options);
  if (!answer) return;
  const { option, entered } = answer;
  await makeCheck(
    page,
    { actor, approach: option.approach ?? "", skill: option.skill, phase: option.phase },
    entered,
  );
}

/** The first is the one that "Roll for all" takes. */
function bestSkillFirst(actor: string, skills: string[]): string[] {
  if (skills.length === 1) return skills;
  const rated = skills.map((skill) => {
    const { modifier, extra = 0 } = statisticFor(skill, findActor(actor));
    return { skill, worth: modifier === null ? -1000 : modifier + extra };
  });
  return eachSkillOnce(rated)
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ skill }) => skill);
}

/** The rolls that a group or recurring check is waiting for. */
export function openCalls(page: ChallengePage): OpenRequest[] {
  const challenge = startedChallenge(page);
  if (!challenge || challenge.state.paused) return [];
  const { definition } = challenge;
  return (trueView(page)?.calls ?? []).flatMap(({ id: call, recurring, skill, dc, bonus, waiting }) =>
    waiting.flatMap((actor) =>
      bestSkillFirst(actor, definition.groupCheck?.skills ?? [skill]).map((statistic, index) => ({
        id: `${call} ${actor}${index === 0 ? "" : ` ${statistic}`}`,
        ...(index > 0 && { insteadOf: `${call} ${actor}` }),
        title: definition.groupCheck ? "" : (recurring ?? localize("TRIALS.Gm.group")),
        actor,
        statistic,
        bonus,
        ...secrecyOf(definition, dc),
        trueDc: dc ?? 0,
        isHidden: !definition.show.challenge,
        accept: reporter(page, (roll) => ({ type: "answer", actor, call, roll, skill: statistic })),
        excuse: () => sendOrWarn(page, { type: "excuse", actor, call }),
      })),
    ),
  );
}

/** Enough to tell an approach from another with the same skill, and no more than its buttons show. */
function approachLabel(view: ChallengeView, option: OptionView, options: OptionView[]): string {
  const name = approachName(view, option.approach);
  const approach = view.approaches.find(({ id }) => id === option.approach);
  const isAlike = (other: OptionView): boolean =>
    other !== option &&
    other.skill === option.skill &&
    phaseOfOption(view, other) === phaseOfOption(view, option);
  if (name || !approach || !options.some(isAlike)) return name;
  return approach.text || (approach.isSupport ? localize("TRIALS.ApproachKind.support") : "");
}

/** Nobody can be asked about a secret challenge, so a roll goes where it does the most good. */
function bestFirst({ approaches }: ChallengeSetup, options: OptionView[]): OptionView[] {
  const rank = ({ approach }: OptionView): number =>
    APPROACH_KINDS.indexOf(approaches.find(({ id }) => id === approach)?.kind ?? "primary");
  return options.toSorted((a, b) => rank(a) - rank(b) || (a.dc ?? 0) - (b.dc ?? 0));
}

function checkTargets(page: ChallengePage, view: ChallengeView, setup: ChallengeSetup): RollTarget[] {
  if (setup.definition.groupCheck) return [];
  const isHidden = !setup.definition.show.challenge;
  return view.participants.flatMap(({ actor, mayAct, hasActed, options }) =>
    (isHidden ? bestFirst(setup, options) : options).map((option): RollTarget => ({
      kind: "check",
      // It names this one turn, so that a roll which waits is not kept for the next.
      id: [
        page.uuid,
        view.round,
        actor,
        hasActed,
        option.approach,
        statisticFor(option.skill).name,
        ...(option.phase ? [option.phase] : []),
      ].join(" "),
      actor,
      statistic: option.skill,
      ...targetLabels(
        actor,
        option.skill,
        page.name,
        withPhase(view, option, approachLabel(view, option, options)),
      ),
      // A clock can run all evening, and should not swallow every check that is rolled meanwhile.
      isDue: mayAct && !view.rollsOptional,
      trueDc: option.dc ?? undefined,
      bonus: option.bonus,
      keep: option.keep,
      isHidden,
      accept: reporter(page, checkCommand(actor, option)),
    })),
  );
}

function rerollTargets(page: ChallengePage, { participants, log }: ChallengeView): RollTarget[] {
  return participants.flatMap(({ actor }): RollTarget[] => {
    const entry = log.findLast(({ roll }) => roll?.actor === actor);
    if (!entry?.roll) return [];
    const { skill, message } = entry.roll;
    const stored = startedChallenge(page)?.state.log.find(({ id }) => id === entry.id);
    const accept = reporter(page, (roll) => ({ type: "reroll", entry: entry.id, roll }));
    return [
      {
        kind: "reroll",
        actor,
        statistic: skill,
        ...targetLabels(actor, skill, page.name),
        isHidden: !startedChallenge(page)?.definition.show.challenge,
        counted: stored && "roll" in stored ? stored.roll : undefined,
        isDue: wasJustDeleted(message),
        accept,
      },
    ];
  });
}

export function rolledIn(page: ChallengePage, command: ChallengeCommand): RollTerms | undefined {
  if (command.type === "answer") {
    const request = openCalls(page).find(({ id }) => id === `${command.call} ${command.actor}`);
    return request && { ...request, statistic: command.skill ?? request.statistic };
  }
  if (command.type === "check") {
    const { actor, approach, skill, phase } = command;
    const option = optionIn(trueView(page), { actor, approach: approach ?? "", skill, phase });
    return { actor, statistic: skill, bonus: option?.bonus, keep: option?.keep };
  }
  const entry =
    "entry" in command && startedChallenge(page)?.state.log.find(({ id }) => id === command.entry);
  return entry && "skill" in entry && "actor" in entry
    ? { actor: entry.actor, statistic: entry.skill, bonus: entry.bonus }
    : undefined;
}

export function rollTargets(): RollTarget[] {
  return liveChallenges().flatMap((page) => {
    const [view, challenge] = [trueView(page), startedChallenge(page)];
    return view && challenge
      ? [...checkTargets(page, view, snapshotOf(challenge).setup), ...rerollTargets(page, view)]
      : [];
  });
}
