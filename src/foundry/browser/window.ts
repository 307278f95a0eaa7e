// The one window that lists every trial that is not in play.
import { MODULE_ID, template } from "../../constants.js";
import { reportError } from "../../text.js";
import { onSharedAction, windowActions } from "../ui/actions.js";
import { onRefresh } from "../ui/refresh.js";
import { askToDelete, askToExport, askToMove, duplicate, move } from "./bulk.js";
import { allButtons } from "./buttons.js";
import { bindDragging } from "./dragging.js";
import { type Entry, isInWorld, WORLD } from "./entry.js";
import { listingFor, UNFILTERED } from "./filters.js";
import { addFolder, deleteFolder, folderNames, renameFolder } from "./folders.js";
import { bindList, focusCurrent, keepKeys } from "./input.js";
import { makersFor } from "./places.js";
import { rowHeight } from "./rows.js";
import { BrowserView } from "./view.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WIDTH = 920;
const ROOM_FOR_SIDEBAR = 360;

export interface Opening {
  /** A feature's kind, to list only its trials. */
  kind?: string;
  /** The id of one to show. */
  entry?: string;
}

class BrowserWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-browser`,
    classes: ["tnt", "tnt-browser"],
    window: { title: "TRIALS.Browser.title", icon: "fa-solid fa-folder-open", resizable: true },
    position: { top: 40, width: WIDTH, height: 660 },
    actions: windowActions<BrowserWindow>({
      showKind: ({ view }, { kind = "" }) => view.filter({ kind, facets: {} }),
      showPlace: ({ view }, { home = "", folder = "" }) => view.filter({ home, folder }),
      useEntry: (app, { trial, use }) => app.#use(trial, use),
      makeTrial: (app, { maker }) => app.#make(maker),
      addFolder: (app) => addFolder(app.#all),
      renameFolder: (app, { folder = "" }) => app.#renameFolder(folder),
      deleteFolder: (app, { folder = "" }) => deleteFolder(folder, app.#all),
      duplicateSelected: (app) => app.#duplicate(),
      moveSelected: (app) => askToMove(app.view.chosen, folderNames(app.#all())),
      exportSelected: ({ view }) => askToExport(view.chosen),
      deleteSelected: ({ view }) => askToDelete(view.chosen),
    }),
  };

  static override PARTS = { browser: { template: template("browser/window") } };

  readonly view = new BrowserView();
  readonly #all = (): Entry[] => this.view.catalogue.entries;
  #sizes: ResizeObserver | undefined;

  get #search(): HTMLInputElement | null {
    return this.element.querySelector("[type=search]");
  }

  /** It opens on everything or on one kind, with no search left over to hide what she came for. */
  async open({ kind = "", entry }: Opening): Promise<void> {
    const { view } = this;
    view.filter({ ...UNFILTERED, kind });
    if (view.host) await this.maximize();
    else await this.render({ force: true });
    this.bringToFront();
    view.show(entry);
    if (this.#search) this.#search.value = "";
    this.#search?.focus();
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element, view } = this;
    element.addEventListener("input", ({ target }) =>
      this.#onInput(target as HTMLInputElement)?.catch(reportError),
    );
    keepKeys(element);
    bindDragging(element, {
      entriesWith(id) {
        const [entry, isTicked] = [view.find(id), view.selection.ticked.has(id)];
        return entry ? [...new Set([entry, ...(isTicked ? view.chosen : [])])] : [];
      },
      onFolderDrop: (entries, folder) => void move(entries, folder).catch(reportError),
    });
  }

  protected override async _onRender(): Promise<void> {
    const { view } = this;
    const list = this.element.querySelector<HTMLElement>("[data-region=rows]");
    if (!list) return;
    bindList(list, view);
    this.#search?.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "Enter") return;
      event.preventDefault();
      focusCurrent(view).catch(reportError);
    });
    view.host = { element: this.element, close: () => this.close() };
    view.viewport = { top: 0, height: Number(this.position.height), rowHeight: view.viewport.rowHeight };
    view.refresh();
    this.#sizes?.disconnect();
    this.#sizes = new ResizeObserver(() => {
      Object.assign(view.viewport, { height: list.clientHeight, rowHeight: rowHeight() });
      view.drawRows().catch(reportError);
    });
    this.#sizes.observe(list);
  }

  protected override _onClose(): void {
    this.view.host = undefined;
    this.#sizes?.disconnect();
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }

  #onInput({ name, value, checked, dataset }: HTMLInputElement): Promise<unknown> | undefined {
    const { view } = this;
    if (name === "search") view.filter({ search: value });
    if (dataset.facet) view.filter({ facets: { ...view.filters.facets, [dataset.facet]: value } });
    if (name === "option") return listingFor(view.filters)?.option?.()?.choose(value);
    if (name !== "all") return undefined;
    view.selection.tickAll(checked);
    return view.draw();
  }

  #use(id: string | undefined, label: string | undefined): unknown {
    const [entry, { host }] = [this.view.find(id), this.view];
    return (
      entry &&
      host &&
      allButtons(entry, host)
        .find((button) => button.label === label)
        ?.run()
    );
  }

  /** It gives way to the maker's window, whose result is dragged to the map. */
  async #make(label: string | undefined): Promise<void> {
    const maker = makersFor(this.view.filters).find((one) => one.label === label);
    await Promise.all([this.close(), maker?.run()]);
  }

  async #renameFolder(before: string): Promise<void> {
    const folder = await renameFolder(before, this.#all);
    if (folder === before) return;
    this.view.refresh();
    this.view.filter({ home: WORLD, folder });
  }

  /** The copies take their originals' place in the selection, so that a Move or a Delete that follows acts on them. */
  async #duplicate(): Promise<void> {
    const { view } = this;
    const { chosen } = view;
    const copies = await duplicate(chosen);
    if (copies.length === 0) return;
    if (view.filters.home && !chosen.every(isInWorld)) view.filter({ home: WORLD });
    view.selection.tickAll(false);
    view.refresh();
    if (copies.length > 1) for (const id of copies) view.selection.ticked.add(id);
    view.show(copies[0]);
  }
}

let browser: BrowserWindow | undefined;

export async function openBrowser(opening: Opening = {}): Promise<void> {
  if (!game.user.isGM) return;
  const left = Math.max(0, window.innerWidth - ROOM_FOR_SIDEBAR - WIDTH);
  await (browser ??= new BrowserWindow({ position: { left } })).open(opening);
}

export async function closeBrowser(): Promise<void> {
  await browser?.close();
}

onRefresh(() => browser?.view.refresh());
