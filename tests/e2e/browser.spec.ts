import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { openBrowser, stockWorld } from "./browser-steps.js";
import { addCompendium } from "./hazards/makers/steps.js";
import { preparePuzzle, windowOf } from "./puzzles/steps.js";
import { MODULE_ID } from "./seat.js";
import { answerDialog, button, callApi, createHazard, prepareDefinition } from "./steps.js";
import { DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

const rowOf = ({ browser }, name) => browser.getByRole("row", { name, exact: true });
const placeOf = ({ browser }, name) => button(browser.getByRole("navigation"), new RegExp(`^${name} \\d`));
const namesIn = ({ browser }) => browser.getByRole("row").locator("strong");
const statusOf = ({ browser }) => browser.getByRole("status");
const question = ({ page }) => page.locator("dialog.tnt");

async function dragOnto(gm, row, target) {
  const { x, y, width, height } = await target.boundingBox();
  await gm.dragRow(row, { x: x + width / 2, y: y + height / 2 });
}

test("trials of every kind are filed, duplicated, exported and deleted together @v14", async ({ table }) => {
  const [gm, other] = [await table.join(USERS.gm), await table.join(USERS.assistant)];
  const trap = await createHazard(gm, { name: "Darts" });
  const outcomes = [{ kind: "hazard", action: "spring", targets: [{ uuid: trap, name: "Darts" }] }];
  await prepareDefinition(gm, { endings: { defeat: { outcomes } } }, "Chase");
  const doors = [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" }];
  await preparePuzzle(gm, { kind: "riddle", seed: 1 }, { name: "Sphinx", doors });
  const page = { _id: "oldParley0000000", name: "Parley", type: `${MODULE_ID}.challenge` };
  const entry = { _id: "oldNotes00000000", name: "Old Notes", pages: [page] };
  await addCompendium(gm, "Old Campaign", [entry], { type: "JournalEntry" });
  const browser = await openBrowser(gm);
  await expect(statusOf(gm)).toHaveText("168 shown");
  await expect(namesIn(gm)).toContainText(["Chase", "Darts", "Sphinx", "Parley"]);
  for (const [words, best] of [
    ["levers", "The right order"],
    ["heist", "Infiltration"],
    ["board", "Route board"],
  ]) {
    await browser.getByRole("searchbox").fill(words);
    await expect(browser.getByRole("row").first()).toContainText(best);
  }
  await browser.getByRole("searchbox").clear();

  await button(browser, "New folder").click();
  await answerDialog(gm, { Name: "Crypt" });
  await button(browser, "New folder").click();
  await answerDialog(gm, { Name: " Crypt " });
  await expect(question(gm)).toContainText("There is already a folder named Crypt.");
  await button(question(gm), "Close Window").click();
  await rowOf(gm, "Chase").getByRole("checkbox").check();
  await rowOf(gm, "Parley").click({ modifiers: ["Shift"] });
  await expect(statusOf(gm)).toHaveText("4 of 168 selected");
  await dragOnto(gm, rowOf(gm, "Darts"), placeOf(gm, "Crypt"));
  await expect(placeOf(gm, "Crypt")).toContainText("4");
  await expect(placeOf(gm, "Old Campaign")).toContainText("1");

  await openBrowser(other);
  await placeOf(gm, "Crypt").click();
  await button(browser, "Rename the folder").click();
  await answerDialog(gm, { Name: "<b>Tomb</b>" });
  await expect(placeOf(other, "<b>Tomb</b>")).toContainText("4");
  await expect(placeOf(gm, "<b>Tomb</b>")).toHaveAttribute("aria-current", "true");
  await expect(placeOf(gm, "Crypt")).toHaveCount(0);

  await browser.getByLabel("Select all shown").check();
  await button(browser, "Duplicate").click();
  await expect(question(gm)).toContainText("Duplicate 4 trials?");
  await button(gm.page, "Yes").click();
  await expect(statusOf(gm)).toHaveText("4 of 8 selected");
  await expect(browser.getByRole("row", { selected: true }).locator("strong")).toHaveText(
    Array(4).fill(/\(Copy\)$/),
  );
  await expect(rowOf(gm, "Sphinx")).toContainText("It locks");
  await expect(rowOf(gm, "Sphinx (Copy)")).not.toContainText("It locks");

  await browser.getByLabel("Search").fill("copy");
  await browser.getByLabel("Select all shown").check();
  await button(browser, "Export").click();
  await expect(question(gm)).toContainText("Save 4 trials in one file?");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), answerDialog(gm)]);
  const file = readFileSync(await download.path(), "utf8");
  const saved = Object.fromEntries(parse(file).map((one) => [one.name, one]));
  const [{ targets }] = saved["Chase (Copy)"].definition.endings.defeat.outcomes;
  expect(targets[0].uuid).toBe(saved["Darts (Copy)"].uuid);

  await button(browser, "Delete").click();
  await expect(question(gm)).toContainText(/Delete 4 trials\?.*They are .*Sphinx \(Copy\)/);
  await expect(question(gm)).not.toContainText("will break");
  await button(gm.page, "Yes").click();
  await browser.getByLabel("Search").clear();
  await expect(namesIn(gm)).toHaveText(["Chase", "Darts", "Parley", "Sphinx"]);
  await rowOf(gm, "Darts").click();
  await button(browser, "Delete").click();
  await expect(question(gm)).toContainText("Links from Chase will break.");
  await button(gm.page, "No").click();
  await rowOf(gm, "Sphinx").click();
  await expect(browser.getByRole("region", { name: "Preview" })).toContainText(
    /Links to: Door.*Solution: \w/s,
  );
  await button(browser, "Delete the folder").click();
  await button(gm.page, "Yes").click();
  await expect(placeOf(other, "<b>Tomb</b>")).toHaveCount(0);
  await expect(placeOf(other, "This world")).toContainText("4");

  await callApi(gm, "importTrials", file);
  await expect(placeOf(other, "<b>Tomb</b>")).toContainText("4");
  expect(await gm.page.evaluate(() => game.folders.some(({ name }) => /Tomb|Crypt/.test(name)))).toBe(false);
});

