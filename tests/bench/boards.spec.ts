// Times a move on the largest board and a stroke of the brush in its editor, and checks that a board at rest costs nothing.
import { generateBoard } from "../../src/core/route/generate.js";
import { MODULE_ID } from "../e2e/seat.js";
import { boardOf, square } from "../e2e/routes/steps.js";
import { expect, test, USERS } from "../e2e/table.js";
import { clockOf } from "./main-thread.js";

const TARGET_MS = 50;
const SIDE = 50;
const SAMPLES = 20;

const GORGE = generateBoard({ columns: SIDE, rows: SIDE, style: "gorge", level: 3, seed: "bench" });
/** The worst case: a badge on every square but the top row's. */
const WALL = {
  scenery: "cavern",
  grid: {
    rows: [
      `S${"_".repeat(SIDE - 1)}`,
      ...Array(SIDE - 2).fill("ab".repeat(SIDE / 2)),
      `${"a".repeat(SIDE - 1)}E`,
    ],
    legend: {
      S: { kind: "ground", start: true },
      E: { kind: "ground", exit: true },
      _: { kind: "ground" },
      a: {},
      b: { dc: "hard", skills: ["athletics", "acrobatics"] },
    },
  },
};
const BOARDS = {
  "generated gorge": GORGE,
  "wall of holds": WALL,
  "hidden wall of holds": { ...WALL, hidesUnexplored: true },
};

async function prepare(gm, definition) {
  const page = {
    name: "Large",
    type: `${MODULE_ID}.route`,
    system: { definition: JSON.stringify(definition) },
  };
  await gm.page.evaluate(
    async (page) => void (await JournalEntry.create({ name: "Notes", pages: [page] })),
    page,
  );
  await gm.openTrials();
}

/** Its `drawn` resolves once the frame that shows a change to the board's squares or pieces has been painted. */
function nextDrawing() {
  const drawn = new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      changes.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    changes.observe(document.querySelector(".tnt-board"), {
      subtree: true,
      attributeFilter: ["data-on", "aria-label"],
    });
  });
  return { drawn };
}

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  console.log(
    `${name}: median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms (target ${TARGET_MS} ms).`,
  );
  expect.soft(at(0.95)).toBeLessThan(TARGET_MS);
}

for (const [name, definition] of Object.entries(BOARDS)) {
  test(`a move on a ${name}`, async ({ table }) => {
    const gm = await table.join(USERS.gm, { canvas: false });
    const player = await table.join(USERS.player1, { canvas: false });
    await prepare(gm, definition);
    await gm.usePrepared("Start");
    await square(boardOf(gm), 0).click();
    await expect(boardOf(player).locator(".tnt-piece")).toBeVisible();
    const clock = await clockOf(player);
    const times = [];
    for (let step = 1; step <= SAMPLES; step++) {
      await player.page.waitForTimeout(700);
      const next = await player.page.evaluateHandle(nextDrawing);
      const before = await clock();
      await square(boardOf(gm), 4 - Math.abs(4 - (step % 8))).dispatchEvent("click");
      await next.evaluate(({ drawn }) => drawn);
      times.push((await clock()) - before);
    }
    report(`A move on a ${SIDE} × ${SIDE} ${name}, from its arrival to its first frame`, times);

    await player.page.waitForTimeout(2000);
    const before = await clock();
    await player.page.waitForTimeout(3000);
    const idle = (await clock()) - before;
    const animations = await boardOf(player).evaluate(
      (board) => board.getAnimations({ subtree: true }).length,
    );
    console.log(`  At rest: ${animations} animations, and ${idle.toFixed(1)} ms of work in 3 s.`);
    expect.soft(animations).toBe(0);
    expect.soft(idle).toBeLessThan(5);
  });

  if (definition.hidesUnexplored) continue;
  test(`painting a ${name}`, async ({ table }) => {
    const gm = await table.join(USERS.gm, { canvas: false });
    await prepare(gm, definition);
    await gm.usePrepared("Edit");
    const editor = gm.page.locator(".tnt-board-editor");
    await editor.getByLabel("Kind").selectOption("impassable");
    await editor.getByLabel("Label", { exact: true }).fill("Crag");
    const clock = await clockOf(gm);
    const [times, afterwards] = [[], []];
    for (let step = 0; step < SAMPLES; step++) {
      await square(editor, (2 + (step % 5)) * SIDE + 2 + 3 * Math.floor(step / 5)).hover();
      await gm.page.mouse.down();
      await gm.page.waitForTimeout(700);
      const next = await gm.page.evaluateHandle(nextDrawing);
      const before = await clock();
      await gm.page.mouse.up();
      await next.evaluate(({ drawn }) => drawn);
      const shown = await clock();
      await gm.settle();
      times.push(shown - before);
      afterwards.push((await clock()) - shown);
    }
    report(`Painting a square of a ${SIDE} × ${SIDE} ${name}`, times);
    const median = afterwards.toSorted((a, b) => a - b)[SAMPLES / 2];
    console.log(`  The party's chances follow, in slices that take ${median.toFixed(0)} ms in all.`);
  });
}
