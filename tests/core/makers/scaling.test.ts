import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { averageDamage } from "../../../src/core/hazard/damage.js";
import { keepsActing } from "../../../src/core/hazard/numbers.js";
import { hazardXp } from "../../../src/core/hazard/worth.js";
import { detectionDc } from "../../../src/core/hazard/noticing.js";
import { diceOf } from "../../../src/core/hazard/one-roll/archetypes.js";
import { followLevel } from "../../../src/core/hazard/makers/follow-level.js";
import { isOwnEffect, refusalOf } from "../../../src/core/hazard/workshop/choices.js";
import { recipeSchema, TRAP_EFFECTS, TRAP_TRIGGERS } from "../../../src/core/hazard/recipe.js";
import { buildTrap, rollHazard } from "../../../src/core/index.js";
import { RULE_SET_IDS, ruleSetFor } from "../../../src/core/rulesets/index.js";
import { averageOf, chancesOf } from "../../../src/core/dice.js";
import { ARCHETYPE_NAMES } from "../../../src/core/hazard/origin.js";

const dealtBy = (hazard, rules) => averageDamage(hazard, hazard.actions[0], rules);

const RECIPES = [
  ...TRAP_TRIGGERS.flatMap((trigger) =>
    isOwnEffect(trigger) ? { trigger } : TRAP_EFFECTS.map((effect) => ({ trigger, effect })),
  ),
  { effect: "battering-ram", ram: "retracts" },
  { effect: "foxfire", orbs: 5 },
  { effect: "pit-acid", seconds: 6 },
].filter((recipe) => refusalOf(v.parse(recipeSchema, recipe)) === null);
const DAMAGING = RECIPES.filter(({ effect }) => effect !== "spell");

describe.each(RULE_SET_IDS)("scaled to %s", (ruleSet) => {
  const rules = { ruleSet, raiseDcs: false };
  const table = ruleSetFor(rules);
  const levels = [...new Set([table.levels.min, 1, 3, 5, 11, 17, table.levels.max])];
  const build = (recipe, level) => buildTrap({ ...recipe, level, ruleSet });
  const average = (recipe, level) => dealtBy(build(recipe, level), rules);

  /** Falls come in steps of 10 ft and small hits in half points, so the bounds have some slack. */
  function expectFitting(hazard, about) {
    const { level } = hazard;
    const share = keepsActing(hazard) && table.halvesRepeatedDamage ? 0.5 : 1;
    const dealt = dealtBy(hazard, rules);
    expect(dealt, about).toBeGreaterThan(0.6 * share * averageOf(table.damage(level, "setback", true)));
    expect(dealt, about).toBeLessThan(1.2 * share * averageOf(table.damage(level, "deadly")));
  }

  it("every recipe deals the damage of its level, and a paragon more", () => {
    for (const recipe of DAMAGING) {
      const about = JSON.stringify(recipe);
      for (const level of levels) {
        expectFitting(build(recipe, level), `${about} at ${level}`);
        if (recipe.effect === "pit-empty") continue;
        const gain = average({ ...recipe, paragonEffect: true }, level) / average(recipe, level);
        expect(gain, `${about} at ${level}`).toBeGreaterThan(1);
        expect(gain, `${about} at ${level}`).toBeLessThanOrEqual(1.5);
      }
      expect(average(recipe, 20), about).toBeGreaterThan(2 * average(recipe, 1));
    }
  });

  it("every recipe is at most moderate to notice and hard to disable", () => {
    for (const level of levels) {
      const { easy, moderate, hard } = table.checkDcs(level);
      const traps = RECIPES.map((recipe) => build(recipe, level));
      const range = (dcs) => [Math.min(...dcs), Math.max(...dcs)];
      expect(range(traps.map((trap) => detectionDc(trap, { rules })))).toEqual([easy, moderate]);
      expect(range(traps.map(({ counters }) => counters.disable.dc))).toEqual([easy, hard]);
    }
  });

  it("no number of hits comes up more than half the time, for a slow victim or a quick one", () => {
    for (const effect of ["spears", "murder-holes", "pit-spiked"]) {
      for (const level of levels) {
        const { dice, least, most } = build({ effect }, level).actions[0].hits;
        for (const instinct of [-1, 0, 4]) {
          const odds = {};
          for (const [total, chance] of chancesOf(dice)) {
            const hits = Math.min(Math.max(total - instinct, least), most);
            odds[hits] = (odds[hits] ?? 0) + chance;
          }
          expect(Math.max(...Object.values(odds)), `${effect} at ${level}`).toBeLessThan(0.5);
        }
      }
    }
  });

  it.each(ARCHETYPE_NAMES)("every face of %s has the DCs, damage and XP of its level", (archetype) => {
    for (const { table: name, die } of diceOf(archetype)) {
      for (let face = 1; face <= die; face++) {
        for (const level of [1, 5, 11, 20]) {
          const hazard = rollHazard({ archetype, level, ruleSet, seed: face, dice: { [name]: face } });
          expect(detectionDc(hazard, { rules })).toBe(table.checkDcs(level).moderate);
          expect(hazardXp(hazard, rules, level)).toBe(
            archetype === "utility" ? 0 : table.hazardXp(level, level),
          );
          if (dealtBy(hazard, rules) > 0) expectFitting(hazard, `${name} ${face} at ${level}`);
        }
      }
    }
  });

  it("a rolled minion deals less than a standard one", () => {
    const dealt = (rank) =>
      dealtBy(rollHazard({ archetype: "instant-strike", level: 5, seed: 1, ruleSet, rank }), rules);
    expect(dealt("minion")).toBeLessThan(dealt("standard"));
  });

  it("a change of level on the sheet is as good as making it again", () => {
    const rolls = ARCHETYPE_NAMES.flatMap((archetype) =>
      [ruleSet, null].map((scale) => (level) => rollHazard({ archetype, level, ruleSet: scale, seed: 4 })),
    );
    for (const make of [...RECIPES.map((recipe) => (level) => build(recipe, level)), ...rolls])
      expect(followLevel(make(2), { ...make(2), level: 18 }, rules)).toEqual(make(18));
  });
});

