import { generatePuzzle } from "../../src/core/index.js";
import { corner } from "./seat.js";
import {
  actorsOf,
  button,
  callApi,
  changeSetting,
  hasStatus,
  placeHazard,
  prepareDefinition,
  saveButton,
  storedState,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, GOBLIN, SCENE_ID, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;
const link = (uuid, name = "Target") => [{ uuid, name }];
const BELL = "modules/trials-and-traps/dist/sounds/bell.wav";
const DOOR = `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`;
const TOKEN = `Scene.${SCENE_ID}.Token.${GOBLIN.tokenId}`;

const read = (seat, uuid, field) =>
  seat.page.evaluate(([uuid, field]) => fromUuidSync(uuid)[field], [uuid, field]);
const write = (gm, uuid, data) =>
  gm.page.evaluate(async ([uuid, data]) => void (await fromUuidSync(uuid).update(data)), [uuid, data]);
const stageOf = async (gm, uuid) =>
  (await callApi(gm, "listTrials")).find((trial) => trial.uuid === uuid)?.stage;
const rowsOf = (seat, card) => seat.cards.filter({ hasText: card }).last().locator(".tnt-effects li");

/** A challenge for Brenna, whose ending can be reached, undone and redone. */
async function challengeWith(gm, endings, name = "Heist") {
  const lists = Object.entries(endings).map(([ending, outcomes]) => [ending, { outcomes }]);
  const definition = { participants: actorsOf(fighter), endings: Object.fromEntries(lists) };
  const uuid = await callApi(gm, "startTrial", { type: "challenge", name, definition });
  const act = async (command) => {
    await callApi(gm, "act", uuid, command);
    await gm.settle();
  };
  let entry;
  return {
    async end(ending = "victory") {
      await act({ type: "add", entry: { kind: "end", ending } });
      entry = (await storedState(gm, uuid))
        .match(/"id":"(\w+)"[^{}]*"kind":"end"|"kind":"end"[^{}]*"id":"(\w+)"/)
        .findLast(Boolean);
    },
    undo: () => act({ type: "undo", entry }),
    redo: () => act({ type: "redo", entry }),
  };
}

function census(gm) {
  return gm.page.evaluate(
    (token) => ({
      tokens: game.scenes.current.tokens.size,
      combatants: game.combats.contents.map(({ combatants }) => combatants.size),
      isHidden: fromUuidSync(token).hidden,
      said: game.messages.contents.flatMap(({ content }) => content.match(/Psst|A ruby|An alarm/) ?? []),
      running: game.journal.contents.flatMap(({ pages }) => pages.filter(({ system }) => system.state))
        .length,
    }),
    TOKEN,
  );
}

test("an undo takes away what an ending made, names what it cannot, and spares what has been used", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await write(gm, TOKEN, { hidden: true });
  const macro = await gm.page.evaluate(
    async () =>
      (
        await Macro.create({
          name: "Bell",
          type: "script",
          command: "globalThis.rung = (globalThis.rung ?? 0) + 1",
        })
      ).uuid,
  );
  const chase = await prepareDefinition(gm, {}, "Chase");
  const [cliff] = await callApi(gm, "importTrials", "{ type: route, name: Cliff }");
  const heist = await challengeWith(gm, {
    victory: [
      { kind: "text", text: "Psst" },
      { kind: "treasure", text: "A ruby" },
      { kind: "alarm" },
      { kind: "reveal", targets: link(TOKEN) },
      { kind: "combat", targets: link(TOKEN) },
      { kind: "challenge", targets: link(chase, "Chase") },
      { kind: "route", targets: link(cliff, "Cliff") },
      { kind: "macro", targets: link(macro, "Bell") },
      { kind: "rest" },
      { kind: "sound", path: BELL },
    ],
  });
  const before = await census(gm);
  const won = {
    ...before,
    combatants: [2],
    isHidden: false,
    said: ["Psst", "A ruby", "An alarm"],
    running: 3,
  };
  await heist.end();
  expect(await census(gm)).toEqual(won);
  await heist.undo();
  expect(await census(gm)).toEqual(before);
  await expect(
    gm.cards.filter({ has: gm.page.locator(".tnt-title", { hasText: /Chase|Cliff/ }) }),
  ).toHaveCount(0);
  await expect(gm.prompt.locator(".tnt-effects li")).toHaveText([
    /Bell.*cannot be taken back/s,
    /Brenna: Rest.*cannot be taken back/s,
  ]);
  await button(gm.prompt, "OK").click();
  await gm.expectNo(gm.prompt.locator(".tnt-effects li"));
  await heist.redo();
  expect(await census(gm)).toEqual(won);
  await expect.poll(() => gm.page.evaluate(() => [globalThis.rung, sandbox.sounds.length])).toEqual([1, 2]);

  const started = (await callApi(gm, "listTrials")).find(
    ({ name, stage }) => name === "Chase" && stage === "running",
  );
  await callApi(gm, "act", started.uuid, { type: "skip", actor: actorsOf(fighter)[0] });
  await gm.page.evaluate(
    async () => void (await game.combats.contents[0].combatants.contents[0].update({ initiative: 9 })),
  );
  await heist.undo();
  expect(await census(gm)).toEqual({ ...before, combatants: [2], running: 2 });
  await expect(gm.prompt.locator("li", { hasText: "changed since" })).toHaveText([/Start a combat/, /Chase/]);
  await heist.redo();
  expect(await census(gm)).toEqual(won);
});

