import { MODULE_ID } from "./seat.js";
import { button } from "./steps.js";

export const diagramOf = (gm) => gm.page.locator(".tnt-diagram");
export const pickerOf = (gm) => gm.page.locator(".tnt-link-picker");
export const lightOf = (seat) => seat.page.locator("#hud .tnt-highlight .tnt-edge");
export const linkTo = (uuid, name = "Old name") => ({ uuid, name });

export async function openDiagram(gm) {
  await gm.openTrials();
  await button(gm.sidebar, "What Sets Off What").click();
  return diagramOf(gm);
}

/** Each is `[type, name, definition]`, and goes in a journal of the GM's own. Resolves to their UUIDs. */
export function addTrialPages(gm, trials) {
  const pages = trials.map(([type, name, definition]) => ({
    name,
    type: `${MODULE_ID}.${type}`,
    system: { definition: JSON.stringify(definition) },
  }));
  return gm.page.evaluate(
    async (pages) => (await JournalEntry.create({ name: "Notes", pages })).pages.map(({ uuid }) => uuid),
    pages,
  );
}

export const onVictory = (...outcomes) => ({ endings: { victory: { outcomes } } });
