import { MODULE_ID } from "../seat.js";
import {
  actorsOf,
  button,
  changeSetting,
  expectAccessible,
  expectTally,
  placeHazard,
  saveButton,
  startDefinition,
} from "../steps.js";
import { expect, test, USERS } from "../table.js";
import {
  control,
  equip,
  exhaustion,
  fighter,
  lastRoll,
  rowOf,
  tickAndEnter,
  turnOn,
  withBrenna,
} from "./steps.js";

async function addDie(gm, seat, name = /Add a boon die/) {
  await gm.loadDice(1);
  await seat.openChat();
  await button(lastRoll(seat), name).click();
}

test("a boosted roll updates the challenge, trap or board that asked for it", async ({ table }) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await turnOn(gm, { boonDice: "everyone", spent: "usual" }, brenna);
  await button(rowOf(brenna), "Choose uses").click();
  await tickAndEnter(brenna, ["Add to an ability check", "Add to a save"]);
  await expectAccessible(brenna, "#sidebar");

  const tracker = await startDefinition(gm, {
    participants: actorsOf(fighter),
    approaches: [{ id: "a", skills: ["athletics"], dc: 15 }],
  });
  await brenna.roll(button(brenna.prompt, /Athletics/), 7);
  await expectTally(tracker, 0, 1);
  await sorrel.expectNo(lastRoll(sorrel).getByRole("button", { includeHidden: true }));
  await control(gm, "Make spent");
  await expect(rowOf(gm).locator(".tnt-badge")).toHaveText("Spent");
  await addDie(gm, brenna);
  await expectTally(tracker, 1, 0);
  await control(gm, "Lift spent");
  await expect(lastRoll(sorrel)).toContainText("+4, for a total of 16");
  await expect(lastRoll(sorrel).locator(".dice-total")).toHaveText("16");
  await expect(lastRoll(brenna).getByRole("button")).toHaveCount(0);
  await gm.page.evaluate(async () => void (await game.journal.get("trialsInPlay0000").delete()));

  const full = await gm.hitPoints(fighter);
  await placeHazard(gm, [4, 3]);
  await brenna.dragToken(fighter, [4, 3]);
  await brenna.roll(saveButton(brenna.prompt), 8);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(full - 6);
  await addDie(gm, brenna);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(full - 3);
  await expect(rowOf(gm).getByRole("img", { name: "Boon dice left: 0d4" })).toBeVisible();

  // A rest heals what her own client thinks that she has lost.
  await expect.poll(() => brenna.hitPoints(fighter)).toBe(full - 3);
  await brenna.settle();
  await withBrenna(brenna, async (actor) => void (await actor.longRest({ dialog: false })));
  await expect.poll(() => gm.hitPoints(fighter)).toBe(full);
  const legend = { S: { kind: "ground", start: true }, E: { kind: "ground", exit: true }, a: { dc: 15 } };
  const definition = JSON.stringify({
    participants: actorsOf(fighter),
    grid: { rows: ["SaaE"], legend },
    catchHold: null,
  });
  const page = { name: "Board", type: `${MODULE_ID}.route`, system: { definition } };
  await gm.page.evaluate(
    async (page) => void (await JournalEntry.create({ name: "Wall", pages: [page] })),
    page,
  );
  await gm.usePrepared("Start", "Board");
  const square = (id) => brenna.page.locator(`[data-square="${id}"]`);
  const piece = gm.page.locator(".tnt-piece");
  for (const id of [0, 1]) {
    await square(id).click();
    await expect(piece).toHaveAttribute("data-on", String(id));
    await brenna.settle();
  }
  await brenna.roll(square(2), 5);
  await expect.poll(() => gm.hitPoints(fighter)).toBeLessThan(full);
  await addDie(gm, brenna);
  await expect(piece).toHaveAttribute("data-on", "1");
  await expect.poll(() => gm.hitPoints(fighter)).toBe(full);
});

