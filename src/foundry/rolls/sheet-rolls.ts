// A check from a character's own sheet counts by itself, toward whatever is waiting for one.
import { isRefusal, refuse } from "../../core/trial/refusals.js";
import { isSameStatistic } from "../../systems/statistics.js";
import { localize, notify, notifyRefusal, reportError } from "../../text.js";
import { isActingTab, onTakeover } from "../authority/acting-tab.js";
import { Queue } from "../authority/queue.js";
import type { RollTarget } from "../trial/features.js";
import { type ActionData, registerActions } from "../ui/actions.js";
import { watch } from "../ui/refresh.js";
import { attemptOn } from "./attempts.js";
import { keepTo } from "./audiences.js";
import { chatRolls, justDeleted } from "./chat-rolls.js";
import { chatRollOf, countRoll, isKnown, openTargets, remainingTargets, targetsOf } from "./roll-targets.js";
import { canReadSheetRolls, putRollToGm, tieRollsTo } from "./rulings.js";
import {
  awaited,
  findWaitingRolls,
  holdFor,
  keyOf,
  keysOn,
  speakerOf,
  waitingRolls,
} from "./waiting-rolls.js";

/** One roll at a time, so that each finds what the last one left. */
const counting = new Queue();

/** Several tabs may send one roll, so they all use the same command id. */
function send(message: ChatMessage, target: RollTarget): Promise<unknown> {
  return countRoll(message, target, `chat.${message.id}`);
}

async function countOrHold(message: ChatMessage, target: RollTarget): Promise<void> {
  const answer = game.users.activeGM ? await send(message, target) : refuse("noGm");
  const isUnheard = isRefusal(answer) && (answer.reason === "noGm" || answer.reason === "noAnswer");
  await holdFor(message, isUnheard ? [target] : []);
  if (!isRefusal(answer) || !isKnown(target)) return;
  if (isUnheard)
    notify("info", localize("TRIALS.ChatRoll.held", { purpose: target.purpose ?? target.label }));
  else notifyRefusal(answer);
}

/** A secret trial gets only a roll that no known one wants, since a question about it would give it away. */
function candidatesFor(message: ChatMessage, statistic: string, isReroll: boolean): RollTarget[] {
  const actor = speakerOf(message)?.uuid;
  const matching = (isReroll ? targetsOf("reroll") : [...targetsOf("request"), ...targetsOf("check")]).filter(
    (target) => target.isDue && target.actor === actor && isSameStatistic(target.statistic, statistic),
  );
  // One approach may list two skills that this system rolls as one.
  const known = matching.filter(
    (target, index) =>
      isKnown(target) && matching.findIndex((other) => keyOf(other) === keyOf(target)) === index,
  );
  return known.length > 0 ? known : matching.slice(0, 1);
}

/** A reroll, or a roll from the sheet of the very save that is awaited, is shown to no more than ours would be. */
function keepToAudience(message: ChatMessage): void {
  const [actor, rolled] = [speakerOf(message)?.uuid, chatRollOf(message)];
  if (!rolled || (rolled.isRequested && !rolled.isReroll)) return;
  const target = targetsOf(rolled.isReroll ? "reroll" : "request").find(
    (one) =>
      one.audience &&
      one.actor === actor &&
      isSameStatistic(one.statistic, rolled.name) &&
      (one.isDue || !rolled.isReroll),
  );
  keepTo(message, target?.audience?.());
}

async function countByItself(message: ChatMessage): Promise<void> {
  const rolled = chatRollOf(message);
  if (!rolled || (rolled.isRequested && !rolled.isReroll)) return;
  const replaced = rolled.isReroll ? candidatesFor(message, rolled.name, true) : [];
  // If the card that a reroll deleted had yet to count, the new roll takes its place.
  const deleted = justDeleted();
  const wasLastDeletedWaiting = !!deleted && keysOn(deleted).length > 0;
  const isFresh = !rolled.isReroll || (replaced.length === 0 && wasLastDeletedWaiting);
  const candidates = isFresh ? candidatesFor(message, rolled.name, false) : replaced;
  const [first] = candidates;
  if (!first) return;

  // The first roll stands, as it would have had it counted at once.
  const taken = waitingRolls()
    .filter((other) => other !== message && awaited(other) !== "ruling")
    .flatMap(openTargets)
    .filter((target) => target.actor === first.actor && isKnown(target) === isKnown(first));
  if (taken.length === 0)
    await (candidates.length > 1 ? holdFor(message, candidates) : countOrHold(message, first));
  else if (isKnown(first))
    notify("warn", localize("TRIALS.ChatRoll.earlier", { name: speakerOf(message)?.name ?? "" }));
}

/** With no target, the roll was for something else. */
async function choose({ message: id, target: key }: ActionData): Promise<void> {
  const message = game.messages.get(id ?? "");
  const target = message && openTargets(message).find((open) => keyOf(open) === key);
  if (target) await countOrHold(message, target);
  else if (message && key === undefined) await holdFor(message, []);
  else notifyRefusal(refuse("noRollDue"));
}

/** The acting GM tab does this, so that it does not matter whether the roller is still there. */
async function countHeld(): Promise<void> {
  for (const message of waitingRolls()) {
    if (!isActingTab() || awaited(message) !== "gm") continue;
    const [target] = openTargets(message);
    const answer = target ? await send(message, target) : false;
    await holdFor(message, []);
    const hasCounted = answer !== false && !isRefusal(answer);
    const name = speakerOf(message)?.name ?? "";
    if (hasCounted) notify("info", localize("TRIALS.ChatRoll.countedLate", { name }));
    else notify("warn", localize("TRIALS.ChatRoll.notCounted", { name }));
  }
}

/** Nobody answered the question about it, and its turn has gone by. */
function hasLapsed(message: ChatMessage): boolean {
  const isOurs =
    awaited(message) === "ruling" ? isActingTab() : message.isAuthor && awaited(message) === "choice";
  return isOurs && remainingTargets(message).length === 0;
}

/** Or its question would come back when the trial is reset. */
async function dropLapsed(): Promise<void> {
  for (const message of waitingRolls().filter(hasLapsed)) await holdFor(message, []);
}

function takeSheetRoll(message: ChatMessage): Promise<void> {
  return counting.add(() => (canReadSheetRolls() ? countByItself(message) : putRollToGm(message)));
}

export function followHeldRolls(): void {
  Hooks.on("preCreateChatMessage", keepToAudience);
  chatRolls.take = takeSheetRoll;
  watch(
    () =>
      waitingRolls()
        .filter(hasLapsed)
        .map(({ id }) => id),
    (ids) => ids.length > 0 && counting.add(dropLapsed).catch(reportError),
  );
  registerActions({ chooseRollTarget: (data) => counting.add(() => choose(data)) });
  Hooks.on("createChatMessage", (message) => {
    if (message.isAuthor && attemptOn(message)) counting.add(() => tieRollsTo(message)).catch(reportError);
  });
  // A GM may have come back while the roll was being put by.
  Hooks.on("updateChatMessage", (message) => {
    if (awaited(message) === "gm") counting.add(countHeld).catch(reportError);
  });
  onTakeover(() => {
    findWaitingRolls();
    return counting.add(countHeld);
  });
}
