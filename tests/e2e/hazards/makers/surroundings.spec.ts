import { addToScene } from "../../map-steps.js";
import { button, expectAccessible, passTime, saveButton } from "../../steps.js";
import { CHARACTERS, expect, test, USERS } from "../../table.js";
import { openMakerTab, placed } from "./steps.js";

const { fighter } = CHARACTERS;
const [OPEN, LOCKED] = [1, 2];

const CELL = `Leaden Cell Hazard 9
Stealth DC 40
Toll [reaction] (incapacitation) Trigger A creature enters the cell; Effect Both doors slam shut and lock. The floor becomes difficult terrain. Each creature in the cell must attempt a DC 20 Will save.
Success The creature is unaffected and is temporarily immune for 1 hour.
Failure The creature takes a -2 status penalty to Reflex saves for 1 minute.`;

test.use({ system: "pf2e" });

test("a pasted hazard locks the doors around it, roughens its floor, and gives a penalty that wears off", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  // Above and below its square, and a third elsewhere.
  const door = (x, y) => addToScene(gm, "Wall", { c: [x, y, x + 100, y], door: 1, ds: OPEN });
  const doors = [await door(300, 300), await door(300, 400), await door(500, 500)];
  const world = () =>
    gm.page.evaluate(
      ([doors, id]) => ({
        doors: doors.map((uuid) => fromUuidSync(uuid).ds),
        terrain: game.scenes.current.regions.contents[0].behaviors
          .filter(({ type }) => type === "modifyMovementCost")
          .map(({ system }) => system.difficulties.walk),
        reflex: game.actors.get(id).getStatistic("reflex").mod,
      }),
      [doors, fighter.actorId],
    );

  const window = await openMakerTab(gm, "Paste");
  await window.getByLabel("The text of a trap").fill(CELL);
  await expect(window).toContainText("−2 to Reflex (status)");
  await expect(window).toContainText("Pick the doors that it shuts");
  await expectAccessible(gm, ".tnt-makers");
  await gm.dropOnMap(window.locator("header[draggable]"), [3, 3]);
  await expect.poll(() => placed(gm)).toMatchObject([{ name: "Leaden Cell" }]);
  const { reflex } = await world();

  await brenna.dragToken(fighter, [5, 3]);
  await brenna.roll(saveButton(brenna.prompt), 8);
  await expect.poll(world).toEqual({ doors: [LOCKED, LOCKED, OPEN], terrain: [2], reflex: reflex - 2 });
  await gm.page.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  await passTime(gm, 60);
  await expect.poll(world).toMatchObject({ reflex });
  await button(gm.cards.getByRole("listitem").filter({ hasText: "Difficult terrain" }), "Undo").click();
  await expect.poll(world).toMatchObject({ terrain: [] });
});
