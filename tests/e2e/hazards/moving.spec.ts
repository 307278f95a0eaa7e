import { changeScene } from "../map-steps.js";
import { corner } from "../seat.js";
import {
  beginCombat,
  button,
  callApi,
  createHazard,
  hazardRow,
  nextTurn,
  placeHazard,
  regionsOf,
  reportDrop,
  saveButton,
  storedText,
  useControl,
} from "../steps.js";
import { CHARACTERS, DOORS, expect, test, USERS } from "../table.js";

const { fighter, rogue } = CHARACTERS;
const CRUSH = { when: ["enter"], save: "none" };

const picker = ({ page }) => page.locator(".tnt-picker");
const bodyOf = ({ markers }) => markers.locator(".tnt-body");
const inFeet = (...points) => points.map(([x, y]) => ({ x, y }));
const movementOf = async (gm, uuid) => JSON.parse((await storedText(gm, uuid)).definition).movement;
const putAt = (gm, character, square) =>
  gm.moveToken(character, corner(square), { method: "paste", constrainOptions: { ignoreWalls: true } });

async function expectBodyAt(seat, [column, row]) {
  const middleOf = (circle) => ["cx", "cy"].map((name) => circle.getAttribute(name) / 100 - 0.5);
  await expect.poll(() => bodyOf(seat).evaluate(middleOf)).toEqual([column, row]);
}

async function clickSquare(seat, square, options) {
  const { x, y } = await seat.screenPoint(square);
  await seat.page.mouse.click(x, y, options);
}

async function passRound(gm) {
  await button(await hazardRow(gm), "Pass one round").click();
  await gm.settle();
}

/** From now on, gives where each of a marker's journeys began and turned, in pixels from where it ends. */
async function watchJourneys({ page }) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.journeys = new Set();
    Element.prototype.animate = function (frames, options) {
      if (this.closest(".tnt-marker")) globalThis.journeys.add(JSON.stringify(frames));
      return animate.call(this, frames, options);
    };
  });
  return async () => (await page.evaluate(() => [...globalThis.journeys])).map((one) => JSON.parse(one));
}

test("a boulder chases the party down a bent corridor, and crushes the slowest", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  const boulder = await placeHazard(gm, [14, 4], {
    name: "Boulder",
    movement: { way: "path", speed: 25 },
    blocks: true,
    glow: 10,
    action: { when: ["enter"] },
    initiative: -10,
  });
  await expect(picker(gm)).toContainText("Click where Boulder starts");
  await clickSquare(gm, [11, 4]);
  await clickSquare(gm, [19, 4]);
  await gm.page.keyboard.press("Backspace");
  await clickSquare(gm, [16, 4]);
  await expect(picker(gm)).toContainText("25 ft so far");
  await clickSquare(gm, [16, 13], { clickCount: 2 });
  await expect
    .poll(async () => (await movementOf(gm, boulder)).path)
    .toEqual(inFeet([-15, 0], [10, 0], [10, 45]));
  await expect(gm.markers.locator(".tnt-run")).toHaveAttribute("points", "1150,450 1650,450 1650,1350");
  await brenna.expectNo(brenna.markers);

  await putAt(gm, fighter, [13, 4]);
  await putAt(gm, rogue, [16, 5]);
  await beginCombat(gm, [
    [fighter, 30],
    [rogue, 25],
  ]);
  const journeys = await watchJourneys(brenna);
  await brenna.dragToken(fighter, [15, 4]);
  await expectBodyAt(brenna, [11, 4]);
  await expect(brenna.markers.locator(".tnt-run")).toHaveCount(0);

  const endRound = async () => {
    await nextTurn(gm);
    await gm.settle();
    await nextTurn(gm);
    await gm.settle();
  };
  await brenna.moveToken(fighter, [corner([16, 4]), corner([16, 7])]);
  await sorrel.dragToken(rogue, [16, 9]);
  await endRound();
  await expectBodyAt(brenna, [16, 4]);

  await brenna.dragToken(fighter, [16, 8]);
  await sorrel.dragToken(rogue, [19, 12]);
  await endRound();
  await expectBodyAt(brenna, [16, 9]);
  await brenna.roll(saveButton(brenna.prompt), 2);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(22);
  const lights = () => gm.page.evaluate(() => game.scenes.current.lights.map(({ x, y }) => [x, y]));
  await expect.poll(lights).toEqual([[1650, 950]]);

  await endRound();
  await expectBodyAt(brenna, [16, 13]);
  await expect(brenna.markers).toHaveAttribute("data-status", "spent");
  expect([await gm.hitPoints(fighter), await gm.hitPoints(rogue)]).toEqual([22, 21]);
  expect((await journeys()).map(([{ transform }]) => transform)).toEqual([
    "translate(-500px, 0px)",
    "translate(0px, -500px)",
    "translate(0px, -400px)",
  ]);
  expect((await regionsOf(gm))[0].shapes).toMatchObject([corner([14, 4])]);

  await brenna.reload();
  await expectBodyAt(brenna, [16, 13]);
  await brenna.settle();
  expect(await brenna.markers.evaluate((marker) => marker.getAnimations({ subtree: true }))).toEqual([]);
});

