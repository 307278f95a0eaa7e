import { expect, it } from "vitest";
import { checkContent } from "../../scripts/content/check.js";
import { loadContent } from "../../scripts/content/content.js";

const shipped = loadContent(".");

function problemsAfter(spoil) {
  const content = structuredClone(shipped);
  const documentsOf = (name) =>
    content.packs.find((pack) => pack.name === name).entries.map(({ document }) => document);
  const [item, otherItem] = documentsOf("library-dnd5e");
  const table = documentsOf("tables").find(({ results }) => results);
  spoil({ ...content, item, otherItem, table });
  return checkContent(content).join("\n");
}

it("passes what we ship", () => {
  expect(checkContent(shipped)).toEqual([]);
});

it.each([
  ["_id must be 16 letters or digits", ({ item }) => (item._id = "short")],
  ["is also used by", ({ item, otherItem }) => Object.assign(otherItem, { _id: item._id, _key: item._key })],
  ["_key is required", ({ item }) => delete item._key],
  ["_key must be !items!", ({ item, otherItem }) => (item._key = otherItem._key)],
  ["_key must be !tables.results!", ({ table }) => (table.results[0]._key = "!tables.results!x")],
  ["two results share an _id", ({ table }) => (table.results[1]._id = table.results[0]._id)],
  ["system.definition.level must be", ({ item }) => (item.system.definition.level = 99)],
  ["system.definition.colour is not one of", ({ item }) => (item.system.definition.colour = "red")],
  ["type and definition.kind differ", ({ item }) => (item.system.definition.kind = "trap")],
  ["is not in the pack", ({ item }) => (item.folder = "noSuchFolder0000")],
  ["the link to Item.abc is broken", ({ item }) => (item.system.description.gm = "@UUID[Item.abc]{It}")],
  ["no-such.svg does not exist", ({ item }) => (item.img = item.img.replace(/[\w-]+\.svg/, "no-such.svg"))],
  [
    "the image art/x.png does not exist",
    ({ item }) => (item.system.description.value = '<img src="art/x.png">'),
  ],
  ["a roll of 3 has 0 results", ({ table }) => table.results.splice(2, 1)],
  ["a roll of 2 has 2 results", ({ table }) => (table.results[0].range = [1, 2])],
  ["formula must be dice", ({ table }) => (table.formula = "")],
  ["replacement must be true", ({ table }) => (table.replacement = false)],
  ["styles/none.css does not exist", ({ manifest }) => manifest.styles.push({ src: "styles/none.css" })],
  ["must name a system", ({ packs }) => delete packs.find(({ type }) => type === "Item").system],
  ["is not package.json's", ({ manifest }) => (manifest.version = "9.9.9")],
  ["TRIALS.Challenge.start is missing", ({ lang }) => delete lang.TRIALS.Challenge.start],
  ["TRIALS.Refusal.gmOnly is missing", ({ lang }) => delete lang.TRIALS.Refusal.gmOnly],
  ["TYPES.Item.trials-and-traps.trap is missing", ({ lang }) => delete lang.TYPES.Item],
  ["list the endings of TRIALS.New.", ({ sources }) => sources.set("src/new.ts", "`TRIALS.New.${id}`")],
  ["there is no template hazard/card", ({ sources }) => sources.delete("templates/hazard/card.hbs")],
])("finds: %s", (message, spoil) => {
  expect(problemsAfter(spoil)).toContain(message);
});
