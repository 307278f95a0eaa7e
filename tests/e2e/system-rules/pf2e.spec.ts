// What pf2e's conditions and feats do to a roll, and what its routines do beside what they are asked.
import { both, DARTS, sitDown, sitDownToRoll } from "../adapter-steps.js";
import { beginCombat, button, nextTurn, placeHazard, saveButton, undoEveryEffect } from "../steps.js";
import { CHARACTERS, expect, test, USERS } from "../table.js";

const { fighter, rogue } = CHARACTERS;

test.use({ system: "pf2e" });

const TRAP_FINDER = {
  rules: [
    {
      key: "FlatModifier",
      selector: ["saving-throw", "ac", "perception"],
      predicate: [{ or: ["origin:trait:trap", "trap"] }],
      type: "circumstance",
      value: 1,
    },
  ],
};
const improving = (degree) => ({
  rules: [
    { key: "AdjustDegreeOfSuccess", selector: "reflex", adjustment: { [degree]: "one-degree-better" } },
  ],
});

test("Bulwark, Trap Finder and Evasion apply where they should, and a flat check is the system's own", async ({
  table,
}) => {
  const gm = await sitDownToRoll(table, "pf2e");
  const read = await gm.page.evaluate(
    async ([darts, trapFinder, evasion, greater]) => {
      await give("Full Plate", "armor", { traits: { value: ["bulwark"] } });
      await give("Trap Finder", "feat", trapFinder);
      // It must not apply to a trap that was only walked into.
      await give("Wary Disarmament", "feat", {
        rules: [{ ...trapFinder.rules[0], selector: ["saving-throw", "ac"], predicate: ["trap"], value: 2 }],
      });
      const evasions = [adapter.saveRule(brenna, find("reflex")).evasion];
      for (const feat of [evasion, greater]) {
        await give("Evasion", "feat", feat);
        evasions.push(adapter.saveRule(brenna, find("reflex")).evasion);
      }
      const [net, rockfall] = [
        { ...darts, damage: [] },
        { ...darts, kind: "hazard" },
      ];
      const saves = [];
      for (const source of [undefined, net, rockfall, darts]) saves.push(await tell("reflex", source));
      const perception = [
        await tell("perception"),
        await tell("perception", { kind: "trap", purpose: "notice" }),
      ];

      CONFIG.Dice.randomUniform = () => 1 - 14.5 / 20;
      const flat = await adapter.rollFlat(brenna, { label: "Flat check" }, { dc: 15 });
      return {
        ...{ evasions, saves, perception, flat },
        flatCard: adapter.readChatRoll(game.messages.contents.at(-1), brenna),
        secretDc: (await adapter.roll(brenna, find("reflex"), { dc: 23, showDc: false, skipDialog: true }))
          .judged,
        ac: [rockfall, darts, undefined].map((source) => adapter.defence(brenna, "ac", source)),
      };
    },
    [DARTS, TRAP_FINDER, improving("success"), improving("criticalFailure")],
  );
  expect(read).toMatchObject({
    evasions: ["none", "pass", "full"],
    saves: [both("8 once", 18), both("9 once", 19), both("10 once", 20), both("11 once", 21)],
    perception: [both("7 once", 17), both("8 once", 18)],
    flat: { total: 15, judged: { dc: 15, degree: "success" } },
    flatCard: { name: "flat-check", isRequested: true },
    secretDc: { dc: 23, degree: "criticalSuccess" },
    ac: [20, 21, 20],
  });
});

test("resistance to persistent damage counts against ongoing damage alone @v14", async ({ table }) => {
  const gm = await sitDown(table, "pf2e");
  const read = await gm.page.evaluate(async () => {
    await brenna.update({ "system.attributes.resistances": [{ type: "persistent-damage", value: 3 }] });
    const lost = [];
    for (const ongoing of [false, true])
      lost.push((await adapter.applyDamage(brenna, [{ type: "fire", amount: 5, ongoing }]))[0].by);
    return { lost, isBurning: brenna.hasCondition("persistent-damage") };
  });
  expect(read).toEqual({ lost: [-5, -2], isBurning: false });
});

