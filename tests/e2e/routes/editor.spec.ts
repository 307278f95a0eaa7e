import { MODULE_ID } from "../seat.js";
import { button, expectAccessible } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { boardOf, square, startBoard } from "./steps.js";

test("the editor paints, warns, generates and refuses, and what it saves can be started", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await button(gm.sidebar, "Board").click();
  const editor = gm.page.locator(".tnt-board-editor");
  const type = async (label, text) => {
    await editor.getByLabel(label, { exact: true }).first().fill(text);
    await gm.page.keyboard.press("Tab");
  };
  await type("Columns", "51");
  await expect(editor.getByRole("alert")).toHaveText("Enter a whole number from 1 to 50.");
  await expect(editor.getByLabel("Columns")).toHaveValue("51");
  await type("Columns", "8");
  await type("Rows", "6");
  await editor.getByText("Goal, party and turns").click();
  await type("Dim light adds", "4");
  await type("Seed", "granite");
  await editor.getByText("Falling", { exact: false }).first().click();
  await type("Drop with no floor (ft)", "70");
  await editor.getByLabel("A middling climber's chance").selectOption("easy");
  await gm.settle();
  await button(editor, "Generate").click();
  await gm.settle();
  await expect(editor.getByLabel("Dim light adds")).toHaveValue("4");
  await expect(editor.getByLabel("Drop with no floor (ft)")).toHaveValue("70");
  await expect(editor.locator("[data-square]")).toHaveCount(48);
  await button(editor, /Brenna \d+%/).click();
  await expect(editor.locator(".tnt-path")).toHaveAttribute("d", /^M.*L/);
  await expectAccessible(gm, ".tnt-board-editor");

  await editor.getByLabel("Kind").selectOption("impassable");
  await gm.settle();
  await square(editor, 3).hover();
  await gm.page.mouse.down();
  for (let row = 1; row < 6; row++) await square(editor, 3 + 8 * row).hover();
  await gm.page.mouse.up();
  await expect(editor.getByRole("alert")).toContainText("No route leads from a start to an exit");
  await button(editor, "Start").click();
  await expect(gm.notifications).toContainText("No route leads from a start to an exit");
  await type("Name", "Typed after the stroke");
  await button(editor, "Undo").click();
  await expect(button(editor, /Brenna \d+%/)).toBeVisible();
  await expect(editor.getByLabel("Name", { exact: true })).toHaveValue("Typed after the stroke");

  // The click both enters the new size and paints: row 2, column 4.
  await type("Label", "Crag");
  await editor.getByLabel("Columns").fill("9");
  await square(editor, 11).click();
  await expect(editor.locator("[data-square]")).toHaveCount(54);
  await expect(square(editor, 12)).toHaveAttribute("aria-label", "column 4, row 2, Crag, Impassable. Crag");
  await button(editor, "Undo").click();
  await gm.settle();
  await type("Columns", "8");

  await editor.getByText("Mishap table").click();
  await editor.getByLabel("A miss rolls a mishap").check();
  await editor
    .getByRole("group", { name: "Rows" })
    .locator("> .tnt-list-row > [data-action=removeRow]")
    .nth(3)
    .click();
  await expect(editor.getByRole("alert")).toContainText("no row covers a total of 7");
  await type("Name", "The Ledge");
  await button(editor, "Save").click();
  await expect(gm.notifications.last()).toContainText("That was not saved. The mishap table has a gap");
  await editor.getByLabel("To", { exact: true }).nth(2).fill("7");
  await button(editor, "Save").click();
  await expect(editor).toBeHidden();

  await gm.usePrepared("Edit", "The Ledge");
  await expect(editor.getByLabel("Columns")).toHaveValue("8");
  await button(editor, "Start").click();
  await expect(boardOf(gm).locator("[data-square]")).toHaveCount(48);
});

test("a ready-made board starts from its compendium page, and loads in the editor", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const name = await gm.page.evaluate(async (id) => {
    const [entry] = await game.packs.get(`${id}.routes`).getDocuments();
    await entry.sheet.render({ force: true });
    return entry.name;
  }, MODULE_ID);
  await button(gm.page, "Open in the editor").click();
  const editor = gm.page.locator(".tnt-board-editor");
  await expect(editor.getByLabel("Name", { exact: true })).toHaveValue(name);
  await button(editor, "Close Window").click();
  await button(gm.page.locator(".tnt-page"), "Start").click();
  await expect(boardOf(gm)).toContainText(name);

  await button(gm.sidebar, "Board").click();
  for (const index of [1, 2, 3]) {
    const label = await editor.getByLabel("Ready-made").locator("option").nth(index).textContent();
    await editor.getByLabel("Ready-made").selectOption({ index });
    await expect(editor.getByLabel("Name", { exact: true })).toHaveValue(label);
    await expect(button(editor, /Brenna <?\d+%/)).toBeVisible();
  }
  await editor.getByLabel("Name", { exact: true }).fill("Our Own");
  await button(editor, "Start").click();
  await expect(gm.group("running")).toContainText("Our Own");
  await gm.expectPrepared("Our Own");
});

test("a board in play takes a new name and goal, and a change of its squares is kept apart @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await startBoard(gm, ["SaaE"]);
  const editor = gm.page.locator(".tnt-board-editor");
  const name = editor.getByLabel("Name", { exact: true });
  const running = gm.group("running").getByRole("article");
  await button(running, "Edit").press("Enter");
  await expect(editor.locator(".tnt-editor-notice")).toContainText("has started");
  await expect(button(editor, "Start")).toBeHidden();
  await name.fill("Second");
  await editor.getByText("Goal, party and turns").click();
  await editor.getByLabel("Goal", { exact: true }).fill("Reach the bell.");
  await button(editor, "Save").press("Enter");
  await expect(editor).toBeHidden();
  await expect(boardOf(gm).locator(".window-title")).toHaveText("Second");
  await expect(boardOf(gm)).toContainText("Reach the bell.");

  await button(running, "Edit").press("Enter");
  await name.fill("Third");
  await editor.getByLabel("Columns").fill("5");
  await button(editor, "Save").press("Enter");
  await gm.expectPrepared("Test Board", "Third");
  await expect(running).toContainText("Second");
});

test("a link finds a board that its editor started, or that a link to its journal entry did @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await button(gm.sidebar, "Board").click();
  const editor = gm.page.locator(".tnt-board-editor");
  await editor.getByLabel("Name", { exact: true }).fill("Our Own");
  await button(editor, "Start").click();
  await expect(editor).toBeHidden();
  const saved = await (await gm.prepared()).getAttribute("data-trial");
  await gm.closeBrowser();
  await gm.page.evaluate(
    async ([pack, saved]) => {
      const [{ uuid }] = await game.packs.get(pack).getDocuments();
      await ChatMessage.create({ content: `@Trial[${saved}]{our own} @Trial[${uuid}]{ready-made}` });
    },
    [`${MODULE_ID}.routes`, saved],
  );
  const follow = async (label) => {
    await button(boardOf(gm), "Close Window").click();
    await expect(boardOf(gm)).toHaveCount(0);
    await gm.openChat();
    await button(gm.page, label).press("Enter");
  };
  await follow("our own");
  await expect(boardOf(gm)).toContainText("Our Own");
  await follow("ready-made");
  await button(gm.page, "Yes").click();
  await follow("ready-made");
  await expect(boardOf(gm)).toBeVisible();
  await expect(gm.group("running").getByRole("article")).toHaveCount(2);
});
