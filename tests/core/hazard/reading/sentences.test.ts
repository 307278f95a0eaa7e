import { describe, expect, it } from "vitest";
import { BURNS, harms, left, read } from "./stat-block.js";

const [CRITICAL, FAILED] = [["criticalFailure"], ["criticalFailure", "failure"]];

describe("an effect that is understood", () => {
  it.each([
    [
      "Sparks leap to the triggering creature and to all creatures within 10 feet of that creature, dealing 2d8 electricity damage (DC 20 basic Reflex save).",
      {
        basic: true,
        blast: { shape: "burst", size: 10, onTarget: true },
        effects: [{ type: "lightning", onPass: "half" }],
      },
    ],
    [
      `${BURNS} On a failure, the creature is immobilized (Escape DC 23).`,
      { effects: [{}, { kind: "hold", conditions: ["immobilized"], dc: 23, degrees: FAILED }] },
    ],
    [
      "The triggering creature takes 4d6 poison damage (passing a DC 20 Fortitude save halves it, though a cloth mask has no effect).",
      { basic: false, effects: [{ onPass: "half" }] },
    ],
    // With no save or DC of its own, Pathfinder ends it by a flat check.
    [
      "Coals deal 2d6 fire damage and 1d6 persistent fire damage to the triggering creature (DC 30 basic Reflex save).",
      { effects: [{}, { kind: "ongoing", ends: "save", save: null, dc: null }] },
    ],
    [
      "Each creature in the room takes 2 sonic damage and must succeed at a DC 17 Fortitude save or be deafened for 1d4 rounds.",
      {
        effects: [
          { degrees: [...FAILED, "success", "criticalSuccess"] },
          { degrees: FAILED, lasts: { count: "1d4" } },
        ],
      },
    ],
    [
      `${BURNS} A creature that fails is blinded for 1 round (or 1 minute on a critical failure).`,
      {
        effects: [
          {},
          { degrees: ["failure"], lasts: { unit: "rounds" } },
          { degrees: CRITICAL, lasts: { unit: "minutes" } },
        ],
      },
    ],
    [
      `${BURNS} On a failure, the creature is fatigued and is dazzled for 1 hour.`,
      {
        effects: [
          {},
          { condition: "fatigued", lasts: null },
          { condition: "dazzled", lasts: { unit: "hours" } },
        ],
      },
    ],
    [
      `${BURNS} On a failure, the creature is pushed back 5 feet (15 feet on a critical failure).`,
      { onFail: [{ kind: "push", feet: 5 }], onCriticalFail: [{ kind: "push", feet: 10 }] },
    ],
    [
      `A wail deals 3d6 mental damage to all creatures in a 30-foot cone. Each creature must attempt a DC 22 Will save.
      Critical Success The creature is unaffected.
      Success The creature takes half damage.
      Failure The creature takes full damage and is frightened 1.
      Critical Failure As failure, but frightened 2.`,
      {
        basic: false,
        effects: [
          { onPass: "half", degrees: FAILED },
          { value: 1, degrees: ["failure"] },
          { value: 2, degrees: CRITICAL },
        ],
      },
    ],
    [
      `The creature must attempt a DC 22 Reflex save.
      Success The creature takes 1d8 cold damage.
      Failure The creature takes 3d8 cold damage.`,
      {
        basic: false,
        effects: [
          { amount: "3d8", degrees: FAILED },
          { amount: "1d8", degrees: ["success", "criticalSuccess"] },
        ],
      },
    ],
    [
      "The creature must succeed on a DC 13 Wisdom saving throw or be charmed for 1 minute. It can repeat the saving throw at the end of each of its turns, ending the effect on a success.",
      {
        effects: [{ condition: "charmed", ends: "save", save: "wisdom", dc: 13, lasts: { unit: "minutes" } }],
      },
    ],
    [
      "The creature must succeed on a DC 12 Dexterity saving throw or be struck by 1d4 thorns, taking 2 (1d4) piercing damage per thorn.",
      { hits: { dice: "1d4", instinct: 0 } },
    ],
    [
      "The creature must succeed at a DC 15 Will save or be sickened 1 (sickened 2 on a critical failure) for 1 hour.",
      {
        effects: [
          { value: 1, lasts: { unit: "hours" } },
          { value: 2, lasts: { unit: "hours" } },
        ],
      },
    ],
    [
      "The creature must attempt a DC 15 Will save with the following results.\nFailure The creature is stunned 1.",
      { effects: [{ condition: "stunned", degrees: FAILED }] },
    ],
    [
      "The creature must succeed at a DC 15 Reflex save or fall 30 feet.",
      { onFail: [{ kind: "fall", feet: 30 }] },
    ],
    [
      "The creature falls 30 feet, taking 15 bludgeoning damage.",
      { save: "none", onFail: [], effects: [{ amount: "15" }] },
    ],
    [
      "The creature must succeed at a DC 15 Acrobatics check or fall prone.",
      { save: "check", skill: "acrobatics" },
    ],
  ])("%s", (effect, action) => {
    const result = read({ effect });
    expect(left(result)).toEqual([]);
    expect(result.definition.actions).toMatchObject([action]);
  });
});

