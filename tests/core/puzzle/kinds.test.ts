// The rules of each kind, by example.
import { describe, expect, test } from "vitest";
import { RIDDLES } from "../../../src/core/puzzle/kinds/riddle/collection.js";
import { judge } from "../../../src/core/puzzle/kinds/riddle/judge.js";
import { loadCluedWords } from "../../../src/core/puzzle/words/index.js";
import { isFairClue, isWord } from "./checkers/dictionary.js";
import { faultsOf as faultsOfRiddle } from "./checkers/riddle.js";
import { make, refusalOf, writes } from "./harness.js";

describe("riddle", () => {
  test.each([
    ["KNIFE", "right"],
    ["  a Knife! ", "right"],
    ["the knives", "right"],
    ["It’s an épée.", "right"],
    ["epees", "right"],
    ["knfie", "near"],
    ["a sharp knife", "near"],
    ["spoon", "wrong"],
    ["a", "wrong"],
  ])("%s is %s", (typed, verdict) => {
    expect(judge(typed, ["knife", "épée"])).toBe(verdict);
  });

  test.each([
    ["7", "seven", "right"],
    ["Seven!", "7", "right"],
    ["21", "twenty-one", "right"],
    ["twenty one", "21", "right"],
    ["the 3rd", "third", "right"],
    ["twenty-second", "22nd", "right"],
    ["the twentieth door", "20th door", "right"],
    ["a hundred and five", "105", "right"],
    ["1,200", "one thousand two hundred", "right"],
    ["twelve", "a dozen", "right"],
    ["four seven one one", "4711", "right"],
    ["forty-seven eleven", "4711", "right"],
    ["minus three", "-3", "right"],
    ["1.5", "one point five", "right"],
    ["noone", "no one", "right"],
    ["7", "seventh", "near"],
    ["sevn", "7", "near"],
    ["7 days", "seven", "near"],
    ["15", "1.5", "wrong"],
    ["eighty", "eight", "wrong"],
    ["4712", "4711", "wrong"],
    ["12", "21", "wrong"],
    ["6 7 8", "seven", "wrong"],
    ["twenty-one", "one", "wrong"],
    ["cat dog bell anvil gong drum fork axe hat", "anvil", "wrong"],
    ["cat, dog, bell, anvil, gong, drum, fork, axe, hat", "anvil", "wrong"],
    ["bell or anvil", "anvil", "wrong"],
    ["Hmm, I believe it must be an anvil", "anvil", "near"],
    ["of", "bag of holding", "wrong"],
    ["and", "salt and pepper", "wrong"],
    ["salt & pepper", "salt and pepper", "right"],
    ["candle & torch", "candle", "wrong"],
    ["a deep well", "a well", "near"],
    ["Well, a candle", "candle", "near"],
    ["12", "1/2", "wrong"],
    ["1 / 2", "1/2", "right"],
    ["A candle, obviously!", "candle", "near"],
    ["We think it's a candle, right?", "candle", "near"],
    ["A candle, because it burns down", "candle", "near"],
    ["Seven, since a week has 7 days and 168 hours", "seven", "near"],
    ["A torch, because a candle is too small", "candle", "wrong"],
  ])("%s for %s is %s", (typed, answer, verdict) => {
    expect(judge(typed, [answer])).toBe(verdict);
  });

  test("forty ship, each with hints and none naming its answer", () => {
    expect(new Set(RIDDLES.map(({ answers }) => answers[0])).size).toBe(40);
    expect(RIDDLES.filter((riddle) => faultsOfRiddle(riddle, {}).length > 0)).toEqual([]);
    for (const { answers } of RIDDLES)
      for (const answer of answers) expect(judge(`the ${answer}`, answers)).toBe("right");
  });

  test("the builder sets the qualities as a verse with a close", async () => {
    const { puzzle } = await make("riddle", {
      answers: "a river",
      qualities: "has a mouth\nit runs all day",
    });
    expect(puzzle.lines.slice(0, -2)).toEqual([
      "I have a mouth, yet I never speak;",
      "I have no legs, yet I run all day.",
    ]);
    expect(puzzle.hints).toEqual(["It has 5 letters.", "It begins with R."]);
    const other = await make("riddle", {
      answers: "comb",
      qualities: "has teeth, but never eats, lives in a pocket",
    });
    expect(other.puzzle.lines.slice(0, -2)).toEqual(["I have teeth, but never eat;", "I live in a pocket."]);
    const versesOf = async (answers, qualities) =>
      (await make("riddle", { answers, qualities })).puzzle.lines.slice(0, -2);
    expect(
      await versesOf("shadow", "pools in daytime; follows you; vanishes at night; weighs nothing"),
    ).toEqual(["In daytime I pool, and I follow you;", "At night I vanish, yet I weigh nothing."]);
    // A twist is left out where it would be untrue.
    expect(await versesOf("saw", "has teeth; eats wood")).toEqual([
      "I have teeth,",
      "I have no mouth, yet I eat wood.",
    ]);
    expect(await versesOf("a crow", "flies; never sings")).toEqual(["I fly,", "Yet I never sing."]);
  });
});

