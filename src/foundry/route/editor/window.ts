import { MODULE_ID, template } from "../../../constants.js";
import type { RouteDefinition } from "../../../core/route/definition.js";
import { generateBoard, MIN_GENERATED_SIDE } from "../../../core/route/generate.js";
import { gridOf, MAX_SIDE, positionOf, sizeOf, squareAt } from "../../../core/route/grid.js";
import { partyLevel } from "../../../systems/index.js";
import { localize, notify, reportError } from "../../../text.js";
import { BUTTONS_PART, type EditorContext, type EditorForm, PageEditor } from "../../pages/page-editor.js";
import { blankDraft } from "../../pages/page-trial.js";
import { worldRules } from "../../settings.js";
import type { Draft, TrialDocument } from "../../trial/document.js";
import { windowActions } from "../../ui/actions.js";
import { type RenderOptions, renderOnce } from "../../ui/kept-part.js";
import { debounced } from "../../ui/refresh.js";
import { BoardDisplay } from "../display/display.js";
import { bindBoardKeys, drawnColumns, squareUnder } from "../display/input.js";
import { boards } from "../pages.js";
import { editorFields } from "./fields.js";
import { drawingOf, previewOf } from "./preview.js";
import {
  boardOf,
  checkEditorState,
  explainFaults,
  generated,
  type EditorState,
  editorStateOf,
  editorStateSchema,
  type BoardEdit,
  undone,
} from "./state.js";

const STEPS_KEPT = 50;

const FORM: EditorForm<RouteDefinition, EditorState> = {
  trial: boards,
  newDraft,
  schema: editorStateSchema,
  fieldsOf: editorStateOf,
  definitionOf: boardOf,
  inseparable: { keys: ["grid"], label: "TRIALS.Conflict.squares" },
  readyMade: `${MODULE_ID}.routes`,
  noticeInPlay: "TRIALS.Board.editedInPlay",
  // The squares and rules of a board in play cannot be changed here.
  savesOnStart: "ifChanged",
};

