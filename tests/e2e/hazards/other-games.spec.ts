import { playAs } from "../presets.js";
import { answerDialog, button, placeHazard } from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";
import { openMakerTab } from "./makers/steps.js";

const { fighter } = CHARACTERS;

test.use({ system: "plain" });

test("in Savage Worlds an attack is a save, which wounds, and the makers speak that game @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await playAs(gm, "swade");
  const effects = [{ kind: "damage", amount: "12" }];
  await placeHazard(gm, [6, 3], {
    notice: { clues: [{ dc: "moderate" }] },
    action: { save: "ac", dc: "hard", effects },
    counters: { parts: [{ name: "Spring", hitPoints: 3 }] },
    reset: "automatic",
  });
  await brenna.dragToken(fighter, [9, 3]);
  await expect(gm.cards.last()).toContainText("TN 6");
  await brenna.loadDice(0.4);
  await button(brenna.prompt, "Agility save d6").click();
  await expect(gm.cards.last()).toContainText(/fails the Agility save with 3.*Brenna takes a wound/s);

  await brenna.openTrials();
  await button(brenna.sidebar, "Break: Spring").click();
  await answerDialog(brenna, { Damage: "3" });
  await button(gm.prompt, "Pass").click();
  await expect(gm.cards.filter({ hasText: "Brenna breaks it." })).toHaveCount(1);

  const window = await openMakerTab(gm, "Workshop");
  await expect(window.locator(".tnt-stat-block")).toContainText(/Agility, TN 5.*2d6\+4 piercing/s);
  await button(window, "Library").click();
  await expect(gm.browser).toContainText("Cinder Bed");
  await expect(gm.browser.locator(".tnt-stat-block")).toBeVisible();
  for (const one of [window, gm.browser])
    await expect(one).not.toContainText(/\b(DC|AC|XP|Level|Encounter)\b/);
});

test("in Daggerheart a jump with Fear clears the trap, at a cost that the GM hears of @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await playAs(gm, "daggerheart");
  await placeHazard(gm, [6, 3], { notice: { clues: [{ dc: "easy" }] }, area: { width: 15 } });
  await brenna.dragToken(fighter, [9, 3]);
  const jump = button(brenna.prompt, /^Jump.*Difficulty 15/);
  await expect(jump).toBeVisible();
  // The Hope die is rolled first.
  await brenna.page.evaluate(() => {
    const shares = [0.3, 0.01];
    CONFIG.Dice.randomUniform = () => shares.shift() ?? 0.5;
  });
  await jump.click();
  await brenna.expectTokenAt(fighter, [9, 3]);
  await expect(gm.cards.last()).toContainText("Brenna succeeds at a cost");
});

test("in Warhammer a trap takes Wounds, and they follow each correction of the save @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await playAs(gm, "wfrp4e");
  const wounds = () =>
    gm.page.evaluate((id) => game.actors.get(id).system.status.wounds.value, fighter.actorId);
  const unhurt = await wounds();
  await placeHazard(gm, [6, 3], { action: { dc: "hard" } });
  await brenna.dragToken(fighter, [9, 3]);
  const card = gm.cards.last();
  await expect(card).toContainText("Hard −20");
  await gm.expectNo(button(card, "Correct a save"));
  await brenna.loadDice(0.9);
  await button(brenna.prompt, /Dodge save/).click();
  await expect(card).toContainText(/Brenna loses \d Wounds/);
  const hurt = await wounds();
  expect(hurt).toBeLessThan(unhurt - 1);
  await brenna.expectNo(button(brenna.page, "Correct a save"));

  await gm.openChat();
  await button(card, "Correct a save").click();
  await answerDialog(gm, { Total: "4.5" });
  await expect(gm.page.getByRole("alert")).toContainText("must be a whole number");
  await answerDialog(gm, { Total: "4" });
  await expect(brenna.cards.last()).toContainText("passes the Dodge save");
  // Half of 6, less her Toughness Bonus, is still 1.
  await expect(card).toContainText(/Brenna loses 1 Wound\b/);
  expect(await wounds()).toBe(unhurt - 1);

  await button(card, "Correct a save").click();
  await answerDialog(gm, { Total: "99" });
  await expect.poll(wounds).toBe(hurt);
});
