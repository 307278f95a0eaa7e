import { changeActor, changeScene, changeToken } from "../map-steps.js";
import { corner } from "../seat.js";
import { beginCombat, button, hazardRow, nextTurn, placeHazard, saveButton, storedState } from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";

const { fighter, rogue, wizard, cleric } = CHARACTERS;
const FIRE = [{ kind: "damage", type: "fire", amount: "2d4" }];
const GUARDROOM = [4, 13];

const messagesOf = ({ page }) => page.locator("#chat .chat-message");
const soundsOf = ({ page }) => page.evaluate(() => sandbox.sounds.map((path) => path.split("/").at(-1)));
const fetchedBy = ({ page }) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
const putAt = (gm, character, square) =>
  gm.moveToken(character, corner(square), { method: "paste", constrainOptions: { ignoreWalls: true } });

test.describe("with Dice So Nice", () => {
  test.use({ worldScript: "scripts/dice-so-nice.js" });

  const thrownFor = ({ page }) => page.evaluate(() => globalThis.diceTable.thrown);
  const landAtOnce = ({ page }) => page.evaluate(() => void setInterval(globalThis.diceTable.land, 20));

  test("a far player sees, hears and fetches nothing of a trap from its springing to its reset @v14", async ({
    table,
  }) => {
    const gm = await table.join(USERS.gm);
    await putAt(gm, rogue, GUARDROOM);
    const [brenna, sorrel] = [await table.join(USERS.player1), await table.join(USERS.player2)];
    await Promise.all([gm, brenna].map(landAtOnce));
    await placeHazard(gm, [4, 3], {
      name: "Furnace",
      initiative: 0,
      counters: { disable: { dc: 10 } },
      onSprung: [{ kind: "text", text: "Bellows wheeze." }],
      action: { when: ["sprung", "turn"], effects: FIRE, blast: { shape: "area" } },
    });
    await beginCombat(gm, [
      [fighter, 30],
      [rogue, -5],
    ]);
    await sorrel.openTab("Combat Encounters");
    await sorrel.page.keyboard.press("Shift");
    await table.settle();
    const [fetched, health] = [await fetchedBy(sorrel), await gm.hitPoints(fighter)];

    await brenna.dragToken(fighter, [4, 3]);
    await brenna.roll(saveButton(brenna.prompt), 2);
    await expect.poll(() => gm.hitPoints(fighter)).toBeLessThan(health);
    await expect(brenna.cards.first()).toContainText(/Furnace.*Brenna fails the Dexterity save with 3/s);
    await expect(brenna.cards.last()).toContainText("Bellows wheeze.");
    await expect(brenna.rolls).toHaveCount(1);
    expect(await thrownFor(brenna)).toEqual(["d20: 2", expect.stringMatching(/^d4/)]);

    // Her new tab takes over, and the trap takes its turn.
    await gm.reload();
    await landAtOnce(gm);
    await nextTurn(gm);
    await brenna.roll(saveButton(brenna.prompt), 20);
    await expect(brenna.cards.last()).toContainText("passes");
    const row = await hazardRow(gm, "Furnace");
    await expect(row).toContainText(/Known only to Brenna, Ilvara,? and Thorgrim/);
    await brenna.openTrials();
    await brenna.roll(button(brenna.sidebar, /Disable it/), 20);
    await expect(row).toContainText("Disabled");
    await button(row, "Reset").click();
    await expect(row).toContainText("Armed");

    await table.settle();
    await expect(messagesOf(sorrel)).toHaveCount(0);
    expect(await sorrel.html()).not.toMatch(/Furnace|Unseen|tnt-hazard-turn|tnt-marker"|tnt-look/);
    expect([await thrownFor(sorrel), await soundsOf(sorrel)]).toEqual([[], []]);
    expect(await fetchedBy(sorrel)).toEqual(fetched);
    await sorrel.reload();
    await sorrel.openTrials();
    await sorrel.settle();
    await expect(messagesOf(sorrel)).toHaveCount(0);
    expect(await sorrel.html()).not.toMatch(/Furnace|Unseen/);

    await button(row, "Show to players").click();
    await expect(sorrel.cards).toHaveText([/Furnace.*passes/s]);
    await expect(sorrel.sidebar).toContainText("Furnace");
  });
});

test("one who only hears it learns no more until she comes upon it, and stops at its edge @v14", async ({
  table,
}) => {
  const [gm, sorrel] = [await table.join(USERS.gm), await table.join(USERS.player2)];
  // Down the passage, behind walls that let sound through.
  await putAt(gm, rogue, [12, 4]);
  const uuid = await placeHazard(gm, [10, 1], {
    name: "Furnace",
    reset: "automatic",
    action: { save: "none", effects: FIRE },
  });
  await gm.page.evaluate(async () => {
    const updates = canvas.scene.walls.map(({ id }) => ({ _id: id, sound: 0 }));
    await canvas.scene.updateEmbeddedDocuments("Wall", updates);
  });
  await sorrel.page.keyboard.press("Shift");
  await gm.moveToken(fighter, [corner([10, 1])]);
  await expect(sorrel.cards).toHaveText([/^\s*Something Unseen\s+You hear something nearby[^.]*\.\s*$/]);
  await expect.poll(() => soundsOf(sorrel)).toEqual(["flame.wav"]);
  await sorrel.openTrials();
  await table.settle();
  expect(await sorrel.html()).not.toMatch(/Furnace|tnt-marker"/);

  await putAt(gm, fighter, [3, 3]);
  await sorrel.moveToken(rogue, [corner([10, 4]), corner([10, 1])]);
  await sorrel.expectTokenAt(rogue, [10, 2]);
  await expect(sorrel.prompt).toContainText("Furnace");
  expect(JSON.parse(await storedState(gm, uuid)).state).toMatchObject({ understood: true, firings: 1 });
});

test("a card is public when every player is there, by any character or by a scene with no token vision @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const readers = async (square) => {
    const count = await gm.cards.count();
    await placeHazard(gm, square, { action: { save: "none" } });
    await gm.moveToken(fighter, [corner(square)]);
    await expect(gm.cards).toHaveCount(count + 1);
    return gm.page.evaluate(() => game.messages.contents.at(-1).whisper.map((id) => game.users.get(id).name));
  };
  expect(await readers([3, 3])).toEqual([]);

  await putAt(gm, wizard, GUARDROOM);
  await gm.page.evaluate(async (id) => void (await canvas.scene.tokens.get(id).delete()), cleric.tokenId);
  expect(await readers([4, 3])).toEqual(["Gamemaster", "Assistant", "Player 1", "Player 2"]);
  await changeScene(gm, { tokenVision: false });
  expect(await readers([5, 3])).toEqual([]);

  await changeScene(gm, { tokenVision: true });
  await changeActor(gm, rogue, { ownership: { [USERS.player3.id]: 3, [USERS.player4.id]: 3 } });
  expect(await readers([6, 3])).toEqual([]);
});

