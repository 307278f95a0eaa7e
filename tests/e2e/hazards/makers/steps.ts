import { MODULE_ID } from "../../seat.js";
import { button } from "../../steps.js";
import { expect } from "../../table.js";

export async function openLibrary(gm) {
  await gm.openTrials();
  await button(gm.sidebar, "Traps").click();
  return gm.browser;
}

export async function openMakerTab(gm, tab) {
  const window = gm.page.locator(`#${MODULE_ID}-library`);
  await button(await openLibrary(gm), tab).click();
  await expect(button(window, tab)).toHaveAttribute("aria-current", "page");
  return window;
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

export function placed(gm) {
  const read = ({ name, system }) => ({ name, ...JSON.parse(system.definition) });
  return gm.page.evaluate(
    `game.scenes.current.regions.map(({ behaviors }) => (${read})(behaviors.contents[0]))`,
  );
}

/** The sandbox has only modules' packs, so this serves one as the world's. */
export async function addCompendium(gm, label, documents, { type = "Item", folders = [] } = {}) {
  await gm.page.route("**/packs/world.mine.json", (route) => route.fulfill({ json: documents }));
  const index = documents.map(({ _id, name, type, folder }) => ({ _id, name, type, folder }));
  await gm.page.evaluate(
    (data) => {
      const pack = new game.packs.contents[0].constructor(data);
      const getDocuments = pack.getDocuments.bind(pack);
      window.asked = [];
      pack.getDocuments = (query) => (window.asked.push(query), getDocuments(query));
      game.packs.set(pack.collection, pack);
    },
    { metadata: { id: "world.mine", type, label }, index, folders },
  );
}

/** Of the world's traps and hazards, each after its folder if it has one. */
export function itemNames(gm) {
  return gm.page.evaluate(
    (id) =>
      game.items
        .filter(({ type }) => type.startsWith(id))
        .map(({ name, folder }) => (folder ? `${folder.name}/${name}` : name))
        .sort(),
    MODULE_ID,
  );
}
