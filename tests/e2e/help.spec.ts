import { button } from "./steps.js";
import { expect, test, USERS } from "./table.js";

test("the tour points at each tool, and the manual's pictures and links work", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await button(gm.sidebar, "Take the tour").click();
  const step = gm.page.locator("aside.tour");
  for (const title of [
    "Trials & Traps",
    "The browser",
    "Skill challenges",
    "Traps and hazards",
    "Route boards",
    "Puzzles",
    "At the table",
    "When you want more",
  ]) {
    await expect(step.getByRole("heading")).toHaveText(title);
    await button(step, "Next").click();
  }
  await expect(step).toBeHidden();

  await button(gm.sidebar, "Manual").click();
  const manual = gm.page.locator(".journal-entry");
  await expect(manual).toContainText("@Trial[<UUID>]{Label}");
  await expect(manual.locator("a.content-link").first()).toBeAttached();
  await expect(manual.locator("a.broken")).toHaveCount(0);
  const widths = () =>
    manual.locator("img").evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth));
  await expect.poll(async () => (await widths()).filter(Boolean).length).toBeGreaterThan(8);
  await expect.poll(widths).not.toContain(0);
});

test("keys open the tab for anyone, and the tools for the GM", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  for (const key of ["K", "H", "R", "P"]) {
    await gm.page.evaluate(() => document.activeElement.blur());
    const before = await gm.page.locator(".application.tnt:has(> .window-header)").count();
    await gm.page.keyboard.press(`Alt+Key${key}`);
    await expect(gm.page.locator(".application.tnt:has(> .window-header)")).toHaveCount(before + 1);
    await brenna.page.keyboard.press(`Alt+Key${key}`);
  }
  await brenna.page.keyboard.press("Alt+KeyT");
  await expect(brenna.sidebar).toBeVisible();
  await brenna.expectNo(brenna.page.locator(".application.tnt:has(> .window-header)"));
});