test("a trap and a puzzle follow the challenge that settled them, with their own doors and XP", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const vault = `Scene.${SCENE_ID}.Wall.${DOORS.vault}`;
  const trap = await placeHazard(gm, [4, 3], {
    reset: "automatic",
    action: { save: "none", effects: [{ kind: "hold", severity: "lasting" }] },
    onCountered: [{ kind: "door", targets: link(vault) }],
  });
  await gm.moveToken(rogue, [corner([4, 3])]);
  const puzzle = await generatePuzzle({ kind: "riddle", seed: 1 });
  const riddle = await callApi(gm, "startTrial", {
    type: "puzzle",
    name: "Sphinx",
    definition: { puzzle, endings: { victory: { outcomes: [{ kind: "door", targets: link(DOOR) }] } } },
  });
  const overcome = { kind: "hazard", action: "overcome", targets: link(trap) };
  const heist = await challengeWith(gm, {
    victory: [overcome, { kind: "puzzle", action: "solve", targets: link(riddle) }],
    defeat: [{ kind: "puzzle", action: "fail", targets: link(riddle) }],
  });
  const world = async () => ({
    stages: [await stageOf(gm, trap), await stageOf(gm, riddle)],
    doors: [await read(gm, vault, "ds"), await read(gm, DOOR, "ds")],
    isHeld: await hasStatus(gm, rogue, "restrained"),
    isPaid: (await gm.actorValue(fighter, "system.details.xp.value")) > xp,
  });
  const xp = await gm.actorValue(fighter, "system.details.xp.value");
  const before = await world();
  const won = { stages: ["disabled", "victory"], doors: [1, 1], isHeld: false, isPaid: true };
  expect(before).toMatchObject({ isHeld: true, isPaid: false });

  await heist.end();
  expect(await world()).toEqual(won);
  await heist.undo();
  expect(await world()).toEqual(before);
  await expect(brenna.cards.filter({ hasText: "It is overcome" })).toHaveCount(0);
  await heist.end("defeat");
  expect(await world()).toEqual({ ...before, stages: ["armed", "defeat"] });
  await heist.undo();
  await heist.end();
  expect(await world()).toEqual(won);

  // The second finds it disabled, and takes over when the first is undone.
  const second = await challengeWith(gm, { victory: [{ ...overcome, action: "disable" }] }, "Sabotage");
  await second.end();
  await expect(rowsOf(gm, "Sabotage")).toContainText("Test Trap is disabled");
  await heist.undo();
  expect(await world()).toEqual({ ...before, stages: ["disabled", before.stages[1]], isHeld: false });
  await expect(rowsOf(gm, "Sabotage")).toContainText("Applied");
  await second.undo();
  expect(await world()).toEqual(before);
});

test("dice, a surge and the summoned are taken back, and a door or a token that has moved on is not @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await changeSetting(gm, "boonDice", "chosen");
  await changeSetting(gm, "powerSurges", "usual");
  const power = await gm.page.evaluate(
    async () => (await Item.implementation.create({ name: "Cleave", type: "feat" })).uuid,
  );
  const heist = await challengeWith(gm, {
    victory: [
      { kind: "boonDie", count: 2 },
      { kind: "powerSurge", targets: link(power) },
      { kind: "door", action: "lock", targets: link(DOOR) },
    ],
  });
  const row = gm.group("party").getByRole("article", { name: "Brenna" });
  await gm.openTrials();
  await heist.end();
  await expect(row.getByRole("img", { name: "Boon dice left: 2d4" })).toBeVisible();
  await expect(button(row, /Invoke Cleave/)).toBeVisible();
  await write(gm, DOOR, { ds: 1 });
  await heist.undo();
  await expect(row.getByRole("img", { name: /Boon dice left/ })).toHaveCount(0);
  await expect(button(row, /Invoke/)).toHaveCount(0);
  expect(await read(gm, DOOR, "ds")).toBe(1);
  await expect(gm.prompt.locator(".tnt-effects li")).toHaveText([/Door.*changed since/s]);
  await button(gm.prompt, "OK").click();

  await write(gm, TOKEN, { level: "cellarLevel00000" });
  const before = await census(gm);
  const onFail = [{ kind: "teleport", targets: link(TOKEN) }];
  const onSprung = [{ kind: "summon", targets: link(`Actor.${GOBLIN.actorId}`) }];
  await placeHazard(gm, [4, 3], {
    name: "Rift",
    reset: "automatic",
    action: { save: "none", effects: [], onFail },
    onSprung,
  });
  const brenna = `Scene.${SCENE_ID}.Token.${fighter.tokenId}`;
  const level = await read(gm, brenna, "level");
  const undo = async (text) => {
    await gm.openChat();
    await button(rowsOf(gm, "Rift").filter({ hasText: text }), "Undo").click();
    await gm.settle();
  };
  await gm.moveToken(fighter, [corner([4, 3])]);
  await gm.settle();
  expect([await read(gm, brenna, "level"), (await census(gm)).tokens]).toEqual([
    "cellarLevel00000",
    before.tokens + 1,
  ]);
  await undo("Teleport");
  await undo("Summon");
  expect([await read(gm, brenna, "level"), await gm.positionOf(fighter)]).toEqual([level, corner([4, 3])]);
  expect(await census(gm)).toEqual({ ...before, running: before.running });

  await button(rowsOf(gm, "Rift").filter({ hasText: "Teleport" }), "Apply").click();
  await gm.settle();
  await gm.moveToken(fighter, [{ ...corner([9, 14]), action: "displace" }]);
  await undo("Teleport");
  await gm.expectTokenAt(fighter, [9, 14]);
  await expect(gm.prompt.locator(".tnt-effects li")).toHaveText([/Teleport.*changed since/s]);
});

