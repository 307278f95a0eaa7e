// What the browser shows, and its drawing.
import { Selection } from "../../core/selection.js";
import { localize, reportError } from "../../text.js";
import type { Host } from "./buttons.js";
import { Catalogue } from "./catalogue.js";
import { drawRegion } from "./drawing.js";
import { type Entry, isInWorld, WORLD } from "./entry.js";
import { type Filters, filtersContext, isIn, matches, UNFILTERED } from "./filters.js";
import { folderNames } from "./folders.js";
import { placesContext } from "./places.js";
import { previewContext } from "./preview.js";
import { rowHeight, rowsContext, topToShow, type Viewport } from "./rows.js";

export class BrowserView {
  readonly catalogue = new Catalogue();
  readonly selection = new Selection();
  filters = UNFILTERED;
  /** Undefined while the window is closed. */
  host: Host | undefined;
  /** It is told, and never measured while drawing, which would lay the page out again. */
  viewport: Viewport = { top: 0, height: window.innerHeight, rowHeight: rowHeight() };
  #matching: Entry[] = [];
  #shown: Entry[] = [];
  /** The id of one to bring into sight as soon as it is listed. */
  #wanted: string | undefined;
  #isPreviewDue = false;

  get chosen(): Entry[] {
    const ids = new Set(this.selection.chosen);
    return this.#shown.filter(({ id }) => ids.has(id));
  }

  find(id: string | undefined): Entry | undefined {
    return this.#shown.find((entry) => entry.id === id);
  }

  /** After any change in the world. */
  refresh(): void {
    if (!this.host) return;
    this.catalogue.update(() => this.#relist());
    this.#relist();
  }

  /** The list starts again from its best match. */
  filter(changes: Partial<Filters>): void {
    this.filters = { ...this.filters, ...changes };
    this.selection.list([]);
    this.#wanted = undefined;
    this.#scrollTo(0);
    this.#relist();
  }

  show(id: string | undefined): void {
    this.#wanted = id;
    this.#relist();
  }

  async showCurrent(): Promise<void> {
    this.#scrollTo(topToShow(this.selection.index, this.viewport));
    await this.draw();
  }

  #scrollTo(top: number): void {
    if (top === this.viewport.top) return;
    this.viewport.top = top;
    this.host?.element.querySelector("[data-region=rows]")?.scrollTo({ top });
  }

  #relist(): void {
    const { entries } = this.catalogue;
    const { folder } = this.filters;
    if (folder && !folderNames(entries).includes(folder)) this.filters = { ...this.filters, folder: "" };
    this.#matching = matches(this.catalogue, this.filters);
    this.#shown = this.#matching.filter((entry) => isIn(entry, this.filters));
    this.selection.list(this.#shown.map(({ id }) => id));
    const wanted = this.find(this.#wanted);
    if (wanted) this.selection.moveTo(wanted.id);
    if (wanted) this.#wanted = undefined;
    // The list must be as long as it will be before it can be scrolled.
    this.draw()
      .then(() => wanted && this.showCurrent())
      .catch(reportError);
  }

  async draw(): Promise<void> {
    const root = this.host?.element;
    if (!root) return;
    await Promise.all([
      drawRegion(root, "places", placesContext(this.catalogue.entries, this.#matching, this.filters)),
      drawRegion(root, "filters", filtersContext(this.catalogue, this.filters)),
      drawRegion(root, "tools", this.#toolsContext()),
      this.drawRows(),
    ]);
    const all = root.querySelector<HTMLInputElement>("[name=all]");
    const { size } = this.selection.ticked;
    if (all) all.indeterminate = size > 0 && size < this.#shown.length;
    this.#drawPreviewSoon();
  }

  async drawRows(): Promise<void> {
    if (!this.host) return;
    const rows = rowsContext(this.#shown, this.selection, this.viewport, this.host);
    const { element } = this.host;
    const focused = element.querySelector("[role=row]:focus-within");
    await drawRegion(element, "rows", { ...rows, emptyText: this.#emptyText() });
    // Its row may have been deleted, or moved in the list.
    if (focused && element.ownerDocument.activeElement === element.ownerDocument.body) this.focusRow();
  }

  focusRow(): void {
    const row = this.host?.element.querySelector<HTMLElement>("[role=row][aria-current=true]");
    row?.focus({ preventScroll: true });
  }

  /** After the list has been painted, since a stat block takes longer than all of it. */
  #drawPreviewSoon(): void {
    if (this.#isPreviewDue) return;
    this.#isPreviewDue = true;
    window.requestAnimationFrame(() => window.setTimeout(() => this.#drawPreview().catch(reportError)));
  }

  async #drawPreview(): Promise<void> {
    this.#isPreviewDue = false;
    const [host, id] = [this.host, this.selection.current];
    const context = host && (await previewContext(this.find(id), host));
    if (context && id === this.selection.current) await drawRegion(host.element, "preview", context);
  }

  #emptyText(): string {
    if (this.catalogue.isLoading) return "TRIALS.Browser.loading";
    const { home, folder } = this.filters;
    if (home !== WORLD || this.catalogue.entries.some((entry) => isIn(entry, this.filters)))
      return "TRIALS.Browser.noMatch";
    return folder ? "TRIALS.Browser.emptyFolder" : "TRIALS.Browser.emptyWorld";
  }

  #toolsContext(): { status: string } & Record<
    "isLoading" | "isAllTicked" | "hasChosen" | "canDelete",
    boolean
  > {
    const [{ size }, count, chosen] = [this.selection.ticked, this.#shown.length, this.chosen];
    return {
      status: localize(size > 0 ? "TRIALS.Browser.selected" : "TRIALS.Browser.count", { count, size }),
      isLoading: this.catalogue.isLoading,
      isAllTicked: size > 0 && size === count,
      hasChosen: chosen.length > 0,
      canDelete: chosen.some(isInWorld),
    };
  }
}
