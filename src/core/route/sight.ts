// What players can see of a board that hides whatever they have not explored.
import { type RouteGrid, sizeOf, squaresWhere } from "./grid.js";
import type { StartedRoute } from "./state.js";
import type { Terrain } from "./terrain.js";

/** A square and those that touch it, corners included. */
export function surroundings(grid: RouteGrid, id: number): number[] {
  const { columns, rows } = sizeOf(grid);
  const across = [-1, 0, 1].filter((by) => (id % columns) + by >= 0 && (id % columns) + by < columns);
  return [id - columns, id, id + columns]
    .filter((middle) => middle >= 0 && middle < columns * rows)
    .flatMap((middle) => across.map((by) => middle + by));
}

/** The starts, and all that touches an explored square. Null when players see the whole board. */
export function squaresInSight({ definition, state }: StartedRoute): Set<number> | null {
  const { grid, hidesUnexplored } = definition;
  if (!hidesUnexplored) return null;
  const explored = Object.keys(state.marks).filter((id) => state.marks[id]?.explored);
  const occupied = state.climbers.flatMap(({ place }) => (typeof place === "number" ? place : []));
  return new Set([
    ...squaresWhere(grid, ({ start }) => start),
    ...[...explored.map(Number), ...occupied].flatMap((id) => surroundings(grid, id)),
  ]);
}

/** Every way on within so many steps, short of a change of route. Picking the one that leads across would give it away. */
export function squaresWithin(terrain: Terrain, from: number, steps: number): number[] {
  const distances = new Map([[from, 0]]);
  for (const [id, distance] of distances) {
    if (distance === steps || terrain.square(id).exit) continue;
    for (const { to, kind } of terrain.waysFrom(id))
      if (kind !== "changeRoute" && !distances.has(to)) distances.set(to, distance + 1);
  }
  return [...distances.keys()].slice(1);
}
