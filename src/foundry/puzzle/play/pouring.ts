// A pour takes two presses: the vessel to lift, and the one to fill.
export class Pouring {
  readonly #pour: (from: number, to: number) => void;
  #lifted: number | null = null;

  constructor(pour: (from: number, to: number) => void) {
    this.#pour = pour;
  }

  /** A second press on the same vessel puts it down. */
  choose(vessel: number): void {
    const from = this.#lifted;
    this.#lifted = from === null ? vessel : null;
    if (from !== null && from !== vessel) this.#pour(from, vessel);
  }

  draw(vessels: HTMLElement[]): void {
    for (const vessel of vessels) vessel.ariaPressed = String(Number(vessel.dataset.index) === this.#lifted);
  }
}
