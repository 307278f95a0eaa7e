import { expect, it } from "vitest";
import * as api from "../../src/core/index.js";
import { KIND_IDS } from "../../src/core/puzzle/registry.js";

const CALLS = {
  winChance: { successes: 4, failures: 2, chance: 0.5 },
  challengeNumbers: { ruleSet: "5e", level: 3, complexity: 2 },
  rollHazard: { level: 3, seed: 1 },
  trapNumbers: { trigger: "lever", effect: "spears" },
  buildTrap: {},
  generatePuzzle: { kind: "maze" },
};
const call = async (name, more = {}) => api[name]({ ...more, ...CALLS[name] });

it.each([
  ["winChance", "chanse", "chance"],
  ["challengeNumbers", "halveFailure", "halveFailures"],
  ["challengeNumbers", "halve_failures", "halveFailures"],
  ["challengeNumbers", "raiseDCs", "raiseDcs"],
  ["challengeNumbers", "dificulty", "difficulty"],
  ["rollHazard", "ruleset", "ruleSet"],
  ["rollHazard", "rnak", "rank"],
  ["trapNumbers", "paragonEffects", "paragonEffect"],
  ["buildTrap", "levle", "level"],
  ["generatePuzzle", "colums", "columns"],
  ["generatePuzzle", "sead", "seed"],
])("%s refuses %s, and names %s", async (name, typed, meant) => {
  await expect(call(name, { [typed]: 1 })).rejects.toThrow(
    `${name}: ${typed} is not an argument; did you mean ${meant}?`,
  );
});

it("the fields of any result can be spread into any call", async () => {
  const results = await Promise.all([
    ...Object.keys(CALLS).map((name) => call(name)),
    api.oneRollNumbers(3),
    api.buildTrap({}).origin,
    api.buildTrap({}).origin.recipe,
    api.rollHazard(CALLS.rollHazard).origin,
  ]);
  const names = results.flatMap((result) => Object.keys(result));
  expect(names).toContain("rewardLevel");
  for (const name of Object.keys(CALLS)) {
    for (const field of names) {
      const refusal = await call(name, { [field]: "x" }).then(() => "", String);
      expect(refusal).not.toContain("did you mean");
    }
  }
});

it.each(KIND_IDS)("the fields of a %s are no near miss of its options", async (kind) => {
  const options = { kind, message: "Open the gate at dawn", size: 4 };
  const puzzle = await api.generatePuzzle(options).catch(() => api.generatePuzzle({ kind }));
  const refusal = await api.generatePuzzle({ ...puzzle, seed: {} }).then(() => "", String);
  expect(refusal).toContain("seed must be");
});
