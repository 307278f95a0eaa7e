// The self-check: it passes, disturbs nobody, names what is broken, and leaves the world as it was.
import { playAs } from "./presets.js";
import { button, changeSetting, expectAccessible } from "./steps.js";
import { openSelfCheck, runSelfCheck, stepsThat } from "./self-check-steps.js";
import { configurePlain } from "./systems.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

/** Every document and setting, and what this user is looking at. */
function worldOf(seat) {
  return seat.page.evaluate(() => ({
    // A GM's tab claims a new term whenever it loads.
    documents: JSON.parse(
      JSON.stringify(
        game.collections.map((collection) => collection.map((document) => document.toObject())),
        (key, value) => (key === "terms" ? undefined : value),
      ),
    ),
    settings: [...game.settings.settings.values()].map(({ namespace, key }) => [
      key,
      game.settings.get(namespace, key),
    ]),
    scene: canvas.scene?.id,
    selected: canvas.tokens?.controlled.map(({ id }) => id),
  }));
}

/** A GM's tab claims its first term when it gets the features. */
async function worldBefore(gm) {
  await gm.openTrials();
  await gm.settle();
  return worldOf(gm);
}

/** From now on, gives how many different things the page has shown and played. */
async function watchPage(seat) {
  await seat.openTrials();
  await expect(button(seat.sidebar, /Search/)).toBeVisible();
  await seat.page.evaluate(() => {
    globalThis.looks = new Set([document.body.innerHTML]);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => looks.add(document.body.innerHTML)).observe(document.body, everything);
  });
  return () => seat.page.evaluate(() => ({ looks: looks.size, sounds: sandbox.sounds.length }));
}

function rowOf(window, step) {
  return window.locator(`[data-step="${step}"]`);
}

const WORLDS = [
  { system: "dnd5e", generation: 13, skipped: [] },
  { system: "dnd5e", generation: 14, skipped: [] },
  // Here the acting tab is another GM's.
  { system: "pf2e", generation: 14, skipped: [], runner: USERS.assistant },
  { system: "dnd4e", generation: 14, skipped: [] },
  { system: "plain", generation: 14, skipped: ["read", "readCard", "damage", "purse", "packIndex"] },
];

for (const { system, generation, skipped, runner } of WORLDS) {
  test.describe(`${system} on v${generation}`, () => {
    test.use({ system, generation });

    test(
      "it passes, a player sees nothing, and the world is as it was",
      { tag: "@v14" },
      async ({ table }) => {
        const activeGm = await table.join(USERS.gm);
        const gm = runner ? await table.join(runner) : activeGm;
        const brenna = await table.join(USERS.player1);
        if (system === "plain") await configurePlain(gm);
        await changeSetting(gm, "approval", "ask");
        await gm.selectTokens(CHARACTERS.rogue);
        const shown = await watchPage(brenna);
        await activeGm.openTrials();
        const before = await worldBefore(gm);

        const window = await openSelfCheck(gm);
        const report = await runSelfCheck(window);
        expect(await stepsThat(window, "failed"), report).toEqual([]);
        expect(await stepsThat(window, "skipped")).toEqual(skipped);
        expect(report).toContain(`Foundry: ${generation}.`);
        expect(report).toMatch(new RegExp(`System: ${system} \\d`));
        await gm.settle();
        expect(await worldOf(gm)).toEqual(before);
        expect((await worldOf(brenna)).documents).toEqual(before.documents);
        expect(await shown()).toEqual({ looks: 1, sounds: 0 });
        await gm.expectNo(gm.notifications);
        await brenna.openTab("Game Settings");
        await expect(brenna.page.getByLabel("Theme")).toBeVisible();
        await expect(button(brenna.page, /Self-Check/)).toHaveCount(0);
      },
    );
  });
}

test.describe("beyond the d20", () => {
  test.use({ system: "plain", dice: null });

  test("it skips the rolls of an unknown game, and rolls a preset's dice unasked @v14", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const window = await openSelfCheck(gm);
    expect(await runSelfCheck(window)).toContain(
      "(check): Game System Setup does not say how this game rolls",
    );
    expect(await stepsThat(window, "failed")).toEqual([]);

    await playAs(gm, "CoC7");
    await gm.reload();
    const report = await runSelfCheck(await openSelfCheck(gm));
    expect(await stepsThat(window, "failed"), report).toEqual([]);
    expect(await stepsThat(window, "passed")).toEqual(expect.arrayContaining(["check", "save", "challenge"]));
  });
});

