// The tab that reads the game system's own traps and hazards.
import { type Choice, listOf, localize, notify } from "../../../../text.js";
import { eachInSlices } from "../../../ui/slices.js";
import type { Blueprint } from "../../library.js";
import type { MakerTab } from "../tab.js";
import type { HazardDraft } from "./draft.js";
import { Drafts, type DraftsContext, READER_WIDTH } from "./drafts.js";
import { readerReady } from "./ready.js";
import { draftOf, droppedData, holdsHazard, idOfDropped, loadSource, sourceGroups } from "./sources.js";
import { type TokenRow, tokenRows } from "./tokens.js";

interface ImportTabContext {
  groups: { label: string; choices: Choice[] }[];
  chosen: string;
  unreadable: string;
  tokens: TokenRow[];
  canConvertAll: boolean;
  drafts?: DraftsContext;
}

/** With no share, the bar only shows that something is on its way. */
function showProgress(form: HTMLFormElement, isBusy: boolean, share?: number): void {
  const bar = form.querySelector("progress");
  bar?.toggleAttribute("hidden", !isBusy);
  if (share === undefined) bar?.removeAttribute("value");
  else bar?.setAttribute("value", String(share));
}

export class ImportTab implements MakerTab {
  readonly width = READER_WIDTH;
  readonly drafts = new Drafts();
  #source = "";
  #unreadable: string[] = [];
  /** A slow source must not take the place of one that was chosen after it. */
  #requests = 0;

  context(): ImportTabContext {
    const tokens = tokenRows();
    const names = listOf(this.#unreadable);
    return {
      groups: sourceGroups(),
      chosen: this.#source,
      unreadable: names && localize("TRIALS.Import.unreadable", { names }),
      tokens,
      canConvertAll: tokens.filter(({ isConverted }) => !isConverted).length > 1,
      drafts: this.drafts.context(),
    };
  }

  blueprint(key: string): Blueprint | undefined {
    return this.drafts.blueprint(key);
  }

  async change(form: HTMLFormElement, control: HTMLElement): Promise<boolean> {
    if (control.localName !== "select") return this.drafts.change(control);
    const { value } = control as HTMLSelectElement;
    return value !== "" && this.#take(value, form);
  }

  drop(event: DragEvent): Promise<boolean> {
    return this.#take(idOfDropped(droppedData(event)), event.currentTarget as HTMLFormElement);
  }

  async #take(id: string, form: HTMLFormElement): Promise<boolean> {
    const request = ++this.#requests;
    const isLatest = (): boolean => request === this.#requests;
    const [drafts, unreadable]: [HazardDraft[], string[]] = [[], []];
    showProgress(form, true);
    try {
      const [{ name, documents }] = await Promise.all([loadSource(id), readerReady()]);
      await eachInSlices(documents.entries(), ([index, document]) => {
        if (!isLatest()) return;
        const draft = draftOf(document);
        if (draft) drafts.push(draft);
        else if (holdsHazard(document)) unreadable.push(document.name);
        showProgress(form, true, (index + 1) / documents.length);
      });
      if (!isLatest()) return false;
      if (drafts.length + unreadable.length === 0) {
        notify("warn", localize(name ? "TRIALS.Import.noneIn" : "TRIALS.Import.notATrap", { name }));
        return true;
      }
      drafts.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
      this.drafts.replace(drafts, name);
      [this.#source, this.#unreadable] = [id, unreadable];
      return true;
    } finally {
      if (isLatest()) showProgress(form, false);
    }
  }
}
