// What is kept automatic when only some of a text is understood, and what is then withheld.
import { describe, expect, it } from "vitest";
import { readHazard, readHazards } from "../../../../src/core/hazard/import/index.js";
import { expectSound } from "./sound.js";
import { BURNS, harms, left, read } from "./stat-block.js";

const TAKES = "2d6 fire damage (DC 20 basic Reflex save).";
const FAILED = ["criticalFailure", "failure"];
const FIRE = { amount: "2d6", degrees: FAILED };
const DEGREES =
  "The triggering creature takes 2d6 fire damage and must attempt a DC 20 Reflex save.\nSuccess The creature takes half damage.\n";

describe("a clause that only adds something is left by itself", () => {
  it.each([
    [`Each creature in the room is turned to glass and takes ${TAKES}`, "is turned to glass"],
    [`The gates lock, and each creature in the room takes ${TAKES}`, "The gates lock"],
    [`The lid locks on the creature's hand, dealing ${TAKES}`, "The lid locks on the creature's hand"],
    ...[
      "The triggering creature takes 2d6 fire damage and 2 fire splash damage.",
      "The triggering creature takes 2d6 fire damage and is knocked prone (DC 20 basic Reflex save).",
    ].map((whole) => [whole, whole]),
    [`Each creature within 10 feet who can see it takes ${TAKES}`, "who can see it"],
    [`${BURNS.slice(0, -1)}; the floor stays hot for 3 rounds.`, "the floor stays hot for 3 rounds."],
    [
      `${DEGREES}Failure The creature takes full damage and drops what it holds.`,
      "Failure: drops what it holds",
    ],
  ])("%s", (effect, told) => {
    const result = read({ effect });
    expectSound(result);
    expect(result.definition.actions).toMatchObject([{ effects: [FIRE], text: told }]);
    expect(left(result)).toEqual([told.replace("Failure: ", "")]);
  });

  it("says whom it befalls", () => {
    const effect = "The creature must succeed at a DC 20 Will save or be stunned 1 and lose its voice.";
    expect(read({ effect }).definition.actions[0].text).toBe("Failure: lose its voice");
  });

  it("lists what is as a failure that was not all read", () => {
    const effect = `${DEGREES}Failure The creature takes full damage and loses a shoe.\nCritical Failure As failure, and the creature is slowed 1.`;
    expect(left(read({ effect }))).toEqual(["loses a shoe", "As failure"]);
  });
});

it.each([
  `The triggering creature and all non-royal creatures within 10 feet take ${TAKES}`,
  "The triggering creature takes 2d6 fire damage, unless it is wet.",
  "The triggering creature takes 2d6 fire damage, but only on holy days.",
  "The triggering creature takes 2d6 fire damage (except on holy days).",
  "The triggering creature takes 2d6 fire damage, and can try a DC 20 Reflex save to dive clear.",
  "The creature must succeed at a DC 20 Will save or be dazzled and lose its way for 1 hour.",
  "The creature must make a DC 13 Strength or Dexterity saving throw, taking 2d6 fire damage on a failure.",
  "The creature can leap back to avoid the pit. Failing that, it takes 2d6 fire damage.",
  `The beam attempts a DC 5 flat check. On a failure, it cracks. Each creature in the room takes ${TAKES}`,
  `Sleet falls for 2 rounds in a 20-foot burst. Each creature in the area takes ${TAKES}`,
  "The creature must succeed at a DC 20 Will save or be fleeing for as long as it remains frightened.",
  `Each undead creature in the room takes ${TAKES}`,
  "The creature must attempt a DC 20 Will save.\nSuccess The creature is dazzled.\nFailure The creature turns to salt.",
])("withholds what an unread clause may change: %s", (effect) => {
  const result = read({ effect });
  expect(harms(result)).toEqual([]);
  expect(left(result)).not.toEqual([]);
});

