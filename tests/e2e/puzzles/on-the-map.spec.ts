import { changeScene, changeToken } from "../map-steps.js";
import { corner } from "../seat.js";
import { button, expectAccessible } from "../steps.js";
import { CHARACTERS, DOORS, expect, GOBLIN, SCENE_ID, test, USERS } from "../table.js";
import { openMaker, preparePuzzle, windowOf } from "./steps.js";

const { fighter, rogue, wizard } = CHARACTERS;
const DOOR = { uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" };
const SHOCK = [{ kind: "damage", amount: "3" }];
const LEVERS = {
  kind: "sequence",
  things: "Wolf, Owl, Stag",
  order: "Owl, Wolf, Stag",
  verse: "The owl wakes first.",
};
const FLOOR = { kind: "floor", path: ["..o", ".oo", ".o."].join("\n") };
const [OPEN, LOCKED] = [1, 2];

const mapOf = (seat) => seat.page.locator("#hud .tnt-mechanisms");
const piecesOf = (seat, form) => mapOf(seat).locator(`[data-form="${form}"]`);
const pieceNamed = (seat, name) => button(mapOf(seat), new RegExp(`^${name},`));
const doorOf = (seat) => seat.page.evaluate((id) => canvas.scene.walls.get(id).ds, DOORS.guardroom);
const pageUuid = (gm) => gm.page.evaluate(() => game.journal.getName("Notes").pages.contents[0].uuid);

function squaresOf(pieces) {
  return pieces.evaluateAll((all) =>
    all.map(({ style }) => ["x", "y"].map((axis) => style.getPropertyValue(`--tnt-${axis}`) - 0.5)),
  );
}

async function dragTo(gm, handle, square) {
  const to = await gm.screenPoint(square);
  await handle.hover();
  await gm.page.mouse.down();
  await gm.page.mouse.move(to.x, to.y, { steps: 3 });
  await gm.page.mouse.up();
}

test("levers are placed, moved, read and pulled, and only those who see them know of it", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await changeToken(gm, rogue, corner([3, 13]));
  await preparePuzzle(gm, LEVERS, { name: "Beast Levers", doors: [DOOR], onWrong: SHOCK });
  await gm.dropOnMap(await gm.prepared("Beast Levers"), [6, 1]);
  await gm.closeBrowser();
  await expect
    .poll(() => squaresOf(piecesOf(brenna, "lever")))
    .toEqual([
      [5, 1],
      [6, 1],
      [7, 1],
    ]);
  await dragTo(gm, pieceNamed(gm, "Stag"), [11, 3]);
  await expect(piecesOf(brenna, "lever")).toHaveCount(2);
  await expect(gm.cards).toHaveCount(0);

  await pieceNamed(brenna, "Owl").click();
  await expect(brenna.notifications).toContainText("Brenna is too far away");
  // Stag is beside her now, but behind the wall.
  await brenna.moveToken(fighter, [corner([10, 3])]);
  const pull = { type: "play", actor: `Actor.${fighter.actorId}`, moves: [{ type: "work", piece: 2 }] };
  const sent = brenna.page.evaluate(
    ([uuid, command]) =>
      game.modules
        .get("trials-and-traps")
        .api.act(uuid, command)
        .catch(({ reason }) => reason),
    [await pageUuid(gm), pull],
  );
  expect(await sent).toBe("outOfReach");
  await pieceNamed(gm, "Stag").press("ArrowDown");
  await expect.poll(() => squaresOf(piecesOf(gm, "lever").last())).toEqual([[11, 4]]);
  await dragTo(gm, pieceNamed(gm, "Stag"), [6, 3]);

  await brenna.moveToken(fighter, [corner([5, 2])]);
  await button(mapOf(brenna), "Read the inscription").click();
  await expect(windowOf(brenna)).toContainText("The owl wakes first.");
  await expect(windowOf(brenna).locator(".tnt-fitting")).toHaveCount(0);
  await button(windowOf(brenna), "Close Window").click();
  const hitPoints = await gm.hitPoints(fighter);
  await pieceNamed(brenna, "Wolf").click();
  await expect.poll(() => gm.hitPoints(fighter)).toBe(hitPoints - 3);
  for (const name of ["Owl", "Wolf", "Stag"]) {
    await pieceNamed(brenna, name).dblclick();
    await expect(pieceNamed(gm, name)).toHaveAccessibleName(/worked at turn/);
  }
  await expect.poll(() => doorOf(gm)).toBe(OPEN);
  await sorrel.openTrials();
  expect(await sorrel.html()).not.toMatch(/Beast Levers|owl wakes|tnt-fitting/);
  await expectAccessible(gm, "#hud .tnt-mechanisms");

  await button(mapOf(gm), /^Move/).hover();
  await button(mapOf(gm), "Reset").click();
  await button(gm.page, "Yes").click();
  await expect(pieceNamed(brenna, "Owl")).toHaveAccessibleName("Owl, at rest");
  await expect.poll(() => doorOf(gm)).toBe(LOCKED);
  await gm.page.evaluate(async () => void (await game.journal.getName("Notes").delete()));
  await expect(mapOf(brenna).locator(".tnt-fitting")).toHaveCount(0);
  await gm.settle();
  expect(
    await gm.page.evaluate(() => [canvas.scene.flags["trials-and-traps"].pieces, game.journal.size]),
  ).toEqual([{}, 0]);
});

