// Immunity, penalties, incapacitation, spells, doors and terrain: each is read as written, or left to the GM.
import { describe, expect, it } from "vitest";
import { readHazard } from "../../../../src/core/hazard/import/index.js";
import { BURNS, harms, left, read } from "./stat-block.js";

const WAILS = "Each creature in the room must attempt a DC 20 Will save.";
const wailing = (success, failure = "is frightened 2") =>
  read({ effect: `${WAILS}\nSuccess The creature ${success}.\nFailure The creature ${failure}.` });
const ofKind = (reading, wanted) => harms(reading).filter(({ kind }) => kind === wanted);

describe("immunity", () => {
  it.each(["", " to this effect", " to Wake", " to the haunt's reaction"])("is read: immune%s", (object) => {
    const reading = wailing(`is unaffected and is temporarily immune${object} for 10 minutes`);
    expect(left(reading)).toEqual([]);
    expect(ofKind(reading, "immunity")).toMatchObject([
      { lasts: { count: "10", unit: "minutes" }, degrees: ["success", "criticalSuccess"] },
    ]);
  });

  it("can come whatever the result", () => {
    const effect = `${BURNS} Regardless of the result, the creature is temporarily immune for 1 hour.`;
    expect(ofKind(read({ effect }), "immunity")[0].degrees).toHaveLength(4);
  });

  it.each([
    "is immune to fire for 1 minute",
    "is immune to the haunt's routine for 1 minute",
    "is temporarily immune",
    "is not immune for 1 minute",
    "is immune until dawn",
  ])("is left: %s", (success) => {
    const reading = wailing(success);
    expect([ofKind(reading, "immunity"), left(reading).length > 0]).toEqual([[], true]);
  });
});

describe("a penalty", () => {
  it.each([
    ["a -10-foot status penalty to its Speeds", { by: 10, to: ["speed"], category: "status" }],
    ["a -2 penalty to attack rolls, AC, and Will saves", { by: 2, to: ["attacks", "ac", "will"] }],
    ["a -1 circumstance penalty to Diplomacy checks", { to: ["persuasion"], category: "circumstance" }],
  ])("is read: %s", (words, penalty) => {
    const reading = wailing("is unaffected", `takes ${words} for 1d4 rounds`);
    expect(left(reading)).toEqual([]);
    expect(harms(reading)).toMatchObject([{ ...penalty, lasts: { count: "1d4", unit: "rounds" } }]);
  });

  it.each([
    "a -2 penalty to saves against poison for 1 hour",
    "a -2 penalty to AC and damage rolls for 1 hour",
    "a -2 penalty to Speed for 1 hour",
    "a -2 penalty to this save",
    "a -2 penalty to AC while it is wet",
  ])("is left, and the rest kept: %s", (words) => {
    const reading = wailing("is unaffected", `is frightened 2 and takes ${words}`);
    expect(harms(reading)).toMatchObject([{ condition: "frightened" }]);
    expect(left(reading).join()).toContain(words);
  });
});

describe("the incapacitation trait", () => {
  const STUNS = "Each creature in the room must succeed at a DC 20 Will save or be stunned 1.";
  const block = (effect, more) =>
    readHazard(
      `Gong Hazard 3\nToll [reaction] (incapacitation) Trigger A creature enters the room; Effect ${effect}\n${more}`,
    );
  const eased = ({ definition }) => definition.actions.map(({ incapacitation }) => incapacitation);

  it("goes with the ability that has it, wherever that is used", () => {
    expect(eased(block(STUNS, "Routine (1 action) The gong uses Toll."))).toEqual([true, true]);
    expect(eased(block(STUNS, `Routine (1 action) ${STUNS}`))).toEqual([true, false]);
    const more = `Din [one-action] (incapacitation) ${STUNS}\nRoutine (1 action) The gong uses Din.`;
    expect(eased(read({ more }))).toEqual([false, true]);
  });

  it("is left on an affliction", () => {
    const more = "Fog (incapacitation, poison) Saving Throw DC 18 Fortitude; Stage 1 stunned 1 (1 round)";
    expect(left(read({ effect: "The triggering creature is exposed to fog.", more }))).toEqual([
      "incapacitation",
    ]);
  });

  it("is left on an attack", () => {
    const effect = "The gong makes a mallet Strike against the triggering creature.";
    expect(left(block(effect, "Melee mallet +12, Damage 2d6 bludgeoning"))).toEqual(["incapacitation"]);
  });
});

describe("a spell", () => {
  const casting = (words) => read({ effect: `The rune casts ${words}.` });

  it.each([
    [
      "a 5th-rank fireball centered on the triggering creature (DC 25 Reflex)",
      "10d6",
      { size: 20, onTarget: true },
    ],
    ["a 4th-level lightning bolt (DC 25 basic Reflex save)", "5d12", { shape: "line", size: 120 }],
    ["a 6th-rank cone of cold (DC 25 Reflex)", "14d6", { shape: "cone", size: 60 }],
    [
      "spirit blast on the triggering creature (DC 25 basic Fortitude, 9d6 force damage)",
      "9d6",
      { shape: "target" },
    ],
  ])("is read: %s", (words, amount, blast) => {
    const reading = casting(words);
    expect(left(reading)).toEqual([]);
    expect(reading.definition.actions).toMatchObject([
      { dc: 25, basic: true, blast, effects: [{ amount, onPass: "half" }] },
    ]);
  });

  it.each([
    "fireball on the triggering creature (DC 25 Reflex)",
    "a 2nd-rank fireball on the triggering creature (DC 25 Reflex)",
    "a 3rd-rank fireball (DC 25 Reflex)",
    "a 3rd-rank lightning bolt (DC 25 Fortitude)",
    "a 3rd-rank lightning bolt (DC 25 Reflex) that deals no damage to elves",
  ])("is left: %s", (words) => {
    expect([harms(casting(words)), left(casting(words)).length]).toEqual([[], 1]);
  });
});

