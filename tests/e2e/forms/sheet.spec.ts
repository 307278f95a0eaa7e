import { MODULE_ID } from "../seat.js";
import { button, createHazard, openNewChallenge, placeHazard, prepareDefinition } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { enter, expectStored, field, openSheet } from "./steps.js";

/** Resolves to a function that lets the document's updates through. */
async function holdUpdates(gm, uuid) {
  await gm.page.evaluate((uuid) => {
    const document = fromUuidSync(uuid);
    const update = document.update.bind(document);
    const gate = new Promise((resolve) => (globalThis.openGate = resolve));
    document.update = (...args) => gate.then(() => update(...args));
  }, uuid);
  return () => gm.page.evaluate(() => globalThis.openGate());
}

test("a closing sheet saves what was being typed, and one wrong field stops no other", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const uuid = await createHazard(gm, { level: 2 });
  const sheet = await openSheet(gm, uuid);
  await field(sheet, "level").fill("7");
  await gm.page.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
  await expectStored(gm, uuid, { level: 7 });
  await gm.expectNo(gm.notifications);

  await openSheet(gm, uuid, "noticing", "descriptions");
  await enter(field(sheet, "level"), "99");
  await enter(sheet.getByLabel("Name", { exact: true }), " ");
  await enter(field(sheet, "notice.range"), "45");
  await button(sheet, /Add a clue/).click();
  await enter(field(sheet, "notice.clues.0.text"), "Long. ".repeat(2000));
  await button(sheet, /elite/i).click();
  await expect(field(sheet, "boost")).toBeVisible();
  await expectStored(gm, uuid, {
    name: "Test Trap",
    level: 7,
    rank: "elite",
    notice: { range: 45, clues: [{}] },
  });
  await expect(field(sheet, "level")).toHaveValue("99");
  await expect(sheet.getByRole("alert")).toHaveText([/name/, /whole number/, /at most \d+ characters/]);

  await enter(sheet.getByLabel("Name", { exact: true }), "Pit");
  await button(sheet, "Remove this").click();
  await expect(sheet.getByRole("alert")).toHaveText([/whole number/]);
  await button(sheet, "Edit text").first().click();
  await gm.page.keyboard.type("Deep.");
  await button(sheet, "Close Window").click();
  await expectStored(gm, uuid, { name: "Pit", level: 7, text: "<p>Deep.</p>", notice: { clues: [] } });
  await expect(gm.notifications).toHaveText([
    "That was not saved. “Level” must be a whole number from -1 to 30.",
  ]);
});

test("no edit is lost to a slow server, to a redraw, or written to a deleted trap @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const uuid = await placeHazard(gm, [8, 5]);
  const sheet = await openSheet(gm, uuid, "noticing", "reset");
  const release = await holdUpdates(gm, uuid);
  await enter(field(sheet, "level"), "4");
  await button(sheet, /Add a clue/).click();
  await enter(field(sheet, "notice.clues.0.text"), "A draught.");
  await field(sheet, "notice.range").selectText();
  await gm.page.keyboard.type("2");
  await release();
  await expectStored(gm, uuid, { level: 4, notice: { clues: [{ text: "A draught." }] } });
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render()), uuid);
  await gm.page.keyboard.type("5");
  await gm.page.keyboard.press("Tab");
  await expectStored(gm, uuid, { level: 4, notice: { range: 25, clues: [{ text: "A draught." }] } });
  await expect(sheet.locator(".tnt-stat-block")).toContainText("Level 4");

  await field(sheet, "glow").fill("10");
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  await expect(sheet).toBeHidden();
  await gm.expectNo(gm.notifications);
});

test("wrong dice outlast a redraw, an icon is saved, and a double click removes one row @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const effects = ["1", "2", "3"].map((amount) => ({ kind: "damage", type: "fire", amount }));
  const uuid = await createHazard(gm, { action: { effects } });
  const sheet = await openSheet(gm, uuid, "actions");
  await button(sheet, "Remove this").first().dblclick({ delay: 60 });
  await expect(sheet.getByLabel("Exact dice")).toHaveCount(2);

  await enter(sheet.getByLabel("Exact dice").first(), "lots");
  await sheet.getByLabel("Damage type").first().selectOption("cold");
  await expect(sheet.locator(".tnt-stat-block")).toContainText("2 cold damage");
  await expect(sheet.getByLabel("Exact dice").first()).toHaveValue("lots");
  await enter(sheet.getByLabel("Exact dice").first(), "4d4");
  await expectStored(gm, uuid, {
    actions: [{ effects: [{ type: "cold", amount: "4d4" }, { amount: "3" }] }],
  });
  await expect(sheet.getByRole("alert")).toHaveCount(0);

  const icon = `modules/${MODULE_ID}/dist/icons/scythe.svg`;
  await sheet.getByRole("img", { name: "Icon" }).click();
  await gm.page.getByLabel("Path").fill(icon);
  await button(gm.page, "Confirm").click();
  await expect.poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).img, uuid)).toBe(icon);
});

/** Changes a select that lies far down in a fold, which redraws its form. */
async function expectToKeepItsPlace(select, value) {
  await select.scrollIntoViewIfNeeded();
  await select.focus();
  const [before, { y }] = [await select.elementHandle(), await select.boundingBox()];
  await select.selectOption(value);
  await expect.poll(() => before.evaluate((element) => element.isConnected)).toBe(false);
  await expect(select).toBeFocused();
  expect(Math.abs((await select.boundingBox()).y - y)).toBeLessThan(40);
}

test("an edit inside a fold keeps the sheet's scroll and focus", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const sheet = await openSheet(
    gm,
    await createHazard(gm),
    "noticing",
    "trigger",
    "actions",
    "counters",
    "reset",
  );
  await expectToKeepItsPlace(field(sheet, "reset"), "time");

  // Tab selects the next field's text, or lands on something with no name, and the redraw comes after that.
  await enter(field(sheet, "glow"), "15");
  await expect(sheet.locator(".tnt-stat-block")).toContainText("15");
  await expect(sheet.locator('[data-fold="library"] > summary')).toBeFocused();
  await field(sheet, "area.width").fill("10");
  const next = await field(sheet, "area.length").elementHandle();
  await gm.page.keyboard.press("Tab");
  await expect.poll(() => next.evaluate((element) => element.isConnected)).toBe(false);
  await gm.page.keyboard.type("20");
  await expect(field(sheet, "area.length")).toHaveValue("20");
});

test("an edit inside a fold keeps the designer's scroll and focus @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  for (const fold of ["endings", "story", "conditions", "more"])
    await form.locator(`[data-fold="${fold}"] > summary`).click();
  await expectToKeepItsPlace(form.locator('[data-fold="more"] select[data-path]').last(), { index: 1 });
});

test("an edit far down a long list keeps the designer's scroll and focus @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await prepareDefinition(gm, { approaches: Array.from({ length: 30 }, (_, id) => ({ id: `way${id}` })) });
  await gm.usePrepared("Edit");
  const form = gm.page.locator(".tnt-designer");
  for (const index of [10, 20])
    await form.locator(`[data-fold="approaches.${index}.details"] > summary`).click();
  await expectToKeepItsPlace(field(form, "approaches.20.kind"), "support");
});
