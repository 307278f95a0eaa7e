// Waits for 3D dice to land, so that no result is seen before its dice. Every wait has a timeout.
import * as v from "valibot";
import type { Throw } from "../../core/trial/throw-format.js";
import { handfulOf } from "../cards/foundry-roll.js";
import { textOf } from "../trial/stored-text.js";
import { holdViews } from "../ui/refresh.js";
import { isActingTab } from "./acting-tab.js";
import { resultsWaitForDice, seesDice, showRoll, showsDiceHere } from "./dice-so-nice.js";
import { DICE_TIMEOUT_MS, USUAL_THROW_MS } from "./timeouts.js";
import { onWrite } from "./writes.js";

/** The chat rolls that Dice So Nice is showing in this tab, each with what waits for it. */
const tumbling = new Map<string, (() => void)[]>();
/** The chat rolls that are in the air, here or for those on whom the acting tab waits. */
const inTheAir = new Map<ChatMessage, Promise<unknown>>();

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => window.setTimeout(resolve, ms));
}

/** An acting tab that shows no dice cannot tell when the others' land, so it allows the time of a usual throw. */
function landing(shownHere: Promise<boolean>, isSeenByOthers: boolean): Promise<unknown> {
  const standIn = isSeenByOthers && isActingTab() ? pause(USUAL_THROW_MS) : undefined;
  return Promise.race([
    shownHere.then((wasShown) => (wasShown ? undefined : standIn)),
    pause(DICE_TIMEOUT_MS),
  ]);
}

async function show(throws: Throw[]): Promise<boolean> {
  try {
    return throws.length > 0 && (await showRoll(handfulOf(throws)));
  } catch (error) {
    // The card has the result all the same.
    console.warn(error);
    return false;
  }
}

/** Throws this user's share of a write's dice. */
export async function throwOnTable(dice: Record<string, Throw[]>): Promise<void> {
  const shown = show(dice[game.user.id ?? ""] ?? []);
  if (resultsWaitForDice()) await landing(shown, Object.keys(dice).length > 1);
}

const rolledSchema = v.object({ roll: v.object({ message: v.optional(v.string()) }) });

/** What a command with a roll waits for: its card's dice, and its sender's others, such as a second d20. */
export function landingsFor(command: unknown, sender: User): Promise<unknown>[] {
  if (inTheAir.size === 0 || !v.is(rolledSchema, command)) return [];
  return [...inTheAir].flatMap(([{ id, author }, landed]) =>
    id === command.roll.message || author === sender ? [landed] : [],
  );
}

async function shownInChat({ id }: ChatMessage): Promise<boolean> {
  // Dice So Nice may hear of the message after we do.
  await Promise.resolve();
  const listeners = tumbling.get(id ?? "");
  return listeners !== undefined && new Promise((resolve) => listeners.push(() => resolve(true)));
}

function followRoll(message: ChatMessage): void {
  if (!message.rolls.some(({ dice }) => dice.length > 0) || !resultsWaitForDice()) return;
  const { whisper, author, blind } = message;
  const watches = (user: User): boolean =>
    whisper.length === 0 || whisper.includes(user.id ?? "") || (user === author && !blind);
  const isSeenByOthers = game.users.some((user) => !user.isSelf && seesDice(user) && watches(user));
  const landed = landing(shownInChat(message), isSeenByOthers).then(() => {
    inTheAir.delete(message);
    tumbling.delete(message.id ?? "");
  });
  inTheAir.set(message, landed);
}

export function followLandings(): void {
  // `waitFor3DAnimationByMessageID` is no use: in version 5 it never resolves once the dice are down.
  Hooks.on("diceSoNiceRollStart", (id) => {
    if (id && showsDiceHere() && !tumbling.has(id)) tumbling.set(id, []);
  });
  Hooks.on("diceSoNiceRollComplete", (id) => {
    for (const listener of tumbling.get(id) ?? []) listener();
    tumbling.delete(id);
  });
  Hooks.on("createChatMessage", followRoll);
  // This user's dice may be slower than the GM's.
  onWrite((document) => {
    for (const [{ id }, landed] of inTheAir) if (id && textOf(document).state.includes(id)) holdViews(landed);
  });
}
