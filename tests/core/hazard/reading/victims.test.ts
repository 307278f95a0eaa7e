// Whom a hazard picks, spares and splashes, and what is only the telling of it.
import { describe, expect, it } from "vitest";
import { expectSound } from "./sound.js";
import { BURNS, harms, left, read } from "./stat-block.js";

const TAKES = "2d6 fire damage (DC 20 basic Reflex save).";
const SPIKE = "Melee spike +9, Damage 1d8 piercing";

it.each([
  [`All non-plant creatures in the room take ${TAKES}`, [{ spares: ["plant"], blast: { shape: "area" } }]],
  [
    `Each Medium or larger living creature in the room takes ${TAKES}`,
    [{ spares: ["tiny", "small", "undead"] }],
  ],
  [`Each creature in the room takes ${TAKES} Oozes and elves are immune.`, [{ spares: ["ooze", "elf"] }]],
  [
    `Fire leaps at a random creature within 30 feet, dealing ${TAKES}`,
    [{ chooses: 1, aim: "random", blast: { size: 30 } }],
  ],
  [`Fire leaps at the two nearest creatures, dealing ${TAKES}`, [{ chooses: 2, aim: "nearest" }]],
  [`Two rounds later, the triggering creature takes ${TAKES}`, [{ when: ["delay"], delay: { count: "2" } }]],
  [`All of the PCs take ${TAKES}`, [{ blast: { shape: "area" } }]],
  [
    `Briars grab the triggering creature and drag it down. The creature takes ${TAKES}`,
    [{ dc: 20, text: expect.stringContaining("Briars") }],
  ],
  [
    `${BURNS} On a failure, the creature is pinned by the beam, becoming restrained (Escape DC 18).`,
    [{ effects: [{}, { kind: "hold", dc: 18 }] }],
  ],
  [
    "The triggering creature takes 2d6 persistent fire damage (DC 20 basic Reflex save).",
    [{ effects: [{ share: "byDegree", degrees: ["criticalFailure", "failure", "success"] }] }],
  ],
  [
    "The wall falls, dealing 2d8 bludgeoning damage to creatures within 10 feet. A creature that succeeds at a DC 18 Reflex save takes half damage.",
    [{ dc: 18, basic: false, effects: [{ onPass: "half" }] }],
  ],
  [
    "The creature falls in and takes 10 bludgeoning damage. That creature can Grab an Edge to avoid falling. The DC to Climb the walls or Grab an Edge is 22.",
    [{ dc: 22, effects: [{ amount: "10" }, { kind: "hold", place: "area", dc: 22 }] }],
  ],
  ["It makes two spike Strikes against the triggering creature.", [{ times: 2, bonus: 9 }], SPIKE],
  [
    "Imps swarm out and attack. They make a spike Strike against each creature in the room.",
    [{ times: 1, bonus: 9 }],
    SPIKE,
  ],
  [
    "It makes a spike Strike against the triggering creature.",
    [{ bonus: 9 }, { when: ["afterHit"], dc: 17, effects: [{ condition: "slowed" }] }],
    `${SPIKE} plus numb\nNumb [passive] The target must succeed at a DC 17 Fortitude save or be slowed 1.`,
  ],
  [
    "It makes a flask Strike against the triggering creature.",
    [
      { effects: [{ amount: "2d6" }, { amount: "2", degrees: ["success"] }] },
      {
        when: ["afterHit"],
        save: "none",
        blast: { shape: "burst", size: 5, onTarget: true },
        effects: [{ amount: "2" }],
      },
    ],
    "Ranged flask +9, Damage 2d6 acid plus 2 acid splash",
  ],
  [
    "Each creature in the room is exposed to the gas.",
    [{ dc: 18, spares: ["plant"], effects: [{ onset: { every: 10, unit: "minutes" } }] }],
    "Bog Air (poison) Plants are immune; Saving Throw DC 18 Fortitude; Onset 10 minutes; Stage 1 clumsy 1 (1 hour)",
  ],
])("understands all of: %s", (effect, actions, more = "") => {
  const result = read({ effect, more });
  expectSound(result);
  expect(left(result)).toEqual([]);
  expect(result.definition.actions).toMatchObject(actions);
});

