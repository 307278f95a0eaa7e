import { expect, test } from "vitest";
import { givesAway, hasBarredWord } from "../../../scripts/words/clue.js";
import { readOwnClues } from "../../../scripts/words/sources.js";
import { patternsOf } from "../../../src/core/puzzle/kinds/crossword/pattern.js";
import { slotsOf } from "../../../src/core/puzzle/slots.js";
import { loadCluedWords } from "../../../src/core/puzzle/words/index.js";
import { faultsOfPattern, faultsOfShape } from "./checkers/crossword.js";
import { make, refusalOf } from "./harness.js";

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const cluesOf = ({ rows, clues }) =>
  Object.fromEntries(slotsOf(rows).map(({ answer }, index) => [answer, clues[index]]));

test("our own clues are short, tell nothing, hold nothing barred, and each fits one word of its length", () => {
  const clues = [...readOwnClues()];
  expect(clues.length).toBeGreaterThan(4900);
  expect(
    clues.filter(
      ([word, clue]) => clue.length > 48 || givesAway(clue, word) || hasBarredWord(`${word} ${clue}`),
    ),
  ).toEqual([]);
  expect(new Set(clues.map(([word, clue]) => `${word.length} ${clue}`)).size).toBe(clues.length);
});

test.each(SIZES)("every stock grid of %i is sound, and a fill takes no gloss", async (size) => {
  const patterns = patternsOf(size);
  expect(patterns).not.toEqual([]);
  expect(patterns.flatMap((rows) => [...faultsOfShape(rows, size), ...faultsOfPattern(rows)])).toEqual([]);
  const answers = cluesOf((await make("crossword", { size })).puzzle);
  expect((await loadCluedWords()).filter(({ answer, isGloss }) => isGloss && answer in answers)).toEqual([]);
});

test("her words keep her clues, borrow ours, lose their accents and spaces, and set the size", async () => {
  const { puzzle, kind } = await make("crossword", {
    words: "Éowyn: a shield-maiden\nOld Gods = the sleepers\nanvil",
  });
  expect(cluesOf(puzzle)).toMatchObject({
    EOWYN: "a shield-maiden",
    OLDGODS: "the sleepers",
    ANVIL: expect.stringMatching(/\w/),
  });
  expect(kind.optionsIn(puzzle).words).toContain("EOWYN: a shield-maiden\nOLDGODS: the sleepers\nANVIL: ");
  const { puzzle: long } = await make("crossword", { words: "Mordenkainen: a mage, and a proud one" });
  expect(cluesOf(long).MORDENKAINEN).toBe("a mage, and a proud one");
});

test.each([
  [{ words: "Zorvath, raven" }, 'no clue for ZORVATH. Give each a line, like "ZORVATH: its clue"'],
  [{ words: "Monsters: goblin, orc, troll" }, "reads as one word, MONSTERS"],
  [{ words: "Ключ: a key\nraven" }, "only the letters A to Z, and КЛЮЧ has others"],
  [{ words: "labyrinth", size: 7 }, "LABYRINTH has 9 letters, and a 7×7 grid has no room"],
  [{ words: "quiz, buzz, jinx, myth, lynx, hymn, fuss", size: 4 }, "A 4×4 grid had no room for"],
  [{ size: 16 }, "4 to 15"],
])("a crossword of %j is refused with the cause", async (options, cause) => {
  expect(await refusalOf("crossword", options)).toContain(cause);
});
