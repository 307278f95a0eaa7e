import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canImport } from "../../../../src/core/hazard/import/can-import.js";
import { importHazard } from "../../../../src/core/hazard/import/index.js";
import { dnd5eTrap, pf2eHazard } from "../../../fixtures/system-hazards.js";
import { expectSound } from "./sound.js";

function setPath(source, path, value) {
  const keys = path.split(".");
  const holder = keys.slice(0, -1).reduce((inner, key) => inner?.[key], source);
  if (typeof holder === "object" && holder !== null) holder[keys.at(-1)] = value;
}

function importer(fixture) {
  return (changes = {}) => {
    const source = fixture();
    for (const [path, value] of Object.entries(changes)) setPath(source, path, value);
    return importHazard(source);
  };
}

const [pf2e, dnd5e] = [pf2eHazard, dnd5eTrap].map(importer);
const left = ({ unread }) => unread.map(({ sentence }) => sentence);

it("knows which documents may hold a hazard", () => {
  const cases = [
    ["pf2e", "Actor", "hazard"],
    ["dnd5e", "Item", "equipment"],
    ["dnd5e", "Item", "consumable"],
    ["pf2e", "Actor", "npc"],
    ["dnd4e", "Actor", "Hazard"],
  ];
  expect(cases.map((one) => canImport(...one))).toEqual([true, true, true, false, false]);
  expect(pf2e({ type: "npc" })).toBeNull();
  expect(dnd5e({ name: "Chain Mail", "system.description.value": "<p>Heavy.</p>" })).toBeNull();
});

describe("a pf2e hazard", () => {
  it("keeps its exact numbers, and lists only the rest", () => {
    const imported = pf2e();
    expect(imported.definition).toMatchObject({
      level: 4,
      notice: { clues: [{ skill: "perception", dc: 21, training: 2 }] },
      triggers: [{ kind: "enter" }],
      actions: [
        {
          save: "reflex",
          dc: 22,
          blast: { shape: "cone", size: 15 },
          effects: [
            { type: "fire", amount: "2d8+4", onPass: "half" },
            { type: "bludgeoning", amount: "1d6", onPass: "half" },
            { condition: "blinded", degrees: ["criticalFailure"], lasts: { count: "1", unit: "minutes" } },
          ],
        },
      ],
      counters: {
        disable: {
          skill: "thievery",
          dc: 21,
          others: [{ skill: "crafting", dc: 23, text: "to bank the coals" }],
        },
        parts: [{ ac: 19, hitPoints: 38, hardness: 9 }],
      },
      reset: "time",
      resetAfter: 10,
    });
    expect(left(imported)).toEqual(["Melee swinging hatch +14, Damage 2d6 + 5 bludgeoning"]);
  });

  it("gives its text to the GM alone, with plain fields escaped", () => {
    const { description } = pf2e({ "items.1.name": "<img src=x>", "system.attributes.hp.details": "<b>" });
    expect(description.value).toBe("");
    for (const words of ["potter's kiln", "jam the damper", "@Template[cone", "+14", "10 minutes"])
      expect(description.gm).toContain(words);
    expect(description.gm).not.toMatch(/<img|<b>/);
  });

  it("does nothing when it says nothing, and has no warning for a blank field", () => {
    expect(importHazard({ type: "hazard" })).toMatchObject({
      definition: {
        notice: { clues: [] },
        actions: [{ save: "none", effects: [] }],
        counters: { disable: null, parts: [] },
      },
      unread: [],
      placing: ["trigger"],
    });
  });

  it.each([
    ["@Damage[(@actor.level)d6[fire]] damage (@Check[reflex|dc:20|basic])", []],
    ["@Damage[2d6[fire]] damage (@Check[reflex|dc:resolve(@actor.level)|basic])", []],
    [
      "@Damage[2d6[persistent,fire]] (@Check[type:will|dc:20|basic:true] save)",
      [{ kind: "ongoing", share: "byDegree" }],
    ],
    ["@Damage[3d6[sonic]] (@Check[type:will|dc:20|basic:true] save)", [{ type: "thunder", onPass: "half" }]],
  ])("reads the tags: %s", (words, effects) => {
    const imported = pf2e({
      "items.0.system.description.value": `<p><b>Effect</b> The triggering creature takes ${words}.</p>`,
    });
    expect(imported.definition.actions[0].effects).toMatchObject(effects);
  });
});

