import { DICE_TIMEOUT_MS, USUAL_THROW_MS } from "../../src/foundry/authority/timeouts.js";
import { corner } from "./seat.js";
import {
  button,
  expectAccessible,
  expectTally,
  hazardRow,
  placeHazard,
  saveButton,
  startChallenge,
  storedText,
} from "./steps.js";
import { SYSTEMS } from "./systems.js";
import { CHARACTERS, expect, GOBLIN, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;
const FIRE = { kind: "damage", type: "fire", amount: "2d6+1" };
const rowsOf = (seat) => seat.cards.locator(".tnt-roll > summary");

/** Every throw since the tab loaded. */
function thrownFor(seat) {
  return seat.page.evaluate(() => globalThis.diceTable.thrown);
}

/** The first is last, or the dice that the GM's tab goes on to would land with these. */
async function land(...seats) {
  for (const seat of seats.toReversed()) await seat.page.evaluate(() => globalThis.diceTable.land());
}

async function expectThrown(seats, throws) {
  for (const seat of seats) await expect.poll(() => thrownFor(seat)).toEqual(throws);
}

test("a hazard's attack and damage are Rolls on its card, which open to show their dice @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const before = await gm.hitPoints(fighter);
  await placeHazard(gm, [4, 3], { action: { save: "ac", bonus: 15, effects: [FIRE] } });
  await gm.loadDice(0.5);
  await brenna.moveToken(fighter, [corner([4, 3])]);
  await expect.poll(() => brenna.hitPoints(fighter)).toBe(before - 7);
  await brenna.openChat();
  await brenna.settle();
  await expect(rowsOf(brenna)).toHaveText([/Attack\s+Brenna\s+25/, /fire damage\s+Brenna\s+7/]);

  const damage = brenna.cards.locator(".tnt-roll").last();
  await expect(damage.locator(".dice-roll")).toBeHidden();
  await rowsOf(brenna).last().press("Enter");
  await expect(damage.locator(".dice-formula")).toHaveText("2d6 + 1");
  await expect(damage.locator(".dice-rolls .roll")).toHaveText(["3", "3"]);
  await expectAccessible(brenna, "#chat .tnt-card");

  await gm.openChat();
  await button(gm.cards, "Half").click();
  await expect.poll(() => brenna.hitPoints(fighter)).toBe(before - 3);
  await brenna.settle();
  await expect(damage.locator(".dice-rolls")).toBeVisible();
  // A game system offers to deal the total of any message that is a roll.
  expect(await gm.page.evaluate(() => game.messages.some(({ isRoll }) => isRoll))).toBe(false);
});

