import { button, expectAccessible } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { openMaker, windowOf } from "./steps.js";

const FILES = "tests/fixtures/crosswords";

test("the GM brings her own key, grid, words and crossword file", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm, "Cryptogram");
  const board = maker.locator(".tnt-puzzle-board");
  await maker.getByLabel("Message", { exact: true }).fill("Dig at");
  await maker.getByLabel("Your own shift").fill("3");
  await expect(board).toContainText(/G\s*L\s*J\s*D\s*W/);
  await expect(maker.getByLabel("Your own key")).toBeHidden();

  await maker.getByLabel("Kind").selectOption("Word search");
  await maker.getByLabel("Or paste your own grid").fill("O R C D\nW I G A\nL F L E\nT N A T");
  await expect(maker.getByRole("alert").first()).toContainText("List the words");
  await maker.getByLabel("Words", { exact: true }).fill("orc, owl, elf, tan");
  await expect(board).toContainText(new RegExp([..."ORCDWIGALFLETNAT"].join("\\s*")));

  await maker.getByLabel("Kind").selectOption("Crossword");
  await maker.getByLabel("Shaded message").fill("");
  await maker.getByLabel("Your own words").fill("Zorvath: The lich below\nowl");
  await expect(board).toContainText("The lich below");

  async function choose(file) {
    const [chooser] = await Promise.all([
      gm.page.waitForEvent("filechooser"),
      button(maker, "Choose a file").click(),
    ]);
    await chooser.setFiles(file);
  }
  await choose({ name: "map.puz", mimeType: "image/png", buffer: Buffer.from("PNG") });
  await expect(maker.getByRole("alert").first()).toContainText("not an .ipuz or a .puz");
  await choose(`${FILES}/lore.ipuz`);
  await expect(board).toContainText("One with pick & lantern");
  await expect(maker.getByLabel("Your own words")).toBeHidden();
  await button(maker, "Remove").click();
  await expect(board).toContainText("The lich below");
  await choose(`${FILES}/lore.puz`);
  await expect(board).toContainText("A genie's home");
  await expectAccessible(gm, ".tnt-puzzle-maker");
  await button(maker, "Start").click();
  await expect(windowOf(gm).locator('[data-way="down"][data-clue="0"]')).toContainText("A genie's home");
});