test("a cryptogram shares a letter among its symbol's squares, and forgives a missing accent", async () => {
  const { puzzle, kind, board, play } = await make("cryptogram", { message: "été" });
  expect(board().words[0].map(({ cell }) => cell)).toEqual(["0", "1", "0"]);
  expect(kind.isSolved(puzzle, play(writes({ 0: "e", 1: "t" })))).toBe(true);
});

describe("quotation box", () => {
  test("OPEN THE GATE in three rows", async () => {
    const { puzzle, board } = await make("quotation-box", { message: "Open the gate.", rowCount: 3 });
    expect(puzzle.columns).toEqual(["AOT", "HPT", "EEE", "GN"]);
    const drawn = board().rows.map((row) =>
      row.map((square) => (!square ? "#" : square.endsWord ? "|" : ".")).join(""),
    );
    expect(drawn).toEqual(["...|", "..|.", "..|#"]);
  });

  test("drops an empty last row, and warns above 120", async () => {
    expect((await make("quotation-box", { message: "abcdefghi", rowCount: 4 })).board().rows).toHaveLength(3);
    const notesAt = async (length) => {
      const { kind, puzzle } = await make("quotation-box", { message: "a".repeat(length) });
      return kind.notes(puzzle).length;
    };
    expect([await notesAt(120), await notesAt(121)]).toEqual([0, 1]);
  });
});

test("a word search takes a word from either end, and keeps an unlisted one secret until then", async () => {
  const { puzzle, board, play } = await make("word-search", { words: "goblin, wizard", hideList: true });
  const { from, to } = puzzle.words[1];
  const marks = play([
    { type: "trace", from: 0, to: 1 },
    { type: "trace", from: to, to: from },
  ]);
  expect(board(marks).words.map(({ text }) => text)).toEqual([null, "WIZARD"]);
});

describe("crisscross", () => {
  test("shown as a list, it accepts any way of fitting the words", async () => {
    const { puzzle, kind } = await make("crisscross", { words: "cat, cow" });
    const swap = { A: "O", T: "W", O: "A", W: "T", C: "C" };
    const swapped = Object.entries(kind.solution(puzzle)).map(([cell, letter]) => [cell, swap[letter]]);
    expect(kind.isSolved(puzzle, Object.fromEntries(swapped))).toBe(true);
    expect(kind.isSolved({ ...puzzle, clues: ["a", "b"] }, Object.fromEntries(swapped))).toBe(false);
  });

  test("takes the GM's clues, and finds those that she leaves out", async () => {
    const { puzzle, board } = await make("crisscross", {
      words: "1. Zorn: tall, grim\n2. owl",
      show: "clues",
    });
    expect(puzzle.clues.toSorted()).toEqual(["A hunter that hoots", "tall, grim"]);
    expect(board().words).toBeUndefined();
  });
});

