import { actorsOf, answerDialog, button, endChallenge, passTime, startDefinition } from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;
const participants = actorsOf(fighter, rogue);

function fillPurses(gm, ...purses) {
  const fill = async (actor, currency) =>
    "inventory" in actor ? actor.inventory.addCoins(currency) : actor.update({ system: { currency } });
  return gm.page.evaluate(
    `Promise.all(${JSON.stringify(participants)}.map((uuid, index) =>
      (${fill})(fromUuidSync(uuid), ${JSON.stringify(purses)}[index]))).then(() => {})`,
  );
}

/** Each purse, less the kinds of coin that it has none of. */
async function expectPurses(gm, ...purses) {
  const read = (uuids) =>
    uuids.map(fromUuidSync).map((actor) => {
      const counts = "inventory" in actor ? actor.inventory._counts : actor.system.currency;
      return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
    });
  await expect.poll(() => gm.page.evaluate(read, participants)).toEqual(purses);
}

test("an offer is granted once, takes coin with change, and another GM's undo gives it back", async ({
  table,
}) => {
  const [gm, brenna] = await table.seatThree();
  await fillPurses(gm, { pp: 2, sp: 3 }, {});
  await gm.page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Silk <b>rope</b>", type: "loot" }]);
  }, participants[0]);
  const tracker = await startDefinition(gm, { participants });

  await button(brenna.prompt, "Offer something").click();
  await answerDialog(brenna, { Coin: "21", "How does it help?": "I pay the ferryman." });
  await expect(brenna.page.getByRole("alert")).toContainText("Brenna does not have that much coin.");
  await answerDialog(brenna, { "Spell, power or item": { value: "Silk <b>rope</b>" }, Coin: "5" });
  await expect(gm.prompt).toContainText("Brenna offers Silk <b>rope</b> and 5 gp");
  await button(gm.prompt, "A success").dblclick();
  await expect(brenna.spotlight).toContainText("“I pay the ferryman.” (A success)");
  await expect(brenna.prompt).toBeHidden();
  await expectPurses(gm, { pp: 1, gp: 5, sp: 3 }, {});
  await expect(tracker.locator(".tnt-log li")).toHaveCount(1);

  const other = await table.join(USERS.assistant);
  await gm.page.close();
  await other.openTrials();
  await button(other.sidebar, /^Undo.*Brenna offers/).click();
  await expectPurses(other, { pp: 1, gp: 10, sp: 3 }, {});
  await expect(brenna.prompt).toBeVisible();
});

for (const [system, coin, unit] of [
  ["dnd5e", "gp", "gp"],
  ["dnd4e", "gp", "gp"],
  ["pf2e", "gp", "gp"],
  ["sf2e", "credits", "credits"],
]) {
  test.describe(system, { tag: system === "sf2e" ? "@v14" : [] }, () => {
    test.use({ system });

    test("a toll by the hour empties purses, says what is short, and is repaid by victory", async ({
      table,
    }) => {
      const gm = await table.join(USERS.gm);
      await fillPurses(gm, { [coin]: 14 }, { [coin]: 3 });
      const tracker = await startDefinition(gm, { participants, toll: { amount: 10, every: "hour" } });
      const terms = `Toll: 10 ${unit} each hour, repaid on victory`;
      await gm.expectPrepared(terms);
      await expect(gm.spotlight).toContainText(terms);
      await passTime(gm, 3600);
      await expectPurses(gm, { [coin]: 7 }, {});
      await passTime(gm, 3600);
      await expectPurses(gm, {}, {});
      await expect(gm.spotlight).toContainText(`The party could not pay 3 ${unit} of the toll`);
      await endChallenge(gm, tracker, "victory");
      await expectPurses(gm, { [coin]: 14 }, { [coin]: 3 });
      await expect(gm.spotlight).toContainText(`The toll of 17 ${unit} is repaid`);
    });
  });
}

test("a toll is taken once, though the tab that took it closed before it could say so", async ({ table }) => {
  const [other, gm] = [await table.join(USERS.assistant), await table.join(USERS.gm)];
  await fillPurses(gm, { gp: 20 }, { gp: 20 });
  await startDefinition(gm, { participants, toll: { amount: 10, every: "day" } });
  // The first payment lands and is never heard of again. The second is never sent.
  await gm.page.evaluate((uuids) => {
    const [paid, unpaid] = uuids.map((uuid) => fromUuidSync(uuid));
    const [update, never] = [paid.update.bind(paid), () => new Promise(() => {})];
    paid.update = (changes) => update(changes).then(never);
    unpaid.update = never;
  }, participants);
  await passTime(gm, 86_400);
  await expectPurses(other, { gp: 15 }, { gp: 20 });
  await gm.page.close();
  await expectPurses(other, { gp: 15 }, { gp: 15 });
  await passTime(other, -86_400);
  await expectPurses(other, { gp: 20 }, { gp: 20 });
});
