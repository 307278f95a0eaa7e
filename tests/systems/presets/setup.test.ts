import { afterAll, describe, expect, test, vi } from "vitest";
import { verdictOf } from "../../../src/core/mechanics/judge.js";
import { worldPreset } from "../../../src/systems/generic/world-preset.js";
import { system, worldDice } from "../../../src/systems/index.js";
import { statisticFor } from "../../../src/systems/statistics.js";
import { enterWorld } from "./world.js";

afterAll(() => vi.unstubAllGlobals());

test("an unknown game has no dice until it is given some", () => {
  enterWorld("homebrew");
  expect(worldDice()).toBeNull();
  enterWorld("homebrew", { stored: { dice: { mechanic: "duality" } } });
  expect(worldDice()).toEqual({ mechanic: "duality" });
  expect(system().statistics()).toHaveLength(25);
});

describe("a Game System Setup of version 1", () => {
  function enter(id, stored) {
    return enterWorld(id, { stored: { skills: [], paths: {}, ...stored } });
  }

  test.each([
    ["1d20 + @mod", false, { mechanic: "d20" }],
    ["1d100", true, { mechanic: "percentile" }],
    ["d20", true, { mechanic: "d20-under" }],
    ["2d10 + @mod", false, { mechanic: "formula", formula: "2d10 + @mod" }],
    ["1d20", false, { mechanic: "formula", formula: "1d20" }],
  ])("reads %s (under: %s) as %j", (formula, rollUnder, dice) => {
    enter("homebrew", { formula, rollUnder });
    expect(worldDice()).toEqual(dice);
  });

  test("gives 3d6 under a score the verdicts that it gave", () => {
    vi.stubGlobal(
      "Roll",
      class {
        evaluateSync = ({ maximize }) => ({ total: maximize ? 18 : 3 });
      },
    );
    enter("gurps", { formula: "3d6", rollUnder: true });
    for (let dc = 1; dc <= 35; dc++) {
      const needed = Math.round(12 - (dc - 15) * (16 / 20));
      const passes = (total) => verdictOf({ total, talent: 12, dice: worldDice() }, dc, false).margin >= 0;
      expect([dc, passes(needed), passes(needed + 1)]).toEqual([dc, true, false]);
    }
  });

  test("is kept in a system that now has a preset", () => {
    const skills = [{ name: "athletics", label: "Brawn", path: "system.characteristics.str.value" }];
    const paths = {
      will: "system.characteristics.int.value",
      hitPoints: "system.attribs.hp.value",
      level: "a",
      xp: "b",
    };
    const [soldier] = enter("CoC7", { formula: "1d100", rollUnder: true, skills, paths });
    expect(
      system()
        .statistics(soldier)
        .map(({ label, modifier }) => [label, modifier]),
    ).toEqual([
      ["Brawn", 70],
      ["Fortitude", null],
      ["Reflex", null],
      ["Will", 50],
    ]);
    expect(worldPreset()).toMatchObject({ health: { path: paths.hitPoints }, level: "a", xp: "b" });
  });

  test("no longer heals wounds that count upward", async () => {
    const [fighter] = enter("swade", { formula: "1d6 + @mod", paths: { hitPoints: "system.wounds.value" } });
    await system().applyDamage(fighter, [{ type: "fire", amount: 10 }]);
    expect(fighter.system.wounds.value).toBe(1);
  });
});

describe("asking the roller", () => {
  /** Rolls, typing each answer in turn. Null closes the dialog. */
  async function rollTyping(actor, name, answers) {
    const [asked, formulas] = [[], []];
    foundry.applications = {
      handlebars: { renderTemplate: async (_path, { reason, problem }) => problem || reason },
      api: {
        DialogV2: {
          async input({ content }) {
            const modifier = answers[asked.push(content) - 1];
            return modifier === null ? null : { modifier };
          },
        },
      },
    };
    vi.stubGlobal("ChatMessage", { getSpeaker: () => ({}) });
    vi.stubGlobal(
      "Roll",
      class {
        constructor(formula) {
          formulas.push(formula);
        }
        evaluate = async () => ({ total: 3, dice: [{ total: 3 }, { total: 2 }] });
      },
    );
    const statistic = statisticFor(name, actor, { kind: "trap", purpose: "resist" });
    await system().roll(actor, statistic, { silent: true });
    return { asked, formulas };
  }

  test("names a die on the sheet that the game lacks, and refuses it when it is typed", async () => {
    const [fighter] = enterWorld("swade");
    fighter.items[0].system.die.sides = 7;
    expect(await rollTyping(fighter, "athletics", ["d7", null])).toEqual({
      asked: [
        expect.stringMatching(/7 for Athletics at system.die.sides/),
        expect.stringMatching(/“d7”.*d4, d6/),
      ],
      formulas: [],
    });
    expect((await rollTyping(fighter, "athletics", ["d8-1"])).formulas).toEqual(["{1d8x, 1d6x}kh - 1"]);
    expect(statisticFor("athletics", fighter)).toMatchObject({ modifier: 8, extra: -1 });
  });

  test("gives a Savage Worlds Extra no Wild Die, and a Wild Card the one on their sheet", async () => {
    const [fighter] = enterWorld("swade");
    const rolled = async (name, answers = []) => (await rollTyping(fighter, name, answers)).formulas[0];
    fighter.system.wildcard = false;
    fighter.items[0].system["wild-die"] = { sides: 10 };
    fighter.system.attributes.vigor["wild-die"] = { sides: 8 };
    expect(await rolled("athletics")).toBe("{1d8x, 1d10x}kh");
    expect(await rolled("fortitude")).toBe("{1d6x, 1d8x}kh");

    fighter.type = "npc";
    expect([await rolled("fortitude"), await rolled("thievery")]).toEqual(["1d6x", "1d4x - 2"]);
    fighter.items[0].system.die.sides = 7;
    expect(await rolled("athletics", ["d8"])).toBe("1d8x");
    fighter.system.wildcard = true;
    expect(await rolled("reflex")).toBe("{1d6x, 1d6x}kh");
  });

  test("names a path that holds no number, and takes no blank for a score", async () => {
    const [soldier] = enterWorld("CoC7");
    soldier.system.characteristics.pow.value = null;
    expect(await rollTyping(soldier, "will", ["", "60%"])).toEqual({
      asked: [
        expect.stringContaining("system.characteristics.pow.value"),
        expect.stringContaining("Nothing was typed"),
      ],
      formulas: ["1d100"],
    });
  });
});
