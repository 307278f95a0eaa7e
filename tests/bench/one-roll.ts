// Times the one-roll generator. Run it with `npm run bench`.
import { rollHazard } from "../../src/core/index.js";
import { report } from "./report.js";

const CALLS = 10_000;
const RUNS = 5;
const TARGET_MS = 1000;

function measure(name, options) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    for (let seed = 0; seed < CALLS; seed++) rollHazard({ level: 1 + (seed % 20), seed, ...options });
    return performance.now() - start;
  });
  const shown = (time) => `${time.toFixed(0).padStart(6)} ms`;
  const median = times.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];
  report(
    name,
    `median ${shown(median)}   first ${shown(times[0])}   target ${TARGET_MS} ms`,
    median < TARGET_MS,
  );
}

measure("10,000 hazards, as written", {});
measure("10,000 hazards, scaled", { ruleSet: "5e" });
measure("10,000 hazards, two dice fixed", { dice: { trigger: 3, "physical-form": 2 } });
