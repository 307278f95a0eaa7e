import { describe, expect, it } from "vitest";
import { eventCard } from "../../../src/core/hazard/card-views.js";
import { partNumbers } from "../../../src/core/hazard/numbers.js";
import { withOwnHardness } from "../../../src/core/hazard/levelling.js";
import { secretRoll } from "../../../src/core/hazard/secret-roll.js";
import { chancesOf, chanceToPass } from "../../../src/core/mechanics/chances.js";
import { MECHANIC_IDS } from "../../../src/core/mechanics/dice-rules.js";
import { mechanicFor } from "../../../src/core/mechanics/index.js";
import { degreeOf } from "../../../src/core/mechanics/judge.js";
import { isPass } from "../../../src/core/trial/roll.js";
import { define, firstAction, GM, Table } from "./table.js";

const rolled = (mechanic, roll) => ({ ...roll, dice: { mechanic } });
const WOUNDS = { damage: { setback: "1", dangerous: "2", deadly: "4" } };
const rulesOf = (game) => ({ ruleSet: "5e", raiseDcs: false, game });

function notices(mechanic, skills, clue, command = { type: "notice" }, settings = {}) {
  const table = new Table(
    { notice: { clues: [clue] } },
    { mechanic, sheets: { ana: { skills } }, ...settings },
  );
  return table.try(GM, { actor: "ana", ...command }) === "ok";
}

function firstVictim({ trial, strike }) {
  return eventCard(trial, strike.id).strike.victims[0];
}

describe("noticing", () => {
  it.each([
    ["percentile", 25, "moderate", false],
    ["percentile", 60, "moderate", true],
    ["percentile", 60, "hard", false],
    ["wild-die", 6, "moderate", false],
    ["wild-die", 8, "moderate", true],
  ])("in %s, a talent of %i and a %s clue: %s", (mechanic, perception, dc, isNoticed) => {
    expect(notices(mechanic, { perception }, { dc })).toBe(isNoticed);
  });

  it.each(MECHANIC_IDS)("a secret roll in %s passes as often as an open one", (mechanic) => {
    const dice = { mechanic };
    const talent = { dice, value: mechanicFor(dice).middling };
    for (const dc of [10, 15, 20]) {
      const rolls = Array.from({ length: 2000 }, (_, step) => secretRoll(talent, dc, (step + 0.5) / 2000));
      const share = rolls.filter((roll) => isPass(degreeOf(roll, dc, false))).length / rolls.length;
      expect(share).toBeCloseTo(chanceToPass(chancesOf(talent, { dc }, false)), 2);
    }
  });

  it("one search serves another skill with that skill's own score or die", () => {
    const search = (roll) => ({ type: "search", roll });
    const clue = { skill: "arcana" };
    const under = search(rolled("percentile", { total: 40, talent: 70 }));
    expect([39, 40].map((arcana) => notices("percentile", { perception: 70, arcana }, clue, under))).toEqual([
      false,
      true,
    ]);
    // A d4−2 averages four less than a d8.
    const skills = { perception: 8, arcana: { value: 4, extra: -2 } };
    expect(
      [7, 8].map((total) => notices("wild-die", skills, clue, search(rolled("wild-die", { total })))),
    ).toEqual([false, true]);
  });

  it("in an unknown game is by a search alone, on the GM's word", () => {
    for (const noticing of ["passive", "secret", "rungs"])
      expect(notices(null, {}, { dc: 1 }, { type: "notice" }, { noticing })).toBe(false);
    const found = (ruled) => notices(null, {}, { dc: "hard" }, { type: "search", roll: { total: 0, ruled } });
    expect(["failure", "success"].map(found)).toEqual([false, true]);
    expect(new Table({}, { mechanic: null, noticing: "save" }).enter("ana").struck).toEqual([["ana"]]);
  });
});

