// The finished trials. It reads only the rows that it lists, and draws a trial's panel only once its row is opened.
import { template } from "../../constants.js";
import { localize, reportError } from "../../text.js";
import { usesXp } from "../settings.js";
import type { Brief } from "../trial/features.js";
import { finishedTrials, type FinishedTrial, firstKnown } from "../trial/history.js";
import { onSharedAction, registerActions, windowActions } from "../ui/actions.js";
import { watch } from "../ui/refresh.js";
import { type Panel, renderPanel, withTemplates } from "../ui/templates.js";
import { clearHistory } from "./clearing.js";
import { makeRowsDraggable } from "./dragging.js";

const ROWS_AT_A_TIME = 25;

const GLYPHS: Record<string, string | undefined> = {
  challenge: "fa-flag-checkered",
  route: "fa-mountain",
  puzzle: "fa-puzzle-piece",
  hazard: "fa-triangle-exclamation",
};

export function briefOf({ feature, document, ending }: FinishedTrial): Brief {
  return {
    uuid: document.uuid,
    name: document.name,
    glyph: GLYPHS[feature.kind],
    badge: feature.hidesStage?.(document) ? "" : localize(ending.label),
    ending: ending.label.split(".").at(-1),
    owesXp: ending.owesXp && game.user.isGM && usesXp(),
  };
}

interface HistoryList {
  rows: { brief: Brief; day: string; isOpen: boolean; panel?: Panel | null }[];
  hasMore: boolean;
  isSearching: boolean;
}

type HistoryContext = foundry.applications.api.ApplicationV2.RenderContext & HistoryList & { isGm: boolean };

function dayOf(trial: FinishedTrial | undefined, format: Intl.DateTimeFormat): string {
  if (!trial) return "";
  return trial.ending.at > 0 ? format.format(trial.ending.at) : localize("TRIALS.History.earlier");
}

class HistoryWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-history"],
    window: { title: "TRIALS.History.title", icon: "fa-solid fa-clock-rotate-left", resizable: true },
    position: { width: 420, height: 560 },
    actions: windowActions<HistoryWindow>({
      clearHistory,
      showOlder(app) {
        app.#count += ROWS_AT_A_TIME;
        refresh();
      },
    }),
  };

  static PARTS = {
    tools: { template: template("history/tools") },
    list: { template: template("history/list"), scrollable: [""] },
  };

  #count = ROWS_AT_A_TIME;
  #search = "";
  readonly #opened = new Set<string>();
  readonly #days = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" });

  read(): HistoryList {
    const isSought = ({ document }: FinishedTrial): boolean =>
      document.name.toLowerCase().includes(this.#search);
    const trials = firstKnown(finishedTrials().filter(isSought), this.#count + 1);
    const rows = trials.slice(0, this.#count).map((trial, index) => {
      const { feature, document } = trial;
      const [day, isOpen] = [dayOf(trial, this.#days), this.#opened.has(document.uuid)];
      return {
        brief: briefOf(trial),
        day: day === dayOf(trials[index - 1], this.#days) ? "" : day,
        isOpen,
        panel: isOpen ? feature.finishedPanel?.(document) : null,
      };
    });
    return { rows, hasMore: trials.length > this.#count, isSearching: this.#search !== "" };
  }

  protected override async _prepareContext(): Promise<HistoryContext> {
    const list = this.read();
    const rows = list.rows.map(async (row) => ({
      ...row,
      html: row.panel && (await renderPanel(row.panel)),
    }));
    return { ...list, rows: await Promise.all(rows), isGm: game.user.isGM };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      this.#search = (target as HTMLInputElement).value.trim().toLowerCase();
      this.#count = ROWS_AT_A_TIME;
      refresh();
    });
    // It does not bubble.
    this.element.addEventListener("toggle", ({ target }) => this.#onToggle(target), { capture: true });
  }

  #onToggle(target: EventTarget | null): void {
    const { dataset, open } = target as HTMLDetailsElement;
    if (!dataset.trial || open === this.#opened.has(dataset.trial)) return;
    if (open) this.#opened.add(dataset.trial);
    else this.#opened.delete(dataset.trial);
    refresh();
  }

  protected override async _onRender(): Promise<void> {
    makeRowsDraggable(this.element);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }
}

let shown: HistoryWindow | undefined;
let refresh: () => void;

export function registerHistory(): void {
  registerActions({
    openHistory() {
      if (shown?.rendered) return shown.render({ force: true, parts: ["list"] });
      // So that the watch forgets what the last window showed.
      refresh();
      return (shown = new HistoryWindow()).render({ force: true });
    },
  });
  refresh = watch(
    () => (shown?.rendered ? shown.read() : null),
    (list) => list && shown?.render({ parts: ["list"] }).catch(reportError),
  );
}
