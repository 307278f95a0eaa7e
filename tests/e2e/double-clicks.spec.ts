import { control, equip, turnOn } from "./boons/steps.js";
import { sampleEntries } from "./every-window.js";
import { startPuzzle, windowOf } from "./puzzles/steps.js";
import { button, callApi, changeSetting, expectTally, startChallenge } from "./steps.js";
import { expect, test, USERS } from "./table.js";

/** A link so slow that nothing gets through until `release`. Meanwhile no command is retried or given up. */
function holdLink({ page }) {
  return page.evaluate(() => {
    const [{ send }, { setTimeout }] = [WebSocket.prototype, window];
    const held = [];
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).kind === "echo") send.call(this, text);
      else held.push({ text, socket: this });
    };
    window.setTimeout = (task, ms) => (ms >= 1000 ? 0 : setTimeout(task, ms));
    globalThis.link = {
      held,
      release() {
        WebSocket.prototype.send = send;
        window.setTimeout = setTimeout;
        for (const { socket, text } of held) socket.send(text);
      },
    };
  });
}

/**
 * Clicks each button twice at once, and again as a double click's second half. Gives the requests and windows that
 * each made. With the link held nothing changes, so every button is still there for its turn.
 */
function pressEach({ page }, scope) {
  // The tour would cover the page.
  const skipped = ".window-header *, :disabled, [data-repeatable], [data-action=startTour]";
  return page.evaluate(async (selector) => {
    const windows = () => [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    const pickers = () => [...document.querySelectorAll(".tnt-picker[open]")];
    const pressed = [];
    for (let index = 0, one; (one = document.querySelectorAll(selector)[index]); index++) {
      // It is the same button as one that has been pressed elsewhere.
      if (one.ariaBusy) continue;
      const [sentBefore, openBefore] = [link.held.length, windows()];
      const opened = () => windows().filter((app) => !openBefore.includes(app));
      const acts = () => [
        // A tab asks after a silent acting tab by itself.
        ...link.held.slice(sentBefore).flatMap(({ text }) => (text.includes('"kind":"ping"') ? [] : text)),
        ...opened().map(({ id }) => id),
        ...pickers().map(({ className }) => className),
      ];
      const click = (detail) => one.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
      click(1);
      click(1);
      while (one.ariaBusy && acts().length === 0) await new Promise((resolve) => setTimeout(resolve));
      click(2);
      await new Promise(requestAnimationFrame);
      pressed.push({ action: one.dataset.action, acts: acts() });
      for (const app of opened()) await app.close();
      for (const picker of pickers()) picker.close();
    }
    return pressed;
  }, `${scope} :is(button[data-action], .tnt-target):not(${skipped})`);
}

test("over a slow link no button of a panel, card or window acts twice @v14", async ({ table }) => {
  const assistant = await table.join(USERS.assistant);
  const gm = await table.join(USERS.gm);
  await equip(gm);
  await changeSetting(gm, "noticing", "search");
  await turnOn(
    gm,
    { boonDice: "everyone", powerSurges: "usual", spent: "usual", invigoration: true },
    assistant,
  );
  const uuids = await callApi(gm, "importTrials", JSON.stringify(await sampleEntries()));
  for (const uuid of uuids) await callApi(gm, "startTrial", uuid, { x: 950, y: 750 });
  const { page } = assistant;
  await assistant.markers.getByRole("button").dispatchEvent("click");
  await control(assistant, "Power surge");
  await page.locator(".tnt-surge-window [data-power]").first().check();
  await button(assistant.sidebar, "Import and Export").click();
  await page.locator(".tnt-files textarea").fill("type: challenge\nname: Pasted\ndefinition: {}");
  await button(assistant.sidebar, "Traps").click();
  await button(assistant.browser, "Roll One").click();
  await assistant.settle();
  await holdLink(assistant);

  const pressed = [];
  for (const scope of [
    ".tnt-board-window",
    ".tnt-puzzle-window",
    ".tnt-surge-window",
    ".tnt-files",
    ".tnt-makers .tnt-maker-tab",
    ".tnt-spotlight",
    ".tnt-card",
    ".tnt-markers",
    "#trials",
  ]) {
    const buttons = await pressEach(assistant, scope);
    expect(buttons, scope).not.toEqual([]);
    pressed.push(...buttons);
  }
  expect(pressed.filter(({ acts }) => acts.length > 1)).toEqual([]);
  expect(pressed.filter(({ acts }) => acts.length === 1).length).toBeGreaterThan(90);
});

test("a button is busy until its answer comes, through a redraw, and a held key presses it once", async ({
  table,
}) => {
  const assistant = await table.join(USERS.assistant);
  const gm = await table.join(USERS.gm);
  const tracker = await startChallenge(gm);
  await assistant.openTrials();
  const { page, sidebar } = assistant;
  const success = button(sidebar, "Success");
  await expect(success).toBeVisible();

  await holdLink(assistant);
  await success.click();
  await button(tracker, "Failure").click();
  await expectTally(sidebar, 0, 1);
  await expect(success).toHaveAttribute("aria-busy", "true");
  await expect(success).toHaveCSS("cursor", "progress");
  await success.click({ force: true });
  await page.evaluate(() => link.release());
  await assistant.settle();
  await expectTally(sidebar, 1, 1);
  await expect(success).toBeEnabled();

  await success.focus();
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.down("Enter");
    await assistant.settle();
  }
  await page.keyboard.up("Enter");
  await expectTally(sidebar, 2, 1);
  await expect(success).toBeFocused();
  await expect(assistant.notifications).toHaveCount(0);
});

test("quick repeats count where they are the point @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await startPuzzle(gm, { kind: "logic", seed: 1 }, { minutes: 10 });
  const box = windowOf(gm).locator("[data-tick]").first();
  await box.dblclick({ delay: 50 });
  await expect(box).toHaveAttribute("data-tick", "yes");
  await button(windowOf(gm), /minute/).dblclick();
  await expect(windowOf(gm).locator(".tnt-timer")).toHaveText(/^(11:[45]\d|12:00)/);
});
