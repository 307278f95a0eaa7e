// The dice that cards show are those that the rules used, and each is news once.
import { describe, expect, it } from "vitest";
import { newThrows, standingThrows, throwsOf } from "../../src/core/trial/card-throws.js";
import { FIRE, GM, Table } from "./hazard/table.js";
import { CRUMBLING_GORGE, started } from "./route/table.js";

const all = ({ engine, trial }) => throwsOf(engine, trial);
const told = ({ name, dice: { of, formula, modifier = "", faces, total } }) =>
  `${name} ${of} ${formula}${modifier} [${faces.join("|")}] ${total}`.trim();
const shown = (table, isGm = true) => standingThrows(all(table), isGm).map(told);

/** What a step has the GM and a player see thrown. */
function news(table, step) {
  const before = all(table);
  step();
  const [gm, player] = [true, false].map((isGm) => newThrows(before, all(table), isGm).map(told));
  return { gm, player };
}
const toAll = (...throws) => ({ gm: throws, player: throws });

function blast(strike, options, victims = ["ana", "bo"]) {
  const table = new Table({ strike: { dc: 12, blast: { shape: "burst" }, ...strike } }, options);
  table.blast = victims;
  return table;
}

describe("a hazard", () => {
  it("throws a blast's damage once, when the first victim takes it", () => {
    const table = blast({ effects: [FIRE] }, { dice: { 6: [3, 5] } });
    expect(news(table, () => table.enter("ana"))).toEqual(toAll());
    expect(news(table, () => table.save(2))).toEqual(toAll("Ana fire 2d6+1 [3,5] 9"));
    expect(news(table, () => table.save(20, 1))).toEqual(toAll());
    expect(shown(table)).toEqual(["fire 2d6+1 [3,5] 9"]);
    expect([table.sheet("ana").damage, table.sheet("bo").damage]).toEqual([9, 4]);
  });

  it("hides damage that a reroll escapes, and does not throw it again if it comes back", () => {
    const table = blast({ effects: [{ ...FIRE, onPass: "none" }] }, {}, ["ana"]);
    expect(shown(table.enter("ana").save(2).reroll(20))).toEqual([]);
    expect(news(table, () => table.reroll(3))).toEqual(toAll());
    expect(shown(table)).toEqual(["Ana fire 2d6+1 [6,6] 13"]);
  });

  it.each([
    ["5e", 14, ["Ana fire 2d6+1 [2,3] 6", "Ana critical 2d6 [4,4] 8"]],
    ["pf2e", 12, ["Ana fire 2d6+1 [2,3] 6"]],
    ["4e-rc", 13, []],
  ])("shows the dice that a critical hit uses in %s", (ruleSet, damage, throws) => {
    const table = blast({ save: "ac", bonus: 5, effects: [FIRE] }, { ruleSet, dice: { 6: [2, 3, 4, 4] } }, [
      "ana",
    ]);
    expect(shown(table.enter("ana"))).toEqual(["Ana attack 1d20+5 [20] 25", ...throws]);
    expect(table.sheet("ana").damage).toBe(damage);
  });

  it("keeps both dice of an attack with disadvantage", () => {
    const table = blast(
      { save: "ac", bonus: -1, effects: [{ ...FIRE, onPass: "none" }] },
      { dice: { 20: [18, 4] } },
      ["ana"],
    );
    table.states.ana = { attackRule: () => ({ bonus: 0, advantage: false, disadvantage: true }) };
    expect(shown(table.enter("ana"))).toEqual(["Ana attack 2d20-1kl [18,4] 3"]);
  });

  it.each([
    ["1d4+1", ["Ana fire 3d4+3 [1,4,3] 11"], 11],
    ["1d4-2", ["Ana fire 1d4-2 [1] -1", "Ana fire 1d4-2 [4] 2", "Ana fire 1d4-2 [3] 1"], 3],
  ])("shows three hits of %s so that they add up", (amount, throws, damage) => {
    // Every second die is the one that a critical hit would add.
    const action = { save: "none", hits: { dice: "3" }, effects: [{ ...FIRE, amount }] };
    const table = new Table({ formatVersion: 2, actions: [action] }, { dice: { 4: [1, 1, 4, 1, 3, 1] } });
    expect(shown(table.enter("ana"))).toEqual(throws);
    expect(table.sheet("ana").damage).toBe(damage);
  });

  it("keeps every face of dice that explode", () => {
    const options = { game: { damageExplodes: true }, dice: { 6: [6, 2, 3] } };
    const table = blast({ save: "none", effects: [FIRE] }, options, ["ana"]);
    expect(shown(table.enter("ana"))).toEqual(["Ana fire 2d6+1x [6,2,3] 12"]);
    expect(table.sheet("ana").damage).toBe(12);
  });

  it("shows players nothing of a hidden victim's dice, until they hurt someone whom they see", () => {
    const table = blast({ effects: [FIRE] }, { sheets: { bo: { isHidden: true } } }).enter("ana");
    expect(news(table, () => table.save(2, 1))).toEqual({ gm: ["Bo fire 2d6+1 [6,6] 13"], player: [] });
    expect(news(table, () => table.save(2))).toEqual({ gm: [], player: ["Ana fire 2d6+1 [6,6] 13"] });
  });

  it("throws ongoing damage each turn, even if the dice fall alike", () => {
    const table = blast({ save: "none", effects: [{ kind: "ongoing", type: "acid", amount: "1d4" }] }, {}, [
      "ana",
    ]);
    table.enter("ana").fighting = true;
    for (let turn = 0; turn < 2; turn++)
      expect(news(table, () => table.pass("startTurn", "ana"))).toEqual(toAll("Ana acid 1d4 [4] 4"));
  });

  it("throws nothing for a plain number, or for a strike that was stored without dice", () => {
    const plain = blast({ effects: [{ ...FIRE, amount: "7" }] }).enter("ana");
    expect([shown(plain.save(2)), plain.sheet("ana").damage]).toEqual([[], 7]);

    const old = blast({ effects: [FIRE] }).enter("ana");
    const withoutDice = (key, value) => (/^(dice|criticalDice)$/.test(key) ? undefined : value);
    old.text = { ...old.text, state: JSON.stringify(JSON.parse(old.text.state), withoutDice) };
    expect([shown(old.save(2)), old.sheet("ana").damage]).toEqual([[], 13]);
  });
});

