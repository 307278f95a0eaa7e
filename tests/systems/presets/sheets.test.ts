import * as v from "valibot";
import { afterAll, describe, expect, test, vi } from "vitest";
import { diceFor } from "../../../src/core/mechanics/index.js";
import { degreeOf } from "../../../src/core/mechanics/judge.js";
import { targetText } from "../../../src/core/mechanics/wording.js";
import { ABILITIES, SAVES, SKILLS } from "../../../src/core/trial/names.js";
import { statisticText } from "../../../src/systems/wording.js";
import { takesXp, usesXp, worldRules } from "../../../src/foundry/settings.js";
import { ruleSetFor } from "../../../src/core/rulesets/index.js";
import { averageLevel, partyLevel, system, worldDice } from "../../../src/systems/index.js";
import { PRESET_IDS, shippedPreset } from "../../../src/systems/presets/index.js";
import { presetSchema } from "../../../src/systems/presets/schema.js";
import { findStatistic, hasSkills, talentOf } from "../../../src/systems/statistics.js";
import { actorOf, enterWorld } from "./world.js";

afterAll(() => vi.unstubAllGlobals());

/** With a source, the sheet is read afresh. */
const find = (actor, name) => findStatistic(name, actor, { kind: "trap", purpose: "resist" });
const shown = (actor, name) => `${find(actor, name).label} ${statisticText(find(actor, name))}`.trim();
const skill = (name, system, flags = {}) => ({ name, type: "skill", system, flags });

describe.each([
  ["CoC7", "percentile", "container", null],
  ["swade", "wild-die", "vehicle", null],
  ["daggerheart", "duality", "environment", 1],
  ["draw-steel", "power-roll", "object", 1],
  ["dragonbane", "d20-under", "other-module.chest", null],
  ["shadowdark", "d20", "Light", 1],
  ["wfrp4e", "success-levels", "vehicle", null],
  ["pf1", "d20", "trap", 1],
])("%s", (id, mechanic, thing, level) => {
  test(`rolls ${mechanic}, and gives each of its party a talent for every neutral name`, () => {
    const party = enterWorld(id);
    expect(PRESET_IDS).toContain(id);
    expect(worldDice()).toEqual({ mechanic });
    const names = [...SKILLS, ...ABILITIES, ...SAVES];
    for (const actor of party)
      expect(names.filter((name) => !find(actor, name) || !talentOf(find(actor, name)))).toEqual([]);
    expect(party.map(system().health)).toEqual(["able", "able", "able", "able"]);
    expect([averageLevel(), partyLevel()]).toEqual([level, 1]);
    expect(usesXp()).toBe(id === "pf1");
  });

  test(`takes a ${thing} for no creature, though a player owns it`, () => {
    const party = enterWorld(id);
    const cart = actorOf({ name: "Cart", type: thing, system: party[0].system });
    party.push(cart);
    expect(hasSkills(cart)).toBe(false);
    expect(system().party()).toEqual(party.slice(0, 4));
  });

  test("comes back the same from a file", () => {
    expect(v.parse(presetSchema, JSON.parse(JSON.stringify(shippedPreset(id))))).toEqual(shippedPreset(id));
  });
});

test("Call of Cthulhu finds a translated skill by its id, and gives a missing one its base chance", () => {
  const [soldier, detective] = enterWorld("CoC7");
  detective.items[0].name = "Verborgenes erkennen";
  expect(shown(detective, "perception")).toBe("Verborgenes erkennen 70%");
  expect(shown(soldier, "perception")).toBe("Spot Hidden 25%");
  expect([shown(soldier, "reflex"), shown(detective, "reflex")]).toEqual(["Dodge 50%", "Dodge 35%"]);
  expect(shown(detective, "will")).toBe("POW 60%");
});

test("a skill that no preset lists can be chosen and rolled", () => {
  const [, detective] = enterWorld("CoC7");
  expect(
    system()
      .statistics()
      .map(({ label }) => label),
  ).toContain("Law");
  expect(shown(detective, "i.skill.law")).toBe("Law 40%");
  const [, , scholar] = enterWorld("swade");
  expect(shown(scholar, "fighting")).toBe("Fighting d4−2");
});

test("Savage Worlds adds a die's modifier, and takes off wounds, fatigue and distraction", () => {
  const [fighter] = enterWorld("swade");
  const { system: data } = fighter;
  expect([shown(fighter, "athletics"), shown(fighter, "thievery")]).toEqual([
    "Athletics d8",
    "Thievery d4−2",
  ]);
  fighter.items[0].system.modifier = 1;
  Object.assign(data.wounds, { value: 5, ignored: 1 });
  expect(shown(fighter, "athletics")).toBe("Athletics d8−2");
  data.wounds.value = 0;
  data.fatigue.value = 1;
  data.status.isDistracted = true;
  data.attributes.vigor.effects = [{ value: "+2" }, { value: 4, ignore: true }];
  expect([shown(fighter, "fortitude"), shown(fighter, "thievery")]).toEqual(["Vigor d6−1", "Thievery d4−5"]);
});

