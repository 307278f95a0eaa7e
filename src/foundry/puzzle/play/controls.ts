// Turns what a user does to a board, by mouse or keyboard, into moves.
import type { MazeDirection } from "../../../core/puzzle/directions.js";
import type { Move } from "../../../core/puzzle/kind.js";
import { capitals, isTypedAs } from "../../../core/puzzle/letters.js";
import { isInput } from "../../forms/pending-click.js";
import { type ActionData, windowActions } from "../../ui/actions.js";
import { ARROW_KEYS, middleOf, stopsIn, stopToward } from "./arrow-keys.js";
import { Pouring } from "./pouring.js";
import { Tracing } from "./tracing.js";
import { Typing } from "./typing.js";

const NEXT_TICK: Record<string, string> = { blank: "no", no: "yes", yes: "" };

type BoardAction = (
  controls: BoardControls,
  data: ActionData,
  target: HTMLElement,
  event: MouseEvent,
) => unknown;

export class BoardControls {
  /** For the window that holds a board. */
  static actions<App>(controlsOf: (app: App) => BoardControls | undefined): ReturnType<typeof windowActions> {
    const on =
      (action: BoardAction) =>
      (app: App, data: ActionData, target: HTMLElement, event: MouseEvent): void => {
        const controls = controlsOf(app);
        if (!controls) return;
        // Safari does not focus a button that is clicked.
        if ("stop" in data) target.focus();
        action(controls, data, target, event);
        controls.decorate();
      };
    return windowActions<App>({
      focusTile: on(() => undefined),
      tickBox: on((controls, { tick = "" }, box) => controls.#write(box, NEXT_TICK[tick] ?? "")),
      // A pointer traces a word by its press and release, and a key by this.
      chooseLetter: on(
        (controls, { letter }, _target, { detail }) => detail || controls.#tracing.choose(Number(letter)),
      ),
      placeSymbol: on((controls, { symbol = "" }) => controls.#placeSymbol(symbol)),
      goToClue: on((controls, { clue, way }) => controls.#goToClue(clue, way)),
      handOutClue: on((controls, { index }) => controls.#make({ type: "handOut", clue: Number(index) })),
      sayAnswer: on((controls) => controls.#say()),
      stepInMaze: on((controls, { step }) => controls.#make({ type: "step", way: step as MazeDirection })),
      workPiece: on((controls, { index, direction }, { ariaDisabled }) => {
        const turn = direction === "-1" && { direction: -1 as const };
        if (ariaDisabled !== "true") controls.#make({ type: "work", piece: Number(index), ...turn });
      }),
      chooseVessel: on((controls, { index }) => controls.#pouring.choose(Number(index))),
      leaveFloor: on((controls) => controls.#make({ type: "leave" })),
      stepToward: on((controls, _data, maze, event) => controls.#stepToward(maze, event)),
    });
  }

  readonly #root: HTMLElement;
  readonly #make: (move: Move) => void;
  readonly #typing = new Typing((square, letter) => this.#write(square, letter));
  readonly #tracing = new Tracing((from, to) => this.#make({ type: "trace", from, to }));
  readonly #pouring = new Pouring((from, to) => this.#make({ type: "pour", from, to }));
  /** The square that last had the focus, by its place among them all. */
  #inHand = 0;
  #nextFrame = 0;
  /** An accent or the like is half typed, and a redraw must leave its square alone. */
  isComposing = false;

  constructor(root: HTMLElement, make: (move: Move) => void) {
    this.#root = root;
    this.#make = make;
    this.#on("focusin", (target) => this.#onFocus(target));
    this.#on("keydown", (target, event) => this.#onKey(target, event));
    this.#on("input", (target, event) => this.#onInput(target, event as InputEvent));
    this.#on("compositionstart", () => (this.isComposing = true));
    this.#on("compositionend", (target, event) => this.#onInput(target, event));
    this.#on("contextmenu", (target, event) => this.#onRightClick(target, event));
    this.#on("pointerdown", (target, event) => this.#onPress(target, event));
    this.#on("pointerover", (target, event) => this.#onHover(target, event));
    this.#on("pointerup", (target, event) => this.#onRelease(target, event));
  }

  #on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (target: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
  ): void {
    this.#root.addEventListener(type, (event) => {
      const target = (event.target as Element).closest<HTMLElement>("input, button, [data-maze]");
      if (!target?.closest(".tnt-puzzle-board")) return;
      listener(target, event);
      if (type === "pointerover") this.#tracing.draw(this.#root);
      else this.decorate();
    });
  }

  /** Adds what is this user's alone, before the next frame. Call after each redraw. */
  decorate(): void {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => this.#decorateNow());
  }

  #decorateNow(): void {
    const inHand = this.#root.querySelectorAll<HTMLElement>("[data-stop]")[this.#inHand];
    for (const stop of this.#root.querySelectorAll<HTMLElement>('[data-stop]:not([tabindex="-1"])'))
      if (stop !== inHand) stop.tabIndex = -1;
    if (inHand && inHand.tabIndex !== 0) inHand.tabIndex = 0;
    this.#typing.light(this.#root, inHand);
    this.#tracing.draw(this.#root);
    this.#pouring.draw(this.#root);
  }

  #write(square: HTMLElement | undefined, value: string): void {
    const cell = square?.dataset.cell;
    if (!square || cell === undefined) return;
    const isHinted = square.closest(".tnt-hinted") !== null;
    if (isInput(square)) square.value = isHinted ? square.defaultValue : value;
    if (!isHinted) this.#make({ type: "write", cell, value });
  }

  #onFocus(target: HTMLElement): void {
    if (!("stop" in target.dataset)) return;
    this.#inHand = stopsIn(this.#root).indexOf(target);
    if (target.dataset.letter) this.#tracing.reach(Number(target.dataset.letter));
  }

  #onInput(target: HTMLElement, event: InputEvent | CompositionEvent): void {
    this.isComposing = "isComposing" in event && event.isComposing;
    if (this.isComposing || !isInput(target) || !target.dataset.cell) return;
    if (event.data === null) return this.#write(target, "");
    target.value = target.defaultValue;
    this.#typing.type(target, event.data);
  }

  #onKey(target: HTMLElement, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.isComposing || event.key === "Escape") return;
    // Foundry would move a token, run a macro or pause the game.
    event.stopPropagation();
    if (this.#takesKey(target, event.key)) event.preventDefault();
  }

  #takesKey(target: HTMLElement, key: string): boolean {
    const way = ARROW_KEYS[key];
    const { dataset } = target;
    const isTyped = isInput(target);
    if ("answer" in dataset) return key === "Enter" && this.#say();
    if (way && ("maze" in dataset || dataset.step)) this.#make({ type: "step", way });
    else if (!("stop" in dataset)) return false;
    else if (way) stopToward(this.#root, target, way)?.focus();
    else if (isTyped && key === "Backspace") this.#typing.backspace(target);
    else if (key === "Backspace" || key === "Delete") this.#write(target, "");
    else if (isTyped && (key === " " || key === "Enter")) this.#typing.turn();
    else return this.#placesSymbol(target, key);
    return true;
  }

  #placesSymbol(square: HTMLElement, key: string): boolean {
    const palette = [...this.#root.querySelectorAll<HTMLElement>("[data-key]")];
    const symbol = palette.find(({ dataset }) => isTypedAs(capitals(key), dataset.key ?? ""))?.dataset.symbol;
    if (symbol) this.#write(square, symbol);
    return symbol !== undefined;
  }

  #say(): boolean {
    const field = this.#root.querySelector<HTMLInputElement>("[data-answer]");
    if (!field?.value.trim()) return false;
    this.#make({ type: "answer", text: field.value });
    field.value = "";
    return true;
  }

  #onPress(target: HTMLElement, { button, pointerId, x, y }: PointerEvent): void {
    if (button !== 0) return;
    if (target === target.ownerDocument.activeElement && isInput(target)) this.#typing.turn();
    if (!target.dataset.letter) return;
    // A finger is tied to the square that it first touches, unless it is let go.
    if (target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
    this.#tracing.press(Number(target.dataset.letter), { x, y });
  }

  #onHover({ dataset }: HTMLElement, { buttons }: PointerEvent): void {
    if (buttons === 0) this.#tracing.abandonDrag();
    if (dataset.letter) this.#tracing.reach(Number(dataset.letter));
  }

  #onRelease({ dataset, offsetWidth }: HTMLElement, { x, y }: PointerEvent): void {
    if (dataset.letter) this.#tracing.release(Number(dataset.letter), { x, y }, offsetWidth);
  }

  #placeSymbol(symbol: string): void {
    const inHand = stopsIn(this.#root)[this.#inHand];
    this.#write(inHand, symbol);
    inHand?.focus();
  }

  #goToClue(cell: string | undefined, way: string | undefined): void {
    this.#typing.turn(way);
    this.#root.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
  }

  #onRightClick(target: HTMLElement, event: MouseEvent): void {
    if (!target.dataset.tick) return;
    event.preventDefault();
    this.#write(target, target.dataset.tick === "yes" ? "" : "yes");
  }

  #stepToward(maze: Element, { clientX, clientY }: MouseEvent): void {
    const party = middleOf(maze.querySelector("circle") ?? maze);
    const [right, down] = [clientX - party.x, clientY - party.y];
    const [level, upright]: [MazeDirection, MazeDirection] = [
      right > 0 ? "east" : "west",
      down > 0 ? "south" : "north",
    ];
    this.#make({ type: "step", way: Math.abs(right) > Math.abs(down) ? level : upright });
  }
}