test("a trap's save has Bulwark, a hero point keeps the system's degree, and a flat check ends the burning @v14", async ({
  table,
}) => {
  const gm = await sitDownToRoll(table, "pf2e");
  const brenna = await table.join(USERS.player1);
  // Only the system can tell that this feat applies.
  const [rule] = improving("success").rules;
  await gm.page.evaluate(
    async (rules) => {
      await give("Full Plate", "armor", { traits: { value: ["bulwark"] } });
      await give("Trap Dodger", "feat", { rules });
    },
    [{ ...rule, predicate: ["origin:trait:trap"] }],
  );
  const effects = [
    { kind: "damage", type: "piercing", amount: "6", onPass: "half" },
    { kind: "ongoing", type: "fire", amount: "2", ends: "save" },
  ];
  for (const column of [4, 6]) await placeHazard(gm, [column, 3], { action: { dc: 20, effects } });
  await beginCombat(gm, [
    [fighter, 30],
    [rogue, 10],
  ]);

  await brenna.dragToken(fighter, [4, 3]);
  await expect(saveButton(brenna.prompt)).toContainText("+10");
  await brenna.roll(saveButton(brenna.prompt), 9);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(22);
  await expect(brenna.cards).toContainText("Brenna loses 6 HP");
  await brenna.loadDice(10 / 20);
  await brenna.page.evaluate(() =>
    game.pf2e.Check.rerollFromMessage(game.messages.contents.findLast(({ isRoll }) => isRoll)),
  );
  await expect(brenna.cards).toContainText(/passes the Reflex save with 20.*No damage/s);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(28);

  await brenna.dragToken(fighter, [6, 3]);
  await brenna.roll(saveButton(brenna.prompt), 9);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(22);
  const flatCheck = button(brenna.prompt, "Flat check");
  await nextTurn(gm);
  await brenna.loadDice(15 / 20);
  await flatCheck.click();
  await expect(brenna.rolls.last()).toContainText(/Flat check.*Success/s);
  await expect(brenna.cards.last()).toContainText("Brenna is rid of it");
});

test("Trap Finder notices a trap that passive Perception alone would miss @v14", async ({ table }) => {
  const gm = await sitDownToRoll(table, "pf2e");
  await gm.page.evaluate(async (feat) => void (await give("Trap Finder", "feat", feat)), TRAP_FINDER);
  const clue = (text) => ({ mode: "passive", clues: [{ dc: 18, text }] });
  await placeHazard(gm, [5, 2], { kind: "hazard", notice: clue("The roof sags.") });
  await placeHazard(gm, [5, 4], { notice: clue("A wire glints.") });
  const brenna = await table.join(USERS.player1);
  await brenna.dragToken(fighter, [4, 3]);
  await expect(brenna.cards).toHaveText([/A wire glints/]);
});

test("Undo returns stamina, the hit points of drained, and the prone of unconscious @v14", async ({
  table,
}) => {
  const gm = await sitDown(table, "pf2e");
  await gm.page.evaluate(async () => {
    game.pf2e.settings.variants.stamina = true;
    await brenna.update({ "system.attributes.hp": { value: 20, sp: { value: 4, max: 4 } } });
    await brenna.increaseCondition("drained");
  });
  const read = () =>
    gm.page.evaluate(() => ({
      pools: [brenna.hitPoints.value, brenna.hitPoints.sp.value],
      conditions: brenna.itemTypes.condition.map(({ slug, value }) => `${slug} ${value ?? ""}`.trim()),
    }));
  const before = { pools: [17, 4], conditions: ["drained 1"] };
  await expect.poll(read).toEqual(before);

  const effects = [
    { kind: "damage", type: "piercing", amount: "6" },
    { kind: "condition", condition: "drained", value: 3, ends: "lifted" },
    { kind: "condition", condition: "unconscious", ends: "lifted" },
  ];
  await placeHazard(gm, [4, 3], { action: { save: "none", effects } });
  const brenna = await table.join(USERS.player1);
  await brenna.dragToken(fighter, [4, 3]);
  await expect.poll(read).toEqual({ pools: [9, 0], conditions: ["drained 3", "unconscious", "prone"] });

  const undo = button(gm.cards, "Undo");
  for (const left of [3, 2, 1]) {
    await expect(undo).toHaveCount(left);
    await undo.first().click();
  }
  await expect.poll(read).toEqual(before);
});

test("damage that the system has undone heals once, and XP that bought a level is owed @v14", async ({
  table,
}) => {
  const gm = await sitDown(table, "pf2e");
  await gm.page.evaluate(async () => {
    await brenna.update({ "system.attributes.hp.value": 20, "system.details.xp.value": 900 });
  });
  const read = () =>
    gm.page.evaluate(() => ({ hitPoints: brenna.hitPoints.value, xp: brenna.system.details.xp.value }));
  const onFail = [{ kind: "xp", amount: 200 }];
  await placeHazard(gm, [4, 3], { action: { save: "none", onFail } });
  await gm.dragToken(fighter, [4, 3]);
  await expect.poll(read).toEqual({ hitPoints: 14, xp: 1100 });
  await gm.settle();

  // What the buttons on the system's card and sheet do.
  await gm.page.evaluate(async () => {
    const card = game.messages.find(({ flags }) => flags.pf2e?.appliedDamage);
    await brenna.undoDamage(card.flags.pf2e.appliedDamage);
    await card.update({ "flags.pf2e.appliedDamage.isReverted": true });
    await brenna.update({ "system.details": { level: { value: brenna.level + 1 }, xp: { value: 100 } } });
  });
  await gm.settle();
  expect.soft(await gm.cards.innerText()).toContain("No damage");
  await undoEveryEffect(gm);
  expect(await read()).toEqual({ hitPoints: 20, xp: -100 });
});
