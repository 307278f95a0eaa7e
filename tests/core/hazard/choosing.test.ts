// Whom an action chooses, splashes and spares, and the harms that go by degree or wait for an onset.
import { expect, it } from "vitest";
import { Table } from "./table.js";

const ONE = [{ kind: "damage", amount: "1" }];
const struck = ({ state }) => state.strikes.map(({ victims }) => victims.map(({ actor }) => actor));

it("chooses different creatures as it springs, whoever set it off", () => {
  const action = { save: "none", effects: ONE, aim: "nearest", blast: { size: 30 } };
  const several = new Table({ actions: [{ ...action, chooses: 3 }] }).enter("bo");
  expect(struck(several)).toEqual([["bo", "ana"]]);

  const table = new Table({ actions: [{ ...action, chooses: 1, spares: ["Undead"] }] });
  table.sheets.bo = { kinds: () => ["undead"] };
  expect(struck(table.enter("bo"))).toEqual([["ana"]]);
});

it("is not set off by an exempt kind, which it still strikes", () => {
  const actions = [{ save: "none", effects: ONE, blast: { shape: "area" } }];
  const table = new Table({ exempt: { kinds: ["small"] }, actions });
  table.sheets.bo = { kinds: () => ["small"] };
  table.place({ bo: 0 });
  expect(table.state.status).toBe("armed");
  expect(struck(table.enter("ana"))).toEqual([["ana", "bo"]]);
});

it("splashes those around whoever failed", () => {
  const splash = {
    when: ["afterHit"],
    save: "none",
    effects: ONE,
    blast: { shape: "burst", onTarget: true },
  };
  const table = new Table({ actions: [{ dc: 20, effects: ONE }, splash] });
  table.blast = ["bo", "ana"];
  expect(struck(table.enter("ana").save(15))).toEqual([["ana"], ["ana", "bo"]]);
});

it.each([
  [20, 3],
  [15, 7],
  [5, 14],
])("ongoing damage that goes by degree, after a save of %i, is %i", (total, damage) => {
  const degrees = ["criticalFailure", "failure", "success"];
  const effects = [{ kind: "ongoing", amount: "7", share: "byDegree", degrees }];
  const table = new Table({ actions: [{ dc: 20, effects }] }, { ruleSet: "pf2e" }).enter("ana").save(total);
  expect(table.wait(6).sheet("ana").damage).toBe(damage);
});

it("an affliction does nothing until its onset is over, and then asks for no save", () => {
  const stages = ["1", "10"].map((amount) => ({ amount, every: 1, unit: "hours" }));
  const effects = [{ kind: "affliction", stages, onset: { every: 10, unit: "minutes" } }];
  const actions = [{ save: "fortitude", dc: 20, effects }];
  const table = new Table({ actions }, { ruleSet: "pf2e" }).enter("ana").save(5);
  const standing = () => [
    table.state.ailments[0].stage,
    table.state.ailments[0].saveDue,
    table.sheet("ana").damage,
  ];
  table.wait(599);
  expect(standing()).toEqual([0, false, 0]);
  table.wait(1);
  expect(standing()).toEqual([2, false, 10]);
  table.wait(3600);
  expect(standing()).toEqual([2, true, 10]);
});
