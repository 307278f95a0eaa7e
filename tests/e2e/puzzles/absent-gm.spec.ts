import { button } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { cellOf, expectStage, startPuzzle, windowOf } from "./steps.js";

const skip = (seat, seconds) =>
  seat.page.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, seconds * 1000);

test("the clock and the letters wait for a GM, through a relaunch of the world", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const timer = windowOf(brenna).getByRole("timer");
  const box = { kind: "quotation-box", message: "Open it" };
  await startPuzzle(gm, box, { minutes: 10, attempts: 2 });
  await skip(gm, 130);
  await expect(timer).toHaveText(/^7:\d\d$/);

  await gm.page.close();
  await expect(windowOf(brenna)).toContainText("No GM is online");
  await skip(brenna, 3600);
  await cellOf(brenna, 0).click();
  await brenna.page.keyboard.type("open");
  await expect(cellOf(brenna, 3)).toHaveValue("N");
  await expect(timer).toHaveText(/^7:\d\d$/);
  await expect(brenna.page.getByText("this has to wait")).toHaveCount(0);

  table.relaunch();
  await brenna.reload();
  await expect(cellOf(brenna, 3)).toHaveValue("N");
  const back = await table.join(USERS.gm);
  await expect(cellOf(back, 3)).toHaveValue("N");
  await expect(windowOf(brenna)).not.toContainText("No GM is online");
  await skip(back, 60);
  await expect(timer).toHaveText(/^6:\d\d$/);

  await back.page.close();
  await expect(windowOf(brenna)).toContainText("No GM is online");
  await cellOf(brenna, 4).click();
  await brenna.page.keyboard.type("it");
  await button(windowOf(brenna), "Check our answer").click();
  await table.join(USERS.gm);
  await expectStage(brenna, "Solved");
});