it.each([
  [`Both statues turn toward each other. ${BURNS}`, { text: "Both statues turn toward each other." }],
  [
    `Each living creature in the room takes ${TAKES}`,
    { blast: { shape: "area" }, text: expect.stringContaining("living") },
  ],
  [
    `The triggering creature and all creatures within 10 feet take ${TAKES}`,
    { blast: { size: 10, onTarget: true } },
  ],
  [`Wasps attack all creatures in the loft, dealing ${TAKES}`, { save: "reflex", blast: { shape: "area" } }],
  [
    "The creature must succeed at a DC 20 basic Reflex save or take 2d6 fire damage.",
    { basic: true, effects: [{ onPass: "half" }] },
  ],
  [
    "Creatures in the room are frightened 1 unless they succeed at a DC 20 Will save. Creatures who critically fail are frightened 3.",
    {
      effects: [
        { value: 1, degrees: ["failure"] },
        { value: 3, degrees: ["criticalFailure"] },
      ],
    },
  ],
  [
    "The creature falls in and takes 10 bludgeoning damage. It is dark. That creature can Grab an Edge to avoid falling. The DC to Grab an Edge is 18.",
    { save: "reflex", dc: 18, basic: false, effects: [{ amount: "10", onPass: "none", degrees: FAILED }] },
  ],
  [
    "The creature must succeed on a DC 12 Wisdom saving throw or take 1d6 psychic damage. A creature that fails by 5 or more is also stunned for 1 round.",
    { criticalBy: 5, effects: [{}, { condition: "stunned", degrees: ["criticalFailure"] }] },
  ],
  [
    "The creature must succeed at a DC 20 Will save or be frightened 3 and fleeing for as long as it remains frightened.",
    {
      effects: [
        { value: 3, lasts: null },
        { condition: "fleeing", lasts: { count: "3", unit: "rounds" } },
      ],
    },
  ],
])("understands all of: %s", (effect, action) => {
  const result = read({ effect });
  expect(left(result)).toEqual([]);
  expect(result.definition.actions).toMatchObject([action]);
});

it("makes one attack of two sentences that tell of it", () => {
  const again = "The trap makes a ranged spike attack.";
  const result = read({
    effect: `It makes an attack against the triggering creature. ${again}`,
    more: "Melee spike +9, Damage 1d8 piercing",
  });
  expect(result.definition.actions).toMatchObject([{ bonus: 9 }]);
  expect(left(result)).toEqual([]);
});

it("lists what is done against creatures that it cannot choose", () => {
  const effect = "The trap sends a dart against three random creatures in the hall.";
  expect(left(read({ effect: `${effect} The trap then rolls initiative.` }))).toEqual([effect]);
});

it("gives a moderate DC to a Grab an Edge that has none", () => {
  const grab = "The creature can Grab an Edge to avoid falling.";
  const result = read({ effect: `The creature falls in and takes 10 bludgeoning damage. ${grab}` });
  expect(result.definition.actions).toMatchObject([{ save: "reflex", dc: "moderate" }]);
  expect(left(result)).toEqual([]);
});

it("lists what else an affliction's stages do", () => {
  const result = read({
    effect: "The triggering creature is exposed to bog rot.",
    more: "Bog Rot (disease) Saving Throw DC 18 Fortitude; Stage 1 clumsy 1 and can't smell (1 day); Stage 2 death",
  });
  expect(harms(result)).toMatchObject([{ stages: [{ conditions: ["clumsy"] }] }]);
  expect(left(result)).toEqual(["can't smell", "Stage 2 death"]);
});