describe("an effect that is not understood does nothing, and is told to the GM", () => {
  const TAKES = "2d6 fire damage (DC 20 basic Reflex save).";
  it.each([
    `All non-royal creatures in the room take ${TAKES}`,
    `Flames scorch evil creatures in the room, dealing ${TAKES}`,
    `Each creature in the room wearing metal takes ${TAKES}`,
    `Each creature in the room except the priest takes ${TAKES}`,
    "Prone creatures in the room take 2d6 fire damage.",
    `Two creatures within 30 feet take ${TAKES}`,
    "Any creature within the flames takes 2d6 fire damage, and any creature adjacent to the flames takes 1d6 fire damage (DC 20 basic Reflex).",
    `The tallest wizard takes ${TAKES}`,
    `The triggering creature doesn't take ${TAKES}`,
    `If it is wet, the triggering creature takes ${TAKES}`,
    `Some time later, the triggering creature takes ${TAKES}`,
    `The triggering creature takes 2d6 cold damage or ${TAKES}`,
    `The triggering creature and all creatures within 10 feet of the altar take ${TAKES}`,
    `All creatures within 900 feet take ${TAKES}`,
    "The triggering creature takes 2d6 vitality damage.",
    "The triggering creature takes 2d6 fire damage each round.",
    "The triggering creature takes 2d6 fire damage (DC 20 Reflex save).",
    "The creature must succeed at a DC 20 Will save or be dazzled (or blinded on a critical failure).",
    "The ceiling turns to cheese.",
    // One sentence changes what another means.
    `Each creature in the room takes ${TAKES} Creatures that carry the badge are immune.`,
    `Each creature in the room takes ${TAKES} The trap doesn't affect Small creatures.`,
    `Each creature in the room takes ${TAKES} Old Marla is immune to it.`,
    `A blast is centered on the triggering creature. Each creature in a 10-foot burst takes ${TAKES}`,
    `If the lever is down, the vents open. Each creature in the room takes ${TAKES}`,
    `The statue glares at the tallest creature. The creature takes 2d6 fire damage. It can duck to avoid this.`,
    "The triggering creature takes 2d6 fire damage. A nimble creature can attempt a DC 20 Reflex save to dive clear.",
  ])("%s", (effect) => {
    const result = read({ effect });
    expect(harms(result)).toEqual([]);
    expect(left(result)).not.toEqual([]);
    for (const sentence of left(result)) expect(result.definition.actions[0].text).toContain(sentence);
  });

  it("keeps what it does not bear on", () => {
    const rider = "On a critical failure, the creature's hair falls out for 1 week.";
    const result = read({ effect: `${BURNS} ${rider}` });
    expect(left(result)).toEqual([rider]);
    expect(result.definition.actions).toMatchObject([{ text: rider, effects: [{ amount: "2d6" }] }]);
  });
});

