// The grid on which a GM paints a layout. It writes in the option's text, which stays the only copy.
import morphdom from "morphdom";
import { PuzzleError } from "../../../core/puzzle/errors.js";
import {
  type Brush,
  EMPTY,
  type Layout,
  type LayoutFormat,
  placeName,
  placeOf,
  readLayout,
  writeLayout,
} from "../../../core/puzzle/mechanism/layout.js";
import { clicked, painted, resized } from "../../../core/puzzle/mechanism/painting.js";
import type { PuzzleDefinition } from "../../../core/puzzle/play/definition.js";
import { kindOf } from "../../../core/puzzle/registry.js";
import { localize, reportError } from "../../../text.js";
import { type ActionData, windowActions } from "../../ui/actions.js";
import { renderPanel } from "../../ui/templates.js";
import { ARROW_KEYS, stopToward } from "../play/arrow-keys.js";
import { stopsIn } from "../play/stops.js";
import { lookOf, type SquareLook } from "./square-looks.js";

const BLANK = resized({ columns: 0, squares: [] }, 5, 5);

interface Canvas {
  root: HTMLElement;
  box: HTMLTextAreaElement;
  format: LayoutFormat;
  /** Null while the text cannot be read, so that a click does not write over it. */
  layout: Layout | null;
}

interface GridContext {
  columns: number;
  rows: number;
  squares: (SquareLook & { place: string; tabindex: number })[];
}

function squareIn({ target }: Event): number | undefined {
  const square = (target as Element).closest<HTMLElement>("[data-painter] [data-square]")?.dataset.square;
  return square === undefined ? undefined : Number(square);
}

export class LayoutPainter {
  #form: HTMLElement | undefined;
  readonly #definition: () => PuzzleDefinition;
  #brushId = "";
  /** The grid's one tab stop. */
  #focused = 0;
  /** The square that was pressed, and whether the pointer has since been dragged off it. */
  #stroke: { from: number; isDragged: boolean } | undefined;

  constructor(definition: () => PuzzleDefinition) {
    this.#definition = definition;
  }

  static actions<App>(painterOf: (app: App) => LayoutPainter): ReturnType<typeof windowActions> {
    return windowActions<App>({
      chooseLayoutBrush: (app, { brush = "" }) => painterOf(app).#choose(brush),
      paintLayout: (app, { square }) => painterOf(app).#click(Number(square)),
      resizeLayout: (app, data) => painterOf(app).#resize(data),
      clearLayout: (app) =>
        painterOf(app).#edit(({ columns, squares }) => ({ columns, squares: squares.map(() => EMPTY) })),
      dropLayout: (app) => painterOf(app).#write(""),
    });
  }

  watch(form: HTMLElement): void {
    this.#form = form;
    form.addEventListener("pointerdown", (event) => {
      const from = event.button === 0 ? squareIn(event) : undefined;
      this.#stroke = from === undefined ? undefined : { from, isDragged: false };
    });
    form.addEventListener("pointerover", (event) => this.#drag(event));
    form.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Until she paints, it shows the layout that the dice made, for her to start from. */
  get #canvas(): Canvas | null {
    const { recipe, puzzle } = this.#definition();
    const field = kindOf(recipe).form.find((one) => one.input === "layout");
    const root = this.#form?.querySelector<HTMLElement>("[data-painter]");
    const box = root?.closest("[data-option]")?.querySelector("textarea");
    if (!field || !root || !box) return null;
    const made = puzzle?.kind === recipe.kind ? kindOf(puzzle).optionsIn(puzzle)[field.name] : "";
    const text = box.value || String(made);
    const canvas = { root, box, format: field.format };
    try {
      return { ...canvas, layout: text ? readLayout(field.name, text, field.format) : BLANK };
    } catch (error) {
      if (error instanceof PuzzleError) return { ...canvas, layout: null };
      throw error;
    }
  }

  #brushIn({ brushes }: LayoutFormat): Brush {
    return brushes.find(({ id }) => id === this.#brushId) ?? (brushes[0] as Brush);
  }

  async draw(): Promise<void> {
    const canvas = this.#canvas;
    if (!canvas) return;
    const { root, box, format, layout } = canvas;
    const context = {
      isOwn: box.value !== "",
      brushes: format.brushes.map((brush) => ({
        ...lookOf(format, brush.characters.charAt(0)),
        id: brush.id,
        name: localize(`TRIALS.LayoutBrush.${brush.id}`),
        isChosen: brush === this.#brushIn(format),
      })),
      ...(layout && this.#gridOf(layout, format)),
    };
    const html = await renderPanel({ template: "puzzle/maker/layout", context });
    morphdom(root, `<div>${html}</div>`, { childrenOnly: true });
  }

  #gridOf({ columns, squares }: Layout, format: LayoutFormat): GridContext {
    const stop = Math.min(this.#focused, squares.length - 1);
    return {
      columns,
      rows: squares.length / columns,
      squares: squares.map((character, square) => ({
        ...lookOf(format, character),
        place: placeName(placeOf(square, columns)),
        tabindex: square === stop ? 0 : -1,
      })),
    };
  }

  #write(text: string): void {
    const box = this.#canvas?.box;
    if (!box || box.value === text) return;
    box.value = text;
    box.dispatchEvent(new Event("change", { bubbles: true }));
    this.draw().catch(reportError);
  }

  #edit(change: (layout: Layout, format: LayoutFormat) => Layout): void {
    const canvas = this.#canvas;
    if (canvas?.layout) this.#write(writeLayout(change(canvas.layout, canvas.format)));
  }

  #choose(brushId: string): void {
    this.#brushId = brushId;
    this.draw().catch(reportError);
  }

  #click(square: number): void {
    this.#focused = square;
    if (!this.#stroke?.isDragged)
      this.#edit((layout, format) => clicked(layout, square, this.#brushIn(format)));
    this.#stroke = undefined;
  }

  #drag(event: PointerEvent): void {
    if (event.buttons !== 1) this.#stroke = undefined;
    const [stroke, square] = [this.#stroke, squareIn(event)];
    if (!stroke || square === undefined || square === stroke.from) return;
    stroke.isDragged = true;
    this.#edit((layout, format) => {
      const brush = this.#brushIn(format);
      return painted(painted(layout, stroke.from, brush), square, brush);
    });
  }

  #resize({ across = "0", down = "0" }: ActionData): void {
    this.#edit((layout, { mostSide }) => {
      const side = (length: number, by: string): number =>
        Math.min(mostSide, Math.max(1, length + Number(by)));
      return resized(
        layout,
        side(layout.columns, across),
        side(layout.squares.length / layout.columns, down),
      );
    });
  }

  #onKey(event: KeyboardEvent): void {
    this.#stroke = undefined;
    const [way, root] = [ARROW_KEYS[event.key], this.#form?.querySelector("[data-painter]")];
    if (!root || squareIn(event) === undefined || !(way || event.key === " ")) return;
    // Foundry would move the selected token, or pause the game.
    event.stopPropagation();
    if (!way) return;
    event.preventDefault();
    const next = stopToward(stopsIn(root), event.target as HTMLElement, way);
    next?.focus();
    this.#focused = Number(next?.dataset.square ?? this.#focused);
    this.draw().catch(reportError);
  }
}
