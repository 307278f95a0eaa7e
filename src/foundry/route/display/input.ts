// Finding squares by pointer and by keyboard.

export function squareUnder({ target }: Event): number | undefined {
  const id = (target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;
  return id === undefined ? undefined : Number(id);
}

/** As it is drawn, which a size that has just been typed has yet to change. */
export function drawnColumns(root: HTMLElement): number {
  return Number(root.querySelector<HTMLElement>("[data-columns]")?.dataset.columns);
}

/** The arrow keys go from square to square, and Enter or Space chooses one. */
export function bindBoardKeys(root: HTMLElement, choose: (square: number) => unknown): void {
  root.addEventListener("keydown", (event) => {
    const square = squareUnder(event);
    const columns = drawnColumns(root);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const chooses = event.key === "Enter" || event.key === " ";
    if (square === undefined || !(step || chooses)) return;
    // Foundry would move the selected token, or pause the game.
    event.preventDefault();
    event.stopPropagation();
    if (step) root.querySelector<HTMLElement>(`[data-square="${square + step}"]`)?.focus();
    else choose(square);
  });
}
