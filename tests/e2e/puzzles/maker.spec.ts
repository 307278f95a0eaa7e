import { readFileSync } from "node:fs";
import { generatePuzzle } from "../../../src/core/index.js";
import { MODULE_ID } from "../seat.js";
import { answerDialog, button, expectAccessible, regionsOf } from "../steps.js";
import { DOORS, expect, test, USERS } from "../table.js";
import { openMaker, windowOf } from "./steps.js";

const CROSSWORD = { kind: "crossword", size: 9, seed: 4 };
const viaApi = (seat, options) =>
  seat.page.evaluate(
    ([id, options]) => game.modules.get(id).api.generatePuzzle(options),
    [MODULE_ID, options],
  );

test("the GM pastes words, is told what is wrong, rewords a clue, locks a door, prints and starts", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm, "Crisscross");
  await maker.getByLabel("Words").fill("1. castle\n2. shield\n3. buzz");
  await expect(maker.getByRole("alert").first()).toContainText("BUZZ cannot cross");
  await expect(maker.getByLabel("Theme")).toBeHidden();
  await maker.getByLabel("Words").fill("castle: a <b>home</b>\nshield: a guard");
  await expect(maker.locator(".tnt-clue-lists")).toContainText("a <b>home</b>");
  await button(maker, "Solution").click();
  await expect(maker.locator(".tnt-tiles")).toContainText(/C\s[^]*S/);

  await maker.getByText("Edit the wording").click();
  await maker.getByLabel(/SHIELD/).fill("Worn on one arm");
  await maker.getByLabel(/CASTLE/).click();
  await expect(maker.locator(".tnt-clue-lists")).toContainText("Worn on one arm");
  await expect(maker.getByLabel(/CASTLE/)).toBeFocused();
  await button(maker, "Reroll").click();
  await button(gm.page, "No").click();
  await expect(maker.locator(".tnt-clue-lists")).toContainText("Worn on one arm");
  await maker.getByText("Doors and outcomes").click();
  await expectAccessible(gm, ".tnt-puzzle-maker");
  await button(maker, /Pick/).click();
  const door = await gm.page.locator(`.door-control[data-wall-id="${DOORS.guardroom}"]`).boundingBox();
  await gm.page.mouse.click(door.x + door.width / 2, door.y + door.height / 2);
  await button(maker, "Save").click();
  await gm.expectPrepared("Crisscross. It locks:");
  await expect.poll(() => gm.page.evaluate((id) => canvas.scene.walls.get(id).ds, DOORS.guardroom)).toBe(2);

  await gm.usePrepared("Handout");
  const [blank, solved] = [0, 1].map((page) =>
    gm.page.frameLocator("iframe").locator(".tnt-sheet").nth(page),
  );
  await expect(blank).toContainText("Worn on one arm");
  await expect(blank.locator(".tnt-tiles")).not.toContainText(/[A-Z]/);
  await expect(solved).toHaveCSS("break-before", "page");
  const [download] = await Promise.all([
    gm.page.waitForEvent("download"),
    button(gm.page, "Save as a file").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Solution: A puzzle");
  await button(gm.page.locator(".tnt-handout-window"), "Close Window").click();

  await gm.usePrepared("Edit");
  await expect(maker.locator(".tnt-clue-lists")).toContainText("Worn on one arm");
  await maker.getByLabel("Shaded message").fill("Slice");
  await button(maker, "Start").click();
  await expect(gm.page.getByText("was not remade")).toBeVisible();
  await button(gm.page, "Yes").click();
  await expect(windowOf(gm)).toContainText("Worn on one arm");
});

