// The party walks the maze as one. Its marks are where it is, where it has been, and the way that hints have shown.
import { oncePer } from "../../../memo.js";
import { say } from "../../../messages.js";
import type { MazeBoard } from "../../board.js";
import { MAZE_DIRECTIONS } from "../../directions.js";
import type { Hint, Marks, Move, MoveResult } from "../../kind.js";
import { range } from "../../lists.js";
import { isDeadEnd, type Maze, openingsOf, through, wayOut } from "./rooms.js";

const ROOMS_PER_HINT = 6;

/** Whatever is not one of its rooms is dropped, as a walk from there would never end. */
function roomsIn({ passages }: Maze, mark: string | undefined): number[] {
  const rooms = mark ? mark.split(",").map(Number) : [];
  return rooms.filter((room) => passages[room] !== undefined);
}

export function whereIs(maze: Maze, marks: Marks): number {
  return roomsIn(maze, marks.at)[0] ?? maze.entrance;
}

function visitedIn(maze: Maze, marks: Marks): Set<number> {
  return new Set([maze.entrance, ...roomsIn(maze, marks.visited)]);
}

export function move(maze: Maze, marks: Marks, move: Move): MoveResult | null {
  const room = move.type === "step" ? through(maze, whereIs(maze, marks), move.way) : null;
  if (room === null) return null;
  const visited = visitedIn(maze, marks);
  const isWrong = isDeadEnd(maze, room) && !visited.has(room);
  return {
    marks: { ...marks, at: String(room), visited: [...visited.add(room)].join() },
    ...(isWrong && { verdict: "wrong", gist: String(room) }),
  };
}

/** Shows the way on from where the party is, further each time. */
export function hint(maze: Maze, marks: Marks): Hint | null {
  const route = wayOut(maze, whereIs(maze, marks));
  const shown = new Set(roomsIn(maze, marks.route));
  const unshown = route.findIndex((room, index) => index > 0 && !shown.has(room));
  if (unshown === -1) return null;
  const stretch = route.slice(0, unshown + ROOMS_PER_HINT);
  return { text: say("TRIALS.PuzzleHint.stretch"), marks: { route: stretch.join() } };
}

/** From each room that they have been in, the party has seen down every straight passage. */
function seenFrom(maze: Maze, visited: Set<number>): Set<number> {
  const seen = new Set<number>();
  for (const start of visited)
    for (const way of MAZE_DIRECTIONS)
      for (let room: number | null = start; room !== null; room = through(maze, room, way)) seen.add(room);
  return seen;
}

const unvisitedRooms = oncePer((maze: Maze) =>
  range(maze.passages.length).map((room) => ({ open: openingsOf(maze, room), isVisited: false })),
);

export function board(maze: Maze, marks: Marks, isWhole: boolean): MazeBoard {
  const visited = visitedIn(maze, marks);
  const seen = seenFrom(maze, visited);
  const isShown = (room: number): boolean => isWhole || !maze.hasFog || seen.has(room);
  return {
    type: "maze",
    columns: maze.columns,
    rooms: unvisitedRooms(maze).map((room, id) => {
      if (!isShown(id)) return null;
      return visited.has(id) ? { ...room, isVisited: true } : room;
    }),
    at: whereIs(maze, marks),
    entrance: maze.entrance,
    exit: isShown(maze.exit) ? maze.exit : null,
    route: roomsIn(maze, marks.route),
  };
}
