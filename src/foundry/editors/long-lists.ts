// The browser lays out a long list's later rows only when they are near the screen: see long-lists.css.

/** Gives a new drawing's rows the heights of the old one's, so that the same scroll shows the same place. */
export function keepRowHeights(fresh: HTMLElement, old: HTMLElement): void {
  const heights = new Map<string | undefined, number>();
  for (const row of old.querySelectorAll<HTMLElement>(".tnt-panel[data-row-path]:nth-of-type(n + 7)")) {
    // To measure one that is out of sight within another would lay them both out.
    if (!row.checkVisibility({ contentVisibilityAuto: true })) continue;
    const { paddingTop, paddingBottom } = getComputedStyle(row);
    heights.set(row.dataset.rowPath, row.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom));
  }
  for (const row of fresh.querySelectorAll<HTMLElement>("[data-row-path]")) {
    const height = heights.get(row.dataset.rowPath);
    if (height) row.style.setProperty("--tnt-row-height", `${height}px`);
  }
}