test.each([
  [2, 0, null, "2d10 + 2", 4, "successAtCost"],
  [1, 0, "better", "2d10 + 2", 12, "success"],
  [3, 1, null, "2d10 + 2 + 2", 11, "failure"],
  [2, 0, "worse", "2d10 + 2 + 2", 12, "successAtCost"],
  [0, 2, null, "2d10 + 2", 16, "failure"],
  [0, 2, null, "2d10 + 2", 20, "successAtCost"],
  [0, 2, null, "2d10 + 2", 21, "criticalSuccess"],
])(
  "Draw Steel: %i edges, %i banes and a trial's %s roll %s, and %i is a %s",
  (edges, banes, keep, formula, total, degree) => {
    const [fury] = enterWorld("draw-steel");
    Object.assign(fury.system.characteristics.might, { edges, banes });
    const dice = diceFor(talentOf(find(fury, "fortitude")), { keep });
    expect([dice.formula, degreeOf(dice.read(total), 15, false)]).toEqual([formula, degree]);
  },
);

test("Draw Steel adds 2 for a skill, wherever its version keeps them, and cancels edges with banes", () => {
  const [fury, shadow] = enterWorld("draw-steel");
  expect(talentOf(find(fury, "athletics"))).toMatchObject({ value: 2, extra: 2 });
  expect(shown(fury, "stealth")).toBe("Sneak or Hide +2");
  shadow.system.hero.skills = shadow.system.skills.value;
  delete shadow.system.skills;
  expect(shown(shadow, "stealth")).toBe("Sneak or Hide +4");
  Object.assign(fury.system.characteristics.might, { edges: 1, banes: 2 });
  expect(shown(fury, "fortitude")).toBe("Might +0");
});

test("Dragonbane knows its Swedish names, base chances and banes", () => {
  const [fighter] = enterWorld("dragonbane");
  fighter.items = [
    skill("Smyga", { value: 12 }),
    skill("Vigilance", { value: 9 }, { babele: { originalName: "Awareness" } }),
  ];
  expect(["stealth", "perception", "reflex", "persuasion"].map((name) => shown(fighter, name))).toEqual([
    "Smyga 12",
    "Vigilance 9",
    "Evade 6",
    "Persuasion 5",
  ]);
  fighter.system.conditions.agl.value = true;
  expect([find(fighter, "reflex").keep, find(fighter, "will").keep]).toEqual(["worse", undefined]);
  expect(shown(actorOf({ name: "Guard", type: "npc", system: {} }), "reflex")).toBe("Evade 5");
});

test("a sheet in a language that we do not know is not taken for untrained", () => {
  const [, thief] = enterWorld("dragonbane");
  for (const item of thief.items) item.name = [...item.name].reverse().join("");
  expect(find(thief, "stealth").modifier).toBeNull();
});

test("Warhammer finds a skill by the system's own word, takes the best of a group, and else the characteristic", () => {
  const [soldier, thief] = enterWorld("wfrp4e", { words: { "NAME.Stealth": "Schleichen" } });
  thief.items = [45, 58, 40].map((value) => skill(`Schleichen (${value})`, { total: { value } }));
  expect(shown(thief, "stealth")).toBe("Schleichen (58) 58");
  expect([shown(soldier, "perception"), shown(soldier, "will")]).toEqual(["Perception 30", "Cool 43"]);
});

test("Daggerheart and Shadowdark roll a trait for a skill", () => {
  expect(shown(enterWorld("daggerheart")[1], "thievery")).toBe("Finesse (Thievery) +2");
  const [fighter, thief] = enterWorld("shadowdark");
  expect([shown(thief, "reflex"), system().dexterity(thief), system().defence(fighter, "ac")]).toEqual([
    "Dexterity +3",
    3,
    15,
  ]);
  expect(ruleSetFor(worldRules()).checkDcs(7)).toEqual({ easy: 9, moderate: 12, hard: 15 });
});

test("Pathfinder has its own saves, CR and XP", async () => {
  const [fighter, rogue] = enterWorld("pf1");
  expect([shown(rogue, "thievery"), shown(fighter, "fortitude")]).toEqual([
    "Disable Device +8",
    "Fortitude +4",
  ]);
  expect(find(rogue, "perception").passive).toBe(15);
  expect(
    system().level(actorOf({ type: "npc", system: { details: { cr: { total: 3 }, level: { value: 4 } } } })),
  ).toBe(3);
  expect([1, 2, 3, 10, 20].map((cr) => ruleSetFor(worldRules()).hazardXp(cr, 1))).toEqual([
    400, 600, 800, 9600, 307_200,
  ]);
  expect(await system().awardXp(rogue, 100)).toEqual([{ path: "system.details.xp.value", by: 100 }]);
});

test.each([
  ["pf1", true, true],
  ["draw-steel", false, true],
  ["shadowdark", false, true],
  ["CoC7", false, false],
  ["an unknown game", false, false],
])("in %s, trials earn XP: %s, and the GM's own award counts: %s", (id, earns, counts) => {
  enterWorld(id);
  expect([usesXp(), takesXp()]).toEqual([earns, counts]);
});

test("a formula's own targets hold for saves too, and at any level", () => {
  const moderateSave = (dice) => {
    enterWorld("homebrew", { stored: { dice: { mechanic: "formula", formula: "2d10 + @mod", ...dice } } });
    return [1, 20].map(
      (level) => targetText(worldDice(), ruleSetFor(worldRules()).saveDcs(level).moderate).short,
    );
  };
  expect(moderateSave({ moderate: 14, hard: 18 })).toEqual(["14", "14"]);
  expect(moderateSave({})[0]).not.toBe("15");
});
