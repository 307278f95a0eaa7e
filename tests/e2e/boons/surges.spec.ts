import { beginCombat, button, changeSetting, expectAccessible } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { control, equip, exhaustion, fighter, itemNames, rowOf, turnOn, use } from "./steps.js";

test("a surge lends a feature or a spell, and costs once, even across a reload", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await equip(gm);
  await turnOn(gm, { powerSurges: "harder" });
  await beginCombat(gm, [[fighter, 10]]);
  await control(gm, "Power surge");
  const window = gm.page.locator(".tnt-surge-window");
  await expect(window.locator(".tnt-powers .tnt-grow")).toHaveText([
    "Extra Attack",
    "Remarkable Athlete",
    "Indomitable",
    "Three Extra Attacks",
  ]);
  await expectAccessible(gm, ".tnt-surge-window");
  for (const name of ["Indomitable", "Three Extra"]) await window.getByLabel(name).check();
  await button(window, "Grant").click();
  await button(gm.page, "Yes").click();
  await expect(gm.notifications).toContainText("Three Extra Attacks is more than 11 levels");
  await window.getByLabel("Three Extra").uncheck();
  await window.getByLabel("Remarkable").check();
  await button(window, "Grant").click();

  await button(brenna.prompt, "Invoke Indomitable (3 exhaustion)").click();
  await expect.poll(() => itemNames(brenna)).toContain("Indomitable (surge)");
  expect(await use(brenna, "Indomitable (surge)")).toBe(true);
  await brenna.settle();
  expect(await use(brenna, "Indomitable (surge)")).toBe(false);
  await expect(brenna.notifications).toContainText("was lent for one use");

  await gm.reload();
  expect(await exhaustion(gm)).toBe(0);
  await gm.page.evaluate(async () => void (await game.combats.contents[0].delete()));
  await expect.poll(() => exhaustion(gm)).toBe(3);
  await gm.settle();
  await gm.reload();
  await gm.settle();
  expect([await exhaustion(gm), await itemNames(gm)]).toEqual([
    3,
    expect.not.arrayContaining(["Indomitable (surge)"]),
  ]);

  await changeSetting(gm, "powerSurges", "usual");
  await gm.openTrials();
  await control(gm, "Power surge");
  await gm.openTab("Items");
  await gm.page.locator("#items").getByText("Ice Storm").dragTo(window.locator(".tnt-targets"));
  await button(window, "Grant").click();
  await expect(gm.page.getByRole("dialog").last()).toContainText(
    /already had a surge at this level.*others have not had theirs/,
  );
  await button(gm.page, "Yes").click();
  await button(brenna.prompt, /Invoke Ice Storm/).click();
  await expect.poll(() => itemNames(brenna)).toContain("Ice Storm (surge)");
  // What follows the casting is free, and is not its one use.
  const [cast, followUp] = [0, 1].map((activity) => () => use(brenna, "Ice Storm (surge)", activity));
  expect([await followUp(), await cast()]).toEqual([true, true]);
  // The copy stays for its card's buttons, whatever happens to her meanwhile.
  await brenna.settle();
  await gm.page.evaluate(
    async (id) => void (await game.actors.get(id).update({ "system.attributes.hp.value": 9 })),
    fighter.actorId,
  );
  await brenna.settle();
  expect([await followUp(), await cast()]).toEqual([true, false]);
  expect(await brenna.actorValue(fighter, "system.spells.spell1.value")).toBe(1);
  await gm.openTrials();
  await button(rowOf(gm), "End and charge the cost").click();
  await expect.poll(() => exhaustion(gm)).toBe(4);
  expect(await itemNames(gm)).not.toContain("Ice Storm (surge)");
});
