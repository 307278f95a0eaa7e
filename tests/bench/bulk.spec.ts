// How many round trips and writes it takes to work on few documents and on many, with the GM far from the server.
import { addCompendium, itemNames, openMakerTab } from "../e2e/hazards/makers/steps.js";
import { openMaker } from "../e2e/puzzles/steps.js";
import { answerDialog, button, callApi, createHazard, prepareDefinition, regionsOf } from "../e2e/steps.js";
import { CHARACTERS, expect, USERS } from "../e2e/table.js";
import { dnd5eTrap, pf2eHazard } from "../fixtures/system-hazards.js";
import { expectAtMost, test } from "./distant-table.js";

/** Each way. A busy machine sends a whole batch within this, so none of it is taken to have waited for the rest. */
const DELAY_MS = 750;
const WIN = { type: "add", entry: { kind: "end", ending: "victory" } };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const until = (read, value) => expect.poll(read, { timeout: 300_000 }).toEqual(value);
const countOf = async (gm, test) => (await callApi(gm, "listTrials")).filter(test).length;
const confirm = (gm) => button(gm.page.getByRole("dialog"), "Yes").click();
const file = (count, name = "Entry") =>
  JSON.stringify(times(count, (at) => ({ type: at % 2 ? "trap" : "challenge", name: `${name} ${at}` })));

function addToScene(gm, documentName, data) {
  return gm.page.evaluate(
    async (given) =>
      (await canvas.scene.createEmbeddedDocuments(...given)).map(({ uuid }) => ({ uuid, name: "It" })),
    [documentName, data],
  );
}

async function placeTraps(gm, count) {
  const item = await createHazard(gm);
  for (let at = 0; at < count; at++)
    await callApi(gm, "startTrial", item, { x: 650 + 100 * (at % 5), y: 150 + 100 * Math.floor(at / 5) });
  const placed = (await callApi(gm, "listTrials")).filter(({ stage }) => stage === "armed");
  expect(placed).toHaveLength(count);
  return placed;
}

const addDoors = (gm, count) =>
  addToScene(
    gm,
    "Wall",
    times(count, (at) => ({ c: [at * 20, 0, at * 20 + 20, 0], door: 1 })),
  );

async function lockDoors(gm, count) {
  const doors = await addDoors(gm, count);
  const locks = doors.map((door) => ({ type: "lock", name: "Lock", definition: { targets: [door] } }));
  await callApi(gm, "importTrials", JSON.stringify(locks));
  await gm.settle();
}

const countLocks = (gm) => () => countOf(gm, ({ type }) => type === "lock");
const duplicate = (gm) =>
  gm.page.evaluate(
    async () => (await canvas.scene.clone({ name: "Copy" }, { save: true, addSource: true })).id,
  );

async function startWith(gm, definition) {
  return callApi(gm, "startTrial", await prepareDefinition(gm, definition));
}

