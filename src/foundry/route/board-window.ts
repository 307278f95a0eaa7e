import { MODULE_ID, template } from "../../constants.js";
import type { RouteView } from "../../core/route/view.js";
import { gameTerms } from "../../systems/wording.js";
import { reportError } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import { withOpen } from "../pages/page-trial.js";
import { keepBelowSpotlight } from "../ui/below-spotlight.js";
import { registerTrialActions } from "../trial/actions.js";
import { onSharedAction, windowActions } from "../ui/actions.js";
import { whileBusy } from "../ui/double-clicks.js";
import { type RenderOptions, renderOnce } from "../ui/kept-part.js";
import { refreshViews, watch } from "../ui/refresh.js";
import { keepingViewState } from "../ui/view-state.js";
import { boardContext, type BoardContext, climberInHand, type Mode } from "./board-context.js";
import { BoardDisplay } from "./display/display.js";
import { heightToFit } from "./display/frame.js";
import { bindBoardKeys, squareUnder } from "./display/input.js";
import { editSquare } from "./gm-actions.js";
import { isRoutePage, type RoutePage, ROUTE_PAGES } from "./model.js";
import { openBoards } from "./open-boards.js";
import { startedRoute, viewOf } from "./pages.js";
import { playSoundsOf } from "./sounds.js";
import { moveTo } from "./turns.js";
import { textOf } from "../trial/stored-text.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = Partial<BoardContext & { view: RouteView }> &
  foundry.applications.api.ApplicationV2.RenderContext;

/** In pixels. */
const WIDTHS = { least: 900, usual: 1240, square: 56, besideBoard: 340, sidebar: 380 };
const HEIGHTS = { least: 620, most: 860, aroundBoard: 190, spare: 60 };

/** A wide board takes the room that there is beside the sidebar, so that its squares can be read, and leaves the tabs clear. */
function widthFor(page: RoutePage): number {
  const wanted = (viewOf(page)?.columns ?? 0) * WIDTHS.square + WIDTHS.besideBoard;
  const room = Math.max(WIDTHS.least, window.innerWidth - WIDTHS.sidebar);
  return Math.min(Math.max(WIDTHS.usual, wanted), room);
}

/** A long, low board would be lost in the sky of a tall window. */
function sizeFor(page: RoutePage): { width: number; height: number } {
  const width = widthFor(page);
  const { columns = 1, rows = 1 } = viewOf(page) ?? {};
  const wanted = heightToFit({ columns, rows }, width - WIDTHS.besideBoard) + HEIGHTS.aroundBoard;
  const room = Math.min(HEIGHTS.most, window.innerHeight - HEIGHTS.spare);
  return { width, height: Math.min(Math.max(HEIGHTS.least, wanted), room) };
}

class BoardWindow extends keepingViewState(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-board-window"],
    window: { icon: "fa-solid fa-mountain", resizable: true },
    position: { left: 10, top: 30 },
    actions: windowActions<BoardWindow>({
      pickClimber(app, { actor }) {
        app.#picked = actor;
        return app.render();
      },
      setBoardMode(app, { mode }) {
        app.#mode = mode as Mode;
        return app.render();
      },
    }),
  };

  static override PARTS = {
    tools: { template: template("route/play/tools") },
    board: { template: template("route/board") },
    turn: { template: template("route/play/turn") },
    side: { template: template("route/play/side"), scrollable: [""] },
  };

  readonly #page: RoutePage;
  #picked: string | undefined;
  #mode: Mode = "play";
  #display: BoardDisplay | undefined;
  /** The steps of the log that have been shown. What is not among them has just happened. */
  #steps: Set<string> | undefined;

  constructor(page: RoutePage) {
    super({
      id: `${MODULE_ID}-board-${page.uuid.replaceAll(".", "-")}`,
      window: { title: page.name },
      position: sizeFor(page),
    });
    this.#page = page;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    renderOnce("board", options);
  }

  protected override async _prepareContext(): Promise<Context> {
    const view = viewOf(this.#page);
    return view
      ? { ...boardContext(this.#page, view, { picked: this.#picked, mode: this.#mode }), view }
      : {};
  }

  protected override async _onFirstRender(): Promise<void> {
    // Thousands of squares with a `data-action` would all be searched for as long as one of them was busy.
    this.element.addEventListener("click", (event) => {
      const square = squareUnder(event);
      const button = (event.target as Element).closest<HTMLElement>("[data-square]");
      if (button && square !== undefined) whileBusy(button, () => this.#choose(square)).catch(reportError);
    });
    bindBoardKeys(this.element, (square) =>
      this.element.querySelector<HTMLElement>(`[data-square="${square}"]`)?.click(),
    );
    // The board is measured next, and Foundry may not have sized the window yet.
    this.setPosition({});
    this.#display = new BoardDisplay(this.element);
    this.#steps = undefined;
    openBoards.add(this.#page.uuid);
    refreshViews();
  }

  protected override async _onRender({ view, drawing }: Context): Promise<void> {
    if (!view || !drawing) return;
    const events = view.log.filter(({ step }) => this.#steps?.has(step) === false);
    this.#steps = new Set(view.log.map(({ step }) => step));
    this.#display?.show(drawing, events);
    playSoundsOf(events, view);
  }

  protected override _onClose(): void {
    this.#display?.close();
    openBoards.delete(this.#page.uuid);
    refreshViews();
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }

  async #choose(square: number): Promise<unknown> {
    const view = viewOf(this.#page);
    const actor = view && climberInHand(view, this.#picked, this.#mode)?.actor;
    if (this.#mode === "edit") return editSquare(this.#page, square);
    if (!actor) return undefined;
    return this.#mode === "place"
      ? sendOrWarn(this.#page, { type: "place", actor, to: square })
      : moveTo(this.#page, actor, square);
  }
}

const windows = new Map<string, BoardWindow>();

async function openBoard(page: RoutePage): Promise<void> {
  const board = windows.get(page.uuid) ?? new BoardWindow(page);
  windows.set(page.uuid, board);
  await board.render({ force: true, window: { title: page.name } });
  keepBelowSpotlight(board);
}

/** A board opens for everyone as it starts, and for whoever joins while it runs. One that a user has closed stays so. */
export function followBoards(): void {
  registerTrialActions(isRoutePage, { openBoard });
  const drawn = new Map<string, string>();
  watch(
    () => withOpen(ROUTE_PAGES, windows.keys()).filter((page) => viewOf(page)),
    (pages) => {
      const terms = gameTerms();
      for (const page of pages) {
        const { uuid, name } = page;
        const { state, definition } = textOf(page);
        const text = state + definition + terms + name;
        const titled = { window: { title: name } };
        const isNew = !drawn.has(uuid);
        if (isNew && viewOf(page)?.stage === "running") openBoard(page).catch(reportError);
        else if (drawn.get(uuid) !== text) windows.get(uuid)?.render(titled).catch(reportError);
        drawn.set(uuid, text);
      }
      for (const [uuid, board] of windows) {
        if (!pages.some((page) => page.uuid === uuid) && windows.delete(uuid))
          board.close().catch(reportError);
      }
    },
    // The ledger changes with every effect, and a redraw for that could swallow a click.
    (pages) => [pages.length > 0 && gameTerms(), pages.map(fingerprintOf)],
  );
}

/** Thousands of squares are slow to compare, and they follow from the board's definition and its marks. */
function fingerprintOf(page: RoutePage): unknown[] {
  const route = startedRoute(page);
  return [
    page.uuid,
    page.name,
    { ...viewOf(page), squares: null },
    route?.definition.grid,
    route?.state.marks,
  ];
}
