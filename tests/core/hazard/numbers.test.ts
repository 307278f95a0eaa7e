import { describe, expect, it } from "vitest";
import { countermeasuresOf } from "../../../src/core/hazard/countermeasures.js";
import { detectionDc } from "../../../src/core/hazard/noticing.js";
import { hazardXp, isHarmless } from "../../../src/core/hazard/worth.js";
import { CAN_BE_DELAYED, define, firstAction, FIRE } from "./table.js";

it.each([
  ["5e", "standard", 14, 1180],
  ["4e-rc", "standard", 25, 500],
  ["4e-rc", "minion", 25, 125],
  ["4e-rc", "solo", 25, 2500],
  ["pf2e", "elite", 27, 32],
])("in %s a level 10 %s trap has DC %i and is worth %i to a level 8 party", (ruleSet, rank, dc, xp) => {
  const trap = define({ level: 10, rank });
  expect([firstAction(trap, { ruleSet }).dc, hazardXp(trap, { ruleSet }, 8)]).toEqual([dc, xp]);
});

it("in pf2e one that acts in initiative is worth five times as much", () => {
  expect(hazardXp(define({ level: 3, routine: {} }), { ruleSet: "pf2e" }, 3)).toBe(40);
});

it.each([
  ["4e-rc", { save: "ac" }, 15],
  ["4e-rc", { save: "will" }, 13],
  ["5e", { save: "ac", dc: "easy" }, 4],
  ["5e", { save: "ac", dc: "hard" }, 10],
  ["5e", { save: "ac", dc: 20 }, 8],
  ["5e", { save: "ac", bonus: 3 }, 3],
])("in %s at level 10, %j attacks at +%i", (ruleSet, strike, bonus) => {
  expect(firstAction(define({ level: 10, strike }), { ruleSet }).bonus).toBe(bonus);
});

it("one that only opens a door is harmless, whatever save is left on its sheet", () => {
  const latch = { strike: { save: "reflex", effects: [] }, onSprung: [{ kind: "door", action: "open" }] };
  expect(isHarmless(define(latch))).toBe(true);
});

describe("an upgrade to elite", () => {
  const rules = { ruleSet: "5e" };
  const elite = (boost, strike, area) => define({ rank: "elite", boost, strike, area, ...CAN_BE_DELAYED });

  it.each([
    ["accuracy", 9, "2d6+1", 15],
    ["damage", 7, "3d6+1", 15],
    ["area", 7, "2d6+1", 20],
  ])("with more %s attacks at +%i for %s in a %i-ft cone", (boost, bonus, dice, size) => {
    const trap = elite(boost, { save: "ac", effects: [FIRE], blast: { shape: "cone", size: 15 } });
    expect(firstAction(trap, rules).bonus).toBe(bonus);
    expect(firstAction(trap, rules).effects[0].amount).toBe(dice);
    expect(firstAction(trap, rules).blast.size).toBe(size);
  });

  it("doubles its XP, and adds 2 to detect, disable and delay it", () => {
    const trap = elite("damage");
    expect([hazardXp(trap, rules, 1), detectionDc(trap, { rules })]).toEqual([80, 17]);
    expect(countermeasuresOf(trap, rules).map(({ dc }) => dc)).toEqual([17, 12]);
  });

  it("with more accuracy adds 2 to a save's DC or a written bonus", () => {
    expect(firstAction(elite("accuracy"), rules).dc).toBe(16);
    expect(firstAction(elite("accuracy", { save: "ac", bonus: 3 }), rules).bonus).toBe(5);
  });

  it("with a larger area bursts round one target, and still covers its own corners", () => {
    expect(firstAction(elite("area"), rules).blast).toMatchObject({
      shape: "burst",
      size: 5,
      onTarget: true,
    });
    const hall = elite("area", { blast: { shape: "area" } }, { width: 60, length: 80 });
    expect(firstAction(hall, rules).blast.size).toBeGreaterThanOrEqual(50);
  });
});

it("a fuse deals the damage and pays the XP of a hazard that strikes once", () => {
  const rules = { ruleSet: "pf2e" };
  const numbers = (routine) => {
    const definition = define({ level: 3, routine });
    return [firstAction(definition, rules).effects[0].amount, hazardXp(definition, rules, 3)];
  };
  expect(numbers({ rounds: 1, strikesAtOnce: false })).toEqual(numbers(null));
  expect(numbers({ rounds: 1, strikesAtOnce: true })).toEqual(numbers(null));
  expect(numbers({ rounds: 2 })).toEqual(numbers({}));
});
