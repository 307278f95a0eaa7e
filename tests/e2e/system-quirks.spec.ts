import {
  createHazard,
  expectTally,
  openNewChallenge,
  placeHazard,
  regionsOf,
  reportDrop,
  saveButton,
  startDefinition,
} from "./steps.js";
import { configurePlain, refuseOurItems } from "./systems.js";
import { CART_ID, CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter, cleric } = CHARACTERS;
const button = (scope, name) => scope.getByRole("button", { name });

function startWith(gm, skills, participants) {
  return startDefinition(gm, { participants, approaches: [{ id: "only", skills }] });
}

test("dnd5e rolls stand-ins and missing tools, and asks about a skill that it lacks", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await startWith(gm, ["endurance", "thievery", "slt", "piloting"], [`Actor.${fighter.actorId}`]);
  await expect(brenna.prompt.locator(".tnt-skills button")).toHaveText([
    /Constitution \(Endurance\)\s+\+2/,
    /piloting/,
    /Sleight of Hand\s+\+1/,
    /Thieves' Tools\s+\+1/,
  ]);
  await brenna.roll(button(brenna.prompt, "Thieves' Tools"), 14);
  await expect(gm.sidebar).toContainText("Thieves' Tools 15");

  await button(brenna.prompt, "piloting").click();
  await expect(brenna.page.getByRole("dialog", { name: /piloting/ })).toContainText("Brenna has no piloting");
  await brenna.page.getByLabel("Modifier").fill("3");
  await brenna.confirmRoll();
  await expect(gm.sidebar).toContainText("piloting 17");
});

test("an actor without skills, and a system call that throws, each get a message and a plain d20", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  await startWith(gm, ["athletics"], [`Actor.${CART_ID}`, `Actor.${fighter.actorId}`]);
  await gm.loadDice(0.5);
  await button(gm.sidebar, "Roll for Cart").click();
  await button(gm.page, "Enter").click();
  await expect(gm.page.getByRole("dialog", { name: /Cart: Athletics/ })).toContainText("Cart has no skills");
  await gm.confirmRoll();
  await expect(gm.sidebar).toContainText("Cart: Athletics 10");

  await gm.page.evaluate(() => {
    CONFIG.Actor.documentClass.prototype.rollSkill = () => Promise.reject(new Error("renamed in an update"));
  });
  await button(gm.sidebar, "Roll for Brenna").click();
  await button(gm.page, "Enter").click();
  await expect(gm.notifications).toContainText("renamed in an update");
  await expect(gm.sidebar).toContainText("Brenna: Athletics 15");
});

test("undoing damage after a heal stops at the maximum", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await placeHazard(gm, [5, 3]);
  await gm.dragToken(fighter, [8, 3]);
  await gm.roll(saveButton(gm.prompt), 1);
  await expect(gm.cards).toContainText("loses 6 HP");
  await gm.page.evaluate(
    async (id) => void (await game.actors.get(id).update({ "system.attributes.hp.value": 26 })),
    fighter.actorId,
  );
  await button(gm.cards, "Undo").click();
  await expect.poll(() => gm.actorValue(fighter, "_source.system.attributes.hp.value")).toBe(28);
});

test.describe("pf2e", () => {
  test.use({ system: "pf2e" });

  test("our button makes an Item, which can land on a token, and a critical failure doubles it", async ({
    table,
  }) => {
    const gm = await table.join(USERS.gm);
    await gm.openTab("Items");
    await button(gm.page.locator("#items"), "New Hazard").click();
    await expect(gm.page.locator("form.tnt-hazard-sheet")).toContainText("Reflex, DC 18");
    await gm.page.keyboard.press("Escape");

    await reportDrop(gm, await createHazard(gm, { area: { width: 15 } }), cleric.square);
    await expect.poll(() => regionsOf(gm)).toMatchObject([{ shapes: [{ x: 100, y: 600 }] }]);
    await gm.expectNo(gm.notifications);
    await gm.dragToken(fighter, [3, 6]);
    await gm.roll(saveButton(gm.prompt), 1);
    await expect.poll(() => gm.hitPoints(fighter)).toBe(16);
  });

  test("a lore is offered to its owner, and to the GM", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const ilvara = await table.join(USERS.player3);
    const form = await openNewChallenge(gm);
    await expect(form.getByRole("option", { name: "Architecture Lore" })).toHaveCount(1);
    await button(form, "Start").click();
    await ilvara.roll(button(ilvara.prompt, "Architecture Lore +9"), 9);
    await expectTally(gm.sidebar, 1, 0);
    await ilvara.settle();
    await expect(ilvara.page.locator("#chat")).not.toContainText("DC");
  });
});