test("one who stops short goes back to the level that they came from, and a wall stops a push @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const token = `Scene.${SCENE_ID}.Token.${fighter.tokenId}`;
  const level = await read(gm, token, "level");
  await changeSetting(gm, "noticing", "save");
  const onFail = [{ kind: "push", way: "along", feet: 30 }];
  const ram = await placeHazard(gm, [10, 7], {
    name: "Ram",
    action: { save: "none", effects: [], onFail, blast: { direction: 0 } },
  });
  await placeHazard(gm, [3, 3], { notice: { clues: [{ dc: 15 }] } });
  await write(gm, token, { level: "cellarLevel00000" });
  await gm.moveToken(fighter, [{ ...corner([3, 3]), level, action: "displace" }]);
  await gm.roll(saveButton(gm.prompt), 20);
  await gm.expectTokenAt(fighter, fighter.square);
  expect(await read(gm, token, "level")).toBe("cellarLevel00000");

  await gm.moveToken(rogue, [{ ...corner([10, 6]), action: "displace" }]);
  await callApi(gm, "act", ram, { type: "strike", actors: actorsOf(rogue) });
  await expect(rowsOf(gm, "Ram")).toContainText("Nothing changed. Something is in the way.");
});

const IMMUNITIES = {
  dnd5e: { "system.traits.di.value": ["fire"], "system.traits.ci.value": ["blinded"] },
  pf2e: { "system.attributes.immunities": [{ type: "fire" }, { type: "blinded" }] },
  dnd4e: { "system.resistances.fire.immune": true },
};

for (const [system, immunities] of Object.entries(IMMUNITIES))
  test.describe(system, () => {
    test.use({ system });

    test("a card says what became of damage and outcomes, to players too @v14", async ({ table }) => {
      const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
      await write(gm, actorsOf(rogue)[0], immunities);
      await write(gm, DOOR, { ds: 1 });
      const dud = await placeHazard(gm, [8, 7], { name: "Hidden Dud" });
      await callApi(gm, "act", dud, { type: "disable" });
      const effects = [
        { kind: "damage", type: "fire", amount: "11" },
        { kind: "condition", condition: "blinded", ends: "save" },
      ];
      const onSprung = [
        { kind: "hazard", targets: link(dud, "Hidden Dud") },
        { kind: "door", targets: link(DOOR) },
      ];
      const jet = await placeHazard(gm, [4, 3], { name: "Jet", action: { save: "none", effects }, onSprung });
      await callApi(gm, "act", jet, { type: "strike", actors: actorsOf(fighter, rogue) });
      await gm.settle();

      const victims = brenna.cards.locator(".tnt-victims li");
      const row = (text) => rowsOf(gm, "Jet").filter({ hasText: text });
      await expect(victims).toHaveText([
        /Brenna.*11 fire damage\s*$/s,
        /Sorrel.*11 fire damage, but no hit points lost/s,
      ]);
      await expect(row("Hidden Dud")).toContainText("Hidden Dud is disabled");
      await expect(row("Door")).toContainText("was that way already");
      if (system !== "dnd4e") {
        await expect(row(/Sorrel.*Blinded/s)).toContainText("They are immune");
        await expect(gm.cards.locator(".tnt-ailment", { hasText: "Sorrel" })).toContainText("Immune");
      }
      await gm.cards.locator("summary").click();
      await button(row(/Brenna.*(HP|damage)/s), "Half").click();
      await expect(victims.first()).toContainText("5 fire damage, after halving");
      await expect(rowsOf(brenna, "Jet").first()).toContainText("Brenna loses 5 HP");
      await button(row(/Brenna.*(HP|damage)/s), "Undo").click();
      await expect(victims.first()).toContainText("No damage");
      await brenna.expectNo(brenna.page.locator("#chat").getByText("Brenna loses"));
      expect(await brenna.cards.innerHTML()).not.toMatch(/Dud|Door|Immune|loses|Brenna[^<]*11/);
    });
  });
