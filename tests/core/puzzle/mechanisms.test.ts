// The six mechanisms in play, and with the GM's own material.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { generatePuzzle } from "../../../src/core/index.js";
import { writtenPuzzleSchema } from "../../../src/core/puzzle/play/definition.js";
import { readPuzzle } from "../../../src/core/puzzle/play/file.js";
import { optionsOf, recipeFor } from "../../../src/core/puzzle/play/recipe.js";
import { pick, seededDice } from "../../../src/core/random.js";
import { make, refusalOf, started } from "./harness.js";

const MECHANISMS = ["sequence", "dials", "floor", "lights", "beam", "measures"];
const work = (piece, more) => ({ type: "work", piece, ...more });
const moving = (...moves) => ({ type: "play", actor: "ana", moves });
const LEVERS = { things: "Wolf, Owl, Stag, Boar", order: "Owl, Boar, Wolf, Stag" };

function movesOn({ pieces }) {
  const all = [...pieces.keys()];
  return all.flatMap((from) =>
    pieces[from].form === "vessel" ? all.map((to) => ({ type: "pour", from, to })) : [work(from)],
  );
}

/** What a player does on reading a hint. */
function obey(text, { pieces, hinted }) {
  const [, into] = /into (.+)\.$/.exec(text) ?? [];
  if (into) return [{ type: "pour", from: hinted, to: pieces.findIndex(({ name }) => name === into) }];
  const { form, symbols, at } = pieces[hinted];
  if (form !== "ring") return [work(hinted)];
  const [, way, amount] = /(to|forward by|back by) (\w+)\.$/.exec(text);
  const length = way === "to" ? symbols.indexOf(amount) - at + symbols.length : Number(amount);
  return Array.from({ length }, () => work(hinted, { direction: way === "back by" ? -1 : 1 }));
}

describe.each(MECHANISMS)("%s", (id) => {
  test("hints lead to the solution from wherever the table has wandered", async () => {
    for (let seed = 0; seed < 8; seed++) {
      const { kind, puzzle, board, play } = await make(id, {
        seed,
        difficulty: seed % 2 ? "hard" : "medium",
      });
      const die = seededDice(seed);
      let marks = {};
      for (let left = 15; left > 0; left--)
        marks = kind.move(puzzle, marks, pick(movesOn(board()), die))?.marks ?? marks;
      for (let left = 30; left > 0 && !kind.isSolved(puzzle, marks); left--) {
        const hint = kind.hint(puzzle, marks, 0);
        expect(hint.text).toMatch(/^Next: /);
        marks = { ...marks, ...hint.marks };
        marks = play(obey(hint.text, board(marks)), marks);
      }
      expect(kind.isSolved(puzzle, marks), `seed ${seed}`).toBe(true);
      expect(kind.hint(puzzle, marks, 0)).toBeNull();
    }
  });

  test("a second hint tells the move after, and only the solution shows them all", async () => {
    const { kind, puzzle, board } = await make(id);
    const { answer } = board(kind.solution(puzzle));
    const first = kind.hint(puzzle, {}, 0);
    expect([first.text, kind.hint(puzzle, first.marks, 1).text]).toEqual([
      `Next: ${answer[0]}`,
      `After that: ${answer[1]}`,
    ]);
    expect(board()).toMatchObject({ answer: [], hinted: null, mistaken: null });
  });

  test.each(["easy", "medium", "hard"])("is graded %s when that is asked for", async (difficulty) => {
    const { kind, puzzle } = await make(id, { difficulty });
    expect(kind.notes(puzzle).join()).toMatch(new RegExp(`It is (of )?${difficulty}`));
  });

  test("passes over what it has no piece for, and marks that are not its own", async () => {
    const { kind, puzzle, board } = await make(id);
    for (const move of [
      work(999),
      { type: "pour", from: 0, to: 9 },
      { type: "pour", from: 0, to: 0 },
      { type: "leave" },
    ])
      expect(kind.move(puzzle, {}, move)).toBeNull();
    expect(board({ position: "99,x" })).toEqual(board());
  });

  test("opens in the maker with options that keep its answer", async () => {
    const { kind, puzzle } = await make(id, id === "dials" ? { symbols: "digits" } : {});
    const again = await generatePuzzle(optionsOf(recipeFor(puzzle)));
    expect(kind.solution(again)).toEqual(kind.solution(puzzle));
  });
});

