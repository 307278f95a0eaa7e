import { corner } from "../seat.js";
import {
  button,
  changeSetting,
  hasStatus,
  hazardRow,
  placeHazard,
  saveButton,
  useControl,
} from "../steps.js";
import { CART_ID, CHARACTERS, DOORS, expect, GOBLIN, SCENE_ID, test, USERS } from "../table.js";

const { fighter, rogue, wizard } = CHARACTERS;
const SURE = { save: "none" };

async function clickSquare(seat, square) {
  const { x, y } = await seat.screenPoint(square);
  await seat.page.locator("dialog.tnt-picker").waitFor();
  await seat.page.mouse.click(x, y);
}

test("when the GM asks to be asked, a trap waits for her, even through a reload", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await changeSetting(gm, "approval", "ask");
  await placeHazard(gm, [5, 3]);
  await brenna.dragToken(fighter, [8, 3]);
  await button(gm.prompt, "Let them pass").click();
  await brenna.dragToken(fighter, [8, 3]);
  await brenna.expectTokenAt(fighter, [8, 3]);
  await brenna.dragToken(fighter, [2, 3]);
  await expect(gm.prompt).toContainText("Set off by Brenna");
  expect(await brenna.html()).not.toContain("Test Trap");
  await gm.reload();
  await button(gm.prompt, "Spring it").click();
  await expect(saveButton(brenna.prompt)).toBeVisible();
});

test("a trap springs when its door is opened, its chest is opened, or it is touched", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await placeHazard(gm, [5, 8], { name: "Door Trap", triggers: [{ kind: "door" }], action: SURE });
  await placeHazard(gm, [6, 7], { name: "Idol", triggers: [{ kind: "object" }], action: SURE });
  await placeHazard(gm, [3, 8], { name: "Chest Trap", triggers: [{ kind: "object" }], action: SURE });
  const chest = await gm.page.evaluate(async (id) => {
    const actor = await game.actors.get(id).update({ ownership: { default: 1 } });
    const data = { name: "Chest", actorId: actor.id, x: 300, y: 800 };
    return (await game.scenes.current.createEmbeddedDocuments("Token", [data]))[0].id;
  }, CART_ID);
  await brenna.dragToken(fighter, [5, 8]);
  await brenna.expectTokenAt(fighter, [5, 8]);
  await brenna.clickDoor(DOORS.guardroom);
  await expect(brenna.cards).toHaveText([/Door Trap.*Brenna is caught/s]);

  await brenna.openTrials();
  await button(brenna.sidebar, "Touch or open something").click();
  await clickSquare(brenna, [4, 7]);
  await button(brenna.sidebar, "Touch or open something").click();
  await clickSquare(brenna, [6, 7]);
  await expect(brenna.cards).toHaveText([/Door Trap/, /lays a hand/, /lays a hand/, /Idol/]);
  await brenna.page.locator(`#board [data-token-id="${chest}"]`).dblclick();
  await expect(brenna.cards.last()).toContainText("Chest Trap");
  await expect.poll(() => gm.hitPoints(fighter)).toBe(10);
});

test("a crowd springs it when it is large enough, and the master switch stops everything", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const crowd = {
    area: { length: 15 },
    triggers: [{ kind: "crowd", count: 2 }],
    action: { blast: { shape: "area" } },
  };
  await placeHazard(gm, [5, 4], crowd);
  await gm.moveToken(fighter, [corner([5, 3])]);
  await gm.openTrials();
  const live = gm.sidebar.getByRole("switch", { name: "Traps are live" });
  await live.click();
  await expect(live).not.toBeChecked();
  await gm.moveToken(rogue, [corner([8, 4])]);
  await gm.expectTokenAt(rogue, [8, 4]);
  await live.click();
  await expect(live).toBeChecked();
  await gm.expectNo(gm.cards);
  await gm.moveToken(wizard, [corner([8, 5])]);
  await expect(gm.cards).toHaveText([/Ilvara must.*Brenna must/s]);
});

