// A finished maze, and the ways through it. Rooms are numbered row by row, from 0.
import { oncePer } from "../../../memo.js";
import { type MazeDirection, MAZE_DIRECTIONS } from "../../directions.js";

export interface Maze {
  kind: "maze";
  columns: number;
  rows: number;
  /** A hexadecimal digit for each room: the sum of 1, 2, 4 and 8 for a passage north, east, south and west. */
  passages: string;
  /** On the west edge. */
  entrance: number;
  /** On the east edge. */
  exit: number;
  hasFog: boolean;
  secret: string;
}

export type Extent = Pick<Maze, "columns" | "rows">;

export const OPPOSITE: Record<MazeDirection, MazeDirection> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

export function bitOf(way: MazeDirection): number {
  return 1 << MAZE_DIRECTIONS.indexOf(way);
}

/** Null beyond the edge. */
export function neighbour({ columns, rows }: Extent, room: number, way: MazeDirection): number | null {
  const column = (room % columns) + Number(way === "east") - Number(way === "west");
  const row = Math.floor(room / columns) + Number(way === "south") - Number(way === "north");
  return column < 0 || column >= columns || row < 0 || row >= rows ? null : row * columns + column;
}

export function passagesFrom({ passages }: Maze, room: number): MazeDirection[] {
  return MAZE_DIRECTIONS.filter((way) => parseInt(passages.charAt(room), 16) & bitOf(way));
}

/** The passages, and the ways in and out. */
export function openingsOf(maze: Maze, room: number): MazeDirection[] {
  const isDoor = (way: MazeDirection): boolean =>
    room === (way === "west" ? maze.entrance : way === "east" ? maze.exit : -1);
  return [...passagesFrom(maze, room), ...MAZE_DIRECTIONS.filter(isDoor)];
}

export function isDeadEnd(maze: Maze, room: number): boolean {
  return openingsOf(maze, room).length === 1;
}

/** The room through a passage. Null where there is a wall. */
export function through(maze: Maze, room: number, way: MazeDirection): number | null {
  return passagesFrom(maze, room).includes(way) ? neighbour(maze, room, way) : null;
}

/** Every room that can be reached, the nearest first, with the room before it on the shortest way. */
export function explore(maze: Maze, start: number): Map<number, number | null> {
  const reached = new Map<number, number | null>([[start, null]]);
  for (const room of reached.keys())
    for (const way of MAZE_DIRECTIONS) {
      const next = through(maze, room, way);
      if (next !== null && !reached.has(next)) reached.set(next, room);
    }
  return reached;
}

const exploredFromExit = oncePer((maze: Maze) => explore(maze, maze.exit));

/** The shortest way out, from a room to the exit. */
export function wayOut(maze: Maze, start: number): number[] {
  const towardExit = exploredFromExit(maze);
  const route: number[] = [];
  for (let room: number | null = start; room !== null; room = towardExit.get(room) ?? null) route.push(room);
  return route;
}
