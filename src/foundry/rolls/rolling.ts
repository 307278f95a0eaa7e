import { FLAT_CHECK } from "../../core/trial/names.js";
import { refuse } from "../../core/trial/refusals.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { RollOptions, Statistic } from "../../systems/adapter.js";
import { isGenericSystem, system } from "../../systems/index.js";
import { cardOf, rollCheck } from "../../systems/rolls.js";
import { diceRolledFor, findStatistic, hasSkills, statisticFor, talentOf } from "../../systems/statistics.js";
import { askForTalent } from "../../systems/typed-modifier.js";
import { againstText } from "../../systems/wording.js";
import { localize, messageOf, notify, notifyRefusal } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { findActor, type TrialDocument } from "../trial/document.js";
import type { RollRequest } from "../trial/features.js";
import { dropAttempts, type Goal, putToGm } from "./attempts.js";
import { keepTo } from "./audiences.js";
import { enterRoll, fromAdapter, type Report } from "./entering.js";

const rolling = new Set<string>();

/**
 * Has the game system roll for a character, and hands on the result. Nothing is handed on when
 * the user backs out: that is no roll, and the request stays open.
 *
 * In an unknown game it is put to the GM. Her ruling goes to `goal`, or with none to `report`, if this tab is still open.
 */
export async function rollFor(request: RollRequest, report: Report, goal?: Goal): Promise<void> {
  const actor = findActor(request.actor);
  if (!actor) return notifyRefusal(refuse("characterGone"));
  const canRoll = diceRolledFor(request.statistic) !== null;
  // Better to hear this before a good roll than after it.
  if (canRoll && !game.users.activeGM) return notifyRefusal(refuse("noGm"));
  if (rolling.has(request.actor))
    return notify("info", localize("TRIALS.Roll.underWay", { name: actor.name }));

  rolling.add(request.actor);
  try {
    await (canRoll ? rollAndReport(actor, request, report) : putToGm(actor, request, goal ?? report));
  } finally {
    rolling.delete(request.actor);
  }
}

export function commandGoal(document: TrialDocument, command: { type: string }): Goal {
  return { kind: "command", trial: document.uuid, command };
}

/** Sends a command that needs a roll. `entered` is what the GM typed in or ruled; with none, it is rolled. */
export async function sendRoll<Command, const Sent extends Command & { type: string }>(
  document: TrialDocument<Command>,
  request: RollRequest,
  commandFor: (roll: RollResult) => Sent,
  entered: RollResult | null = null,
): Promise<void> {
  const report: Report = (roll) => sendOrWarn<Command>(document, commandFor(roll));
  const goal = commandGoal(document, commandFor({ total: 0 }));
  if (!entered) await rollFor(request, report, goal);
  else if (await enterRoll(request, entered, report)) await dropAttempts(request.actor, goal);
}

async function rollAndReport(actor: Actor, request: RollRequest, report: Report): Promise<void> {
  // The roller may choose a private roll in the system's own dialog, and only its card tells.
  let card = {};
  const listener = Hooks.on("createChatMessage", (message) => {
    const isTheirs = message.isAuthor && message.speaker.actor === actor.id;
    if (isTheirs && message.isRoll && !request.silent) card = cardOf(message);
  });
  const narrower = Hooks.on("preCreateChatMessage", (message) => {
    if (message.isRoll && message.speaker.actor === actor.id) keepTo(message, request.audience?.());
  });
  const { statistic, dc, showDc } = request;
  const against = showDc && dc !== undefined ? againstText(statistic, dc) : undefined;
  try {
    const rolled = await rollSomehow(actor, { ...request, against });
    const roll = rolled && (await fromAdapter(actor, rolled, request));
    if (roll) await report({ ...roll, ...card, bonus: request.bonus });
  } finally {
    Hooks.off("createChatMessage", listener);
    Hooks.off("preCreateChatMessage", narrower);
  }
}

async function rollSomehow(actor: Actor, request: RollRequest): Promise<RollResult | null> {
  const statistic = statisticFor(request.statistic, actor);
  if (!findStatistic(request.statistic, actor) && !isGenericSystem()) {
    const cause = hasSkills(actor) ? "TRIALS.Roll.lacksSkill" : "TRIALS.Roll.hasNoSkills";
    return rollTyped(
      actor,
      statistic,
      request,
      localize(cause, { name: actor.name, skill: statistic.label }),
    );
  }
  try {
    if (statistic.name === FLAT_CHECK) return await system().rollFlat(actor, statistic, request);
    return await system().roll(actor, statistic, request);
  } catch (error) {
    // The generic adapter rolls as we would, so there is nothing to fall back on.
    if (isGenericSystem()) throw error;
    console.warn(error);
    const reason = localize("TRIALS.Roll.fellBack", { cause: messageOf(error) });
    const talent = talentOf(statistic);
    if (!talent) return rollTyped(actor, statistic, request, reason);
    notify("warn", reason);
    return rollCheck(actor, statistic.label, talent, request);
  }
}

async function rollTyped(
  actor: Actor,
  statistic: Statistic,
  options: RollOptions,
  reason: string,
): Promise<RollResult | null> {
  const dice = diceRolledFor(statistic.name);
  const talent = dice && (await askForTalent(actor, statistic, dice, reason));
  return talent && rollCheck(actor, statistic.label, { ...talent, keep: statistic.keep }, options);
}
