// Times what a player's tab does for a keystroke on the largest boards, and again when the GM's tab confirms it.
import { startPuzzle, windowOf } from "../e2e/puzzles/steps.js";
import { expect, USERS } from "../e2e/table.js";
import { test } from "./distant-table.js";
import { clockOf } from "./main-thread.js";

const TARGET_MS = 16;
const [WARM_UPS, SAMPLES] = [10, 20];
/** The line is slow enough that no answer comes in the first of these waits. */
const [SHOWN_MS, ANSWERED_MS] = [150, 450];
const LINE = "The keeper of the ninth gate sleeps only when the river runs backward under a copper moon. ";
const messageOf = (length) => LINE.repeat(30).slice(0, length).trim();

const typing = (board, step) => board.page().keyboard.type("ETAOIN"[step % 6]);
const press = (board, key) => board.page().keyboard.press(key);

const CASES = {
  "A crossword of 15": [{ kind: "crossword", size: 15 }, typing],
  "A quotation box of 2,000": [{ kind: "quotation-box", message: messageOf(2000) }, typing],
  "A cryptogram of 2,000": [{ kind: "cryptogram", message: messageOf(2000) }, typing],
  "An acrostic of 300": [{ kind: "acrostic", message: messageOf(300) }, typing],
  "A number grid of 9": [{ kind: "number-grid", size: 9 }, (board, step) => press(board, "123"[step % 3])],
  "A logic grid of 4 by 5": [
    { kind: "logic", categoryCount: 4, thingCount: 5 },
    (board) => press(board, "Space"),
  ],
  "An arrow key in a word search": [
    { kind: "word-search", grid: Array(40).fill("GATE".repeat(10)).join("\n"), words: "GATE" },
    (board, step) => press(board, step % 2 ? "ArrowRight" : "ArrowDown"),
  ],
  "A maze of 40 by 40": [
    { kind: "maze", columns: 40, rows: 40, noFog: true },
    (board, step) => press(board, ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][step % 4]),
  ],
};

function report(name, times) {
  const sorted = times.slice(WARM_UPS).sort((a, b) => a - b);
  const [median, p95] = [0.5, 0.95].map((share) => sorted[Math.ceil(share * SAMPLES) - 1]);
  console.log(`${name}: median ${median.toFixed(1)} ms, 95th percentile ${p95.toFixed(1)} ms.`);
  expect.soft(p95, name).toBeLessThan(TARGET_MS);
}

for (const [name, [options, move]] of Object.entries(CASES))
  test(name, async ({ table, distant }) => {
    const gm = await table.join(USERS.gm, { canvas: false });
    const player = await distant.join(USERS.player1);
    await startPuzzle(gm, { seed: "bench", ...options });
    const board = windowOf(player);
    await board.locator("[data-stop], [data-maze]").first().focus();
    await distant.relay.begin();
    const clock = await clockOf(player);
    const [keystrokes, answers] = [[], []];
    for (let step = 0; step < WARM_UPS + SAMPLES; step++) {
      const before = await clock();
      await move(board, step);
      await player.page.waitForTimeout(SHOWN_MS);
      const shown = await clock();
      await player.page.waitForTimeout(ANSWERED_MS);
      keystrokes.push(shown - before);
      answers.push((await clock()) - shown);
    }
    report(`${name}, the keystroke`, keystrokes);
    report(`${name}, the GM's answer`, answers);
  });