describe("in play", () => {
  test("a wrong lever sends all back, and costs each time; one that is down is not pulled again", async () => {
    const made = await make("sequence", LEVERS);
    const play = started(made, { attempts: 5 }).do("ana", moving(work(1), work(1), work(3)));
    expect(made.board(play.trial.state.marks).pieces.map(({ turn }) => turn)).toEqual([null, 1, null, 2]);
    const { state } = play.do("ana", moving(work(2), work(2))).trial;
    expect([state.attemptsLeft, made.board(state.marks).mistaken]).toEqual([3, 2]);
    expect(play.do("ana", moving(...[1, 3, 0, 2].map((piece) => work(piece)))).trial.state.ending).toBe(
      "victory",
    );
  });

  test("two who touch one brazier at once touch it once", async () => {
    const { kind, puzzle, board, play } = await make("lights", { layout: "oooo" });
    const marks = play([work(0, { times: 0 })]);
    expect(kind.move(puzzle, marks, work(0, { times: 0 }))).toBeNull();
    expect(board(marks).pieces.map(({ isLit }) => isLit)).toEqual([true, true, false, false]);
    expect(board(play([work(0, { times: 1 })], marks)).pieces.some(({ isLit }) => isLit)).toBe(false);
  });

  test("tangled braziers show what they flip only once they are touched", async () => {
    const { board, play } = await make("lights", { pattern: "tangled" });
    expect(board().links).toEqual([]);
    expect(new Set(board(play([work(2)])).links.map(({ from }) => from))).toEqual(new Set([2]));
  });

  test("a floor knows where each walker stands, and is not crossed by a leap", async () => {
    const { kind, puzzle, board } = await make("floor", { path: ".o.\n.o.\n.o.", word: "owl" });
    const step = (marks, actor, move) => kind.move(puzzle, marks, move, actor).marks;
    const standing = (marks) =>
      board(marks).pieces.flatMap(({ walkers }, tile) => walkers.map((one) => one + tile));
    const marks = step(step({}, "ana", work(7)), "bo", work(1));
    expect([standing(marks), kind.isSolved(puzzle, marks)]).toEqual([["bo1", "ana7"], false]);
    expect(standing(step(marks, "ana", { type: "leave" }))).toEqual(["bo1"]);
    expect(standing(step(marks, "ana", work(6)))).toEqual(["bo1"]);
    expect(kind.isSolved(puzzle, step(marks, "ana", work(4)))).toBe(true);
    expect(
      board()
        .pieces.filter(({ isInReach }) => isInReach)
        .map(({ row }) => row),
    ).toEqual([2, 2, 2]);
  });

  test("light turns at mirrors and stops at the edge, and a fixed mirror does not turn", async () => {
    const { kind, puzzle, board, play } = await make("beam", { layout: ">./\nX.Z" });
    const path = (marks) =>
      board(marks)
        .beam.map(({ column, row }) => `${column},${row}`)
        .join(" ");
    expect(path({})).toBe("0,0 1,0 2,0 2,-1");
    expect(path(play([work(1)]))).toBe("0,0 1,0 2,0 2,1 1,1 0,1");
    expect(kind.move(puzzle, {}, work(3))).toBeNull();
  });
});

