import { describe, expect, test } from "vitest";
import { PUZZLE_MIGRATIONS } from "../../../src/core/puzzle/play/migrations.js";
import { check } from "../../../src/core/schema.js";
import { migrate } from "../../../src/core/trial/migrations.js";
import { make, refusalOf } from "./harness.js";

describe("a cryptogram with the GM's own shift or key", () => {
  const QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM";

  test.each([
    [{ shift: 3 }, "Fly, wizard!", "IOB, ZLCDUG!"],
    [{ shift: -1, cipher: "shift" }, "Abbey", "ZAADX"],
    [{ shift: 4 }, "Clé xyz", "GPÍ BCD"],
    [{ shift: 1 }, "Яд", "АЕ"],
    [{ key: QWERTY }, "Bad cab", "WQR EQW"],
    [{ key: `abcdefghijklmnopqrstuvwxyz\r\n${[...QWERTY].join(" ")}` }, "Bad cab", "WQR EQW"],
    [{ key: "Raven queen" }, "Bad fez", "ARE QNZ"],
    [{ key: "a=x, b -> y\nd: z" }, "Bad", "YXZ"],
  ])("%j turns %s into %s", async (options, message, ciphertext) => {
    const { puzzle, kind } = await make("cryptogram", { ...options, message });
    expect(puzzle).toMatchObject({ ciphertext, cipher: options.key ? "key" : "shift" });
    expect(check(kind.schema, puzzle).ok).toBe(true);
    expect(kind.validate(puzzle)).toEqual([]);
    expect(kind.afterEdit(puzzle)).toBe(puzzle);
    expect(kind.optionsIn(puzzle)).toMatchObject(options);
  });

  test("she is told of letters that stay, and an edit to her shift is followed", async () => {
    const { puzzle, kind } = await make("cryptogram", { key: "raven", message: "Lazy" });
    expect(kind.notes(puzzle)).toContain("Your key does not change Z and Y.");
    const shifted = await make("cryptogram", { shift: 3 });
    expect(kind.afterEdit({ ...shifted.puzzle, shift: 4 })).toBeNull();
  });

  test.each([
    [{ shift: 0 }, "leaves the message as it is"],
    [{ shift: 3, key: "raven" }, "but not both"],
    [{ shift: 3, cipher: "runes" }, 'shift does not go with the cipher "runes"'],
    [{ key: "13" }, "A number goes in the shift"],
    [{ key: QWERTY.replace("K", "Q") }, "The key lacks K"],
    [{ key: `${QWERTY}Q` }, "has Q more than once"],
    [{ key: "a=x b=x d=z" }, "has X more than once"],
    [{ key: "a=x b=y" }, "nothing to stand for D"],
    [{ key: "a=x b=yy" }, "two single letters"],
    [{ key: "ключ" }, "the message's alphabet does not"],
  ])("%j is refused with the cause", async (options, cause) => {
    expect(await refusalOf("cryptogram", { message: "Bad", ...options })).toContain(cause);
  });
});

describe("a word search in the GM's own grid", () => {
  const ROWS = ["ORCD", "WIGA", "LFLE", "TNAT"];
  const words = "orc, owl, elf, tan";
  const OPTIONS = { grid: ROWS.join("\n"), words };

  test.each([
    ["a Markdown fence", ["```text", ...ROWS, "```"].join("\n")],
    ["bare rows", ROWS.join("\r\n")],
    [
      "spaced, under a heading",
      `My grid:\n\n${ROWS.map((row) => [...row.toLowerCase()].join(" ")).join("\n\n")}`,
    ],
    ["a spreadsheet's cells", ROWS.map((row) => `\t${[...row].join("\t")}\t`).join("\n")],
    ["a ruled table", ROWS.map((row) => `| ${[...row].join(" | ")} |`).join("\n|---|---|---|---|\n")],
  ])("it is read from %s", async (_form, grid) => {
    const { puzzle, kind, play } = await make("word-search", { grid, words, message: "Dig at" });
    expect(puzzle.rows).toEqual(ROWS);
    expect(puzzle.words.map(({ from, to }) => [from, to])).toEqual([
      [0, 2],
      [0, 8],
      [11, 9],
      [15, 13],
    ]);
    expect(kind.validate(puzzle)).toEqual([]);
    expect(
      kind.isSolved(puzzle, play(puzzle.words.map(({ from, to }) => ({ type: "trace", from, to })))),
    ).toBe(true);
    expect(kind.optionsIn(puzzle).grid).toBe(OPTIONS.grid);
  });

  test.each([
    [{ words: undefined }, "List the words that are hidden"],
    [{ words: "orc, imp, hag" }, "does not have IMP or HAG"],
    [
      { grid: `Monsters\n${OPTIONS.grid}` },
      "Row 1 of the grid, MONSTERS, has 8 letters, and the others have 4",
    ],
    [{ grid: "ORC?\nWIGA" }, 'has "?" in it'],
    [{ grid: ROWS.join(" ") }, "Give each row a line"],
    [{ words, message: "Run" }, 'they read "DIGAT"'],
  ])("%j is refused with the cause", async (options, cause) => {
    expect(await refusalOf("word-search", { ...OPTIONS, ...options })).toContain(cause);
  });
});

test("what a first-format recipe kept from another kind does not become its crossword's words", () => {
  const recipe = { kind: "crossword", options: { words: "Zorvath", size: 5 } };
  const optionsOf = (definition) => migrate(definition, "definition", PUZZLE_MIGRATIONS).recipe.options;
  expect(optionsOf({ formatVersion: 1, recipe, puzzle: {} })).toEqual({ size: 5 });
  expect(optionsOf({ recipe })).toEqual(recipe.options);
});
