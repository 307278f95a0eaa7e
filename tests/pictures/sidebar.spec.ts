import { openLibrary } from "../e2e/hazards/makers/steps.js";
import { finishChallenge, openHistory } from "../e2e/history-steps.js";
import { button, callApi, hazardRow } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";

test("the history", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await finishChallenge(gm, "Across the Salt Marsh", "victory");
  await finishChallenge(gm, "The Rooftop Chase", "defeat");
  const audience = await callApi(gm, "startTrial", { type: "challenge", name: "An Audience with the Duke" });
  for (const result of ["success", "failure", "success", "success", "success"])
    await callApi(gm, "act", audience, { type: "add", entry: { kind: "ruling", result } });
  const history = await openHistory(gm);
  await history.getByText("An Audience with the Duke").first().click();
  await expect(button(history, /Award/)).toBeVisible();
  await gm.page.mouse.move(0, 0);
  const clip = { ...(await history.boundingBox()), height: 330 };
  await gm.page.screenshot({ path: "docs/images/history.png", clip, animations: "disabled" });
});

test("a complex trap at work", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const browser = await openLibrary(gm);
  await browser.getByRole("searchbox").fill("Three Idols");
  await gm.dropOnMap(browser.getByRole("row", { name: /Three Idols/ }), [9, 7]);
  await gm.closeBrowser();
  const row = await hazardRow(gm, "Three Idols");
  await button(row, "Spring it now").click();
  await expect(row).toContainText("Next, on 20");
  await gm.page.mouse.move(0, 0);
  await gm.settle();
  await row.screenshot({ path: "docs/images/complex-trap.png", animations: "disabled" });
});
