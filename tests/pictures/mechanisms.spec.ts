import { preparePuzzle } from "../e2e/puzzles/steps.js";
import { corner } from "../e2e/seat.js";
import { button, callApi } from "../e2e/steps.js";
import { CHARACTERS, expect, test, USERS } from "../e2e/table.js";

test("puzzles on the map", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const place = async (options, point) => {
    await preparePuzzle(gm, { seed: 2, ...options });
    const uuid = await gm.page.evaluate(() => game.journal.contents.at(-1).pages.contents[0].uuid);
    await callApi(gm, "startTrial", uuid, point);
  };
  await place(
    { kind: "sequence", things: "Wolf, Owl, Stag, Boar", order: "Owl, Boar, Wolf, Stag" },
    { x: 350, y: 150 },
  );
  await place({ kind: "floor", path: "..o.\n.oo.\n.o..\n.o.." }, { x: 850, y: 350 });
  await place({ kind: "lever", form: "plate" }, { x: 450, y: 650 });
  await button(gm.page.locator("#hud"), /^Owl/).click();
  await brenna.moveToken(
    CHARACTERS.fighter,
    [
      [6, 3],
      [6, 7],
      [8, 7],
      [8, 2],
    ].map(corner),
  );
  await brenna.moveToken(CHARACTERS.fighter, [corner([8, 3]), corner([9, 3])]);
  await expect(brenna.page.locator("#hud .tnt-false")).toHaveCount(1);
  await brenna.page.evaluate(() => canvas.pan({ x: 600, y: 450, scale: 0.9 }));
  await brenna.settle();
  const clip = { x: 80, y: 100, width: 930, height: 640 };
  await brenna.page.screenshot({ path: "docs/images/puzzles-on-the-map.png", clip, animations: "disabled" });
});