test("with no actors, scenes, canvas or company, it skips what it must and says why", async ({ table }) => {
  const gm = await table.join(USERS.gm, { canvas: false });
  await gm.page.evaluate(async () => {
    for (const document of [...game.scenes, ...game.actors]) await document.delete();
  });
  const before = await worldBefore(gm);

  const window = await openSelfCheck(gm);
  const report = await runSelfCheck(window);
  expect(await stepsThat(window, "failed"), report).toEqual([]);
  expect(await stepsThat(window, "skipped")).toEqual(
    "party view sender hud pivot targets sight tileBox wallsFirst groupHalts animation light upperLevel pieces restoreView".split(
      " ",
    ),
  );
  expect(report).toContain("[Skipped] The adapter reads the party (party): This world has no party.");
  expect(report).toContain("(sender): It needs a second user to be connected.");
  expect(report).toContain("(hud): The canvas is turned off in this browser.");
  expect(await worldOf(gm)).toEqual(before);
});

test("it names each thing that is broken, goes on, and still tidies up", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const before = await worldBefore(gm);
  await gm.page.evaluate(() => {
    CONFIG.Actor.documentClass.prototype.rollSkill = () => Promise.reject(new Error("No <b>dice</b> today."));
    CONFIG.Canvas.doorControlClass = class Usurper extends (
      Object.getPrototypeOf(CONFIG.Canvas.doorControlClass)
    ) {};
    Hooks.on("preUpdateJournalEntryPage", (page, changes) => !changes.system?.state);
    const { testPoint } = RegionDocument.prototype;
    RegionDocument.prototype.testPoint = function (point) {
      return testPoint.call(this, { ...point, elevation: 0 });
    };
    Object.assign(ui.trials.element.style, { height: "auto", maxHeight: "none" });
    document.head.appendChild(document.createElement("style")).textContent =
      ".tnt-spotlight { right: 0 !important }";
    game.modules.set("dice-tray", { id: "dice-tray", version: "2.1", active: true });
    game.modules.set("dormant", { id: "dormant", version: "1.0", active: false });
  });

  const window = await openSelfCheck(gm);
  const report = await runSelfCheck(window);
  expect(await stepsThat(window, "failed")).toEqual([
    "check",
    "challenge",
    "sidebarHeight",
    "spotlight",
    "doorControl",
    "jsonText",
    "testPoint",
  ]);
  await expect(window.getByRole("status")).toContainText("7 failed");
  await expect(rowOf(window, "check")).toContainText(/Failed.*No <b>dice<\/b> today\./s);
  await expect(rowOf(window, "readCard")).toContainText(/Skipped.*earlier step: The adapter rolls a check/s);
  await expect(rowOf(window, "spring")).toContainText("Passed");
  expect(report).toContain("[Failed] Our door control is in place (doorControl): Something has put Usurper");
  expect(report).toContain('testPoint({"x":350,"y":150,"elevation":5}) is true, and should be false.');
  expect(report).toContain("Other active modules: dice-tray 2.1\n");
  expect(await worldOf(gm)).toEqual(before);

  for (const theme of ["light", "dark"]) {
    await gm.page.evaluate((theme) => game.settings.set("core", "theme", theme), theme);
    await expectAccessible(gm, ".tnt-self-check");
  }
  // The sandbox, like plain HTTP, has no `navigator.clipboard`.
  await button(window, /Copy/).click();
  await gm.page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await gm.page.keyboard.press("ControlOrMeta+V");
  await expect(gm.page.locator("body > textarea")).toHaveValue(report);
});

test("a step that hangs is given up on, and what it makes late is removed", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const before = await worldBefore(gm);
  await gm.page.clock.install();
  await gm.page.evaluate(() => {
    const released = new Promise((resolve) => (globalThis.release = resolve));
    CONFIG.Item.documentClass.prototype._preCreate = () => released;
  });

  const window = await openSelfCheck(gm);
  await button(window, /Run/).click();
  await expect(rowOf(window, "item")).toContainText("Running");
  // Closing the window does not end the run.
  await button(window, "Close Window").click();
  await expect(window).toBeHidden();
  await gm.page.clock.fastForward(30_000);
  await openSelfCheck(gm);
  await expect(window.getByRole("status")).toContainText("1 failed");
  await expect(rowOf(window, "item")).toContainText("It had not finished after 30 seconds.");
  await expect(rowOf(window, "spring")).toContainText("Passed");

  await gm.page.evaluate(
    () => new Promise((resolve) => (Hooks.once("createItem", () => resolve()), release())),
  );
  await expect.poll(() => worldOf(gm)).toEqual(before);
});

test("what a reload leaves behind is removed by the next run", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const { documents } = await worldBefore(gm);
  await gm.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  const window = await openSelfCheck(gm);
  await button(window, /Run/).click();
  await expect(rowOf(window, "worker")).toContainText("Running");
  await gm.reload();

  const report = await runSelfCheck(await openSelfCheck(gm));
  // An actor, an Item, a scene, a journal and two cards.
  expect(report).toContain("(leftovers): Removed 6");
  expect(report).toContain(" 0 failed");
  expect((await worldOf(gm)).documents).toEqual(documents);
});
