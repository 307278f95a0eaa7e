// Each kind against its checker, and its time at default sizes.
import { KIND_IDS } from "../../../src/core/puzzle/registry.js";
import { report } from "../report.js";
import { generatePuzzle, percentile, seeds, timeEach } from "./timing.js";

const SEEDS = seeds(1000);

async function measure(name, kind, optionsFor, target) {
  const { faultsOf } = await import(`../../core/puzzle/checkers/${kind}.ts`);
  const { made, times } = await timeEach(SEEDS, (seed) =>
    generatePuzzle({ kind, seed, ...optionsFor(seed) }).catch((error) => error),
  );
  const faults = made.flatMap((puzzle, seed) => {
    const found = puzzle instanceof Error ? [puzzle.message] : faultsOf(puzzle, optionsFor(seed));
    return found.length > 0 ? [`  seed ${seed}: ${found.join("; ")}`] : [];
  });
  const slow = percentile(times, 0.95);
  const figures = `${faults.length} unfair of ${SEEDS.length}   95th percentile ${slow.toFixed(1).padStart(6)} ms`;
  report(
    name,
    target ? `${figures}   target ${target} ms` : figures,
    faults.length === 0 && !(slow > target),
  );
  for (const fault of faults.slice(0, 3)) console.log(fault);
}

for (const kind of KIND_IDS) {
  const { CASES } = await import(`../../core/puzzle/checkers/${kind}.ts`);
  const others = Object.values(CASES).slice(1);
  await measure(kind, kind, () => ({}), 100);
  await measure("  with other options", kind, (seed) => others[seed % others.length]);
}
await measure("crossword, 9×9", "crossword", () => ({ size: 9 }), 1000);