const FIFTH = { ruleSet: "5e", raiseDcs: false };

it("keeps a depth or dice that the GM gives", () => {
  const scaled = (recipe) => buildTrap({ ...recipe, level: 20, ruleSet: "5e" }).actions[0];
  expect(scaled({ effect: "pit-empty", depth: 10 }).onFail).toEqual([{ kind: "fall", feet: 10 }]);
  expect(scaled({ trigger: "razor-wire", damage: "1d4" }).effects[0].amount).toBe("1d4");
});

it("keeps the GM's own numbers through a change of level, even one past the rule set's last", () => {
  const trap = buildTrap({ effect: "boulder", level: 1, ruleSet: "pf2e" });
  const own = { ...trap, actions: [{ ...trap.actions[0], dc: 40 }] };
  const highest = buildTrap({ effect: "boulder", level: 25, ruleSet: "pf2e" });
  expect(followLevel(own, { ...own, level: 30 }, FIFTH)).toEqual({
    ...highest,
    level: 30,
    actions: [{ ...highest.actions[0], dc: 40 }],
  });
});

it("changes only the level of a hazard whose origin cannot be made again", () => {
  const hazard = rollHazard({ level: 1, seed: 1 });
  hazard.origin.dice = { omen: 3 };
  expect(followLevel(hazard, { ...hazard, level: 9 }, FIFTH)).toEqual({ ...hazard, level: 9 });
});

it("pays XP for a utility hazard once it is given some harm, and for a spell", () => {
  const utility = rollHazard({ archetype: "utility", level: 1, seed: 1, ruleSet: "5e" });
  const armed = { ...utility, onSprung: [...utility.onSprung, { kind: "alarm", feet: 60 }] };
  const spell = buildTrap({ effect: "spell", ruleSet: "5e" });
  expect([utility, armed, spell].map((hazard) => hazardXp(hazard, FIFTH, 1))).toEqual([0, 40, 40]);
});
