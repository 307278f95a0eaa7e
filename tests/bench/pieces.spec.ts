// Times all that a watching player's tab does for one move of a mechanism: reading it, patching, styling and layout.
import { kindOf } from "../../src/core/puzzle/registry.js";
import { preparePuzzle } from "../e2e/puzzles/steps.js";
import { callApi } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";

const TARGET_MS = 16;
const MOVES = 15;
const WARM_UP = 5;

const CASES = [
  { kind: "sequence", difficulty: "hard" },
  { kind: "dials", difficulty: "hard" },
  { kind: "floor" },
  { kind: "floor", columns: 12, rows: 12 },
  { kind: "lights", difficulty: "hard" },
  { kind: "beam", difficulty: "hard" },
  { kind: "measures", difficulty: "hard" },
];
const WINDOW_ONLY = ["dials", "measures"];

/** None of them solves it. */
function moveOf(puzzle, turn) {
  const { pieces } = kindOf(puzzle).board(puzzle, {}, false);
  if (puzzle.kind === "measures") return { type: "pour", from: turn % 2, to: 1 - (turn % 2) };
  if (puzzle.kind === "floor") return { type: "work", piece: pieces.length - 1 - (turn % 10) };
  const first = pieces.findIndex(
    ({ form, isFixed }) => !isFixed && !["lamp", "mark", "block"].includes(form),
  );
  return { type: "work", piece: puzzle.kind === "sequence" ? turn % 2 : first };
}

const RUNS = CASES.flatMap((options) =>
  (WINDOW_ONLY.includes(options.kind) ? [false] : [false, true]).map((isOnMap) => ({ options, isOnMap })),
);

for (const { options, isOnMap } of RUNS) {
  const name = `${Object.values(options).join(" ")} ${isOnMap ? "on the map" : "in a window"}`;
  test(name, async ({ table }) => {
    const [gm, player] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    const session = await player.page.context().newCDPSession(player.page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const worked = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      const counted = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
      return 1000 * counted.reduce((sum, { value }) => sum + value, 0);
    };

    const { puzzle } = await preparePuzzle(gm, { ...options, seed: 1 });
    const page = await gm.page.evaluate(() => game.journal.getName("Notes").pages.contents[0].uuid);
    const uuid = await callApi(gm, "startTrial", page, isOnMap ? { x: 650, y: 450 } : {});
    await expect(player.page.locator(".tnt-fitting").first()).toBeVisible();
    const times = [];
    for (let turn = 0; turn < MOVES; turn++) {
      await gm.settle();
      const before = await worked();
      await callApi(gm, "act", uuid, { type: "play", moves: [moveOf(puzzle, turn)] });
      await gm.settle();
      if (turn >= WARM_UP) times.push((await worked()) - before);
    }
    const median = times.sort((a, b) => a - b)[times.length >> 1];
    console.log(`${name}: ${median.toFixed(1)} ms (target ${TARGET_MS})`);
    expect(median).toBeLessThan(TARGET_MS);
  });
}
