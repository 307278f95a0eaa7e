// Times the module's work for a player's move of 20 squares, on a crowded scene in the sandbox.
import { CHARACTERS, expect, test, USERS } from "../e2e/table.js";

const CASES = [
  { hazards: 500, target: 2 },
  { hazards: 500, target: 2, isDark: true },
  { hazards: 5000, target: 20 },
];

/** 100 by 100 squares, with 1,000 walls. Every tenth row is a clear lane. A third of the clues can be noticed. A dark one has 100 lamps. */
async function buildScene({ hazards, actorId, isDark }) {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const offLane = () => ({ x: below(100) * 100, y: (below(10) * 10 + 1 + below(9)) * 100 });
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const regions = times(hazards, (index) => {
    const definition = JSON.stringify({ notice: { clues: [{ dc: [12, 17, 20][index % 3] }] } });
    return {
      name: "Trap",
      shapes: [{ type: "rectangle", ...offLane(), width: 100, height: 100 }],
      elevation: { bottom: 0, top: 1 },
      behaviors: [{ name: "Trap", type: "trials-and-traps.hazard", system: { definition } }],
    };
  });
  const walls = times(1000, offLane).map(({ x, y }) => ({ c: [x, y, x + 300, y] }));
  const tokens = times(50, (index) => ({
    name: "Token",
    actorId,
    actorLink: true,
    ...(index ? offLane() : { x: 0, y: 0 }),
  }));
  const data = {
    name: "Crowded",
    width: 10_000,
    height: 10_000,
    padding: 0,
    tokenVision: isDark,
    lights: times(isDark ? 100 : 0, () => ({ ...offLane(), config: { dim: 10, bright: 5 } })),
    regions,
    walls,
    tokens,
  };
  await (await Scene.create(data)).activate();
}

/** Counts every hook that a move raises and every timer that runs, until things are quiet. */
async function timeMoves() {
  let spent = 0;
  let writes = 0;
  const timed = (work) =>
    function (...args) {
      const start = performance.now();
      try {
        return work.apply(this, args);
      } finally {
        spent += performance.now() - start;
      }
    };
  const { setTimeout: plainTimeout } = window;
  const pause = (ms) => new Promise((resolve) => plainTimeout(resolve, ms));
  Object.assign(Hooks, { call: timed(Hooks.call), callAll: timed(Hooks.callAll) });
  window.setTimeout = (work, ms) => plainTimeout(timed(work), ms);
  Hooks.on("updateRegionBehavior", () => writes++);
  const quiet = async () => {
    for (let seen = -1; seen !== writes; await pause(seen > 0 ? 1500 : 60)) seen = writes;
  };

  const [token] = game.scenes.current.tokens.contents;
  const walk = async (lane, column) => {
    await token.move(
      { x: column * 100, y: lane * 1000 },
      { method: "paste", constrainOptions: { ignoreWalls: true } },
    );
    // Two cores are easily kept busy by the redraw of that jump, which is no part of the move.
    await pause(400);
    [spent, writes] = [0, 0];
    await token.move({ x: (column + 20) * 100, y: lane * 1000 });
    await pause(100);
    const sample = { spent, isQuiet: writes === 0 };
    await quiet();
    return sample;
  };
  const samples = [];
  // The first pass notices what it can. Later ones still look, through the walls, at what it could not.
  for (let pass = 0; pass < 51; pass++) {
    for (const [lane, column] of [
      [2, 10],
      [4, 60],
      [6, 30],
      [8, 70],
    ])
      samples.push({ pass, ...(await walk(lane, column)) });
  }
  return samples;
}

for (const { hazards, target, isDark = false } of CASES) {
  const name = `${hazards} hazards${isDark ? " in the dark" : ""}`;
  test(name, async ({ table }) => {
    const gm = await table.join(USERS.gm, { canvas: false });
    await gm.page.evaluate(buildScene, { hazards, isDark, actorId: CHARACTERS.rogue.actorId });
    const player = await table.join(USERS.player2);
    const samples = await player.page.evaluate(timeMoves);

    const later = samples.filter(({ pass }) => pass > 0);
    const times = later.map(({ spent }) => spent).sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1];
    const writers = later.filter(({ isQuiet }) => !isQuiet).length;
    const first = samples.filter(({ pass }) => pass === 0).map(({ spent }) => spent.toFixed(1));
    console.log(
      `A move among ${name}: median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms (target ${target} ms).`,
    );
    console.log(`  Of those ${later.length} moves, ${writers} wrote a document.`);
    console.log(`  The first four, which index the scene and notice traps: ${first.join(", ")} ms.`);
    expect.soft(writers).toBe(0);
    expect.soft(at(0.95)).toBeLessThan(target);
  });
}
