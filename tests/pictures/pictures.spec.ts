import {
  control,
  equip,
  fighter,
  lastRoll,
  rowOf,
  tickAndEnter,
  turnOn,
  withBrenna,
} from "../e2e/boons/steps.js";
import { openMaker, startPuzzle, windowOf } from "../e2e/puzzles/steps.js";
import { answerDialog, changeSetting, openNewChallenge, saveButton } from "../e2e/steps.js";
import { storePreset } from "../e2e/presets.js";
import { CHARACTERS, expect, test, USERS } from "../e2e/table.js";
import { photograph } from "./photograph.js";

const path = (name) => ({ path: `docs/images/${name}.png` });

test("a table in play", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const pack = await gm.openPack("Trials & Traps: Traps and Hazards");
  await changeSetting(gm, "noticing", "search");
  await gm.dropOnMap(pack.getByRole("button", { name: "Threshing Blade" }), [6, 3]);
  await gm.dropOnMap(pack.getByRole("button", { name: "Cinder Bed" }), [9, 7]);
  await gm.dropOnMap(pack.getByRole("button", { name: "Kiln Sigil" }), [10, 4]);
  await gm.page.keyboard.press("Escape");
  await gm.openChat();
  await gm.loadDice(0.5);
  await brenna.dragToken(CHARACTERS.fighter, [9, 3]);
  await brenna.roll(saveButton(brenna.prompt), 8);
  await expect(gm.cards).toContainText("loses 10 HP");
  await gm.page.locator("#chat .chat-message").first().screenshot(path("hazard-card"));

  await gm.page.evaluate(() =>
    Promise.all(game.actors.map((actor) => actor.update({ "system.currency.gp": 20 }))),
  );
  const form = await openNewChallenge(gm);
  await form.getByLabel("Ready-made").selectOption({ label: "The Temple Under the Canopy" });
  await expect(form).toContainText("Mix of skills");
  await form.getByRole("button", { name: "Start" }).click();
  await brenna.roll(brenna.prompt.getByRole("button", { name: "Athletics" }), 14);
  await sorrel.roll(sorrel.prompt.getByRole("button", { name: "Persuasion" }), 6);
  await expect(gm.sidebar).toContainText("Sorrel: Persuasion");
  await gm.markers.last().getByRole("button").click();
  await gm.prompt.getByRole("button", { name: "Edit" }).click();
  await gm.page.locator("form.tnt-hazard-sheet").screenshot(path("hazard-sheet"));
  await gm.page.locator("form.tnt-hazard-sheet").getByRole("button", { name: "Close Window" }).click();
  await gm.prompt.getByRole("button", { name: "Put aside" }).click();
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await gm.page.screenshot({ ...path("table"), animations: "disabled" });
});

test("the one-roll generator", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await gm.sidebar.getByRole("button", { name: "Traps" }).click();
  await gm.page.getByRole("button", { name: "Roll One" }).click();
  await gm.page.getByLabel("Archetype").selectOption("displacement");
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await gm.page.locator(".tnt-makers").screenshot(path("generator"));
});

