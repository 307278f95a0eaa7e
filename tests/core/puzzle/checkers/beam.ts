// Shines the lamp through every setting of the mirrors.
import { unless } from "./reading.js";

export const CASES = {
  "no input": {},
  easy: { difficulty: "easy" },
  hard: { difficulty: "hard" },
  "her layout": { layout: [">./.", ".#..", "../N", "...X"] },
};

const HEADINGS = { "^": [0, -1], ">": [1, 0], v: [0, 1], "<": [-1, 0] };

function reaches(grid) {
  let y = grid.findIndex((row) => row.some((square) => square in HEADINGS));
  let x = grid[y].findIndex((square) => square in HEADINGS);
  for (let [dx, dy] = HEADINGS[grid[y][x]]; ;) {
    const square = grid[(y += dy)]?.[(x += dx)];
    if (square === "/" || square === "Z") [dx, dy] = [-dy, -dx];
    else if (square === "\\" || square === "N") [dx, dy] = [dy, dx];
    else if (square !== ".") return square === "X";
  }
}

export function faultsOf({ layout, moves }) {
  const grid = layout.map((row) => [...row]);
  const mirrors = grid.flatMap((row, y) =>
    row.flatMap((square, x) => ("/\\".includes(square) ? [[x, y]] : [])),
  );
  const fewestWith = ([mirror, ...others]) => {
    if (!mirror) return reaches(grid) ? 0 : Infinity;
    const [x, y] = mirror;
    const [asItIs, slant] = [fewestWith(others), grid[y][x]];
    grid[y][x] = slant === "/" ? "\\" : "/";
    const turned = 1 + fewestWith(others);
    grid[y][x] = slant;
    return Math.min(asItIs, turned);
  };
  const fewest = fewestWith(mirrors);
  return unless({
    [`it takes ${fewest} moves and says ${moves}`]: fewest === moves,
    "it is solved, or one move away": fewest > 1,
  });
}
