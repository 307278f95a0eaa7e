import { expect, it } from "vitest";
import { partyEngine } from "../../src/core/boons/engine.js";
import { FORMAT_VERSION, migrate } from "../../src/core/trial/migrations.js";
import { openTrial, storeTrial } from "../../src/core/trial/storage.js";
import { savedWorlds } from "../fixtures/worlds/index.js";
import { vocabulary } from "./files/vocabulary.js";

const ENGINES = { ...vocabulary.types, party: { engine: partyEngine } };
const LISTS = {
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Scene: "scenes",
  Region: "regions",
  RegionBehavior: "behaviors",
};

function documentAt(parent, [name, id, ...rest]) {
  return name
    ? documentAt(
        parent[LISTS[name]].find(({ _id }) => _id === id),
        rest,
      )
    : parent;
}

it("has a saved world of every earlier format", () => {
  const expected = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => `format-${index + 1}.json`);
  expect(Object.keys(savedWorlds)).toEqual(expect.arrayContaining(expected));
});

it.each(Object.entries(savedWorlds))("opens %s whole", (_name, { trials, world }) => {
  expect(new Set(trials.map(({ type }) => type))).toEqual(
    new Set(["challenge", "party", "puzzle", "route", "trap", "hazard"]),
  );
  for (const { uuid, type } of trials) {
    const { engine } = ENGINES[type];
    const { system } = documentAt(world, uuid.split("."));
    const opened = openTrial(engine, system, uuid);
    expect(opened, uuid).toMatchObject({ ok: true });
    const written = storeTrial(opened.value, uuid);
    for (const part of ["definition", "state"].filter((one) => system[one]))
      expect(JSON.parse(written[part]), uuid).toMatchObject(
        migrate(JSON.parse(system[part]), part, engine.migrations, { definition: opened.value.definition }),
      );
  }
});
