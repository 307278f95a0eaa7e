import { button, expectAccessible } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { expectStage, startPuzzle, windowOf } from "./steps.js";

const pieceOf = (seat, index) => windowOf(seat).locator(`.tnt-handle[data-index="${index}"]`);

test("mechanisms are worked in a window, by mouse and by keyboard", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const { keyboard } = brenna.page;
  const start = async (options, form) => {
    await startPuzzle(gm, options, {});
    await expect(windowOf(brenna).locator(`[data-form="${form}"]`).first()).toBeVisible();
    await expectAccessible(brenna, ".tnt-puzzle-board");
  };

  await start(
    { kind: "sequence", form: "bell", things: "Dawn, <img src=x, Dusk", order: "<img src=x, Dusk, Dawn" },
    "bell",
  );
  await expect(windowOf(brenna).locator(".tnt-nameplate")).toHaveText(["Dawn", "<img src=x", "Dusk"]);
  await pieceOf(brenna, 0).focus();
  for (const key of ["ArrowRight", "Enter"]) await keyboard.press(key);
  await expect(windowOf(brenna).locator(".tnt-stud")).toHaveText("1");
  await expect(pieceOf(brenna, 1)).toBeFocused();
  // Faster than the GM can answer.
  for (const key of ["ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Enter"]) await keyboard.press(key);
  await expectStage(gm, "Solved");

  await start({ kind: "dials", word: "OWL", difficulty: "easy" }, "ring");
  const label = await pieceOf(gm, 0).getAttribute("aria-label");
  const untouched = await windowOf(gm).locator('[data-piece="2"] > svg').elementHandle();
  await button(windowOf(brenna), "Turn Ring 1 forward").dblclick();
  await button(windowOf(brenna), "Turn Ring 1 back").click();
  await gm.settle();
  await expect(pieceOf(gm, 0)).not.toHaveAccessibleName(label);
  await button(windowOf(brenna), "Turn Ring 1 back").click();
  await expect(pieceOf(gm, 0)).toHaveAccessibleName(label);
  expect(await untouched.evaluate(({ isConnected }) => isConnected)).toBe(true);

  await start({ kind: "measures", capacities: "8, 5, 3" }, "vessel");
  await pieceOf(brenna, 0).click();
  await expect(pieceOf(brenna, 0)).toHaveAttribute("aria-pressed", "true");
  await pieceOf(brenna, 1).click();
  await expect(windowOf(gm).locator(".tnt-stud")).toHaveText(["3 / 8", "5 / 5", "0 / 3"]);

  await start({ kind: "floor", path: ".o.\n.o.\n.o." }, "tile");
  await pieceOf(brenna, 1).click({ force: true });
  await pieceOf(brenna, 7).click();
  await expect(windowOf(gm).locator('[data-piece="7"] .tnt-pawns img')).toHaveCount(1);
  await expect(windowOf(gm).locator(".tnt-on")).toHaveCount(1);
  await button(windowOf(brenna), "Step off the floor").click();
  await expect(windowOf(gm).locator(".tnt-pawns")).toHaveCount(0);
  await button(windowOf(gm), "Handout").click();
  const handout = gm.page.frameLocator(".tnt-handout-window iframe").locator(".tnt-sheet");
  await expect(handout.first().locator(".tnt-on")).toHaveCount(0);
  await expect(handout.last().locator(".tnt-on")).toHaveCount(3);
});
