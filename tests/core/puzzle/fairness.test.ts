// What every kind must do. The benchmark runs the same checkers over 1,000 seeds.
import { describe, expect, test } from "vitest";
import { KINDS } from "../../../src/core/puzzle/registry.js";
import { check } from "../../../src/core/schema.js";
import { make } from "./harness.js";

const SEEDS = 6;
const MOST_HINTS = 500;

describe.each(KINDS)("$id", async (kind) => {
  const checker = await import(`./checkers/${kind.id}.ts`);
  const cases = Object.entries(checker.CASES);

  test.each(cases)(
    "%s: every seed is fair, and is stored whole",
    { timeout: 30_000 },
    async (_name, options) => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const { puzzle } = await make(kind.id, { ...options, seed });
        expect(checker.faultsOf(puzzle, options), `seed ${seed}`).toEqual([]);
        expect(check(kind.schema, JSON.parse(JSON.stringify(puzzle)))).toEqual({ ok: true, value: puzzle });
        expect(kind.validate(puzzle)).toEqual([]);
      }
    },
  );

  test.each(cases)("%s: its solution solves it, and hints run out", async (_name, options) => {
    const { puzzle } = await make(kind.id, { ...options, seed: "play" });
    expect((await make(kind.id, { ...options, seed: "play" })).puzzle).toEqual(puzzle);
    expect(kind.isSolved(puzzle, {})).toBe(false);
    expect(kind.isSolved(puzzle, kind.solution(puzzle))).toBe(true);
    expect(kind.move(puzzle, {}, { type: "write", cell: "__proto__", value: "1" })).toBeNull();

    let [marks, given] = [{}, 0];
    for (let hint; given < MOST_HINTS && (hint = kind.hint(puzzle, marks, given)); given++) {
      expect(hint.text).not.toBe("");
      marks = { ...marks, ...hint.marks };
    }
    expect(given).toBeLessThan(MOST_HINTS);
  });

  test("with no input, seeds give different puzzles that have hints", async () => {
    const made = await Promise.all([1, 2, 3, 4, 5].map((seed) => make(kind.id, { seed })));
    expect(new Set(made.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBeGreaterThan(2);
    for (const { puzzle } of made) expect(kind.hint(puzzle, {}, 0)).not.toBeNull();
  });
});

const SPOILED = {
  riddle: (puzzle) => ({ lines: [], answers: puzzle.answers }),
  cryptogram: ({ message }) => ({ ciphertext: message }),
  "word-search": ({ rows }) => ({ rows: rows.toReversed().map((row) => row.replace(/[AE]/g, "Q")) }),
  "quotation-box": ({ columns }) => ({ columns: columns.toReversed() }),
  acrostic: ({ words }) => ({ words: words.slice(1) }),
  crisscross: ({ rows }) => ({ rows: rows.map((row) => row.replace(/[AE]/g, "Q")) }),
  crossword: ({ clues }) => ({ clues: clues.slice(1) }),
  "number-grid": ({ solution }) => ({ givens: solution.replace(/[12]/g, ".") }),
  logic: ({ clues }) => ({ clues: clues.slice(1) }),
  maze: ({ passages }) => ({ passages: `0${passages.slice(1)}` }),
  sequence: ({ order }) => ({ order: order.toReversed() }),
  dials: ({ answer }) => ({ start: answer }),
  floor: ({ safe }) => ({ safe: safe.toSpliced(2, 1) }),
  lights: ({ moves }) => ({ moves: moves + 1 }),
  beam: ({ layout }) => ({ layout: layout.map((row) => row.replace(/[/\\]/g, "#")) }),
  measures: ({ capacities }) => ({ goal: capacities[0] + 1 }),
};

test.each(KINDS)("a spoiled $id is caught by its checker and by its kind", async (kind) => {
  const { faultsOf } = await import(`./checkers/${kind.id}.ts`);
  const { puzzle } = await make(kind.id);
  const spoiled = { ...puzzle, ...SPOILED[kind.id](puzzle) };
  expect(faultsOf(spoiled, {})).not.toEqual([]);
  expect(kind.validate(spoiled)).not.toEqual([]);
});
