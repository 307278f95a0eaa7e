import { button, callApi, endChallenge } from "../steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "../table.js";
import { answer, expectStage, preparePuzzle, startPuzzle, windowOf } from "./steps.js";

const { fighter } = CHARACTERS;
const MARKUP = `"><img src=x onerror=alert(1)>`;
const RIDDLE = { kind: "riddle", riddle: MARKUP, answers: "anvil", hints: "It rings", message: "Go left" };
const DOOR = { uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" };
const doorState = (seat) => seat.page.evaluate((uuid) => fromUuidSync(uuid).ds, DOOR.uuid);

test("a riddle locks a door, punishes a wrong answer, sells a hint, and opens for a near miss", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await preparePuzzle(gm, RIDDLE, {
    doors: [DOOR],
    attempts: 3,
    onWrong: [{ kind: "damage", amount: "4" }],
    hints: { skill: "athletics", dc: 12 },
    description: { gm: "Only for the GM" },
  });
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ ds: 2 })), DOOR.uuid);
  await gm.moveToken(fighter, [{ x: 500, y: 800 }]);
  await brenna.clickDoor(DOORS.guardroom);
  await expect(windowOf(sorrel).locator(".tnt-verse")).toHaveText(MARKUP);
  expect(await sorrel.html()).not.toMatch(/anvil|It rings|Go left|Only for the GM/);

  const hitPoints = await gm.hitPoints(fighter);
  await windowOf(sorrel).getByLabel("Your answer").fill("half typ");
  await answer(brenna, MARKUP);
  await expect(windowOf(sorrel)).toContainText(`“${MARKUP}” is wrong`);
  await expect(windowOf(sorrel).getByLabel("Your answer")).toHaveValue("half typ");
  await expect.poll(() => gm.hitPoints(fighter)).toBe(hitPoints - 4);

  await sorrel.roll(button(windowOf(sorrel), /Athletics/), 5);
  await expect(button(windowOf(sorrel), /Athletics/)).toBeDisabled();
  await brenna.roll(button(windowOf(brenna), /Athletics/), 10);
  await expect(windowOf(sorrel)).toContainText("It rings");

  await brenna.reload();
  await answer(brenna, "anvel");
  await button(windowOf(gm), "Accept").click();
  await expect(windowOf(sorrel).locator(".tnt-secret")).toHaveText("Go left");
  await expect.poll(() => doorState(gm)).toBe(1);
  await button(windowOf(gm), "Award XP").click();
  await expect(gm.cards.last()).toContainText(/Brenna.* XP/);

  await gm.openTrials();
  await button(gm.group("finished"), "Reset").click();
  await button(gm.page, "Yes").click();
  await expect.poll(() => doorState(gm)).toBe(2);
  await expect(windowOf(sorrel)).toHaveCount(0);
});

test("time runs out, the GM reopens it, and a skill challenge settles it", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const endings = { defeat: { outcomes: [{ kind: "text", text: "The ceiling drops" }] } };
  await startPuzzle(gm, RIDDLE, { minutes: 2, endings });
  await expect(windowOf(brenna).getByRole("timer")).toHaveText(/^1:\d\d$/);
  await gm.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 120_000;
  });
  await expectStage(brenna, "Failed");
  await expect(brenna.page.locator("#chat")).toContainText("The ceiling drops");

  await button(windowOf(gm), "Reopen").click();
  await button(windowOf(gm), "Run as a skill challenge").click();
  await expectStage(brenna, "As a skill challenge");
  const tracker = gm.group("running").getByRole("article").filter({ hasText: "More controls" });
  await tracker.getByText("More controls").click();
  await endChallenge(gm, tracker, "victory");
  await expectStage(brenna, "Solved");

  await startPuzzle(gm, { kind: "acrostic", message: "Open the gate" });
  await button(windowOf(gm), "Mark solved").click();
  await expect(windowOf(brenna).locator(".tnt-passage .tnt-face")).toHaveText([..."OPENTHEGATE"]);
});

