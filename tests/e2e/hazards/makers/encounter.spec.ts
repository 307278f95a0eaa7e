import { MODULE_ID } from "../../seat.js";
import { button, changeSetting, expectAccessible, prepareDefinition } from "../../steps.js";
import { expect, test, USERS } from "../../table.js";
import { openLibrary, openMakerTab, type } from "./steps.js";

test("the encounter builder counts monsters, hazards and challenges, and fills the gap", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const challenge = await prepareDefinition(gm, { level: 3 });
  await (await openLibrary(gm)).getByRole("row", { name: "Cinder Bed" }).click();
  await expect(gm.browser.getByRole("heading", { level: 2 })).toHaveText("Cinder Bed");
  await button(gm.browser, "Add to the encounter").click();
  const window = await openMakerTab(gm, "Encounter");
  const total = window.getByRole("status");
  await expect(total).toHaveText("140 XP of 900 XP: 760 XP to spare");

  await gm.openTab("Actors");
  await button(gm.page.locator("#actors"), "Goblin").dragTo(window.locator(".tnt-drop-zone"));
  const goblins = window.getByRole("article", { name: "Goblin" }).getByLabel("How many");
  await type(goblins, "7");
  await expect(total).toContainText("490 XP of");
  const dataTransfer = await gm.page.evaluateHandle((uuid) => {
    const data = new DataTransfer();
    data.setData("text/plain", JSON.stringify({ type: "JournalEntryPage", uuid }));
    return data;
  }, challenge);
  await window.locator(".tnt-drop-zone").dispatchEvent("drop", { dataTransfer });
  await expect(total).toHaveText("630 XP of 900 XP: 270 XP to spare");
  await goblins.fill("8");
  await button(window, /Fill the gap/).click();
  await expect(total).toHaveText("900 XP of 900 XP: 0 XP to spare");
  await expect(goblins).toHaveValue("8");
  await expectAccessible(gm, ".tnt-makers");
  await button(window, /Fill the gap/).click();
  await expect(gm.notifications.last()).toContainText("No hazard near the party's level fits");
  await gm.dropOnMap(window.getByRole("article").last().locator("[draggable]").first(), [4, 7]);
  await expect(gm.markers).toHaveCount(1);

  const stored = JSON.parse(await gm.page.evaluate((id) => game.settings.get(id, "encounter"), MODULE_ID));
  // The first release stored no ids.
  const entries = [...stored.entries.map((entry) => ({ ...entry, id: undefined })), { kind: "omen" }];
  await changeSetting(gm, "encounter", JSON.stringify({ ...stored, entries }));
  await changeSetting(gm, "advancement", "milestones");
  await gm.reload();
  await openMakerTab(gm, "Encounter");
  await expect(window.getByRole("alert")).toContainText("cannot be read: 1.");
  await window.getByLabel("Difficulty").selectOption("low");
  await expect(total).toHaveText("150% of 100%: 50% over");
  await button(window, "Clear").click();
  await button(gm.page, "Yes").click();
  await expect(total).toHaveText("0% of 100%: 100% to spare");
});

test("the browser, the window and a second GM agree on the level and on the encounter", async ({ table }) => {
  const [gm, assistant] = [await table.join(USERS.gm), await table.join(USERS.assistant)];
  const window = await openMakerTab(gm, "Encounter");
  const zone = await window.locator(".tnt-drop-zone").boundingBox();
  const theirs = await openMakerTab(assistant, "Encounter");
  const [library, theirLibrary] = [await openLibrary(gm), await openLibrary(assistant)];
  await library.getByLabel("Search").fill("cinder bed");
  await theirLibrary.getByLabel("Place at").selectOption("12");
  await assistant.closeBrowser();
  await expect(library.getByLabel("Place at")).toHaveValue("12");
  await expect(library.locator(".tnt-stat-block")).toContainText("Level 12");
  await expect(library.getByRole("row")).toContainText(
    "Level 1 standard obstacle hazard, placed at level 12",
  );
  await library.getByLabel("Place at").selectOption("party");
  await changeSetting(gm, "partyLevel", 4);
  await expect(library.locator(".tnt-stat-block")).toContainText("Level 4");

  const rows = window.getByRole("article");
  await gm.dragRow(library.getByRole("row"), { x: zone.x + 20, y: zone.y + 10 });
  await expect(rows).toHaveText([/Cinder Bed.*Level 4/s]);
  await expect(window.getByRole("status")).toContainText("220 XP of 1500 XP");
  await library.getByLabel("Search").fill("mourner");
  await expect(library.getByRole("heading", { level: 2 })).toContainText("Mourner");
  await button(library, "Add to the encounter").dblclick();
  await gm.closeBrowser();
  await expect(rows.nth(1).getByLabel("How many")).toHaveValue("1");
  await gm.openTab("Actors");
  await button(gm.page.locator("#actors"), "Goblin").dragTo(window.locator(".tnt-drop-zone"));
  await expect(theirs.getByRole("article")).toHaveCount(3);

  const [goblin, rating] = [rows.last(), rows.last().getByLabel("CR")];
  await expect(rating).toHaveValue("1/4");
  await gm.page.evaluate(() => game.actors.getName("Goblin").update({ "system.details.cr": 2 }));
  await expect(goblin).toContainText("450 XP");
  // What she is typing outlasts the other's change, and so does what was refused.
  await rating.fill("2.");
  await type(theirs.getByLabel("How many").nth(1), "3");
  await gm.page.waitForFunction((id) => game.settings.get(id, "encounter").includes('"count":3'), MODULE_ID);
  await gm.page.keyboard.type("5");
  await gm.page.keyboard.press("Tab");
  await expect(rows.nth(1).getByLabel("How many")).toHaveValue("3");
  await expect(rating).toHaveValue("2.5");
  await expect(window.getByRole("alert")).toHaveText("Enter 1/8, 1/4, 1/2, or a whole number from 0 to 30.");
  await rating.clear();
  await rating.pressSequentially("1/2");
  await rating.press("Enter");
  await expect(goblin).toContainText("100 XP");

  await button(rows.first(), /Remove/).dblclick({ delay: 100 });
  await expect(theirs.getByRole("article")).toHaveText([/Mourner/, /Goblin/]);
  await expect(rows).toHaveText([/Mourner/, /Goblin/]);
});
