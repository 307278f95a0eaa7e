import { STANDARD_MISHAPS } from "../../../src/core/route/mishaps.js";
import { answerDialog, button, expectAccessible, saveButton } from "../steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "../table.js";
import { boardOf, expectOn, place, square, startBoard } from "./steps.js";

// Athletics: Brenna +5, Sorrel +0.
const { fighter, rogue } = CHARACTERS;
const MARKUP = `"><img src=x onerror=alert(1)>`;

test("players cross a board that crumbles, learning its DCs as they go, and it ends with outcomes and XP", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const door = { kind: "door", targets: [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.vault}`, name: "Door" }] };
  await startBoard(gm, ["SabE"], {
    goal: MARKUP,
    crumbles: true,
    endings: { victory: { text: "Daylight.", outcomes: [door] } },
  });
  const [hers, his] = [boardOf(brenna), boardOf(sorrel)];
  await expect(square(boardOf(gm), 2)).toContainText("17");
  await expect(hers).toContainText(MARKUP);
  expect(await hers.innerHTML()).not.toMatch(/DC 17|>17</);

  await square(hers, 0).click();
  await expectOn(sorrel, fighter, 0);
  await square(hers, 3).click();
  await expect(brenna.notifications).toContainText(/Brenna/);
  await place(gm, fighter, 1);
  await place(gm, rogue, 1);
  await button(boardOf(gm), "Next round").click();

  await sorrel.roll(button(his, "Scout the next DC"), 15);
  await expect(square(hers, 2)).toContainText("▲");
  await expect(hers).toContainText("Sorrel scouts the way, and sizes up the next hold.");
  await brenna.roll(square(hers, 2), 7);
  await expectOn(sorrel, fighter, 2);
  await expect(square(his, 1)).toContainText("12");

  // He misses by 5, fails to catch hold, and falls 20 ft.
  await gm.loadDice(0.5);
  await sorrel.roll(square(his, 2), 7);
  await expect(square(hers, 1)).toHaveClass(/tnt-crumbled/);
  await expect(hers.getByRole("status")).toHaveText("Waiting for Sorrel to roll.");
  await sorrel.roll(his.getByRole("group", { name: "Sorrel" }).getByRole("button"), 16);
  await expect(hers).toContainText("Sorrel falls 20 ft");
  await expect.poll(() => gm.hitPoints(rogue)).toBe(15);
  await expectAccessible(gm, ".tnt-board-window");
  await button(boardOf(gm), "Undo").click();
  await expectOn(brenna, rogue, 1);
  await expect.poll(() => gm.hitPoints(rogue)).toBe(21);
  await button(boardOf(gm), "Redo").click();
  await expect.poll(() => gm.hitPoints(rogue)).toBe(15);

  await brenna.reload();
  await brenna.loadDice(14 / 20);
  await square(hers, 3).press("Enter");
  await answerDialog(brenna, { Roll: { index: 0 } });
  await brenna.confirmRoll();
  await expect(sorrel.cards).toHaveText([/Victory.*Daylight/s]);
  await expect
    .poll(() => gm.page.evaluate((id) => game.scenes.current.walls.get(id).ds, DOORS.vault))
    .toBe(1);
  await button(boardOf(gm), "Award XP").click();
  await expect.poll(() => gm.actorValue(fighter, "system.details.xp.value")).toBe(1040);
});

test("a mishap drops rocks on a partner, who then has to hold the rope", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const sorrel = await table.join(USERS.player2);
  await startBoard(gm, ["SaE", ".a.", "___"], {
    mishaps: STANDARD_MISHAPS,
    fall: { lands: "floor" },
    rope: { lie: "hanging" },
  });
  const board = boardOf(gm);
  await place(gm, fighter, 1);
  await place(gm, rogue, 4);
  await button(boardOf(sorrel), "Tie on to Brenna").click();
  await expect(board.locator(".tnt-tether")).toHaveAttribute("d", /^M/);
  await expect(button(boardOf(sorrel), /DC to hold/)).toBeHidden();
  await button(boardOf(sorrel), "Close Window").click();
  await button(board, "DC to hold Brenna: 10").click();
  await answerDialog(gm, { "Exact DC": "12" });

  // A miss by 6 and two 1s make 8: a rockslide.
  await gm.loadDice(0.1);
  await board.locator(`[data-action="pickClimber"][data-actor="Actor.${fighter.actorId}"]`).click();
  await square(board, 2).click();
  await answerDialog(gm, { Total: "4" });
  await sorrel.roll(saveButton(sorrel.prompt), 1);
  await expect.poll(() => gm.hitPoints(rogue)).toBe(20);
  await button(board.getByRole("group", { name: "Brenna" }), "Type in the roll").click();
  await answerDialog(gm, { Total: "1" });
  await expect(sorrel.prompt).toContainText("Hold Brenna! DC 12");
  await button(gm.group("running"), "Adjust for weight").click();
  await answerDialog(gm, { "Exact DC": "14" });
  await expect(sorrel.prompt).toContainText("Hold Brenna! DC 14");
  await button(sorrel.prompt, "Put aside").click();
  await sorrel.openChat();
  await sorrel.expectNo(button(sorrel.cards, "Adjust for weight"));
  await sorrel.roll(button(sorrel.cards, /Strength/), 13);
  await expectOn(gm, fighter, 7);
  await expectOn(gm, rogue, 7);
});

test("a climber who is down or deleted is passed over, and the board ends without them", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const sorrel = await table.join(USERS.player2);
  await startBoard(gm, ["SaE"]);
  const setHitPoints = (value) =>
    gm.page.evaluate(
      async ([id, value]) => void (await game.actors.get(id).update({ "system.attributes.hp.value": value })),
      [rogue.actorId, value],
    );
  const his = boardOf(sorrel).locator(`[data-action="pickClimber"][data-actor="Actor.${rogue.actorId}"]`);
  await setHitPoints(0);
  await expect(his).toContainText("Down");
  await expect(boardOf(sorrel).getByRole("status")).toHaveText("Waiting for Brenna to act.");
  await setHitPoints(4);
  await expect(his).toContainText("To act");

  await gm.page.evaluate(async (id) => void (await game.actors.get(id).delete()), fighter.actorId);
  await expect(boardOf(sorrel)).toContainText("0 of 1 across");
  await setHitPoints(0);
  await expect(sorrel.cards).toHaveText([/Defeat.*Nobody who is left can get across/s]);
  await button(boardOf(gm), "Undo").click();
  await expect(boardOf(gm).getByRole("status")).toHaveText("Nobody can act for now.");
  await button(boardOf(gm), "Cancel").click();
  await button(gm.page.locator("dialog"), "Yes").click();
  await expect(gm.group("finished")).toContainText("Cancelled");
});

test("ropes, kits, help, dim light and the GM's edits change the roll", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await startBoard(gm, ["SaaE"], { showDcs: true });
  const board = boardOf(gm);
  const hint = board.getByRole("status");
  await place(gm, rogue, 1);
  await place(gm, fighter, 1);
  await expect(hint).toContainText("Athletics +5, against DC 12");
  await board.getByRole("switch", { name: "Climbing kit" }).click();
  await expect(hint).toContainText("(the board adds +2)");
  await board.getByRole("switch", { name: "Dim light" }).click();
  await expect(hint).toContainText("DC 14");
  await button(board, "Fix a rope").click();
  await expect(square(board, 1)).toHaveAttribute("aria-label", /Roped/);
  await button(board, "Help Brenna").click();
  await answerDialog(gm, { How: MARKUP });
  await answerDialog(gm, { Total: "15" });
  await expect(board.locator(".tnt-log")).toContainText(`Sorrel helps Brenna: ${MARKUP}`);
  await expect(hint).toContainText("(the board adds +9)");

  await button(board, "Edit a square").click();
  await square(board, 2).click();
  const dialog = gm.page.locator("dialog");
  await dialog.getByLabel("DC raised by").fill("3");
  await dialog.getByLabel("Exact DC").fill("200");
  await dialog.getByLabel("Exact DC").press("Enter");
  await expect(dialog).toContainText("“Exact DC” must be a whole number from 1 to 99.");
  await answerDialog(gm, { "Exact DC": "20" });
  await expect(square(board, 2)).toHaveAttribute("aria-label", /DC 25, raised by 3/);
  await button(board, "End it").click();
  await answerDialog(gm, { Ending: { value: "defeat" } });
  await button(board, "Close Window").click();
  await expect(gm.group("finished")).toContainText("Defeat");
});

test.describe("on a laptop's screen", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("a board leaves the sidebar's tabs within reach @v14", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await startBoard(gm, ["SaE"]);
    await gm.openChat();
    await expect(gm.cards).toBeVisible();
  });
});

test("a board wider than its window shows the start, and follows the piece in hand", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await startBoard(gm, [`E${"_".repeat(48)}S`]);
  const board = boardOf(gm);
  await expect(square(board, 49)).toBeInViewport();
  await place(gm, fighter, 20);
  await button(board, "Undo").click();
  await expect(square(board, 49)).toBeInViewport();
  await board.getByRole("switch", { name: "Dim light" }).click();
  await expect(board.getByRole("switch", { name: "Dim light" })).toBeChecked();
  await expect(square(board, 49)).toBeInViewport();
});

test("players see only what they have explored, in the scenery too, and a still screen has no animation @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await startBoard(gm, ["S__aaabE", "____aaaa"], { hidesUnexplored: true });
  const [board, hers] = [boardOf(gm), boardOf(brenna)];
  const scenery = () => hers.locator("canvas").evaluateAll((all) => all.map((one) => one.toDataURL()).join());
  await expect(square(hers, 1)).toHaveAccessibleName("column 2, row 1, Unexplored");
  await expect(square(board, 1)).toHaveAccessibleName(/Safe ground, hidden from players/);
  await square(hers, 0).press("Enter");
  await expectOn(brenna, fighter, 0);
  for (const id of [1, 2]) {
    await brenna.page.keyboard.press("ArrowRight");
    await brenna.page.keyboard.press("Enter");
    await expectOn(brenna, fighter, id);
    await brenna.settle();
  }
  await expect(hers.locator(".tnt-log li")).toHaveText([
    "Brenna walks to the high ground.",
    "Brenna sets out.",
  ]);
  await expect(hers.locator(".tnt-route-key")).toHaveText("Athletics");

  const before = await scenery();
  await button(board, "Edit a square").click();
  await square(board, 4).click();
  await answerDialog(gm, { Kind: { value: "empty" } });
  await gm.settle();
  await expect(hers).not.toContainText("The GM changes");
  expect(await scenery()).toBe(before);
  await expectAccessible(brenna, ".tnt-board-window");
  await board.getByRole("switch", { name: "Hide unexplored" }).click();
  await expect(hers.locator(".tnt-route-key")).toContainText("Acrobatics");
  expect(await scenery()).not.toBe(before);

  await brenna.page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      if (this.closest(".tnt-board")) document.body.dataset.animated = "yes";
      return animate.apply(this, args);
    };
  });
  for (const [isOn, to] of [
    [false, 1],
    [true, 2],
  ]) {
    await brenna.page.emulateMedia({ reducedMotion: isOn ? "no-preference" : "reduce" });
    await square(hers, to).click();
    await expectOn(brenna, fighter, to);
    await expect(brenna.page.locator("body[data-animated]")).toHaveCount(Number(isOn));
  }
  await brenna.page.emulateMedia({ reducedMotion: null });
});
