import { template } from "../../../constants.js";
import {
  allowsMistakes,
  hasCostOfMistakes,
  type PuzzleDefinition,
  type PuzzleRecipe,
} from "../../../core/puzzle/play/definition.js";
import { fieldsInUse, optionsIn, optionsOf, withTextOnly } from "../../../core/puzzle/play/recipe.js";
import { withoutFound } from "../../../core/puzzle/play/found-clues.js";
import { localize, notify, reportError } from "../../../text.js";
import { confirm } from "../../forms/dialogs.js";
import { chooseFile, clearFile, takeChosenFile } from "../../forms/file-field.js";
import { BUTTONS_PART, type EditorContext, PageEditor } from "../../pages/page-editor.js";
import { type Draft, type TrialDocument } from "../../trial/document.js";
import { windowActions } from "../../ui/actions.js";
import { renderPanel } from "../../ui/templates.js";
import { doorsHeldBy, doorsLeftBy, lockDoors, releaseDoors } from "../doors.js";
import { openHandout } from "../handout.js";
import { buildScene } from "../maze-scene.js";
import { previewOf, type PuzzlePreview } from "../preview.js";
import { chooseMeaning, drawReadings } from "./clue-readings.js";
import { makerFields, writeOptions } from "./fields.js";
import { FORM, optionsBehind } from "./form.js";
import { Making } from "./making.js";
import { LayoutPainter } from "./painter.js";
import { isInOptions, mayLoseWording, showHints, withWording } from "./rewording.js";

const TYPING_PAUSE_MS = 400;

