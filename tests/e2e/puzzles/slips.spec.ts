import { expect, test, USERS } from "../table.js";
import { startPuzzle, windowOf } from "./steps.js";

test("a slip of the mouse in a word search costs nothing @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const { mouse } = gm.page;
  const search = { kind: "word-search", words: "goblin, wizard, ox, troll" };
  const { puzzle } = await startPuzzle(gm, search, { attempts: 9 });
  const [goblin, wizard, ox] = puzzle.words;
  const letter = (square) => windowOf(gm).locator(`[data-letter="${square}"]`);
  const drag = ({ from, to }) => letter(from).dragTo(letter(to));
  const found = windowOf(gm).locator("s");

  // An idle click, in line with the word that is dragged next.
  const width = puzzle.rows[0].length;
  await letter(goblin.from - (goblin.from % width) + ((goblin.from + 3) % width)).click();
  await drag(goblin);
  await expect(found).toHaveText(["GOBLIN"]);

  // A drag that is let go off the grid.
  await letter(0).dragTo(windowOf(gm).locator(".tnt-badge"));
  for (const end of [wizard.from, wizard.to]) await letter(end).click();
  await expect(found).toHaveText(["GOBLIN", "WIZARD"]);

  // A click that wobbles over the edge of its square.
  const [first, second] = [await letter(0).boundingBox(), await letter(1).boundingBox()];
  const y = first.y + first.height / 2;
  await mouse.move(first.x + first.width - 2, y);
  await mouse.down();
  await mouse.move(second.x + 2, y);
  await mouse.up();

  await drag(ox);
  await expect(found).toHaveText(["GOBLIN", "WIZARD", "OX"]);
  await expect(windowOf(gm)).toContainText("Attempts left: 9");
});
