import { dnd5eTrap, pf2eHazard } from "../../../fixtures/system-hazards.js";
import { button, expectAccessible, hazardRow, regionsOf } from "../../steps.js";
import { CHARACTERS, expect, test, USERS } from "../../table.js";
import { addCompendium, itemNames, openMakerTab, placed } from "./steps.js";

for (const [system, documentName, source] of [
  ["dnd5e", "Item", dnd5eTrap()],
  ["pf2e", "Actor", pf2eHazard()],
]) {
  test.describe(system, () => {
    test.use({ system });

    test("a trap of the system's own is imported, with its text beside its stat block", async ({ table }) => {
      const gm = await table.join(USERS.gm);
      await gm.page.evaluate(
        async ([name, data]) => void (await globalThis[name].create(data)),
        [documentName, source],
      );
      const window = await openMakerTab(gm, "Import");
      await gm.openTab("Actors");
      await button(gm.page.locator("#actors"), "Goblin").dragTo(window.locator(".tnt-drop-zone"));
      await expect(gm.notifications).toContainText("That is not a pf2e hazard");
      await window.getByRole("combobox").selectOption({ label: source.name });
      await expect(window.locator('mark[data-mark="actions.0.dc"]').first()).toBeVisible();
      await expect(window.getByRole("list")).toContainText("is yours to run");
      await gm.dropOnMap(window.locator("header[draggable]"), [2, 3]);
      await button(window, "Close Window").click();
      await button(await hazardRow(gm, source.name), "Spring it now").click();
      await expect(gm.cards).toHaveText([new RegExp(`${source.name}.*Brenna`, "s")]);
    });
  });
}

/** Foundry's own sidebar gives a drag this data. The sandbox's cannot drag a folder or a compendium. */
function drop(window, data) {
  return window.locator(".tnt-drop-zone").evaluate((zone, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    zone.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, JSON.stringify(data));
}

test("a compendium or a folder is read in one request and saved in one write, and never twice", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const snare = {
    ...dnd5eTrap(),
    ...{ _id: "snare00000000000", name: "Hunting Trap", type: "consumable", folder: "inner00000000000" },
  };
  const text =
    "A creature that steps on it must succeed on a DC 13 Dexterity saving throw or take 1d4 piercing damage.";
  snare.system = { identifier: "hunting-trap", description: { value: `<p>${text}</p>` }, activities: {} };
  const documents = [
    snare,
    { ...dnd5eTrap(), _id: "brine00000000000" },
    { _id: "boots00000000000", name: "Boots", type: "equipment", system: {} },
    { _id: "rope000000000000", name: "Rope", type: "loot", system: {} },
  ];
  const folders = [
    { _id: "outer00000000000", name: "Gear", type: "Item" },
    { _id: "inner00000000000", name: "Snares", type: "Item", folder: "outer00000000000" },
  ];
  await addCompendium(gm, "Old Keep", documents, { folders });
  const window = await openMakerTab(gm, "Import");
  await window.getByRole("combobox").selectOption({ label: "Old Keep" });
  await expect(window.getByRole("status")).toHaveText("2 were read.");
  expect(await gm.page.evaluate(() => window.asked.map(({ _id__in: ids }) => ids.length))).toEqual([3]);
  await expect(window.getByRole("row")).toHaveText([/Level/, /1–4.*12.*2d8/s, /5–10.*14.*4d8/s]);
  await expectAccessible(gm, ".tnt-makers");

  await gm.page.evaluate(() => {
    const create = Item.implementation.createDocuments;
    globalThis.batches = [];
    Item.implementation.createDocuments = function (data, options) {
      globalThis.batches.push(data.length);
      return create.call(this, data, options);
    };
  });
  await button(window, "Save all as Items").click();
  await expect.poll(() => itemNames(gm)).toEqual(["Old Keep/Brine Spout", "Old Keep/Hunting Trap"]);

  await drop(window, { type: "Folder", uuid: "Compendium.world.mine.Folder.outer00000000000" });
  await expect(window.getByRole("article", { name: "Hunting Trap" })).toContainText(/In your Items.*1d4/s);
  await gm.page.evaluate(() => game.items.getName("Brine Spout").update({ name: "My Fish" }));
  // The window redraws, and a drop on its old zone would go nowhere.
  await gm.settle();
  await drop(window, { type: "Compendium", collection: "world.mine" });
  await expect(window.getByRole("status")).toContainText("In your Items already: 2.");
  await button(window, "Save all as Items").click();
  await expect(gm.notifications).toContainText(["Already in your Items, and left alone: 2."]);
  expect(await gm.page.evaluate(() => globalThis.batches)).toEqual([2]);
});

test.describe("pf2e's tokens", () => {
  test.use({ system: "pf2e" });

  test("are converted where they stand, and come back as they were", async ({ table }) => {
    const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    const window = await openMakerTab(gm, "Import");
    await gm.page.evaluate(async (data) => {
      // So that no secret roll notices it.
      data.system.attributes.stealth.value = 40;
      const folder = await Folder.create({ name: "Pottery", type: "Actor" });
      const { id: actorId } = await Actor.create({ ...data, folder: folder.id });
      await canvas.scene.createEmbeddedDocuments("Token", [
        { name: "Great Kiln", actorId, x: 800, y: 100, width: 2, height: 2 },
        { name: "Small Kiln", actorId, x: 800, y: 700, hidden: true },
        { name: "Near Kiln", actorId, x: 400, y: 300 },
      ]);
    }, pf2eHazard());
    const hidden = () =>
      gm.page.evaluate(() =>
        canvas.scene.tokens.filter(({ name }) => name.endsWith("Kiln")).map((token) => token.hidden),
      );
    const row = (name) => window.getByRole("listitem", { name, exact: true });

    await button(row("Great Kiln"), "Convert").dblclick();
    await expect.poll(hidden).toEqual([true, true, false]);
    expect(await regionsOf(gm)).toMatchObject([{ shapes: [{ x: 800, y: 100, width: 200, height: 200 }] }]);
    expect(await placed(gm)).toMatchObject([{ name: "Kiln Breath", area: { width: 10, length: 10 } }]);
    await button(window, "Convert all").click();
    await expect.poll(hidden).toEqual([true, true, true]);
    expect(await regionsOf(gm)).toHaveLength(3);
    await expectAccessible(gm, ".tnt-makers");

    for (const name of ["Small Kiln", "Great Kiln"]) {
      await button(row(name), "Undo").click();
      await button(gm.page.getByRole("dialog"), "Yes").click();
      await expect(button(row(name), "Convert")).toBeVisible();
    }
    expect(await hidden()).toEqual([false, true, true]);
    expect(await regionsOf(gm)).toHaveLength(1);
    await window.getByRole("combobox").selectOption({ label: "Pottery" });
    await expect(window.getByRole("article", { name: "Kiln Breath" })).toBeVisible();

    await brenna.dragToken(CHARACTERS.fighter, [7, 3]);
    await brenna.expectTokenAt(CHARACTERS.fighter, [4, 3]);
    await expect(gm.cards).toHaveText([/Kiln Breath.*Brenna/s]);

    await gm.page.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
    await expect.poll(hidden).toEqual([false, true, false]);
  });
});