describe("a routine", () => {
  const routine = (words) =>
    read({
      effect: "The trap rolls initiative.",
      more: `Routine ${words}\nMelee spike +9, Damage 1d8 piercing`,
    });
  const SMOKE = "1d6 poison damage to each creature in the room (DC 19 basic Fortitude).";

  it("has an action for each of its own", () => {
    const { definition } = routine(
      `(2 actions) The trap uses its first action to deal ${SMOKE} It uses its second action to make a spike Strike against the nearest creature within 20 feet.`,
    );
    expect(definition.actions).toMatchObject([
      { when: ["turn"], save: "fortitude", blast: { shape: "area" } },
      { when: ["turn"], bonus: 9, aim: "nearest", blast: { shape: "target", size: 20 } },
    ]);
  });

  it.each([
    "(1 action) The creature takes 1d6 fire damage.",
    "(1 action) The trap uses Wake on the far side of the room.",
  ])("is left to the GM, on its turn: %s", (words) => {
    const result = routine(words);
    expect(harms(result)).toEqual([]);
    expect(result.definition.actions).toMatchObject([
      { when: ["turn"], text: expect.stringContaining(words.slice(12)) },
    ]);
  });
});

it.each([
  ["Three or more creatures enter the vault", [{ kind: "crowd", count: 3 }]],
  ["A creature enters the hall or ends its turn in the hall", [{ kind: "enter" }, { kind: "endTurn" }]],
  ["A creature attempts to move past the arch", [{ kind: "enter" }]],
  ["The trip wire is touched", [{ kind: "enter" }]],
  ["The oak door is opened", [{ kind: "door" }]],
  ["A creature touches the idol", [{ kind: "object" }]],
  ["A creature stays in the vault for more than 2 rounds", [{ kind: "linger", count: 3 }]],
  ["A creature touches or opens the coffer", [{ kind: "object" }]],
  ["A creature steps on one of the three tiles (marked T on the map)", [{ kind: "enter" }]],
  ["A creature comes within a mile of the tower", null],
  ["A creature moves out of the circle", null],
  ["More than 300 pounds of weight is placed on the plate", null],
  ["The bell is rung", null],
])("reads the trigger: %s", (trigger, triggers) => {
  const { definition, unread } = read({ trigger });
  expect(definition.triggers).toMatchObject(triggers ?? [{ kind: "manual" }]);
  expect(unread.map(({ what }) => what)).toEqual(triggers ? [] : ["trigger"]);
});

it("makes the area as wide as its trigger's reach", () => {
  expect(read({ trigger: "A creature comes within 10 feet of the urn" }).definition.area).toMatchObject({
    shape: "circle",
    width: 25,
  });
});

