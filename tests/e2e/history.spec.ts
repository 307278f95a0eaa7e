import { generatePuzzle } from "../../src/core/index.js";
import { briefIn, finishChallenge, openHistory, repeatTrial } from "./history-steps.js";
import { MODULE_ID } from "./seat.js";
import {
  button,
  callApi,
  changeSetting,
  expectAccessible,
  expectTally,
  placeHazard,
  prepareDefinition,
  regionsOf,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

test.use({ viewport: { width: 1366, height: 768 } });

const namesIn = (scope) => scope.locator(".tnt-brief > summary > .tnt-grow");

function dragDataOf(handle) {
  return handle.evaluate((element) => {
    const dataTransfer = new DataTransfer();
    element.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
    return JSON.parse(dataTransfer.getData("text/plain"));
  });
}

test("the history holds what has ended, and clearing it spares what is still needed", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const original = await prepareDefinition(gm, {}, "Bridge");
  await repeatTrial(gm, await finishChallenge(gm, "Bridge", "defeat", original), 30);
  await finishChallenge(gm, "Unpaid", "victory");
  await finishChallenge(gm, "Paid late", "victory");
  const linked = await finishChallenge(gm, "Linked", "defeat");
  const notes = { name: "Plans", pages: [{ name: "Next", text: { content: `@Trial[${linked}]` } }] };
  await gm.page.evaluate(async (notes) => void (await JournalEntry.create(notes)), notes);
  const puzzle = await generatePuzzle({ kind: "riddle", seed: 1 });
  const doors = [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" }];
  const door = await callApi(gm, "startTrial", {
    type: "puzzle",
    name: "Door",
    definition: { puzzle, doors },
  });
  await callApi(gm, "act", door, { type: "end", ending: "defeat" });
  await finishChallenge(gm, "<b>Flood</b>", "defeat");
  await finishChallenge(gm, "Chase", "defeat");
  await finishChallenge(gm, "Secret plot", "defeat", { show: { challenge: false } });
  await brenna.reload();

  await test.step("the last three stay at hand, and a hidden one takes no player's place", async () => {
    for (const seat of [gm, brenna]) await seat.openTrials();
    await expect(namesIn(gm.group("finished"))).toHaveText(["Secret plot", "Chase", "<b>Flood</b>"]);
    await expect(namesIn(brenna.group("finished"))).toHaveText(["Chase", "<b>Flood</b>", "Door"]);
  });

  const [history, hers] = [await openHistory(gm), await openHistory(brenna)];
  await test.step("it lists a page at a time, and is searched", async () => {
    await expect(namesIn(hers)).toHaveCount(25);
    await button(hers, "Show older").click();
    await expect(namesIn(hers)).toHaveCount(37);
    await expect(button(hers, "Clear history")).toHaveCount(0);
    expect(await brenna.html()).not.toContain("Secret plot");
    await history.getByRole("searchbox").fill("PAID");
    await expect(namesIn(history)).toHaveText(["Paid late", "Unpaid"]);
    await expect(history.getByRole("article")).toHaveCount(0);
  });

  await test.step("an old trial still pays its XP, and a puzzle still holds its door", async () => {
    await briefIn(history, "Paid late").click();
    await expectAccessible(gm, ".tnt-history");
    await button(history, "Award XP").click();
    await expect.poll(() => gm.actorValue(CHARACTERS.fighter, "system.details.xp.value")).toBeGreaterThan(0);
    await expect(history.getByRole("img", { name: "Its XP has not been awarded" })).toHaveCount(1);
    await history.getByRole("searchbox").fill("Door");
    await briefIn(history, "Door").click();
    await button(history, /^Open/).click();
    await expect(gm.page.locator(".tnt-puzzle-window")).toBeVisible();
    await gm.page.locator('.tnt-puzzle-window [data-action="close"]').click();
  });

  await test.step("a played copy is dragged as its original", async () => {
    await history.getByRole("searchbox").fill("Bridge 30");
    expect(await dragDataOf(briefIn(history, "Bridge 30"))).toEqual({
      type: "JournalEntryPage",
      uuid: original,
    });
    await history.getByRole("searchbox").clear();
  });

  await button(history, "Clear history").click();
  await expect(gm.page.locator("dialog.tnt")).toContainText("XP has not been awarded for 1 of them");
  await button(gm.page, "Keep the unpaid, delete 35").click();
  for (const list of [history, hers]) await expect(namesIn(list)).toHaveText(["Door", "Linked", "Unpaid"]);
  await button(history, "Clear history").click();
  await button(gm.page, "Delete all 1").click();
  await expect(namesIn(history)).toHaveText(["Door", "Linked"]);
  expect(await callApi(gm, "viewTrial", original)).toMatchObject({ stage: "prepared" });
  await button(history, "Clear history").click();
  await expect(gm.notifications).toContainText("There is nothing to clear");
});

test("a busy sidebar keeps every group in sight, and is not drawn while it is hidden", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await changeSetting(gm, "boonDice", "everyone");
  for (const column of [8, 9, 10, 11, 12]) await placeHazard(gm, [column, 7], { name: `Pit ${column}` });
  await finishChallenge(gm, "Bridge", "victory");
  const start = (name) => callApi(gm, "startTrial", { type: "challenge", name, definition: {} });
  const [, , chase] = [await start("Parley"), await start("Flood"), await start("Chase")];

  await expect(gm.group("running").getByRole("article")).toHaveAccessibleName("Chase");
  for (const id of ["running", "finished", "scene", "party"])
    await expect(gm.group(id)).toBeInViewport({ ratio: 0.99 });
  await expect(gm.group("party").getByText("Brenna")).toBeInViewport();
  await expectAccessible(gm, "#trials");

  await gm.dropOnMap(briefIn(gm.group("scene"), "Pit 8"), [8, 4]);
  await expect.poll(async () => (await regionsOf(gm)).at(-1).name).toBe("Pit 8");
  await briefIn(gm.group("scene"), "Pit 9").click();
  await expect(gm.group("scene").getByRole("article")).toHaveAccessibleName("Pit 9");

  // Two that spring leave four to fold, which alone would not be a crowd.
  const pits = await gm.page.evaluate(() =>
    game.scenes.current.regions.map((one) => one.behaviors.contents[0].uuid),
  );
  const strike = { type: "strike", actors: [`Actor.${CHARACTERS.fighter.actorId}`] };
  for (const pit of pits.slice(2, 4)) await callApi(gm, "act", pit, strike);
  await expect(namesIn(gm.group("scene"))).toHaveCount(4);

  await gm.page.evaluate(() => Hooks.on("renderTrialsTab", () => globalThis.drawings++));
  const hidings = [() => gm.openChat(), () => button(gm.page, "Collapse or expand the sidebar").click()];
  for (const [index, hide] of hidings.entries()) {
    await hide();
    await gm.page.evaluate(() => (globalThis.drawings = 0));
    await callApi(gm, "act", chase, { type: "add", entry: { kind: "ruling", result: "success" } });
    await gm.settle();
    expect(await gm.page.evaluate(() => globalThis.drawings)).toBe(0);
    await gm.page.getByRole("tab", { name: "Trials & Traps" }).click();
    await expectTally(gm.group("running").getByRole("article"), index + 1, 0);
  }

  await button(gm.sidebar, "Rollable tables").click();
  const count = await gm.page.evaluate((id) => game.packs.get(`${id}.tables`).index.size, MODULE_ID);
  await expect(gm.group("tables").getByRole("button")).toHaveCount(count);
  await expectAccessible(gm, '[data-tnt-group="tables"]');
  await button(gm.group("tables"), "Riddle Answers").click();
  const draw = () => gm.page.evaluate(() => game.messages.contents.at(-1).toObject());
  await expect.poll(async () => (await draw()).flavor).toContain("Riddle Answers");
  expect((await draw()).whisper).toContain(await gm.page.evaluate(() => game.user.id));
});

test("a spent trap without a map goes to the history, and its row becomes a link", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const uuid = await callApi(gm, "startTrial", { type: "trap", name: "Snare", definition: {} });
  await callApi(gm, "act", uuid, { type: "disable" });
  const history = await openHistory(gm);
  await expect(briefIn(history, "Snare")).toContainText("Disabled");
  await expect(gm.group("finished")).toContainText("Snare");
  await expect(await openHistory(brenna)).toContainText("No trial has ended yet.");

  await gm.page.evaluate(() => {
    const notes = Object.assign(document.createElement("textarea"), { id: "notes" });
    document.body.appendChild(notes).style = "position: fixed; inset: auto auto 20vh 5vw; z-index: 999";
  });
  const text = gm.page.locator("#notes");
  await briefIn(history, "Snare").dragTo(text);
  await expect(text).toHaveValue(`@Trial[${uuid}]{Snare}`);

  await briefIn(history, "Snare").click();
  await button(history, "Reset").click();
  await expect(history).toContainText("No trial has ended yet.");
});
