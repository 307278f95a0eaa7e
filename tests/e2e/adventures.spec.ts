// A scene goes into another world by itself, and brings its trials.
import { answer, windowOf } from "./puzzles/steps.js";
import { corner, MODULE_ID } from "./seat.js";
import { button, callApi, expectAccessible, placeHazard, prepareDefinition } from "./steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const WELCOMED = { [`${MODULE_ID}.welcomed`]: true, [`${MODULE_ID}.askedDice`]: true };
const WIN = { type: "add", entry: { kind: "end", ending: "victory" } };

async function otherWorld({ table, sandbox, generation }, gm, system) {
  await gm.page.close();
  await sandbox.switchWorld({ generation, system, settings: WELCOMED });
  return table.join(USERS.gm);
}

/** As the Adventure builder takes them. */
async function build(gm) {
  await gm.settle();
  return gm.page.evaluate(() => {
    const dataOf = (one) => one.toCompendium(null, { keepId: true });
    return { name: "Ours", scenes: [dataOf(canvas.scene)], journal: game.journal.map(dataOf) };
  });
}

async function bring(gm, data) {
  await gm.page.evaluate(async (data) => void (await new foundry.documents.Adventure(data).import()), data);
  await gm.settle();
}

async function stagesOf(gm, ...types) {
  const trials = (await callApi(gm, "listTrials")).filter(({ type }) => types.includes(type));
  return trials.map(({ name, stage }) => `${name}: ${stage}`).sort();
}

const uuidOf = async (gm, name) =>
  (await callApi(gm, "listTrials")).findLast((one) => one.name === name).uuid;
const expectDoor = (seat, uuid, state) =>
  expect.poll(() => seat.page.evaluate((uuid) => fromUuidSync(uuid).ds, uuid)).toBe(state);

test.describe(() => {
  test.use({ welcomed: false });

  test("the sample delve goes to a world of another game, and is played", async ({
    table,
    sandbox,
    generation,
  }) => {
    const maker = await table.join(USERS.gm);
    await button(maker.page.locator("#chat"), "Set up the sample delve").click();
    await expect(maker.markers).toHaveCount(4);
    const everything = (gm) => stagesOf(gm, "challenge", "route", "puzzle", "trap", "hazard");
    const fresh = await everything(maker);
    const doorAt = (ends) =>
      maker.page.evaluate((c) => canvas.scene.walls.find((wall) => wall.c.join() === c).uuid, ends);
    const [front, tide] = [await doorAt("800,1200,800,1300"), await doorAt("1400,400,1400,500")];
    const winParley = async (gm, meanwhile) => {
      const uuid = await callApi(gm, "startTrial", await uuidOf(gm, "A Word Through the Door"));
      await meanwhile?.();
      await callApi(gm, "act", uuid, WIN);
      await expectDoor(gm, front, OPEN);
      await expect.poll(() => everything(gm)).toContain("Ballast Sack: disabled");
    };
    await winParley(maker);
    await maker.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ ds: 2 })), front);
    const { scenes, journal } = await build(maker);

    const gm = await otherWorld({ table, sandbox, generation }, maker, "pf2e");
    const brenna = await table.join(USERS.player1);
    await bring(gm, { scenes });
    expect(await everything(gm)).toEqual(fresh);
    expect(await brenna.page.evaluate(() => game.journal.filter(({ visible }) => visible).length)).toBe(0);
    expect(await brenna.html()).not.toMatch(/Word Through|Scattered Lens|Ballast/);
    await gm.expectNo(gm.page.locator("#chat .chat-message"));

    await gm.page.evaluate(async (id) => void (await game.scenes.get(id).activate()), scenes[0]._id);
    await brenna.page.waitForFunction((id) => canvas.ready && canvas.scene.id === id, scenes[0]._id);
    await winParley(gm, () => expect(brenna.spotlight).toContainText("A Word Through the Door"));
    const { _id: tokenId } = scenes[0].tokens.find(({ actorId }) => actorId === CHARACTERS.fighter.actorId);
    await gm.page.evaluate(
      async ([id, place]) => void (await canvas.scene.tokens.get(id).move({ ...place, action: "displace" })),
      [tokenId, corner([13, 4])],
    );
    await button(brenna.spotlight, "Dismiss").click();
    await brenna.clickDoor(tide.split(".").at(-1));
    await answer(brenna, "An anchor");
    await expectDoor(brenna, tide, OPEN);
    await callApi(gm, "act", await uuidOf(gm, "Sawn Stair"), { type: "strike", actors: [] });
    await expect(brenna.page.locator(".tnt-board-window")).toBeVisible();

    await test.step("imported over that with its journals, it is new again and her own work stays", async () => {
      await prepareDefinition(gm, {}, "Her Own");
      const before = await everything(gm);
      const hers = before.filter((line) => /^Her Own|^A Word.*victory|: running$/.test(line));
      expect(hers).toHaveLength(3);
      await bring(gm, { scenes, journal });
      expect(await everything(gm)).toEqual([...fresh, ...hers].sort());
      await expectDoor(brenna, tide, LOCKED);
      await brenna.expectNo(windowOf(brenna));
    });
  });
});

