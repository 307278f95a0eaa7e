import { answer, preparePuzzle, windowOf } from "./puzzles/steps.js";
import { corner } from "./seat.js";
import { button, callApi, expectAccessible, placeHazard } from "./steps.js";
import { configurePlain } from "./systems.js";
import { CART_ID, CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const DOOR = { uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "The door" };
const [CLOSED, LOCKED] = [0, 2];

const expectDoor = (seat, state, uuid = DOOR.uuid) =>
  expect.poll(() => seat.page.evaluate((uuid) => fromUuidSync(uuid).ds, uuid)).toBe(state);
const rowOf = (gm, name) => gm.group("scene").getByRole("article", { name, exact: true });
const tryChest = (seat, { id }) => seat.page.locator(`#board [data-token-id="${id}"]`).dblclick();
const isSheetOpen = (seat, { uuid }) =>
  seat.page.evaluate((uuid) => fromUuidSync(uuid).actor.sheet.rendered, uuid);

/** Beside Brenna. */
function addChest(gm, ownership = 1) {
  return gm.page.evaluate(
    async ([actorId, level]) => {
      await game.actors.get(actorId).update({ ownership: { default: level } });
      const data = { name: "Chest", actorId, x: 300, y: 300 };
      const [{ id, uuid }] = await game.scenes.current.createEmbeddedDocuments("Token", [data]);
      return { id, uuid };
    },
    [CART_ID, ownership],
  );
}

/** The key is linked, and the uses are undone out of their order. */
async function spendStackOfKeys(gm) {
  const item = await gm.page.evaluate(async (id) => {
    const key = await Item.create({ name: "Bone Key", type: "treasure", system: { quantity: 2 } });
    await game.actors.get(id).createEmbeddedDocuments("Item", [key.toObject()]);
    return { uuid: key.uuid, name: key.name };
  }, fighter.actorId);
  const definition = { targets: [DOOR], key: { items: [item], isUsedUp: true } };
  const lock = await callApi(gm, "startTrial", { type: "lock", name: "Bar", definition });
  const keysAfter = async (command) => {
    await callApi(gm, "act", lock, command);
    await gm.settle();
    return gm.page.evaluate(
      (id) => game.actors.get(id).items.getName("Bone Key")?.system.quantity ?? 0,
      fighter.actorId,
    );
  };
  const useKey = { type: "useKey", actor: `Actor.${fighter.actorId}` };
  expect([await keysAfter(useKey), await keysAfter({ type: "lock" }), await keysAfter(useKey)]).toEqual([
    1, 1, 0,
  ]);
  const first = (await callApi(gm, "viewTrial", lock)).view.tries[0].id;
  expect([await keysAfter({ type: "undo", entry: first }), await keysAfter({ type: "undo" })]).toEqual([
    1, 2,
  ]);
}

test("a GM locks a door, edits and corrects the lock, and it shares the door and follows a duplicate @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await gm.moveToken(fighter, [corner([5, 6])]);
  await gm.openTrials();
  await button(gm.sidebar, "Lock").click();
  const point = await gm.screenPoint([5, 8.5]);
  await expect(gm.page.locator(".tnt-picker")).toBeVisible();
  await gm.page.mouse.click(point.x, point.y);
  await expectDoor(brenna, LOCKED);

  const row = rowOf(gm, "Door Lock");
  await button(row, "Edit").click();
  const editor = gm.page.locator(".tnt-lock-editor");
  await editor.getByLabel("Tries", { exact: true }).first().fill("1");
  await editor.getByLabel("It can be forced").uncheck();
  await expect(editor.getByLabel("Tries", { exact: true })).toHaveCount(1);
  await editor.locator("summary", { hasText: /^Key$/ }).click();
  await editor.getByLabel("The key’s name").fill("iron KEY");
  await editor.getByLabel("The key is used up").check();
  await expectAccessible(gm, ".tnt-lock-editor");
  await button(editor, "Save").click();
  await expect(row).toContainText("Key: iron KEY");

  await brenna.clickDoor(DOORS.guardroom);
  await expect(brenna.notifications.filter({ hasText: "nobody near enough" })).toBeVisible();
  await gm.moveToken(fighter, [corner([5, 8])]);
  await brenna.expectTokenAt(fighter, [5, 8]);
  await brenna.clickDoor(DOORS.guardroom);
  const pick = brenna.prompt.getByRole("button", { name: /Pick it/ });
  await brenna.roll(pick, 1);
  await expect(pick).toBeDisabled();
  await expect(brenna.cards).toHaveText([/Brenna fails to pick/]);
  expect(await brenna.html()).not.toMatch(/DC 15|iron key/i);

  await row.getByText("What has been tried").click();
  await button(row, "Make it a success").click();
  await expectDoor(brenna, CLOSED);
  await button(row, "Undo this").click();
  await expectDoor(brenna, LOCKED);

  const keys = () =>
    gm.page.evaluate(
      (id) => game.actors.get(id).items.filter(({ name }) => name === "Iron Key").length,
      fighter.actorId,
    );
  await gm.page.evaluate(async (id) => {
    await game.actors.get(id).createEmbeddedDocuments("Item", [{ name: "Iron Key", type: "loot" }]);
  }, fighter.actorId);
  const second = await callApi(gm, "startTrial", { type: "lock", name: "Bar" }, { x: 550, y: 900 });
  await table.settle();
  await brenna.clickDoor(DOORS.guardroom);
  await expect(brenna.prompt.getByRole("article")).toHaveCount(2);
  await expectAccessible(brenna, "#trials-and-traps-spotlight");
  await brenna.prompt.getByRole("button", { name: /Use the key/ }).click();
  await expect.poll(keys).toBe(0);
  await table.settle();
  await expectDoor(brenna, LOCKED);
  await gm.page.evaluate((uuid) => void fromUuidSync(uuid).delete(), second);
  await expectDoor(brenna, CLOSED);
  await button(row, "Undo this").click();
  await expect.poll(keys).toBe(1);
  await expectDoor(gm, LOCKED);

  await gm.page.locator(`.door-control[data-wall-id="${DOORS.guardroom}"]`).click({ button: "right" });
  await expect(row.locator(".tnt-badge")).toHaveText("Unlocked");
  const copy = await gm.page.evaluate(
    async () => (await canvas.scene.clone({ name: "Copy" }, { save: true, addSource: true })).uuid,
  );
  const stages = async () =>
    (await callApi(gm, "listTrials", { type: "lock" })).map(({ stage }) => stage).sort();
  await expect.poll(stages).toEqual(["locked", "unlocked"]);
  await expectDoor(gm, LOCKED, `${copy}.Wall.${DOORS.guardroom}`);
  await gm.page.evaluate((uuid) => void fromUuidSync(uuid).delete(), copy);
  await expect.poll(stages).toEqual(["unlocked"]);
});

