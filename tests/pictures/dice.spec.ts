// Each of these follows the worked task that its picture stands beside.
import {
  actorsOf,
  answerDialog,
  button,
  changeSetting,
  expectTally,
  reportDrop,
  saveButton,
  startDefinition,
} from "../e2e/steps.js";
import { corner } from "../e2e/seat.js";
import { CHARACTERS, expect, test, USERS } from "../e2e/table.js";
import { photograph } from "./photograph.js";

const { fighter, rogue } = CHARACTERS;

test("a card's dice", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await changeSetting(gm, "noticing", "search");
  const uuid = await gm.page.evaluate(() => {
    const pack = game.packs.find(({ index }) => index.has("fireCastingStatu"));
    return `Compendium.${pack.collection}.Item.fireCastingStatu`;
  });
  await reportDrop(gm, uuid, [4, 3]);
  await expect(gm.markers).toHaveCount(1);
  await gm.openChat();
  await gm.loadDice(0.5);
  await brenna.moveToken(fighter, [corner([4, 3])]);
  await brenna.roll(saveButton(brenna.prompt), 6);
  await expect(gm.cards).toContainText("loses 10 HP");
  await gm.cards.locator(".tnt-roll > summary").first().click();
  await expect(gm.cards).toContainText("2d10");
  await photograph(gm, gm.page.locator("#chat .chat-message").first(), "card-dice");
});

test.describe("in an unknown game", () => {
  test.use({ system: "plain", dice: null });

  test("the question of the dice", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await gm.openTrials();
    const question = gm.sidebar.locator("details", { hasText: "How does your game roll?" });
    await question.locator("summary").click();
    await photograph(gm, question, "dice-question");
    await button(question, /Dice pool/).click();
    await answerDialog(gm, { "Successes if hard": "2" });
    await expect(question).toBeHidden();
  });

  test("a roll that waits for a ruling", async ({ table }) => {
    const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    const approaches = [{ id: "wall", name: "Over the wall", skills: ["athletics"] }];
    const definition = { participants: actorsOf(fighter, rogue), approaches };
    const tracker = await startDefinition(gm, definition, "Into the Walled Town");
    await button(brenna.prompt, "Put aside").click();
    await brenna.openSheet(fighter);
    await brenna.loadDice(12 / 20);
    await brenna.page.locator('[data-action="rollSkill"][data-key="climb"]').click();
    await expect(gm.prompt).toContainText("Brenna rolled");
    await photograph(gm, gm.spotlight, "ruling");
    await button(gm.prompt, "Pass").click();
    await expectTally(tracker, 1, 0);
  });
});
