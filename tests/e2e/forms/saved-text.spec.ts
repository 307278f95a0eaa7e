import { preparePuzzle } from "../puzzles/steps.js";
import { button, callApi, placeHazard, prepareDefinition, saveButton } from "../steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "../table.js";

const openSheet = (seat, uuid) =>
  seat.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), uuid);

test("a trap that is edited after it was played springs by its new trigger @v14", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const uuid = await placeHazard(gm, [5, 8], { triggers: [{ kind: "object" }] });
  for (const revealed of [true, false]) await callApi(gm, "act", uuid, { type: "reveal", revealed });
  await brenna.dragToken(CHARACTERS.fighter, [5, 8]);
  await brenna.expectTokenAt(CHARACTERS.fighter, [5, 8]);

  await openSheet(gm, uuid);
  await gm.page.locator('[data-fold="trigger"] > summary').click();
  await gm.page.locator('[data-path="triggers.0.kind"]').selectOption("door");
  await table.settle();
  await brenna.clickDoor(DOORS.guardroom);
  await expect(saveButton(brenna.prompt)).toBeVisible();
});

test("a page offers Start only while it can start, and a conflict shows both values @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const doors = [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" }];
  await preparePuzzle(gm, { kind: "riddle" }, { doors });
  const [{ uuid }] = await callApi(gm, "listTrials", { type: "puzzle" });
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).parent.sheet.render(true)), uuid);
  const start = button(gm.page.locator(".tnt-page"), "Start");
  await start.click();
  await expect(start).toBeHidden();
  await callApi(gm, "act", uuid, { type: "reset" });
  await expect(start).toBeVisible();

  const challenge = await prepareDefinition(gm, { goal: "Old", complexity: 1 });
  await openSheet(gm, challenge);
  const form = gm.page.locator(".tnt-designer");
  await form.getByLabel("Goal").fill("Get in");
  await form.getByLabel("Complexity").selectOption("3");
  const labels = await form.getByLabel("Complexity").locator("option").allInnerTexts();
  await gm.page.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).update({ "system.definition": '{"complexity":2}' })),
    challenge,
  );
  await button(form, "Save").click();
  await expect(gm.page.locator(".tnt-conflicts li")).toHaveText([
    "Goal Theirs: (blank) Mine: Get in",
    `Complexity Theirs: ${labels[1]} Mine: ${labels[2]}`,
  ]);
});

test("a puzzle that has been reset stays one row when it is edited, and goes when it is deleted @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await preparePuzzle(gm, { kind: "riddle" });
  const [{ uuid }] = await callApi(gm, "listTrials", { type: "puzzle" });
  const copy = await callApi(gm, "startTrial", uuid);
  await callApi(gm, "act", copy, { type: "reset" });
  await openSheet(gm, uuid);
  const maker = gm.page.locator(".tnt-puzzle-maker");
  await maker.getByLabel("Name", { exact: true }).fill("Sphinx");
  await button(maker, "Reroll").click();
  await button(maker, "Save").click();
  await expect(maker).toBeHidden();
  await table.settle();
  await gm.expectPrepared("Sphinx");
  // Only that page knows what XP it has paid.
  expect(await callApi(gm, "startTrial", uuid)).toBe(copy);

  await callApi(gm, "act", copy, { type: "reset" });
  await gm.usePrepared("Delete", "Sphinx");
  await table.settle();
  expect(await callApi(gm, "listTrials", { type: "puzzle" })).toEqual([]);
});
