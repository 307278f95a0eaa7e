import { button } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";

test.use({ welcomed: false });

test("the welcome card and the sample delve", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await button(gm.cards, "Set up the sample delve").click();
  await expect(button(gm.cards, "Begin")).toBeVisible();
  await expect(gm.markers).toHaveCount(4);
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await gm.page.screenshot({ path: "docs/images/first-evening.png" });
  const clip = { x: 330, y: 130, width: 700, height: 610 };
  await gm.page.screenshot({ path: "docs/images/adventure.jpg", clip, quality: 80 });
});