test.describe("with Dice So Nice", () => {
  test.use({ worldScript: "scripts/dice-so-nice.js" });

  test("a save lands, then its damage, and only then is anything told; nothing is thrown twice", async ({
    table,
  }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    const hitPoints = () => Promise.all([fighter, rogue].map((one) => gm.hitPoints(one)));
    const [hers, his] = await hitPoints();
    await placeHazard(gm, [3, 4], { action: { blast: { shape: "burst", size: 25 }, effects: [FIRE] } });
    await gm.loadDice(0.5);
    await button(await hazardRow(gm), "Spring it now").click();
    await brenna.roll(saveButton(brenna.prompt), 2);
    await expectThrown(seats, ["d20: 2"]);
    await gm.settle();
    await expectThrown(seats, ["d20: 2"]);

    await land(...seats);
    await expectThrown(seats, ["d20: 2", "d6: 3,3"]);
    await sorrel.expectNo(rowsOf(sorrel));
    await expect(saveButton(brenna.prompt)).toHaveAttribute("aria-busy", "true");
    await expect(sorrel.cards.locator('[data-result="failed"]')).toHaveCount(0);
    expect(await hitPoints()).toEqual([hers, his]);
    await land(...seats);
    await expect.poll(hitPoints).toEqual([hers - 7, his]);
    await expect(rowsOf(sorrel)).toHaveText([/fire damage\s+Brenna\s+7/]);

    // Her new tab takes over, and the second victim takes the same dice.
    await gm.reload();
    await sorrel.roll(saveButton(sorrel.prompt), 3);
    await expectThrown([gm], ["d20: 3"]);
    await land(...seats);
    await expect.poll(hitPoints).toEqual([hers - 7, his - 7]);
    await gm.settle();
    await expectThrown([gm], ["d20: 3"]);
    await expectThrown([brenna, sorrel], ["d20: 2", "d6: 3,3", "d20: 3"]);
    await expect(rowsOf(brenna)).toHaveText([/^\s*fire damage\s+7/]);
  });

  test("no sound tells of a roll that still tumbles, and damage is thrown after its attack", async ({
    table,
  }) => {
    const [gm, sorrel] = [await table.join(USERS.gm), await table.join(USERS.player2)];
    const heard = async () => {
      await gm.settle();
      return sorrel.page.evaluate(() => sandbox.sounds.map((path) => path.split("/").at(-1)));
    };
    const actions = [
      { save: "ac", bonus: 15, look: "darts", effects: [{ ...FIRE, type: "piercing", amount: "1d4" }] },
      { when: ["afterHit"], save: "none", effects: [{ ...FIRE, amount: "1" }] },
    ];
    const known = { notice: { clues: [{ dc: 15 }] }, counters: { disable: { dc: 15 } }, reset: "automatic" };
    await placeHazard(gm, [6, 4], { ...known, actions });
    await gm.loadDice(0.5);
    await sorrel.dragToken(rogue, [5, 4]);
    await button(sorrel.cards, "Deal with it").click();
    const disable = button(sorrel.prompt, /Disable it/);

    // His dice are slower than the GM's, and his slip springs it.
    await sorrel.roll(disable, 2);
    await expectThrown([gm, sorrel], ["d20: 2"]);
    await land(gm);
    await expectThrown([gm], ["d20: 2", "d20: 10"]);
    expect(await heard()).toEqual(["glint.wav"]);
    await expectThrown([sorrel], ["d20: 2"]);
    await land(sorrel);
    await expectThrown([sorrel], ["d20: 2", "d20: 10"]);
    await expect.poll(heard).toEqual(["glint.wav", "darts.wav"]);
    await land(gm, sorrel);
    await expectThrown([gm, sorrel], ["d20: 2", "d20: 10", "d4: 2"]);
    expect(await heard()).toEqual(["glint.wav", "darts.wav"]);
    await land(gm, sorrel);
    await expect.poll(heard).toEqual(["glint.wav", "darts.wav", "flame.wav"]);

    // A copy of the trap has its past, which is not played again.
    const copy = await gm.page.evaluate(async () => {
      const scene = game.scenes.current;
      const [region] = await scene.createEmbeddedDocuments("Region", [
        scene.regions.contents.at(-1).toObject(),
      ]);
      const [behavior] = region.behaviors.contents;
      await behavior.update({ name: "Twin" });
      return behavior.uuid;
    });
    expect((await storedText(gm, copy)).state).toContain('"acts":[{');
    expect(await heard()).toHaveLength(3);
  });

  test("a tally waits for each user's own dice, and for the players' when the GM's tab shows none", async ({
    table,
  }) => {
    const seats = await table.seatThree();
    const [gm, brenna, sorrel] = seats;
    const tracker = await startChallenge(gm);
    const check = async (seat, character, face) => {
      await seat.openSheet(character);
      await seat.roll(
        seat.page.locator(`[data-action="rollSkill"][data-key="${SYSTEMS.dnd5e.sheetKey}"]`),
        face,
      );
    };
    await sorrel.openTrials();
    await check(brenna, fighter, 19);
    await expectThrown(seats, ["d20: 19"]);
    await gm.settle();
    await expectTally(tracker, 0, 0);
    await land(gm, brenna);
    await expectTally(tracker, 1, 0);
    await gm.settle();
    await expectTally(sorrel.sidebar, 0, 0);
    await land(sorrel);
    await expectTally(sorrel.sidebar, 1, 0);

    await gm.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await check(sorrel, rogue, 1);
    await expectThrown([brenna], ["d20: 19", "d20: 1"]);
    await land(brenna, sorrel);
    await gm.settle();
    await expectTally(sorrel.sidebar, 1, 0);
    await expectTally(sorrel.sidebar, 1, 1);
  });

  test("a monster's dice are the GM's alone, dice that never land hold nothing up, and each user's settings count", async ({
    table,
  }) => {
    const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    const action = { save: "none", effects: [{ ...FIRE, amount: "1d4" }] };
    await placeHazard(gm, [6, 13], { action, quarry: "everyone" });
    const hitPoints = () =>
      gm.page.evaluate((id) => canvas.scene.tokens.get(id).actor.system.attributes.hp.value, GOBLIN.tokenId);
    const before = await hitPoints();
    await gm.loadDice(0.5);
    // Each wait for dice runs out in a second.
    await gm.page.evaluate(
      (waits) => {
        const plain = setTimeout;
        globalThis.setTimeout = (task, ms) => plain(task, waits.includes(ms) ? 1000 : ms);
      },
      [DICE_TIMEOUT_MS, USUAL_THROW_MS],
    );
    await gm.moveToken(GOBLIN, [corner([6, 13])]);
    await expectThrown([gm], ["d4: 2"]);
    await expect.poll(hitPoints).toBe(before - 2);
    await expect(rowsOf(gm)).toHaveCount(1);
    await brenna.expectNo(brenna.page.locator("#chat .chat-message"));
    await expectThrown([brenna], []);

    const hers = await brenna.hitPoints(fighter);
    await gm.page.evaluate(() => game.user.update({ "flags.dice-so-nice.settings.enabled": false }));
    await placeHazard(gm, [4, 3], { action });
    await brenna.moveToken(fighter, [corner([4, 3])]);
    await expectThrown([brenna], ["d4: 2"]);
    await expect.poll(() => brenna.hitPoints(fighter)).toBe(hers - 2);
    await expectThrown([gm], ["d4: 2"]);
    await land(brenna);

    await gm.page.evaluate(() => game.settings.set("dice-so-nice", "immediatelyDisplayChatMessages", true));
    await placeHazard(gm, [5, 3], { action });
    await brenna.moveToken(fighter, [corner([5, 3])]);
    await gm.settle();
    expect(await brenna.hitPoints(fighter)).toBe(hers - 4);
    await expectThrown([brenna], ["d4: 2", "d4: 2"]);
  });
});
