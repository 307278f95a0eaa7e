// Number grids, word searches and crisscrosses beside other generators, given the same work.
import { spawnSync } from "node:child_process";
import WordSearch from "@blex41/word-search";
import layouts from "crossword-layout-generator";
import { THEMES } from "../../../src/core/puzzle/themes.js";
import { seededDice, shuffled } from "../../../src/core/random.js";
import { runsIn } from "../../core/puzzle/checkers/reading.js";
import { findingsOf } from "../../core/puzzle/checkers/word-search.js";
import { report } from "../report.js";
import { generatePuzzle, mean, seeds, timeEach } from "./timing.js";

const GRIDS = 200;
const GRADES = { easy: "simple", medium: "easy", hard: "intermediate" };
const LISTS = seeds(500).map((seed) => ({
  seed,
  words: shuffled(Object.keys(THEMES[seed % THEMES.length].words), seededDice(seed)).slice(0, 12),
}));

function qqwing(args, input) {
  const { stdout, error } = spawnSync("qqwing", args.split(" "), { input, encoding: "utf8" });
  if (error)
    throw new Error("This benchmark needs qqwing. On Debian: apt-get install qqwing", { cause: error });
  return stdout;
}

async function numberGrids(difficulty, grade) {
  const ours = await timeEach(seeds(GRIDS), (seed) =>
    generatePuzzle({ kind: "number-grid", difficulty, seed }),
  );
  const theirs = await timeEach([GRIDS], (count) =>
    qqwing(`--generate ${count} --difficulty ${grade} --one-line`),
  );
  const confirmed = ours.made.filter(({ givens, solution }) => {
    const verdict = qqwing("--solve --count-solutions --stats --one-line", givens);
    return (
      verdict.includes(solution) &&
      /is unique/.test(verdict) &&
      RegExp(`Difficulty: ${grade}`, "i").test(verdict)
    );
  });
  const [time, peer] = [mean(ours.times), theirs.times[0] / GRIDS];
  const figures =
    `${time.toFixed(2)} ms, qqwing ${peer.toFixed(2)} ms: ${(peer / time).toFixed(1)}× as fast (target 5×); ` +
    `it confirms ${confirmed.length} of ${GRIDS}`;
  report(`number grid, ${difficulty}`, figures, peer / time >= 5 && confirmed.length === GRIDS);
}

/** These take so little time that one round would measure the compiler or a hiccup, so each has its best of five. */
async function timeBest(inputs, make) {
  const rounds = [];
  while (rounds.length < 5) rounds.push(await timeEach(inputs, make));
  return rounds.reduce((best, round) => (mean(round.times) < mean(best.times) ? round : best));
}

async function wordSearches() {
  const ours = await timeBest(
    LISTS,
    async (list) => (await generatePuzzle({ kind: "word-search", ...list })).rows,
  );
  const theirs = await timeBest(LISTS, ({ words, seed }) => {
    const side = ours.made[seed].length;
    return new WordSearch({ cols: side, rows: side, dictionary: words }).grid.map((row) => row.join(""));
  });
  const [faulty, peerFaulty] = [ours, theirs].map(
    ({ made }) =>
      LISTS.filter(({ words, seed }) => words.some((word) => findingsOf(made[seed], word).length !== 1))
        .length,
  );
  const [time, peer] = [mean(ours.times), mean(theirs.times)];
  const figures =
    `${time.toFixed(2)} ms, peer ${peer.toFixed(2)} ms; ` +
    `a word lost or doubled in ${faulty} of ${LISTS.length}, peer ${peerFaulty}`;
  report("word search", figures, time <= peer && faulty === 0);
}

function peerLayout({ words }) {
  // It prints as it works.
  const { log } = console;
  console.log = () => {};
  const { table } = layouts.generateLayout(words.map((answer) => ({ answer, clue: "" })));
  console.log = log;
  return table.map((row) => row.join("").replaceAll("-", "#"));
}

async function crisscrosses() {
  const lists = LISTS.slice(0, 200);
  const ours = await timeEach(
    lists,
    async (list) => (await generatePuzzle({ kind: "crisscross", ...list })).rows,
  );
  const [mine, peer] = [ours, await timeEach(lists, peerLayout)].map(({ made }) => ({
    placed: mean(
      made.map((rows, seed) => lists[seed].words.filter((word) => runsIn(rows).includes(word)).length),
    ),
    area: mean(made.map((rows) => rows.length * rows[0].length)),
  }));
  const shown = ({ placed, area }) => `${placed.toFixed(2)} of 12 words in ${area.toFixed(0)} squares`;
  report(
    "crisscross",
    `${shown(mine)}, peer ${shown(peer)}`,
    mine.placed >= peer.placed && mine.area < peer.area,
  );
}

for (const [difficulty, grade] of Object.entries(GRADES)) await numberGrids(difficulty, grade);
await wordSearches();
await crisscrosses();