describe("a dnd5e trap", () => {
  const ACTIVITY = "system.activities.brineTierOne0000";
  const translated = (changes) =>
    dnd5e({ name: "Brine Trap", "system.description.value": "<p>Un poisson de pierre.</p>", ...changes });

  it("takes its numbers from its activities where its text has none, with every tier", () => {
    expect(translated().definition.actions).toMatchObject([
      {
        save: "dexterity",
        dc: 12,
        blast: { shape: "line", size: 20, width: 5 },
        effects: [{ type: "cold", amount: "2d8", onPass: "half" }],
        tiers: [{ from: 5, to: 10, dc: 14, damage: ["4d8"] }],
      },
    ]);
  });

  it("reads its text, and keeps what players are shown", () => {
    const imported = dnd5e();
    expect(imported.definition).toMatchObject({
      notice: { clues: [{ skill: "perception", dc: 13 }] },
      actions: [
        {
          dc: 12,
          effects: [{ amount: "2d8", onPass: "half" }],
          blast: { shape: "line" },
          tiers: [{ dc: 14, damage: ["4d8"] }],
        },
      ],
      counters: { disable: { skill: "thievery", dc: 14 } },
      reset: "time",
    });
    const { description, unidentified } = dnd5eTrap().system;
    expect(imported.description).toEqual({ value: unidentified.description, gm: description.value });
  });

  it.each([
    ["save.ability", ["dex", "con"]],
    ["save.dc.calculation", "spellcasting"],
    ["damage.parts.0.bonus", "@mod"],
    ["damage.parts.0.types", ["cold", "fire"]],
    ["damage.parts.0.custom", { enabled: true, formula: "(1d3) * 2d6" }],
  ])("deals nothing when its %s is %j", (path, value) => {
    const imported = translated({ [`${ACTIVITY}.${path}`]: value });
    expect(imported.definition.actions[0].effects).toEqual([]);
    expect(left(imported).join()).toContain("saving throw");
  });

  it("attacks with a flat bonus", () => {
    const imported = translated({
      [`${ACTIVITY}.type`]: "attack",
      [`${ACTIVITY}.attack`]: { flat: true, bonus: "6" },
    });
    expect(imported.definition.actions).toMatchObject([
      { save: "ac", bonus: 6, effects: [{ onPass: "none" }] },
    ]);
  });

  it("gives an effect's condition, for its time", () => {
    const imported = translated({
      effects: [{ _id: "caught", name: "Caught", statuses: ["grappled"], duration: { seconds: 60 } }],
      [`${ACTIVITY}.effects`]: [{ _id: "caught" }],
    });
    expect(imported.definition.actions[0].effects[1]).toMatchObject({
      condition: "grabbed",
      lasts: { count: "10", unit: "rounds" },
    });
  });

  it("reads gear that is spread on the floor", () => {
    const value = `<p>As an action, you can spread the burrs to cover a 15-foot-square area. A creature that enters
      this area must succeed on a DC 9 Dexterity saving throw or fall prone.</p>`;
    expect(
      dnd5e({ name: "Burr Trap", type: "consumable", "system.description.value": value }).definition,
    ).toMatchObject({
      area: { width: 15, length: 15 },
      triggers: [{ kind: "enter" }],
      actions: [{ dc: 9, effects: [{ condition: "prone" }] }],
      reset: "automatic",
    });
  });
});

describe.each([
  ["pf2e", pf2e, pf2eHazard],
  ["dnd5e", dnd5e, dnd5eTrap],
])("odd %s data", (_system, imported, fixture) => {
  function fieldsOf(value, path = []) {
    const inner = typeof value === "object" ? Object.entries(value) : [];
    return inner.flatMap(([key, one]) => [[[...path, key].join("."), one], ...fieldsOf(one, [...path, key])]);
  }
  const fields = fieldsOf(fixture());
  const texts = fields.filter(([, value]) => typeof value === "string");
  const words = texts.flatMap(([, text]) => text.split(/(?=[ [\]|<])/));

  it("always gives a sound result, or null", () => {
    const odd = fc.oneof(
      fc.anything({ maxDepth: 2 }),
      fc.integer({ min: -20, max: 250 }),
      fc.constantFrom("constructor", "__proto__", "&#x110000;", "9".repeat(400), -0, 0.5),
    );
    const replaced = fc.tuple(fc.constantFrom(...fields.map(([path]) => path)), odd);
    const piece = fc.oneof(fc.constantFrom(...words), fc.nat(300).map(String));
    const spliced = fc
      .tuple(fc.constantFrom(...texts), fc.nat(400), fc.nat(10), fc.array(piece))
      .map(([[path, text], at, cut, pieces]) => [
        path,
        text.slice(0, at) + pieces.join("") + text.slice(at + cut),
      ]);

    const property = fc.property(fc.array(fc.oneof(replaced, spliced), { maxLength: 6 }), (changes) => {
      const result = imported(Object.fromEntries(changes));
      if (result) expectSound(result);
    });
    fc.assert(property, { seed: 20, numRuns: 600 });
  });
});