export class PuzzleMaker extends PageEditor<PuzzleDefinition> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt-puzzle-maker"],
    window: { title: "TRIALS.Puzzle.maker", icon: "fa-solid fa-puzzle-piece" },
    position: { width: 1180, height: 780 },
    actions: {
      ...LayoutPainter.actions<PuzzleMaker>((app) => app.#painter),
      ...windowActions<PuzzleMaker>({
        rerollPuzzle: (app) => app.#reroll(),
        chooseFile: (_app, _data, button) => chooseFile(button),
        clearFile: (_app, _data, button) => clearFile(button),
        chooseClueMeaning: (app, { line = "" }) => chooseMeaning(app.element, line),
        cancelMaking: (app) => app.#making.cancel(),
        toggleSolution(app) {
          app.#showsSolution = !app.#showsSolution;
          app.#drawPreview();
        },
        async previewHandout(app) {
          if (await app.#made()) await openHandout(app.editor.draft);
        },
        async buildScene(app) {
          const puzzle = await app.#made();
          if (puzzle) await buildScene(app.editor.draft.name, puzzle);
        },
      }),
    },
  };

  static PARTS = {
    settings: { template: template("puzzle/maker/settings"), scrollable: [""] },
    preview: { template: template("puzzle/maker/preview"), scrollable: [""] },
    progress: { template: template("puzzle/maker/progress") },
    buttons: BUTTONS_PART,
  };

  /** The options that the preview was last made from. */
  #madeFrom = optionsBehind(this.editor.draft.definition);
  readonly #making = new Making(this, (puzzle) => {
    this.#change({ puzzle }, puzzle ? { rewordedFrom: null } : {});
    this.#drawPreview();
  });
  #showsSolution = false;
  readonly #painter = new LayoutPainter(() => this.#definition);

  constructor(page?: TrialDocument) {
    super(FORM, page);
  }

  get #definition(): PuzzleDefinition {
    return this.editor.draft.definition;
  }

  #change(changes: Partial<PuzzleDefinition>, recipe: Partial<PuzzleRecipe> = {}): void {
    const definition = { ...this.#definition, ...changes, recipe: { ...this.#definition.recipe, ...recipe } };
    this.editor.draft = { ...this.editor.draft, definition };
  }

  /** A puzzle that only the dice have worked on is no loss. */
  protected override workIn({ recipe, puzzle, ...terms }: PuzzleDefinition): unknown {
    const typed = Object.entries(recipe.options).filter(([, value]) => value);
    return [terms, typed, this.page && [recipe.kind, recipe.seed], recipe.rewordedFrom && puzzle];
  }

  /** A box of wording is taken in only when the GM leaves it. */
  override get hasChanges(): boolean {
    const box = this.rendered && this.element.querySelector<HTMLTextAreaElement>("[data-wording]:focus");
    return super.hasChanges || Boolean(box && box.value !== box.defaultValue);
  }

  /** It keeps the GM's wording, though its options have changed. */
  get #isStale(): boolean {
    const { recipe } = this.#definition;
    return recipe.rewordedFrom !== null && JSON.stringify(optionsOf(recipe)) !== recipe.rewordedFrom;
  }

  protected override load(draft: Draft<PuzzleDefinition>): Promise<unknown> {
    this.#making.abort();
    this.#madeFrom = optionsBehind(FORM.fieldsOf(draft.definition));
    this.#making.problem = "";
    return super.load(draft);
  }

  protected override _onClose(): void {
    this.#making.abort();
  }

  protected override async context(): Promise<EditorContext> {
    return {
      ...makerFields(this.#definition),
      preview: this.#definition.puzzle && (await this.#preview()),
      problem: this.#making.problem,
      showsSolution: this.#showsSolution,
    };
  }

  async #preview(): Promise<Partial<PuzzlePreview>> {
    const { puzzle } = this.#definition;
    return puzzle ? previewOf(puzzle, this.#showsSolution) : {};
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    this.#painter.watch(this.element);
    const afterTyping = foundry.utils.debounce(
      () => this.rendered && this.editor.peek() && this.#remake(),
      TYPING_PAUSE_MS,
    );
    this.element.addEventListener(
      "input",
      ({ target }) => (target as Element).closest("[data-option]") && afterTyping(),
    );
  }

  protected override async _onRender(context: EditorContext): Promise<void> {
    await super._onRender(context);
    this.#remake();
    await this.#painter.draw();
  }

  protected override onChange(control: HTMLInputElement): void {
    if (control.dataset.wording)
      return void this.#reword(control.dataset.wording, control.value).catch(reportError);
    if (control.type === "file") return void takeChosenFile(control).catch(reportError);
    if (control.dataset.path === "recipe.kind") return void this.#changeKind(control).catch(reportError);
    if (!this.editor.read()) return;
    if (control.dataset.path === "hints.rule" || control.dataset.input === "file")
      this.render({ parts: ["settings"] }).catch(reportError);
    this.#remake();
  }

  #drawPreview(): void {
    this.pendingClick.over.then(() => this.render({ parts: ["preview"] })).catch(reportError);
  }

  async #changeKind(select: HTMLInputElement): Promise<void> {
    const { kind } = this.#definition.recipe;
    if (!(await mayLoseWording(this.#definition)) || !this.editor.read()) return void (select.value = kind);
    const options = withTextOnly(this.#definition.recipe.options);
    this.#change({ puzzle: null }, { options, rewordedFrom: null });
    await this.render();
  }

  /** Only the board is redrawn, since the GM is by now in the next box. */
  async #reword(path: string, text: string): Promise<void> {
    const definition = withWording(this.#definition, path, text);
    if (definition) await this.#takeWording(definition, path);
    const html = await renderPanel({ template: "puzzle/maker/result", context: await this.#preview() });
    await this.pendingClick.over;
    const result = this.rendered && this.element.querySelector("[data-result]");
    if (result) result.innerHTML = html;
  }

  /** What the options can state goes into them, so that the form does not show an answer that no longer counts. */
  async #takeWording(definition: PuzzleDefinition, path: string): Promise<void> {
    const { puzzle } = definition;
    if (!puzzle || !isInOptions(puzzle, path))
      return this.#change(definition, { rewordedFrom: this.#madeFrom });
    this.#change(definition, { options: optionsIn(puzzle), rewordedFrom: null });
    this.#madeFrom = JSON.stringify(optionsOf(this.#definition.recipe));
    // The click that left the box may read the form before it is redrawn.
    writeOptions(this.element, this.#definition.recipe);
    if (path !== "hints") showHints(this.element, puzzle);
    await this.pendingClick.over;
    await this.render({ parts: ["settings"] });
  }

  /** Makes the puzzle anew if its options have changed, unless that would lose the GM's wording. */
  #remake(): void {
    const { recipe } = this.#definition;
    const inUse = fieldsInUse(recipe).map(({ name }) => name);
    for (const group of this.element.querySelectorAll<HTMLElement>("[data-option]"))
      group.hidden = !inUse.includes(group.dataset.option ?? "");
    drawReadings(this.element, this.pendingClick.over).catch(reportError);

    const wanted = JSON.stringify(optionsOf(recipe));
    this.element.classList.toggle("tnt-stale", this.#isStale);
    if (wanted === this.#madeFrom || recipe.rewordedFrom !== null) return;
    this.#madeFrom = wanted;
    this.#making.start(recipe);
  }

  async #reroll(): Promise<void> {
    if (!this.editor.read() || !(await mayLoseWording(this.#definition))) return;
    this.#change({}, { seed: foundry.utils.randomID(), rewordedFrom: null });
    this.#remake();
  }

  /** The puzzle for the options as they stand. Null, and the GM is told why, if there is none. */
  async #made(): Promise<PuzzleDefinition["puzzle"]> {
    if (!this.editor.read()) return null;
    this.#remake();
    await this.#making.done;
    if (!this.#definition.puzzle && this.rendered) notify("warn", this.#making.problem);
    return this.#definition.puzzle;
  }

  protected override async isReady(): Promise<boolean> {
    if (!(await this.#made())) return false;
    if (hasCostOfMistakes(this.#definition) && !allowsMistakes(this.#definition)) {
      notify("warn", localize("TRIALS.Puzzle.noMistakes"));
      return false;
    }
    return !this.#isStale || confirm("TRIALS.Puzzle.maker", localize("TRIALS.Puzzle.useStale"));
  }

  protected override async save(
    draft: Draft<PuzzleDefinition>,
    own?: TrialDocument,
  ): Promise<TrialDocument | null> {
    const heldBefore = own ? doorsHeldBy(own) : [];
    const page = await super.save(draft, own);
    if (page) await Promise.all([lockDoors(page), releaseDoors(heldBefore)]);
    return page;
  }

  protected override saveAsNew(draft: Draft<PuzzleDefinition>): Promise<TrialDocument> {
    const doors = doorsLeftBy(this.page, draft.definition.doors);
    return super.saveAsNew({ ...draft, definition: { ...withoutFound(draft.definition), doors } });
  }
}
