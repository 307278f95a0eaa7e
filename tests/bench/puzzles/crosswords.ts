// Crosswords at every size, and acrostics: their time, their share of glosses, and their share of three-letter answers.
import { readOwnClues } from "../../../scripts/words/sources.js";
import { slotsOf } from "../../../src/core/puzzle/slots.js";
import { THEMES } from "../../../src/core/puzzle/themes.js";
import { faultsOf } from "../../core/puzzle/checkers/crossword.js";
import { report } from "../report.js";
import { generatePuzzle, percentile, seeds, timeEach } from "./timing.js";

const SEEDS = seeds(200);
const OWN_CLUES = readOwnClues();
const MESSAGES = THEMES.flatMap(({ messages }) => messages);
const TARGET = { medianMs: 1000, glosses: 0.01, short: 1 / 3 };
const percent = (share) => `${(100 * share).toFixed(1).padStart(4)}%`;

async function measure(name, optionsFor) {
  const { made, times } = await timeEach(SEEDS, (seed) =>
    generatePuzzle({ kind: "crossword", seed, ...optionsFor(seed) }).catch(() => null),
  );
  const unfit = made.filter(
    (puzzle, seed) =>
      !puzzle ||
      (puzzle.rows && faultsOf(puzzle, { size: puzzle.rows.length, ...optionsFor(seed) }).length > 0),
  );
  const lists = made.filter(Boolean).map((puzzle) => {
    const answers = (puzzle.rows ? slotsOf(puzzle.rows) : puzzle.words).map(({ answer }) => answer);
    return { answers, ours: answers.filter((answer) => !puzzle.words?.includes(answer)) };
  });
  const ours = lists.flatMap((list) => list.ours);
  const glosses = ours.filter((answer) => !OWN_CLUES.has(answer.toLowerCase())).length / ours.length;
  const short = Math.max(
    ...lists.map(({ answers }) => answers.filter(({ length }) => length === 3).length / answers.length),
  );
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share));
  report(
    name,
    `${unfit.length} refused or unfair   glosses ${percent(glosses)}   three letters at most ${percent(short)}   ` +
      `median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`,
    unfit.length === 0 && glosses <= TARGET.glosses && short <= TARGET.short && median <= TARGET.medianMs,
  );
}

function themeWords(seed, count) {
  const lines = Object.entries(THEMES[seed % THEMES.length].words).map(([word, clue]) => `${word}: ${clue}`);
  return lines.slice(seed % 9).slice(0, count);
}

for (let size = 4; size <= 15; size++) await measure(`crossword, ${size}×${size}`, () => ({ size }));
await measure("  with a message", (seed) => ({ message: MESSAGES[seed % MESSAGES.length] }));
for (const count of [3, 8, 15])
  await measure(`  around ${count} words`, (seed) => ({ words: themeWords(seed, count) }));
await measure("acrostic", () => ({ kind: "acrostic" }));
