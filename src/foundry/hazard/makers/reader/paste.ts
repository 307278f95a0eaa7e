// The box that takes a trap's text.
import { eachHazardIn } from "../../../../core/hazard/import/index.js";
import { ArgumentError } from "../../../../core/schema.js";
import { localize, notify, reportError } from "../../../../text.js";
import { Folds } from "../../../ui/folds.js";
import { eachInSlices } from "../../../ui/slices.js";
import { renderPanel } from "../../../ui/templates.js";
import { noteFocus } from "../../../ui/view-state.js";
import type { Blueprint } from "../../library.js";
import type { MakerTab } from "../tab.js";
import { HazardDraft } from "./draft.js";
import { Drafts, type DraftsContext, READER_WIDTH } from "./drafts.js";
import { readerReady } from "./ready.js";
import { droppedData } from "./sources.js";

/** The pause in typing after which the text is read again. */
const PAUSE_MS = 300;

interface PasteTabContext {
  text: string;
  refusal: string;
  drafts?: DraftsContext;
}

function causeOf(error: unknown): string {
  if (error instanceof ArgumentError) return error.problems[0]?.message ?? error.message;
  throw error;
}

/** The cause, if it holds no trap. It does not hold up the page, even for a whole chapter. */
export async function draftsIn(text: string): Promise<HazardDraft[] | string> {
  const drafts: HazardDraft[] = [];
  await readerReady();
  return eachInSlices(eachHazardIn(text), (read) => drafts.push(new HazardDraft(read))).then(
    () => drafts,
    causeOf,
  );
}

export class PasteTab implements MakerTab {
  readonly width = READER_WIDTH;
  readonly drafts = new Drafts();
  readonly #folds = new Folds();
  #text = "";
  #refusal = "";
  /** They outlast a text that is refused halfway through an edit, and so their corrections do. */
  #earlier: readonly HazardDraft[] = [];
  #timer: number | undefined;

  /** False if she has typed on meanwhile. */
  async read(text: string): Promise<boolean> {
    this.#text = text;
    const found = text.trim() ? await draftsIn(text) : [];
    return text === this.#text && this.take(text, found);
  }

  take(text: string, found: HazardDraft[] | string): true {
    window.clearTimeout(this.#timer);
    const drafts = typeof found === "string" ? [] : found;
    const unclaimed = [...this.#earlier];
    for (const draft of drafts) {
      const same = unclaimed.findIndex(({ read }) => read.text === draft.read.text);
      const index = same >= 0 ? same : unclaimed.findIndex((earlier) => draft.isRetouchOf(earlier));
      for (const earlier of index >= 0 ? unclaimed.splice(index, 1) : []) draft.inherit(earlier);
    }
    [this.#text, this.#refusal] = [text, typeof found === "string" ? found : ""];
    if (!this.#refusal) this.#earlier = drafts;
    this.drafts.replace(drafts);
    return true;
  }

  /** A paste is read at once, and typing when it pauses. */
  onInput(event: InputEvent, draw: () => Promise<unknown> | undefined): void {
    const box = event.target as HTMLTextAreaElement;
    if (!("pasted" in box.dataset)) return;
    const read = async (): Promise<unknown> => (await this.read(this.#text)) && draw();
    this.#text = box.value;
    window.clearTimeout(this.#timer);
    const wait = event.inputType === "insertFromPaste" ? 0 : PAUSE_MS;
    this.#timer = window.setTimeout(() => read().catch(reportError), wait);
  }

  context(): PasteTabContext {
    return { text: this.#text, refusal: this.#refusal, drafts: this.drafts.context() };
  }

  /** The box is left standing, with its caret and what Ctrl+Z would undo. */
  async redraw(form: HTMLFormElement): Promise<void> {
    const html = await renderPanel({ template: "hazard/makers/pasted", context: this.context() });
    const box = form.querySelector<HTMLTextAreaElement>("[data-pasted]");
    const results = form.querySelector<HTMLElement>("[data-results]");
    if (!box || !results) return;
    if (box.value !== this.#text) box.value = this.#text;
    const scrolled = (): Element[] => [...results.querySelectorAll(".tnt-scroll")];
    const tops = new Map(scrolled().map(({ className, scrollTop }) => [className, scrollTop]));
    const restoreFocus = noteFocus(results);
    this.#folds.remember(results);
    results.innerHTML = html;
    this.#folds.restore(results);
    this.drafts.onDrawn(form);
    for (const one of scrolled()) one.scrollTop = tops.get(one.className) ?? 0;
    restoreFocus();
  }

  blueprint(key: string): Blueprint | undefined {
    return this.drafts.blueprint(key);
  }

  change(_form: HTMLFormElement, control: HTMLElement): boolean {
    return this.drafts.change(control);
  }

  /** Words that are dragged in from another window are added to those in the box. */
  async drop(event: DragEvent): Promise<boolean> {
    const text = droppedData(event).type ? "" : event.dataTransfer?.getData("text/plain");
    if (text) return this.read([this.#text, text].filter(Boolean).join("\n\n"));
    notify("warn", localize("TRIALS.Paste.onlyText"));
    return false;
  }
}
