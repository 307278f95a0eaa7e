import { rowOf, tickAndEnter, turnOn } from "../boons/steps.js";
import { actorsOf, button, expectTally, startDefinition } from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";

test("buttons in a detached chat log come, work and go @v14", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const tracker = await startDefinition(gm, {
    participants: actorsOf(CHARACTERS.fighter),
    approaches: [{ id: "a", skills: ["athletics"], dc: 15 }],
  });
  await brenna.roll(button(brenna.prompt, /Athletics/), 7);
  await expectTally(tracker, 0, 1);
  const [log] = await Promise.all([
    brenna.page.waitForEvent("popup"),
    brenna.page.evaluate(async () => void (await (await ui.chat.renderPopout()).detachWindow())),
  ]);

  // The rule's code loads only now, after the log was drawn.
  await turnOn(gm, { boonDice: "everyone" }, brenna);
  await button(rowOf(brenna), "Choose uses").click();
  await tickAndEnter(brenna, ["Add to an ability check", "Add to a save"]);
  await gm.loadDice(1);
  await button(log, /Add a boon die/).click();
  await expectTally(tracker, 1, 0);
  await expectTally(log, 1, 0);
  await expect(button(log, /Add a boon die/)).toHaveCount(0);
});
