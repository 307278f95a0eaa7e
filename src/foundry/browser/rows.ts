// The list. Only the rows in sight are drawn, each at its own place in a box as high as all of them.
import type { Selection } from "../../core/selection.js";
import type { ButtonFace } from "../trial/listing.js";
import { type Host, rowButtons } from "./buttons.js";
import { asWritten, type Entry, isInWorld, pictureOf, READY_MADE, summaryOf, typeName } from "./entry.js";

/** As `--tnt-row-height` in styles/browser.css. */
const ROW_REMS = 3;
/** Above and below those in sight. */
const SPARE_ROWS = 3;

export interface Viewport {
  top: number;
  height: number;
  rowHeight: number;
}

interface Row extends Record<"id" | "name" | "kind" | "glyph" | "type" | "summary", string> {
  index: number;
  number: number;
  picture?: string;
  home?: { name: string; glyph: string };
  isUnreadable: boolean;
  isTicked: boolean;
  isCurrent: boolean;
  buttons: ButtonFace[];
}

export function rowHeight(): number {
  return ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Where the list must be scrolled to for a row to be in sight. */
export function topToShow(index: number, { top, height, rowHeight }: Viewport): number {
  return Math.min(Math.max(top, (index + 1) * rowHeight - height), index * rowHeight);
}

function homeOf(entry: Entry): { name: string; glyph: string } | undefined {
  if (isInWorld(entry)) return entry.folder ? { name: entry.folder, glyph: "fa-folder" } : undefined;
  return { name: entry.home.name, glyph: entry.home.id === READY_MADE ? "fa-dungeon" : "fa-book-atlas" };
}

/** The context of templates/browser/rows.hbs. The current row is always drawn, since it may have the focus. */
export function rowsContext(
  shown: Entry[],
  selection: Selection,
  viewport: Viewport,
  host: Host,
): { rows: Row[]; count: number } {
  const count = Math.ceil(viewport.height / viewport.rowHeight) + 2 * SPARE_ROWS;
  const first = Math.max(
    0,
    Math.min(Math.floor(viewport.top / viewport.rowHeight) - SPARE_ROWS, shown.length - count),
  );
  const indices = new Set([selection.index, ...Array.from({ length: count }, (_, step) => first + step)]);
  const rows = [...indices]
    .sort((a, b) => a - b)
    .flatMap((index) => {
      const entry = shown[index];
      if (!entry) return [];
      const { id, name, feature } = entry;
      const [type, summary] = [typeName(entry), summaryOf(entry)];
      return {
        ...{ id, name, index, number: index + 1, kind: feature.kind, glyph: feature.listing.glyph },
        ...{ type, summary, picture: pictureOf(entry), home: homeOf(entry) },
        isTypeInSummary: summary.toLowerCase().includes(type.toLowerCase()),
        isUnreadable: !asWritten(entry),
        isTicked: selection.ticked.has(id),
        isCurrent: id === selection.current,
        buttons: rowButtons(entry, host).map(({ label, glyph }) => ({ label, glyph })),
      };
    });
  return { rows, count: shown.length };
}
