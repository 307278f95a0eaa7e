import { expectTally, openNewChallenge, startChallenge } from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter, rogue, wizard, cleric } = CHARACTERS;
const XP = "system.details.xp.value";

const button = (scope, name) => scope.getByRole("button", { name });

test("two clicks start a challenge, players roll it to victory, and XP is paid once", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await sorrel.openTab("Actors");
  await brenna.openTrials();

  const form = await openNewChallenge(gm);
  await expect(form.getByLabel("Level", { exact: true })).toHaveValue("3");
  await button(form, "Start").click();
  const tracker = gm.group("running");
  await expect(tracker.locator(".tnt-participants li")).toHaveCount(4);

  await brenna.roll(button(brenna.prompt, "Athletics +5"), 10);
  await expect(tracker).toContainText("Brenna: Athletics 15 vs DC 15");
  await expect(brenna.prompt).toBeHidden();
  await sorrel.roll(button(sorrel.prompt, "Stealth +7"), 7);
  await sorrel.openTrials();
  for (const seat of [gm, brenna, sorrel]) await expectTally(seat.sidebar, 1, 1);
  await expect(brenna.sidebar).not.toContainText("DC");

  // The GM types in one absent player's dice, and rolls for the other.
  await button(tracker, "Roll for Ilvara").click();
  await gm.page.getByLabel("Total").fill("18");
  await button(gm.page, "Enter").click();
  await button(tracker, "Roll for Thorgrim").click();
  await gm.page.getByLabel("Roll", { exact: true }).selectOption({ label: "Insight +5 (DC 15)" });
  await gm.roll(button(gm.page, "Enter"), 12);
  await expect(tracker).toContainText("Round 2");

  await brenna.reload();
  await gm.reload();
  await gm.openTrials();
  await expectTally(gm.sidebar, 3, 1);
  await brenna.roll(button(brenna.prompt, "Survival"), 20);
  await expect(sorrel.group("finished")).toContainText("Victory");
  await expect(sorrel.prompt).toBeHidden();

  await sorrel.openChat();
  await expect(sorrel.cards).toHaveCount(1);
  await expect(sorrel.cards).toContainText("140 XP for the party, 35 each");
  await sorrel.expectNo(button(sorrel.page, "Award XP"));
  await button(gm.sidebar, "Award XP").dblclick();
  await expect(sorrel.cards).toContainText("Sorrel: 35 XP");
  await expect(button(gm.sidebar, "Award XP")).toHaveCount(0);
  await gm.settle();
  for (const character of [fighter, rogue, wizard, cleric])
    expect(await gm.actorValue(character, XP)).toBe(935);
});

test("the GM's entries end it in defeat, and an undo reopens it", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const tracker = await startChallenge(gm, { without: [wizard, cleric] });
  await button(tracker, "Skip Sorrel").click();
  for (const failures of [1, 2, 3]) {
    await button(tracker, "Failure").click();
    await expectTally(gm.sidebar, 0, failures);
  }
  await expect(brenna.cards).toContainText("Defeat");
  await expect(brenna.cards).not.toContainText("XP");

  await gm.group("finished").getByText("Log").click();
  await button(gm.group("finished"), "Undo: The GM's ruling").last().click();
  await expectTally(tracker, 0, 2);
  await expectTally(brenna.prompt, 0, 2);
  await expect(brenna.cards).toHaveCount(1);
  await expect(brenna.cards).toContainText("Round 1");
});

test("a prepared challenge is the GM's secret, runs as a copy, and stays editable", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const form = await openNewChallenge(gm);
  await form.getByLabel("Name", { exact: true }).fill("The Sunken Gate");
  await form.getByRole("combobox", { name: "Skills" }).selectOption("athletics");
  await form.getByRole("textbox", { name: "Difficulty", exact: true }).fill("17");
  await form.getByText("Endings", { exact: true }).click();
  await form.getByLabel("What happens on victory").fill("The gate rises.");
  await button(form, "Save for later").click();
  await gm.expectPrepared("Classic · 4 to win");
  expect(await brenna.html()).not.toContain("Sunken");

  await gm.usePrepared("Start");
  await expect(brenna.prompt.locator(".tnt-skills button")).toHaveText([/Athletics\s+\+5/]);
  await gm.expectPrepared("The Sunken Gate");

  // A roll that arrives while the GM is typing must not wipe the form.
  await button(gm.group("running"), "Edit").click();
  const sheet = gm.page.locator("form.tnt-designer");
  await sheet.getByLabel("Goal").fill("Raise the gate");
  await brenna.roll(button(brenna.prompt, "Athletics"), 11);
  await expect(gm.group("running")).toContainText("Athletics 16 vs DC 17");
  await sheet.getByLabel("Complexity").selectOption("2");
  await button(sheet, "Save").click();
  await expect(brenna.cards).toContainText("Raise the gate");
  await expect(brenna.cards.locator(".tnt-successes .tnt-pip")).toHaveCount(6);
  expect(await brenna.html()).not.toContain("The gate rises.");
});

test("the form refuses impossible numbers, and keeps what was typed", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  await form.getByLabel("Goal").fill("Keep me");
  await form.getByLabel("Level", { exact: true }).fill("99");
  await button(form, "Start").click();
  await expect(form.getByRole("alert")).toHaveText("Enter a whole number from -1 to 30.");
  await expect(form.getByLabel("Goal")).toHaveValue("Keep me");

  await form.getByLabel("Level", { exact: true }).fill("5");
  for (const { name } of Object.values(CHARACTERS)) await form.getByLabel(name).uncheck();
  await expect(form.locator(".tnt-numbers")).toContainText("360");
  await button(form, "Start").click();
  await expect(gm.notifications).toContainText("needs at least one character");
  expect(await gm.page.evaluate(() => game.journal.size)).toBe(0);
});

test("the tab pops out, and the pop-out stays live", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await startChallenge(gm);
  await button(gm.sidebar, "Pop out").click();
  await gm.openChat();
  const popout = gm.page.locator("#trials-popout");
  await button(popout, "Success").dblclick();
  await expectTally(gm.cards, 1, 0);
  await gm.settle();
  await expectTally(popout, 1, 0);
});

test("closing the roll dialog is no roll, and a closed prompt stays closed until the next round", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const tracker = await startChallenge(gm, { without: [rogue, wizard, cleric] });
  await button(brenna.prompt, "Athletics").click();
  await button(brenna.page.getByRole("dialog", { name: /Athletics/ }), "Close Window").click();
  await button(brenna.prompt, "Put aside").click();

  await button(tracker, "Success").click();
  await expectTally(brenna.cards, 1, 0);
  await brenna.settle();
  await expect(brenna.prompt).toBeHidden();
  await button(tracker, "Skip Brenna").click();
  await expect(brenna.prompt).toContainText("Round 2");
});

test("the world's settings choose the numbers, and milestones hide XP", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.page.evaluate(async () => {
    await game.settings.set("trials-and-traps", "ruleSet", "4e-2008");
    await game.settings.set("trials-and-traps", "raiseDcs", true);
    await game.settings.set("trials-and-traps", "advancement", "milestones");
  });
  const form = await openNewChallenge(gm);
  await expect(form.locator(".tnt-numbers dd")).toHaveText(["4", "2", "15 / 20 / 25"]);
});
