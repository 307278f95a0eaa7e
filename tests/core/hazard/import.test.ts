import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { hazardSchema } from "../../../src/core/hazard/definition.js";
import { canImport } from "../../../src/core/hazard/import/can-import.js";
import { importHazard, UNREAD_KINDS } from "../../../src/core/hazard/import/index.js";
import { dnd5eTrap, pf2eAction, pf2eHazard } from "../../fixtures/system-hazards.js";

function setPath(source, path, value) {
  const keys = path.split(".");
  const holder = keys.slice(0, -1).reduce((inner, key) => inner?.[key], source);
  if (typeof holder === "object" && holder !== null) holder[keys.at(-1)] = value;
}

function importer(systemId, documentName, fixture) {
  return (changes = {}) => {
    const source = fixture();
    for (const [path, value] of Object.entries(changes)) setPath(source, path, value);
    return importHazard(systemId, documentName, source);
  };
}

const pf2e = importer("pf2e", "Actor", pf2eHazard);
const dnd5e = importer("dnd5e", "Item", dnd5eTrap);
const kinds = ({ unread }) => unread.map(({ what }) => what);
const detail = ({ unread }, kind) => unread.find(({ what }) => what === kind)?.detail;
const link = (name) => `@UUID[Compendium.pf2e.conditionitems.Item.${name.split(" ")[0]}]{${name}}`;
const reaction = (effect, trigger = "A creature enters the vault") => ({
  "items.0": pf2eAction("Wake", "reaction", `<p><b>Trigger</b> ${trigger}</p><p><b>Effect</b> ${effect}</p>`),
});

it("knows which documents may hold a hazard", () => {
  expect([canImport("pf2e", "Actor", "hazard"), canImport("dnd5e", "Item", "equipment")]).toEqual([
    true,
    true,
  ]);
  expect([canImport("pf2e", "Actor", "npc"), canImport("dnd4e", "Actor", "Hazard")]).toEqual([false, false]);
  expect(pf2e({ type: "npc" })).toBeNull();
  expect(dnd5e({ name: "Chain Mail", "system.description.value": "<p>Heavy.</p>" })).toBeNull();
});

