// What a roll in chat could count as, and counting it as that.
import type { DiceRules } from "../../core/mechanics/dice-rules.js";
import { signOf } from "../../core/mechanics/mechanic.js";
import { readThrown, secondDieFor, type Thrown } from "../../core/mechanics/thrown-dice.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { ChatRoll } from "../../systems/adapter.js";
import { system } from "../../systems/index.js";
import { cardOf, postRoll, requestedBonus } from "../../systems/rolls.js";
import { diceRolledFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { findActor } from "../trial/document.js";
import { features, type RollTarget } from "../trial/features.js";
import { liveTrials } from "../trial/history.js";
import { attemptTargets } from "./attempts.js";
import { enterRoll } from "./entering.js";
import { targetLabels } from "./labels.js";
import { awaited, keyOf, keysOn, speakerOf } from "./waiting-rolls.js";

function requestTargets(): RollTarget[] {
  return liveTrials().flatMap(({ feature, document }) =>
    feature.requests(document).map((request): RollTarget => {
      const { id, title, actor, statistic, trueDc, bonus, keep, isSave, isHidden, audience, accept } =
        request;
      return {
        kind: "request",
        id: `${document.uuid} ${id}`,
        ...{ actor, statistic, trueDc, bonus, keep, isHidden, audience, accept },
        ...targetLabels(actor, statistic, document.name, title),
        // A save from a sheet could be against anything, so it waits for the GM to say.
        isDue: !isSave,
      };
    }),
  );
}

export function targetsOf(kind: RollTarget["kind"]): RollTarget[] {
  if (kind === "request") return requestTargets();
  if (kind === "attempt") return attemptTargets();
  return features
    .flatMap((feature) => feature.rollTargets?.() ?? [])
    .filter((target) => target.kind === kind);
}

export function isKnown({ isHidden }: RollTarget): boolean {
  return game.user.isGM || !isHidden;
}

/** Those of a waiting roll's targets that are still there, though a pause may be holding them up. */
export function remainingTargets(message: ChatMessage): RollTarget[] {
  const keys = keysOn(message);
  const actor = speakerOf(message)?.uuid;
  const theirs = (keys.length > 0 ? (["attempt", "request", "check", "step", "reroll"] as const) : [])
    .flatMap(targetsOf)
    .filter((target) => target.actor === actor);
  return keys.flatMap((key) => theirs.find((target) => keyOf(target) === key) ?? []);
}

/** Those that would take it now. The GM can say that a roll is the save that was asked for. */
export function openTargets(message: ChatMessage): RollTarget[] {
  const alwaysOpen = awaited(message) === "ruling" ? "request" : "reroll";
  return remainingTargets(message).filter((target) => target.isDue || target.kind === alwaysOpen);
}

export function chatRollOf(message: ChatMessage): ChatRoll | null {
  const actor = speakerOf(message);
  return actor && message.isRoll ? system().readChatRoll(message, actor) : null;
}

function thrownIn({ formula, total = 0, dice }: Roll): Thrown {
  return {
    formula,
    total: Math.floor(total),
    dice: dice.flatMap(({ faces = 0, results }) =>
      results.map(({ result, active }) => ({ faces, result, isKept: active !== false })),
    ),
  };
}

/** Resolves to the target's answer. */
export async function countRoll(
  message: ChatMessage,
  target: RollTarget,
  commandId?: string,
): Promise<unknown> {
  const [roll] = message.rolls;
  if (!roll) return undefined;
  const [rolled, dice, thrown] = [chatRollOf(message), diceRolledFor(target.statistic), thrownIn(roll)];
  const first = dice ? readThrown(dice, thrown) : { total: thrown.total };
  const twice = dice && (await withSecondDie(message, target, dice, thrown));
  const found: RollResult = {
    // The system's verdict holds only for the total on its card.
    ...(twice ?? { ...first, judged: rolled?.judged }),
    ...cardOf(message),
    bonus: rolled?.bonus ?? requestedBonus(message),
    unasked: true,
  };
  return enterRoll(target, found, (read) => target.accept(read, commandId));
}

/** A check that is owed two dice, and was rolled with one, gets its second now. Null for any other. */
async function withSecondDie(
  message: ChatMessage,
  { actor: uuid, keep = null, isHidden }: RollTarget,
  dice: DiceRules,
  thrown: Thrown,
): Promise<RollResult | null> {
  const [actor, second] = [findActor(uuid), secondDieFor(dice, thrown, signOf(keep))];
  if (!actor || !second) return null;
  const silent = isHidden || message.whisper.length > 0;
  const label = localize("TRIALS.ChatRoll.secondDie");
  const total = second.formula ? await postRoll(actor, label, second.formula, { silent }) : 0;
  return second.join(readThrown(dice, thrown), total);
}
