// The walls of a maze, for a scene.
import type { FloorPlan, Room } from "../../board.js";
import { range } from "../../lists.js";
import { explore, isDeadEnd, type Maze, openingsOf } from "./rooms.js";

/** Where each unbroken stretch of wall along a line begins and ends. */
function stretches(length: number, isWall: (at: number) => boolean): [from: number, to: number][] {
  const line = range(length).map((at) => (isWall(at) ? "#" : " "));
  return [...line.join("").matchAll(/#+/g)].map((run) => [run.index, run.index + run[0].length]);
}

export function floorPlan(maze: Maze): FloorPlan {
  const { columns, rows } = maze;
  const roomAt = (room: number): Room => ({ column: room % columns, row: Math.floor(room / columns) });
  const openAt = (column: number, row: number): string[] => openingsOf(maze, row * columns + column);

  const level = range(rows + 1).flatMap((y) =>
    stretches(columns, (x) => y === rows || !openAt(x, y).includes("north")).map(
      ([from, to]): FloorPlan["walls"][number] => [from, y, to, y],
    ),
  );
  const upright = range(columns + 1).flatMap((x) =>
    stretches(
      rows,
      (y) => !(x === columns ? openAt(x - 1, y).includes("east") : openAt(x, y).includes("west")),
    ).map(([from, to]): FloorPlan["walls"][number] => [x, from, x, to]),
  );
  const deadEnds = [...explore(maze, maze.entrance).keys()].filter((room) => isDeadEnd(maze, room));
  return {
    columns,
    rows,
    walls: [...level, ...upright],
    entrance: roomAt(maze.entrance),
    exit: roomAt(maze.exit),
    deadEnds: deadEnds.reverse().map(roomAt),
  };
}
