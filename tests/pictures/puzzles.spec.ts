import { openMaker, startPuzzle, windowOf } from "../e2e/puzzles/steps.js";
import { corner } from "../e2e/seat.js";
import { button, callApi } from "../e2e/steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "../e2e/table.js";

const saveAs = (name, type = "png") => ({
  path: `docs/images/${name}.${type}`,
  animations: "disabled" as const,
});

test("a locked door", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const { fighter } = CHARACTERS;
  await gm.page.evaluate(async (id) => {
    await game.actors.get(id).createEmbeddedDocuments("Item", [{ name: "Iron Key", type: "loot" }]);
  }, fighter.actorId);
  const door = { uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "The door" };
  await callApi(gm, "startTrial", {
    type: "lock",
    name: "Guardroom Door",
    description: "The oak is bound with iron, and the keyhole is bright with use.",
    definition: { targets: [door], key: { name: "Iron Key" } },
  });
  await gm.moveToken(fighter, [corner([5, 6]), corner([5, 8])]);
  await brenna.expectTokenAt(fighter, [5, 8]);
  await brenna.clickDoor(DOORS.guardroom);
  await expect(brenna.prompt).toContainText("Use the key");
  await brenna.page.addStyleTag({ content: "#notifications { visibility: hidden }" });
  await brenna.page.mouse.move(0, 0);
  await brenna.spotlight.screenshot(saveAs("lock"));
});

test("a logic puzzle and a mechanism", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const heirs = {
    kind: "logic",
    seed: 1,
    categories: "Heirs: Ada, Bram, Cora\nArms: axe, bow, sword\nAges: 20, 30, 40",
    clues: "Bram is older than whoever has the sword\nAda scorns a blade [Ada != sword]",
    oneQuestion: true,
    question: "Who has the sword?",
  };
  await startPuzzle(gm, heirs, { name: "The Three Heirs", attempts: 2 });
  await brenna.page.mouse.move(0, 0);
  await brenna.settle();
  await windowOf(brenna).screenshot(saveAs("logic-puzzle"));

  const levers = {
    kind: "sequence",
    seed: 2,
    things: "Wolf, Owl, Stag, Boar",
    order: "Owl, Boar, Wolf, Stag",
  };
  await startPuzzle(gm, levers, { name: "The Hunters' Door" });
  await button(windowOf(brenna), /^Owl/).click();
  await brenna.page.mouse.move(0, 0);
  await brenna.settle();
  await windowOf(brenna).screenshot({ ...saveAs("mechanism", "jpg"), quality: 85 });
});

test("a sound as an outcome", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm);
  await maker.locator("summary", { hasText: "Doors and outcomes" }).click();
  const list = maker.locator('[data-list="endings.victory.outcomes"]');
  await list.locator("select").last().selectOption({ label: "Play a sound" });
  const file = list.locator('input[type="text"]').first();
  await file.fill("modules/trials-and-traps/dist/sounds/bell.wav");
  await file.blur();
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await file.evaluate((input) => (input.scrollLeft = input.scrollWidth));
  await list.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await list.boundingBox();
  const clip = { x: x - 8, y: y - 6, width: width + 16, height: height + 12 };
  await gm.page.screenshot({ ...saveAs("sound"), clip });
});