describe("a pf2e hazard", () => {
  it("keeps its exact numbers, and lists the rest", () => {
    const imported = pf2e();
    expect(imported.definition).toMatchObject({
      level: 4,
      notice: { clues: [{ skill: "perception", dc: 21, training: 2 }] },
      trigger: { kind: "enter" },
      strike: {
        save: "reflex",
        dc: 22,
        blast: { shape: "cone", size: 15 },
        effects: [
          { type: "fire", amount: "2d8+4", onPass: "half" },
          { type: "bludgeoning", amount: "1d6", onPass: "half" },
        ],
      },
      routine: null,
      counters: {
        disable: { skill: "thievery", dc: 21, successes: 1 },
        tricks: [{ skill: "crafting", dc: 23, text: "to bank the coals" }],
        parts: [{ ac: 19, hitPoints: 38, hardness: 9 }],
      },
      reset: "time",
      resetAfter: 10,
    });
    expect(imported.unread).toEqual([
      { what: "area", detail: "A creature steps onto the hearthstone." },
      { what: "condition", detail: "Anyone who critically fails is Blinded by ash for 1 minute." },
      { what: "action", detail: "Swinging Hatch" },
      { what: "proficiency", detail: "DC 21 Thievery (trained)" },
    ]);
  });

  it("gives its text to the GM alone, with plain fields escaped", () => {
    const { description } = pf2e({ "items.1.name": "<img src=x>", "system.attributes.hp.details": "<b>" });
    expect(description.value).toBe("");
    for (const words of ["potter's kiln", "jam the damper", "@Template[cone", "+14", "10 minutes"])
      expect(description.gm).toContain(words);
    expect(description.gm).not.toMatch(/<img|<b>/);
  });

  it("does nothing when nothing can be read", () => {
    const imported = importHazard("pf2e", "Actor", { type: "hazard" });
    expect(imported.definition).toMatchObject({
      notice: { clues: [] },
      trigger: { kind: "manual" },
      strike: { save: "none", effects: [] },
      counters: { disable: null, parts: [] },
      reset: "manual",
    });
    expect(kinds(imported).join(" ")).toBe("level area trigger detection save targets damage disable reset");
  });

  it("attacks with the Strike that its reaction makes", () => {
    const imported = pf2e(reaction("The kiln makes a Strike against the triggering creature."));
    const effects = [{ amount: "2d6+5", onPass: "none" }];
    expect(imported.definition.strike).toMatchObject({ save: "ac", bonus: 14, effects });
    expect(kinds(imported)).not.toContain("action");
  });

  it("reads a failure's linked conditions, and lists those of other degrees or in prose", () => {
    const imported = pf2e(
      reaction(`A bell deals @Damage[3d6[sonic]] damage to all creatures within 20 feet (@Check[type:will|dc:20]).</p>
        <p><b>Success</b> The creature takes half damage and is ${link("Enfeebled 1")}.</p>
        <p><b>Failure</b> The creature takes full damage, is ${link("Enfeebled 2")}, and is deafened.`),
    );
    expect(imported.definition.strike).toMatchObject({
      blast: { shape: "burst", size: 20 },
      effects: [
        { type: "thunder", amount: "3d6", onPass: "half" },
        { condition: "weakened", value: 2 },
      ],
    });
    expect(detail(imported, "condition")).toMatch(/Enfeebled 1.*deafened/);
  });

  it.each([
    "It deals @Damage[2d6[fire]] or @Damage[2d6[cold]] damage (@Check[reflex|dc:20|basic]).",
    "It deals @Damage[(@actor.level)d6[fire]] damage (@Check[reflex|dc:20|basic]).",
    "It deals @Damage[2d6[vitality]] damage (@Check[reflex|dc:20|basic]).",
    "It deals @Damage[2d6[fire]] damage (@Check[reflex|dc:resolve(@actor.level)|basic]).",
    "Roll @Check[reflex|dc:20]. On a critical failure it deals @Damage[2d6[fire]] damage.",
  ])("deals no damage for: %s", (effect) => {
    const imported = pf2e(reaction(effect));
    expect(imported.definition.strike.effects).toEqual([]);
    expect(kinds(imported)).toContain("damage");
  });

  it("does not take a range for a burst", () => {
    const imported = pf2e(reaction("The kiln makes Strikes against two creatures within 30 feet."));
    expect(imported.definition.strike.blast.shape).toBe("target");
    expect(kinds(imported)).toContain("targets");
  });

  it("repeats its routine, and never an opening strike in place of one", () => {
    const complex = (routine) =>
      pf2e({ "system.details.isComplex": true, "system.details.routine": routine });
    const read = complex(
      "(1 action) Smoke deals 1d6 poison damage to each creature in the room (DC 19 basic Fortitude).",
    );
    expect(read.definition).toMatchObject({
      routine: { initiative: 11, strikesAtOnce: false },
      strike: { save: "fortitude", dc: 19, blast: { shape: "area" } },
    });
    expect(detail(read, "action")).toContain("Cough Coals");

    const unread = complex("(1 action) The kiln wanders off.");
    expect(unread.definition).toMatchObject({ routine: null, strike: { save: "reflex" } });
    expect(detail(unread, "routine")).toContain("wanders off");
  });

  it.each([
    ["Three or more creatures enter the vault", { kind: "crowd", count: 3 }],
    ["A creature ends its turn on the dais", { kind: "endTurn" }],
    ["A creature enters the vault without the badge", { kind: "manual" }],
    ["The bell is rung", { kind: "manual" }],
  ])("reads the trigger: %s", (words, trigger) => {
    const imported = pf2e(reaction("It hums.", words));
    expect(imported.definition.trigger).toMatchObject(trigger);
    expect(kinds(imported).includes("trigger")).toBe(trigger.kind === "manual");
  });

  it.each([
    ["@Check[diplomacy|dc:20] twice to soothe it", { skill: "persuasion", dc: 20, successes: 2 }],
    [
      "@Check[religion|dc:20] to pray; three successes are needed",
      { skill: "religion", dc: 20, successes: 3 },
    ],
    ["@Check[thievery|dc:20] to plug each vent, or @Check[athletics|dc:22] to lift the lid", null],
    ["@Check[acrobatics|dc:20] to get near followed by @Check[thievery|dc:22]", null],
    ["@Check[thievery|dc:200]", null],
  ])("reads the way to disable it: %s", (words, disable) => {
    const imported = pf2e({ "system.details.disable": words });
    expect(imported.definition.counters.disable).toEqual(disable);
    expect(kinds(imported).includes("disable")).toBe(disable === null);
  });

  it.each([
    ["1 day", "time", 1440],
    ["It is ready again two rounds later.", "rounds", 2],
    ["It resets immediately.", "automatic", 1],
    ["It resets after [[/gmr 1d4 #hours]]{1d4 hours}.", "manual", 1],
    ["It resets 1 minute after everyone leaves.", "manual", 1],
  ])("reads the reset: %s", (words, reset, resetAfter) => {
    const imported = pf2e({ "system.details.reset": words });
    expect(imported.definition).toMatchObject({ reset, resetAfter });
    expect(kinds(imported).includes("reset")).toBe(reset === "manual");
  });
});

