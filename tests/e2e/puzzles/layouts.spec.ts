import { button, expectAccessible } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { openMaker } from "./steps.js";

test("the GM paints a layout, is told why it has no solution, mends it, and finds it again", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm, "Beam and mirrors");
  const painter = maker.locator("[data-painter]");
  const square = (row, column) => painter.getByLabel(`row ${row}, column ${column}:`);
  const problem = maker.locator(".tnt-maker-preview").getByRole("alert");
  const text = maker.locator(".tnt-layout textarea");
  async function paint(brush, ...places) {
    await painter.getByRole("button", { name: brush, exact: true }).click();
    for (const place of places) await square(...place).click();
  }

  await expect(painter.getByLabel(/: Lamp/)).toHaveCount(1);
  await button(painter, "Clear").click();
  await expect(problem).toContainText("needs one lamp");
  await paint("Lamp", [2, 2], [1, 1], [1, 1]);
  await paint("Mark", [3, 4]);
  await paint("Mirror", [1, 3]);
  await expect(problem).toContainText("The nearest that it comes is row 3, column 3");
  await gm.page.keyboard.press("ArrowDown");
  await gm.page.keyboard.press("ArrowDown");
  await gm.page.keyboard.press("Space");
  await expect(square(3, 3)).toBeFocused();
  await expect(maker.locator("[data-result]")).toContainText("Fewest moves: 2");
  await expectAccessible(gm, ".tnt-puzzle-maker");

  // Her wording outlasts a change to the layout.
  await maker.getByText("Edit the wording").click();
  await maker.getByLabel("The inscription").fill("Let there be <b>light</b>");
  await button(painter, "Remove a row").click();
  await expect(maker.getByLabel("Your verse")).toHaveValue("Let there be <b>light</b>");
  await expect(text).toHaveValue(">./...\n......\n../X..\n......\n......");
  await button(maker, "Save").click();
  await gm.usePrepared("Edit");
  await expect(square(3, 4)).toHaveAccessibleName(/Mark/);
  await expect(maker.locator("[data-result]")).toContainText("Let there be <b>light</b>");

  await maker.getByLabel("Your verse").fill("");
  await maker.getByLabel("Kind").selectOption("Tiled floor");
  await maker.getByLabel("Your word").fill("raven");
  await expect(maker.locator("[data-result]")).toContainText("The answer is RAVEN");
  await square(3, 1).hover();
  const before = await square(3, 1).boundingBox();
  await button(painter, "Clear").click();
  await expect(maker.getByLabel("Tiles across")).toBeHidden();
  expect(await square(3, 1).boundingBox()).toEqual(before);
  await square(3, 1).hover();
  await gm.page.mouse.down();
  for (const column of [1, 2, 3]) await square(2, column).hover();
  await gm.page.mouse.up();
  await expect(problem).toContainText("breaks off at row 2, column 3");
  await square(1, 3).click();
  await expect(maker.locator("[data-result]")).toContainText("The answer is RAVEN");
  await expect(text).toHaveValue("..o..\nooo..\no....");

  await maker.getByText("As text").click();
  await text.fill("o?o");
  await expect(problem).toContainText("“?” at row 1, column 2");
  await expect(square(1, 1)).toHaveCount(0);
  await button(painter, "Leave it to chance").click();
  await expect(painter.getByLabel(/: Safe/)).toHaveCount(5);
});