export class BoardEditor extends PageEditor<RouteDefinition, EditorState> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt-board-editor"],
    window: { title: "TRIALS.Board.title", icon: "fa-solid fa-mountain" },
    position: { width: 1180, height: 800 },
    actions: windowActions<BoardEditor>({
      generateBoard: (app) => app.editor.read() && app.#generate(),
      undoPainting: (app) => app.editor.read() && app.#undo(),
      traceRoute: (app, { actor }) => app.editor.read() && app.#trace(actor),
    }),
  };

  static PARTS = {
    tools: { template: template("route/editor/tools") },
    board: { template: template("route/board") },
    notes: { template: template("route/editor/notes") },
    settings: { template: template("route/editor/settings"), scrollable: [""] },
    buttons: BUTTONS_PART,
  };

  readonly #steps: BoardEdit[] = [];
  #display: BoardDisplay | undefined;
  /** Everyone's chances take long to work out on a large board, so a stroke is shown first. */
  readonly #renderNotes = debounced(
    () => this.rendered && this.render({ parts: ["notes"] }).catch(reportError),
  );
  #traced: string | undefined;
  /** The squares under the brush since the pointer went down. */
  #stroke: Set<number> | null = null;

  constructor(page?: TrialDocument) {
    super(FORM, page);
  }

  get #editorState(): EditorState {
    return this.editor.draft.definition;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    renderOnce("board", options);
  }

  protected override async context(parts: string[]): Promise<EditorContext> {
    const preview = await previewOf(this.#editorState, this.#traced);
    return { ...preview, ...(parts.includes("settings") && editorFields(this.#editorState)) };
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    const form = this.element;
    // The board is measured next, and Foundry may not have sized the window yet.
    this.setPosition({});
    this.#display = new BoardDisplay(form);
    bindBoardKeys(form, (square) => this.#paint([square]));
    form.addEventListener("pointerdown", (event) => this.#beginStroke(event));
    form.addEventListener("pointerover", (event) => this.#extendStroke(event));
    form.addEventListener("contextmenu", (event) => this.#takeUpSquare(event));
  }

  protected override async _onRender(context: EditorContext): Promise<void> {
    await super._onRender(context);
    this.#display?.show(drawingOf(this.#editorState, context.path as number[] | undefined));
  }

  protected override _onClose(): void {
    this.#display?.close();
  }

  protected override onChange(control: HTMLInputElement): void {
    if (this.#stroke || !this.editor.read()) return;
    // Redrawing the settings for a typed field would lose the GM's place in the next.
    const reshapesForm = control.matches("select, [type=checkbox]");
    this.pendingClick.over
      .then(() => this.render(reshapesForm ? {} : { parts: ["notes"] }))
      .catch(reportError);
  }

  protected override load(draft: Draft<RouteDefinition>): Promise<unknown> {
    this.#steps.length = 0;
    return super.load(draft);
  }

  /** Undo takes it back, so nobody is asked. */
  protected override async takeReadyMade(draft: Draft<RouteDefinition>): Promise<void> {
    this.editor.read();
    this.#replace({ ...draft, definition: editorStateOf(draft.definition) });
  }

  protected override isReady(): boolean {
    const checked = checkEditorState(this.#editorState);
    if (!checked.ok)
      notify("warn", localize("TRIALS.Form.invalid", { problems: explainFaults(checked.problems) }));
    return checked.ok;
  }

  #replace(draft: Draft<EditorState>): void {
    this.#change(draft);
    this.render().catch(reportError);
  }

  #change(draft: Draft<EditorState>): void {
    this.#steps.push({ before: this.editor.draft, after: draft });
    this.#steps.splice(0, this.#steps.length - STEPS_KEPT);
    this.editor.draft = draft;
  }

  #beginStroke(event: PointerEvent): void {
    if (event.button !== 0 || squareUnder(event) === undefined) return;
    const stroke = (this.#stroke = new Set<number>());
    this.#extendStroke(event);
    const finish = (): void => {
      this.#stroke = null;
      for (const one of this.element.querySelectorAll(".tnt-stroke")) one.classList.remove("tnt-stroke");
      this.#paint([...stroke]);
    };
    this.element.ownerDocument.addEventListener("pointerup", finish, { once: true });
  }

  #extendStroke(event: PointerEvent): void {
    const square = squareUnder(event);
    if (!this.#stroke || square === undefined) return;
    this.#stroke.add(square);
    (event.target as Element).closest("[data-square]")?.classList.add("tnt-stroke");
  }

  #paint(squares: number[]): void {
    if (!this.editor.read()) return;
    const { editor, grid: whole } = this.#editorState;
    const { columns, rows } = sizeOf(whole);
    const size = { columns: Math.max(columns, editor.columns), rows: Math.max(rows, editor.rows) };
    const drawn = drawnColumns(this.element);
    const isPainted = (column: number, row: number): boolean =>
      column < drawn && squares.includes(row * drawn + column);
    const grid = gridOf(size, (spot) =>
      isPainted(spot.column, spot.row) ? editor.brush : squareAt(whole, spot),
    );
    this.#change({ ...this.editor.draft, definition: { ...this.#editorState, grid } });
    this.#display?.show(drawingOf(this.#editorState));
    this.#renderNotes();
  }

  #takeUpSquare(event: MouseEvent): void {
    const square = squareUnder(event);
    if (square === undefined) return;
    event.preventDefault();
    const { grid } = boardOf(this.#editorState);
    const brush = squareAt(grid, positionOf(grid, square));
    if (this.editor.read((typed) => foundry.utils.setProperty(typed, "editor.brush", brush)))
      this.render().catch(reportError);
  }

  #trace(actor?: string): Promise<unknown> {
    this.#traced = this.#traced === actor ? undefined : actor;
    return this.render({ parts: ["notes"] });
  }

  #undo(): void {
    const step = this.#steps.pop();
    if (!step) return notify("info", localize("TRIALS.Board.nothingToUndo"));
    this.editor.draft = undone(this.editor.draft, step);
    this.render().catch(reportError);
  }

  #generate(): void {
    const { columns, rows } = this.#editorState.editor;
    if (Math.min(columns, rows) < MIN_GENERATED_SIDE)
      return notify("warn", localize("TRIALS.Board.tooSmall", { min: MIN_GENERATED_SIDE, max: MAX_SIDE }));
    const checked = checkEditorState(this.#editorState);
    if (!checked.ok) return notify("warn", explainFaults(checked.problems));
    this.#replace({ ...this.editor.draft, definition: generated(this.#editorState, checked.value) });
  }
}

function newDraft(): Draft<RouteDefinition> {
  const board = generateBoard({
    columns: 12,
    rows: 7,
    style: "traverse",
    level: partyLevel(),
    rules: worldRules(),
    seed: foundry.utils.randomID(),
  });
  return blankDraft(localize("TRIALS.Route.defaultName"), { ...board, level: null });
}
