import { DOORS, SCENE_ID, SQUARE } from "./ids.js";

const [COLUMNS, ROWS] = [27, 16];

/** Rooms and passages, as [column, row, width, height]. */
const FLOOR = [
  [1, 1, 10, 8],
  [11, 4, 10, 1],
  [21, 2, 5, 6],
  [16, 5, 1, 3],
  [14, 8, 6, 6],
  [5, 9, 1, 2],
  [2, 11, 7, 4],
];

const inPixels = (numbers) => numbers.map((number) => number * SQUARE);
const isFloor = (x, y) =>
  FLOOR.some(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);

/** The unbroken stretches, along each grid line, that have floor on one side only. */
function findRuns(lines, length, hasFloor) {
  const runs = [];
  for (let line = 0; line <= lines; line++) {
    for (let at = 0; at < length; at++) {
      if (hasFloor(line - 1, at) === hasFloor(line, at)) continue;
      const last = runs.at(-1);
      if (last?.line === line && last.to === at) last.to++;
      else runs.push({ line, from: at, to: at + 1 });
    }
  }
  return runs;
}

export function createDungeon(tokens) {
  const edges = [
    ...findRuns(COLUMNS, ROWS, isFloor).map(({ line, from, to }) => [line, from, line, to]),
    ...findRuns(ROWS, COLUMNS, (y, x) => isFloor(x, y)).map(({ line, from, to }) => [from, line, to, line]),
  ];
  const walls = [
    ...edges.map((edge, index) => ({ _id: `wall${String(index).padStart(12, "0")}`, c: inPixels(edge) })),
    { _id: DOORS.vault, c: inPixels([21, 4, 21, 5]), door: 1 },
    { _id: DOORS.guardroom, c: inPixels([5, 9, 6, 9]), door: 1 },
  ];
  return {
    _id: SCENE_ID,
    name: "The Sunken Vault",
    active: true,
    width: COLUMNS * SQUARE,
    height: ROWS * SQUARE,
    padding: 0,
    environment: { globalLight: { enabled: true } },
    tokens,
    walls,
    // Stands in for a background image.
    flags: { core: { floor: FLOOR.map(inPixels) } },
  };
}
