import AxeBuilder from "@axe-core/playwright";
import { openNewChallenge, placeHazard, saveButton, startChallenge } from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const MARKUP = `"><img src=x onerror=alert(1)>`;

test("markup in a name shows as text everywhere", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const expectText = async (scope) => {
    await expect(scope.first()).toContainText(MARKUP);
    await expect(scope.page().locator('img[src="x"]')).toHaveCount(0);
  };
  await gm.page.evaluate(([id, name]) => game.actors.get(id).update({ name }), [fighter.actorId, MARKUP]);

  await placeHazard(gm, [5, 3], { name: MARKUP });
  await brenna.dragToken(fighter, [8, 3]);
  await expectText(brenna.prompt);
  await saveButton(brenna.prompt).click();
  await saveButton(brenna.cards).click();
  await expectText(brenna.notifications);
  await brenna.page.getByRole("button", { name: "Normal" }).click();
  await expectText(gm.cards.locator(".tnt-effects"));
  await gm.markers.getByRole("button").hover();
  await expectText(gm.page.locator("#tooltip"));
  await gm.markers.getByRole("button").click();
  await expect(gm.page.getByLabel("Name", { exact: true })).toHaveValue(MARKUP);
  await gm.page.keyboard.press("Escape");

  const tracker = await startChallenge(gm, { name: MARKUP });
  await expectText(brenna.prompt);
  await expectText(brenna.cards.last());
  await tracker.getByRole("button", { name: `Roll for ${MARKUP}` }).click();
  await expectText(gm.page.getByRole("dialog"));
  await gm.page.getByLabel("Total").fill("20");
  await gm.page.getByRole("button", { name: "Enter" }).click();
  await expectText(tracker.locator(".tnt-log"));
  await tracker.getByText("More controls").click();
  await tracker.getByRole("button", { name: "Reset" }).click();
  await expectText(gm.page.getByRole("dialog", { name: "Reset" }));
});

test("a challenge page that is shown to players gives only its description", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await gm.page.evaluate(async () => {
    const entry = await JournalEntry.create({ name: "Handouts", ownership: { default: 2 } });
    const description = { value: "<p>A ravine.</p>", gm: "<p>The rope is rotten.</p>" };
    const page = { name: "Crossing", type: "trials-and-traps.challenge", system: { description } };
    await entry.createEmbeddedDocuments("JournalEntryPage", [page]);
  });
  await gm.openTrials();
  await expect(gm.group("prepared")).toContainText("Level 3");
  await brenna.openTab("Journal");
  await brenna.page.getByRole("button", { name: "Handouts" }).click();
  await expect(brenna.page.getByText("A ravine.")).toBeVisible();
  expect(await brenna.page.content()).not.toContain("rotten");
});

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing serious in the ${theme} theme`, async ({ table, generation }) => {
    test.skip(generation < 14, "The markup is the same on both versions.");
    const gm = await table.join(USERS.gm);
    await gm.page.evaluate((theme) => game.settings.set("core", "theme", theme), theme);
    const expectAccessible = async () => {
      const { violations } = await new AxeBuilder({ page: gm.page }).include(".tnt").analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    };

    await placeHazard(gm, [5, 3]);
    await gm.dragToken(fighter, [8, 3]);
    await expect(saveButton(gm.prompt)).toBeVisible();
    const tracker = await startChallenge(gm);
    await tracker.getByRole("button", { name: "Failure" }).click();
    await (await openNewChallenge(gm)).getByText("More options").click();
    await expectAccessible();
    await gm.page.keyboard.press("Escape");
    await gm.markers.getByRole("button").click();
    await gm.openChat();
    await expectAccessible();
  });
}
