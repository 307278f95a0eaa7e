// Tries every set of braziers, changing one at a time.
import { unless } from "./reading.js";

export const CASES = {
  "no input": {},
  easy: { difficulty: "easy" },
  hard: { difficulty: "hard" },
  "all around": { pattern: "around" },
  "rows and columns": { pattern: "lines", difficulty: "hard" },
  tangled: { pattern: "tangled" },
  "her layout": { layout: "ooo\no*o\nooo" },
};

const FLIPS = {
  beside: (x, y) => x + y < 2,
  around: (x, y) => x < 2 && y < 2,
  lines: (x, y) => x * y === 0,
};

function fewestTouches({ lit, toggles }) {
  const [burning, touched] = [[...lit], lit.map(() => false)];
  let fewest = lit.every(Boolean) ? 0 : Infinity;
  for (let set = 1; set < 2 ** lit.length; set++) {
    const brazier = Math.log2(set & -set);
    touched[brazier] = !touched[brazier];
    for (const other of toggles[brazier]) burning[other] = !burning[other];
    if (burning.every(Boolean)) fewest = Math.min(fewest, touched.filter(Boolean).length);
  }
  return fewest;
}

export function faultsOf(puzzle, { pattern = "beside" }) {
  const { columns, squares, toggles, moves } = puzzle;
  const apart = (one, other) => [
    Math.abs((one % columns) - (other % columns)),
    Math.abs(Math.floor(one / columns) - Math.floor(other / columns)),
  ];
  const fewest = fewestTouches(puzzle);
  return unless({
    [`it takes ${fewest} moves and says ${moves}`]: fewest === moves,
    "it is solved, or one move away": fewest > 1,
    "a brazier flips the wrong ones":
      pattern === "tangled" ||
      squares.every((one, from) =>
        squares.every((other, to) => FLIPS[pattern](...apart(one, other)) === toggles[from].includes(to)),
      ),
  });
}
