// An attack on a part of a hazard. Systems differ too much in how weapons are rolled, so the player rolls from
// their own sheet, and the rolls are read from chat or typed in.
import { attemptSchema, type CounterAttempt } from "../../../core/hazard/attempts.js";
import { hitsPart } from "../../../core/hazard/parts.js";
import { check } from "../../../core/schema.js";
import type { RollResult } from "../../../core/trial/roll.js";
import { readsPreset, system } from "../../../systems/index.js";
import { localize } from "../../../text.js";
import { sendAndFollow, sendOrWarn } from "../../authority/send.js";
import { askQuestions, type OpenQuestions, type Question, type Reply } from "../../forms/dialogs.js";
import { putToGm } from "../../rolls/attempts.js";
import { keepTo } from "../../rolls/audiences.js";
import { commandGoal } from "../../rolls/rolling.js";
import { speakerOf } from "../../rolls/waiting-rolls.js";
import { worldRules } from "../../settings.js";
import { findActor } from "../../trial/document.js";
import type { HazardInPlay } from "../models.js";
import { rollAudience } from "./audience.js";

interface Blow {
  total: number | null;
  damage: number | null;
}

/** By character. One swing must not strike two parts. */
const awaited = new Map<string, OpenQuestions>();

function questionsFor(total: number | undefined): Question[] {
  const hint = localize(readsPreset() ? "TRIALS.Blow.hint" : "TRIALS.Blow.sheetHint");
  return [
    { name: "total", label: "TRIALS.Blow.attack", type: "number", hint, value: total },
    { name: "damage", label: "TRIALS.Blow.damage", type: "number" },
  ];
}

/** `entered` is an attack that the GM has typed in already. */
export async function askForBlow(
  document: HazardInPlay,
  { title, trueDc: ac }: { title: string; trueDc: number },
  attempt: Omit<CounterAttempt, "roll" | "damage">,
  entered: RollResult | null,
): Promise<void> {
  const { actor } = attempt;
  let attack = entered;
  let dialog: OpenQuestions | undefined;

  function submit({ total, damage }: Blow): Reply | Promise<Reply> {
    if (total === null) return localize("TRIALS.Blow.needsAttack");
    const roll = total === attack?.total ? attack : { total: Math.round(total) };
    if (damage === null && hitsPart(roll, ac, worldRules())) return localize("TRIALS.Blow.hits");
    return sendAndFollow(document, { type: "counter", ...attempt, roll, damage: Math.round(damage ?? 0) });
  }

  const listener = Hooks.on("createChatMessage", (message) => {
    const isTheirs = message.isAuthor && message.isRoll && speakerOf(message)?.uuid === actor;
    const rolled = isTheirs ? system().readWeaponRoll(message) : null;
    if (rolled?.kind === "damage") dialog?.answer({ damage: rolled.amount });
    // The first attack stands.
    if (rolled?.kind !== "attack" || attack) return;
    attack = rolled.roll;
    dialog?.answer({ total: attack.total });
  });
  const narrower = Hooks.on("preCreateChatMessage", (message) => {
    if (message.isRoll && speakerOf(message)?.uuid === actor) keepTo(message, rollAudience(document, actor));
  });
  awaited.get(actor)?.close();
  try {
    await askQuestions(title, questionsFor(entered?.total), submit, (open) =>
      awaited.set(actor, (dialog = open)),
    );
  } finally {
    Hooks.off("createChatMessage", listener);
    Hooks.off("preCreateChatMessage", narrower);
    if (awaited.get(actor) === dialog) awaited.delete(actor);
  }
}

/** Where a total cannot be held against an armour class, the GM says whether the blow lands. */
export async function askForRuledBlow(
  document: HazardInPlay,
  request: { title: string; trueDc: number },
  attempt: Omit<CounterAttempt, "roll" | "damage">,
  entered: RollResult | null,
): Promise<void> {
  const blowOf = (damage: number | null): CounterAttempt => ({
    ...attempt,
    roll: entered ?? { total: 0 },
    damage: Math.round(damage ?? 0),
  });
  const answer = await askQuestions<{ damage: number | null }>(
    request.title,
    [
      {
        name: "damage",
        label: "TRIALS.Blow.damage",
        type: "number",
        hint: localize("TRIALS.Blow.ruledHint"),
      },
    ],
    ({ damage }) =>
      damage === null ? localize("TRIALS.Blow.needsDamage") : check(attemptSchema, blowOf(damage)),
  );
  const actor = findActor(attempt.actor);
  if (!answer || !actor) return;
  const command = { type: "counter" as const, ...blowOf(answer.damage) };
  if (entered) return void (await sendOrWarn(document, command));
  const [statistic, { damage }] = [localize("TRIALS.Blow.anAttack"), command];
  const title = localize("TRIALS.Blow.forDamage", { title: request.title, damage });
  await putToGm(
    actor,
    { ...request, actor: attempt.actor, statistic, title },
    commandGoal(document, command),
  );
}
