import { readFileSync } from "node:fs";
import { MODULE_ID } from "./seat.js";
import { button } from "./steps.js";
import { expect } from "./table.js";

/** Once everything is listed and can be searched. */
export async function openBrowser(gm) {
  await gm.openTrials();
  await button(gm.sidebar, "Browse").click();
  await expect(gm.browser.locator("[role=status]:not([data-loading])")).toBeVisible({ timeout: 120_000 });
  return gm.browser;
}

/** So many of the library's traps as Items, and as many of our challenges and boards as pages of two journal entries. */
export async function stockWorld(gm, count) {
  const library = JSON.parse(readFileSync("dist/library.json", "utf8"));
  const items = Array.from({ length: count }, (_, index) => {
    const { name, img, description, definition } = library[index % library.length];
    const system = { description, definition: JSON.stringify(definition) };
    return { name: `${name} ${index}`, img, type: `${MODULE_ID}.${definition.kind}`, system };
  });
  await gm.page.evaluate(
    async ([id, items]) => {
      const packs = ["challenges", "routes"].map((name) => game.packs.get(`${id}.${name}`).getDocuments());
      const ours = (await Promise.all(packs)).flat().map(({ pages }) => pages.contents[0].toObject());
      const pages = items.map((_, index) => {
        const { name, type, system } = ours[index % ours.length];
        return { name: `${name} ${index}`, type, system };
      });
      await Item.implementation.createDocuments(items);
      for (const half of [0, 1])
        await JournalEntry.create({ name: "Notes", pages: pages.filter((_, index) => index % 2 === half) });
    },
    [MODULE_ID, items],
  );
}
