import { describe, expect, it } from "vitest";
import { sourceDocuments } from "../../../scripts/content/source-documents.js";
import { hasComplexity } from "../../../src/core/hazard/library/complexity.js";
import { hazardWords } from "../../../src/core/hazard/library/searchable.js";
import { searchableWith, TrialSearch } from "../../../src/core/search.js";
import { define } from "./table.js";

function searchOf(entries) {
  const search = new TrialSearch((entry) => searchableWith(entry, hazardWords(entry.definition)));
  for (const entry of entries) search.put(entry);
  return search;
}

const listed = (name, definition = {}, description = {}) => ({
  id: name,
  name,
  description: { value: "", gm: "", ...description },
  definition: define({ actions: [{}], ...definition }),
});

describe("in the library", () => {
  const entries = sourceDocuments(".", "library").map(({ document: { name, system } }) =>
    listed(name, system.definition, system.description),
  );
  const library = searchOf(entries);
  const BOULDERS = ["Giant's Marble", "Rockfall", "Rolling Stone"];
  const TRIPWIRES = [
    "Collapsing Roof",
    "Crossbow Trap",
    "Falling Net",
    "Sweep's Garrotte",
    "Swinging Log",
    "Tripwire Alarm",
  ];

  it.each([
    ["boulder", BOULDERS],
    ["bolder", BOULDERS],
    ["darts", ["Poisoned Darts", "Wasp Gallery"]],
    ["spike", ["Boar Pit", "Caltrops", "Hedgehog Floor", "Spear Wall", "Spiked Pit"]],
    ["tripwire", TRIPWIRES],
    ["trip wire", TRIPWIRES],
    ["alarm", ["Banker's Cage", "Pilgrim's Gate", "Tattletale Latch", "Tripwire Alarm"]],
    ["teleport", ["Dropped Stitch", "Sovereign's Distance", "Teleport Trap"]],
    ["quicksand", ["Green Lawn", "Quicksand"]],
    ["quiksand", ["Green Lawn", "Quicksand"]],
    ["quick sand", ["Green Lawn", "Quicksand"]],
    ["statue", ["Animated Statue", "Fire-Casting Statue"]],
    ["flood", ["Drowning Engine", "Flooding Room", "Gorge Spate"]],
    ["net", ["Falling Net"]],
    ["sphere of annihilation", ["Annihilating Sphere"]],
    ["avalanch", ["White Shelf"]],
    ["portculis", ["Falling Portcullis"]],
  ])("%s finds the fitting ones first", (typed, first) => {
    expect(library.find(typed).slice(0, first.length).sort()).toEqual(first);
  });

  it("pressure plate finds those that have one before any other", () => {
    const plated = entries.filter(({ definition }) => definition.keywords.includes("pressure plate"));
    expect(plated.length).toBeGreaterThan(8);
    expect(new Set(library.find("pressure plate").slice(0, plated.length))).toEqual(
      new Set(plated.map(({ id }) => id)),
    );
  });

  it("finds no word inside another, and no slip for a word that is there", () => {
    expect(library.find("net")).not.toContain("Hornets' Hall");
    expect(library.find("flood")).not.toContain("Hedgehog Floor");
  });

  it("finds every entry first by its name, and each has keywords", () => {
    expect(entries.map(({ name }) => library.find(name)[0])).toEqual(entries.map(({ name }) => name));
    expect(entries.filter(({ definition }) => definition.keywords.length === 0)).toEqual([]);
  });

  it("keeps an entry in sight at every letter of its name", () => {
    for (const name of ["Swinging Blades", "Giant's Marble", "Eye of Six Rays", "Fire-Casting Statue"])
      for (let length = 1; length <= name.length; length++)
        expect(library.find(name.slice(0, length)), name.slice(0, length)).toContain(name);
  });
});

describe("a search", () => {
  const few = () =>
    searchOf([
      listed("Café Door", { triggers: [{ kind: "word", words: ["swordfish"] }] }),
      listed("Vat", { actions: [{ effects: [{ kind: "damage", type: "cold", otherTypes: ["acid"] }] }] }),
      listed("Flash", { actions: [{ effects: [{ kind: "condition", condition: "blinded" }] }] }),
      listed(
        "Latch",
        { triggers: [{ kind: "door" }] },
        { gm: '<p class="secret">@UUID[Actor.abc]{Ogre} waits.</p>' },
      ),
      listed("落とし穴", { keywords: ["trip wire"] }),
    ]);

  it.each([
    ["CAFE", ["Café Door"]],
    ["swordfish", ["Café Door"]],
    ["door", ["Café Door", "Latch"]],
    ["acid", ["Vat"]],
    ["blinding", ["Flash"]],
    ["waiting ogres", ["Latch"]],
    ["tripwire", ["落とし穴"]],
    ["穴", ["落とし穴"]],
    ["acid ogre", []],
    ["secret", []],
    ["uuid", []],
    ["constructor", []],
    ["x".repeat(60), []],
    [" <(*?> ", null],
  ])("for %s finds %j", (typed, found) => {
    expect(few().find(typed)).toEqual(found);
  });

  it("follows an entry that is changed or removed", () => {
    const search = few();
    search.put({ ...listed("Tub"), id: "Vat" });
    expect([search.find("acid"), search.find("tub")]).toEqual([[], ["Vat"]]);
    for (const id of search.ids) if (id !== "Latch") search.remove(id);
    expect([search.find("tub"), search.find("door")]).toEqual([[], ["Latch"]]);
  });
});

it.each([
  [{}, ["simple"]],
  [{ actions: [{ when: ["delay"] }] }, ["simple"]],
  [{ actions: [{ when: ["turn"] }], rounds: 1 }, ["simple"]],
  [{ actions: [{ when: ["startTurn"] }] }, ["complex"]],
  [{ actions: [{ when: ["enter"] }], movement: {} }, ["complex", "moving"]],
])("%j is %j", (written, expected) => {
  const all = ["simple", "complex", "moving"];
  expect(all.filter((one) => hasComplexity(define(written), one))).toEqual(expected);
});