it.each([
  ["Briars grab the triggering creature and drag it down. The trap rolls initiative.", "Briars grab"],
  [`The trap deals ${TAKES}`, "The trap deals"],
  ["The gates fly open, and the trap rolls initiative.", "The gates fly open"],
  [
    "The creature must succeed at a DC 20 Will save or be stunned while it remains in the area.",
    "while it remains",
  ],
  [`${BURNS} On a failure, it is blinded for 1 round, then dazzled for 1 round.`, "then dazzled"],
  ["It hisses or makes a spike Strike against the triggering creature.", "hisses or makes"],
  ["It makes four spike Strikes against creatures in the room.", "four spike Strikes"],
])("lists what the GM must do of: %s", (effect, words) => {
  expect(left(read({ effect, more: SPIKE }))[0]).toContain(words);
});

describe("a routine", () => {
  const routine = (words, more = "") =>
    read({ effect: "The trap rolls initiative.", more: `${more}\nRoutine ${words}\n${SPIKE}` });

  it("loses its least accurate Strike with each piece", () => {
    const { definition, unread } = routine(
      "(3 actions) The trap makes a spike Strike against a random creature. It loses 1 action for each jammed tube.",
      "Disable DC 20 Thievery to jam one tube",
    );
    expect(unread).toEqual([]);
    expect(definition.actions.map(({ bonus }) => bonus)).toEqual([9, 4, -1]);
    expect(definition.escalation.map(({ count, changes }) => [count, changes[0].action])).toEqual([
      [1, definition.actions[2].name],
      [2, definition.actions[1].name],
    ]);
  });

  it("strikes a different creature with each action", () => {
    const { definition } = routine(
      "(3 actions) With each action, it makes a spike Strike against a different creature. It has no multiple attack penalty.",
    );
    expect(definition.actions).toMatchObject([{ times: 1, chooses: 3 }]);
  });

  it("answers entering with a second reaction", () => {
    const jab =
      "Jab [free-action] Trigger A creature moves onto a step; Effect It makes a spike Strike against the triggering creature.";
    const { definition, unread } = routine(
      "(1 action) It makes a spike Strike against each creature on the stairs.",
      jab,
    );
    expect([unread, definition.actions.map(({ when }) => when)]).toEqual([[], [["turn"], ["enter"]]]);
  });

  it("makes no Strike that it only takes turns at", () => {
    expect(harms(routine("(2 actions) The trap alternates between making Strikes and reloading."))).toEqual(
      [],
    );
  });
});

it.each([
  ["A non-undead creature enters the vault", { exempt: { kinds: ["undead"] }, approval: null }],
  ["A creature other than Old Marla touches the harp", { exempt: { names: ["Old Marla"] }, approval: null }],
  ["More than two creatures step on the seal", { triggers: [{ kind: "crowd", count: 3 }] }],
  [
    "The harp takes damage, or an attempt to disable it fails",
    { counters: { parts: [{ retaliates: true }], disable: { springsOn: "failure" } } },
  ],
])("reads the trigger: %s", (trigger, definition) => {
  const more = "Disable DC 20 Thievery to slacken it\nAC 18; Hardness 5; HP 20";
  expect(read({ trigger, more })).toMatchObject({
    definition,
    unread: [],
    placing: expect.not.arrayContaining(["trigger"]),
  });
});

it.each([
  "Each creature in the room or within 10 feet of the arch takes 2d6 fire damage.",
  "Each creature within 30 feet of the ground takes 2d6 fire damage.",
  "A creature must succeed at a DC 20 Athletics check to approach the arch. On a failure, it falls prone.",
  "The triggering creature must succeed at a DC 20 Will save to enter the shrine. On a failure, it is stunned 1.",
])("strikes nobody on a guess: %s", (effect) => {
  const result = read({ effect });
  expect([harms(result), left(result).length > 0]).toEqual([[], true]);
});

it.each([
  [
    { effect: "The creature is pushed into a hidden cell, takes 1d8 bludgeoning damage, and lands prone." },
    "hidden cell",
  ],
  [{ more: "Reset It resets once there are no swimming creatures in it." }, "no swimming"],
  [{ more: "Reset It doesn't activate until the bell has rung." }, "the bell"],
  [
    { more: "Disable dispel magic (DC 18) to end the ward; dispel magic (DC 20) to end the hush" },
    "the hush",
  ],
])("does not pass over %o", (parts, words) => {
  expect(left(read(parts)).join()).toContain(words);
});