test("a scene from a compendium or a file has locks and links of its own, and says what it lacks", async ({
  table,
  sandbox,
  generation,
}) => {
  const maker = await table.join(USERS.gm);
  const doorOn = (id) => `Scene.${id}.Wall.${DOORS.guardroom}`;
  const to = (uuid, name = "It") => [{ uuid, name }];
  const onVictory = (outcomes) => ({ endings: { victory: { outcomes } } });
  const macro = await maker.page.evaluate(async () => (await Macro.create({ name: "Bell" })).uuid);
  const [lock] = await callApi(
    maker,
    "importTrials",
    JSON.stringify({
      type: "lock",
      name: "Padlock",
      definition: { targets: to(doorOn(SCENE_ID)) },
    }),
  );
  const chase = await prepareDefinition(
    maker,
    onVictory([{ kind: "macro", targets: to(macro, "Bell") }]),
    "Chase",
  );
  const victory = [
    { kind: "lock", targets: to(lock) },
    { kind: "challenge", targets: to(chase) },
  ];
  const bargain = await prepareDefinition(maker, onVictory(victory), "Bargain");
  await prepareDefinition(maker, {}, "Unrelated");
  const onFail = [{ kind: "challenge", targets: to(bargain) }];
  const trap = await placeHazard(maker, [3, 3], { name: "Gong", action: { save: "none", onFail } });
  await callApi(maker, "act", trap, { type: "disable" });
  const {
    scenes: [exported],
  } = await build(maker);

  const gm = await otherWorld({ table, sandbox, generation }, maker, "dnd5e");
  const brenna = await table.join(USERS.player1);
  const create = async (data, options) => {
    const id = await gm.page.evaluate(async (given) => (await Scene.create(...given)).id, [data, options]);
    await gm.settle();
    return id;
  };
  const remove = async (id) => {
    await gm.page.evaluate(async (id) => void (await game.scenes.get(id).delete()), id);
    await gm.settle();
  };
  const all = () => stagesOf(gm, "challenge", "lock", "trap");
  const own = ["Bargain: prepared", "Gong: armed", "Padlock: locked"];
  await remove(SCENE_ID);
  const [first, second] = [await create(exported), await create(exported)];
  expect(await all()).toEqual([...own, ...own, "Chase: prepared"].sort());
  await gm.openChat();
  await expect(gm.page.locator("#chat .chat-message")).toHaveText([
    /does not have.*Chase: Bell/s,
    /Chase: Bell/,
  ]);
  await expectAccessible(gm, "#chat .chat-message .tnt");
  await brenna.expectNo(brenna.page.locator("#chat .chat-message"));

  const play = async (id) => {
    const actors = [`Actor.${CHARACTERS.fighter.actorId}`];
    await callApi(gm, "act", trap.replace(SCENE_ID, id), { type: "strike", actors });
    await gm.settle();
    const { uuid } = (await callApi(gm, "listTrials")).find(
      ({ name, stage }) => name === "Bargain" && stage === "running",
    );
    await callApi(gm, "act", uuid, WIN);
    await expectDoor(gm, doorOn(id), CLOSED);
  };
  await play(second);
  await expectDoor(gm, doorOn(first), LOCKED);
  expect(await all()).toContain("Chase: running");

  await test.step("Import Data over a played copy", async () => {
    const count = (await all()).length;
    await gm.page.evaluate(
      async ([id, json]) => void (await game.scenes.get(id).importFromJSON(json)),
      [second, JSON.stringify(exported)],
    );
    await gm.settle();
    expect(await all()).toHaveLength(count);
    expect(await stagesOf(gm, "trap")).toEqual(["Gong: armed", "Gong: armed"]);
    expect(await stagesOf(gm, "lock")).not.toContain("Padlock: unlocked");
    await expectDoor(gm, doorOn(second), LOCKED);
  });

  await test.step("copies go with their scenes, and one that keeps its id is unplayed too", async () => {
    for (const id of [first, second]) await remove(id);
    await create(exported, { keepId: true });
    expect((await all()).filter((line) => !/victory|running/.test(line))).toEqual(
      [...own, "Chase: prepared"].sort(),
    );
    await callApi(gm, "act", trap, { type: "disable" });
    await gm.reload();
    await gm.settle();
    expect(await all()).toContain("Gong: disabled");
  });
});
