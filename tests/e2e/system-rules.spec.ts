// What each game system's conditions and feats do to a roll, and what its routines do beside what they are asked.
import { sitDown } from "./adapter-steps.js";
import {
  actorsOf,
  beginCombat,
  button,
  nextTurn,
  placeHazard,
  saveButton,
  startDefinition,
} from "./steps.js";
import { CHARACTERS, expect, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;
const DARTS = { kind: "trap", purpose: "resist", damage: ["piercing"] };

/** Adds `give(name, type, system)`, and `tell(name, source?)` for the odds beside a roll whose dice show 16, then 4. */
async function sitDownToRoll(table, system) {
  const gm = await sitDown(table, system);
  await gm.page.evaluate(() => {
    globalThis.give = (name, type, system) =>
      brenna.createEmbeddedDocuments("Item", [{ name, type, system }]);
    globalThis.tell = async (name, source, options) => {
      const faces = [16, 4];
      CONFIG.Dice.randomUniform = () => 1 - (faces.shift() - 0.5) / 20;
      const statistic = find(name, source);
      const { total, natural } = await adapter.roll(brenna, statistic, {
        skipDialog: true,
        source,
        ...options,
      });
      const kept = faces.length > 0 ? "once" : { 16: "better", 4: "worse" }[natural];
      const { modifier, keep = "once", passive } = statistic;
      return { told: `${modifier} ${keep}`, rolled: `${total - natural} ${kept}`, passive };
    };
  });
  return gm;
}

const both = (odds, passive) => ({ told: odds, rolled: odds, passive });

test("dnd5e's odds and passive scores count exhaustion and conditions once, as its rolls do", async ({
  table,
}) => {
  const gm = await sitDownToRoll(table, "dnd5e");
  const tellAll = () =>
    gm.page.evaluate(async () => {
      const told = [];
      for (const name of ["athletics", "thievery", "strength", "reflex"]) told.push(await tell(name));
      return told;
    });

  await gm.page.evaluate(() => adapter.addExhaustion(brenna, 2));
  await expect.poll(() => gm.actorValue(fighter, "system.attributes.exhaustion")).toBe(2);
  expect(await tellAll()).toEqual([
    both("1 once", 11),
    both("-3 once", 7),
    both("-1 once", 9),
    both("-3 once", 7),
  ]);

  await gm.page.evaluate(async () => {
    await game.settings.set("dnd5e", "rulesVersion", "legacy");
    brenna.reset();
  });
  const hindered = [both("5 worse", 10), both("1 worse", 6), both("3 worse", 8)];
  expect(await tellAll()).toEqual([...hindered, both("1 once", 11)]);

  await gm.page.evaluate(async () => {
    await brenna._exhaustion.delete();
    for (const status of ["poisoned", "restrained"]) await brenna.toggleStatusEffect(status);
  });
  expect(await tellAll()).toEqual([...hindered, both("1 worse", 6)]);
  expect(await gm.page.evaluate(() => adapter.senses(brenna).dimPenalty)).toBe(0);
  expect((await gm.page.evaluate(() => tell("athletics", undefined, { keep: "better" }))).rolled).toBe(
    "5 once",
  );

  // As in 5.0, whose rolls know of no condition.
  await gm.page.evaluate(() => {
    CONFIG.DND5E.conditionEffects = {};
    dnd5e.dataModels.fields.AdvantageModeField = {};
    brenna.reset();
  });
  expect(await tellAll()).toEqual([...hindered, both("1 worse", 6)]);
});

test("a challenge's odds follow a character who is poisoned, then exhausted, then has a minimum roll @v14", async ({
  table,
}) => {
  const gm = await sitDown(table, "dnd5e");
  const approaches = [{ id: "climb", skills: ["athletics"] }];
  const tracker = await startDefinition(gm, { participants: actorsOf(fighter), approaches });
  const odds = async () => Number(/Victory <?(\d+)%/.exec(await tracker.textContent())[1]);
  await expect(tracker).toContainText(/Victory \d+%/);
  const well = await odds();
  await gm.page.evaluate(async () => void (await brenna.toggleStatusEffect("poisoned")));
  await expect.poll(odds).toBeLessThan(well);
  const poisoned = await odds();
  await gm.page.evaluate(() => adapter.addExhaustion(brenna, 1));
  await expect.poll(odds).toBeLessThan(poisoned);

  const exhausted = await odds();
  const lowestFaces = await gm.page.evaluate(async () => {
    await brenna.update({ "flags.dnd5e.reliableTalent": true });
    return ["athletics", "arcana", "strength", "fortitude"].map((name) => find(name).lowestFace ?? 1);
  });
  expect(lowestFaces).toEqual([10, 1, 1, 1]);
  // A 10 still misses this DC.
  await gm.page.evaluate(async () => void (await brenna.update({ "system.skills.ath.roll.min": 18 })));
  await expect.poll(odds).toBeGreaterThan(exhausted);
});

test("dnd5e's features and conditions decide a save, in any language", async ({ table }) => {
  const gm = await sitDownToRoll(table, "dnd5e");
  const read = await gm.page.evaluate(async (darts) => {
    const rules = () =>
      ["reflex", "strength-save", "will"].map((name) => adapter.saveRule(brenna, find(name)));
    const kept = async (name, source) => (await tell(name, source)).rolled.split(" ")[1];
    const under = async (status, read) => {
      await brenna.toggleStatusEffect(status);
      const found = await read();
      await brenna.toggleStatusEffect(status);
      return found;
    };
    await give("Entrinnen", "feat", { identifier: "evasion" });
    await give("Dwarven Resilience", "feat", {});
    const venom = { ...darts, inflicts: ["poisoned"] };
    const modern = {
      able: rules(),
      stunned: await under("stunned", rules),
      attack: await under("paralyzed", () => adapter.attackRule(brenna)),
      kept: [
        await kept("fortitude", darts),
        await kept("fortitude", venom),
        await under("dodging", () => kept("reflex")),
      ],
    };
    await brenna.update({ "system.attributes.senses": { units: "m", ranges: { darkvision: 18 } } });
    await game.settings.set("dnd5e", "rulesVersion", "legacy");
    const [legacy] = await under("stunned", rules);
    return {
      ...modern,
      legacy,
      senses: adapter.senses(brenna),
      asleep: await adapter.setCondition(brenna, "unconscious", 1),
    };
  }, DARTS);

  const [plain, fails] = [false, true].map((fails) => ({ fails, evasion: "none" }));
  expect(read).toEqual({
    able: [{ fails: false, evasion: "full" }, plain, plain],
    stunned: [fails, fails, plain],
    legacy: { fails: true, evasion: "full" },
    attack: { bonus: 0, advantage: true, disadvantage: false },
    kept: ["once", "better", "better"],
    senses: { isBlind: false, darkvision: 60, blindsight: 0, hasLowLightVision: false, dimPenalty: 5 },
    asleep: [
      { condition: "unconscious", was: 0 },
      { condition: "prone", was: 0, lasting: true },
    ],
  });
});

test.describe("pf2e", () => {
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
          rules: [
            { ...trapFinder.rules[0], selector: ["saving-throw", "ac"], predicate: ["trap"], value: 2 },
          ],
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
    for (const column of [4, 6]) await placeHazard(gm, [column, 3], { strike: { dc: 20, effects } });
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
    await placeHazard(gm, [4, 3], { strike: { save: "none", effects } });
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
});

test.describe("dnd4e", () => {
  test.use({ system: "dnd4e" });

  test("resists ongoing damage apart, keeps what the wilds took through our rest, and adds to a saving throw", async ({
    table,
  }) => {
    const gm = await sitDown(table, "dnd4e");
    const read = await gm.page.evaluate(async () => {
      await brenna.update({
        "system.resistances.ongoing.value": 3,
        "system.details": { surgeEnv: { value: 2 }, saves: { value: 1 } },
        "system.senses.special":
          game.release.generation > 13 ? { dv: { value: true, range: 6 } } : { value: [["dv", "6"]] },
      });
      const lost = [];
      for (const ongoing of [false, true])
        lost.push((await adapter.applyDamage(brenna, [{ type: "fire", amount: 5, ongoing }]))[0].by);
      await adapter.rest(brenna, "long");
      const { surges, surgeEnv } = brenna.system.details;
      const { total, natural } = await adapter.rollFlat(brenna, {}, {});
      const bonuses = [];
      for (const status of ["dazed", "unconscious"]) {
        await brenna.toggleStatusEffect(status);
        bonuses.push(adapter.attackRule(brenna).bonus);
      }
      const { darkvision } = adapter.senses(brenna);
      return {
        lost,
        surgesShort: [surges.max - surges.value, surgeEnv.value],
        save: total - natural,
        bonuses,
        darkvision,
      };
    });
    expect(read).toEqual({ lost: [-5, -2], surgesShort: [2, 2], save: 1, bonuses: [2, 7], darkvision: 30 });
  });
});