it.each([
  ["DC 20 Diplomacy twice to soothe it", { disable: { skill: "persuasion", dc: 20, successes: 2 } }, 0],
  [
    "DC 20 Religion or DC 22 Occultism to pray; three successes are needed",
    { disable: { successes: 3, others: [{ dc: 22 }] } },
    0,
  ],
  [
    "DC 20 Thievery (expert) to jam it, or dispel magic (2nd rank; counteract DC 18)",
    {
      disable: { dc: 20, text: "(expert) to jam it" },
      tricks: [{ needsRoll: false, text: "Dispel magic (2nd rank; counteract DC 18)" }],
    },
    0,
  ],
  [
    "DC 20 Thievery to jam it, or dispel magic (2nd rank; counteract DC 18) to counteract one rune",
    { tricks: [] },
    1,
  ],
  [
    "DC 20 Thievery to jam it, or dispel magic (2nd rank; counteract DC 18) to still it for 1 round",
    { tricks: [] },
    1,
  ],
  [
    "DC 20 Thievery to jam it or DC 14 Acrobatics to step over the wire",
    { tricks: [{ dc: 14, bypass: true }] },
    0,
  ],
  ["DC 20 Thievery on the frame, or Interact to pull the lever", { disable: { text: "on the frame" } }, 1],
  ["DC 20 Thievery to unlock a hatch", { disable: null }, 1],
  ["DC 20 Thievery to plug each vent", { disable: null }, 1],
  [
    "DC 20 Acrobatics to get near followed by DC 22 Thievery",
    { disable: { inOrder: true, others: [{ dc: 22 }] } },
    0,
  ],
  ["DC 20 Acrobatics to get near followed by DC 22 Thievery or DC 21 Arcana to mar it", { disable: null }, 1],
  [
    "Thievery DC 20 (expert) or Crafting to jam it",
    { disable: { dc: 20, others: [{ skill: "crafting", dc: 20 }] } },
    0,
  ],
  [
    "DC 20 Thievery to plug one of the three vents",
    { disable: null, partsNeeded: 3, parts: Array(3).fill({ disable: { dc: 20 } }) },
    0,
  ],
  [
    "DC 20 Nature three times to prune it, or DC 24 Religion twice to bless it",
    { disable: { successes: 3 }, parts: [{ name: "Religion", disable: { dc: 24, successes: 2 } }] },
    0,
  ],
  [
    "DC 20 Arcana or DC 18 Religion to calm it; on the third successful Religion check, it ends",
    { disable: null },
    1,
  ],
  ["DC 200 Thievery", { disable: null }, 1],
])("reads the way to disable it: %s", (words, counters, count) => {
  const { definition, unread } = read({ more: `Disable ${words}` });
  expect(definition.counters).toMatchObject(counters);
  expect(unread.map(({ what }) => what)).toEqual(Array(count).fill("disable"));
});

it.each([
  ["1 day", { reset: "time", resetAfter: 1440 }],
  ["It is ready again two rounds later.", { reset: "rounds", resetAfter: 2 }],
  ["It resets immediately.", { reset: "automatic" }],
  ["The bats disperse after 1 minute, but the haunt returns after 2 hours.", { rounds: 10, resetAfter: 120 }],
  [
    "It resets 1 hour after all creatures leave the vault.",
    { reset: "time", resetAfter: 60, stopsWhenEmpty: true },
  ],
  [
    "It stops 1 minute after all creatures leave but resets immediately.",
    { reset: "automatic", stopsWhenEmpty: true },
  ],
  ["A keeper winds the spring with a crank.", { reset: "manual" }],
  ["The bats return to their roost.", { reset: "manual" }],
  ["It resets when the old king wakes.", { reset: "manual" }],
  ["It resets 1 minute after everyone leaves.", { resetAfter: 1, stopsWhenEmpty: true }],
  ["It takes an hour to refill, after which it can spray again.", { reset: "time", resetAfter: 60 }],
  ["8 hours; burying the bones ends it forever.", { resetAfter: 480 }],
  ["It re-forms every new moon.", { reset: "manual" }],
  ["It deactivates and resets after 1 minute.", { reset: "automatic", rounds: 10 }],
  ["It can be reset without draining the vat.", { reset: "manual" }],
])("reads the reset: %s", (words, timing) => {
  const { definition, unread } = read({ more: `Reset ${words}` });
  expect(definition).toMatchObject(timing);
  expect(unread).toEqual([]);
});

it.each([
  "It resets after [[/gmr 1d4 #hours]]{1d4 hours}.",
  "It resets after 1 hour if the candle still burns.",
  "It doesn't reset after 1 hour.",
  "It stops when the bell is rung.",
  "It stops once no creatures other than the cook remain in the kitchen.",
  "It mends 5 Hit Points every hour.",
  "It runs out of darts and must be reloaded manually.",
])("lists the reset: %s", (words) => {
  const { definition, unread } = read({ more: `Reset ${words}` });
  expect(definition).toMatchObject({ reset: "manual", rounds: null, stopsWhenEmpty: false });
  expect(unread).toHaveLength(1);
});
