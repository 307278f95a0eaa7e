// The GM's window for making hazards.
import { MODULE_ID, template } from "../../../constants.js";
import { hasOwnHazards } from "../../../core/hazard/import/can-import.js";
import { entriesOf } from "../../../core/records.js";
import { localize, reportError } from "../../../text.js";
import type { ListingButton } from "../../trial/listing.js";
import { onSharedAction, windowActions } from "../../ui/actions.js";
import { renderPanel } from "../../ui/templates.js";
import { keepingViewState, type Parts } from "../../ui/view-state.js";
import { EncounterTab } from "./encounter.js";
import { GeneratorTab } from "./generator.js";
import type { Drafts } from "./reader/drafts.js";
import { bindHighlights } from "./reader/highlights.js";
import { ImportTab } from "./reader/importer.js";
import { bindNumberEditor } from "./reader/number-editor.js";
import { draftsIn, PasteTab } from "./reader/paste.js";
import { readerReady } from "./reader/ready.js";
import { convertTokens, revertToken } from "./reader/tokens.js";
import { bindMakerTab, type DrawAfter } from "./tab-events.js";
import { hasBudgets, type MakerTab } from "./tab.js";
import { WorkshopTab } from "./workshop.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ROOM_FOR_SIDEBAR = 370;

interface MakerWindowContext extends foundry.applications.api.ApplicationV2.RenderContext {
  choices: { id: string; label: string; isOpen: boolean }[];
  makerTab: string;
}

class HazardWindow extends keepingViewState(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-library`,
    tag: "form",
    classes: ["tnt", "tnt-makers"],
    window: { title: "TRIALS.Library.title", icon: "fa-solid fa-book-skull", resizable: true },
    position: { top: 30, height: 780 },
    actions: windowActions<HazardWindow>({
      showMaker: (app, { maker }) => app.show(maker),
      rollHazard: (app) => app.#drawAfter?.(app.#makerTab.roll?.()),
      removeRow: (app, data) => app.#drawAfter?.(app.#makerTab.removeRow?.(data)),
      chooseTarget: (app) => app.#drawAfter?.(app.#makerTab.choose?.(app.element)),
      lockDie: (app, { table = "" }) => app.#drawAfter?.(app.#generator.lockDie(table)),
      rerollDie: (app, { table = "" }) => app.#drawAfter?.(app.#generator.rerollDie(table)),
      fillEncounter: (app) => app.#drawAfter?.(app.#encounter.fill()),
      clearEncounter: (app) => app.#drawAfter?.(app.#encounter.clear()),
      pasteExample: (app) => app.#drawAfter?.(app.#paste.read(localize("TRIALS.Paste.example"))),
      chooseDraft: (app, { draft = "" }) => app.#drawAfter?.(app.#drafts?.choose(draft)),
      saveDrafts: (app) => app.#drawAfter?.(app.#drafts?.saveAll()),
      convertTokens: (app, { token }) => app.#drawAfter?.(convertTokens(token)),
      revertToken: (app, { token = "" }) => app.#drawAfter?.(revertToken(token)),
    }),
  };

  static override PARTS = {
    makerTabs: {
      template: template("hazard/makers/window"),
      scrollable: [
        ".tnt-maker-tab",
        ".tnt-drafts",
        ".tnt-token-list",
        ".tnt-source-text",
        "[data-numbers] > .tnt-scroll",
      ],
    },
  };

  readonly #paste = new PasteTab();
  readonly #import = new ImportTab();
  readonly #generator = new GeneratorTab();
  readonly #encounter = new EncounterTab();
  readonly #makerTabs = {
    paste: this.#paste,
    generator: this.#generator,
    workshop: new WorkshopTab(),
    ...(hasBudgets() && { encounter: this.#encounter }),
    ...(hasOwnHazards(game.system.id) && { import: this.#import }),
  };
  #tab = "paste";
  #drawAfter: DrawAfter | undefined;

  get #makerTab(): MakerTab {
    return entriesOf(this.#makerTabs).find(([id]) => id === this.#tab)?.[1] ?? this.#paste;
  }

  get #drafts(): Drafts | undefined {
    return [this.#paste, this.#import].find((tab) => tab === this.#makerTab)?.drafts;
  }

  get #form(): HTMLFormElement {
    return this.element as HTMLFormElement;
  }

  /** Its right edge stays put, to leave as much of the map as it can. */
  async show(tab = this.#tab): Promise<void> {
    const { left, width: before } = this.position;
    const right = this.rendered ? (left ?? 0) + Number(before) : window.innerWidth - ROOM_FOR_SIDEBAR;
    this.#tab = tab;
    const { width } = this.#makerTab;
    await this.render({ force: true });
    this.setPosition({ width, left: Math.max(0, right - width) });
    // It is then ready by the time that she has found her text.
    if (this.#drafts) readerReady().catch(reportError);
    if (!this.#paste.drafts.chosen) this.#form.querySelector<HTMLElement>("[data-pasted]")?.focus();
  }

  async showText(...pasted: Parameters<PasteTab["take"]>): Promise<void> {
    this.#paste.take(...pasted);
    await this.show("paste");
  }

  protected override async _prepareContext(): Promise<MakerWindowContext> {
    const context = { ...(await this.#makerTab.context()), rootId: this.id };
    return {
      choices: entriesOf(this.#makerTabs).map(([id]) => ({
        id,
        label: localize(`TRIALS.MakerTab.${id}`),
        isOpen: id === this.#tab,
      })),
      makerTab: await renderPanel({ template: `hazard/makers/${this.#tab}`, context }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#drawAfter = bindMakerTab(
      this.#form,
      () => this.#makerTab,
      () => (this.#makerTab === this.#paste ? this.#paste.redraw(this.#form) : this.render()),
    );
    this.#form.addEventListener("input", (event) =>
      this.#paste.onInput(event as InputEvent, () => this.#drawAfter?.(true)),
    );
    bindHighlights(this.#form);
    bindNumberEditor(this.#form, {
      chosen: () => this.#drafts?.chosen,
      redraw: () => this.#drawAfter?.(true),
    });
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }

  /** Before the focus is put back, which may have been on a number. */
  protected override async _renderHTML(context: never, options: never): Promise<Parts> {
    const parts = await super._renderHTML(context, options);
    for (const part of Object.values(parts)) this.#drafts?.onDrawn(part);
    return parts;
  }
}

let hazardWindow: HazardWindow | undefined;

/** One for each tab that this world has. */
export function makerButtons(): ListingButton[] {
  const glyphs = {
    paste: "fa-paste",
    generator: "fa-dice",
    workshop: "fa-hammer",
    encounter: hasBudgets() && "fa-scale-balanced",
    import: hasOwnHazards(game.system.id) && "fa-right-to-bracket",
  };
  return entriesOf(glyphs).flatMap(([tab, glyph]) => {
    const run = (): Promise<void> => (hazardWindow ??= new HazardWindow()).show(tab);
    return glyph ? { label: `TRIALS.MakerTab.${tab}`, glyph, run } : [];
  });
}

/** Shows the traps in a text. If it has none, it gives the cause and opens nothing. */
export async function openPasted(text: string): Promise<string | undefined> {
  const found = await draftsIn(text);
  if (typeof found === "string") return found;
  await (hazardWindow ??= new HazardWindow()).showText(text, found);
  return undefined;
}
