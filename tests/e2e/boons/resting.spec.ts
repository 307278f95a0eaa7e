import { actorsOf, answerDialog, button, callApi, changeSetting } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { control, exhaustion, fighter, rowOf, turnOn, withBrenna } from "./steps.js";

const [actor] = actorsOf(fighter);

async function surge(gm) {
  await expect.poll(() => callApi(gm, "listTrials", { type: "party" })).toHaveLength(1);
  const [{ uuid }] = await callApi(gm, "listTrials", { type: "party" });
  const power = { uuid: null, name: "Fury", level: 5, gap: 2, lasts: true };
  await callApi(gm, "act", uuid, { type: "offerSurge", actor, powers: [power] });
  await callApi(gm, "act", uuid, { type: "invoke", actor, power: 0 });
  await expect(rowOf(gm)).toContainText("Surging with Fury");
}

test("a surge is paid for after a rest that passes no time, and when the rule goes off @v14", async ({
  table,
}) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await turnOn(gm, { powerSurges: "usual" }, brenna);
  await surge(gm);
  await withBrenna(
    brenna,
    async (actor) => void (await actor.longRest({ dialog: false, advanceTime: false })),
  );
  await expect.poll(() => exhaustion(gm)).toBe(1);
  await surge(gm);
  await withBrenna(
    brenna,
    async (actor) => void (await actor.shortRest({ dialog: false, advanceTime: false })),
  );
  await expect.poll(() => exhaustion(gm)).toBe(2);

  await control(gm, "Power surge");
  await button(gm.page, /^Name/).click();
  await answerDialog(gm, { Name: "Rage", Level: "99" });
  const dialog = gm.page.getByRole("dialog").last();
  await expect(dialog).toContainText("“Level” must be a whole number from 0 to 30");
  await expect(dialog.getByLabel("Name", { exact: true })).toHaveValue("Rage");

  await surge(gm);
  await changeSetting(gm, "powerSurges", "off");
  await expect.poll(() => exhaustion(gm)).toBe(3);
});

test.describe("dnd4e", () => {
  test.use({ system: "dnd4e" });

  test("a trial's own long rest ends a surge and being spent, though the system tells of no rest @v14", async ({
    table,
  }) => {
    const gm = await table.join(USERS.gm);
    await turnOn(gm, { powerSurges: "usual", spent: "usual" });
    await surge(gm);
    await control(gm, "Make spent");
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveText("Spent");
    const definition = { participants: [actor], endings: { victory: { outcomes: [{ kind: "rest" }] } } };
    const camp = await callApi(gm, "startTrial", { type: "challenge", name: "Camp", definition });
    await callApi(gm, "act", camp, { type: "add", entry: { kind: "end", ending: "victory" } });
    await expect(rowOf(gm)).not.toContainText("Fury");
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveCount(0);
  });
});
