// Typing letters into squares, along a word.
import { capitals, charactersOf } from "../../../core/puzzle/letters.js";
import { whenInSight } from "./in-sight.js";
import { letterIn } from "./letter-field.js";
import type { Stops } from "./stops.js";

type Write = (square: HTMLElement, letter: string) => void;

export class Typing {
  #way: "across" | "down" = "across";
  /** The one that was last brought into sight. */
  #clue: Element | null | undefined;
  #lit = new Set<Element>();
  readonly #showLight = whenInSight((element) => element.classList.toggle("tnt-lit", this.#lit.has(element)));
  readonly #stops: Stops;
  readonly #write: Write;

  constructor(stops: Stops, write: Write) {
    this.#stops = stops;
    this.#write = write;
  }

  #wayAt({ dataset }: HTMLElement): "across" | "down" | undefined {
    return ([this.#way, "across", "down"] as const).find((way) => dataset[way] !== undefined);
  }

  /** Where words cross, the one that typing runs along. */
  #wordAt(square: HTMLElement): HTMLElement[] | undefined {
    const [way, run] = [this.#wayAt(square), square.closest("[data-run]") ?? square];
    return way && [...run.querySelectorAll<HTMLElement>(`[data-${way}="${square.dataset[way]}"]`)];
  }

  /** Where no words cross, typing runs through all of the passage. */
  #beside(square: HTMLElement, step: number): HTMLElement | undefined {
    const squares = this.#wordAt(square) ?? this.#stops.all;
    this.#way = this.#wayAt(square) ?? this.#way;
    const next = squares[squares.indexOf(square) + step];
    return square.closest("[data-run]")?.contains(next ?? null) ? next : undefined;
  }

  turn(way: string = this.#way === "across" ? "down" : "across"): void {
    this.#way = way === "down" ? "down" : "across";
  }

  /** Pasted text runs on from square to square. It gives the square to go on from. */
  type(start: HTMLElement, text: string): HTMLElement {
    let square = start;
    for (const letter of charactersOf(capitals(text).replace(/\s/g, ""))) {
      this.#write(square, letter);
      const next = this.#beside(square, 1);
      if (!next) break;
      square = next;
    }
    return square;
  }

  /** In a blank square, it rubs out the one before. It gives the square to go on from. */
  backspace(square: HTMLElement): HTMLElement {
    const target = letterIn(square) === "" ? this.#beside(square, -1) : square;
    if (target) this.#write(target, "");
    return target ?? square;
  }

  /** Lights the word in hand and its clue, and the squares that share the cell in hand. */
  light(root: Element, square: HTMLElement | undefined): void {
    const way = square && this.#wayAt(square);
    const clue = way && root.querySelector(`[data-way="${way}"][data-clue="${square.dataset[way]}"]`);
    const word = (square && this.#wordAt(square)) ?? [];
    const lit = new Set([...this.#stops.withCell(square?.dataset.cell), ...word, ...(clue ? [clue] : [])]);
    const changed = [...this.#lit, ...lit].filter((element) => lit.has(element) !== this.#lit.has(element));
    this.#lit = lit;
    for (const element of changed) this.#showLight(element);
    if (clue && clue !== this.#clue) clue.scrollIntoView({ block: "nearest" });
    this.#clue = clue;
  }
}
