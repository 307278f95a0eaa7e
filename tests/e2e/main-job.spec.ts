// The module's main job, on every game system and Foundry version.
import { changeSetting, expectTally, regionsOf, saveButton, startChallenge } from "./steps.js";
import { configurePlain, SYSTEMS } from "./systems.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const button = (scope, name) => scope.getByRole("button", { name });

for (const [system, facts] of Object.entries(SYSTEMS)) {
  test.describe(system, () => {
    test.use({ system });

    test("a challenge is won, a trap is made, placed and sprung, and a table rolls", async ({ table }) => {
      const gm = await table.join(USERS.gm);
      const brenna = await table.join(USERS.player1);
      const isPlain = system === "plain";
      if (isPlain) await configurePlain(gm);

      const tracker = await startChallenge(gm);
      await brenna.loadDice(15 / 20);
      await button(brenna.prompt, `Athletics +${facts.athletics}`).click();
      if (!isPlain) await brenna.confirmRoll();
      await expect(tracker).toContainText(`Brenna: Athletics ${15 + facts.athletics}`);
      for (const successes of [2, 3, 4]) {
        await button(tracker, "Success").click();
        await expectTally(gm.sidebar, successes, 0);
      }
      const xp = await gm.actorValue(fighter, facts.xp);
      await button(gm.sidebar, "Award XP").click();
      await expect.poll(() => brenna.actorValue(fighter, facts.xp)).toBe(xp + facts.xpEach);

      // Or in pf2e a lucky secret roll would find it.
      await changeSetting(gm, "noticing", "search");
      await button(gm.sidebar, "Traps").click();
      await button(gm.page, "New Trap").click();
      const sheet = gm.page.locator("form.tnt-hazard-sheet");
      await sheet.getByText("Actions and effects").click();
      await sheet.getByLabel("Severity").selectOption("custom");
      await gm.settle();
      await sheet.getByLabel("Exact dice").fill("7");
      await gm.page.keyboard.press("Tab");
      await expect(sheet).toContainText("7 piercing damage");
      await gm.reload();
      await gm.openTab("Items");
      await gm.dropOnMap(gm.page.getByRole("button", { name: "Trap", exact: true }), [5, 3]);
      await expect(gm.markers).toHaveCount(1);

      // In dnd4e the trap rolls, and hits. Elsewhere the victim rolls, and fails.
      await gm.loadDice(15 / 20);
      await brenna.loadDice(3 / 20);
      await brenna.dragToken(fighter, [8, 3]);
      if (system !== "dnd4e") await saveButton(brenna.prompt).click();
      if (system !== "dnd4e" && !isPlain) await brenna.confirmRoll();
      await expect.poll(() => brenna.actorValue(fighter, facts.hitPoints)).toBe(21);
      await brenna.expectTokenAt(fighter, [5, 3]);
      if (system === "dnd4e") await expect(brenna.cards.last()).toContainText("is hit: 21 against Reflex");

      await gm.openTrials();
      await button(gm.sidebar, "Traps").click();
      await gm.dropOnMap(gm.browser.getByRole("row", { name: "Cinder Bed" }), [8, 7]);
      await expect.poll(async () => (await regionsOf(gm)).length).toBe(2);
      const loaded = await gm.page.evaluate(async () => {
        const packs = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
        return { sizes: packs.map(({ length }) => length), drawn: (await packs[1][0].draw()).results.length };
      });
      expect(loaded).toEqual({ sizes: isPlain ? [1, 32, 25, 3] : [1, 32, 25, 3, 120], drawn: 1 });
    });
  });
}
