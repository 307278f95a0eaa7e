// Times the built package's functions and its command in a new process, and prints the times as JSON.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { many, message, trapsText } from "./inputs.js";
import { ANSWER_MS, COMMAND_MS } from "./results.js";

const ROUNDS = 4;
const scale = Number(process.argv[2]);
const api = await import("../../../dist/core.js");

const dataFolder = mkdtempSync(join(tmpdir(), "trials-bench-"));
for (const name of ["Config", "Data", "Logs"]) mkdirSync(join(dataFolder, name));
const node = (...args) => execFileSync(process.execPath, args);

const CALLS = {
  winChance: () => api.winChance({ successes: 8 * scale, failures: 3 * scale, chance: 0.7 }),
  checkChance: () => api.checkChance({ mechanic: "pool", talent: 3 * scale, target: scale }),
  challengeNumbers: () => api.challengeNumbers({ ruleSet: "5e", level: 2 * scale, complexity: 3 }),
  oneRollNumbers: () => api.oneRollNumbers(2 * scale),
  rollHazard: (seed) => many(scale, (index) => api.rollHazard({ level: 5, seed: `${seed} ${index}` })),
  trapNumbers: () => api.trapNumbers({ trigger: "lever", effect: "spears" }),
  buildTrap: () => many(scale, (index) => api.buildTrap({ level: index + 1, ruleSet: "5e" })),
  readHazards: () => api.readHazards(trapsText(scale)),
  generatePuzzle: (seed) => api.generatePuzzle({ kind: "quotation-box", message: message(scale), seed }),
};
const COMMANDS = {
  "importing the package": () => node("--input-type=module", "-e", 'import "./dist/core.js"'),
  "the command's `--version`": () => node("dist/cli.js", "--version"),
  "the command's `install`": () => node("dist/cli.js", "install", dataFolder),
};

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A command is another process, so it is timed by the wall clock. */
async function timed(name, target, work) {
  const now = target === COMMAND_MS ? () => performance.now() : cpuTime;
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = now();
    await work(round);
    times.push(now() - start);
  }
  return { name, target, times };
}

const results = [];
for (const [name, call] of Object.entries(CALLS)) results.push(await timed(`\`${name}\``, ANSWER_MS, call));
if (scale === 1)
  for (const [name, run] of Object.entries(COMMANDS)) results.push(await timed(name, COMMAND_MS, run));
rmSync(dataFolder, { recursive: true });
console.log(JSON.stringify(results));