describe("number grid", () => {
  test("a pasted grid keeps its digits under any skin", async () => {
    const { givens, solution } = (await make("number-grid", { difficulty: "hard" })).puzzle;
    const lines = givens.replaceAll(".", "0").replace(/(...)(...)(...)/g, "$1 | $2 | $3\r\n");
    for (const grid of [givens, lines, givens.replaceAll("...", "…")]) {
      const { puzzle, kind } = await make("number-grid", { grid, word: "labyrinth" });
      expect(puzzle).toMatchObject({ givens, solution, grade: "hard" });
      expect(kind.secret(puzzle)).toBe("LABYRINTH");
    }
  });

  test("a hint corrects a mistake first", async () => {
    const { puzzle, kind } = await make("number-grid");
    const [cell, digit] = Object.entries(kind.solution(puzzle)).at(-1);
    expect(kind.hint(puzzle, { [cell]: String((digit % 9) + 1) }, 0).marks).toEqual({ [cell]: digit });
  });
});

describe("logic puzzle", () => {
  const categories = "Heirs: A, B, C\nSwords: 1, 2, 3\nTombs: X, Y, Z";
  const clues = ["A is not in X or Y", "B lacks 1", "1 is not in Z", "2 is not in X or Z"];

  test("the three heirs have one solution, and two without a clue", async () => {
    const { puzzle } = await make("logic", { categories, clues });
    expect(puzzle.solution).toEqual([
      [0, 2, 2],
      [1, 1, 1],
      [2, 0, 0],
    ]);
    expect(await refusalOf("logic", { categories, clues: clues.toSpliced(1, 1) })).toContain(
      "leave 2 solutions",
    );
  });

  test("withheld clues appear one by one", async () => {
    const { board, play } = await make("logic", { categories, clues, withholdClues: true });
    expect(board(play([{ type: "handOut", clue: 1 }])).clues).toEqual([null, "B lacks 1", null, null]);
  });
});

describe("maze", () => {
  test("the fog lifts as the party walks, and walls stop it", async () => {
    const { puzzle, kind, board, play } = await make("maze");
    const route = kind.board(puzzle, kind.solution(puzzle), true).route;
    const ways = { 1: "east", [-1]: "west", 12: "south", [-12]: "north" };
    const steps = route.slice(1).map((room, index) => ({ type: "step", way: ways[room - route[index]] }));
    expect(board().exit).toBeNull();
    expect(board().rooms.filter(Boolean).length).toBeLessThan(22);
    expect(kind.move(puzzle, {}, { type: "step", way: "west" })).toBeNull();
    expect(kind.isSolved(puzzle, play(steps.slice(0, -1)))).toBe(false);
    expect(kind.isSolved(puzzle, play(steps))).toBe(true);
  });

  test("its floor plan has every wall but the two doors", async () => {
    const { puzzle, kind } = await make("maze", { columns: 5, rows: 4 });
    const length = kind
      .floorPlan(puzzle)
      .walls.reduce((total, [x1, y1, x2, y2]) => total + x2 - x1 + y2 - y1, 0);
    const [edges, passages, doors] = [5 * 5 + 6 * 4, 5 * 4 - 1, 2];
    expect(length).toBe(edges - passages - doors);
  });
});

test("the word list has over 12,000 real words, none barred and none in its own clue", async () => {
  const words = await loadCluedWords();
  expect(words.length).toBeGreaterThan(12_000);
  expect(words.filter(({ answer, clue }) => !isWord(answer) || !isFairClue(clue, answer))).toEqual([]);
  const unfit =
    /\b(bitch|bimbo|welsh|blog|slang|whore|slut|retard|computer|television|airplane|internet)s?\b/i;
  expect(words.filter(({ answer, clue }) => unfit.test(`${answer} ${clue}`))).toEqual([]);
});
