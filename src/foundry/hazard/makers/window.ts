// The GM's window for finding and making hazards. It loads when it is first opened.
import { MODULE_ID, template } from "../../../constants.js";
import { localize, notify, reportError } from "../../../text.js";
import { Presses } from "../../forms/presses.js";
import { bindActions } from "../../trial/actions.js";
import { Folds } from "../../trial/folds.js";
import { loadPartials, renderPanel } from "../../trial/templates.js";
import { type Blueprint, DRAG_TYPE, startDrag } from "../library.js";
import { saveAsItem } from "../sheet/editing.js";
import { runWithoutMap } from "../table/gm-dialogs.js";
import type { Bench } from "./bench.js";
import { addToPlan, hazardEntry } from "./encounter-plan.js";
import { EncounterBench } from "./encounter.js";
import { GeneratorBench } from "./generator.js";
import { ImportBench } from "./importer.js";
import { LibraryBench } from "./library.js";
import { WorkshopBench } from "./workshop.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ROOM_FOR_SIDEBAR = 370;
const IMPORTING_SYSTEMS = ["dnd5e", "pf2e"];

/** Gives true to have the window drawn again. */
type Work = () => boolean | Promise<boolean> | undefined;

const USES: Record<string, ((blueprint: Blueprint) => Promise<unknown>) | undefined> = {
  save: saveAsItem,
  run: runWithoutMap,
  async plan(blueprint) {
    if (await addToPlan(hazardEntry(blueprint)))
      notify("info", localize("TRIALS.Encounter.added", { name: blueprint.name }));
  },
};

class HazardWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-library`,
    tag: "form",
    classes: ["tnt", "tnt-makers"],
    window: { title: "TRIALS.Library.title", icon: "fa-solid fa-book-skull", resizable: true },
    position: { top: 30, height: 780 },
  };

  static override PARTS = {
    benches: { template: template("hazard/makers/window"), scrollable: [".tnt-bench"] },
  };

  readonly #library = new LibraryBench();
  readonly #benches: Record<string, Bench> = {
    library: this.#library,
    generator: new GeneratorBench(),
    workshop: new WorkshopBench(),
    encounter: new EncounterBench(),
    ...(IMPORTING_SYSTEMS.includes(game.system.id) && { import: new ImportBench() }),
  };
  readonly #folds = new Folds();
  readonly #presses = new Presses();
  #tab = "library";

  get #bench(): Bench {
    return this.#benches[this.#tab] ?? this.#library;
  }

  get #form(): HTMLFormElement {
    return this.element as HTMLFormElement;
  }

  /** Its right edge stays put, to leave as much of the map as it can. */
  async show(tab = this.#tab): Promise<void> {
    const { left, width: before } = this.position;
    const right = this.rendered ? (left ?? 0) + Number(before) : window.innerWidth - ROOM_FOR_SIDEBAR;
    this.#tab = tab;
    const { width } = this.#bench;
    await this.render({ force: true });
    this.setPosition({ width, left: Math.max(0, right - width) });
  }

  async showEntry(id: string): Promise<void> {
    await this.#library.find(id);
    await this.show("library");
  }

  protected override async _prepareContext(): Promise<object> {
    const context = { ...(await this.#bench.context()), rootId: this.id };
    return {
      tabs: Object.keys(this.#benches).map((id) => ({
        id,
        label: localize(`TRIALS.Bench.${id}`),
        isOpen: id === this.#tab,
      })),
      bench: await renderPanel({ template: `hazard/makers/${this.#tab}`, context }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const form = this.#form;
    const redraw = (work: Work): void => void this.#redrawAfter(work).catch(reportError);
    this.#presses.watch(form);
    bindActions(form);
    form.noValidate = true;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", () => this.#bench.sift?.(form));
    form.addEventListener("change", ({ target }) =>
      redraw(() => this.#bench.change(form, target as HTMLElement)),
    );
    form.addEventListener("click", ({ target }) => redraw(() => this.#onClick(target as Element)));
    form.addEventListener("dragstart", (event) => this.#onDragStart(event));
    form.addEventListener("dragend", () => form.classList.remove("tnt-dragging"));
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", (event) => {
      event.preventDefault();
      if (!event.dataTransfer?.getData("text/plain").includes(DRAG_TYPE))
        redraw(() => this.#bench.drop?.(event));
    });
  }

  protected override async _onRender(): Promise<void> {
    this.#folds.restore(this.element);
    this.#bench.sift?.(this.#form);
  }

  async #redrawAfter(work: Work): Promise<void> {
    if (!(await work())) return;
    await this.#presses.over;
    await this.render();
  }

  #blueprintAt(element: Element): Blueprint | undefined {
    const key = element.closest<HTMLElement>("[data-blueprint]")?.dataset.blueprint;
    return key ? this.#bench.blueprint(key) : undefined;
  }

  async #onClick(target: Element): Promise<boolean> {
    const button = target.closest<HTMLElement>("[data-open], [data-use], [data-bench], [data-remove]");
    if (!button) return false;
    const { open, use } = button.dataset;
    const blueprint = this.#blueprintAt(button);
    if (open) await this.show(open);
    if (use && blueprint) await USES[use]?.(blueprint);
    if (open || use) return false;
    const list = button.closest<HTMLElement>("[data-list]")?.dataset.list;
    return (await this.#bench.act?.({ ...button.dataset, list }, this.#form)) ?? false;
  }

  #onDragStart(event: DragEvent): void {
    const source = (event.target as Element).closest?.<HTMLElement>("[draggable=true]");
    const blueprint = source && this.#blueprintAt(source);
    const actor = source?.dataset.actor;
    if (blueprint) startDrag(event, { blueprint });
    else if (actor) startDrag(event, { type: "Actor", uuid: actor });
    else return;
    // It lets the drop through to the map beneath. Any sooner, and the browser would call off the drag.
    window.setTimeout(() => this.#form.classList.add("tnt-dragging"));
  }
}

let hazardWindow: HazardWindow | undefined;

/** `id` is a library entry to show. */
export async function openHazardWindow(id?: string): Promise<void> {
  if (!hazardWindow) loadPartials(["hazard/makers/result", "hazard/makers/uses"]);
  hazardWindow ??= new HazardWindow();
  await (id ? hazardWindow.showEntry(id) : hazardWindow.show());
}
