// Typing letters into squares, along a word.
import { capitals, charactersOf } from "../../../core/puzzle/letters.js";
import { stopsIn } from "./arrow-keys.js";

type Write = (square: HTMLElement, letter: string) => void;

export class Typing {
  #way: "across" | "down" = "across";
  /** The one that was last brought into sight. */
  #clue: Element | null | undefined;
  readonly #write: Write;

  constructor(write: Write) {
    this.#write = write;
  }

  #wayAt({ dataset }: HTMLElement): "across" | "down" | undefined {
    return ([this.#way, "across", "down"] as const).find((way) => dataset[way] !== undefined);
  }

  /** The squares that typing runs along: a word where words cross, and otherwise all of the passage. */
  #runOf(square: HTMLElement): HTMLElement[] {
    const way = this.#wayAt(square);
    const run = square.closest("[data-run]") ?? square;
    return way
      ? [...run.querySelectorAll<HTMLElement>(`[data-${way}="${square.dataset[way]}"]`)]
      : stopsIn(run);
  }

  #beside(square: HTMLElement, step: number): HTMLElement | undefined {
    const run = this.#runOf(square);
    this.#way = this.#wayAt(square) ?? this.#way;
    return run[run.indexOf(square) + step];
  }

  turn(way: string = this.#way === "across" ? "down" : "across"): void {
    this.#way = way === "down" ? "down" : "across";
  }

  /** Pasted text runs on from square to square. */
  type(start: HTMLElement, text: string): void {
    let square: HTMLElement | undefined = start;
    for (const letter of charactersOf(capitals(text).replace(/\s/g, ""))) {
      if (!square) break;
      this.#write(square, letter);
      square = this.#beside(square, 1);
      square?.focus();
    }
  }

  /** In a blank square, it rubs out the one before. */
  backspace(square: HTMLInputElement): void {
    const target = square.value === "" ? this.#beside(square, -1) : square;
    if (target) this.#write(target, "");
    target?.focus();
  }

  /** Lights the word in hand and its clue, and the squares that share the cell in hand. */
  light(root: Element, square: HTMLElement | undefined): void {
    const way = square && this.#wayAt(square);
    const twins = root.querySelectorAll(`[data-cell="${square?.dataset.cell}"]`);
    const clue = way && root.querySelector(`[data-way="${way}"][data-clue="${square.dataset[way]}"]`);
    const lit = new Set([...twins, ...(way ? this.#runOf(square) : []), ...(clue ? [clue] : [])]);
    for (const element of [...root.querySelectorAll(".tnt-lit"), ...lit])
      element.classList.toggle("tnt-lit", lit.has(element));
    if (clue && clue !== this.#clue) clue.scrollIntoView({ block: "nearest" });
    this.#clue = clue;
  }
}
