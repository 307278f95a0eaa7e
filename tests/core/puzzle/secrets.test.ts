// No part of a secret is in plain view: it is hidden whole, or refused with the cause.
import { expect, test } from "vitest";
import { PuzzleError } from "../../../src/core/puzzle/errors.js";
import { RIDDLES } from "../../../src/core/puzzle/kinds/riddle/collection.js";
import { KIND_IDS, kindOf } from "../../../src/core/puzzle/registry.js";
import { THEMES } from "../../../src/core/puzzle/themes.js";
import { pick, seededDice } from "../../../src/core/random.js";
import { findingsOf } from "./checkers/word-search.js";
import { make, refusalOf } from "./harness.js";

const PLAIN = "the code is under east stone, turn left at dawn! don't quiz jackal".split(" ");
const AWKWARD = "4711 2nd ½ ٤٧ → ♥ 🗝️ £5 café naïve Ærø ключ πύλη 鍵".split(" ");
const squaresOf = ({ words, spelled }) => (spelled ?? words ?? []).flat();
const printedIn = (board) =>
  squaresOf(board)
    .map((square) => square.printed ?? "")
    .join("");

test.each(KIND_IDS)(
  "a %s shows nothing of a message but its punctuation",
  { timeout: 30_000 },
  async (id) => {
    let made = 0;
    for (let seed = 0; seed < 16; seed++) {
      const die = seededDice(seed);
      const words = [...Array.from({ length: 4 }, () => pick(PLAIN, die)), ...AWKWARD.slice(seed, seed + 1)];
      const message = words.join(" ");
      const result = await make(id, { message, seed }).catch((error) => error);
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(PuzzleError);
        expect(result.option).toBe("message");
        continue;
      }
      made++;
      const { kind, puzzle } = result;
      // The second is a handout's.
      for (const board of [kind.board(puzzle, {}, false), kind.board(puzzle, {}, true)]) {
        expect(printedIn(board), message).toMatch(/^[,!']*$/);
        if (board.type === "search") expect(board.rows.join(), message).toMatch(/^[\p{Script=Latin},]+$/u);
        expect(JSON.stringify(board).toUpperCase()).not.toContain(words.slice(0, 3).join(" ").toUpperCase());
      }
      expect(kind.secret(puzzle).toUpperCase()).toContain(message.toUpperCase());
    }
    expect(made).toBeGreaterThan(2);
  },
);

test.each(["cryptogram", "acrostic", "crossword", "crisscross", "word-search"])(
  "a %s names the number that it cannot hide",
  async (id) => {
    expect(await refusalOf(id, { message: "The code is 4711" })).toMatch(/4711.*Spell/);
  },
);

test("a crisscross of the GM's words names the letters that they lack", async () => {
  expect(await refusalOf("crisscross", { words: "castle, shield", message: "Seek the lady" })).toContain(
    "no word has K or Y",
  );
});

test.each(["crossword", "crisscross"])(
  "a %s of its own choosing spells ordinary messages",
  { timeout: 30_000 },
  async (id) => {
    for (const [seed, { messages }] of THEMES.entries())
      expect((await make(id, { message: messages[0], seed })).puzzle.shaded).not.toContain(null);
  },
);

test("a stored puzzle that cannot give a digit or a letter prints a dot for it", async () => {
  const cryptogram = {
    kind: "cryptogram",
    cipher: "shift",
    message: "A 47!",
    ciphertext: "B 47!",
    runes: [],
  };
  const { puzzle } = await make("crisscross", { words: "cat, cow", message: "at" });
  const lacking = { ...puzzle, message: "ATE", shaded: [...puzzle.shaded, null] };
  const shown = [cryptogram, lacking].map((one) => [
    kindOf(one).validate(one),
    printedIn(kindOf(one).board(one, {}, true)),
  ]);
  expect(shown).toEqual([
    [[], "••!"],
    [[], "•"],
  ]);
});

test("a word search takes the words of any ordinary passage", { timeout: 30_000 }, async () => {
  const words = RIDDLES.flatMap(({ lines }) => lines)
    .join(" ")
    .split(" ");
  const passages = Array.from({ length: 30 }, (_, index) =>
    words.slice(index * 20, index * 20 + 20).join(" "),
  );
  for (const [seed, message] of [...passages, words.slice(0, 200).join(" ")].entries()) {
    const { kind, puzzle } = await make("word-search", { hiddenIn: "words", message, seed });
    expect(kind.validate(puzzle)).toEqual([]);
  }
});

test("THE is found within THEY or within THEM", async () => {
  const { puzzle, board, play } = await make("word-search", {
    hiddenIn: "words",
    message: "They saw the wolf eat them",
  });
  const findings = findingsOf(puzzle.rows, "the");
  expect(findings.length).toBeGreaterThan(1);
  for (const { squares } of findings) {
    const { words } = board(play([{ type: "trace", from: squares[0], to: squares[2] }]));
    expect(words.flatMap(({ text }) => text ?? [])).toEqual(["THE"]);
  }
});

test("punctuation parts a passage's words, even with no space after it", async () => {
  const message = "Go north,then east...the half-elf's key--code 4,711.Knock";
  const { puzzle } = await make("word-search", { hiddenIn: "words", message });
  expect(puzzle.words.map(({ text }) => text).join(" ")).toBe(
    "GO NORTH THEN EAST THE HALFELFS KEY CODE 4711 KNOCK",
  );
});

test("a number among a passage's words is hidden among other digits", async () => {
  const message = "The code to the vault beneath the chapel is 4711";
  const { puzzle } = await make("word-search", { hiddenIn: "words", message });
  expect(puzzle.rows.join("").match(/[^A-Z471]/g)?.length).toBeGreaterThan(1);
});
