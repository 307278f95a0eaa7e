// Each kind against its checker, and its time at default sizes.
import { KIND_IDS } from "../../../src/core/puzzle/registry.js";
import { report } from "../report.js";
import { generatePuzzle, percentile, seeds, timeEach } from "./timing.js";

const SEEDS = seeds(1000);

/** Every one of these must be made within the target, whatever its options. */
const MECHANISMS = ["sequence", "dials", "floor", "lights", "beam", "measures"];
const MECHANISM_MS = 50;

async function measure(name, kind, optionsFor, target) {
  const { faultsOf } = await import(`../../core/puzzle/checkers/${kind}.ts`);
  const { made, times } = await timeEach(SEEDS, (seed) =>
    generatePuzzle({ kind, seed, ...optionsFor(seed) }).catch((error) => error),
  );
  const faults = made.flatMap((puzzle, seed) => {
    const found = puzzle instanceof Error ? [puzzle.message] : faultsOf(puzzle, optionsFor(seed));
    return found.length > 0 ? [`  seed ${seed}: ${found.join("; ")}`] : [];
  });
  const [measured, slow] = MECHANISMS.includes(kind)
    ? ["slowest", Math.max(...times)]
    : ["95th percentile", percentile(times, 0.95)];
  const figures = `${faults.length} unfair of ${SEEDS.length}   ${measured.padEnd(15)} ${slow.toFixed(1).padStart(6)} ms`;
  report(
    name,
    target ? `${figures}   target ${target} ms` : figures,
    faults.length === 0 && !(slow > target),
  );
  for (const fault of faults.slice(0, 3)) console.log(fault);
}

// Kinds that are named on the command line are measured alone.
const asked = process.argv.slice(2);
const kinds = asked.length > 0 ? asked : KIND_IDS;

for (const kind of kinds) {
  const { CASES } = await import(`../../core/puzzle/checkers/${kind}.ts`);
  const others = Object.values(CASES).slice(1);
  const target = MECHANISMS.includes(kind) ? MECHANISM_MS : undefined;
  await measure(kind, kind, () => ({}), target ?? 100);
  await measure("  with other options", kind, (seed) => others[seed % others.length], target);
}
if (kinds.includes("crossword")) await measure("crossword, 9×9", "crossword", () => ({ size: 9 }), 1000);
