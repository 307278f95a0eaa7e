// Attempts and the cost of a wrong answer apply to every kind, and every option changes its puzzle.
import { expect, test } from "vitest";
import { linkCell } from "../../../src/core/puzzle/board.js";
import { explore, isDeadEnd } from "../../../src/core/puzzle/kinds/maze/rooms.js";
import { KIND_IDS, KINDS } from "../../../src/core/puzzle/registry.js";
import { playerView } from "../../../src/core/puzzle/play/view.js";
import { GM } from "../play.js";
import { make, started, writes } from "./harness.js";

const COSTLY = { attempts: 3, onWrong: [{ kind: "damage", amount: "3" }] };
const moving = (moves) => ({ type: "play", actor: "ana", moves });
const handingIn = (marks) => [moving(writes(marks)), { type: "handIn", actor: "ana" }];

function intoDeadEnd(maze) {
  const before = explore(maze, maze.entrance);
  const ways = { 1: "east", [-1]: "west", [maze.columns]: "south", [-maze.columns]: "north" };
  const steps = [];
  for (
    let at = [...before.keys()].find((room) => isDeadEnd(maze, room));
    at !== maze.entrance;
    at = before.get(at)
  )
    steps.unshift({ type: "step", way: ways[at - before.get(at)] });
  return steps;
}

const GOING_WRONG = {
  riddle: () => [moving([{ type: "answer", text: "xylophone" }])],
  "word-search": () => [moving([{ type: "trace", from: 0, to: 1 }])],
  maze: ({ puzzle }) => [moving(intoDeadEnd(puzzle))],
  sequence: ({ puzzle }) => [moving([{ type: "work", piece: puzzle.order[1] }])],
  floor: ({ puzzle }) => [
    moving([{ type: "work", piece: puzzle.tiles.findIndex((_, at) => !puzzle.safe.includes(at)) }]),
  ],
  dials: () => [{ type: "handIn", actor: "ana" }],
  logic: ({ puzzle: { solution } }) => {
    const links = solution.flatMap((group, at) => [
      linkCell([0, group[0]], [1, solution.at(at - 1)[1]]),
      linkCell([0, group[0]], [2, group[2]]),
    ]);
    return handingIn(Object.fromEntries(links.map((cell) => [cell, "yes"])));
  },
};
const allOnes = ({ kind, puzzle }) =>
  handingIn(Object.fromEntries(Object.keys(kind.solution(puzzle)).map((cell) => [cell, "1"])));

/** Every move can be undone, so none is wrong. */
const HARMLESS = ["lights", "beam", "measures"];

test.each(HARMLESS)("a %s has no attempts to use", async (id) => {
  expect(started(await make(id), COSTLY).trial.state.attemptsLeft).toBeNull();
});

test.each(KIND_IDS.filter((id) => !HARMLESS.includes(id)))(
  "a wrong answer to a %s uses an attempt and befalls whoever gave it",
  async (id) => {
    const made = await make(id);
    const play = started(made, COSTLY);
    for (const command of (GOING_WRONG[id] ?? allOnes)(made)) play.do("ana", command);
    expect(play.trial.state.attemptsLeft).toBe(2);
    expect(play.effects).toMatchObject([{ kind: "damage", actors: ["ana"] }]);
  },
);

test.each(["word-search", "maze"])("with no cost, a %s keeps no count of mistakes", async (id) => {
  const made = await make(id);
  expect(started(made).do("ana", GOING_WRONG[id](made)[0]).trial.state.wrong).toEqual([]);
});

test("a dead end costs once, and the steps after it are still taken", async () => {
  const made = await make("maze");
  const steps = intoDeadEnd(made.puzzle);
  const back = { north: "south", south: "north", east: "west", west: "east" }[steps.at(-1).way];
  const play = started(made, COSTLY).do("ana", moving([...steps, { type: "step", way: back }, steps.at(-1)]));
  expect(play.trial.state.attemptsLeft).toBe(2);
  expect(isDeadEnd(made.puzzle, Number(play.trial.state.marks.at))).toBe(true);
});

test("a slip of the hand along a word costs nothing", async () => {
  const made = await make("word-search", { words: "goblin, wizard" });
  const { from, to } = made.puzzle.words[0];
  const short = { type: "trace", from, to: to - (to - from) / 5 };
  expect(started(made, COSTLY).do("ana", moving([short])).trial.state.attemptsLeft).toBe(3);
});

test("a maze with no dead end has no attempts, and pays no XP for them", async () => {
  const play = started(await make("maze", { columns: 3, rows: 3, loops: 4 }), COSTLY);
  expect(playerView(play.do(GM, { type: "end", ending: "victory" }).trial)).toMatchObject({
    attemptsLeft: null,
    xp: null,
  });
});

const CHOICES = KINDS.flatMap(({ id, form }) =>
  form
    .filter(
      (field) => !["text", "prose", "layout", "file"].includes(field.input) && (field.applies?.({}) ?? true),
    )
    .map((field) => [
      id,
      field.name,
      field.choices ?? (field.range ? [field.range.min, field.range.min + 1] : [false, true]),
    ]),
);

test.each(CHOICES)("a %s follows its option %s", async (id, name, [one, other]) => {
  expect((await make(id, { [name]: one })).puzzle).not.toEqual((await make(id, { [name]: other })).puzzle);
});
