import { writeFileSync } from "node:fs";
import { CHARACTERS, expect, test } from "../e2e/table.js";
import { advance, dropFromLibrary, frameOn, putAt, seatAtTheDelve, stopTheClock } from "./filming.js";
import { animatedWebp } from "./webp.js";

const { fighter, rogue, wizard } = CHARACTERS;
const FRAME_MS = 60;

const EAST = { direction: 0, ahead: -9, size: 20 };
/** Each with the time at which it is shown, and a blast that fits the room. */
const GALLERY = [
  ["Wheel of Seasons", 800, { ...EAST, size: 17 }],
  ["Thunder Tor", 300, { size: 7, onTarget: false }],
  ["Spitting Gargoyle", 650, EAST],
  ["Embalmer's Breath", 1000, { size: 5 }],
  ["Gatehouse Welcome", 500, { direction: 0 }],
  ["Collapsing Roof", 620, {}],
  ["Old Grumbler", 650, { size: 5 }],
  ["Boar Pit", 1100, {}],
  ["Glyph of Fear", 750, { size: 6 }],
];

function stepTo(gm, x, y) {
  return gm.page.evaluate(
    ([id, to]) => canvas.scene.tokens.find(({ actorId }) => actorId === id).move(to),
    [fighter.actorId, { x, y }],
  );
}

test.use({ welcomed: false, motion: true });
test.slow();

test("a trap springs", async ({ table }) => {
  const [gm, brenna] = await seatAtTheDelve(table);
  await putAt(gm, fighter, [11, 5]);
  await putAt(gm, rogue, [12, 5]);
  await putAt(gm, wizard, [11, 6]);
  await dropFromLibrary(gm, "Fire-Casting Statue", [10, 4], ({ actions: [action] }) => {
    Object.assign(action.blast, { direction: 8, size: 20 });
    action.tiers = [];
  });
  // The features come now, so that no frame waits for them.
  await brenna.openTrials();
  const clip = await frameOn(brenna, [10.9, 5], 1, { width: 720, height: 480 });
  await brenna.settle();
  await stopTheClock(brenna);

  const frames = [];
  const film = async (seconds) => {
    for (let time = 0; time < seconds * 1000; time += FRAME_MS) {
      await advance(brenna, FRAME_MS);
      frames.push(await brenna.page.screenshot({ clip }));
    }
  };
  await film(0.5);
  await stepTo(gm, 1100, 400);
  await film(0.5);
  await stepTo(gm, 1000, 400);
  await expect(brenna.cards.last()).toContainText("Fire-Casting Statue");
  await film(3.8);
  await expect(brenna.page.locator('.tnt-look[data-look="flame"][data-part="left"]')).toBeVisible();
  await brenna.page.clock.resume();
  writeFileSync("docs/images/springing.webp", await animatedWebp(gm.page, frames, FRAME_MS));
});

test("some looks", async ({ table }) => {
  const [gm, brenna] = await seatAtTheDelve(table);
  await brenna.openTrials();
  const clip = await frameOn(brenna, [10.5, 5], 0.6, { width: 330, height: 270 });
  await brenna.settle();
  await stopTheClock(brenna);
  const stills = [];
  for (const [name, milliseconds, blast] of GALLERY) {
    await putAt(gm, fighter, [13, 4]);
    await dropFromLibrary(gm, name, [10, 4], (definition) => {
      Object.assign(definition, { triggers: [{ kind: "enter" }], notice: { clues: [] }, escalation: [] });
      definition.actions = [definition.actions.at(-1)].map((action) => ({
        ...{ ...action, when: ["sprung"], part: "", save: "reflex", tiers: [] },
        blast: { ...action.blast, ...blast },
      }));
      const feet = ["area", "target"].includes(definition.actions[0].blast.shape) ? 15 : 5;
      Object.assign(definition, { kind: "trap", counters: {}, area: { width: feet, length: feet } });
    });
    await stepTo(gm, 1000, 400);
    await expect
      .poll(() => advance(brenna, 20).then(() => brenna.page.locator(".tnt-look[data-part=play]").count()))
      .toBeGreaterThan(0);
    for (let step = 0; step < 2; step++) await advance(brenna, milliseconds / 2);
    stills.push(await brenna.page.screenshot({ clip }));
    await gm.page.evaluate(() => canvas.scene.regions.contents[0].delete().then(() => {}));
    await expect(gm.markers).toHaveCount(0);
    await expect
      .poll(() =>
        brenna.page.clock
          .fastForward(2000)
          .then(() => advance(brenna, 1))
          .then(() => brenna.page.locator(".tnt-look").count()),
      )
      .toBe(0);
  }
  await brenna.page.clock.resume();
  const sheet = await gm.page.context().newPage();
  const images = stills.map((still) => `<img src="data:image/png;base64,${still.toString("base64")}">`);
  await sheet.setContent(
    `<main style="width: ${3 * clip.width}px; line-height: 0">${images.join("")}</main>`,
  );
  await sheet.locator("main").screenshot({ path: "docs/images/looks.jpg", quality: 82 });
});