test.describe("sf2e", { tag: "@v14" }, () => {
  test.use({ system: "sf2e" });

  test("has pf2e's DCs, rolls and library, and keeps its flags under its own id", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const participants = [`Actor.${fighter.actorId}`];
    const approaches = [{ id: "only", skills: ["athletics"] }];
    const tracker = await startDefinition(gm, { level: 10, participants, approaches });
    // From the sheet, at +11: a 26, and then the 27 that level 10 takes.
    for (const face of [15, 16]) {
      await gm.loadDice(face / 20);
      await gm.page.evaluate(
        async (id) => void (await game.actors.get(id).getStatistic("athletics").roll({ skipDialog: true })),
        fighter.actorId,
      );
      await expectTally(tracker, face - 15, 1);
    }
    expect(await gm.page.evaluate(() => game.packs.has("trials-and-traps.library-sf2e"))).toBe(true);

    await placeHazard(gm, [5, 3]);
    await gm.dragToken(fighter, [8, 3]);
    await gm.roll(saveButton(gm.prompt), 1);
    const damageCards = () =>
      gm.page.evaluate(() => game.messages.filter(({ flags }) => flags.sf2e?.appliedDamage).length);
    await expect.poll(damageCards).toBe(1);
    await gm.openTab("Chat Messages");
    await button(gm.cards, "Undo").click();
    await expect.poll(damageCards).toBe(0);
  });
});

test.describe("a system with no adapter", () => {
  test.use({ system: "plain" });

  test("works at once, with a typed modifier that is remembered", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const brenna = await table.join(USERS.player1);
    await startWith(gm, ["athletics"], [`Actor.${fighter.actorId}`]);
    await brenna.loadDice(0.5);
    await button(brenna.prompt, "Athletics").click();
    await brenna.page.getByLabel("Modifier").fill("6");
    await brenna.confirmRoll();
    await expect(gm.sidebar).toContainText("Athletics 16");
    await brenna.reload();
    await button(brenna.prompt, "Athletics +6").click();
    await expect(brenna.page.getByLabel("Modifier")).toHaveValue("6");
  });

  test("a path that leads nowhere holds the damage until the GM mends it", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const paths = { reflex: "system.resolve.wits.bonus", hitPoints: "system.health" };
    await configurePlain(gm, { paths });
    await placeHazard(gm, [5, 3]);
    await gm.dragToken(fighter, [8, 3]);
    await gm.loadDice(0.1);
    await saveButton(gm.prompt).click();
    await expect(gm.prompt).toContainText("Brenna has no number at system.health");
    await configurePlain(gm);
    await button(gm.prompt, "Apply").click();
    await expect.poll(() => gm.actorValue(fighter, "system.vigour.current")).toBe(22);
  });

  test("another module registers an adapter", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const refusal = await gm.page.evaluate(() => {
      const { registerAdapter } = game.modules.get("trials-and-traps").api;
      registerAdapter("plain", { level: (actor) => actor.system.standing.rank + 4 });
      try {
        return registerAdapter("plain", { level: 7 });
      } catch (error) {
        return error.message;
      }
    });
    expect(refusal).toBe("registerAdapter: adapter.level must be of type function");
    await expect((await openNewChallenge(gm)).getByLabel("Level")).toHaveValue("7");
  });

  test("a system that refuses our Items is reported once, and the library still works", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    await refuseOurItems(gm);
    await expect(gm.notifications).toContainText("no module types");
    await gm.settle();
    await gm.reload();
    await gm.openTrials();
    await button(gm.sidebar, "Traps").click();
    await gm.browser.getByRole("searchbox").fill("wasp");
    await gm.dropOnMap(gm.browser.getByRole("row", { name: "Wasp Gallery" }), [5, 3]);
    await expect(gm.markers).toHaveCount(1);
    await expect(button(gm.page, "New Trap")).toHaveCount(0);
    await gm.expectNo(gm.notifications);
  });
});
