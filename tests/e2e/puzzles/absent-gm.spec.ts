import { button } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { answer, cellOf, expectStage, startPuzzle, windowOf } from "./steps.js";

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
  await expect(cellOf(brenna, 3)).toHaveText("N");
  await expect(timer).toHaveText(/^7:\d\d$/);
  await brenna.expectNo(brenna.page.getByText("this has to wait"));

  table.relaunch();
  await brenna.reload();
  await expect(cellOf(brenna, 3)).toHaveText("N");
  const back = await table.join(USERS.gm);
  await expect(cellOf(back, 3)).toHaveText("N");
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

test("passing time is no news to a macro, and is counted in a tab whose timers sleep @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const timer = windowOf(brenna).getByRole("timer");
  await startPuzzle(gm, { kind: "riddle" }, { minutes: 10 });
  await gm.settle();
  await brenna.page.evaluate(() => {
    globalThis.changes = 0;
    Hooks.on("trials-and-traps.change", () => globalThis.changes++);
  });
  const changes = () => brenna.page.evaluate(() => globalThis.changes);
  await skip(gm, 130);
  await expect(timer).toHaveText(/^7:\d\d$/);
  expect(await changes()).toBe(0);
  await button(windowOf(gm), "Add a minute").click();
  await expect.poll(changes).toBe(1);

  await gm.page.evaluate(() => {
    for (let id = setInterval(() => {}, 1000); id > 0; id--) clearInterval(id);
  });
  await skip(gm, 180);
  await skip(brenna, 130 + 180);
  await answer(brenna, "xylophone");
  await expect(windowOf(brenna)).toContainText("is wrong");
  await expect(timer).toHaveText(/^5:\d\d$/);
});
