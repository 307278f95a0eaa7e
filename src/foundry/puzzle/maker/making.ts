// The maker's work on a puzzle: one at a time, with its progress shown, and the cause if it comes to nothing.
import type { AnyPuzzle } from "../../../core/puzzle/kind.js";
import type { PuzzleRecipe } from "../../../core/puzzle/play/definition.js";
import { optionsOf } from "../../../core/puzzle/play/recipe.js";
import { ArgumentError } from "../../../core/schema.js";
import { localize, messageOf, reportError } from "../../../text.js";
import { explainProblems } from "../../forms/problems.js";
import { makePuzzle } from "../making/index.js";

interface MakerWindow {
  readonly rendered: boolean;
  readonly element: HTMLElement;
}

export class Making {
  /** Why there is no puzzle. */
  problem = "";
  done = Promise.resolve();
  #control = new AbortController();
  readonly #window: MakerWindow;
  readonly #onMade: (puzzle: AnyPuzzle | null) => void;

  constructor(window: MakerWindow, onMade: (puzzle: AnyPuzzle | null) => void) {
    this.#window = window;
    this.#onMade = onMade;
  }

  start(recipe: PuzzleRecipe): void {
    this.abort();
    this.#control = new AbortController();
    this.done = this.#make(recipe, this.#control.signal).catch(reportError);
  }

  abort(): void {
    this.#control.abort();
  }

  /** At the GM's word. */
  cancel(): void {
    this.abort();
    this.#end(null, localize("TRIALS.Puzzle.cancelled"));
  }

  #end(puzzle: AnyPuzzle | null, problem = ""): void {
    this.problem = problem;
    this.#onMade(puzzle);
  }

  async #make(recipe: PuzzleRecipe, signal: AbortSignal): Promise<void> {
    const onProgress = (share: number): void => this.#showProgress(share);
    try {
      this.#end(await makePuzzle(optionsOf(recipe), { signal, onProgress }));
    } catch (error) {
      if (!signal.aborted) this.#end(null, this.#explain(error));
    } finally {
      this.#showProgress(null);
    }
  }

  #showProgress(share: number | null): void {
    const bar = this.#window.rendered ? this.#window.element.querySelector("progress") : null;
    bar?.parentElement?.toggleAttribute("hidden", share === null);
    if (bar) bar.value = share ?? 0;
  }

  /** An option that is out of range is named by its field's label. */
  #explain(error: unknown): string {
    if (!(error instanceof ArgumentError)) return messageOf(error);
    const problems = error.problems.map((one) => ({ ...one, path: `recipe.options.${one.path}` }));
    return explainProblems(problems, this.#window.element);
  }
}