describe("the GM's own", () => {
  test.each([
    "Owl, Boar, Wolf, Stag",
    "owl boar wolf stag",
    "2 4 1 3",
    "1. the Owl\r\n2. the Boar\r\n3. the Wolf\r\n4. the Stag lever",
    "Owl → Boar -> Wolf > Stag",
    "First Owl, then Boar, then Wolf and finally Stag.",
    "Owl, Boar, Wolf and Stag",
    "2-4-1-3",
    "2413",
  ])("order: %s", async (order) => {
    expect((await make("sequence", { ...LEVERS, order })).puzzle.order).toEqual([1, 3, 0, 2]);
  });

  test("an order may have a bell twice and another never, and her verse is kept as typed", async () => {
    const tune = { form: "bell", things: "Low, Middle, High", order: "Low, High, Low" };
    const { kind, puzzle, play } = await make("sequence", tune);
    expect(kind.isSolved(puzzle, play([work(0), work(2), work(0)]))).toBe(true);
    expect(kind.validate(puzzle)).toEqual([]);
    const { board } = await make("sequence", { ...tune, verse: "1. Deep,  <b>high</b>\r\n\r\n- and deep" });
    expect(board().inscription).toEqual(["1. Deep, <b>high</b>", "- and deep"]);
  });

  test.each([
    "o*o\n.oo",
    "0 1 0\r\n- 0 0\r\n",
    "```\n| O | X | O |\n| _ | O | O |\n```",
    "o\t*\to\n\to\to",
    ["o*o", ".oo"],
  ])("layout: %j", async (layout) => {
    const { puzzle } = await make("lights", { layout, pattern: "tangled" });
    expect(puzzle).toMatchObject({ squares: [0, 1, 2, 4, 5], lit: [false, true, false, false, false] });
  });

  test.each(["8, 5 and 3", "8 pints / 5 pints / 3 pints", "1. 8\n2. 5\n3. 3", "8-5-3", [8, 5, 3]])(
    "sizes: %j",
    async (capacities) => {
      const { puzzle } = await make("measures", { capacities, goal: 4 });
      expect(puzzle).toMatchObject({ capacities: [8, 5, 3], start: [8, 0, 0], moves: 6 });
    },
  );

  test.each([
    [4711, "4711"],
    ["0-0-7", "007"],
    ["“Élan vital”", "ÉLANVITAL"],
    ["ключ", "КЛЮЧ"],
    ["r2d2", "R2D2"],
  ])("word: %s", async (word, spelled) => {
    for (const id of ["dials", "floor"]) {
      const { kind, puzzle } = await make(id, { word });
      expect([kind.validate(puzzle), kind.notes(puzzle)[0]]).toEqual([[], `The answer is ${spelled}.`]);
    }
  });

  test.each([
    ["lights", { layout: "*o" }, "No choice of touches lights every brazier"],
    ["lights", { layout: "*oooo" }, "if the one at row 1, column 1 starts dark"],
    ["lights", { layout: "**" }, "nothing to solve"],
    ["lights", { layout: "oo\noq" }, "“q” at row 2, column 2"],
    ["beam", { layout: ">./\n..#\n..X" }, "nearest that it comes is row 2, column 3"],
    ["beam", { layout: ">..\n./X" }, "meets no mirror that turns"],
    ["beam", { layout: ">\\\n.X" }, "on the mark already"],
    ["beam", { layout: "./X" }, "needs one lamp"],
    ["floor", { path: "o..\n.o.\n.o." }, "breaks off at row 2, column 2"],
    ["floor", { path: ".o.\n.o.\n..." }, "no safe tile in the bottom row"],
    ["floor", { path: ".o.\n.o.\n.o.", word: "wolf" }, "4 letters and the path has 3"],
    ["floor", { path: ".o.\nooo\n.o.", rule: "counting" }, "one line"],
    ["floor", { word: "owl", rows: 5 }, "cannot cross a floor of this size"],
    [
      "measures",
      { capacities: "8 6 2", goal: 3 },
      "No pouring leaves 3 in a vessel. These vessels can measure 2, 4 or 6.",
    ],
    ["measures", { capacities: "9 6 3", start: "4 1 1", goal: 5 }, "out of reach for good"],
    ["measures", { capacities: "5, 3" }, "Add a third"],
    ["measures", { capacities: "8, 4.5, 3" }, "not 4.5"],
    ["sequence", { ...LEVERS, order: "Owl, Bear" }, "“Bear”, which is not Wolf, Owl, Stag or Boar"],
    ["sequence", { things: "Owl, Wolf, owl" }, "Two things are named “owl”"],
    ["sequence", { verse: "First the owl" }, "Give the order"],
    ["dials", { word: "a" }, "from 2 to 12"],
  ])("%s %j is refused with its cause", async (id, options, cause) => {
    expect(await refusalOf(id, options)).toContain(cause);
  });

  test.each([
    ["dials", { symbols: "digits" }],
    ["dials", { symbols: "letters" }],
    ["floor", { rule: "spelling" }],
  ])("a verse of ours is not kept for another word: %s %j", async (id, options) => {
    expect(recipeFor((await make(id, options)).puzzle).options.verse).toBe("");
    expect(recipeFor((await make(id, { word: "1234", verse: "Mine" })).puzzle).options.verse).toBe("Mine");
  });

  test("an edit to a file is followed: moves are counted again, and a verse is written again", async () => {
    const read = async (puzzle) =>
      (await readPuzzle(v.parse(writtenPuzzleSchema, { puzzle }), generatePuzzle)).puzzle;
    const jugs = (await make("measures", { capacities: "8 5 3", goal: 4 })).puzzle;
    expect(await read({ ...jugs, goal: 2 })).toMatchObject({ goal: 2, moves: 2 });
    const levers = (await make("sequence", LEVERS)).puzzle;
    const edited = await read({ ...levers, order: [2, 0, 3, 1] });
    expect(edited.order).toEqual([2, 0, 3, 1]);
    expect(edited.verse).not.toEqual(levers.verse);
  });
});

test("a GM is told if one move solves her layout", async () => {
  const { kind, puzzle } = await make("lights", { layout: "ooo" });
  expect(kind.notes(puzzle)).toEqual(["One move solves it, so players may do that by chance."]);
});
