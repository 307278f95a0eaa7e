// Times the reader on the longest text that it takes, and on texts made to slow it. Run it with `npm run bench`.
import { compileEachPattern, LONGEST_TEXT, readHazards } from "../../src/core/hazard/import/index.js";
import { ALL_LAYOUTS } from "../fixtures/trap-texts.js";
import { report } from "./report.js";

const RUNS = 5;
const TARGET_MS = 1000;
const FRAME_MS = 16;
/** Four times the text takes four times as long if time is linear, and sixteen if it is quadratic. */
const MOST_GROWTH = 8;
/** Below this, the clock's noise is most of the figure. */
const LEAST_MS = 5;

const PIECES = [
  ...[
    "<",
    "<p>",
    "@Damage[",
    "[[/r ",
    "[a](",
    "1",
    " ",
    "\n",
    "*",
    "(",
    "a",
    "a-\n",
    "A. ",
    "|",
    "DC 20 Thievery or ",
  ],
  ...[
    "1d6 fire damage and ",
    "each creature in the ",
    "It takes 1d6 fire damage. ",
    "The creature is here. ",
    "AC 5; ",
  ],
  ...[
    "\nFailure The creature is prone.",
    "\nAxe (Initiative 20). It hums.",
    "\nAxe [reaction] Trigger A",
    "\nStage 1 x",
  ],
  `${"the old stone ".repeat(40)}falls. `,
  `${"the creature and ".repeat(34)}it. `,
];
const OPENINGS = [
  "",
  "Effect ",
  "Disable ",
  "Stealth DC 20 ",
  "Melee axe +5, Damage ",
  "Countermeasures. ",
  "Reset ",
];

function timeOf(opening, piece, length, runs) {
  const text = `Trigger A creature enters the room.\n${opening}${piece.repeat(length / piece.length)}`.slice(
    0,
    length,
  );
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    readHazards(text);
    return performance.now() - start;
  });
  return Math.min(...times);
}

function measure(name, opening, piece) {
  const [short, long] = [LONGEST_TEXT / 4, LONGEST_TEXT].map((length) =>
    timeOf(opening, piece, length, RUNS),
  );
  const growth = long / Math.max(short, LEAST_MS);
  const figures = `${long.toFixed(0).padStart(6)} ms   ${growth.toFixed(1)} times a quarter's   target ${TARGET_MS} ms`;
  report(name, figures, long < TARGET_MS && growth < MOST_GROWTH);
}

function measureCompiling() {
  const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, time) => sum + time) / 1000;
  const times = [cpuMs(), ...Array.from(compileEachPattern(), cpuMs)];
  const longest = Math.max(...times.slice(1).map((time, step) => time - times[step]));
  const figures = `${longest.toFixed(0).padStart(6)} ms   ${(times.at(-1) - times[0]).toFixed(0)} ms in all   target ${FRAME_MS} ms`;
  report("The slowest pattern to compile", figures, longest < FRAME_MS);
}

measureCompiling();
measure("Reading 50,000 characters of traps", "", `\n\n${ALL_LAYOUTS.join("\n\n")}`);
const hostile = OPENINGS.flatMap((opening) =>
  PIECES.map((piece) => ({ opening, piece, time: timeOf(opening, piece, LONGEST_TEXT, 1) })),
);
for (const { opening, piece } of hostile.toSorted((a, b) => b.time - a.time).slice(0, 3))
  measure(`Slowest of ${hostile.length}: ${JSON.stringify(opening + piece.slice(0, 14))}`, opening, piece);