describe("a board", () => {
  it("throws a mishap, its attack and its damage, and nothing on a redo", () => {
    const table = started(CRUMBLING_GORGE, { ana: [0, 1], cy: [0, 2] });
    const throws = ["Ana mishap 2d6+1 [6,1] 8", "Cy attack 1d20+5 [11] 16", "Cy bludgeoning 1d10 [6] 6"];
    expect(news(table, () => table.move("ana", [1, 1], 9, [6, 1, 6, 11]))).toEqual(toAll(...throws));
    expect(shown(table.undo())).toEqual([]);
    expect(news(table, () => table.redo())).toEqual(toAll());
    expect(shown(table)).toEqual(throws);
  });

  it("throws a rockslide's damage when a save fails", () => {
    const table = started(CRUMBLING_GORGE, { ana: [0, 1], bo: [0, 2], di: [0, 4] });
    table.move("ana", [1, 1], 9, [6, 1, 7]);
    expect(news(table, () => table.answer("bo", 1))).toEqual(toAll("Bo bludgeoning 1d10 [7] 7"));
    expect(news(table, () => table.answer("di", 1))).toEqual(toAll());
  });

  it("keeps from players the mishap and the fall that follow a private roll", () => {
    const table = started({ ...CRUMBLING_GORGE, catchHold: null }, { ana: [0, 4] });
    const step = { ...table.step("ana", [1, 4], 4), roll: { total: 4, secret: true } };
    table.dice = [3, 3, 5];
    expect(news(table, () => table.do(GM, step))).toEqual({
      gm: ["Ana mishap 2d6+6 [3,3] 12", "Ana fall 1d6 [5] 5"],
      player: [],
    });
    expect(table.damage).toEqual([["ana", 5]]);
  });
});
