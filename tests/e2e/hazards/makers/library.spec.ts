import { MODULE_ID } from "../../seat.js";
import { answerDialog, button, expectAccessible } from "../../steps.js";
import { expect, test, USERS } from "../../table.js";
import { addCompendium, openLibrary, placed, type } from "./steps.js";

test("the library is searched and filtered, and what is dropped takes the chosen level", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const window = await openLibrary(gm);
  const entries = window.getByRole("row");
  await expect(window.getByRole("status")).toHaveText("120 shown");
  await window.getByLabel("Role").selectOption("warder");
  await window.getByLabel("Setting").selectOption("dungeon");
  await window.getByLabel("Written for levels").selectOption({ label: "5–10" });
  await expect(entries.filter({ hasNotText: /Level ([5-9]|10) \w+ warder/ })).toHaveCount(0);
  await window.getByLabel("Search").fill("MOURNER psychic");
  await expect(entries).toHaveText([/Mourner's Threshold/]);
  await expectAccessible(gm, ".tnt-browser");

  await gm.dropOnMap(entries, [5, 2]);
  await window.getByLabel("Place at").selectOption("own");
  await expect(window.locator(".tnt-stat-block")).toContainText("Level 6");
  await gm.dropOnMap(entries, [5, 7]);
  await expect.poll(() => placed(gm)).toMatchObject([{ level: 3 }, { level: 6 }]);

  await button(entries, "Run without a map").click();
  await answerDialog(gm, { "To begin": { value: "spring" } });
  await expect(gm.cards).toHaveText([/Mourner's Threshold.*Brenna must.*Thorgrim must/s]);
});

test("the best match comes first, and the GM's own traps are found with ours and kept up to date", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const own = (name, definition) => ({
    name,
    type: `${MODULE_ID}.trap`,
    system: { definition: JSON.stringify(definition), description: { gm: "<p>From <b>my</b> notes.</p>" } },
  });
  await addCompendium(gm, "Old Campaign", [
    { _id: "custardPit000000", ...own("Custard Pit", { level: 12, keywords: ["quicksand"] }) },
    { _id: "unreadable000000", ...own("Unreadable", { level: "high" }) },
    { _id: "plainRope0000000", name: "Rope", type: "loot", system: {} },
  ]);
  const window = await openLibrary(gm);
  const [entries, search] = [window.getByRole("row"), window.getByLabel("Search")];
  const names = entries.locator("strong");
  await expect(window.getByRole("status")).toHaveText("122 shown");
  await search.fill("unreadable");
  await expect(entries.first()).toContainText("is damaged");
  await search.clear();
  await search.pressSequentially("quiksand");
  await expect(names).toHaveText(["Quicksand", "Custard Pit", "Green Lawn"]);
  await entries.nth(1).click();
  await expect(window.getByLabel("Preview")).toContainText(/Old Campaign.*From my notes/s);
  await gm.dropOnMap(entries.nth(1), [5, 2]);
  await expect.poll(() => placed(gm)).toMatchObject([{ name: "Custard Pit", level: 12 }]);

  await search.fill("rolling boulder");
  await window.getByLabel("Complexity").selectOption("moving");
  await expect(names).toHaveText(["Rolling Stone", "Giant's Marble"]);
  // The book's 10d10 is no level 3 trap.
  await expect(entries).toHaveText([/Level 11 [^,]+$/, /placed at level 3/]);
  await gm.page.evaluate(
    (data) => void Item.create(data),
    own("Rolling Boulder <i>Bob</i>", { movement: {} }),
  );
  await expect(names).toHaveText(["Rolling Boulder <i>Bob</i>", "Rolling Stone", "Giant's Marble"]);
  await button(window, /^This world/).click();
  await expect(names).toHaveText(["Rolling Boulder <i>Bob</i>"]);
  await expectAccessible(gm, ".tnt-browser");

  await search.fill("cheese");
  await expect(window).toContainText("Nothing here matches");
  await search.fill("");
  await button(entries, "Edit").click();
  await gm.page.getByText("In the library", { exact: true }).click();
  await type(gm.page.getByLabel("Keywords"), "cheese wheel");
  await search.fill("cheese");
  await expect(names).toHaveText(["Rolling Boulder <i>Bob</i>"]);
  await gm.page.evaluate(() => void game.items.getName("Rolling Boulder <i>Bob</i>").delete());
  await expect(window.getByRole("status")).toHaveText("0 shown");
  expect(await gm.page.evaluate("asked")).toEqual([{ _id__in: ["custardPit000000", "unreadable000000"] }]);
});

test("a result drawn from a setting's table is dragged from chat onto the scene", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const name = await gm.page.evaluate(async (id) => {
    const { results } = await (await fromUuid(`Compendium.${id}.tables.RollTable.libraryWildernes`)).draw();
    return results[0].name;
  }, MODULE_ID);
  await gm.openChat();
  const link = gm.page.locator("#chat .tnt-hazard-link");
  await gm.dropOnMap(link, [7, 4]);
  await expect.poll(() => placed(gm)).toMatchObject([{ name, level: 3 }]);
  await link.click();
  await expect(gm.browser.getByRole("row", { name, exact: true })).toBeInViewport();
  await expect(gm.browser.getByRole("heading", { level: 2 })).toHaveText(name);
});
