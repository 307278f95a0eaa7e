// A button for each square, over the scenery: its badge, its caption, and its name for a screen reader.
import { dcText, gameTerms, shortDcText } from "../../../systems/wording.js";
import { localize } from "../../../text.js";
import { type Drawing, type DrawnSquare, squareName } from "../drawing.js";
import { gameKey, isD20Game } from "../wording.js";
import { element } from "./elements.js";
import { colourOf, type Legend, type SkillSymbol } from "./legend.js";

const TREND_MARKS = { up: "▲", down: "▼", same: "=" };
/** Those that a button shows. */
const PARTS = [
  "kind",
  "skills",
  "dc",
  "start",
  "exit",
  "route",
  "colour",
  "height",
  "label",
  "raisedBy",
  "crumbled",
  "ruined",
  "rope",
  "trend",
  "isHidden",
  "isInSight",
] as const;
const MOST_SYMBOLS = 3;

function describe(square: DrawnSquare, skills: SkillSymbol[]): string[] {
  const { kind, dc, raisedBy, trend, height } = square;
  if (square.isHidden) return [localize("TRIALS.Route.unexplored")];
  const marks = (["start", "exit", "crumbled", "ruined", "rope"] as const).filter((mark) => square[mark]);
  const parts = [
    square.label,
    square.route,
    skills.length > 0 ? skills.map(({ label }) => label).join(" / ") : localize(`TRIALS.SquareKind.${kind}`),
    dc !== null && dcText(dc),
    raisedBy && (raisedBy > 0 || isD20Game()) && localize(gameKey("TRIALS.Route.raised"), { by: raisedBy }),
    trend && dc === null && localize(`TRIALS.Trend.${trend}`),
    height && localize("TRIALS.feet", { feet: height }),
    ...marks.map((mark) => localize(`TRIALS.SquareMark.${mark}`)),
    !square.isInSight && localize("TRIALS.Route.outOfSight"),
  ];
  return parts.flatMap((part) => part || []);
}

/** In other games a plus would read as a bonus. */
function raisedMark(by: number): string {
  if (!isD20Game()) return by > 0 ? "!" : "";
  return by ? `${by > 0 ? "+" : ""}${by}` : "";
}

function badgeOf({ dc, trend, raisedBy }: DrawnSquare, skills: SkillSymbol[]): HTMLElement {
  const shown = skills.length > MOST_SYMBOLS ? skills.slice(0, MOST_SYMBOLS - 1) : skills;
  const target = dc === null ? trend && TREND_MARKS[trend] : shortDcText(dc);
  const raised = raisedMark(raisedBy);
  const parts = [
    ...shown.map(({ icon, letters }) =>
      icon ? element("i", `fa-solid ${icon}`) : element("span", "", letters),
    ),
    shown !== skills && element("i", "fa-solid fa-ellipsis"),
    target && element("b", "", target),
    raised && element("b", "tnt-square-raised", raised),
  ];
  return element("span", "tnt-square-badge", ...parts.flatMap((part) => part || []));
}

function draw(button: HTMLElement, square: DrawnSquare, legend: Legend): void {
  const skills = legend.lists[square.skills.join()] ?? [];
  const description = describe(square, skills).join(", ");
  const badge = skills.length > 0 ? [badgeOf(square, skills)] : [];
  const caption = square.label ? [element("span", "tnt-square-caption", square.label)] : [];
  button.replaceChildren(...badge, ...caption);
  // Someone who plays by voice says what they see, so that is part of its name too.
  const shown = [...(badge[0]?.children ?? []), ...caption].map((part) => part.textContent).filter(Boolean);
  button.ariaLabel = [`${squareName(square)}, ${description}`, shown.join(" ")].filter(Boolean).join(". ");
  button.dataset.tooltipText = description;
  button.classList.toggle("tnt-crumbled", square.crumbled);
  button.classList.toggle("tnt-out-of-sight", !square.isInSight && !square.isHidden);
  badge[0]?.style.setProperty("--tnt-route", colourOf(square, legend));
}

function isAlike(a: DrawnSquare, b: DrawnSquare | undefined): boolean {
  if (!b) return false;
  for (const key of PARTS)
    if (a[key] !== b[key] && !(key === "skills" && a.skills.join() === b.skills.join())) return false;
  return true;
}

/** It touches only the squares that have changed, and the rest keep their focus. */
export class Squares {
  readonly #holder: HTMLElement;
  #buttons: HTMLElement[] = [];
  #drawn: DrawnSquare[] = [];
  #legend: Legend | undefined;
  #terms = "";
  #tabStops: HTMLElement[] = [];

  constructor(holder: HTMLElement) {
    this.#holder = holder;
  }

  show({ squares, columns, rows, targets, pieces }: Drawing, legend: Legend): void {
    if (this.#holder.dataset.columns !== String(columns) || this.#buttons.length !== squares.length)
      this.#build(columns, rows);
    const terms = gameTerms();
    const before = terms === this.#terms ? this.#legend : undefined;
    const lists = Object.keys(legend.lists).filter(
      (key) => JSON.stringify(legend.lists[key]) === JSON.stringify(before?.lists[key]),
    );
    for (const [id, square] of squares.entries()) {
      const isSame =
        before &&
        isAlike(square, this.#drawn[id]) &&
        lists.includes(square.skills.join()) &&
        colourOf(square, legend) === colourOf(square, before);
      if (!isSame) draw(this.#buttons[id] as HTMLElement, square, legend);
    }
    [this.#drawn, this.#legend, this.#terms] = [squares, legend, terms];
    this.#holder.classList.toggle("tnt-any-square", !targets);
    this.#mark(targets ?? [], pieces?.find(({ isSelected }) => isSelected)?.square ?? 0);
  }

  /** Tab stops at each target, or else at one square, from which the arrow keys reach the rest. */
  #mark(targets: number[], otherwise: number): void {
    for (const button of this.#tabStops) {
      button.classList.remove("tnt-target");
      button.tabIndex = -1;
    }
    this.#tabStops = (targets.length > 0 ? targets : [otherwise]).flatMap((id) => this.#buttons[id] ?? []);
    for (const button of this.#tabStops) {
      button.classList.toggle("tnt-target", targets.length > 0);
      button.tabIndex = 0;
    }
  }

  #build(columns: number, rows: number): void {
    this.#drawn = [];
    this.#buttons = Array.from({ length: columns * rows }, (_, id) => {
      const button = Object.assign(element("div", "tnt-square"), { role: "button", tabIndex: -1 });
      button.dataset.square = String(id);
      return button;
    });
    const rowOf = (row: number): HTMLElement =>
      element("div", "tnt-board-row", ...this.#buttons.slice(row * columns, (row + 1) * columns));
    this.#holder.dataset.columns = String(columns);
    this.#holder.replaceChildren(...Array.from({ length: rows }, (_, row) => rowOf(row)));
  }
}
