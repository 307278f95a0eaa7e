// What goes wrong only when the browser, the pickers, the diagram and the spotlight are used together.
import { generatePuzzle } from "../../src/core/index.js";
import { finishChallenge } from "./history-steps.js";
import { addTrialPages, lightOf, linkTo, onVictory, openDiagram } from "./link-steps.js";
import { windowOf } from "./puzzles/steps.js";
import { button, callApi } from "./steps.js";
import { DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

test.use({ viewport: { width: 1366, height: 768 } });

const viewOf = ({ page }) =>
  page.evaluate(() => [canvas.stage.pivot.x, canvas.stage.pivot.y].map(Math.round));

test("the map comes back after the diagram, players learn nothing, and an old finale gives way", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const door = linkTo(`Scene.${SCENE_ID}.Wall.${DOORS.vault}`);
  const [plot] = await addTrialPages(gm, [
    ["challenge", "Secret plot", onVictory({ kind: "door", targets: [door] })],
  ]);
  const [home, hers] = [await viewOf(gm), await viewOf(brenna)];
  const diagram = await openDiagram(gm);
  await diagram.locator(".tnt-node", { hasText: "Door" }).hover();
  await expect.poll(() => viewOf(gm)).not.toEqual(home);
  await brenna.expectNo(lightOf(brenna));
  expect(await viewOf(brenna)).toEqual(hers);
  await button(diagram, "Close Window").click();
  await expect.poll(() => viewOf(gm)).toEqual(home);

  await brenna.openTrials();
  await expect(brenna.sidebar.getByRole("button")).not.toContainText(["Browse"]);
  await expect(button(brenna.sidebar, "What Sets Off What")).toHaveCount(0);
  await brenna.page.keyboard.press("Alt+b");
  await callApi(brenna, "openTrial", plot);
  await brenna.expectNo(brenna.browser);
  expect(await brenna.html()).not.toContain("Secret plot");

  const chase = await callApi(gm, "startTrial", { type: "challenge", name: "Chase", definition: {} });
  await expect(brenna.spotlight).toContainText("Chase");
  await callApi(gm, "act", chase, { type: "add", entry: { kind: "end", ending: "victory" } });
  const puzzle = await generatePuzzle({ kind: "riddle", seed: 1 });
  const startRiddle = (name) => callApi(gm, "startTrial", { type: "puzzle", name, definition: { puzzle } });
  const stopClock = (now) => brenna.page.evaluate((now) => void (Date.now = () => now), now);
  await expect(brenna.spotlight).toContainText("Victory");
  await stopClock(Date.now());
  await startRiddle("At once");
  await expect(windowOf(brenna)).toHaveCount(1);
  await stopClock(Date.now() + 60_000);
  await finishChallenge(gm, "Hidden", "defeat", { show: { challenge: false } });
  await expect(brenna.spotlight).toContainText("Victory");
  await startRiddle("Later");
  await expect(brenna.spotlight).toBeHidden();
});
