// What a climber does on their turn, and the rolls that a board asks of them.
import * as v from "valibot";
import { helpWordsSchema, type RouteCommandInput } from "../../core/route/commands.js";
import { SCOUT_CHOICES } from "../../core/route/log.js";
import type { MoveView, OptionsView } from "../../core/route/view.js";
import { check as checkValue, oneOf } from "../../core/schema.js";
import type { RollResult } from "../../core/trial/roll.js";
import { eachSkillOnce, statisticFor } from "../../systems/statistics.js";
import { pointsText, statisticText } from "../../systems/wording.js";
import { localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { askQuestions, askToChoose } from "../forms/dialogs.js";
import { askForRoll } from "../forms/roll-dialog.js";
import { sendRoll } from "../rolls/rolling.js";
import { registerTrialActions } from "../trial/actions.js";
import { portraitOf, skillChoices } from "../trial/characters.js";
import { findActor } from "../trial/document.js";
import type { OpenRequest } from "../trial/features.js";
import type { ActionData } from "../ui/actions.js";
import { isRoutePage, type RoutePage } from "./model.js";
import { viewOf } from "./pages.js";
import { stepTitle } from "./steps.js";
import { gameKey } from "./wording.js";

interface Check {
  actor: string;
  skills: MoveView["skills"];
  dc: number;
  showDc: boolean;
  title: string;
}

/** The true numbers, which the game system needs and the player is not shown. */
export function trueOptions(page: RoutePage, actor: string): OptionsView | null | undefined {
  return viewOf(page, true)?.climbers.find((climber) => climber.actor === actor)?.options;
}

function skillLabel(actor: string, skill: string, bonus = 0): string {
  const statistic = statisticFor(skill, findActor(actor));
  const label = `${statistic.label} ${statisticText(statistic)}`.trim();
  return bonus ? localize(gameKey("TRIALS.Route.withBonus"), { label, bonus: pointsText(bonus) }) : label;
}

export function skillOptions(
  actor: string,
  skills: MoveView["skills"],
): (MoveView["skills"][number] & { label: string })[] {
  return eachSkillOnce(skills, ({ bonus }) => bonus).map((one) => ({
    ...one,
    label: skillLabel(actor, one.skill, one.bonus),
  }));
}

/** A player is asked only when there is a choice of skill. The GM may also type in a physical roll. */
async function makeCheck(
  page: RoutePage,
  { skills, ...check }: Check,
  commandFor: (roll: RollResult, skill: string) => RouteCommandInput,
): Promise<void> {
  const { actor } = check;
  const options = skillOptions(actor, skills);
  const { name } = portraitOf(actor);
  const asPlayer = async (): Promise<{ option: (typeof options)[number]; entered: null } | null> => {
    const option = options.length > 1 ? await askToChoose(name, options) : options[0];
    return option ? { option, entered: null } : null;
  };
  const chosen = game.user.isGM ? await askForRoll(name, options) : await asPlayer();
  if (!chosen) return;
  const { skill, bonus } = chosen.option;
  await sendRoll(
    page,
    { ...check, statistic: skill, bonus },
    (roll) => commandFor(roll, skill),
    chosen.entered,
  );
}

/** A step that is not allowed is sent all the same, so that the rules say why. */
export async function moveTo(page: RoutePage, actor: string, to: number): Promise<unknown> {
  const move = trueOptions(page, actor)?.moves.find((one) => one.to === to);
  if (!move?.needsRoll || move.dc === null) return sendOrWarn(page, { type: "move", actor, to });
  const shown = viewOf(page, false)
    ?.climbers.find((one) => one.actor === actor)
    ?.options?.moves.find((one) => one.to === to);
  const check = { actor, skills: move.skills, dc: move.dc, showDc: typeof shown?.dc === "number" };
  const title = stepTitle(viewOf(page, true), actor, to);
  return makeCheck(page, { ...check, title }, (roll, skill) => ({ type: "move", actor, to, skill, roll }));
}

async function scout(page: RoutePage, { actor = "", choice }: ActionData): Promise<void> {
  const scouting = trueOptions(page, actor)?.scout;
  if (!scouting) return;
  const check = { actor, skills: [{ skill: scouting.skill, bonus: 0 }], dc: scouting.dc, showDc: true };
  const title = localize("TRIALS.Ruling.toScout");
  await makeCheck(page, { ...check, title }, (roll) => ({
    type: "scout",
    actor,
    choice: v.parse(oneOf(SCOUT_CHOICES), choice),
    roll,
  }));
}

async function help(page: RoutePage, { actor = "", other: lead = "" }: ActionData): Promise<void> {
  const option = trueOptions(page, actor)?.help.find((one) => one.actor === lead);
  if (!option) return;
  const answer = await askQuestions<{ skill: string; how: string }>(
    localize("TRIALS.Route.help", { name: option.name }),
    [
      { name: "how", label: "TRIALS.Route.how", type: "text" },
      {
        name: "skill",
        label: "TRIALS.Form.skill",
        choices: skillChoices(option.skills),
        value: option.skills[0],
      },
    ],
    ({ how }) => checkValue(helpWordsSchema, { how }),
  );
  if (!answer) return;
  const { skill, how } = answer;
  const check = { actor, skills: [{ skill, bonus: 0 }], dc: option.dc, showDc: true };
  const title = `${localize("TRIALS.Ruling.toHelp", { name: option.name })}: ${how}`;
  await makeCheck(page, { ...check, title }, (roll) => ({ type: "help", actor, lead, skill, how, roll }));
}

export function openRolls(page: RoutePage): OpenRequest[] {
  const shown = viewOf(page, false)?.requests ?? [];
  return (viewOf(page, true)?.requests ?? []).map(({ id, kind, actor, statistic, dc, bonus, causeName }) => ({
    ...{
      id,
      actor,
      statistic,
      bonus,
      dc: dc ?? 0,
      trueDc: dc ?? 0,
      isHidden: false,
      isSave: kind === "save",
    },
    title: localize(`TRIALS.BoardRequest.${kind}`, { name: causeName }),
    showDc: typeof shown.find((one) => one.id === id)?.dc === "number",
    accept: (roll, commandId) => sendOrWarn(page, { type: "answer", request: id, roll }, commandId),
    excuse: () => sendOrWarn(page, { type: "excuse", request: id }),
  }));
}

export function registerTurnActions(): void {
  registerTrialActions(isRoutePage, {
    scoutBoard: scout,
    helpClimber: help,
    fixRope: (page, { actor = "" }) => sendOrWarn(page, { type: "fixRope", actor }),
    tieClimbers: (page, { actor = "", other = "" }) =>
      sendOrWarn(page, { type: "tie", actor, partner: other }),
    untieClimbers: (page, { actor = "" }) => sendOrWarn(page, { type: "untie", actor }),
    switchKit: (page, { actor = "", on }) => sendOrWarn(page, { type: "kit", actor, on: on !== "true" }),
  });
}
