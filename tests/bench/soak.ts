// 10,000 commands over a bad network. Other seeds can be given: npm run bench:soak -- 2 3 4
import { isRefusal } from "../soak/audit.js";
import { GAMES } from "../soak/games/index.js";
import { soak } from "../soak/soak.js";

const COMMANDS = 10_000;
const VIOLATIONS_SHOWN = 20;

const FATES = {
  applied: ({ told }) => told === "ok",
  refused: ({ told }) => isRefusal(told),
  unanswered: ({ told, isApplied }) => told === "noAnswer" && !isApplied,
  "counted late": ({ told, isApplied }) => told === "noAnswer" && isApplied,
  "reload, applied": ({ told, isApplied }) => !told && isApplied,
  "reload, lost": ({ told, isApplied }) => !told && !isApplied,
};

function tally(commands) {
  const counts = Object.entries(FATES).map(([fate, isSo]) => [fate, commands.filter(isSo).length]);
  return { sent: commands.length, ...Object.fromEntries(counts) };
}

for (const seed of process.argv.length > 2 ? process.argv.slice(2) : ["1"]) {
  const start = performance.now();
  const { violations, sendings, effects, reloads, ofActingTab, stalls, lateWrites, ms } = await soak(
    seed,
    COMMANDS,
  );
  // A command that two tabs sent counts once.
  const commands = [...new Map(sendings.map((sending) => [sending.id, sending])).values()];
  const rows = GAMES.map(({ kind }) => [kind, tally(commands.filter((command) => command.kind === kind))]);
  const seconds = (performance.now() - start) / 1000;

  console.log(`Seed ${seed}: ${Math.round(ms / 60_000)} minutes of play, in ${seconds.toFixed(0)} s`);
  console.table({ ...Object.fromEntries(rows), all: tally(commands) });
  console.log(
    `${reloads} reloads, ${ofActingTab} of the acting tab; ${stalls} stalled connections, ${lateWrites} late writes`,
  );
  console.log(
    `${effects.run} effects run, ${effects.putToGm} put to the GM; ${violations.length} violations`,
  );
  for (const violation of violations.slice(0, VIOLATIONS_SHOWN)) console.error(violation);
  if (violations.length > 0) process.exitCode = 1;
}
