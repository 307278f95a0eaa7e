// Waits for 3D dice to land, so that no result is seen before its dice. Every wait has a timeout.
import * as v from "valibot";
import type { Throw } from "../../core/trial/throw-format.js";
import { handfulOf } from "../cards/foundry-roll.js";
import { holdViews } from "../ui/refresh.js";
import { isActingTab } from "./acting-tab.js";
import { resultsWaitForDice, seesDice, showRoll, showsDiceHere } from "./dice-so-nice.js";
import { DICE_TIMEOUT_MS, USUAL_THROW_MS } from "./timeouts.js";
import { onWrite } from "./writes.js";

/** The chat rolls that Dice So Nice is showing in this tab, each with what waits for it. */
const tumbling = new Map<string, (() => void)[]>();
/** The chat rolls that are in the air, here or for those on whom the acting tab waits. */
const inTheAir = new Map<ChatMessage, Promise<unknown>>();
/** Those of them that a write has counted already, since this user's dice may be slower than the GM's. */
const counted = new Set<Promise<unknown>>();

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

/** Resolves once the checks and saves that have been counted are down on this user's screen. */
export async function checksLanded(): Promise<void> {
  // The caller may have heard of the write before this file has.
  await Promise.resolve();
  await Promise.all(counted);
}

const decides = ({ of }: Throw): boolean => of === "attack" || of === "mishap";

/** Throws this user's share of a write's dice. Damage comes last, since its dice tell that an attack has hit. */
export async function throwOnTable(dice: Record<string, Throw[]>): Promise<void> {
  const { [game.user.id ?? ""]: own = [], ...others } = dice;
  await checksLanded();
  for (const isNow of [decides, (one: Throw): boolean => !decides(one)]) {
    const shown = show(own.filter(isNow));
    if (resultsWaitForDice()) await landing(shown, Object.values(others).flat().some(isNow));
  }
}

const rolledSchema = v.object({ roll: v.object({ message: v.optional(v.string()) }) });

export function rollMessageOf(command: unknown): string | undefined {
  return v.is(rolledSchema, command) ? command.roll.message : undefined;
}

/** A roll's own dice, and its roller's others, such as a second d20. */
function landingsOf(message: string | undefined, roller: User | null | undefined): Promise<unknown>[] {
  return [...inTheAir].flatMap(([{ id, author }, landed]) =>
    id === message || author === roller ? [landed] : [],
  );
}

/** What a command with a roll waits for. */
export function landingsFor(command: unknown, sender: User): Promise<unknown>[] {
  return v.is(rolledSchema, command) ? landingsOf(command.roll.message, sender) : [];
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
  onWrite((_document, { rolls = [] }) => {
    for (const landed of rolls.flatMap((id) => landingsOf(id, game.messages.get(id)?.author))) {
      counted.add(landed);
      holdViews(landed.then(() => counted.delete(landed)));
    }
  });
}