test("one that starts behind its plate rolls at the party until a wall, and blocks the way there", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const movement = { speed: 60, behind: 20 };
  const boulder = await placeHazard(gm, [13, 4], { movement, blocks: true, action: CRUSH });
  expect((await movementOf(gm, boulder)).direction).toBe(180);
  await expect(gm.markers.locator(".tnt-run")).toHaveAttribute("points", "1750,450 150,450");

  await putAt(gm, fighter, [11, 4]);
  await brenna.dragToken(fighter, [14, 4]);
  await expectBodyAt(gm, [17, 4]);
  await passRound(gm);
  expect([await gm.hitPoints(fighter), await gm.hitPoints(rogue)]).toEqual([22, 21]);
  await passRound(gm);
  await expectBodyAt(brenna, [1, 4]);
  expect(await gm.hitPoints(rogue)).toBe(15);

  await brenna.dragToken(fighter, [15, 4]);
  await brenna.expectTokenAt(fighter, [15, 4]);
  await brenna.dragToken(fighter, [1, 4]);
  await expect(brenna.notifications).toContainText(/block/);
  await brenna.expectTokenAt(fighter, [2, 4]);
});

test("one that hunts goes round a wall after the nearest, unseen until it comes in sight", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await gm.page.evaluate(async () => void (await game.scenes.current.update({ tokenVision: true })));
  await putAt(gm, fighter, [19, 9]);
  const hunter = await placeHazard(gm, [19, 4], { movement: { way: "nearest", speed: 25 }, action: CRUSH });
  await callApi(gm, "act", hunter, { type: "reveal", revealed: true });
  await callApi(gm, "act", hunter, { type: "strike", actors: [] });
  await expectBodyAt(gm, [19, 4]);
  await brenna.expectNo(brenna.markers);

  const journeys = await watchJourneys(brenna);
  await passRound(gm);
  await expectBodyAt(gm, [16, 6]);
  await brenna.expectNo(brenna.markers);
  await passRound(gm);
  await expectBodyAt(brenna, [19, 9]);
  expect(await gm.hitPoints(fighter)).toBe(22);
  const [frames] = await journeys();
  expect([frames[0].opacity, frames.at(-1).opacity]).toEqual([0, 1]);
});

test("an active hazard stops those who know at its edge, and catches whoever walks in", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await placeHazard(gm, [10, 3], {
    area: { height: 10 },
    actions: [
      { ...CRUSH, effects: [{ kind: "damage", amount: "6" }] },
      { when: ["turn"], save: "none", rise: 2 },
    ],
    escalation: [{ changes: [{ spread: 10 }] }],
  });
  await brenna.dragToken(fighter, [10, 3]);
  await expect(brenna.markers).toHaveAttribute("data-status", "active");
  await passRound(gm);
  await expect(brenna.markers).toContainText("2 ft deep");
  await brenna.dragToken(fighter, [6, 3]);
  await brenna.expectTokenAt(fighter, [6, 3]);

  await sorrel.dragToken(rogue, [9, 4]);
  await sorrel.expectTokenAt(rogue, [7, 4]);
  await button(sorrel.prompt, /Walk in/).click();
  await expect.poll(() => gm.hitPoints(rogue)).toBe(15);
  expect(await gm.hitPoints(fighter)).toBe(28);

  // It has flowed round the corner into the corridor, and not through the wall beside it.
  const water = await brenna.markers.locator(".tnt-spread").getAttribute("d");
  expect([water.includes("M1200,400 "), water.includes("M1100,300 ")]).toEqual([true, false]);
});

test("a door and a plate each set off the one hazard that has both", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const triggers = [{ kind: "enter" }, { kind: "door" }];
  await placeHazard(gm, [19, 4], {
    triggers,
    reset: "automatic",
    notice: { clues: [], staysHidden: true },
    action: { save: "none" },
  });
  await putAt(gm, fighter, [18, 4]);
  await brenna.dragToken(fighter, [19, 4]);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(22);
  await brenna.dragToken(fighter, [20, 4]);
  await brenna.clickDoor(DOORS.vault);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(16);
});

