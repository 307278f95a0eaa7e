// What can be wrong with a layout of mirrors.
import { say } from "../../../messages.js";
import type { Place } from "../../mechanism-board.js";
import { EMPTY, type LayoutFormat, placeName, placeOf, squaresWith } from "../../mechanism/layout.js";
import { explore } from "../../mechanism/search.js";
import {
  type Beam,
  BLOCK,
  FIXED_MIRRORS,
  hallOf,
  LAMPS,
  MARK,
  MIRRORS,
  squareAt,
  trace,
  TURNING,
  turningFrom,
} from "./light.js";

/** Each doubles what may have to be searched. */
export const MOST_MIRRORS = 12;

export const FORMAT: LayoutFormat = {
  brushes: [
    { id: "mirror", characters: MIRRORS },
    { id: "fixedMirror", characters: FIXED_MIRRORS },
    { id: "lamp", characters: LAMPS, isSingle: true },
    { id: "mark", characters: MARK, isSingle: true },
    { id: "block", characters: BLOCK },
    { id: "empty", characters: EMPTY },
  ],
  aliases: { "↑": "^", "→": ">", "↓": "v", "←": "<", "×": MARK, "*": MARK, "■": BLOCK, "╱": "/", "╲": "\\" },
  mostSide: 12,
};

export function faultsIn(beam: Beam): string[] {
  const hall = hallOf(beam);
  const known = FORMAT.brushes.map(({ characters }) => characters).join("");
  if (beam.layout.some(({ length }) => length !== hall.columns))
    return [say("TRIALS.PuzzleFault.raggedRows")];
  const square = hall.squares.findIndex((character) => !known.includes(character));
  if (square !== -1) {
    const [stray = "", place] = [hall.squares[square], placeName(placeOf(square, hall.columns))];
    return [say("TRIALS.PuzzleRefusal.straySquare", { stray, place, known: [...known].join(" ") })];
  }
  const [lamps, marks, count] = [
    squaresWith(hall, LAMPS).length,
    squaresWith(hall, MARK).length,
    hall.mirrors.length,
  ];
  if (lamps !== 1) return [say("TRIALS.PuzzleFault.lamps", { count: lamps })];
  if (marks !== 1) return [say("TRIALS.PuzzleFault.marks", { count: marks })];
  return count < 1 || count > MOST_MIRRORS
    ? [say("TRIALS.PuzzleFault.mirrors", { count, most: MOST_MIRRORS })]
    : [];
}

/** It names the nearest that the light can come, which is where a mirror is wanted or a block is in the way. */
export function whyUnsolvable(beam: Beam): string {
  const hall = hallOf(beam);
  const settings = [...explore(turningFrom(hall, TURNING.start(beam)))];
  if (settings.length === 1) return say("TRIALS.PuzzleFault.meetsNoMirror");
  const mark = placeOf(hall.squares.indexOf(MARK), hall.columns);
  const gap = ({ column, row }: Place): number => Math.abs(column - mark.column) + Math.abs(row - mark.row);
  const nearest = settings
    .flatMap(({ position }) => trace(hall, position).filter((place) => squareAt(hall, place) !== -1))
    .reduce((best, place) => (gap(place) < gap(best) ? place : best));
  return say("TRIALS.PuzzleFault.neverOnMark", { place: placeName(nearest) });
}