test("the keys reach every row of a long list, of which few are drawn @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm, { canvas: false });
  await stockWorld(gm, 30);
  const browser = await openBrowser(gm);
  const [rows, { keyboard }] = [browser.getByRole("row"), gm.page];
  const focused = browser.locator("[role=row]:focus");
  await expect(browser.getByRole("grid")).toHaveAttribute("aria-rowcount", "224");
  expect(await rows.count()).toBeLessThan(25);
  await keyboard.press("ArrowDown");
  await expect(focused).toHaveAttribute("aria-rowindex", "1");
  await keyboard.press("End");
  await expect(focused).toHaveAttribute("aria-rowindex", "224");
  await expect(focused).toBeInViewport({ ratio: 0.9 });
  await keyboard.press("Control+a");
  await keyboard.press("Delete");
  await expect(question(gm)).toContainText(/Delete 60 trials\?.*\(164\).*is kept/);
  await button(gm.page, "No").click();

  for (const key of ["Escape", "Home", "Shift+ArrowDown", "ArrowDown", "ArrowDown", " "])
    await keyboard.press(key);
  await expect(statusOf(gm)).toHaveText("3 of 224 selected");
  await keyboard.press("Delete");
  await button(gm.page, "Yes").click();
  await expect(statusOf(gm)).toHaveText("221 shown");
  await expect(focused).toHaveCount(1);
  await keyboard.press("Tab");
  await expect(browser.locator("[role=row][aria-current=true] button").first()).toBeFocused();
});

test("a row is dragged to a link, a text, the hotbar, the map and the sidebar @v14", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const sequel = await prepareDefinition(gm, {}, "Sequel");
  const victory = { outcomes: [{ kind: "challenge", targets: [] }] };
  await prepareDefinition(gm, { endings: { victory } }, "Opening");
  await gm.usePrepared("Edit", "Opening");
  const designer = gm.page.locator(".tnt-designer");
  await designer.getByText("Endings", { exact: true }).click();
  const [links, text] = [designer.locator("[data-targets]"), designer.getByLabel("What happens on victory")];
  await links.scrollIntoViewIfNeeded();
  const browser = await openBrowser(gm);
  await dragOnto(gm, rowOf(gm, "Sequel"), links);
  await expect(links).toContainText("Sequel");
  await text.scrollIntoViewIfNeeded();
  await dragOnto(gm, rowOf(gm, "Sequel"), text);
  await expect(text).toHaveValue(`@Trial[${sequel}]{Sequel}`);
  await button(designer, "Save").dispatchEvent("click");
  await expect(designer).toBeHidden();

  const journal = await gm.page.evaluateHandle(() => {
    const hotbar = Object.assign(document.querySelector("#hotbar"), { hidden: false });
    hotbar.style.cssText = "position: fixed; inset: auto auto 5rem 40rem; width: 5rem; z-index: 50";
    const editor = Object.assign(document.createElement("div"), {
      innerHTML: "<prose-mirror></prose-mirror>",
    });
    editor.style.cssText = "position: fixed; inset: auto auto 2rem 20rem; width: 18rem; z-index: 50";
    return document.body.appendChild(editor);
  });
  await browser.getByLabel("Search").fill("cinder bed");
  await dragOnto(gm, rowOf(gm, "Cinder Bed"), gm.page.locator("body > div > prose-mirror [contenteditable]"));
  expect(await journal.evaluate(({ firstChild }) => firstChild.value)).toMatch(
    /@Hazard\[\w{16}\]\{Cinder Bed\}/,
  );

  await browser.getByLabel("Search").fill("braziers");
  await gm.dropOnMap(rowOf(gm, "Braziers"), [6, 5]);
  await expect(gm.group("scene")).toContainText("Braziers, on");
  await browser.getByLabel("Search").fill("sequel");
  for (const slot of [1, 2])
    await dragOnto(gm, rowOf(gm, "Sequel"), gm.page.locator(`[data-slot="${slot}"]`));
  const slots = () =>
    gm.page.evaluate(() => Object.values(game.user.hotbar).map((id) => game.macros.get(id).name));
  await expect.poll(slots).toEqual(["Sequel", "Sequel"]);
  expect(await brenna.html()).not.toContain("Sequel");
  await gm.page.evaluate(() => void game.macros.getName("Sequel").execute());
  await button(gm.page, "Yes").click();
  await expect(gm.group("running")).toContainText("Sequel");

  await browser.getByLabel("Search").fill("riddle");
  await dragOnto(gm, rowOf(gm, "Riddle"), gm.sidebar);
  await expect(windowOf(brenna)).toContainText("Name what the riddle describes.");
  await expect(browser).toBeHidden();
  expect(await callApi(brenna, "openTrial", sequel)).toContain("openTrial: Only");
});
