import { openBrowser } from "../e2e/browser-steps.js";
import { sampleEntries } from "../e2e/every-window.js";
import { callApi } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";

test("the trial browser", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const folders = ["Tonight", "The Marsh", "Tonight", "Tonight"];
  const entries = (await sampleEntries()).map((entry, index) => ({ ...entry, folder: folders[index] }));
  await callApi(gm, "importTrials", JSON.stringify(entries));
  const browser = await openBrowser(gm);
  await browser.getByRole("row", { name: "Threshing Blade" }).click();
  await expect(browser.locator(".tnt-stat-block")).toBeVisible();
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await browser.screenshot({ path: "docs/images/browser.png" });
});
