import { unfoldAll } from "./designer-steps.js";
import {
  answerDialog,
  beginCombat,
  button,
  endChallenge,
  expectAccessible,
  hazardRow,
  startDefinition,
  openNewChallenge,
  placeHazard,
  saveButton,
  startChallenge,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const MARKUP = `"><img src=x onerror=alert(1)>`;

/** Every text that a hazard has, and every panel that it can show. */
const ELABORATE = {
  notice: { mode: "rungs", clues: [{ dc: 5, text: MARKUP }], rungs: [MARKUP] },
  exempt: { names: [MARKUP], items: [MARKUP] },
  action: {
    name: MARKUP,
    text: MARKUP,
    when: ["sprung", "turn"],
    reaction: {},
    hits: {},
    effects: ["damage", "condition", "ongoing", "hold", "affliction"]
      .map((kind) => ({ kind, ...(kind === "damage" && { amount: "1" }) }))
      .concat({ kind: "mark", name: MARKUP }),
  },
  counters: { parts: [{ name: MARKUP, ac: 1 }], tricks: [{ text: MARKUP }] },
};

const unfold = ({ page }) => unfoldAll(page.locator("body"));

test("markup in a name shows as text everywhere", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const expectText = async (scope) => {
    await expect(scope.first()).toContainText(MARKUP);
    await expect(scope.page().locator('img[src="x"]')).toHaveCount(0);
  };
  await gm.page.evaluate(([id, name]) => game.actors.get(id).update({ name }), [fighter.actorId, MARKUP]);

  const targets = [DOORS.vault, "deletedDoor00000"].map((id) => ({ uuid: `.Wall.${id}`, name: MARKUP }));
  await placeHazard(gm, [5, 3], { name: MARKUP, onSprung: [{ kind: "door", action: "open", targets }] });
  await brenna.dragToken(fighter, [8, 3]);
  await expectText(gm.notifications.filter({ hasText: "no longer exists" }));
  await expectText(brenna.prompt);
  await saveButton(brenna.prompt).click();
  await brenna.page.getByRole("button", { name: "Normal" }).click();
  await expectText(gm.cards.locator(".tnt-effects"));
  await gm.markers.getByRole("button").hover();
  await expectText(gm.page.locator("#tooltip"));
  await gm.markers.getByRole("button").click();
  await expectText(gm.prompt);
  await gm.prompt.getByRole("button", { name: "Edit" }).click();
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

test("a hazard's texts stay text, and axe finds nothing serious in its panels or its sheet", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await brenna.page.evaluate(() => game.settings.set("core", "theme", "light"));
  await placeHazard(gm, [5, 3], ELABORATE);
  await beginCombat(gm, [[fighter, 10]]);
  await brenna.dragToken(fighter, [8, 3]);
  await expect(brenna.cards.locator(".tnt-clue").first()).toHaveText(MARKUP);
  await expect(button(brenna.prompt, /onerror/)).toHaveCount(2);
  await expectAccessible(brenna, ".tnt");

  await button(brenna.prompt, /^Break/).click();
  await expect(brenna.page.getByRole("dialog", { name: /^Break/ })).toContainText(MARKUP);
  await answerDialog(brenna, { "Attack total": "10", Damage: "1" });
  await button(brenna.prompt, /Walk in/).click();
  await button(brenna.prompt, /Duck/).click();
  await brenna.roll(saveButton(brenna.prompt), 1);
  await expect((await hazardRow(brenna)).locator(".tnt-ailment").last()).toContainText(MARKUP);
  await expectAccessible(brenna, ".tnt");

  await button(await hazardRow(gm), "Edit").click();
  await expect(gm.page.locator(".tnt-stat-block")).toContainText(`Exempt: ${MARKUP}`);
  await unfold(gm);
  await expectAccessible(gm, ".tnt");
  await gm.page.keyboard.press("Escape");
  await gm.openTab("Combat Encounters");
  await expect(gm.page.locator(".tnt-hazard-turn")).toBeVisible();
  await expectAccessible(gm, ".tnt");
  for (const { page } of [gm, brenna]) await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test("markup in a challenge's texts stays text, in the designer and at the table", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const prose = `</textarea>${MARKUP}\nSecond line`;
  const outcomes = [
    { kind: "door", targets: [{ uuid: "Scene.gone", name: MARKUP }] },
    { kind: "text", text: MARKUP },
  ];
  const tracker = await startDefinition(gm, {
    goal: MARKUP,
    setting: prose,
    people: prose,
    approaches: [
      { id: "a", name: MARKUP, skills: ["athletics", MARKUP], text: { try: MARKUP, pass: MARKUP } },
    ],
    lines: { success: [MARKUP] },
    endings: { victory: { text: MARKUP, outcomes } },
  });
  await tracker.getByRole("button", { name: "Edit" }).click();
  await expect(gm.page.getByLabel("Setting, for players")).toHaveValue(prose);
  await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
  await gm.page.getByRole("button", { name: "Save", exact: true }).click();
  await brenna.roll(brenna.prompt.getByRole("button", { name: "Athletics" }), 20);
  await expect(brenna.cards).toContainText(MARKUP);
  await endChallenge(gm, tracker, "victory");

  // The door is gone, which the GM is told; the text after it still runs.
  await expect(gm.prompt).toContainText(`${MARKUP} no longer exists`);
  await expect(brenna.cards).toHaveCount(2);
  for (const { page } of [gm, brenna]) await expect(page.locator('img[src="x"]')).toHaveCount(0);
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
  await gm.expectPrepared("Level 3");
  await brenna.openTab("Journal");
  await brenna.page.getByRole("button", { name: "Handouts" }).click();
  await expect(brenna.page.getByText("A ravine.")).toBeVisible();
  expect(await brenna.html()).not.toContain("rotten");
});

test("axe finds nothing serious in either theme", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const expectAccessibleInBoth = async () => {
    for (const theme of ["dark", "light"]) {
      await gm.page.evaluate((theme) => game.settings.set("core", "theme", theme), theme);
      await expectAccessible(gm, ".tnt", { coloursOnly: theme === "dark" });
    }
  };
  await placeHazard(gm, [5, 3]);
  await gm.dragToken(fighter, [8, 3]);
  await expect(saveButton(gm.prompt)).toBeVisible();
  const tracker = await startChallenge(gm);
  await tracker.getByRole("button", { name: "Failure" }).click();
  const form = await openNewChallenge(gm);
  await form.getByLabel("Ready-made").selectOption({ label: "The Questioning Statue" });
  await expect(form).toContainText("Mix of skills");
  await unfold(gm);
  await expectAccessibleInBoth();
  await gm.page.keyboard.press("Escape");
  await gm.markers.getByRole("button").click();
  await gm.openChat();
  await expectAccessibleInBoth();
});
