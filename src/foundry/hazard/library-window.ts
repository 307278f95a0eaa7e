import { MODULE_ID, template } from "../../constants.js";
import { bindActions, registerAction } from "../trial/actions.js";
import { partialsLoaded } from "../trial/templates.js";
import { canMakeItems } from "./item-support.js";
import { LIBRARY_DRAG_TYPE, loadLibrary } from "./library.js";
import { runWithoutMap } from "./table/gm-dialogs.js";
import { headingOf } from "./table/words.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class LibraryWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-library`,
    classes: ["tnt", "tnt-library"],
    window: { title: "TRIALS.Library.title", icon: "fa-solid fa-book-skull", resizable: true },
    position: { width: 380, top: 60 },
  };

  static override PARTS = { library: { template: template("hazard/library"), scrollable: [""] } };

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded();
    const byLevel = (await loadLibrary()).toSorted((a, b) => a.definition.level - b.definition.level);
    const entries = byLevel.map((entry) => ({ ...entry, heading: headingOf(entry.definition) }));
    return { entries, canMakeItems: canMakeItems() };
  }

  protected override async _onFirstRender(): Promise<void> {
    bindActions(this.element);
    this.element.addEventListener("dragstart", (event) => {
      const id = (event.target as Element).closest<HTMLElement>("[data-entry]")?.dataset.entry;
      // Not an Item, so no system takes the drop for itself.
      if (id) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: LIBRARY_DRAG_TYPE, id }));
    });
  }
}

registerAction("runFromLibrary", async ({ entry }) => {
  const blueprint = (await loadLibrary()).find(({ id }) => id === entry);
  if (blueprint) await runWithoutMap(blueprint);
});

let libraryWindow: LibraryWindow | undefined;

export async function openLibrary(): Promise<void> {
  libraryWindow ??= new LibraryWindow();
  await libraryWindow.render({ force: true });
}
