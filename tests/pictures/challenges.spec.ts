// Each of these follows the worked task that its picture stands beside.
import { button, changeSetting, expectTally, openNewChallenge, startChallenge } from "../e2e/steps.js";
import { CHARACTERS, expect, test, USERS } from "../e2e/table.js";
import { photograph } from "./photograph.js";

test("the designer", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  await form.getByLabel("Ready-made").selectOption({ label: "The Temple Under the Canopy" });
  await expect(form).toContainText("Mix of skills");
  await form.getByLabel("Chance of victory to aim for").fill("80");
  await button(form, "Balance to").click();
  await expect(button(form, "Apply")).toBeVisible();
  await photograph(gm, form, "designer");
});

test("a rolled chase", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  await form.getByLabel("Format", { exact: true }).selectOption({ label: "Chase" });
  await form.getByLabel("Where the chase runs").selectOption({ label: "Over rooftops" });
  await button(form, "Roll obstacles").click();
  await expect(form).not.toContainText("Obstacle 1");
  await expect(form).toContainText("Starts 2 behind");
  await gm.settle();
  await button(form, "Roll obstacles").evaluate((roll) => roll.scrollIntoView());
  await photograph(gm, form, "chase-designer");
});

test("an influence scene in the spotlight", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const form = await openNewChallenge(gm);
  await form.getByLabel("Ready-made").selectOption({ label: "Three Votes by Midnight" });
  await gm.settle();
  await button(form, "Start").click();
  await sorrel.roll(button(sorrel.prompt, /^Insight/).first(), 19);
  await photograph(brenna, brenna.spotlight, "spotlight");
});

test("a roll from a sheet", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await startChallenge(gm, { name: "Over the City Wall" });
  await button(brenna.prompt, "Put aside").click();
  await brenna.openSheet(CHARACTERS.fighter);
  await brenna.roll(brenna.page.locator('[data-action="rollSkill"][data-key="ath"]'), 14);
  await gm.openChat();
  await expectTally(gm.cards, 1, 0);
  await photograph(gm, gm.page.locator("#chat .chat-message"), "sheet-roll");
});

test("a rule set's numbers", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await changeSetting(gm, "ruleSet", "4e-rc");
  const form = await openNewChallenge(gm);
  await expect(form).toContainText("9 / 13 / 21");
  await expect(form).toContainText("Victory");
  await photograph(gm, form, "rule-set", { height: 326 });
});

test("the sidebar of a new world", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await expect(button(gm.sidebar, "Set up the sample delve")).toBeVisible();
  await photograph(gm, gm.sidebar, "new-sidebar", { height: 290 });
});
