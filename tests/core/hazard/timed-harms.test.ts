import { describe, expect, it } from "vitest";
import { saveFor } from "../../../src/core/hazard/durations.js";
import { GM, Table } from "./table.js";

const failed = (harm, { ruleSet = "5e", total = 10, ...action } = {}) =>
  new Table({ actions: [{ dc: 15, effects: [harm], ...action }] }, { ruleSet }).enter("ana").save(total);
const poisoned = (rest, options) => failed({ kind: "condition", condition: "poisoned", ...rest }, options);
const conditions = (table) => table.sheet("ana").conditions;
const shakeOff = (table, total) =>
  table.do(GM, { type: "shakeOff", ailment: table.state.ailments[0].id, roll: { total } });

describe("a timed condition", () => {
  it.each([
    ["rounds", 6],
    ["minutes", 60],
    ["hours", 3600],
    ["days", 86_400],
  ])("lasts two %s to the second", (unit, seconds) => {
    const table = poisoned({ lasts: { count: "2", unit } }).wait(2 * seconds - 1);
    expect([conditions(table), conditions(table.wait(1))]).toEqual([{ poisoned: 1 }, {}]);
  });

  it.each([0, 6])("lasts whole turns in a fight whose rounds move the clock by %i", (seconds) => {
    const table = Object.assign(poisoned({ lasts: { count: "2" } }), { fighting: true }).pass(
      "endTurn",
      "ana",
    );
    table.wait(seconds).turn("ana").wait(seconds).pass("startTurn", "ana");
    expect([conditions(table), conditions(table.pass("endTurn", "ana"))]).toEqual([{ poisoned: 1 }, {}]);
  });

  it("goes on by the clock for what the fight has left of it", () => {
    const table = Object.assign(poisoned({ lasts: { unit: "minutes" } }), { fighting: true })
      .turn("ana")
      .turn("ana");
    Object.assign(table, { fighting: false }).pass("endFight").wait(47);
    expect([conditions(table), conditions(table.wait(1))]).toEqual([{ poisoned: 1 }, {}]);
  });

  it("ends sooner by a save of its own, which is no flat check even in 4e", () => {
    const table = poisoned(
      { ends: "save", save: "charisma", dc: 11, lasts: { unit: "minutes" } },
      { ruleSet: "4e-rc" },
    ).turn("ana");
    expect(saveFor(table.state.ailments[0], table.rules)).toEqual({ statistic: "charisma-save", dc: 11 });
    expect(conditions(shakeOff(table, 11))).toEqual({});
  });

  it("asks for no save that would fall after its end", () => {
    const table = poisoned({ ends: "save", lasts: { count: "2" } }).wait(600);
    expect(conditions(shakeOff(table, 1))).toEqual({ poisoned: 1 });
    expect(conditions(shakeOff(table, 1))).toEqual({});
  });

  it.each([
    ["shortRest", "short", {}],
    ["shortRest", "long", {}],
    ["longRest", "short", { poisoned: 1 }],
    ["longRest", "long", {}],
  ])("that ends with a %s is, after a %s rest, %j", (ends, length, expected) => {
    const table = poisoned({ ends }).pass("rest", "bo", { length: "long" });
    expect(conditions(table)).toEqual({ poisoned: 1 });
    expect(conditions(table.pass("rest", "ana", { length }))).toEqual(expected);
  });
});

it("damage for three rounds is dealt three times, by turns or by the clock", () => {
  const burning = () => failed({ kind: "ongoing", amount: "2", ends: "lifted", lasts: { count: "3" } });
  const tables = [burning().turn("ana").turn("ana").turn("ana").turn("ana"), burning().wait(7).wait(600)];
  expect(tables.map((table) => [table.sheet("ana").damage, table.state.ailments])).toEqual([
    [6, []],
    [6, []],
  ]);
});

it("damage for ten minutes is dealt for all 100 rounds when the clock jumps, each to be resisted apart", () => {
  const lasts = { count: "10", unit: "minutes" };
  const table = failed({ kind: "ongoing", amount: "2", ends: "lifted", lasts }).wait(3600);
  expect([table.sheet("ana").damage, table.state.ailments]).toEqual([200, []]);
  const hits = table.trial.ledger.effects.flatMap(({ damage }) => (damage ? [damage] : []));
  expect(hits.length).toBeLessThanOrEqual(21);
  expect(new Set(hits.flat().map(({ amount }) => amount))).toEqual(new Set([2]));
});

describe("an affliction with stages of its own", () => {
  const stages = [
    { amount: "1", conditions: ["sickened"] },
    { amount: "10", conditions: ["sickened"], value: 2 },
    { amount: "100", conditions: ["unconscious"], unit: "hours" },
  ];
  const venom = (options) =>
    failed({ kind: "affliction", stages }, { ruleSet: "pf2e", save: "fortitude", ...options });

  it("takes hold with the failed save, deeper on a critical failure, and follows a correction", () => {
    const table = venom({ total: 5 });
    expect(table.sheet("ana")).toMatchObject({ damage: 10, conditions: { sickened: 2 } });
    expect(table.reroll(10).sheet("ana")).toMatchObject({ damage: 1, conditions: { sickened: 1 } });
    expect([table.reroll(15).sheet("ana").damage, conditions(table)]).toEqual([0, {}]);
  });

  it("has its own first save after another kind", () => {
    const table = venom({ save: "reflex" });
    expect([table.sheet("ana").damage, shakeOff(table, 10).sheet("ana").damage]).toEqual([0, 1]);
  });

  it("moves two stages on a critical, and goes at each stage's own pace", () => {
    const table = shakeOff(venom().wait(6), 5);
    expect([table.sheet("ana").damage, conditions(table)]).toEqual([101, { unconscious: 1 }]);
    expect([table.wait(3599).state.ailments[0].saveDue, table.wait(1).state.ailments[0].saveDue]).toEqual([
      false,
      true,
    ]);
    expect([shakeOff(table, 25).sheet("ana").damage, conditions(table)]).toEqual([102, { sickened: 1 }]);
  });
});
