// A letter's square is a button, as thousands of text fields are slow to lay out and paint. The square in hand gives its
// place to a real field, which touch keyboards, input methods, pasting and screen readers need.
import { whenInSight } from "./in-sight.js";

export const LETTER_FIELD = "input.tnt-face";

export function isTyped(square: HTMLElement): boolean {
  return square.dataset.action === "typeInTile";
}

/** By its label, which is up to date even while it is out of sight. */
export function letterIn(square: Element): string {
  return square.ariaLabel?.slice(`${square.getAttribute("data-name")}: `.length) ?? "";
}

const drawLetter = whenInSight((square) => {
  if (square.firstChild && square.hasAttribute("data-name")) square.firstChild.nodeValue = letterIn(square);
});

/** As the tile's template would. */
export function showLetter(tile: Element, letter: string): void {
  const square = tile.querySelector("button");
  if (!square) return;
  square.ariaLabel = `${square.dataset.name}: ${letter}`;
  drawLetter(square);
}

export class LetterField {
  #field: HTMLInputElement | undefined;
  #square: HTMLElement | undefined;
  /** An accent or the like is half typed, and a redraw must leave it alone. */
  isComposing = false;

  isFocusedOn(square: HTMLElement): boolean {
    return square === this.#square && this.#field === square.ownerDocument.activeElement;
  }

  /** The square that an element is, or stands in for. */
  squareOf(element: HTMLElement): HTMLElement {
    return (element === this.#field && this.#square) || element;
  }

  /** Each square gets a new field, and the old one goes last. Otherwise a touch keyboard would close, and a screen reader say nothing. */
  openOn(square: HTMLElement): void {
    if (square === this.#square) return this.#field?.focus();
    const old = this.#field;
    const field = square.ownerDocument.createElement("input");
    Object.assign(field, { className: "tnt-face tnt-lit", autocomplete: "off", spellcheck: false });
    field.dataset.cell = square.dataset.cell;
    field.ariaLabel = square.dataset.name ?? null;
    [this.#field, this.#square, this.isComposing] = [field, square, false];
    this.follow();
    square.before(field);
    field.focus();
    old?.remove();
  }

  /** Shows its square's letter, or goes if that square can no longer be written in. */
  follow(): void {
    const [field, square] = [this.#field, this.#square];
    if (!field || !square) return;
    const letter = letterIn(square);
    if (!square.isConnected || !isTyped(square) || square.dataset.cell !== field.dataset.cell) this.#close();
    else if (!this.isComposing && field.value !== letter) field.value = letter;
  }

  #close(): void {
    this.#field?.remove();
    this.#field = this.#square = undefined;
  }
}
