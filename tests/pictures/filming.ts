// Films a player's map over the sample delve, a frame at a time, on a clock that the test moves.
import { corner } from "../e2e/seat.js";
import { button, changeSetting, reportDrop } from "../e2e/steps.js";
import { expect, USERS } from "../e2e/table.js";

/** The delve's map, without its own traps. */
export async function seatAtTheDelve(table) {
  const gm = await table.join(USERS.gm);
  await button(gm.cards, "Set up the sample delve").click();
  await expect(gm.markers).toHaveCount(4);
  await changeSetting(gm, "noticing", "search");
  await gm.page.evaluate(async () => {
    await canvas.scene.deleteEmbeddedDocuments(
      "Region",
      canvas.scene.regions.map(({ id }) => id),
    );
    await canvas.scene.update({ environment: { darknessLevel: 0, globalLight: { enabled: true } } });
    await canvas.scene.activate();
  });
  const player = await table.join(USERS.player1);
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  // A worker would keep its own time, and without one the page paints.
  await player.page.evaluate(() => delete globalThis.Worker);
  await player.page.addStyleTag({ content: ".tnt-spotlight, #notifications { visibility: hidden }" });
  return [gm, player];
}

export async function putAt(gm, { actorId }, square) {
  await gm.page.evaluate(
    ([actorId, to]) =>
      canvas.scene.tokens
        .find((token) => token.actorId === actorId)
        .move(to, { method: "paste", constrainOptions: { ignoreWalls: true } }),
    [actorId, corner(square)],
  );
}

/** Drops one of the library's, after `change` has had its definition. */
export async function dropFromLibrary(gm, name, square, change = () => {}) {
  const entry = await gm.page.evaluate(
    async (name) =>
      (await (await fetch("modules/trials-and-traps/dist/library.json")).json()).find(
        (one) => one.name === name,
      ),
    name,
  );
  change(entry.definition);
  const system = { definition: JSON.stringify(entry.definition) };
  const item = { name, img: entry.img, type: `trials-and-traps.${entry.definition.kind}`, system };
  const count = await gm.markers.count();
  await reportDrop(
    gm,
    await gm.page.evaluate(async (item) => (await Item.implementation.create(item)).uuid, item),
    square,
  );
  await expect(gm.markers).toHaveCount(count + 1);
}

export async function stopTheClock({ page }) {
  await page.clock.install();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** Moves the page's clock on, and its animations, which keep a time of their own. */
export async function advance({ page }, milliseconds) {
  await page.clock.runFor(milliseconds);
  await page.evaluate(() => {
    const began = (globalThis.animationsBegan ??= new WeakMap());
    for (const animation of document.getAnimations()) {
      if (!began.has(animation)) began.set(animation, performance.now());
      const time = performance.now() - began.get(animation);
      if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
      else {
        animation.pause();
        animation.currentTime = time;
      }
    }
  });
}

/** Pans to a point, given in squares, and gives the part of the screen around it. */
export async function frameOn({ page }, [column, row], scale, { width, height }) {
  const point = { x: column * 100, y: row * 100 };
  const { x, y } = await page.evaluate(
    ([point, scale]) => (canvas.pan({ ...point, scale }), sandbox.toScreen(point)),
    [point, scale],
  );
  return { x: x - width / 2, y: y - height / 2, width, height };
}
