import { slotsOf } from "../../../src/core/puzzle/slots.js";
import { button, expectAccessible } from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";
import { cellOf, expectStage, startPuzzle, windowOf } from "./steps.js";

test("players type into shared grids at once, and neither loses their place", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const { puzzle } = await startPuzzle(gm, { kind: "crossword", size: 6 });
  const slots = slotsOf(puzzle.rows);
  async function fillIn(seat, words) {
    for (const { way, squares, answer } of words) {
      await windowOf(seat).locator(`[data-way="${way}"][data-clue="${squares[0]}"]`).click();
      await seat.page.keyboard.type(answer.toLowerCase());
    }
  }
  const down = slots.filter(({ way }) => way === "down");
  await Promise.all([fillIn(brenna, down.slice(0, 2)), fillIn(sorrel, down.slice(2, 4))]);
  await expect(cellOf(gm, down[3].squares.at(-1))).toHaveText(down[3].answer.at(-1));
  await expect(cellOf(brenna, down[1].squares.at(-1))).toBeFocused();
  await expectAccessible(brenna, ".tnt-puzzle-window");
  await fillIn(brenna, down.slice(4));
  for (const [square, letter] of [...puzzle.rows.join("")].entries())
    if (letter !== "#" && !down.some(({ squares }) => squares.includes(square)))
      await cellOf(brenna, square).press(letter.toLowerCase());
  await expectStage(sorrel, "Solved");

  await startPuzzle(gm, { kind: "cryptogram", cipher: "runes", message: "Ключ, ключ!" });
  await expect(windowOf(brenna).locator("svg.tnt-rune")).toHaveCount(8);
  await cellOf(brenna, 0).click();
  await brenna.page.keyboard.type("кx");
  await brenna.page.keyboard.press("Backspace");
  await expect(windowOf(sorrel).locator('[data-cell="0"]').last()).toHaveText("К");
  await expect(cellOf(brenna, 1)).toBeFocused();
  await expect(windowOf(brenna).getByRole("textbox")).toHaveAccessibleName(/letter 2/i);

  // Another's letter, on the very square, leaves what is half typed alone.
  const inputMethod = await brenna.page.context().newCDPSession(brenna.page);
  await inputMethod.send("Input.imeSetComposition", { text: "l", selectionStart: 1, selectionEnd: 1 });
  await cellOf(sorrel, 1).press("z");
  await expect(windowOf(brenna).locator('[data-cell="1"]').last()).toHaveText("Z");
  await expect(cellOf(brenna, 1)).toHaveValue("l");
  await brenna.page.keyboard.insertText("л");
  await expect(windowOf(sorrel).locator('[data-cell="1"]').last()).toHaveText("Л");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await brenna.page.keyboard.press(key);
  await expect(cellOf(brenna, 0)).toHaveValue("К");
  await brenna.page.keyboard.insertText("ключ");
  await expect(windowOf(sorrel).locator(".tnt-secret")).toHaveText("КЛЮЧ, КЛЮЧ!");

  await startPuzzle(gm, { kind: "cryptogram", message: "Open the gate, then go on. ".repeat(40) });
  await cellOf(brenna, 0).click();
  await brenna.page.keyboard.type("op");
  await brenna.page.keyboard.press("ArrowLeft");
  const farAway = windowOf(brenna).locator('[data-cell="1"]').last();
  await expect(farAway).toHaveAttribute("aria-label", /: P$/);
  await farAway.scrollIntoViewIfNeeded();
  await expect(farAway).toHaveText("P");
  await expect(farAway).toHaveClass(/tnt-lit/);
});

test("words are traced, gems placed, boxes ticked and a maze walked, by mouse and by keyboard", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const { keyboard } = brenna.page;
  const board = windowOf(brenna);

  const search = await startPuzzle(gm, { kind: "word-search", words: "goblin, wizard", hideList: true });
  const letter = (square) => board.locator(`[data-letter="${square}"]`);
  const [dragged, keyed] = search.puzzle.words;
  await letter(dragged.to).dragTo(letter(dragged.from));
  await expect(board.locator("s")).toHaveText(["GOBLIN"]);
  await expect(board).not.toContainText("WIZARD");
  await expectAccessible(brenna, ".tnt-puzzle-window");
  await letter(0).press("ArrowDown");
  for (const key of ["ArrowLeft", "ArrowRight"]) await keyboard.press(key);
  await expect(letter(search.puzzle.rows[0].length + 1)).toBeFocused();
  for (const end of [keyed.from, keyed.to]) await letter(end).press("Enter");
  await expectStage(brenna, "Solved");

  const gems = await startPuzzle(gm, { kind: "number-grid", size: 4, symbols: "gems" });
  const [[first, gem], ...others] = Object.entries(gems.solution);
  await cellOf(brenna, first).click();
  await board.locator(`[data-symbol="${gem}"]`).click();
  await expect(cellOf(gm, first).locator("svg.tnt-gem")).toBeVisible();
  await expectAccessible(brenna, ".tnt-puzzle-window");
  for (const [cell, digit] of others) await cellOf(brenna, cell).press(digit);
  await expectStage(brenna, "Solved");

  const logic = await startPuzzle(gm, { kind: "logic", thingCount: 3, withholdClues: true });
  await button(windowOf(gm), "Hand out this clue").first().click();
  await expect(board).toContainText(logic.puzzle.clues[0].text);
  await expect(board).not.toContainText(logic.puzzle.clues[1].text);
  await cellOf(brenna, "0-0:1-0").focus();
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowDown");
  await expect(cellOf(brenna, "0-1:1-1")).toBeFocused();
  await expectAccessible(brenna, ".tnt-puzzle-window");
  // Two groups of three settle the third.
  for (const cell of Object.keys(logic.solution).slice(0, 4))
    await cellOf(brenna, cell).click({ button: "right" });
  await expectStage(brenna, "Solved");

  const maze = await startPuzzle(gm, { kind: "maze", columns: 5, rows: 5, message: "Daylight" });
  const before = await brenna.positionOf(CHARACTERS.fighter);
  const route = maze.solution.route.split(",").map(Number);
  const keys = { 1: "ArrowRight", [-1]: "ArrowLeft", 5: "ArrowDown", [-5]: "ArrowUp" };
  await expectAccessible(brenna, ".tnt-puzzle-window");
  await board.locator("[data-maze]").press("ArrowLeft");
  for (const [index, room] of route.slice(1).entries()) await keyboard.press(keys[room - route[index]]);
  await expect(board.locator(".tnt-secret")).toHaveText("Daylight");
  expect(await brenna.positionOf(CHARACTERS.fighter)).toEqual(before);
});
