import { MODULE_ID } from "../seat.js";
import { button } from "../steps.js";
import { DOORS, expect, SCENE_ID, test, USERS } from "../table.js";

/** Each stands on the scene, as the lock of its door. */
function preparePuzzles(gm, count) {
  const doors = [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" }];
  const pages = Array.from({ length: count }, (_, index) => ({
    name: `Puzzle ${index + 1}`,
    type: `${MODULE_ID}.puzzle`,
    system: { definition: JSON.stringify({ doors }) },
  }));
  return gm.page.evaluate(async (pages) => void (await JournalEntry.create({ name: "Notes", pages })), pages);
}

async function expectToScrollWithin(tab) {
  const rows = tab.locator('[data-tnt-group="scene"] .tnt-brief');
  await expect(rows).toHaveCount(30);
  await expect(button(tab, "Manual")).toBeInViewport({ ratio: 1 });
  await rows.first().hover();
  await tab.page().mouse.wheel(0, 100_000);
  await expect(rows.last()).toBeInViewport({ ratio: 0.9 });
  await expect(button(tab, /New Challenge/)).toBeInViewport({ ratio: 1 });
}

test("a long list scrolls inside the tab, docked or popped out, and hides with it", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.openTrials();
  await gm.sidebar.locator('[data-action="popOutSidebar"]').click();
  await preparePuzzles(gm, 30);
  await expectToScrollWithin(gm.sidebar);
  await gm.openChat();
  await expect(gm.sidebar).toBeHidden();
  const popout = gm.page.locator("#trials-popout");
  await expectToScrollWithin(popout);

  const last = popout.locator(".tnt-brief").last();
  await expect(last.locator(".tnt-panel")).toHaveCount(0);
  await last.locator("summary").press("Enter");
  await expect(button(last, "Edit")).toBeVisible();
  await expect(last.locator("summary").first()).toBeFocused();
});
