import { generatePuzzle } from "../../../src/core/index.js";
import { kindOf } from "../../../src/core/puzzle/registry.js";
import { MODULE_ID } from "../seat.js";
import { button } from "../steps.js";
import { expect } from "../table.js";

export const windowOf = (seat) => seat.page.locator(".tnt-puzzle-window");
export const cellOf = (seat, cell) => windowOf(seat).locator(`[data-cell="${cell}"]`).first();
export const expectStage = (seat, stage) => expect(windowOf(seat).locator(".tnt-badge")).toHaveText(stage);

export async function preparePuzzle(gm, options, { name = "Test Puzzle", description, ...terms } = {}) {
  const puzzle = await generatePuzzle(options);
  const system = { description, definition: JSON.stringify({ puzzle, ...terms }) };
  const page = { name, type: `${MODULE_ID}.puzzle`, system };
  await gm.page.evaluate(
    async (page) => void (await JournalEntry.create({ name: "Notes", pages: [page] })),
    page,
  );
  return { puzzle, solution: kindOf(puzzle).solution(puzzle) };
}

/** It takes the place of any puzzle that was there. */
export async function startPuzzle(gm, options, terms) {
  if ((await windowOf(gm).count()) > 0) await gm.settle();
  await gm.page.evaluate(async () => {
    for (const entry of game.journal.contents) await entry.delete();
  });
  await expect(windowOf(gm)).toHaveCount(0);
  const made = await preparePuzzle(gm, options, terms);
  await gm.usePrepared("Start", terms?.name ?? "Test Puzzle");
  await expect(windowOf(gm)).toBeVisible();
  return made;
}

export async function openMaker(gm, kind) {
  await gm.openTrials();
  await button(gm.sidebar, "Puzzle").click();
  const maker = gm.page.locator(".tnt-puzzle-maker");
  await expect(maker.locator(".tnt-verse")).toBeVisible();
  if (kind) await maker.getByLabel("Kind").selectOption(kind);
  return maker;
}

export async function answer(seat, text) {
  await windowOf(seat).getByLabel("Your answer").fill(text);
  await seat.page.keyboard.press("Enter");
}
