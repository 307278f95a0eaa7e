import { expect, test } from "vitest";
import { make, refusalOf } from "./harness.js";

const CLEAN = ["DRAGON'S DEN", "ÉPÉE", "CASTLE", "SHIELD", "TREASURE"];
const PASTED = {
  commas: "dragon's den, épée,castle , shield, treasure,",
  semicolons: "Dragon's Den; Épée; Castle; Shield; Treasure.",
  "CRLF, a BOM and blank lines": "\ufeffdragon's den\r\n\r\népée\r\ncastle\r\nshield\r\ntreasure\r\n",
  bullets: "• dragon's den\n- épée\n* castle\n\t◦ shield\n– treasure",
  numbering: "1. dragon's den\n2) épée\n(3) castle\n4.shield\n10. treasure",
  "numbering on one line": "1. dragon's den 2. épée 3. castle 4. shield 5. treasure",
  "a last and": "dragon's den, épée, castle, shield, and treasure",
  "bare numbers": "1 - dragon's den\n2 - épée\n3 castle\n4 shield\n5 treasure",
  "Roman numerals": "i. dragon's den\nii. épée\niii. castle\niv. shield\nv. treasure",
  "a heading, and bold": "Loot:\n- **dragon's den**\n- **épée**\n- _castle_\n- shield\n- treasure",
  repeats: "dragon's den, épée, castle, CASTLE, shield, Épée, treasure",
  "curly quotes": "“dragon’s den”, “épée”, ‘castle’, “shield”, “treasure”",
  "decomposed accents": "dragon's den\te\u0301pe\u0301e\tcastle\tshield\u00a0\ttreasure",
};

for (const kind of ["word-search", "crisscross"])
  test.each(Object.entries(PASTED))(
    `a ${kind} from a list with %s is that of the clean list`,
    async (_name, words) => {
      expect((await make(kind, { words })).puzzle).toEqual((await make(kind, { words: CLEAN })).puzzle);
    },
  );

const MANY = Array.from({ length: 201 }, (_, index) => `W${index}`);
const HEIRS = "Heirs: A, B, C\nSwords: 1, 2, 3\nTombs: X, Y, Z";

test.each([
  ["sudoku", {}, "kind must be one of"],
  ["cryptogram", { message: " \n" }, "The message is empty"],
  ["quotation-box", { message: "" }, "The message is empty"],
  ["acrostic", { message: "" }, "The message is empty"],
  ["word-search", { words: "elf, orc", message: "" }, "The message is empty"],
  ["cryptogram", { message: "1234" }, "no letters"],
  ["cryptogram", { message: "a".repeat(2001) }, "2001 characters, and the limit is 2000"],
  ["cryptogram", { message: "aaa", cipher: "fiendish" }, "too few different letters"],
  ["quotation-box", { rowCount: 7 }, "rowCount must be a whole number from 3 to 6"],
  ["acrostic", { message: "Ключ" }, 'none has "К"'],
  ["acrostic", { message: "Quiz zzz" }, "Reword it"],
  ["acrostic", { message: "Seat Q" }, "that uses its Q"],
  ["word-search", { words: MANY }, "201 words, and the limit is 200"],
  ["word-search", { words: [] }, "The list of words is empty"],
  ["word-search", { words: ["a".repeat(41)] }, "cannot fit"],
  ["word-search", { words: "rat, pirate, crate" }, "RAT would be in the grid more than once"],
  ["word-search", { words: "elf, x" }, "X is too short"],
  ["word-search", { words: "elf, R&D" }, 'R&D has "&" in it'],
  ["crisscross", { words: "castle, shield, myrrh, buzz" }, "BUZZ cannot cross"],
  ["crisscross", { words: "ab, ac, ad" }, "There was nowhere for"],
  ["crisscross", { words: "castle: a home\nshield" }, "There is no clue for SHIELD"],
  ["crisscross", { words: "Words: raven, grave, tower" }, "reads as one word, WORDS"],
  ["crisscross", { words: "sword - shield - dragon" }, "reads as one word, SWORD"],
  ["logic", { categories: HEIRS, clues: "A is unable to lift 1" }, '"unable"'],
  ["logic", { categories: HEIRS, clues: "A's brother has 1" }, "cannot be understood"],
  ["crossword", { message: "Ключ" }, "cannot spell the message"],
  ["number-grid", { word: "wizards' " }, "has 7 letters"],
  ["number-grid", { word: "cellar" }, "CELLAR has L twice"],
  ["number-grid", { word: "dragon", size: 9 }, "this grid needs 9"],
  ["number-grid", { grid: "1".padEnd(80, ".") }, "has 80 squares"],
  ["number-grid", { grid: "11".padEnd(81, "0") }, "1 twice in row 1"],
  ["number-grid", { grid: "1".padEnd(81, "0") }, "more than one solution"],
  ["number-grid", { grid: "12345678.........9".padEnd(81, ".") }, "no solution"],
  ["logic", { categories: HEIRS, clues: "A is in X\nB lacks 1\nA is not in X" }, "contradict each other"],
  ["maze", { columns: 3, rows: 3, loops: 5 }, "room for 4 loops"],
  ["riddle", { riddle: "What am I?" }, "has no answer"],
  ["riddle", { answers: "comb", qualities: "combs hair" }, "names the answer"],
])("%s refuses bad input by its cause (%#)", async (kind, options, cause) => {
  expect(await refusalOf(kind, options)).toContain(cause);
});

test.each(["RAVEN: a bird, black; GRAVE: a last bed", "raven\ta bird, black\ngrave\ta last bed"])(
  "words and their clues may come on one line, or in columns (%#)",
  async (words) => {
    expect((await make("crisscross", { words })).puzzle.clues.toSorted()).toEqual([
      "a bird, black",
      "a last bed",
    ]);
  },
);

test("a riddle's answers keep their commas, signs and initials", async () => {
  expect((await make("riddle", { riddle: "?", answers: "1,000, -1; J. Smith" })).puzzle.answers).toEqual([
    "1,000",
    "-1",
    "J. Smith",
  ]);
});

test("a clue with anything but is a denial", async () => {
  const { puzzle } = await make("logic", {
    categories: HEIRS,
    clues: "A has anything but 1",
    addClues: true,
  });
  expect(puzzle.clues[0].facts).toMatchObject([{ isLinked: false }]);
});
