// Immunity to an action, and saves that come out better for those above a hazard's level.
import { describe, expect, it } from "vitest";
import { GM, Table } from "./table.js";

describe("immunity", () => {
  const immunity = { kind: "immunity", lasts: { count: "1", unit: "minutes" }, degrees: ["success"] };
  const shock = { dc: 13, effects: [{ kind: "damage", amount: "4", onPass: "none" }, immunity] };
  const victims = (table) => table.state.strikes.at(-1).victims.map(({ actor }) => actor);
  const resisted = (...actions) => new Table({ reset: "automatic", actions }).enter("ana").save(15);

  it("spares only whoever earned it, until its time is up", () => {
    const table = resisted(shock);
    expect(victims(table.enter("ana"))).toEqual([]);
    expect(victims(table.enter("bo"))).toEqual(["bo"]);
    expect(victims(table.wait(60).enter("ana"))).toEqual(["ana"]);
  });

  it("does not reach another action, and goes when the GM lifts it", () => {
    const table = resisted({ save: "none", effects: [{ kind: "damage", amount: "1" }] }, shock);
    expect([victims(table.enter("ana")), table.sheet("ana").damage]).toEqual([[], 2]);
    expect(table.try(GM, { type: "lift", ailment: table.state.ailments[0].id })).toBe("ok");
    expect(table.enter("ana").state.strikes.at(-1).victims).toMatchObject([{ result: "waiting" }]);
  });
});

it.each([
  [3, 12, "failure"],
  [4, 12, "success"],
  [4, 2, "failure"],
  [4, 30, "criticalSuccess"],
])("incapacitation of level 3, at level %i with a total of %i, is a %s", (level, total, degree) => {
  const actions = [{ dc: 15, incapacitation: true, effects: [{ kind: "condition" }] }];
  const table = new Table({ level: 3, actions }, { ruleSet: "pf2e" });
  table.sheets.ana = { level: () => level };
  expect(table.enter("ana").save(total).state.strikes[0].victims[0].degree).toBe(degree);
});
