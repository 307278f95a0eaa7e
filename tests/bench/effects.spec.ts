// Times the main thread of a player who watches ten hazards go off at once, and again once they are over.
import { placeHazard } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";

const LOOKS = ["flame", "frost", "lightning", "acid", "gas", "darts", "stone", "water", "rune", "shockwave"];
const TARGET_MS = 4;
const FRAME_MS = 1000 / 60;
/** From when all ten have begun. The shortest lasts 1.7 s. */
const WINDOW_MS = 1500;

/** Runs in the page. */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

test("ten effects at once", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  const hazards = [];
  for (const [index, look] of LOOKS.entries()) {
    const blast = { shape: index % 2 ? "cone" : "burst", size: index % 2 ? 20 : 10, direction: index * 36 };
    // With nothing to roll, only its look is timed.
    const options = { kind: "hazard", reset: "automatic", action: { look, effects: [], blast } };
    hazards.push(await placeHazard(gm, [4 + (index % 5), 2 + 4 * Math.floor(index / 5)], options));
  }
  const springAll = () =>
    gm.page.evaluate(async (hazards) => {
      const { api } = game.modules.get("trials-and-traps");
      await Promise.all(hazards.map((uuid) => api.act(uuid, { type: "strike", actors: [] })));
    }, hazards);
  await table.settle();

  const session = await brenna.page.context().newCDPSession(brenna.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  const over = async (ms) => {
    const before = await spent();
    await brenna.page.evaluate(pause, ms);
    const after = await spent();
    return {
      task: after.TaskDuration - before.TaskDuration,
      layouts: (after.RecalcStyleCount - before.RecalcStyleCount) / 1000,
    };
  };

  const playing = brenna.page.locator("#hud .tnt-look[data-part=play]");
  const samples = [];
  for (let round = 0; round < 5; round++) {
    const before = await spent();
    await springAll();
    await brenna.page.waitForFunction(
      (count) => document.querySelectorAll(".tnt-look[data-part=play]").length === count,
      LOOKS.length,
      { polling: 50 },
    );
    const starting = (await spent()).TaskDuration - before.TaskDuration;
    samples.push({ starting, perFrame: (await over(WINDOW_MS)).task / (WINDOW_MS / FRAME_MS) });
    await expect(playing).toHaveCount(0);
  }
  await brenna.page.evaluate(pause, 2000);
  await brenna.page.evaluate(() => {
    const ask = requestAnimationFrame;
    globalThis.framesAsked = 0;
    globalThis.requestAnimationFrame = (draw) => (globalThis.framesAsked++, ask(draw));
  });
  const idle = await over(2000);
  const busy = await brenna.page.evaluate(() => globalThis.framesAsked + document.getAnimations().length);

  const worst = (name) => Math.max(...samples.map((sample) => sample[name]));
  console.log(
    `Ten effects: ${worst("perFrame").toFixed(2)} ms of main thread a frame, in the worst of five rounds`,
  );
  console.log(`Hearing of the ten writes and starting them: ${worst("starting").toFixed(0)} ms in all`);
  console.log(
    `Afterwards, with what they left: ${idle.task.toFixed(1)} ms in 2 s, ${idle.layouts} restyles, ${busy} frames or animations`,
  );
  expect(worst("perFrame")).toBeLessThan(TARGET_MS);
  expect([busy, idle.layouts]).toEqual([0, 0]);
});
