/** Keeps each `<details data-fold>` as the user left it when its window is redrawn. */
export class Folds {
  readonly #open = new Map<string, boolean>();

  /** Call after each render. */
  restore(root: HTMLElement): void {
    for (const details of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
      const key = details.dataset.fold ?? "";
      details.open = this.#open.get(key) ?? details.open;
      details.ontoggle = () => this.#open.set(key, details.open);
    }
  }
}
