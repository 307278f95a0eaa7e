// An exhibit at full size. It opens as its message arrives, and closes if that is deleted, as by an undo.
import { MODULE_ID, template } from "../../constants.js";
import { localize, notify } from "../../text.js";
import { enrich } from "../trial/document.js";
import { bindActions, registerActions } from "../ui/actions.js";
import { keepBelowSpotlight } from "../ui/below-spotlight.js";
import { withTemplates } from "../ui/templates.js";

interface ExhibitContext extends foundry.applications.api.ApplicationV2.RenderContext {
  html: string;
}

const WIDTH = 640;
/** In pixels: how far each stands from the last, so that none hides another. */
const CASCADE = 36;

/** By the ids of their messages. */
const opened = new Map<string, ExhibitWindow>();

class ExhibitWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-exhibit-window"],
    window: { icon: "fa-solid fa-scroll", resizable: true },
    position: { width: WIDTH },
  };

  static PARTS = { body: { template: template("outcomes/exhibit-window"), scrollable: [""] } };

  readonly #html: string;

  constructor({ id, content }: ChatMessage) {
    const card = Object.assign(document.createElement("template"), { innerHTML: content }).content;
    const title =
      card.querySelector(".tnt-title")?.textContent?.trim() || localize("TRIALS.Exhibit.untitled");
    const offset = CASCADE * [...opened.values()].filter(({ rendered }) => rendered).length;
    // Near the top, as a picture makes it taller once that has come.
    const position = { top: 2 * CASCADE + offset, left: (window.innerWidth - WIDTH) / 2 + offset };
    super({ id: `${MODULE_ID}-exhibit-${id}`, window: { title }, position });
    this.#html = card.querySelector(".tnt-exhibit-body")?.innerHTML ?? "";
  }

  protected override async _prepareContext(): Promise<ExhibitContext> {
    return { html: await enrich(this.#html, false) };
  }

  protected override async _onRender(): Promise<void> {
    if (!game.user.isGM) return;
    for (const image of this.element.querySelectorAll("img")) {
      const path = image.getAttribute("src") ?? "";
      image.decode().catch(() => {
        // One that is merely too large to decode ahead of time still shows.
        if (image.naturalWidth === 0) notify("warn", localize("TRIALS.Look.notLoaded", { path }));
      });
    }
  }
}

async function draw(id: string): Promise<void> {
  const message = game.messages.get(id);
  if (!message) return;
  const exhibit = opened.get(id) ?? new ExhibitWindow(message);
  opened.set(id, exhibit);
  await exhibit.render({ force: true });
  // A trap that shows a picture may also be asking for a save.
  keepBelowSpotlight(exhibit);
  // It may have been undone while it was being drawn.
  if (!game.messages.has(id)) await exhibit.close();
}

let drawing = Promise.resolve();

/** One after another, so that each knows where the last one stands. */
export function openExhibit(id: string): Promise<void> {
  const drawn = drawing.then(() => draw(id));
  drawing = drawn.catch(() => undefined);
  return drawn;
}

export function bindExhibit({ id }: ChatMessage, html: HTMLElement): void {
  const button = html.querySelector<HTMLElement>('[data-action="openExhibit"]');
  if (!button || !id) return;
  button.dataset.message = id;
  bindActions(button);
}

export function followExhibits(): void {
  registerActions({ openExhibit: ({ message = "" }) => openExhibit(message) });
  Hooks.on("deleteChatMessage", ({ id }) => {
    void opened.get(id ?? "")?.close();
    opened.delete(id ?? "");
  });
}
