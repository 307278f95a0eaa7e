// Counts time limits down on every client while a GM is there, and has hers store the count and ring the bell.
import { isTimeUp, timeLeft } from "../../core/puzzle/play/rules.js";
import type { Clock } from "../../core/puzzle/play/state.js";
import { Stopwatch } from "../../core/puzzle/play/stopwatch.js";
import { reportError } from "../../text.js";
import { isActingTab } from "../authority/acting-tab.js";
import { send } from "../authority/send.js";
import { isPuzzlePage, type PuzzlePage, livePuzzles } from "./model.js";
import { startedPuzzle } from "./pages.js";

const TICK_MS = 500;
/** So much time, at most, is given back to the table when the GM's tab closes. */
const STORE_EVERY_MS = 5000;
const URGENT_SECONDS = 30;

const stopwatches = new Map<string, Stopwatch>();

export function isGmThere(): boolean {
  return game.socket.connected && Boolean(game.users.activeGM);
}

/** Brought up to this moment. */
export function stopwatchOf(page: PuzzlePage): Stopwatch {
  const stopwatch = stopwatches.get(page.uuid) ?? new Stopwatch();
  stopwatches.set(page.uuid, stopwatch);
  stopwatch.advance(game.time.serverTime, { isAttended: isGmThere(), needsProof: game.user.isGM });
  stopwatch.follow(startedPuzzle(page)?.state.clock?.since ?? null);
  return stopwatch;
}

export function showClock(page: PuzzlePage, clock: Clock): { text: string; isUrgent: boolean } {
  const seconds = Math.ceil(timeLeft(clock, stopwatchOf(page).reading) / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { text, isUrgent: seconds <= URGENT_SECONDS };
}

/** What each open window does at a tick. */
export const tickers = new Set<() => void>();

const storing = new Set<string>();

function isDue(page: PuzzlePage): boolean {
  const state = startedPuzzle(page)?.state;
  if (!state?.clock) return false;
  const [{ reading, hasUnproven }, { since }] = [stopwatchOf(page), state.clock];
  return since !== null && (hasUnproven || reading - since >= STORE_EVERY_MS || isTimeUp(state, reading));
}

async function storeIfDue(page: PuzzlePage): Promise<void> {
  const keepsCount = game.user.isActiveGM || isActingTab();
  if (!isDue(page) || !keepsCount || !isGmThere() || storing.has(page.uuid)) return;
  storing.add(page.uuid);
  const wasUnproven = stopwatchOf(page).hasUnproven;
  const verdict = await send(page, { type: "tick" }).finally(() => storing.delete(page.uuid));
  // A tab in the background may get only one tick a minute, so what has just been proven does not wait for the next.
  if (verdict.ok && wasUnproven && !stopwatchOf(page).hasUnproven) await storeIfDue(page);
}

export function keepTime(): void {
  window.setInterval(() => {
    for (const tick of tickers) tick();
    for (const page of livePuzzles()) storeIfDue(page).catch(reportError);
  }, TICK_MS);
  // A player's move reaches a tab in the background at once, and may have stored a reading that is a minute behind.
  Hooks.on("updateJournalEntryPage", (page) => {
    if (isPuzzlePage(page)) storeIfDue(page).catch(reportError);
  });
  game.socket.on("disconnect", () => stopwatches.forEach((stopwatch) => stopwatch.rewind()));
}
