// What runs between pieces: the rods that link them, and a beam of light. Places are in cells.
import { distanceBetween, distanceToSegment, type Point } from "../../../core/geometry/points.js";
import type { MechanismBoard, PieceLink } from "../../../core/puzzle/mechanism-board.js";

/** How far from a piece's middle the things that meet it end. */
const RIM = 0.42;
const CURVE_POINTS = 16;
/** A gear rod runs above the rings, and so much higher for each that it would otherwise cross. */
const GEARING = { lift: 0.64, tier: 0.13, apart: 0.07 };
const SIGNS = { same: "M-3-1.500h6M-3 1.500h6", opposite: "M-3-1.500h6M-3 1.500h6M1.800-4-1.800 4" };

export interface DrawnLinks {
  lines: string;
  arrows: string;
  signs: (Point & { sign: string })[];
}

function at({ x, y }: Point): string {
  return `${Math.round(x * 100)} ${Math.round(y * 100)}`;
}

function toward(from: Point, to: Point, length: number, aside = 0): Point {
  const distance = distanceBetween(from, to) || 1;
  const [x, y] = [(to.x - from.x) / distance, (to.y - from.y) / distance];
  return { x: from.x + x * length - y * aside, y: from.y + y * length + x * aside };
}

function arrowAt(tip: Point, from: Point): string {
  return `M${at(tip)} ${at(toward(tip, from, 0.13, 0.065))} ${at(toward(tip, from, 0.13, -0.065))}Z`;
}

export interface Rod {
  line: Point[];
  /** Only a link that works one way has one. */
  arrow?: { tip: Point; from: Point };
}

function curve(from: Point, bend: Point, to: Point): Point[] {
  return Array.from({ length: CURVE_POINTS + 1 }, (_, index) => {
    const share = index / CURVE_POINTS;
    const [a, b, c] = [(1 - share) ** 2, 2 * share * (1 - share), share ** 2];
    return { x: a * from.x + b * bend.x + c * to.x, y: a * from.y + b * bend.y + c * to.y };
  });
}

/** A rod bends round a piece that it does not join. One rod serves a whole line of pieces that all move each other. */
export function rodsOf(links: PieceLink[], spots: Point[]): Rod[] {
  const linked = new Set(links.map(({ from, to }) => `${from} ${to}`));
  const isMutual = (one: number, other: number): boolean =>
    linked.has(`${one} ${other}`) && linked.has(`${other} ${one}`);
  return links.flatMap((link) => {
    const [from, to, isTwoWay] = [spots[link.from], spots[link.to], isMutual(link.from, link.to)];
    if (!from || !to || from === to || (isTwoWay && link.from > link.to)) return [];
    const passed = spots.flatMap((one, index) =>
      one !== from && one !== to && distanceToSegment(one, from, to) < RIM ? index : [],
    );
    if (isTwoWay && passed.some((one) => isMutual(one, link.from) && isMutual(one, link.to))) return [];
    const bend = toward(from, to, distanceBetween(from, to) / 2, passed.length > 0 ? 1.3 : 0);
    const line = passed.length > 0 ? curve(from, bend, to) : [from, to];
    return { line, ...(!isTwoWay && { arrow: { tip: toward(to, bend, RIM), from: bend } }) };
  });
}

/** An arrow before each tile of a floor's first row, which on the map may be on any side. */
export function waysOnto(
  { columns, rows }: MechanismBoard,
  spotOf: (column: number, row: number) => Point,
): Rod[] {
  return Array.from({ length: columns }, (_, column) => {
    const [tile, from] = [spotOf(column, rows - 1), spotOf(column, rows)];
    return {
      line: [toward(tile, from, 0.82), toward(tile, from, 0.68)],
      arrow: { tip: toward(tile, from, 0.55), from },
    };
  });
}

/** The map gives the parts of a line that are seen. */
export function drawRods(
  rods: Rod[],
  runsOf = (line: Point[]): Point[][] => [line],
  isSeen: (point: Point) => boolean = () => true,
): DrawnLinks {
  return {
    lines: pathThrough(rods.flatMap(({ line }) => runsOf(line))),
    arrows: rods
      .map(({ arrow }) => (arrow && isSeen(arrow.tip) ? arrowAt(arrow.tip, arrow.from) : ""))
      .join(""),
    signs: [],
  };
}

/** `tiers` is how many rods lie one above another. */
export function drawGearing(links: PieceLink[], spots: Point[]): DrawnLinks & { tiers: number } {
  const drawn: DrawnLinks = { lines: "", arrows: "", signs: [] };
  const spanOf = ({ from, to }: PieceLink): [number, number] => [Math.min(from, to), Math.max(from, to)];
  const lengthOf = ({ from, to }: PieceLink): number => Math.abs(from - to);
  const tiers: PieceLink[][] = [];
  for (const link of links.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const [from, to, [left, right]] = [spots[link.from], spots[link.to], spanOf(link)];
    if (!from || !to || from === to) continue;
    const tier = 1 + tiers.findLastIndex((rods) => rods.map(spanOf).some(([a, b]) => a < right && left < b));
    (tiers[tier] ??= []).push(link);
    const inward = Math.sign(to.x - from.x) * Math.max(0.1, 0.3 - tier * GEARING.apart);
    const [start, end] = [from.x + inward, to.x - inward];
    const y = Math.min(from.y, to.y) - GEARING.lift - tier * GEARING.tier;
    const tip = { x: end, y: to.y - Math.sqrt(0.49 ** 2 - inward ** 2) };
    drawn.lines += `M${at({ x: start, y: from.y })} ${at({ x: start, y })} ${at({ x: end, y })} ${at({ x: end, y: tip.y - 0.1 })}`;
    drawn.arrows += arrowAt(tip, { x: end, y });
    drawn.signs.push({
      x: (start + end) * 50,
      y: y * 100,
      sign: link.direction === 1 ? SIGNS.same : SIGNS.opposite,
    });
  }
  return { ...drawn, tiers: tiers.length };
}

/** From the lamp's lens to whatever stops it. `spotOf` gives the middle of a square, on the board or just off it. */
export function beamThrough(
  { beam, pieces }: MechanismBoard,
  spotOf: (column: number, row: number) => Point,
): Point[] {
  const points = beam.map(({ column, row }) => spotOf(column, row));
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !before || !last) return [];
  const end = pieces.find(({ column, row }) => column === beam.at(-1)?.column && row === beam.at(-1)?.row);
  const short = end ? (end.form === "mark" ? 0.12 : RIM) : 0.5;
  return [toward(first, second, RIM), ...points.slice(1, -1), toward(last, before, short)];
}

/** Each run is a line of its own. */
export function pathThrough(runs: Point[][]): string {
  return runs.map((run) => (run.length > 1 ? `M${run.map(at).join(" ")}` : "")).join("");
}