test.describe("in the dark", () => {
  test.use({ motion: true });

  test("a flame is seen where the fog has been lifted, and darts are only heard @v14", async ({ table }) => {
    const [gm, sorrel] = [await table.join(USERS.gm), await table.join(USERS.player2)];
    const playing = sorrel.page.locator("#hud .tnt-look[data-part=play]");
    await changeToken(gm, rogue, { sight: { range: 0 } });
    await changeScene(gm, { environment: { darknessLevel: 1, globalLight: { enabled: false } } });
    const spring = async (name, square, action) => {
      await placeHazard(gm, square, { name, action: { save: "none", ...action } });
      await gm.moveToken(fighter, [corner(square)]);
    };
    await spring("Darts", [7, 3], {});
    await expect(sorrel.cards).toHaveText([/You hear something/]);
    await spring("Furnace", [8, 3], { effects: FIRE });
    await expect(playing).toHaveAttribute("data-look", "flame");
    await expect(playing).toBeVisible();
    await expect(sorrel.cards.last()).toContainText("Furnace");

    // The sandbox keeps no fog through a reload.
    await sorrel.reload();
    await spring("Kiln", [9, 3], { effects: FIRE });
    await expect(sorrel.cards.last()).toContainText("Kiln");
    await table.settle();
    expect((await fetchedBy(sorrel)).join()).not.toContain("paint-worker");
  });
});