/** Each sets its scene, and gives the act, which ends when its result has been seen. */
const ACTS = {
  "Import a file": {
    sizes: [30, 300],
    trips: 4,
    prepare: async (gm, size) => async () =>
      expect(await callApi(gm, "importTrials", file(size))).toHaveLength(size),
  },
  "Export a file": {
    sizes: [30, 300],
    trips: 0,
    async prepare(gm, size) {
      const uuids = await callApi(gm, "importTrials", file(size));
      return async () =>
        expect(JSON.parse(await callApi(gm, "exportTrials", uuids, { format: "json" }))).toHaveLength(size);
    },
  },
  "Save a compendium's traps": {
    sizes: [10, 100],
    trips: 2,
    async prepare(gm, size) {
      const trapAt = (at) => ({ ...dnd5eTrap(), _id: `trap${at}`.padEnd(16, "x"), name: `Trap ${at}` });
      await addCompendium(gm, "Mine", times(size, trapAt));
      const window = await openMakerTab(gm, "Import");
      await window.getByRole("combobox").selectOption({ label: "Mine" });
      return savingAll(gm, window, size);
    },
  },
  "Save pasted traps": {
    sizes: [3, 30],
    trips: 1,
    async prepare(gm, size) {
      const rules =
        "Trigger: A creature steps on it.\nEffect: It must succeed on a DC 13 Dexterity saving throw or take 2d6 fire damage.";
      const window = await openMakerTab(gm, "Paste");
      const text = times(size, (at) => `Flame ${at}\nSimple trap (level 1-4, dangerous threat)\n${rules}`);
      await window.getByRole("textbox").first().fill(text.join("\n\n"));
      await expect(window.getByRole("status")).toHaveText(`${size} were read.`);
      return savingAll(gm, window, size);
    },
  },
  "Convert tokens": {
    system: "pf2e",
    sizes: [2, 20],
    trips: 2,
    async prepare(gm, size) {
      const window = await openMakerTab(gm, "Import");
      const actorId = await gm.page.evaluate(async (data) => (await Actor.create(data)).id, pf2eHazard());
      await addToScene(
        gm,
        "Token",
        times(size, (at) => ({ name: "Kiln", actorId, x: 800, y: 20 * at })),
      );
      return async () => {
        await button(window, "Convert all").click();
        await until(async () => (await regionsOf(gm)).length, size);
      };
    },
  },
  "Reset all": {
    sizes: [2, 20],
    trips: 3,
    async prepare(gm, size) {
      for (const { uuid } of await placeTraps(gm, size)) await callApi(gm, "act", uuid, { type: "disable" });
      await gm.openTrials();
      await button(gm.sidebar, "Reset all").click();
      return async () => {
        await confirm(gm);
        await until(() => countOf(gm, ({ stage }) => stage === "armed"), size);
      };
    },
  },
  "Remove all": {
    sizes: [2, 20],
    trips: 2,
    async prepare(gm, size) {
      await placeTraps(gm, size);
      await gm.openTrials();
      await button(gm.sidebar, "Remove all").click();
      return async () => {
        await confirm(gm);
        await until(() => regionsOf(gm), []);
      };
    },
  },
  "An outcome opens doors": {
    sizes: [2, 20],
    trips: 5,
    async prepare(gm, size) {
      const outcomes = [{ kind: "door", targets: await addDoors(gm, size) }];
      const uuid = await startWith(gm, { endings: { victory: { outcomes } } });
      return async () => {
        await callApi(gm, "act", uuid, WIN);
        await until(
          () => gm.page.evaluate(() => canvas.scene.walls.filter(({ ds }) => ds === 1).length),
          size,
        );
      };
    },
  },
  "Award XP": {
    sizes: [2, 12],
    trips: 5,
    async prepare(gm, size) {
      const participants = await gm.page.evaluate(
        async ([id, length]) =>
          (await Actor.createDocuments(Array(length).fill(game.actors.get(id).toObject()))).map(
            ({ uuid }) => uuid,
          ),
        [CHARACTERS.fighter.actorId, size],
      );
      const xp = () =>
        gm.page.evaluate((all) => all.map((one) => fromUuidSync(one).system.details.xp.value), participants);
      const [before] = await xp();
      const uuid = await startWith(gm, { participants });
      await callApi(gm, "act", uuid, WIN);
      return async () => {
        await callApi(gm, "act", uuid, { type: "awardXp" });
        await until(async () => (await xp()).every((points) => points > before), true);
      };
    },
  },
  "A maze's scene, by its traps": {
    sizes: [2, 12],
    trips: 5,
    async prepare(gm, size) {
      await button(await openMaker(gm, "Maze"), "Build a scene").click();
      return async () => {
        await answerDialog(gm, { Traps: String(size) });
        await until(async () => (await regionsOf(gm)).length, size);
      };
    },
  },
  "Duplicate a scene, by its locks": {
    sizes: [2, 20],
    trips: 4,
    async prepare(gm, size) {
      await lockDoors(gm, size);
      return async () => {
        await duplicate(gm);
        await until(countLocks(gm), 2 * size);
      };
    },
  },
  "Delete a scene, by its locks": {
    sizes: [2, 20],
    trips: 2,
    async prepare(gm, size) {
      await lockDoors(gm, size);
      const copy = await duplicate(gm);
      await until(countLocks(gm), 2 * size);
      return async () => {
        await gm.page.evaluate((id) => void game.scenes.get(id).delete(), copy);
        await until(countLocks(gm), size);
      };
    },
  },
  "Import an Adventure, by its locks": {
    sizes: [2, 20],
    trips: 4,
    async prepare(gm, size) {
      await lockDoors(gm, size);
      const scene = await gm.page.evaluate(() => canvas.scene.toCompendium(null, { keepId: true }));
      await gm.page.evaluate(async () => void (await canvas.scene.delete()));
      await until(countLocks(gm), 0);
      return async () => {
        await gm.page.evaluate((data) => void new foundry.documents.Adventure(data).import(), {
          scenes: [scene],
        });
        await until(countLocks(gm), size);
      };
    },
  },
  "Set up the sample delve": {
    sizes: [1],
    trips: 11,
    async prepare(gm) {
      await gm.openTrials();
      return async () => {
        await button(gm.sidebar, "Set up the sample delve").click();
        await until(() => gm.markers.count(), 4);
      };
    },
  },
};

function savingAll(gm, window, size) {
  return async () => {
    await button(window, "Save all as Items").click();
    await until(async () => (await itemNames(gm)).length, size);
  };
}

for (const [name, { system = "dnd5e", sizes, trips, prepare }] of Object.entries(ACTS)) {
  test.describe(name, () => {
    test.use({ system, motion: false });
    for (const size of sizes) {
      test(String(size), async ({ distant: { relay, join } }) => {
        const gm = await join(USERS.gm);
        await callApi(gm, "listTrials");
        const act = await prepare(gm, size);
        await gm.settle();
        await relay.begin(DELAY_MS);
        await act();
        await relay.quiet();
        const writes = relay.delivered.filter(({ message: { kind } }) =>
          ["modify", "setting"].includes(kind),
        );
        expectAtMost(
          `${name}, ${size}: round trips`,
          writes.at(-1)?.roundTrips ?? 0,
          trips,
          `${writes.length} writes`,
        );
      });
    }
  });
}