test("a false tile stops a token and hurts it, on squares, on hexes and with no grid", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await preparePuzzle(gm, FLOOR, { onWrong: SHOCK });
  await gm.settle();
  const uuid = await pageUuid(gm);
  const drop = () =>
    gm.page.evaluate(
      (uuid) => Hooks.call("dropCanvasData", canvas, { type: "JournalEntryPage", uuid, x: 650, y: 450 }),
      uuid,
    );
  expect(await drop()).toBe(false);
  await expect(piecesOf(brenna, "tile")).toHaveCount(9);
  const hitPoints = await gm.hitPoints(fighter);
  await brenna.moveToken(fighter, [corner([2, 7]), corner([6, 7])]);
  await brenna.dragToken(fighter, [6, 1]);
  await brenna.expectTokenAt(fighter, [6, 3]);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(hitPoints - 3);
  await expect(mapOf(brenna).locator(".tnt-on")).toHaveCount(2);
  await expect(mapOf(brenna).locator(".tnt-false")).toHaveCount(1);

  // The tiles lie over the tokens, so each that is seen shows through a hole, and one that is hidden must not.
  const holes = (seat) =>
    mapOf(seat)
      .locator(".tnt-ground")
      .evaluate(({ style }) => style.clipPath.split("M").length - 2);
  await changeToken(gm, GOBLIN, { ...corner([5, 5]), hidden: true });
  await expect.poll(() => holes(gm)).toBe(2);
  expect(await holes(brenna)).toBe(1);
  await gm.moveToken(wizard, [{ ...corner([9, 5]), action: "fly" }]);
  await gm.settle();
  await expect(mapOf(gm).locator(".tnt-false")).toHaveCount(1);

  for (const [index, type] of [2, 0].entries()) {
    await changeScene(gm, { grid: { type } });
    await gm.page.waitForFunction(() => canvas.ready);
    await drop();
    await gm.settle();
    const tiles = await squaresOf(piecesOf(gm, "tile"));
    const at = (tile, east = 0) => corner([tiles[tile][0] + east, tiles[tile][1]]);
    await gm.page.evaluate(
      ([id, to]) => canvas.scene.tokens.get(id).move({ ...to, action: "displace" }, { method: "config" }),
      [fighter.tokenId, at(4)],
    );
    await brenna.moveToken(fighter, [at(3, -2)]);
    await expect.poll(() => gm.hitPoints(fighter)).toBe(hitPoints - 6 - 3 * index);
    const { x } = await gm.positionOf(fighter);
    expect(Math.abs(x - at(3).x)).toBeLessThanOrEqual(type ? 1 : 50);
  }

  await brenna.moveToken(fighter, [{ ...corner([6.5, 4]), action: "displace" }]);
  const tiles = await squaresOf(piecesOf(gm, "tile"));
  await brenna.moveToken(fighter, [corner(tiles[4]), corner(tiles[2])]);
  await gm.openTrials();
  await expect(gm.group("finished")).toContainText("Solved");
  expect(await gm.hitPoints(fighter)).toBe(hitPoints - 9);

  await button(mapOf(gm), /^Move/).hover();
  await button(mapOf(gm), "Turn the floor").click();
  await expect.poll(() => squaresOf(piecesOf(brenna, "tile").first())).toEqual([tiles[2]]);
});

