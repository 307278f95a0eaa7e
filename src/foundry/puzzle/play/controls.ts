// Turns what a user does to a board, by mouse or keyboard, into moves.
import type { MazeDirection } from "../../../core/puzzle/directions.js";
import type { Move } from "../../../core/puzzle/kind.js";
import { capitals, isTypedAs } from "../../../core/puzzle/letters.js";
import { type ActionData, windowActions } from "../../ui/actions.js";
import { ARROW_KEYS, middleOf, stopToward } from "./arrow-keys.js";
import { isTyped, LetterField } from "./letter-field.js";
import { Pouring } from "./pouring.js";
import { Stops } from "./stops.js";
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
        if ("stop" in data) controls.#focus(target);
        action(controls, data, target, event);
        controls.#decorate();
      };
    return windowActions<App>({
      focusTile: on(() => undefined),
      typeInTile: on(() => undefined),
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
  readonly #stops: Stops;
  readonly #typing: Typing;
  readonly #field = new LetterField();
  readonly #tracing = new Tracing((from, to) => this.#make({ type: "trace", from, to }));
  readonly #pouring = new Pouring((from, to) => this.#make({ type: "pour", from, to }));
  /** The square that last had the focus, by its place among them all. */
  #inHand = 0;
  #tabStop: HTMLElement | undefined;

  constructor(root: HTMLElement, make: (move: Move) => void) {
    this.#root = root;
    this.#make = make;
    this.#stops = new Stops(root);
    this.#typing = new Typing(this.#stops, (square, letter) => this.#write(square, letter));
    this.#on("focusin", (target) => this.#onFocus(target));
    this.#on("keydown", (target, event) => this.#onKey(target, event));
    this.#on("beforeinput", (target, event) => this.#onBeforeInput(target, event));
    this.#on("input", (target, event) => this.#onInput(target, event as InputEvent));
    this.#on("compositionstart", () => (this.#field.isComposing = true));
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
      listener(this.#field.squareOf(target), event);
      if (target.dataset.letter) this.#tracing.draw(target);
    });
  }

  /** Call after each redraw. */
  followRedraw(hasNewSquares: boolean): void {
    if (hasNewSquares) this.#stops.forget();
    this.#field.follow();
    this.#decorate();
  }

  /** Adds what is this user's alone. */
  #decorate(): void {
    const inHand = this.#stops.all[this.#inHand];
    if (this.#tabStop && this.#tabStop !== inHand) this.#tabStop.tabIndex = -1;
    // Reading `tabIndex` would force a restyle.
    if (inHand && inHand.getAttribute("tabindex") !== "0") inHand.tabIndex = 0;
    this.#tabStop = inHand;
    this.#typing.light(this.#root, inHand);
    if (inHand?.dataset.letter) this.#tracing.draw(inHand);
    if (inHand?.dataset.action === "chooseVessel") this.#pouring.draw(this.#stops.all);
  }

  #write(square: HTMLElement | undefined, value: string): void {
    const cell = square?.dataset.cell;
    if (cell !== undefined && !square?.closest(".tnt-hinted")) this.#make({ type: "write", cell, value });
  }

  #focus(square: HTMLElement | undefined): void {
    if (!square) return;
    // Focusing restyles the board, so all that changes its look comes first.
    this.#take(square);
    if (isTyped(square)) this.#field.openOn(square);
    else square.focus();
  }

  #take(square: HTMLElement): void {
    this.#inHand = this.#stops.all.indexOf(square);
    if (square.dataset.letter) this.#tracing.reach(Number(square.dataset.letter));
    this.#decorate();
  }

  #onFocus(target: HTMLElement): void {
    if (!("stop" in target.dataset)) return;
    this.#take(target);
    if (isTyped(target)) this.#field.openOn(target);
  }

  /** A plain keystroke need not go into the field first, which would cost a layout. */
  #onBeforeInput(target: HTMLElement, event: InputEvent): void {
    if (!isTyped(target) || event.inputType !== "insertText" || !event.cancelable) return;
    event.preventDefault();
    this.#onInput(target, event);
  }

  #onInput(target: HTMLElement, event: InputEvent | CompositionEvent): void {
    this.#field.isComposing = "isComposing" in event && event.isComposing;
    if (this.#field.isComposing || !isTyped(target)) return;
    this.#field.follow();
    if (event.data === null) this.#write(target, "");
    else this.#focus(this.#typing.type(target, event.data));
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
    if ("answer" in dataset) return key === "Enter" && this.#say();
    if (way && ("maze" in dataset || dataset.step)) this.#make({ type: "step", way });
    else if (!("stop" in dataset)) return false;
    else if (way) this.#focus(stopToward(this.#stops.all, target, way));
    else if (isTyped(target) && key === "Backspace") this.#focus(this.#typing.backspace(target));
    else if (key === "Backspace" || key === "Delete") this.#write(target, "");
    else if (isTyped(target) && (key === " " || key === "Enter")) this.#turn();
    else return "cell" in dataset && !isTyped(target) && this.#placesSymbol(target, key);
    return true;
  }

  #turn(): void {
    this.#typing.turn();
    this.#decorate();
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
    if (this.#field.isFocusedOn(target)) this.#turn();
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
    const inHand = this.#stops.all[this.#inHand];
    this.#write(inHand, symbol);
    inHand?.focus();
  }

  #goToClue(cell: string | undefined, way: string | undefined): void {
    this.#typing.turn(way);
    this.#focus(this.#stops.withCell(cell)[0]);
  }

  #onRightClick(target: HTMLElement, event: MouseEvent): void {
    if (!target.dataset.tick) return;
    event.preventDefault();
    this.#write(target, target.dataset.tick === "yes" ? "" : "yes");
  }

  #stepToward(maze: Element, { clientX, clientY }: MouseEvent): void {
    const party = middleOf(maze.querySelector(".tnt-walkers") ?? maze);
    const [right, down] = [clientX - party.x, clientY - party.y];
    const [level, upright]: [MazeDirection, MazeDirection] = [
      right > 0 ? "east" : "west",
      down > 0 ? "south" : "north",
    ];
    this.#make({ type: "step", way: Math.abs(right) > Math.abs(down) ? level : upright });
  }
}