test("a cone is aimed on the map, and a line stops at a wall", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await placeHazard(gm, [5, 4], { name: "Spray", action: { ...SURE, blast: { shape: "cone", size: 15 } } });
  const spray = await hazardRow(gm, "Spray");
  await useControl(spray, "Aim it");
  await clickSquare(gm, [1, 4]);
  await expect(gm.page.locator(".tnt-blast")).toHaveAttribute("points", "550,450 250,600 250,300");
  await button(spray, "Spring it now").click();
  await expect(gm.cards.locator(".tnt-victims strong")).toHaveText(["Brenna", "Sorrel", "Ilvara"]);

  const line = { shape: "line", size: 60, direction: 90 };
  await placeHazard(gm, [5, 7], { name: "Bolt", action: { ...SURE, blast: line } });
  await gm.moveToken(fighter, [corner([5, 7])]);
  await expect(gm.cards.last()).toContainText("Bolt");
  await expect(gm.cards.last().locator(".tnt-victims strong")).toHaveText(["Brenna"]);
});

test("a victim braces, jumps or ducks blind, and then saves with what that earned", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await placeHazard(gm, [5, 3], { action: { reaction: { fortune: "duck", misfortune: "jump" } } });
  await brenna.dragToken(fighter, [8, 3]);
  await brenna.expectNo(saveButton(brenna.page));
  await button(brenna.prompt, /Duck/).click();
  await expect(brenna.prompt).toContainText("keep the higher");
  await saveButton(brenna.prompt).click();
  await expect(brenna.page.getByRole("button", { name: "Advantage", exact: true })).toBeVisible();
  await expect(brenna.cards).toContainText("Ducked");
});

test("a warder pauses the game, sounds an alarm, and pushes its victim into the next trap", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await gm.page.evaluate(
    (id) => void game.scenes.current.tokens.get(id).update({ hidden: true }),
    GOBLIN.tokenId,
  );
  const bell = "modules/trials-and-traps/dist/sounds/bell.wav";
  await placeHazard(gm, [4, 3], {
    action: {
      ...SURE,
      effects: [{ kind: "condition" }],
      // An alarm's usual look rings the same bell.
      look: "none",
      onFail: [{ kind: "push", way: "along", feet: 30 }],
      blast: { direction: 0 },
    },
    onSprung: [{ kind: "pause" }, { kind: "sound", path: bell }, { kind: "alarm", feet: 60 }],
  });
  await placeHazard(gm, [7, 3], {
    name: "Rift",
    action: { ...SURE, effects: [], onFail: [{ kind: "teleport", feet: 10 }] },
  });
  await brenna.dragToken(fighter, [5, 3]);
  await expect(brenna.cards).toHaveText([/Test Trap/, /An alarm is raised/, /Rift/]);
  await expect(gm.cards.last()).toContainText("Teleport");
  await expect.poll(() => gm.positionOf(fighter)).not.toEqual(corner([7, 3]));
  const heard = (id) => [
    game.paused,
    sandbox.sounds.filter((src) => src.endsWith("bell.wav")),
    game.scenes.current.tokens.get(id).hidden,
  ];
  await expect.poll(() => brenna.page.evaluate(heard, GOBLIN.tokenId)).toEqual([true, [bell], false]);
  expect(await hasStatus(gm, fighter, "prone")).toBe(true);

  await button(gm.cards.last(), "Undo").click();
  await gm.expectTokenAt(fighter, [7, 3]);
});

test("a cycle of outcomes stops with a message, and what was deleted does not stop the rest", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const springs = (uuid) => [{ kind: "hazard", targets: [{ uuid, name: "The other" }] }];
  const first = await placeHazard(gm, [4, 3], { name: "Ping", reset: "automatic", action: SURE });
  const second = await placeHazard(gm, [8, 7], {
    name: "Pong",
    reset: "automatic",
    action: SURE,
    onSprung: springs(first),
  });
  await gm.page.evaluate(
    ([uuid, onSprung]) => {
      const hazard = fromUuidSync(uuid);
      const definition = JSON.stringify({ ...JSON.parse(hazard.system.definition), onSprung });
      return hazard.update({ system: { definition } }).then(() => {});
    },
    [first, springs(second)],
  );
  await gm.moveToken(fighter, [corner([6, 3])]);
  await expect(gm.prompt).toContainText("Ping would set itself off again");
  await expect(gm.cards).toHaveText([/Ping/, /Pong/]);
  await button(gm.prompt, "Skip").click();

  const doors = ["noSuchDoor000000", DOORS.vault].map((id) => ({
    uuid: `Scene.${SCENE_ID}.Wall.${id}`,
    name: "The old door",
  }));
  await placeHazard(gm, [3, 5], {
    action: { blast: { shape: "burst", size: 5 } },
    onSprung: [{ kind: "door", targets: doors }],
  });
  await gm.moveToken(wizard, [corner([3, 5])]);
  await expect(gm.notifications.filter({ hasText: "The old door no longer exists" })).toBeVisible();
  expect(await gm.page.evaluate((id) => game.scenes.current.walls.get(id).ds, DOORS.vault)).toBe(1);
  await gm.page.evaluate((id) => void game.actors.get(id).delete(), rogue.actorId);
  await expect(gm.cards.last()).toContainText("Sorrel is spared");
  await gm.roll(saveButton(gm.prompt.getByRole("group", { name: "Ilvara" })), 1);
  await expect.poll(() => gm.hitPoints(wizard)).toBe(11);
});