test("dice add to attacks, damage and AC, heal, cut damage and shed exhaustion", async ({ table }) => {
  const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  await equip(gm);
  await withBrenna(
    gm,
    async (actor) =>
      void (await actor.update({ "system.details.level": 17, "system.attributes.exhaustion": 1 })),
  );
  await turnOn(gm, { boonDice: "chosen" }, brenna);
  await expect(rowOf(brenna).getByRole("button")).toHaveCount(0);
  await control(gm, "Grant rules");
  await gm.page.getByRole("dialog").getByLabel("Boon dice").selectOption("Granted");
  await tickAndEnter(gm, []);
  await button(rowOf(brenna), "Choose uses").click();
  await tickAndEnter(brenna, [
    "with one ability",
    "Add to damage",
    "Heal",
    "Add to AC",
    "Cut damage",
    "Remove a level",
  ]);
  await gm.loadDice(0.5);

  await withBrenna(gm, async (actor) => void (await actor.applyDamage(20)));
  await button(rowOf(brenna), "Cut damage").click();
  await expect.poll(() => gm.hitPoints(fighter)).toBe(13);
  await button(rowOf(brenna), "Cut damage").click();
  await expect(brenna.notifications).toContainText("has not just taken damage");
  await button(rowOf(brenna), "Heal").click();
  await expect.poll(() => gm.hitPoints(fighter)).toBe(18);
  await button(rowOf(brenna), "Shed exhaustion").click();
  await expect.poll(() => exhaustion(gm)).toBe(0);
  await control(gm, "Refill dice");
  await button(rowOf(brenna), "Raise AC").click();
  await expect(rowOf(gm)).toContainText("+5 AC against the next attack");

  await brenna.loadDice(0.5);
  const swing = () =>
    withBrenna(
      brenna,
      async (actor) =>
        void (await actor.items
          .getName("Sword")
          .system.activities.get("attack")
          .rollAttack({ targets: [actor] })),
    );
  const armour = () =>
    gm.page.evaluate(() => {
      const { flags, system } = game.messages.contents.findLast(({ isRoll }) => isRoll);
      return (flags.dnd5e ?? system).targets[0].ac;
    });
  await swing();
  await expect.poll(armour).toBe(23);
  await swing();
  await addDie(gm, brenna, /AC/);
  await expect.poll(armour).toBe(28);
  await swing();
  await addDie(gm, brenna);
  await expect(lastRoll(gm).locator(".dice-total")).toHaveText("29");
  await withBrenna(
    brenna,
    async (actor) =>
      void (await actor.items
        .getName("Sword")
        .system.activities.get("attack")
        .rollDamage({ isCritical: true })),
  );
  await addDie(gm, brenna);
  await expect(lastRoll(gm).locator(".dice-total")).toHaveText("14");
  await addDie(gm, brenna);
  await expect(lastRoll(gm).locator(".dice-total")).toHaveText("24");

  await changeSetting(gm, "boonDice", "off");
  await expect(gm.group("party")).toHaveCount(0);
  await expect(brenna.page.locator(".tnt-offer:not(:empty)")).toHaveCount(0);
  await changeSetting(gm, "boonDice", "chosen");
  await expect(rowOf(gm).getByRole("img", { name: "Boon dice left: 1d10" })).toBeVisible();
});

test("a save that dnd5e 6 sums up on a spell's card is offered a die there", async ({
  table,
  generation,
}) => {
  test.skip(generation === 13, "5.x has no summaries");
  const gm = await table.join(USERS.gm);
  await equip(gm);
  await turnOn(gm, { boonDice: "everyone" });
  await button(rowOf(gm), "Choose uses").click();
  await tickAndEnter(gm, ["Add to a save"]);
  await gm.loadDice(0.5);
  await withBrenna(gm, async (actor) => {
    const { message } = await actor.items.getName("Shield").system.activities.get("cast").use();
    const data = { system: { origin: message.id } };
    await actor.rollSavingThrow({ ability: "wis" }, { configure: false }, { data });
  });
  await gm.openChat();
  const card = gm.page.locator("#chat .chat-message", { hasText: "uses Shield" });
  const total = Number(await card.locator(".card-summary").textContent());
  await button(card, /Add a boon die/).click();
  await expect(card.locator(".card-summary")).toHaveText(String(total + 2));
  await expect(card).toContainText(`for a total of ${total + 2}`);
});

test("the GM is told of a die for a requested roll that no trial remembers", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await turnOn(gm, { boonDice: "everyone" });
  await button(rowOf(gm), "Choose uses").click();
  await tickAndEnter(gm, ["Add to an ability check"]);
  await withBrenna(
    gm,
    async (actor, flags) =>
      void (await actor.rollSkill({ skill: "ath" }, { configure: false }, { data: { flags } })),
    { [MODULE_ID]: { requested: true } },
  );
  await addDie(gm, gm);
  await expect(gm.page.locator("#chat")).toContainText("Correct it by hand");
});

test.describe("in pf2e", () => {
  test.use({ system: "pf2e" });

  test("a rest that is denied does not end being spent", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const rest = () => withBrenna(gm, (actor) => void Hooks.callAll("pf2e.restForTheNight", actor));
    await turnOn(gm, { spent: "usual" });
    await control(gm, "Make spent");
    await control(gm, "Deny rests");
    await expect(rowOf(gm)).toContainText("Gains nothing from rests");
    await rest();
    await gm.settle();
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveText("Spent");
    await control(gm, "Allow rests");
    await expect(rowOf(gm)).not.toContainText("Gains nothing from rests");
    await rest();
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveCount(0);
  });
});

test.describe("in a system with no adapter", () => {
  test.use({ system: "plain" });

  test("the player says what a roll was, and the GM marks rests", async ({ table }) => {
    const [gm, brenna] = [await table.join(USERS.gm), await table.join(USERS.player1)];
    await turnOn(gm, { boonDice: "everyone", spent: "usual" }, brenna);
    await button(rowOf(brenna), "Choose uses").click();
    await tickAndEnter(brenna, ["Add to an attack", "Add to a save"]);
    await withBrenna(
      brenna,
      async (actor) => void (await new Roll("10").toMessage({ speaker: ChatMessage.getSpeaker({ actor }) })),
    );
    await addDie(gm, brenna, "Add d4: Saves");
    await expect(lastRoll(gm)).toContainText("for a total of 14");
    await control(gm, "Make spent");
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveText("Spent");
    await control(gm, "Long rest taken");
    await expect(rowOf(gm).getByRole("img", { name: "Boon dice left: 2d4" })).toBeVisible();
    await expect(rowOf(gm).locator(".tnt-badge")).toHaveCount(0);
  });
});
