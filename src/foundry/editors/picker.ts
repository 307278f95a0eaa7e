// The one window in which any link is chosen: by searching, by dropping or on the map.
import { MODULE_ID, template } from "../../constants.js";
import type { TargetKind } from "../../core/links/fields.js";
import type { Target } from "../../core/trial/outcomes.js";
import { plainWords } from "../../core/words.js";
import { localize, reportError } from "../../text.js";
import { targetingFor } from "../outcomes/registry.js";
import { windowActions } from "../ui/actions.js";
import { type RenderOptions, renderOnce } from "../ui/kept-part.js";
import { debounced } from "../ui/refresh.js";
import { withTemplates } from "../ui/templates.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import { highlightFor } from "./highlighting.js";
import { pickTarget, targetDroppedIn } from "./targets.js";

const MOST_ROWS = 60;
const SLICE_MS = 8;

export interface Choosing {
  /** The window that asks. It steps aside while the map is picked on, and the picker closes with it. */
  asker: HTMLElement;
  /** The UUIDs that are linked already. */
  taken?: string[];
  /** The name of what is to be replaced. */
  insteadOf?: string;
}

interface PickerContext extends foundry.applications.api.ApplicationV2.RenderContext {
  rootId: string;
  insteadOf?: string;
  groups: { name: string; rows: object[] }[];
  status: string;
  canPick: boolean;
}

