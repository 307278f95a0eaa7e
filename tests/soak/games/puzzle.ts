// Puzzles of every kind in a window, and mechanisms and lone levers on a map.
import { generatePuzzle } from "../../../src/core/index.js";
import { MAZE_DIRECTIONS } from "../../../src/core/puzzle/directions.js";
import { KIND_IDS, kindOf } from "../../../src/core/puzzle/registry.js";
import { puzzleEngine } from "../../../src/core/puzzle/play/engine.js";
import { isStarted } from "../../../src/core/puzzle/play/state.js";
import * as puzzles from "../../../src/core/puzzle/play/view.js";
import { pick } from "../../../src/core/random.js";
import { idIn, PARTY, rollOf, SCENE_OUTCOMES } from "./common.js";

const STAKES = {
  minutes: 5,
  attempts: 9,
  onWrong: [{ kind: "damage" }],
  endings: { victory: { outcomes: [{ kind: "xp" }] }, defeat: { outcomes: [{ kind: "fall" }] } },
  doors: [{ uuid: "Scene.vault.Wall.door", name: "Door" }],
};

export const puzzle = {
  kind: "puzzle",
  engine: puzzleEngine,
  definitions: await Promise.all(
    KIND_IDS.map(async (kind) => ({ puzzle: await generatePuzzle({ kind, seed: 1 }), ...STAKES })),
  ),
  extraContext: (uuid, now) => ({ uuid, party: PARTY, partyLevel: 3, now }),
  views: (trial) => isStarted(trial) && [puzzles.playerView(trial, true), puzzles.playerView(trial)],
  commands({ definition, state }, actor, die) {
    if (!state || !definition.puzzle) return [{ type: "start" }, { type: "tryDoor" }];
    const solution = Object.entries(kindOf(definition.puzzle).solution(definition.puzzle));
    const [cell, value] = pick(solution, die) ?? ["0", ""];
    const moves = [
      { type: "write", cell, value: value.slice(0, 8) },
      { type: "trace", from: die(50), to: die(50) },
      { type: "step", way: pick(MAZE_DIRECTIONS, die) },
      { type: "work", piece: die(25) - 1 },
      { type: "pour", from: die(3) - 1, to: die(3) - 1 },
      { type: "leave" },
      { type: "answer", text: die(8) === 1 ? value : `guess ${die(999)}` },
    ];
    return [
      ...moves.map((move) => ({ type: "play", actor, moves: [move] })),
      { type: "handIn", actor },
      { type: "earnHint", actor, roll: rollOf(die) },
      { type: "hint", given: state.hints.length },
      { type: "judge", guess: idIn(state.near, die), verdict: "wrong" },
      { type: "findClue" },
      { type: "addTime", minutes: 1 },
      { type: "pause", paused: die(6) === 1 },
      die(3) === 1 ? { type: "end", ending: pick(["victory", "defeat"], die) } : { type: "timeUp" },
      { type: pick(["awardXp", "awardXp", "reset", "runAsChallenge"], die) },
      { type: "reopen" },
    ];
  },
};

const PLACED_KINDS = ["sequence", "floor", "lights", "beam"];
const LEVER_OUTCOMES = [{ kind: "damage" }, { kind: "xp" }, ...SCENE_OUTCOMES];

const onTheMap = (uuid, now) => ({
  ...puzzle.extraContext(uuid, now),
  site: { isPaused: false, canReach: (actor) => actor !== PARTY.at(-1), witnesses: () => PARTY.slice(0, 3) },
});

/** Most moves are of pieces that it has, and some say how often their sender saw the piece worked. */
function work(trial, actor, die) {
  const { puzzle: made } = trial.definition;
  const pieces = (made && kindOf(made).board(made, trial.state?.marks ?? {}, false).pieces) || [];
  const piece = die(pieces.length + 1) - 1;
  const times = die(2) === 1 ? pieces[piece]?.times : undefined;
  return { type: "play", actor, moves: [{ type: "work", piece, ...(times !== undefined && { times }) }] };
}

export const mechanism = {
  ...puzzle,
  kind: "mechanism",
  definitions: puzzle.definitions.filter((one) => PLACED_KINDS.includes(one.puzzle.kind)),
  extraContext: onTheMap,
  commands: (trial, actor, die) => [
    ...puzzle.commands(trial, actor, die),
    ...Array.from({ length: 8 }, () => work(trial, actor, die)),
    { type: "read", actor },
  ],
};

export const lever = {
  ...mechanism,
  kind: "lever",
  definitions: [{}, { form: "plate" }, { stays: true }].map((options) => ({
    puzzle: { kind: "lever", form: "lever", stays: false, ...options },
    doors: STAKES.doors,
    endings: { victory: { outcomes: LEVER_OUTCOMES } },
  })),
};
