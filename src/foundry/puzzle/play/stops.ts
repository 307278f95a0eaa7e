// The squares of a board that can have the focus. Searching thousands of them at each keystroke would drop a frame.
export function stopsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>("[data-stop]")];
}

interface Index {
  all: HTMLElement[];
  byCell: Map<string | undefined, HTMLElement[]>;
}

function indexOf(root: Element): Index {
  const all = stopsIn(root);
  const byCell: Index["byCell"] = new Map();
  for (const stop of all) {
    const { cell } = stop.dataset;
    if (!byCell.get(cell)?.push(stop)) byCell.set(cell, [stop]);
  }
  return { all, byCell };
}

export class Stops {
  readonly #root: Element;
  #index: Index | undefined;

  constructor(root: Element) {
    this.#root = root;
  }

  /** They have been drawn anew. */
  forget(): void {
    this.#index = undefined;
  }

  get all(): HTMLElement[] {
    return (this.#index ??= indexOf(this.#root)).all;
  }

  withCell(cell: string | undefined): HTMLElement[] {
    return cell === undefined ? [] : ((this.#index ??= indexOf(this.#root)).byCell.get(cell) ?? []);
  }
}