test("a lever and a plate take one drag, are thrown back, and go with their scene", async ({ table }) => {
  const [gm, assistant, brenna] = [
    await table.join(USERS.gm),
    await table.join(USERS.assistant),
    await table.join(USERS.player1),
  ];
  await assistant.openTrials();
  await assistant.dropOnMap(button(assistant.sidebar, "Lever"), [6, 8]);
  await expect.poll(() => doorOf(gm)).toBe(LOCKED);
  await brenna.moveToken(fighter, [corner([6, 7])]);
  for (const state of [OPEN, LOCKED]) {
    await pieceNamed(brenna, "Lever").click();
    await expect.poll(() => doorOf(gm)).toBe(state);
    await expect(piecesOf(brenna, "lever")).toHaveClass(state === OPEN ? /tnt-on/ : /^(?!.*tnt-on)/);
  }
  await brenna.clickDoor(DOORS.guardroom);
  await brenna.expectNo(windowOf(brenna));

  await assistant.dropOnMap(button(assistant.sidebar, "Plate"), [4, 8]);
  await dragTo(assistant, button(mapOf(assistant), /^Move Plate/), [7.47, 4.47]);
  await expect.poll(() => squaresOf(piecesOf(brenna, "plate"))).toEqual([[8, 5]]);
  await brenna.dragToken(fighter, [10, 3]);
  await brenna.expectTokenAt(fighter, [8, 5]);
  await expect.poll(() => doorOf(gm)).toBe(OPEN);
  await brenna.dragToken(fighter, [6, 7]);
  await expect.poll(() => doorOf(gm)).toBe(LOCKED);

  const pages = () =>
    gm.page.evaluate(() =>
      game.journal.contents.flatMap(({ pages }) => pages.map(({ name }) => name)).sort(),
    );
  const saved = await gm.page.evaluate(async () => {
    await (await canvas.scene.clone({ name: "Copy" }, { save: true })).view();
    return game.scenes.active.toObject();
  });
  await pieceNamed(gm, "Lever").click();
  await expect.poll(() => doorOf(gm)).toBe(OPEN);
  expect(await doorOf(brenna)).toBe(LOCKED);
  expect(await pages()).toEqual(["Lever", "Lever (Copy)", "Plate", "Plate (Copy)"]);

  // As an Adventure without the journal brings it, to a world that has no puzzles.
  await gm.page.evaluate(async () => void (await Scene.deleteDocuments(game.scenes.map(({ id }) => id))));
  await expect.poll(pages).toEqual([]);
  await assistant.page.close();
  await gm.reload();
  await gm.page.evaluate(
    async (data) => void (await (await Scene.create(data, { keepId: true })).view()),
    saved,
  );
  await pieceNamed(gm, "Lever").click();
  await expect.poll(() => doorOf(gm)).toBe(OPEN);
  expect(await pages()).toEqual(["Lever", "Plate"]);
});

test("a beam is dragged from the maker, and keeps its right angles as a mirror is moved", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm, "beam");
  await expect(maker.locator(".tnt-beam")).toBeVisible();
  await gm.page.evaluate(() =>
    foundry.applications.instances
      .get(document.querySelector(".tnt-puzzle-maker").id)
      .setPosition({ top: 420, height: 400 }),
  );
  await gm.dropOnMap(button(maker, "Place on the map"), [6, 4]);
  await expect(maker).toHaveCount(0);
  const mirror = piecesOf(gm, "mirror").first();
  await expect(mirror).toBeVisible();
  const [[column, row]] = await squaresOf(mirror);
  await dragTo(gm, mirror.getByRole("button"), [column + 3, row + 2]);
  await expect.poll(() => squaresOf(mirror)).toEqual([[column + 3, row + 2]]);
  const path = await mapOf(gm).locator(".tnt-beam path").first().getAttribute("d");
  const points = path.match(/-?\d+ -?\d+/g).map((point) => point.split(" "));
  expect(points.slice(1).filter(([x, y], index) => x !== points[index][0] && y !== points[index][1])).toEqual(
    [],
  );
});