describe("doors and ground", () => {
  it.each([
    ["The door swings shut.", { kind: "door", action: "close" }, "doors"],
    ["Both doors of the crypt slam shut and lock.", { action: "lock", around: true }, "doors"],
    ["The portcullis drops, blocking the stair.", { action: "lock" }, "doors"],
    ["The floor becomes difficult terrain.", { kind: "terrain", cost: 2 }, "area"],
    ["The area then becomes greater difficult terrain.", { kind: "terrain", cost: 3 }, "area"],
  ])("are read: %s", (sentence, outcome, placing) => {
    const reading = read({ effect: `${BURNS} ${sentence}` });
    expect([left(reading), reading.placing]).toEqual([[], [placing]]);
    expect(reading.definition).toMatchObject({ onSprung: [outcome], onCountered: [] });
  });

  it("lets go of doors that are locked until it is disabled", () => {
    const { definition } = read({ effect: `The gates close and lock until the trap is disabled. ${BURNS}` });
    expect(definition.onCountered).toMatchObject([{ action: "unlock", around: true }]);
  });

  it.each([
    `${BURNS} The area becomes difficult terrain for 1 minute.`,
    `${BURNS} The door doesn't close.`,
    `${BURNS} The doors close and lock unless they are wedged.`,
    `${BURNS} If it fails, the door closes.`,
    `${BURNS} The trap door closes.`,
    `One round later, the triggering creature takes 2d6 fire damage. The door slams shut.`,
    "Each creature within 20 feet takes 2d6 fire damage. The area becomes difficult terrain.",
  ])("are left: %s", (effect) => {
    const reading = read({ effect });
    expect([reading.definition.onSprung, left(reading).length > 0]).toEqual([[], true]);
  });
});

describe("a trigger that placing settles", () => {
  it.each([
    ["A creature steps on a flagstone that is directly below the bell", "enter", {}],
    ["A creature crawls into the gap through which the smoke rises", "enter", {}],
    ["A creature reads the ledger", "object", {}],
    ["A creature that is not a troll or hag enters the bog", "enter", { kinds: ["troll", "hag"] }],
    ["A non-worshipper of Orrun opens the gate", "door", { items: ["Orrun"] }],
  ])("asks nothing: %s", (trigger, kind, exempt) => {
    const reading = read({ trigger });
    expect(left(reading)).toEqual([]);
    expect(reading.definition).toMatchObject({ triggers: [{ kind }], exempt, approval: null });
  });

  it.each([
    "A creature steps on a flagstone that is currently lit",
    "A creature enters the cell that is its own without knocking",
    "A non-cultist creature enters the bog",
    "A creature looks into the well",
    "A creature reads the ledger aloud",
    "A creature searches the room",
  ])("asks the GM: %s", (trigger) => {
    const reading = read({ trigger });
    expect([reading.definition.approval, left(reading).length]).toEqual(["ask", 1]);
  });

  it("does not take any word after 'non-' for a kind of victim", () => {
    expect(harms(read({ effect: "Each non-cultist creature in the room takes 2d6 fire damage." }))).toEqual(
      [],
    );
  });
});

it.each([
  ["The toadstools must rest for 2 hours before they puff again.", { reset: "time", resetAfter: 120 }],
  ["Unless the idol is destroyed, the haunt returns after 1 day.", { reset: "time", resetAfter: 1440 }],
  ["It resets automatically. It has enough bolts to fire four times.", { reset: "automatic", uses: 4 }],
])("reads the reset: %s", (words, timing) => {
  const reading = read({ more: `Reset ${words}` });
  expect([left(reading), reading.definition]).toMatchObject([[], timing]);
});

it("reads a wiki's colons, semicolons and brackets", () => {
  const reading = readHazard(`Thorn Latch Hazard 2
Stealth DC 19 Perception check
Disable Thievery (DC 18) to bend the thorn
AC 17; Hardness 4, HP 20 (BT 10)
Immunities critical hits; fire; poison
Prick [reaction] Trigger A creature opens the door; Effect the triggering creature is exposed to briar sap.
Briar Sap (poison) Saving Throw DC 18 Fortitude
Maximum Duration: 4 rounds
Stage 1 1d6 poison damage (1 round)`);
  expect(left(reading)).toEqual([]);
  expect(reading.definition).toMatchObject({
    counters: { disable: { skill: "thievery", dc: 18 }, parts: [{ hitPoints: 20 }] },
    actions: [{ effects: [{ kind: "affliction", lasts: { count: "4" } }] }],
  });
});

it("keeps the rank that notices it, beside a remark", () => {
  const { definition } = readHazard(
    `Pit Hazard 1\nStealth DC 20 (expert; or 0 if it is open)\nEffect ${BURNS}`,
  );
  expect(definition.notice.clues).toMatchObject([{ dc: 20, training: 2 }]);
});
