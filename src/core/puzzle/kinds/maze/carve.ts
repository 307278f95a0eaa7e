// Cuts the passages of a maze.
import type { RollDie } from "../../../dice.js";
import { pick, shuffled } from "../../../random.js";
import { type MazeDirection, MAZE_DIRECTIONS } from "../../directions.js";
import { range } from "../../lists.js";
import { bitOf, type Extent, neighbour, OPPOSITE } from "./rooms.js";

/** Going on from the newest room makes long corridors. One time in so many, an older room branches. */
const BRANCHING = 6;

/** There are so many inner walls left when every room can be reached by one way. */
export function mostLoops({ columns, rows }: Extent): number {
  return (columns - 1) * (rows - 1);
}

export function carve(extent: Extent, loops: number, rollDie: RollDie): string {
  const passages = range(extent.columns * extent.rows).map(() => 0);
  const isUncut = (room: number | null): boolean => room !== null && passages[room] === 0;
  function cut(room: number, way: MazeDirection): number {
    const next = neighbour(extent, room, way) as number;
    passages[room] = (passages[room] ?? 0) | bitOf(way);
    passages[next] = (passages[next] ?? 0) | bitOf(OPPOSITE[way]);
    return next;
  }

  const growing = [rollDie(passages.length) - 1];
  while (growing.length > 0) {
    const index = (rollDie(BRANCHING) === 1 ? rollDie(growing.length) : growing.length) - 1;
    const room = growing[index] as number;
    const ways = MAZE_DIRECTIONS.filter((way) => isUncut(neighbour(extent, room, way)));
    if (ways.length > 0) growing.push(cut(room, pick(ways, rollDie)));
    else growing.splice(index, 1);
  }

  const walls = passages.flatMap((open, room) =>
    (["east", "south"] as const)
      .filter((way) => !(open & bitOf(way)) && neighbour(extent, room, way) !== null)
      .map((way) => ({ room, way })),
  );
  for (const { room, way } of shuffled(walls, rollDie).slice(0, loops)) cut(room, way);
  return passages.map((open) => open.toString(16)).join("");
}
