import { describe, expect, it } from "vitest";
import { saveAgainst } from "../../../src/core/hazard/strike.js";
import { FIRE, Table } from "./table.js";

/** Each d6 shows 2, so the fire is 5 on a hit and 2 on a miss. */
function attacked(actor, strike, ruleSet, natural) {
  const options = { ruleSet, dice: { 20: natural, 6: 2, 10: 5 } };
  return new Table({ strike: { effects: [FIRE], ...strike } }, options).enter(actor);
}

it.each([
  ["5e", 5, 9, 2, "misses"],
  ["5e", 5, 10, 5, "hits on a tie"],
  ["5e", 30, 1, 2, "always misses"],
  ["5e", -10, 20, 9, "always hits, and rolls its dice twice"],
  ["4e-rc", 5, 20, 13, "deals its most"],
  ["4e-rc", -10, 20, 5, "hits, but is not critical"],
  ["pf2e", 6, 18, 5, "hits"],
  ["pf2e", 6, 19, 10, "doubles at 10 over"],
  ["pf2e", -5, 20, 10, "moves up a degree"],
  ["pf2e", 14, 1, 2, "moves down a degree"],
  ["pf2e", 0, 5, 0, "deals nothing at 10 under"],
])("in %s, %i against AC 15 on a natural %i deals %i: it %s", (ruleSet, bonus, natural, damage) => {
  expect(attacked("ana", { save: "ac", bonus }, ruleSet, natural).sheet("ana").damage).toBe(damage);
});

it("a 5e critical hit takes a penalty off once", () => {
  const strike = { save: "ac", effects: [{ kind: "damage", amount: "1d10-3" }] };
  expect(attacked("ana", strike, "5e", 20).sheet("ana").damage).toBe(5 + 5 - 3);
});

describe("an attack on a Reflex of 16", () => {
  it.each([
    ["4e-rc", 13, 14, 2],
    ["4e-rc", 13, 15, 5],
    ["4e-rc", 13, 20, 13],
    ["4e-rc", 1, 20, 5],
    ["4e-rc", 40, 1, 2],
    ["5e", 13, 20, 9],
  ])("in %s, at DC %i less 12, on a natural %i deals %i", (ruleSet, dc, natural, damage) => {
    const table = attacked("cy", { dc }, ruleSet, natural);
    expect(table.sheet("cy").damage).toBe(damage);
    expect(table.try("cy", table.answer("save", { roll: { total: 20 } }))).toBe("noRollDue");
  });

  it("is a save where the defence is unknown", () => {
    expect(attacked("cy", { save: "will" }, "4e-rc", 20).strike.victims[0].result).toBe("waiting");
  });
});

describe("an attack on AC calls for saves", () => {
  it.each([
    [{ bonus: 5 }, 17, "its bonus + 12"],
    [{ dc: "moderate" }, 14, "the rule set's own"],
    [{ bonus: 8, dc: 15 }, 15, "the one that is written"],
  ])("with %j at DC %i, %s", (numbers, dc) => {
    const strike = { save: "ac", effects: [{ kind: "hold" }], ...numbers };
    const table = new Table({ strike }, { sheets: { ana: { ac: null } } }).enter("ana");
    expect(saveAgainst(table.strike)).toEqual({ statistic: "reflex", dc });
    expect(table.save(dc - 1).state.ailments).toMatchObject([{ dc }]);
  });
});