describe("a dnd5e trap", () => {
  const ACTIVITY = "system.activities.brineTierOne0000";

  it("keeps the exact numbers of its lowest tier, and lists the rest", () => {
    const imported = dnd5e();
    expect(imported.definition).toMatchObject({
      level: 1,
      notice: { clues: [{ skill: "perception", dc: 13 }] },
      trigger: { kind: "enter" },
      strike: {
        save: "reflex",
        dc: 12,
        blast: { shape: "line", size: 20, width: 5 },
        effects: [{ type: "cold", amount: "2d8", onPass: "half" }],
      },
      counters: { disable: { skill: "thievery", dc: 14 } },
      reset: "time",
    });
    expect(kinds(imported)).toEqual(["level", "area", "condition", "action"]);
    expect(detail(imported, "action")).toBe("Trigger (5-10)");
    const { description, unidentified } = dnd5eTrap().system;
    expect(imported.description).toEqual({ value: unidentified.description, gm: description.value });
  });

  it.each([
    ["save.ability", ["str"], "save"],
    ["save.ability", ["dex", "con"], "save"],
    ["save.dc.calculation", "spellcasting", "save"],
    ["damage.parts.0.bonus", "@mod", "damage"],
    ["damage.parts.0.types", ["cold", "fire"], "damage"],
    ["damage.parts.0.custom", { enabled: true, formula: "(1d3) * 2d6" }, "damage"],
  ])("deals nothing when its %s is %j", (path, value, kind) => {
    const imported = dnd5e({ [`${ACTIVITY}.${path}`]: value });
    expect(imported.definition.strike.effects).toEqual([]);
    expect(kinds(imported)).toContain(kind);
  });

  it("words a save that it could not read, and shows none of the system's keys", () => {
    const imported = dnd5e({ [`${ACTIVITY}.save`]: { ability: ["str", "cha"], dc: { calculation: "wis" } } });
    expect(detail(imported, "save")).toMatch(
      /Strength\/Charisma, a DC that comes from its owner's abilities$/,
    );
  });

  it("attacks with a flat bonus", () => {
    const imported = dnd5e({
      [`${ACTIVITY}.type`]: "attack",
      [`${ACTIVITY}.attack`]: { flat: true, bonus: "6" },
    });
    expect(imported.definition.strike).toMatchObject({ save: "ac", bonus: 6, effects: [{ onPass: "none" }] });
  });

  it("gives an effect's condition, unless it is timed", () => {
    const withEffect = (duration) =>
      dnd5e({
        effects: [{ _id: "caught", name: "Caught", statuses: ["grappled"], duration }],
        [`${ACTIVITY}.effects`]: [{ _id: "caught", onSave: false }],
      });
    expect(withEffect({}).definition.strike.effects[1]).toMatchObject({ condition: "grabbed" });
    expect(withEffect({ seconds: 60 }).definition.strike.effects).toHaveLength(1);
    expect(detail(withEffect({ seconds: 60 }), "condition")).toContain("Caught");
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

  it("always gives a valid definition, or null", () => {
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
      if (!result) return;
      expect(v.parse(hazardSchema, result.definition)).toEqual(result.definition);
      expect(UNREAD_KINDS).toEqual(expect.arrayContaining(kinds(result)));
    });
    fc.assert(property, { seed: 20, numRuns: 3000 });
  });

  it.each(["<", "@Damage[", "[[/r ", "1", " ", "DC 20 Thievery ", "1d6 fire damage and ", "succeed Prone "])(
    "is quick on 200,000 characters of %j in every text",
    (piece) => {
      const long = piece.repeat(200_000 / piece.length);
      const changes = texts
        .filter(([path]) => !/type|Type/.test(path))
        .map(([path, text]) => [path, text + long]);
      const start = performance.now();
      imported(Object.fromEntries(changes));
      expect(performance.now() - start).toBeLessThan(3000);
    },
  );
});
