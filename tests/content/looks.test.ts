import * as v from "valibot";
import { expect, it } from "vitest";
import { loadContent } from "../../scripts/content/content.js";
import { hazardSchema } from "../../src/core/hazard/definition.js";
import { LOOKS } from "../../src/core/hazard/fields/look.js";
import { appearanceOf } from "../../src/core/hazard/looks/choosing.js";

const { entries } = loadContent(".").packs.find(({ name }) => name === "library-dnd5e");
const looks = Object.fromEntries(
  entries.map(({ document: { name, system } }) => {
    const definition = v.parse(hazardSchema, system.definition);
    return [name, definition.actions.map((action) => appearanceOf(definition, action, name)?.look)];
  }),
);

it("gives every action in the library a look, and has a use for every look", () => {
  expect(new Set(Object.values(looks).flat())).toEqual(new Set(LOOKS));
});

it("tells apart entries that deal the same damage", () => {
  expect(looks).toMatchObject({
    "Bear Trap": ["jaws"],
    "Falling Portcullis": ["bars"],
    "Spear Wall": ["spikes"],
    "Spiked Pit": ["pit"],
    "Poisoned Darts": ["darts"],
    "Hornets' Hall": ["swarm"],
    "Drowsing Spores": ["gas"],
    "Rolling Stone": ["stone"],
    "Gorge Spate": ["water"],
    "White Shelf": ["frost"],
    "Burning Building": ["gas", "flame", "stone"],
  });
});
