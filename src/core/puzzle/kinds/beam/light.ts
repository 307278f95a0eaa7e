// Where a lamp's light goes among mirrors. The position is the slant of each mirror that turns.
import { say } from "../../../messages.js";
import { MAZE_DIRECTIONS } from "../../directions.js";
import type { PieceState, Place } from "../../mechanism-board.js";
import { EMPTY, type Layout, placeName, placeOf, squaresWith } from "../../mechanism/layout.js";
import { type Mechanism, pieceOf, type Step, work } from "../../mechanism/mechanism.js";
import type { MechanismPuzzle } from "../../mechanism/play.js";
import { type Position, type Search, shortestWay } from "../../mechanism/search.js";

export interface Beam extends MechanismPuzzle {
  kind: "beam";
  /** Its rows, with a character for each square. */
  layout: string[];
  moves: number;
}

/** In the order of `MAZE_DIRECTIONS`. */
export const LAMPS = "^>v<";
export const MIRRORS = "/\\";
/** Each letter's middle stroke is its slant. */
export const FIXED_MIRRORS = "ZN";
export const [MARK, BLOCK] = ["X", "#"];

/** The way that light leaves a mirror of each slant, by the way that it was going. */
export const BOUNCES = [
  [1, 0, 3, 2],
  [3, 2, 1, 0],
];

export interface Hall extends Layout {
  rows: number;
  /** The squares of all its pieces, and of the mirrors that turn. */
  pieces: number[];
  mirrors: number[];
}

export function hallOf({ layout }: Pick<Beam, "layout">): Hall {
  const grid = { columns: layout[0]?.length ?? 1, squares: [...layout.join("")] };
  const pieces = grid.squares.flatMap((character, square) => (character === EMPTY ? [] : [square]));
  return { ...grid, rows: layout.length, pieces, mirrors: squaresWith(grid, MIRRORS) };
}

export function onward({ column, row }: Place, way: number): Place {
  return {
    column: column + Number(way === 1) - Number(way === 3),
    row: row + Number(way === 2) - Number(way === 0),
  };
}

/** -1 outside the grid. */
export function squareAt({ columns, rows }: Pick<Hall, "columns" | "rows">, { column, row }: Place): number {
  return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
}

/** -1 where there is no mirror. */
function slantAt({ squares, mirrors }: Hall, position: Position, square: number): number {
  return position[mirrors.indexOf(square)] ?? FIXED_MIRRORS.indexOf(squares[square] ?? EMPTY);
}

/** It always ends: light can be traced back as well as on, so a loop would have to pass through the lamp. */
export function trace(hall: Hall, position: Position): Place[] {
  const lamp = hall.squares.findIndex((character) => LAMPS.includes(character));
  let [place, way] = [placeOf(lamp, hall.columns), LAMPS.indexOf(hall.squares[lamp] ?? "")];
  for (const path = [place]; ;) {
    place = onward(place, way);
    path.push(place);
    const square = squareAt(hall, place);
    if (hall.squares[square] === EMPTY) continue;
    const bounced = BOUNCES[slantAt(hall, position, square)]?.[way];
    if (bounced === undefined) return path;
    way = bounced;
  }
}

function isOnMark(hall: Hall, position: Position): boolean {
  return hall.squares[squareAt(hall, trace(hall, position).at(-1) as Place)] === MARK;
}

const turned = (position: Position, mirror: number): Position =>
  position.with(mirror, 1 - (position[mirror] ?? 0));

/** Only mirrors in the light are tried. Any solution can be made in the order that the light meets them. */
export function turningFrom(hall: Hall, start: Position): Search<Step> {
  return {
    start,
    stepsFrom: (position) =>
      trace(hall, position)
        .map((place) => squareAt(hall, place))
        .filter((square) => hall.mirrors.includes(square))
        .map((square) => [work(hall.pieces.indexOf(square)), turned(position, hall.mirrors.indexOf(square))]),
  };
}

function pieceAt(hall: Hall, position: Position, square: number): PieceState & { name: string } {
  const character = hall.squares[square] ?? BLOCK;
  const facing = MAZE_DIRECTIONS[LAMPS.indexOf(character)];
  if (facing) return { form: "lamp", facing, name: say("TRIALS.PuzzlePiece.lamp") };
  if (character === BLOCK) return { form: "block", name: say("TRIALS.PuzzlePiece.block") };
  if (character === MARK)
    return { form: "mark", isLit: isOnMark(hall, position), name: say("TRIALS.PuzzlePiece.mark") };
  const number = hall.mirrors.indexOf(square) + 1;
  return {
    form: "mirror",
    slant: slantAt(hall, position, square) === 0 ? "/" : "\\",
    isFixed: number === 0,
    name: number === 0 ? say("TRIALS.PuzzlePiece.fixedMirror") : say("TRIALS.PuzzlePiece.mirror", { number }),
  };
}

export const TURNING: Mechanism<Beam> = {
  start(beam) {
    const { mirrors, squares } = hallOf(beam);
    return mirrors.map((square) => MIRRORS.indexOf(squares[square] ?? ""));
  },
  limits: (beam) => hallOf(beam).mirrors.map(() => 1),
  after(beam, position, step) {
    const { mirrors, pieces } = hallOf(beam);
    const mirror = step.type === "work" ? mirrors.indexOf(pieces[step.piece] ?? -1) : -1;
    return mirror === -1 ? null : turned(position, mirror);
  },
  isGoal: (beam, position) => isOnMark(hallOf(beam), position),
  solve(beam, from) {
    const hall = hallOf(beam);
    return shortestWay(turningFrom(hall, from), (position) => isOnMark(hall, position));
  },
  describe(beam, { step }) {
    const { pieces, mirrors, columns } = hallOf(beam);
    const square = pieces[pieceOf(step)] ?? 0;
    const place = placeName(placeOf(square, columns));
    return say("TRIALS.PuzzleStep.mirror", { number: mirrors.indexOf(square) + 1, place });
  },
  draw(beam, position) {
    const hall = hallOf(beam);
    return {
      columns: hall.columns,
      rows: hall.rows,
      inscription: beam.verse,
      pieces: hall.pieces.map((square) => ({
        ...placeOf(square, hall.columns),
        ...pieceAt(hall, position, square),
      })),
      beam: trace(hall, position),
    };
  },
};
