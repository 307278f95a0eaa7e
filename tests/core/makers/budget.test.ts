import { describe, expect, it } from "vitest";
import {
  encounterBudgets,
  fillGap,
  monsterXp,
  partyLevelOf,
  readMonsterLevel,
} from "../../../src/core/hazard/makers/budget.js";
import { defaultHazard } from "../../../src/core/hazard/definition.js";
import { hazardXp } from "../../../src/core/hazard/worth.js";
import { rollHazard } from "../../../src/core/index.js";
import { RULE_SET_IDS } from "../../../src/core/rulesets/index.js";

const rulesOf = (ruleSet) => ({ ruleSet, raiseDcs: false });

it("makes a level-10 encounter for five of four monsters and a trap, in 4e", () => {
  const rules = rulesOf("4e-rc");
  const monsters = 4 * monsterXp({ level: 10 }, rules, 10);
  const trap = hazardXp(defaultHazard("trap", 10), rules, 10);
  expect([monsters + trap, trap]).toEqual([2500, 500]);
  expect(encounterBudgets({ size: 5, level: 10 }, rules)[1]).toEqual({ difficulty: "standard", xp: 2500 });
  expect(fillGap({ gap: 2500 - monsters, partyLevel: 10, seed: 1 }, rules).xp).toBe(500);
});

it.each([
  ["4e-2008", { size: 5, level: 10 }, { easy: 2000, standard: 2500, hard: 4000 }],
  ["4e-rc", { levels: [1, 1, 2] }, { easy: 300, standard: 300, hard: 525 }],
  ["4e-rc", { size: 1, level: 30 }, { easy: 15000, standard: 19000, hard: 31000 }],
  ["5e", { size: 4, level: 1 }, { low: 200, moderate: 300, high: 400 }],
  ["5e", { levels: [4, 5, 20] }, { low: 7150, moderate: 14325, high: 23600 }],
  ["5e", { levels: [] }, { low: 0, moderate: 0, high: 0 }],
  ["pf2e", { size: 4, level: 7 }, { trivial: 40, low: 60, moderate: 80, severe: 120, extreme: 160 }],
  ["pf2e", { size: 5, level: 7 }, { trivial: 50, low: 75, moderate: 100, severe: 150, extreme: 200 }],
])("budgets under %s for %j", (ruleSet, party, expected) => {
  const budgets = encounterBudgets(party, rulesOf(ruleSet)).map(({ difficulty, xp }) => [difficulty, xp]);
  expect(budgets).toEqual(Object.entries(expected));
});

it("takes a party's level as its average, to the nearest", () => {
  expect([[3, 3, 4], [3, 4], []].map((levels) => partyLevelOf({ levels }))).toEqual([3, 4, 1]);
});

it.each([
  ["5e", [0, 0.125, 0.25, 0.5, 1, 20, 21, 30], [10, 25, 50, 100, 200, 25000, 33000, 155000]],
  ["pf2e", [1, 4, 5, 6, 9], [10, 30, 40, 60, 160]],
  ["4e-rc", [1, 10, 34], [100, 500, 39000]],
])("values monsters under %s", (ruleSet, levels, expected) => {
  expect(levels.map((level) => monsterXp({ level }, rulesOf(ruleSet), 5))).toEqual(expected);
});

it("counts a monster's rank only in 4e", () => {
  const solo = (ruleSet) => monsterXp({ level: 1, rank: "solo" }, rulesOf(ruleSet), 1);
  expect(["4e-rc", "5e", "pf2e"].map(solo)).toEqual([500, 200, 40]);
});

describe("the hazard that fills a gap", () => {
  const fill = (gap, seed = 1) => fillGap({ gap, partyLevel: 10, seed }, rulesOf("4e-rc"));

  it("is the one worth most that fits", () => {
    expect([63, 499, 599, 1e6].map((gap) => fill(gap).xp)).toEqual([63, 400, 500, 1400]);
  });

  it("is none when even the least is too much", () => {
    expect([62, 0, -100].map((gap) => fill(gap))).toEqual([null, null, null]);
  });

  it("is chosen by the seed from those that are worth the same", () => {
    const chosen = Array.from({ length: 30 }, (_, seed) => fill(500, seed));
    expect(new Set(chosen.map(({ level, rank }) => `${rank} ${level}`))).toEqual(
      new Set(["standard 10", "elite 6"]),
    );
    expect(fill(500, 7)).toEqual(chosen[7]);
  });

  it.each(RULE_SET_IDS)("can be rolled, near the party's level and at that XP, under %s", (ruleSet) => {
    for (const partyLevel of [1, 2, 10, 20]) {
      for (const gap of [10, 80, 700, 50_000]) {
        const filler = fillGap({ gap, partyLevel, seed: gap + partyLevel }, rulesOf(ruleSet));
        if (!filler) continue;
        const hazard = rollHazard({ ...filler, ruleSet, seed: 1 });
        expect(hazardXp(hazard, rulesOf(ruleSet), partyLevel)).toBe(filler.xp);
        expect(filler.xp).toBeLessThanOrEqual(gap);
        expect(Math.abs(hazard.level - (partyLevel - 1))).toBeLessThanOrEqual(3);
        expect(hazard.actions[0].save).toBe("reflex");
      }
    }
  });
});

it.each([
  ["5e", ["1/2", " 1 / 4 ", "⅛", ".5", "0,25", "0", "12", "30"], [0.5, 0.25, 0.125, 0.5, 0.25, 0, 12, 30]],
  ["5e", ["2.5", "1/3", "3/2", "-1", "31", "", "1e1", "half"], Array(8).fill(null)],
  ["pf2e", ["-1", "−1", "3", "2.5", "1/2", "41"], [-1, -1, 3, null, null, null]],
])("reads a monster's level under %s from %j", (ruleSet, typed, levels) => {
  expect(typed.map((text) => readMonsterLevel(text, rulesOf(ruleSet)))).toEqual(levels);
});

it.each(RULE_SET_IDS)("counts a stored level that is not whole as the one below, under %s", (ruleSet) => {
  const rules = rulesOf(ruleSet);
  expect(monsterXp({ level: 2.5 }, rules, 3)).toBe(monsterXp({ level: 2 }, rules, 3));
  expect(encounterBudgets({ levels: [2.5] }, rules)).toEqual(encounterBudgets({ levels: [2] }, rules));
});