test("a push that the game system cuts short is still no move of the victim's own", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  // As dnd5e does when another creature is in the way.
  await gm.page.evaluate(() => {
    const { prototype } = TokenDocument.implementation;
    const { move } = prototype;
    prototype.move = function (waypoints, options) {
      const shortened = waypoints.map((waypoint) => ({ ...waypoint, x: Math.min(waypoint.x, 600) }));
      return move.call(this, shortened, options);
    };
  });
  const onFail = [{ kind: "push", way: "along", feet: 30 }];
  await placeHazard(gm, [4, 3], {
    action: { ...SURE, effects: [{ kind: "hold" }], onFail, blast: { direction: 0 } },
  });
  await gm.moveToken(fighter, [corner([4, 3])]);
  await gm.expectTokenAt(fighter, [6, 3]);
});

test("a large token is pushed no further than its side, and reaches a trap at its corner", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await gm.page.evaluate(
    async (id) => void (await game.scenes.current.tokens.get(id).update({ width: 2, height: 2, y: 100 })),
    fighter.tokenId,
  );
  const onFail = [{ kind: "push", way: "along", feet: 30 }];
  await placeHazard(gm, [5, 1], { action: { ...SURE, onFail, blast: { direction: 180 } } });
  await gm.moveToken(fighter, [corner([4, 1])]);
  await gm.expectTokenAt(fighter, [1, 1]);

  await placeHazard(gm, [3, 3], { name: "Snare" });
  await button(await hazardRow(gm, "Snare"), "Show to players").click();
  await brenna.roll(button(await hazardRow(brenna, "Snare"), /Disable it/), 20);
  await expect(await hazardRow(gm, "Snare")).toContainText("Disabled");
});

test("a teleport takes even a held victim into a region, or beside a token on its level", async ({
  table,
  generation,
}) => {
  const gm = await table.join(USERS.gm);
  const cell = await gm.page.evaluate(
    async ([goblin, hasLevels]) => {
      const scene = game.scenes.current;
      if (hasLevels) await scene.tokens.get(goblin).update({ level: "cellarLevel00000" });
      const shapes = [{ type: "rectangle", x: 2200, y: 300, width: 300, height: 300 }];
      return (await scene.createEmbeddedDocuments("Region", [{ name: "Cell", shapes }]))[0].uuid;
    },
    [GOBLIN.tokenId, generation >= 14],
  );
  const sendsTo = (uuid) => ({
    action: {
      ...SURE,
      effects: [{ kind: "hold" }],
      onFail: [{ kind: "teleport", targets: [{ uuid, name: "There" }] }],
    },
  });
  await placeHazard(gm, [4, 3], sendsTo(cell));
  await placeHazard(gm, [4, 4], sendsTo(`Scene.${SCENE_ID}.Token.${GOBLIN.tokenId}`));
  await gm.moveToken(fighter, [corner([4, 3])]);
  await gm.expectTokenAt(fighter, [23, 4]);
  await button(gm.cards, "Undo").first().click();
  await gm.expectTokenAt(fighter, [4, 3]);

  await gm.moveToken(rogue, [corner([4, 4])]);
  await gm.expectTokenAt(rogue, [4, 13]);
  const levelOf = (id) => game.scenes.current.tokens.get(id).level;
  if (generation >= 14) expect(await gm.page.evaluate(levelOf, rogue.tokenId)).toBe("cellarLevel00000");
});
