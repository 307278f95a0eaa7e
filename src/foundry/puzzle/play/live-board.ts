// Draws the board in the play window. One can have thousands of squares, so it redraws only those that changed.
import morphdom from "morphdom";
import type { Board } from "../../../core/puzzle/board.js";
import { renderPanel } from "../../ui/templates.js";
import { type BoardContext, contextOf } from "../boards/index.js";
import type { BoardMarks, DrawnTile, Paragraph } from "../boards/tiles.js";
import { LETTER_FIELD, showLetter } from "./letter-field.js";

const PART_NAMES = ["tile", "pool", "box", "fitting"] as const;

/** What changes as players write, in the order of the elements whose `data-part` has its name. */
type Parts = Partial<Record<(typeof PART_NAMES)[number], object[]>>;

/** It tells whether any square is now another element. */
export type Drawing = (root: HTMLElement) => boolean;

/** `Array.flat` takes several times as long. */
function joined<Part>(lists: Part[][]): Part[] {
  return ([] as Part[]).concat(...lists);
}

function partsOf(context: BoardContext): Parts {
  const wordsIn = (paragraphs: Paragraph[] = []): DrawnTile[][] => paragraphs.flatMap(({ words }) => words);
  if ("paints" in context) return { fitting: context.pieces };
  if ("entries" in context)
    return { tile: joined([...wordsIn(context.paragraphs), ...context.entries.map(({ tiles }) => tiles)]) };
  if ("bands" in context)
    return { box: context.bands.flatMap(({ rows }) => rows.flatMap(({ boxes }) => boxes)) };
  if ("clueLists" in context)
    return {
      tile: joined([...context.tiles, ...wordsIn(context.spelled)]),
      pool: joined(context.pools ?? []),
    };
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
  board: Board;
  writing: BoardMarks;
  /** The board's markup. In a patch it lacks the parts. */
  frame: string;
  parts: Parts;
}

/** No template draws what is this user's alone. */
function carryOver(now: HTMLElement, next: HTMLElement): void {
  if (now.classList.contains("tnt-lit")) next.classList.add("tnt-lit");
  if (now.getAttribute("tabindex") === "0" && "stop" in next.dataset) next.tabIndex = 0;
}

/** What the user is typing stays as it is, and so does a drawing that has not changed. */
function readyToMorph(now: HTMLElement, next: HTMLElement): boolean {
  if ("answer" in now.dataset && "answer" in next.dataset) return false;
  carryOver(now, next);
  return now.localName !== "svg" || !now.isEqualNode(next);
}

function isLetterField(node: Node): boolean {
  return (node as Partial<Element>).matches?.(LETTER_FIELD) === true;
}

const MORPHING = {
  onBeforeElUpdated: readyToMorph,
  onBeforeNodeDiscarded: (node: Node) => !isLetterField(node),
};

/** One keystroke in a cipher can write hundreds of squares, and a letter needs no markup. */
function letterTyped(before: object | undefined, after: object | undefined): string | undefined {
  const [was, tile] = [before, after] as (Partial<DrawnTile> | undefined)[];
  const isTyped = tile?.isOpen && !tile.takesSymbol;
  return isTyped && was?.isOpen && was.isLocked === tile.isLocked ? (tile.face?.text ?? "") : undefined;
}

type Patch = (shown: (name: keyof Parts) => ArrayLike<Element>) => void;

async function patchFor(name: keyof Parts, before: Parts, after: Parts, isLive: boolean): Promise<Patch> {
  const [old = [], parts = []] = [before[name], after[name]];
  const changes: { part: object; index: number; letter?: string }[] = [];
  parts.forEach((part, index) => {
    if (!isSame(part, old[index])) changes.push({ part, index, letter: letterTyped(old[index], part) });
  });
  const redrawn = changes.filter(({ letter }) => letter === undefined).map(({ part }) => part);
  const panel = { template: "puzzle/boards/parts", context: { [name]: redrawn, isLive } };
  const fresh = redrawn.length > 0 ? elementsIn(await renderPanel(panel)) : [];

  return (shown) => {
    for (const { index, letter } of changes) {
      const [now, next] = [shown(name)[index], letter === undefined && fresh.shift()];
      if (now && next) morphdom(now, next, MORPHING);
      else if (now) showLetter(now, letter ?? "");
    }
  };
}

function elementsIn(innerHTML: string): Element[] {
  return [...Object.assign(document.createElement("template"), { innerHTML }).content.children];
}

/** As when the GM's tab confirms what this user has typed. */
function isAsDrawn(drawn: Drawn, board: Board, writing: BoardMarks): boolean {
  const plain = ({ locked, ...rest }: BoardMarks): unknown[] => [rest, [...locked]];
  return isSame(drawn.board, board) && isSame(plain(drawn.writing), plain(writing));
}

export class LiveBoard {
  #drawn: Drawn | undefined;
  #elements: Partial<Record<keyof Parts, ArrayLike<Element>>> = {};

  /** Its element has gone. */
  forget(): void {
    this.#drawn = undefined;
  }

  /** The drawing holds only until another is made. */
  async prepare(puzzle: object, board: Board, writing: BoardMarks): Promise<Drawing> {
    const [drawn, { isLive }] = [this.#drawn, writing];
    if (drawn?.puzzle === puzzle && isAsDrawn(drawn, board, writing)) return () => false;
    const context = contextOf(board, writing);
    const parts = partsOf(context);
    const isPatch =
      drawn?.puzzle === puzzle &&
      drawn.writing.isLive === isLive &&
      drawn.parts.fitting?.length === parts.fitting?.length;
    const template = `puzzle/boards/${board.type}`;
    const frame = await renderPanel({ template, context: { ...context, isLive, isPatch } });
    const patches = isPatch
      ? await Promise.all(PART_NAMES.map((name) => patchFor(name, drawn.parts, parts, isLive)))
      : [];

    return (root) => {
      const isReframed = frame !== drawn?.frame || !isPatch;
      if (isReframed) {
        morphdom(root, `<div>${frame}</div>`, {
          ...MORPHING,
          childrenOnly: true,
          onBeforeElUpdated: (now, next) => !(isPatch && "parts" in now.dataset) && readyToMorph(now, next),
        });
        this.#elements = {};
      }
      for (const patch of patches)
        patch((name) => (this.#elements[name] ??= root.querySelectorAll(`[data-part="${name}"]`)));
      this.#drawn = { puzzle, board, writing, frame, parts };
      // A piece's buttons come and go.
      return isReframed || parts.fitting !== undefined;
    };
  }
}