test("a door is unlocked when the last puzzle that holds it lets go @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const lock = () =>
    gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ ds: 2 })), DOOR.uuid);
  const prepare = (name) => preparePuzzle(gm, RIDDLE, { name, doors: [DOOR] });
  const panel = (name) => gm.group("scene").getByRole("article", { name });
  const remove = async (name) => {
    await button(panel(name), "Delete").click();
    await button(gm.page, "Yes").click();
    await expect(panel(name)).toHaveCount(0);
  };
  await Promise.all([prepare("First"), prepare("Second"), lock()]);
  await gm.openTrials();
  await remove("First");
  await gm.settle();
  expect(await doorState(gm)).toBe(2);
  await remove("Second");
  await expect.poll(() => doorState(gm)).toBe(0);

  await Promise.all([prepare("Third"), lock()]);
  await button(panel("Third"), "Edit").click();
  const maker = gm.page.locator(".tnt-puzzle-maker");
  await maker.getByText("Doors and outcomes").click();
  await button(maker, /Remove/).click();
  await button(maker, "Save").click();
  await expect.poll(() => doorState(gm)).toBe(0);

  await Promise.all([prepare("Fourth"), lock()]);
  await gm.page.evaluate(async () => {
    for (const entry of game.journal.contents) await entry.delete();
  });
  await expect.poll(() => doorState(gm)).toBe(0);
});

test("a stray line costs an attempt, and Reset leaves one prepared puzzle @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await startPuzzle(gm, { kind: "word-search", words: "goblin, wizard" }, { attempts: 1 });
  await expect(windowOf(gm)).toContainText("counts as a wrong answer");
  for (const square of [0, 1]) await windowOf(gm).locator(`[data-letter="${square}"]`).click();
  await expectStage(gm, "Failed");
  await expect(windowOf(gm)).toContainText("That line is none of the words.");
  await button(gm.group("finished"), "Reset").click();
  await button(gm.page, "Yes").click();
  await expect(windowOf(gm)).toHaveCount(0);
  await gm.settle();
  await gm.expectPrepared("Test Puzzle");
});

test("a puzzle that has paid XP pays no more after Reset, copy or not @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const payAndPlayAgain = async () => {
    await button(windowOf(gm), "Mark solved").click();
    await button(windowOf(gm), "Award XP").click();
    await button(gm.group("finished"), "Reset").click();
    await button(gm.page, "Yes").click();
    await expect(windowOf(gm)).toHaveCount(0);
    await gm.settle();
    await gm.usePrepared("Start");
    await button(windowOf(gm), "Mark solved").click();
    await expectStage(gm, "Solved");
    await gm.expectNo(button(windowOf(gm), /Award/));
  };
  const { puzzle } = await startPuzzle(gm, RIDDLE, { attempts: 3 });
  await payAndPlayAgain();

  await gm.page.evaluate(async () => {
    for (const entry of game.journal.contents) await entry.delete();
  });
  await callApi(gm, "startTrial", { type: "puzzle", name: "Own", definition: { puzzle, attempts: 3 } });
  await payAndPlayAgain();
});

test("a macro's reset leaves one prepared puzzle, and locks its door again @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const solveAndReset = async (uuid) => {
    await callApi(gm, "act", uuid, { type: "end", ending: "victory" });
    await gm.settle();
    await callApi(gm, "act", uuid, { type: "reset" });
    await expect(gm.group("finished").getByRole("article")).toHaveCount(0);
  };
  await startPuzzle(gm, RIDDLE);
  const trials = await callApi(gm, "listTrials", { type: "puzzle" });
  const [original, copy] = ["prepared", "running"].map((is) => trials.find(({ stage }) => stage === is).uuid);
  for (const started of [copy, original]) {
    await solveAndReset(copy);
    await gm.expectPrepared("Test Puzzle");
    expect(await callApi(gm, "startTrial", started)).toBe(copy);
  }

  // One that is no longer like its original is a puzzle of its own.
  await solveAndReset(copy);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ name: "Other" })), copy);
  await gm.expectPrepared("Other", "Test Puzzle");

  await startPuzzle(gm, RIDDLE, { doors: [DOOR] });
  const [onDoor] = await callApi(gm, "listTrials", { type: "puzzle" });
  await solveAndReset(onDoor.uuid);
  await expect.poll(() => doorState(gm)).toBe(2);
});
