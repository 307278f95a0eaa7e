// Draws the board in the play window. One can have thousands of squares, so it redraws only those that changed.
import morphdom from "morphdom";
import type { Board } from "../../../core/puzzle/board.js";
import { renderPanel } from "../../ui/templates.js";
import { type BoardContext, contextOf } from "../boards/index.js";
import type { BoardMarks, DrawnTile } from "../boards/tiles.js";

const PART_NAMES = ["tile", "pool", "box", "fitting"] as const;

/** What changes as players write, in the order of the elements whose `data-part` has its name. */
type Parts = Partial<Record<(typeof PART_NAMES)[number], object[]>>;

/** Whether to leave an element as it is. */
type Keeps = (now: HTMLElement, next: HTMLElement) => boolean;

export type Drawing = (root: HTMLElement, keeps: Keeps) => void;

function partsOf(context: BoardContext): Parts {
  if ("paints" in context) return { fitting: context.pieces };
  if ("entries" in context)
    return { tile: [...context.words.flat(), ...context.entries.flatMap(({ tiles }) => tiles)] };
  if ("bands" in context)
    return { box: context.bands.flatMap(({ rows }) => rows.flatMap(({ boxes }) => boxes)) };
  if ("clueLists" in context)
    return { tile: [...context.tiles, ...(context.spelled ?? [])].flat(), pool: context.pools?.flat() };
  return "palette" in context ? { tile: context.tiles } : {};
}

/** It is run on every square at each keystroke, and is several times as quick as comparing their JSON. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  for (const key in one) if (!isSame(one[key as never], other[key as never])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

interface Drawn {
  puzzle: object;
  isLive: boolean;
  /** The board's markup. In a patch it lacks the parts. */
  frame: string;
  parts: Parts;
}

/** One keystroke in a cipher can write hundreds of squares, and a letter in a field needs no markup. */
function letterTyped(before: object | undefined, after: object | undefined): string | undefined {
  const [was, tile] = [before, after] as (Partial<DrawnTile> | undefined)[];
  const isField = tile?.isOpen && !tile.takesSymbol;
  return isField && isSame({ ...tile, face: was?.face }, was) ? (tile.face?.text ?? "") : undefined;
}

async function patchFor(name: keyof Parts, before: Parts, after: Parts, isLive: boolean): Promise<Drawing> {
  const [old = [], parts = []] = [before[name], after[name]];
  const changes = parts.flatMap((part, index) =>
    isSame(part, old[index]) ? [] : { part, index, letter: letterTyped(old[index], part) },
  );
  if (changes.length === 0) return () => undefined;
  const redrawn = changes.filter(({ letter }) => letter === undefined).map(({ part }) => part);
  const innerHTML = await renderPanel({
    template: "puzzle/boards/parts",
    context: { [name]: redrawn, isLive },
  });

  return (root, keeps) => {
    const shown = root.querySelectorAll(`[data-part="${name}"]`);
    const fresh = [...Object.assign(document.createElement("template"), { innerHTML }).content.children];
    for (const { index, letter } of changes) {
      const [now, next] = [shown[index], letter === undefined && fresh.shift()];
      const field = now?.querySelector("input");
      if (now && next) morphdom(now, next, { onBeforeElUpdated: (one, other) => !keeps(one, other) });
      else if (field && !keeps(field, field)) field.value = field.defaultValue = letter ?? "";
    }
  };
}

export class LiveBoard {
  #drawn: Drawn | undefined;

  /** Its element has gone. */
  forget(): void {
    this.#drawn = undefined;
  }

  /** The drawing must be made before the next is prepared. */
  async prepare(puzzle: object, board: Board, writing: BoardMarks): Promise<Drawing> {
    const { isLive } = writing;
    const context = contextOf(board, writing);
    const [drawn, parts] = [this.#drawn, partsOf(context)];
    const isPatch =
      drawn?.puzzle === puzzle &&
      drawn.isLive === isLive &&
      drawn.parts.fitting?.length === parts.fitting?.length;
    const template = `puzzle/boards/${board.type}`;
    const frame = await renderPanel({ template, context: { ...context, isLive, isPatch } });
    const patches = isPatch
      ? await Promise.all(PART_NAMES.map((name) => patchFor(name, drawn.parts, parts, isLive)))
      : [];

    return (root, keeps) => {
      if (frame !== drawn?.frame)
        morphdom(root, `<div>${frame}</div>`, {
          childrenOnly: true,
          onBeforeElUpdated: (now, next) => !(isPatch && now.matches("[data-parts]")) && !keeps(now, next),
        });
      for (const patch of patches) patch(root, keeps);
      this.#drawn = { puzzle, isLive, frame, parts };
    };
  }
}
