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
import { onRefresh, refreshViews } from "../../ui/refresh.js";
import { renderPanel } from "../../ui/templates.js";
import { isGmThere, showClock, tickers } from "../clock.js";
import { isPuzzlePage, type PuzzlePage, PUZZLE_PAGES } from "../model.js";
import { audienceOf, startedPuzzle, viewForUser, viewOf } from "../pages.js";
import { showChanges } from "../pieces/changes.js";
import { boardShown, playContext } from "./context.js";
import { BoardControls } from "./controls.js";
import { type Drawing, LiveBoard } from "./live-board.js";
import { Outbox } from "./outbox.js";

const BOARD = ".tnt-puzzle-board";

interface Rendered {
  /** How many drawings there had been when this one was begun. */
  follows: number;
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
  #name: string;
  #drawings = 0;
  /** What the next patch must cover. */
  #due: "board" | "all" | undefined;
  /** What the last refresh found, or nothing if the next must redraw. */
  #sources: unknown[] = [];

  constructor(page: PuzzlePage) {
    super({ id: `${MODULE_ID}-puzzle-${page.uuid.replaceAll(".", "-")}`, window: { title: page.name } });
    this.#page = page;
    this.#name = page.name;
    this.#outbox = new Outbox(page, startedPuzzle(page)?.state.card ?? "", {
      onAdded: () => this.redraw(isGmThere() ? "board" : "all"),
      // The write that comes with an answer brings a refresh too, so one redraw serves both.
      onAnswered: () => {
        this.#sources = [];
        refreshViews();
      },
    });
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

  /** Redraws if its puzzle has changed. */
  follow(): void {
    const page = this.#page;
    const wording = JSON.stringify([gameTerms(), page.system.description]);
    const sources = [startedPuzzle(page), viewForUser(page) === viewOf(page), wording];
    if (page.name !== this.#name) this.render({ window: { title: page.name } }).catch(reportError);
    else if (sources.some((source, index) => source !== this.#sources[index])) this.redraw();
    this.#name = page.name;
    this.#sources = sources;
  }

  /** Foundry's `render` measures the window, which forces a layout, so an open one is patched without it. */
  redraw(extent: "board" | "all" = "all"): void {
    if (!this.rendered) return void this.render().catch(reportError);
    if (!this.#due) queueMicrotask(() => void this.#patch().catch(reportError));
    if (this.#due !== "all") this.#due = extent;
  }

  async #patch(): Promise<void> {
    const isBoardOnly = this.#due === "board";
    this.#due = undefined;
    const [before, next] = [this.#html, await this.#prepare(isBoardOnly)];
    const content = this.rendered && this.element.querySelector<HTMLElement>(".window-content");
    if (!content) return this.redraw();
    this._replaceHTML(next, content);
    // It may have grown.
    if (this.#html !== before) this.setPosition();
  }

  async #prepare(isBoardOnly: boolean): Promise<Rendered> {
    const [page, follows] = [this.#page, this.#drawings];
    const [trial, view] = [startedPuzzle(page), viewForUser(page)];
    if (!trial || !view) return { follows, html: "" };
    const { unsent, unshownCount } = this.#outbox;
    const waiting = isGmThere() ? null : unshownCount;
    const showing = { trial, view, unsent, waiting, isPeeking: this.#isPeeking };
    const { board, writing } = boardShown(page, showing);
    const html = isBoardOnly
      ? this.#html
      : await renderPanel({
          template: "puzzle/play",
          context: await playContext(page, showing, writing.isLive),
        });
    return { follows, html, drawBoard: await this.#board.prepare(trial.definition.puzzle, board, writing) };
  }

  protected override _renderHTML(): Promise<Rendered> {
    return this.#prepare(false);
  }

  protected override _replaceHTML({ follows, html, drawBoard }: Rendered, content: HTMLElement): void {
    if (follows !== this.#drawings) return this.redraw();
    this.#drawings++;
    if (html !== this.#html || !content.hasChildNodes())
      morphdom(content, `<div>${html}</div>`, {
        childrenOnly: true,
        onBeforeElUpdated: (now) => !now.matches(BOARD),
      });
    this.#html = html;
    const board = content.querySelector<HTMLElement>(BOARD);
    if (!board) return this.#board.forget();
    const hasNewSquares = drawBoard?.(board) ?? false;
    this.#showMove(content);
    this.#controls?.followRedraw(hasNewSquares);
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
    const clock = viewOf(this.#page)?.clock;
    const face = clock && root.querySelector(".tnt-timer");
    if (!face) return;
    const { text, isUrgent } = showClock(this.#page, clock);
    face.textContent = text;
    face.classList.toggle("tnt-problem", isUrgent);
  }

  readonly #tick = (): void => this.#showTime(this.element);

  protected override async _onFirstRender(): Promise<void> {
    this.#controls = new BoardControls(this.element, (move) => this.#outbox.add(move));
    this.#controls.followRedraw(true);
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
  await puzzle.render({ force: true, window: { title: page.name } });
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
  onRefresh(() => {
    const pages = withOpen(PUZZLE_PAGES, windows.keys()).filter((page) => viewOf(page));
    for (const page of pages) {
      const isNew = !known.has(page.uuid) && !viewOf(page)?.ending;
      if (isNew && audienceOf(page) === "everyone") openPuzzle(page).catch(reportError);
      else windows.get(page.uuid)?.follow();
    }
    known = new Set(pages.map(({ uuid }) => uuid));
    for (const [uuid, puzzle] of windows)
      if (!known.has(uuid) && windows.delete(uuid)) puzzle.discard().catch(reportError);
  });
}