describe("a strike", () => {
  it("on AC is a save outside d20 games, even where the sheet has a number", () => {
    const table = new Table({ strike: { save: "ac" } }, { mechanic: "duality" }).enter("ana");
    expect(table.strike.victims).toMatchObject([{ result: "waiting", attacked: false }]);
  });

  it.each([
    ["power-roll", { total: 14 }, { isAtCost: true, total: "14" }],
    // A reaction roll gives the GM no move.
    ["duality", { total: 20, mark: "fear" }, { isAtCost: false, total: "20 with Fear" }],
  ])("in %s, tells of a success at a cost, which passes", (mechanic, dice, save) => {
    const roll = rolled(mechanic, dice);
    const table = new Table({ reset: "automatic" }, { mechanic }).enter("ana");
    table.do("ana", table.answer("save", { roll }));
    expect(firstVictim(table)).toMatchObject({ result: "passed", ...save });
    table.do("ana", { type: "counter", actor: "ana", way: "disable", roll });
    expect(table.notes).toEqual(["atCost", "disabled"]);
  });

  it.each([
    [true, 22],
    [false, 13],
  ])("where damage explodes (%s), 2d6+1 on 6, 6, 2, 6 and 1 deals %i", (damageExplodes, amount) => {
    const strike = { effects: [{ kind: "damage", amount: "2d6+1" }] };
    const table = new Table({ strike }, { dice: { 6: [6, 6, 2, 6, 1] }, game: { damageExplodes } }).enter(
      "ana",
    );
    expect(table.strike.victims[0].damage).toMatchObject([{ rolled: amount }]);
  });

  it("has no total when the GM ruled on it", () => {
    const table = new Table({}, { mechanic: null }).enter("ana");
    table.do(GM, table.answer("save", { roll: { total: 0, ruled: "failure" } }));
    expect(firstVictim(table)).toMatchObject({ result: "failed", wasRuled: true, total: "" });
  });
});

it("a disarming slips on the game's own fumble, and not on any wide miss", () => {
  const notesAfter = (total) => {
    const roll = rolled("percentile", { total, talent: 30 });
    return new Table({}, { mechanic: "percentile" })
      .reveal()
      .do(GM, { type: "counter", actor: "ana", way: "disable", roll }).notes;
  };
  expect([95, 96].map((total) => notesAfter(total).at(-1))).toEqual(["missed", "slipped"]);
});

describe("a game's own damage", () => {
  const diceOf = (input, game = WOUNDS) => {
    const definition = define(input);
    return firstAction(definition, rulesOf(game)).effects[0].amount;
  };
  const setback = [{ kind: "damage", amount: "setback" }];

  it("is a severity lower each round, and never nothing", () => {
    expect([
      diceOf({}),
      diceOf({ routine: {} }),
      diceOf({ routine: {}, strike: { effects: setback } }),
    ]).toEqual(["2", "1", "1"]);
  });

  it("gives an elite a quarter more, and no more wounds", () => {
    const elite = { rank: "elite", boost: "damage" };
    expect([diceOf(elite), diceOf(elite, { damage: { ...WOUNDS.damage, dangerous: "2d6" } })]).toEqual([
      "2",
      "2d6+2",
    ]);
  });

  it("takes many hits as one worse blow, and spreads its shots", () => {
    const volley = new Table({ strike: { effects: setback, hits: { dice: "2d20" } } }, { game: WOUNDS });
    expect(volley.enter("ana").save(1).sheet("ana").damage).toBe(2);
    const shots = new Table({ strike: { effects: setback, shots: 9 } }, { game: WOUNDS });
    expect(shots.enter("ana").struck).toEqual([["ana", "ana"]]);
  });

  it("breaks a part in two dangerous blows, of those that the GM says have hit", () => {
    const input = { counters: { parts: [{ hardness: 10 }] } };
    const definition = withOwnHardness(define(input), rulesOf(WOUNDS));
    const [part] = definition.counters.parts;
    expect([part.hardness, partNumbers(definition, part, rulesOf(WOUNDS)).hitPoints]).toEqual([1, 4]);
    const table = new Table(definition, { mechanic: "pool", game: WOUNDS });
    for (const ruled of ["success", "failure", "success"])
      table.do(GM, { type: "counter", actor: "ana", way: "break", roll: { total: 0, ruled }, damage: 3 });
    expect(table.notes).toEqual(["struck", "glanced", "broken"]);
  });
});