for (const system of ["dnd5e", "pf2e", "plain"]) {
  test.describe(system, () => {
    test.use({ system });

    test("a chest stays shut behind a lock and a puzzle, and its trap waits @v14", async ({ table }) => {
      const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
      if (system === "plain") await configurePlain(gm);
      const chest = await addChest(gm);
      await placeHazard(gm, [3, 3], {
        name: "Needle",
        triggers: [{ kind: "object" }],
        action: { save: "none" },
      });
      await gm.openTrials();
      await gm.dropOnMap(button(gm.sidebar, "Lock"), [3, 3]);
      await expect(rowOf(gm, "Lock")).toContainText("Chest");
      const doors = [{ uuid: chest.uuid, name: "Chest" }];
      const { puzzle } = await preparePuzzle(gm, { kind: "riddle", seed: 1 }, { doors });

      let arrive;
      const arrived = new Promise((resolve) => (arrive = resolve));
      await brenna.page.route("**/chunks/features-*.js", (route) => arrived.then(() => route.continue()));
      await brenna.reload();
      await brenna.page.evaluate(() => {
        for (const hook of ["closeActorSheetV2", "closeActorSheet"])
          Hooks.once(hook, () => (window.wasShut = true));
      });
      await tryChest(brenna, chest);
      await brenna.page.waitForFunction(() => window.wasShut);
      arrive();
      await expect(windowOf(brenna)).toBeVisible();
      await answer(brenna, puzzle.answers[0]);
      await expect(rowOf(gm, "Lock")).not.toContainText("Also locked by");
      await table.settle();
      expect([await isSheetOpen(brenna, chest), (await brenna.html()).includes("Needle")]).toEqual([
        false,
        false,
      ]);

      await brenna.page.evaluate(async () => {
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      });
      await gm.page.evaluate((uuid) => void fromUuidSync(uuid).actor.sheet.render(true), chest.uuid);
      await expect.poll(() => isSheetOpen(gm, chest)).toBe(true);
      const force = brenna.prompt.getByRole("button", { name: /Force it/ });
      if (system === "plain") await brenna.loadDice(1).then(() => force.click());
      else await brenna.roll(force, 20);
      await expect(brenna.cards.last()).toContainText("Brenna forces the lock");
      await tryChest(brenna, chest);
      await expect(brenna.cards.last()).toContainText("Needle");
      expect(await isSheetOpen(brenna, chest)).toBe(true);
      await button(rowOf(gm, "Lock"), "Lock it again").click();
      await expect.poll(() => isSheetOpen(brenna, chest)).toBe(false);
      if (system === "pf2e") await spendStackOfKeys(gm);
    });
  });
}