test("a maze becomes a scene with walls, traps, monsters, and an entrance that seals", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const ogre = {
    _id: "ogre000000000000",
    name: "Ogre",
    type: "npc",
    prototypeToken: { width: 2, height: 2, actorLink: true },
  };
  await gm.page.route("**/packs/world.beasts.json", (route) => route.fulfill({ json: [ogre] }));
  await gm.page.evaluate(async (ogre) => {
    const metadata = { id: "world.beasts", type: "Actor", label: "Beasts" };
    game.packs.set(
      metadata.id,
      new game.packs.contents[0].constructor({ metadata, index: [ogre], folders: [] }),
    );
    await Actor.create({ name: "Gnoll", type: "npc" });
  }, ogre);
  const maker = await openMaker(gm, "Maze");
  await button(maker, "Build a scene").click();
  for (const label of ["Ogre (Beasts)", "Gnoll"])
    await gm.page.locator(".dialog multi-select select").selectOption({ label });
  await gm.page.getByLabel("The entrance seals").check();
  await answerDialog(gm, { Traps: "6", "How many in all": "3" });
  await expect.poll(() => gm.page.evaluate(() => canvas.scene.name)).toBe("A puzzle");
  await expect.poll(async () => (await regionsOf(gm)).length).toBe(6);

  const { walls, traps } = await gm.page.evaluate(() => ({
    walls: canvas.scene.walls.map(({ c }) => c),
    traps: canvas.scene.regions.map((region) => ({
      ...region.toObject().shapes[0],
      blast: JSON.parse(region.behaviors.contents[0].system.definition).actions[0].blast.shape,
    })),
  }));
  const isWalled = (x, y) => walls.some(([x1, y1, x2, y2]) => x1 <= x && x <= x2 && y1 <= y && y <= y2);
  const sides = [
    [100, 0],
    [0, 100],
    [200, 100],
    [100, 200],
  ];
  for (const { x, y, width, height, blast } of traps) {
    const [left, top] = [x - (x % 200), y - (y % 200)];
    expect([x + width <= left + 200, y + height <= top + 200]).toEqual([true, true]);
    expect(sides.filter(([right, down]) => isWalled(left + right, top + down))).toHaveLength(3);
    expect(["target", "area"]).toContain(blast);
  }

  const monsters = await gm.page.evaluate(() =>
    canvas.scene.tokens.map(({ name, x, y, hidden, actorLink, level, actorId }) => ({
      name,
      hidden,
      actorLink,
      room: [x - (x % 200), y - (y % 200)],
      isReal: game.actors.has(actorId) && level === canvas.level?.id,
    })),
  );
  expect(monsters.map(({ name }) => name).sort()).toEqual(["Gnoll", "Ogre", "Ogre"]);
  const rooms = [
    ...monsters.map(({ room }) => room),
    ...traps.map(({ x, y }) => [x - (x % 200), y - (y % 200)]),
  ];
  expect(new Set(rooms.map(String)).size).toBe(9);
  for (const {
    room: [left, top],
    ...monster
  } of monsters) {
    expect(monster).toMatchObject({ hidden: true, actorLink: false, isReal: true });
    expect(sides.filter(([right, down]) => isWalled(left + right, top + down))).toHaveLength(3);
  }

  const walked = await gm.page.evaluate(async () => {
    const [x, y] = canvas.scene.walls.find(({ dir }) => dir).c;
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ x: x - 100, y }]);
    await token.move({ x: x + 100, y });
    const inside = token.x - x;
    await token.move({ x: x - 100, y });
    return [inside, token.x >= x];
  });
  expect(walked).toEqual([100, true]);
});

test("puzzles are made in a worker, can be cancelled, and come out the same without one", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const expected = await generatePuzzle(CROSSWORD);
  expect(await viaApi(gm, CROSSWORD)).toEqual(expected);
  expect(gm.page.workers()).toHaveLength(1);

  const maker = await openMaker(gm, "Crossword");
  await expect(maker.locator(".tnt-clue-lists")).toBeVisible();
  // A worker that reports progress and never finishes.
  await gm.page
    .workers()[0]
    .evaluate(() => void (self.onmessage = () => self.postMessage({ progress: 0.5 })));
  await button(maker, "Reroll").click();
  await button(maker, "Cancel").click();
  await expect(maker).toContainText("That was cancelled");
  await expect.poll(() => gm.page.workers().length).toBe(0);

  await gm.page.evaluate(() => void (window.Worker = undefined));
  expect(await viaApi(gm, CROSSWORD)).toEqual(expected);
});