describe("a routine", () => {
  const routine = (words, weapon = "spike +9", effect = "The trap rolls initiative.") =>
    read({ effect, more: `Routine ${words}${weapon && `\nMelee ${weapon}, Damage 1d8 piercing`}` });
  const EACH = "(3 actions) The trap uses each action to make a spike Strike against the nearest creature.";
  const bonuses = ({ definition }) => definition.actions.map(({ bonus, times }) => [bonus, times]);

  it("takes the multiple attack penalty, unless it says not", () => {
    expect(bonuses(routine(EACH))).toEqual([
      [9, 1],
      [4, 1],
      [-1, 1],
    ]);
    expect(bonuses(routine(EACH, "spike +9 (agile)"))).toEqual([
      [9, 1],
      [5, 1],
      [1, 1],
    ]);
    expect(bonuses(routine(`${EACH} The trap doesn't take a multiple attack penalty.`))).toEqual([[9, 3]]);
  });

  it("makes the attack that it only describes", () => {
    const result = routine("(1 action) The trap shoots one spike at each creature in the hall.");
    expect(result.definition.actions).toMatchObject([{ bonus: 9, blast: { shape: "area" } }]);
    expect(harms(routine("(1 action) The trap shoots no spike at any creature in the hall."))).toEqual([]);
  });

  it("repeats its reaction", () => {
    const result = routine(
      "(1 action) The trap uses Wake again.",
      "",
      `Each creature in the room takes ${TAKES}`,
    );
    expect(left(result)).toEqual([]);
    expect(result.definition.actions).toMatchObject([
      { when: ["sprung"] },
      { when: ["turn"], effects: [FIRE] },
    ]);
  });

  it("does the one thing that it tells of once", () => {
    const result = routine(`(3 actions) Each creature in the room takes ${TAKES}`, "");
    expect(result.definition.actions).toMatchObject([{ times: 1, effects: [FIRE] }]);
    expect(left(result)).toEqual([]);
  });

  it("does not put the blasts of several parts in one place", () => {
    const words = `(3 actions) On each action, a different urn deals 2d6 fire damage to each creature within 10 feet (DC 20 basic Reflex save).`;
    expect(harms(routine(words, ""))).toEqual([]);
  });
});

it.each([
  ["A creature enters the vault without the badge", ["enter"]],
  ["A creature opens the lock improperly", ["object"]],
  ["Three or more creatures remain in the vault for 2 rounds", ["crowd"]],
  ["A creature opens the door without first cutting the trip wire", ["door"]],
  ["A creature that isn't a priest opens the door", ["door"]],
  ["A non-fey creature touches the harp, or any creature enters the ring", ["object", "enter"]],
])("asks the GM about a trigger with an exception: %s", (trigger, kinds) => {
  const { definition, unread } = read({ trigger });
  expect(definition.triggers.map(({ kind }) => kind)).toEqual(kinds);
  expect([definition.approval, unread.map(({ what }) => what)]).toEqual(["ask", ["trigger"]]);
});

it("leaves weaknesses to the notes", () => {
  const { definition, unread } = read({ more: "AC 18; Hardness 5; HP 20; Weaknesses cold 5" });
  expect([definition.counters.parts[0].hitPoints, unread]).toEqual([20, []]);
});

describe("5e prose", () => {
  const DART = `Dart Step
Stepping on the loose tile fires a dart at the creature (+6 to hit, 1d4 piercing damage). Spotting the tile takes a DC 14 Perception check, and disarming it takes a DC 13 Dexterity check with thieves' tools.`;
  const CHEST = `Cold Chest
Opening the chest without its key releases a blast of frost. Everyone within 10 feet must succeed on a DC 15 Constitution save or take 4d6 cold damage. Dispel magic (DC 14) disables the trap.`;

  it("parts titled paragraphs", () => {
    expect(readHazards(`${DART}\n\n${CHEST}`).map(({ name }) => name)).toEqual(["Dart Step", "Cold Chest"]);
  });

  it("reads a trigger that is told as a deed", () => {
    expect(readHazard(DART)).toMatchObject({
      unread: [],
      definition: {
        triggers: [{ kind: "enter" }],
        actions: [{ bonus: 6 }],
        counters: { disable: { dc: 13 } },
      },
    });
    expect(readHazard(CHEST)).toMatchObject({
      unread: [{ what: "trigger", sentence: "Opening the chest without its key" }],
      definition: { approval: "ask", actions: [{ dc: 15 }], counters: { tricks: [{ needsRoll: false }] } },
    });
  });
});