test("a path that leaves the scene is refused, and one that is dragged off stops at the edge", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const options = { movement: { way: "path", speed: 100, path: inFeet([0, 0], [0, 40]) }, action: CRUSH };
  const item = await createHazard(gm, options);
  await reportDrop(gm, item, [17, 12]);
  await expect(gm.notifications).toContainText("its path would leave the scene at its point 2");
  expect(await callApi(gm, "startTrial", item, { x: 1750, y: 1250 })).toContain(
    "leave the scene at its point 2",
  );
  expect(await regionsOf(gm)).toEqual([]);

  const boulder = await placeHazard(gm, [8, 2], options);
  const row = await hazardRow(gm);
  await useControl(row, "Draw its path");
  const press = async (...keys) => {
    for (const key of keys) await gm.page.keyboard.press(key);
  };
  await press("Space", "Enter");
  await expect(picker(gm)).toContainText("needs two points");
  await press("ArrowUp", "ArrowUp", "ArrowUp", "Space");
  await expect(picker(gm)).toContainText("The path leaves the scene at its point 2");
  await press("Escape");
  await gm.expectNo(gm.page.locator(".tnt-picker, .tnt-sketch"));

  const stray = inFeet([0, 0], [0, 10], [0, 90]);
  const edits = [{ path: ["definition", "movement", "path"], was: options.movement.path, value: stray }];
  expect(await callApi(gm, "act", boulder, { type: "edit", edits })).toBe("pathLeavesScene");
  await callApi(gm, "act", boulder, { type: "reveal", revealed: true });
  expect(await callApi(gm, "act", boulder, { type: "edit", edits })).toBe("pathLeavesScene");
  expect((await movementOf(gm, boulder)).path).toEqual(options.movement.path);

  await gm.page.evaluate(async (uuid) => {
    const region = fromUuidSync(uuid).parent;
    await region.update({ shapes: [{ ...region.toObject().shapes[0], y: 1200 }] });
  }, boulder);
  await expect(row).toContainText("Its path leaves the scene at its point 2");
  await callApi(gm, "act", boulder, { type: "strike", actors: [] });
  await passRound(gm);
  await expectBodyAt(gm, [8, 15]);
});

test("a wide body's path is drawn from its sheet, and the GM sees its blast go with it and grow", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const orb = await placeHazard(gm, [5, 2], {
    movement: { way: "path", size: 10, speed: 10, path: inFeet([0, 0], [5, 0]) },
    action: { when: ["turn"], save: "none", blast: { shape: "line", size: 5, direction: 180 } },
    escalation: [{ changes: [{ size: 25 }] }],
  });
  await button(await hazardRow(gm), "Edit").click();
  const sheet = gm.page.locator("form.tnt-hazard-sheet");
  await sheet.locator('[data-fold="course"] > summary').click();
  await sheet.locator("[data-action=drawPath]").dispatchEvent("click");
  await expect(sheet).toBeHidden();

  // The map can still be panned.
  const before = await gm.screenPoint([0, 0]);
  await gm.page.mouse.move(400, 400);
  await gm.page.mouse.down({ button: "right" });
  await gm.page.mouse.move(440, 400, { steps: 2 });
  await gm.page.mouse.up({ button: "right" });
  expect((await gm.screenPoint([0, 0])).x).toBeCloseTo(before.x + 40);

  await clickSquare(gm, [7.3, 1.4]);
  await clickSquare(gm, [7.6, 6.7]);
  await gm.page.keyboard.press("Enter");
  await expect(sheet).toBeVisible();
  await expect.poll(async () => (await movementOf(gm, orb)).path).toEqual(inFeet([12.5, -2.5], [12.5, 22.5]));

  await callApi(gm, "act", orb, { type: "strike", actors: [] });
  await callApi(gm, "act", orb, { type: "step" });
  await expect(bodyOf(gm)).toHaveAttribute("r", "100");
  await expect(gm.markers.locator(".tnt-blast")).toHaveAttribute("points", "800,450 200,450 200,350 800,350");
  await callApi(gm, "act", orb, { type: "step" });
  await expect(gm.cards.last()).toContainText("Ilvara");
  await expect(gm.cards.last()).not.toContainText("Sorrel");
});

test("a wide one runs down the middle of a narrow corridor, on any grid and at a slant", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const stone = { area: { width: 10, length: 10 }, movement: { size: 10, behind: 20 }, action: CRUSH };
  /** The ends of its run, in squares. */
  const runFrom = async (square) => {
    const uuid = await placeHazard(gm, square, stone);
    const points = await gm.markers.locator(".tnt-run").getAttribute("points");
    await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).parent.delete()), uuid);
    await gm.expectNo(gm.markers);
    return points.split(/[ ,]/).map((pixels) => Math.round(pixels / 50) / 2);
  };
  expect(await runFrom([13, 4])).toEqual([18, 4.5, 2, 4.5]);
  expect(await runFrom([16, 6])).toEqual([16.5, 11, 16.5, 5]);

  await changeScene(gm, { grid: { type: 0 } });
  expect(await runFrom([13, 4.3])).toEqual([17.5, 4.5, 2, 4.5]);
  await changeScene(gm, { grid: { type: 2 } });
  const [, y, ...end] = await runFrom([13, 4]);
  expect([y, ...end]).toEqual([4.5, 2, 4.5]);

  await changeScene(gm, { grid: { type: 1 } });
  await gm.page.evaluate(async () => {
    const scene = game.scenes.current;
    await scene.deleteEmbeddedDocuments("Wall", [...scene.walls.keys()]);
    await scene.createEmbeddedDocuments("Wall", [{ c: [1000, 0, 2600, 1600] }, { c: [800, 0, 2400, 1600] }]);
  });
  const [fromX, fromY, toX, toY] = await runFrom([16, 7]);
  expect([fromX - fromY, toX - toY]).toEqual([9, 9]);
  expect(Math.abs(toY - fromY)).toBeGreaterThan(8);
});