test("a lock's trap and outcomes work on a token that players may not view, and it holds with no GM @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const chest = await addChest(gm, 0);
  await placeHazard(gm, [3, 3], { name: "Needle", triggers: [{ kind: "object" }], action: { save: "none" } });
  const [needle] = (await callApi(gm, "listTrials")).filter(({ uuid }) => uuid.startsWith("Scene."));
  const bar = await callApi(gm, "startTrial", { type: "lock", name: "Bar", definition: { targets: [DOOR] } });
  await expectDoor(gm, LOCKED);
  const definition = {
    targets: [{ uuid: chest.uuid, name: "Chest" }],
    trap: { targets: [{ uuid: needle.uuid, name: "Needle" }] },
    force: { onFail: [{ kind: "lock", targets: [{ uuid: bar, name: "Bar" }] }] },
  };
  const lock = await callApi(gm, "startTrial", { type: "lock", name: "Hasp", definition });
  await expect(rowOf(gm, "Hasp")).toContainText("No player may see the sheet of Chest");
  expect(await callApi(gm, "exportTrials", lock)).toContain("type: lock");
  await table.settle();
  expect(await callApi(brenna, "listTrials")).toEqual([]);

  await tryChest(brenna, chest);
  const force = brenna.prompt.getByRole("button", { name: /Force it/ });
  await expect(force).toBeVisible();
  expect(await brenna.html()).not.toContain("Needle");
  await brenna.roll(force, 1);
  await expect(brenna.cards.filter({ hasText: "Needle" })).toContainText("Brenna");
  await expectDoor(gm, CLOSED);
  await callApi(gm, "act", lock, { type: "undo" });
  await expectDoor(gm, LOCKED);

  await table.settle();
  await gm.page.close();
  await expect.poll(() => brenna.page.evaluate(() => game.users.activeGM === null)).toBe(true);
  await force.click();
  await expect(brenna.notifications.filter({ hasText: "No GM is online" })).toBeVisible();
});

test("a duplicate's locks, levers and traps work each other, and nothing on the original @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const duplicate = (name) =>
    gm.page.evaluate(
      async (name) => (await canvas.scene.clone({ name }, { save: true, addSource: true })).uuid,
      name,
    );
  const trials = async () => {
    await gm.settle();
    return (await callApi(gm, "listTrials")).filter(({ type }) => ["lock", "puzzle"].includes(type));
  };
  const names = async () => (await trials()).map(({ name }) => name).sort();
  const far = { uuid: `${await duplicate("Below")}.Wall.${DOORS.guardroom}`, name: "Far door" };
  const definition = { targets: [DOOR, far] };
  const bar = await callApi(gm, "startTrial", { type: "lock", name: "Bar", definition });
  const unbar = [{ kind: "lock", targets: [{ uuid: bar, name: "Bar" }] }];
  const chest = { uuid: (await addChest(gm)).uuid, name: "Chest" };
  const terms = { name: "Levers", doors: [far], endings: { victory: { outcomes: unbar } } };
  await preparePuzzle(gm, { kind: "sequence", things: "Owl, Stag", order: "1 2" }, terms);
  await gm.dropOnMap(await gm.prepared("Levers"), [6, 2]);
  await gm.closeBrowser();
  const levers = (await trials()).find(({ name }) => name === "Levers");
  const endings = {
    victory: { outcomes: [{ kind: "puzzle", targets: [{ uuid: levers.uuid, name: "Levers" }] }] },
  };
  await preparePuzzle(gm, { kind: "riddle", seed: 1 }, { name: "Riddle", doors: [chest], endings });
  await placeHazard(gm, [4, 3], { action: { save: "none" }, onSprung: [{ ...unbar[0], action: "lock" }] });
  const before = await trials();

  const copy = await duplicate("Copy");
  const made = (await trials()).filter(({ uuid }) => !before.some((one) => one.uuid === uuid));
  expect(made.map(({ name }) => name).sort()).toEqual(["Bar", "Levers (Copy)", "Riddle (Copy)"]);
  for (const { uuid } of made) {
    const file = await callApi(gm, "exportTrials", uuid);
    expect([far, levers].filter((original) => file.includes(original.uuid))).toEqual([]);
  }
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).view()), copy);
  for (const name of [/^Owl,/, /^Stag,/]) {
    await button(gm.page.locator("#hud"), name).click();
    await gm.settle();
  }
  await expectDoor(gm, CLOSED, `${copy}.Wall.${DOORS.guardroom}`);
  await expectDoor(gm, LOCKED);
  await gm.moveToken(fighter, [corner([4, 3])]);
  await expectDoor(gm, LOCKED, `${copy}.Wall.${DOORS.guardroom}`);

  await gm.page.evaluate((uuid) => void fromUuidSync(uuid).delete(), copy);
  await expect.poll(names).toEqual(["Bar", "Levers", "Riddle"]);
});
