import morphdom from "morphdom";
import { MODULE_ID } from "../../../constants.js";
import { isLever } from "../../../core/puzzle/lever.js";
import type { PuzzleView } from "../../../core/puzzle/play/view.js";
import { gameTerms } from "../../../systems/wording.js";
import { reportError } from "../../../text.js";
import { withOpen } from "../../pages/page-trial.js";
import { playSound } from "../../sound/index.js";
import { keepBelowSpotlight } from "../../ui/below-spotlight.js";
import { registerTrialActions } from "../../trial/actions.js";
import { onSharedAction, windowActions } from "../../ui/actions.js";
import { watch } from "../../ui/refresh.js";
import { renderPanel } from "../../ui/templates.js";
import { isGmThere, showClock, tickers } from "../clock.js";
import { isPuzzlePage, type PuzzlePage, PUZZLE_PAGES } from "../model.js";
import { audienceOf, startedPuzzle, viewForUser, viewOf } from "../pages.js";
import { showChanges } from "../pieces/changes.js";
import { playContext } from "./context.js";
import { BoardControls } from "./controls.js";
import { type Drawing, LiveBoard } from "./live-board.js";
import { Outbox } from "./outbox.js";

const BOARD = ".tnt-puzzle-board";

interface Rendered {
  html: string;
  drawBoard?: Drawing;
}

/** Others write on the board while this user does, so it is patched in place and never replaced. */
class PuzzleWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-puzzle-window"],
    window: { icon: "fa-solid fa-puzzle-piece", resizable: true },
    position: { width: 1000, left: 70, top: 40 },
    actions: {
      ...BoardControls.actions<PuzzleWindow>((app) => app.#controls),
      ...windowActions<PuzzleWindow>({
        handIn: (app) => app.#outbox.handIn(),
        peek(app) {
          app.#isPeeking = !app.#isPeeking;
          app.redraw();
        },
      }),
    },
  };

  readonly #page: PuzzlePage;
  readonly #outbox: Outbox;
  readonly #board = new LiveBoard();
  #controls: BoardControls | undefined;
  #isPeeking = false;
  /** All around the board, as it was last drawn. */
  #html = "";
  /** The view as it was last drawn. */
  #shown: PuzzleView | null = null;

  constructor(page: PuzzlePage) {
    super({ id: `${MODULE_ID}-puzzle-${page.uuid.replaceAll(".", "-")}`, window: { title: page.name } });
    this.#page = page;
    this.#outbox = new Outbox(page, startedPuzzle(page)?.state.card ?? "", () => this.redraw());
    this.#outbox.flush();
  }

  /** A GM has come or gone. */
  followPresence(): void {
    this.#outbox.flush();
    this.redraw();
  }

  async discard(): Promise<void> {
    this.#outbox.discard();
    await this.close();
  }

  redraw(): void {
    this.render().catch(reportError);
  }

  protected override async _renderHTML(): Promise<Rendered> {
    const [trial, view] = [startedPuzzle(this.#page), viewForUser(this.#page)];
    if (!trial || !view) return { html: "" };
    const { unsent, unshownCount } = this.#outbox;
    const waiting = isGmThere() ? null : unshownCount;
    const showing = { trial, view, unsent, waiting, isPeeking: this.#isPeeking };
    const context = await playContext(this.#page, showing);
    return {
      html: await renderPanel({ template: "puzzle/play", context }),
      drawBoard: await this.#board.prepare(trial.definition.puzzle, context.board, context.writing),
    };
  }

  protected override _replaceHTML({ html, drawBoard }: Rendered, content: HTMLElement): void {
    const isBeingTyped = (element: HTMLElement): boolean =>
      this.#controls?.isComposing === true && element === element.ownerDocument.activeElement;
    if (html !== this.#html || !content.hasChildNodes())
      morphdom(content, `<div>${html}</div>`, {
        childrenOnly: true,
        onBeforeElUpdated: (now) => !now.matches(BOARD),
      });
    this.#html = html;
    const board = content.querySelector<HTMLElement>(BOARD);
    if (!board) return this.#board.forget();
    drawBoard?.(
      board,
      (now, next) =>
        (now.matches("[data-answer]") && next.matches("[data-answer]")) ||
        isBeingTyped(now) ||
        (now.matches(".tnt-paints, .tnt-fitting > svg") && now.isEqualNode(next)),
    );
    this.#showMove(content);
    this.#controls?.decorate();
    this.#showTime(content);
  }

  #showMove(root: HTMLElement): void {
    const [before, after] = [this.#shown, this.#isPeeking ? null : viewOf(this.#page)];
    this.#shown = after;
    if (before?.board.type !== "mechanism" || after?.board.type !== "mechanism") return;
    showChanges(root, before.board, after.board);
    if (!before.ending && after.ending?.kind === "victory" && !isLever(after)) playSound("solved");
  }

  #showTime(root: HTMLElement): void {
    const [clock, face] = [viewOf(this.#page)?.clock, root.querySelector(".tnt-timer")];
    if (!clock || !face) return;
    const { text, isUrgent } = showClock(this.#page, clock);
    face.textContent = text;
    face.classList.toggle("tnt-problem", isUrgent);
  }

  readonly #tick = (): void => this.#showTime(this.element);

  protected override async _onFirstRender(): Promise<void> {
    this.#controls = new BoardControls(this.element, (move) => this.#outbox.add(move));
    this.#controls.decorate();
    tickers.add(this.#tick);
  }

  protected override async _preClose(): Promise<void> {
    tickers.delete(this.#tick);
    this.#shown = null;
    this.#board.forget();
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }
}

const windows = new Map<string, PuzzleWindow>();

export async function openPuzzle(page: PuzzlePage): Promise<void> {
  const puzzle = windows.get(page.uuid) ?? new PuzzleWindow(page);
  windows.set(page.uuid, puzzle);
  await puzzle.render({ force: true });
  keepBelowSpotlight(puzzle);
}

/**
 * A puzzle opens for everyone as it starts, and for whoever joins while it runs. One that a user has closed stays
 * so, and one that was started by its pieces on the map opens only for a reader of its inscription.
 */
export function followPuzzles(): void {
  registerTrialActions(isPuzzlePage, { openPuzzle });
  const followPresence = (): void => windows.forEach((puzzle) => puzzle.followPresence());
  Hooks.on("userConnected", followPresence);
  for (const event of ["connect", "disconnect"]) game.socket.on(event, followPresence);
  let known = new Set<string>();
  watch(
    () => withOpen(PUZZLE_PAGES, windows.keys()).filter((page) => viewOf(page)),
    (pages) => {
      for (const page of pages) {
        const isNew = !known.has(page.uuid) && !viewOf(page)?.ending;
        if (isNew && audienceOf(page) === "everyone") openPuzzle(page).catch(reportError);
        else windows.get(page.uuid)?.redraw();
      }
      known = new Set(pages.map(({ uuid }) => uuid));
      for (const [uuid, puzzle] of windows)
        if (!known.has(uuid) && windows.delete(uuid)) puzzle.discard().catch(reportError);
    },
    // The window reads the clock for itself.
    (pages) => [
      pages.length > 0 && gameTerms(),
      pages.map((page) => [page.uuid, { ...viewForUser(page), clock: null }]),
    ],
  );
}
