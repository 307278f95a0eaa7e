// 5e's traps as adventures tell them, in a paragraph.
import { expect, it } from "vitest";
import { readHazard, readHazards } from "../../../../src/core/hazard/import/index.js";
import { expectSound } from "./sound.js";
import { left } from "./stat-block.js";

const PIT = `Leaf Pit
The first creature to step on the leaves must succeed on a DC 12 Dexterity saving throw or fall into the pit, taking 3 (1d6) bludgeoning damage. Climbing out requires a DC 10 Strength (Athletics) check.`;
const BOLTS = `Bolt Wire
Simple trap (level 1-4, dangerous threat)
Trigger. A creature that walks through the wire triggers the trap.
Effect. The trap makes two attacks against the triggering creature. Each attack has a +7 attack bonus and deals 5 (1d10) piercing damage on a hit.
Countermeasures. A DC 15 Dexterity check using thieves' tools disables it, but a check that fails by 5 or more triggers the trap.`;
const REEDS = "A creature that steps on the reeds falls into the pit, taking 1d6 bludgeoning damage.";
const CATCHING =
  "A creature that succeeds on a DC 12 Dexterity saving throw catches the edge and avoids falling.";

it.each([
  [
    PIT,
    {
      triggers: [{ kind: "enter" }],
      actions: [{ effects: [{ amount: "1d6" }, { kind: "hold", place: "area", dc: 10 }] }],
    },
  ],
  [BOLTS, { actions: [{ times: 2, bonus: 7 }], counters: { disable: { dc: 15, springsOn: "slip" } } }],
  [
    "The pin can be found with a DC 14 Intelligence (Investigation) check and removed with a DC 13 Dexterity check using thieves' tools. Anyone who opens the casket must succeed on a DC 13 Constitution saving throw or be poisoned for 1 hour. If the saving throw fails by 5 or more, the creature is also paralyzed while poisoned in this way.",
    {
      notice: { clues: [{ dc: 14 }] },
      counters: { disable: { dc: 13 } },
      triggers: [{ kind: "object" }],
      actions: [{ criticalBy: 5, effects: [{}, { condition: "paralyzed", lasts: { unit: "hours" } }] }],
    },
  ],
  [
    "Stepping on the plate releases three quills. Each quill makes a ranged attack with a +6\n\nbonus against a random target within 10 feet of the plate. A target that is hit takes 2 (1d4) piercing damage and must succeed on a DC 12 Constitution saving throw or gain one level of exhaustion.",
    {
      actions: [
        { times: 3, chooses: 1, bonus: 6 },
        { when: ["afterHit"], onFail: [{ kind: "exhaustion" }] },
      ],
    },
  ],
  [
    "When the wire is pulled, a mesh drops over a 10-foot-square area. Those in the area are restrained, and those that fail a DC 11 Strength saving throw are also knocked prone. A creature can be freed with a DC 12 Strength check. The mesh is winched back up after 10 minutes, resetting the trap.",
    {
      area: { width: 10 },
      resetAfter: 10,
      actions: [
        {
          effects: [
            { kind: "hold", dc: 12, degrees: expect.arrayContaining(["success"]) },
            { condition: "prone" },
          ],
        },
      ],
    },
  ],
  [
    `# Sand Chute
*Trap (Mechanical)*
**Trigger:** When a creature steps on the grate, it activates the trap. A creature can notice the trap with a successful DC 11 WIS (Perception) check.

**Effects:** Each creature in the room must succeed on a DC 13 DEX save or be knocked [[Rules/Prone|prone]].

**Resolution:** The trap can be disarmed with a successful DC 14 DEX (Thieves' Tools) check. If a creature fails a check to disarm the trap, it triggers.`,
    {
      notice: { clues: [{ dc: 11 }] },
      counters: { disable: { dc: 14, springsOn: "failure" } },
      actions: [{ effects: [{ condition: "prone" }] }],
    },
  ],
  [
    "Trigger: Pressure plate\nDetect: DC 13 Perception\nDisarm: DC 15 Thieves' Tools\nEffect: 15-foot cone of fire. DC 13 Dex save, 3d6 fire damage on a fail, half on a success.",
    {
      notice: { clues: [{ dc: 13 }] },
      counters: { disable: { dc: 15 } },
      actions: [{ blast: { shape: "cone" } }],
    },
  ],
  [
    "Anyone who opens the door triggers the sling, which makes a ranged attack against that creature with a +5 bonus to hit. On a hit, the target takes 1d6 bludgeoning damage. The cord can be safely cut with a DC 11 Dexterity check using thieves' tools. The trap can be triggered only once.",
    {
      triggers: [{ kind: "door" }],
      actions: [{ bonus: 5 }],
      counters: { disable: { dc: 11 } },
      reset: "never",
    },
  ],
  [
    "When a creature touches the idol, it takes 2d6 cold damage. The idol has AC 15 and 20 hit points. Destroying the idol ends the trap. Once triggered, the trap can't trigger again for 1 hour.",
    { counters: { parts: [{ hitPoints: 20 }], tricks: [] }, reset: "time", resetAfter: 60 },
  ],
  [
    `${REEDS} ${CATCHING} The lid can be wedged shut with a spike.`,
    { actions: [{ save: "dexterity", dc: 12 }], counters: { tricks: [{ needsRoll: false }] } },
  ],
  [
    "A creature that steps on the loop must succeed on a DC 12 Dexterity saving throw or be restrained. It can escape with a DC 13 Strength (Athletics) or Dexterity (Acrobatics) check. A DC 11 Intelligence (Nature) or Wisdom (Survival) check reveals the loop.",
    {
      actions: [{ effects: [{ skills: ["athletics", "acrobatics"] }] }],
      notice: { clues: [{ skill: "nature" }, { skill: "survival" }] },
    },
  ],
  [
    `\u001b[1m${REEDS}\u001b[0m A DC 13 Wisdom (Perception) check reveals a pin, which can be jammed with a DC 12 Dexterity check.`,
    { notice: { clues: [{ dc: 13 }] }, counters: { disable: { dc: 12 } } },
  ],
  [
    `${REEDS} Disabling it requires thieves' tools and a DC 12 Dexterity check.`,
    { counters: { disable: { skill: "thievery" } } },
  ],
])("understands all of: %s", (text, definition) => {
  const result = readHazard(text);
  expectSound(result);
  expect(left(result)).toEqual([]);
  expect(result.definition).toMatchObject(definition);
});

it("keeps a check, and lists what it does not know of a miss", () => {
  const miss = "a check with a total of 3 or lower triggers the trap.";
  const result = readHazard(BOLTS.replace(/a check that .*/, miss));
  expect([result.definition.counters.disable.dc, left(result)]).toEqual([15, [miss]]);
});

it("does not let a save against a fall avert other harm", () => {
  const result = readHazard(`${REEDS.replace("damage", "damage and 2d6 fire damage")} ${CATCHING}`);
  expect(left(result)).toContain(CATCHING);
  expect(result.definition.actions.flatMap(({ effects }) => effects)).toEqual([]);
});

it("asks before a trigger that depends on how far a creature moves", () => {
  const result = readHazard(
    "A creature that moves more than 5 feet within the thorns must succeed on a DC 13 Dexterity saving throw or be restrained.",
  );
  expect([result.definition.approval, left(result).length]).toEqual(["ask", 1]);
});

it("parts traps that have headings from those that have only titles", () => {
  expect(readHazards(`${BOLTS}\n\n${PIT}`).map(({ name }) => name)).toEqual(["Bolt Wire", "Leaf Pit"]);
});