test("a route board", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await gm.openTrials();
  await gm.sidebar.getByRole("button", { name: "Board" }).click();
  const editor = gm.page.locator(".tnt-board-editor");
  await editor.getByLabel("Ready-made").selectOption({ index: 3 });
  await gm.settle();
  await editor
    .getByRole("button", { name: /Brenna/ })
    .first()
    .click();
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await editor.screenshot(path("board-editor"));
  await editor.getByRole("button", { name: "Start", exact: true }).click();

  const board = gm.page.locator(".tnt-board-window");
  const click = async (target) => {
    await target.click();
    await gm.settle();
  };
  const climb = async (squares, total) => {
    for (const id of squares) await click(board.locator(`[data-square="${id}"]`));
    if (total) await answerDialog(gm, { Total: String(total) });
    await gm.settle();
  };
  await gm.loadDice(4 / 6);
  await climb([2, 3, 4, 5], 18);
  await climb([1, 19]);
  await click(board.getByRole("button", { name: "Fix a rope" }));
  await climb([1, 19]);
  await click(board.getByRole("button", { name: "Tie on to Sorrel" }));
  await climb([37], 16);
  await climb([2, 3, 4, 5], 12);
  await brenna.page.locator(".tnt-board-window").screenshot(path("board"));
  await click(board.getByRole("switch", { name: "Hide unexplored" }));
  await brenna.page.locator(".tnt-board-window").screenshot(path("board-unexplored"));

  await click(board.getByRole("button", { name: "Close Window" }));
  await gm.sidebar.getByRole("button", { name: "Board", exact: true }).click();
  await editor.getByLabel("Ready-made").selectOption({ label: "The Gullet" });
  await gm.settle();
  await click(editor.getByRole("button", { name: "Start", exact: true }));
  await climb([77, 76, 75, 74, 73, 72], 19);
  await climb([285, 284]);
  await gm.page.mouse.move(0, 0);
  await board.screenshot(path("board-cavern"));
});

test.describe(() => {
  test.use({ system: "plain" });

  test("Game System Setup", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await storePreset(gm, {
      dice: { mechanic: "percentile" },
      skills: [
        { name: "thievery", label: "Locks", path: "system.crafts.locks.percent" },
        { name: "medicine", label: "Herbs", path: "system.crafts.herbs.percent" },
      ],
      health: { path: "system.vigour.current" },
    });
    await gm.openTab("Game Settings");
    await gm.page.getByRole("button", { name: "Set up" }).click();
    await gm.page.getByLabel("Sample actor").selectOption({ label: "Sorrel" });
    await gm.settle();
    await gm.page.getByRole("form", { name: "Game System Setup" }).screenshot(path("generic-setup"));
  });
});

test("puzzles", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const maker = await openMaker(gm, "Word search");
  await maker.getByLabel("Message").fill("The key is under the third saint");
  await maker.getByLabel("Theme").selectOption("The crypt");
  await maker.getByRole("button", { name: "Solution" }).click();
  await expect(maker.locator(".tnt-secret")).toContainText("THIRD SAINT");
  await gm.page.mouse.move(0, 0);
  await maker.screenshot(path("puzzle-maker"));
  await maker.getByRole("button", { name: "Save" }).click();
  await expect(maker).toBeHidden();

  await startPuzzle(
    gm,
    { kind: "crossword", seed: 3, message: "Dawn" },
    { name: "The Sexton's Slate", minutes: 10, attempts: 3 },
  );
  await windowOf(gm).getByRole("button", { name: "Give a hint" }).click();
  await expect(windowOf(brenna).locator(".tnt-hinted").first()).toBeVisible();
  await windowOf(brenna).locator("[data-way=down]").first().click();
  await windowOf(brenna).screenshot(path("puzzle"));
});

test("the optional rules", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await equip(gm);
  await turnOn(
    gm,
    { boonDice: "everyone", powerSurges: "harder", spent: "usual", invigoration: true },
    brenna,
  );
  await rowOf(brenna).getByRole("button", { name: "Choose uses" }).click();
  await tickAndEnter(brenna, ["Add to an ability check", "Heal"]);
  await withBrenna(
    brenna,
    async (actor) => void (await actor.rollSkill({ skill: "ath" }, { configure: false })),
  );
  await brenna.openChat();
  await lastRoll(brenna).getByRole("button").click();
  await withBrenna(
    brenna,
    async (actor) => void (await actor.rollSkill({ skill: "ath" }, { configure: false })),
  );
  await control(gm, "Power surge", fighter);
  await gm.page.getByLabel("Indomitable").check();
  await gm.page.getByRole("button", { name: "Grant", exact: true }).click();
  await expect(rowOf(gm)).toContainText("Invoke");
  await brenna.settle();
  await photograph(gm, rowOf(gm), "party");
});
