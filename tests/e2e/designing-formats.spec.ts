import {
  ALL_PRESET,
  choose,
  fillIn,
  labelled,
  lastDefinition,
  openInFormat,
  openRow,
  redrawing,
  rowOf,
  startDesign,
  unfoldAll,
} from "./designer-steps.js";
import { playAs } from "./presets.js";
import { button, openNewChallenge, startDefinition } from "./steps.js";
import { expect, test, USERS } from "./table.js";

test("a preset that is only looked at stays the format's, and a change of format asks about one that is not", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  let form = await openInFormat(gm, "Chase");
  await choose(form, "Format", "Negotiation");
  await unfoldAll(form);
  await startDesign(gm, form);
  expect(await lastDefinition(gm)).toMatchObject({ ...ALL_PRESET, limits: { partySize: null } });

  form = await openInFormat(gm, "Chase");
  await fillIn(await openRow(form, "Obstacle 2"), { Name: "The weir" });
  const dialog = gm.page.getByRole("dialog", { name: "Change the format" });
  const answer = async (format, choice) => {
    await labelled(form, "Format").selectOption(format);
    await button(dialog, choice).click();
    await expect(dialog).toBeHidden();
  };
  await answer("research", "Close Window");
  await expect(labelled(form, "Format")).toHaveValue("chase");
  await answer("research", "Keep mine");
  await expect(form.getByRole("group", { name: "Sources" })).toContainText("The weir");
  await answer("influence", "Replace them");
  await expect(rowOf(form, "Person 1")).toBeVisible();
  await expect(form).not.toContainText("The weir");
});

test("one click rolls a chase's obstacles, and one is rolled again without losing the GM's words", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const form = await openInFormat(gm, "Chase");
  const titles = form.locator('[data-list="phases"] > .tnt-folding-row > details > summary > strong');
  await form.getByLabel("Where the chase runs").selectOption("water");
  await redrawing(form, () => button(form, "Roll obstacles").click());
  const rolled = await titles.allTextContents();
  expect(new Set(rolled.filter((title) => !title.startsWith("Obstacle"))).size).toBe(6);

  await openRow(form, rolled[1]);
  await redrawing(form, () => button(form, `Roll another in place of ${rolled[1]}`).click());
  const again = await titles.allTextContents();
  expect(rolled).not.toContain(again[1]);
  expect(again.toSpliced(1, 1)).toEqual(rolled.toSpliced(1, 1));

  await fillIn(await openRow(form, rolled[0]), { Name: "My own" });
  await button(form, "Roll obstacles").click();
  await button(gm.page.getByRole("dialog", { name: "Roll again" }), "No").click();
  await startDesign(gm, form);
  expect((await lastDefinition(gm)).phases.map(({ name }) => name)).toEqual(again.with(0, "My own"));
});

test("a fault is named beside its cause, and stops Start but not Save for later", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openInFormat(gm, "Infiltration", "The Mint");
  const awareness = await openRow(form, "Awareness");
  await fillIn(await openRow(awareness, /^At /), { "Reached at": "40" });
  await fillIn(awareness, { Highest: "30" });
  await expect(rowOf(awareness, "At 40")).toContainText("“Awareness: At 40” lies outside its track");
  await redrawing(form, () => button(form, "Remove Awareness").click());
  await expect(rowOf(form, "A complication")).toContainText("Nothing leads to “A complication”.");
  await expect(form.locator("[data-row-path] .tnt-fault")).toHaveCount(1);

  await button(form, "Start").click();
  await expect(gm.notifications).toContainText("It cannot be played as it is. Nothing leads to");
  await button(form, "Save for later").click();
  await gm.usePrepared("Start");
  await expect(gm.notifications.last()).toContainText("The Mint cannot be played as it is.");
  await gm.expectNo(gm.group("running").getByRole("article"));
});

test("a classic challenge can have a track, which is picked by the name just typed", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  await fillIn(form, { Difficulty: "tricky" });
  await expect(form.getByRole("alert")).toContainText("Type easy, moderate, hard, or a whole number");
  await choose(form, "Pick from a list", "Hard");
  await expect(labelled(form, "Difficulty")).toHaveValue("Hard");
  await fillIn(form, { Difficulty: "e" });
  await expect(form.locator("[data-approach-dc]")).toHaveText("DC 10");

  await form.getByText("Limits and other conditions").click();
  await form.getByText("Scoring", { exact: true }).click();
  await redrawing(form, () => form.getByLabel("Say what each result adds").check());
  await redrawing(form, () => button(form, "Add track").click());
  await redrawing(form, () => button(form, "Add a line").click());
  await fillIn(form.locator('[data-row-path="tracks.0"]'), { Name: "Flood" });
  await expect(form.locator('[data-path="moves.2.track"] :checked')).toHaveText("Flood");
  await startDesign(gm, form);
  const { tracks, moves, approaches, limits } = await lastDefinition(gm);
  expect(moves.map(({ track }) => track).sort()).toEqual([tracks[0].id, "failures", "successes"].sort());
  expect([approaches[0].dc, limits.partySize]).toEqual(["easy", null]);
});

test("one in play takes an edit to its preset, but not one that could not be played", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const tracker = await startDefinition(gm, { format: "chase" });
  await button(tracker, "Edit").click();
  const form = gm.page.locator("form.tnt-designer");
  const obstacle = await openRow(form, "Obstacle 1");
  await fillIn(obstacle, { Name: "The tannery", "Points to get past": "0" });
  await button(form, "Save").click();
  await expect(gm.notifications).toContainText("“The tannery” cannot be left.");
  await fillIn(obstacle, { "Points to get past": "2" });
  await button(form, "Save").click();
  await expect(form).toBeHidden();
  await expect(brenna.page.locator("body")).toContainText("The tannery");
});

test.describe("in another game", () => {
  test.use({ system: "plain" });

  test("targets that have names are picked from the same one control", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await playAs(gm, "CoC7");
    const form = await openInFormat(gm, "Influence");
    const person = await openRow(form, "Person 1");
    await openRow(person, "Weakness");
    const label = await labelled(person, "Difficulty").locator("option").last().textContent();
    await choose(person, "Difficulty", label);
    await expect(person.locator("[data-approach-dc]").nth(1)).toHaveText(/Extreme|Critical/);
    expect(await form.textContent()).not.toMatch(/\bDCs?\b/);
    await button(form, "Save for later").click();
    await expect(form).toBeHidden();
    const [{ dc, secrets }] = (await lastDefinition(gm)).phases;
    expect([typeof dc, secrets[0].dcShift]).toEqual(["number", -2]);
  });
});