class LinkPicker extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-picker-{id}`,
    classes: ["tnt", "tnt-link-picker"],
    window: { icon: "fa-solid fa-link", resizable: true },
    position: { width: 400, height: 460 },
    actions: windowActions<LinkPicker>({
      chooseCandidate: (app, { index }) => app.#finish(app.#matches[Number(index)]),
      chooseOnMap: (app) => app.#pickOnMap(),
    }),
  };

  static PARTS = {
    search: { template: template("picker/search") },
    rows: { template: template("picker/rows"), scrollable: ["[role=listbox]"] },
  };

  readonly #kind: TargetKind;
  readonly #choosing: Choosing;
  readonly #resolve: (target?: Target) => void;
  readonly #candidates: (Candidate & { words: string })[] = [];
  #matches: Candidate[] = [];
  #query = "";
  #current = -1;
  #isLoading = true;
  #hasContext = false;
  #isOver = false;
  readonly #redraw = debounced(() => this.render().catch(reportError));
  readonly #closings = Hooks.on(
    "closeApplicationV2",
    () => this.#choosing.asker.isConnected || this.#finish(),
  );

  constructor(kind: TargetKind, choosing: Choosing, resolve: (target?: Target) => void) {
    super({ window: { title: localize(`TRIALS.PickerTitle.${kind}`) } });
    [this.#kind, this.#choosing, this.#resolve] = [kind, choosing, resolve];
    this.#load().catch(reportError);
  }

  /** The first slice is done before the window is drawn. */
  async #load(): Promise<void> {
    let since = performance.now();
    try {
      for (const group of candidatesFor(this.#kind)) {
        for (const one of group instanceof Promise ? await group : group)
          this.#candidates.push({ ...one, words: plainWords(`${one.label} ${one.detail} ${one.group}`) });
        if (performance.now() - since < SLICE_MS) continue;
        await new Promise((resolve) => window.setTimeout(resolve));
        if (this.#isOver) return;
        if (this.#matches.length < MOST_ROWS) this.#redraw();
        since = performance.now();
      }
    } finally {
      this.#isLoading = false;
      // A window that is still to be drawn needs no second drawing, which could swallow a click.
      if (this.#hasContext) this.#redraw();
    }
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    renderOnce("search", options);
  }

  protected override async _prepareContext(): Promise<PickerContext> {
    this.#hasContext = true;
    const words = plainWords(this.#query).split(" ").filter(Boolean);
    const found = this.#candidates.filter((one) => words.every((word) => one.words.includes(word)));
    this.#matches = found.slice(0, MOST_ROWS);
    const { taken = [], insteadOf } = this.#choosing;
    const groups: PickerContext["groups"] = [];
    for (const [index, one] of this.#matches.entries()) {
      if (groups.at(-1)?.name !== one.group) groups.push({ name: one.group, rows: [] });
      groups.at(-1)?.rows.push({ ...one, index, isTaken: taken.includes(one.uuid) });
    }
    return {
      rootId: this.id,
      insteadOf,
      groups,
      status: this.#statusOf(found.length),
      canPick: targetingFor(this.#kind)?.at !== undefined,
    };
  }

  #statusOf(count: number): string {
    if (count > MOST_ROWS) return localize("TRIALS.Picker.more", { shown: MOST_ROWS, count });
    if (this.#isLoading) return localize("TRIALS.Picker.loading");
    if (count > 0) return localize("TRIALS.Picker.found", { count });
    return localize(this.#candidates.length > 0 ? "TRIALS.Picker.noMatch" : "TRIALS.Picker.none");
  }

  get #search(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("input", () => {
      this.#query = this.#search?.value ?? "";
      this.#current = this.#query.trim() ? 0 : -1;
      this.render().catch(reportError);
    });
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      targetDroppedIn(event, this.#kind).then((target) => target && this.#finish(target), reportError);
    });
    this.#search?.focus();
  }

  protected override async _onRender(): Promise<void> {
    const status = this.element.querySelector("[role=status]");
    if (status)
      status.textContent = this.element.querySelector<HTMLElement>("[data-status]")?.dataset.status ?? "";
    this.#moveTo(this.#current);
  }

  #moveTo(index: number): void {
    this.#current = index;
    this.element.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    const row = this.element.querySelector<HTMLElement>(`[data-index="${index}"]`);
    if (!row) return this.#search?.removeAttribute("aria-activedescendant");
    row.ariaSelected = "true";
    row.scrollIntoView({ block: "nearest" });
    this.#search?.setAttribute("aria-activedescendant", row.id);
    highlightFor(row);
  }

  #onKey(event: KeyboardEvent): void {
    const step = ({ ArrowDown: 1, ArrowUp: -1 } as Record<string, number | undefined>)[event.key];
    const isChoice = event.key === "Enter" && event.target === this.#search && !event.isComposing;
    if (!step && !isChoice && event.key !== "Escape") return;
    // Foundry would close every window on Escape, and move a token on an arrow.
    event.stopPropagation();
    event.preventDefault();
    const current = this.#matches[this.#current];
    if (step) this.#moveTo(Math.max(0, Math.min(this.#current + step, this.#matches.length - 1)));
    else if (!isChoice) this.#finish();
    else if (current) this.#finish(current);
  }

  async #pickOnMap(): Promise<void> {
    const { style } = this.#choosing.asker;
    style.setProperty("visibility", "hidden");
    const target = await pickTarget(this.#kind, this.element).finally(() =>
      style.removeProperty("visibility"),
    );
    if (target) this.#finish(target);
  }

  #finish(target?: Target): void {
    this.#resolve(target && { uuid: target.uuid, name: target.name });
    this.close({ animate: false }).catch(reportError);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#isOver = true;
    Hooks.off("closeApplicationV2", this.#closings);
    this.#resolve();
  }
}

let open: LinkPicker | undefined;

/** Undefined if the GM closes it. Asking again closes the one that is open. */
export async function chooseTarget(kind: TargetKind, choosing: Choosing): Promise<Target | undefined> {
  open?.close({ animate: false }).catch(reportError);
  const focused = choosing.asker.querySelector<HTMLElement>(":focus");
  const target = await new Promise<Target | undefined>((resolve, reject) => {
    open = new LinkPicker(kind, choosing, resolve);
    open.render({ force: true }).catch(reject);
  });
  focused?.focus();
  return target;
}
