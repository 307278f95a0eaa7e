import { afterAll, expect, test, vi } from "vitest";
import { overtaken } from "../../../src/core/trial/overlaps.js";
import { numberAt } from "../../../src/systems/actor-data.js";
import { countsUp, giveCondition, maximumOf, undoChanges } from "../../../src/systems/changes.js";
import { system } from "../../../src/systems/index.js";
import { PRESET_IDS, shippedPreset } from "../../../src/systems/presets/index.js";
import { actorOf, enterWorld } from "./world.js";

afterAll(() => vi.unstubAllGlobals());

const hit = (actor, amount) => system().applyDamage(actor, [{ type: "fire", amount }]);
const pool = (actor) => numberAt(actor, shippedPreset(game.system.id).health.path);

test.each(PRESET_IDS)("%s: a great hit puts a character down, and an undo leaves no trace", async (id) => {
  const [actor] = enterWorld(id);
  const before = structuredClone(actor.system);
  const changes = await hit(actor, 60);
  // It takes three of Daggerheart's to fill seven boxes.
  if (id === "daggerheart") changes.push(...(await hit(actor, 60)), ...(await hit(actor, 60)));
  const ends = { swade: 3, daggerheart: 7, "draw-steel": -15, pf1: -47 };
  expect([pool(actor), system().health(actor)]).toEqual([ends[id] ?? 0, "down"]);
  await undoChanges(actor, changes);
  expect([actor.system, [...actor.statuses], system().health(actor)]).toEqual([before, [], "able"]);
});

test.each([
  [5, 0, []],
  [6, 0, ["shaken"]],
  [10, 1, ["shaken"]],
  [21, 3, ["shaken"]],
  [22, 3, ["shaken", "incapacitated"]],
])("Savage Worlds: %i against a Toughness of 6 gives %i wounds and %j", async (damage, wounds, statuses) => {
  const [actor] = enterWorld("swade");
  await hit(actor, damage);
  expect([pool(actor), [...actor.statuses]]).toEqual([wounds, statuses]);
  expect(system().health(actor)).toBe(statuses.length > 1 ? "down" : "able");
});

test("Daggerheart: each round of ongoing damage marks a box, though they are dealt together", async () => {
  const [actor] = enterWorld("daggerheart");
  await system().applyDamage(actor, Array(4).fill({ type: "fire", amount: 1, ongoing: true }));
  expect(pool(actor)).toBe(4);
});

test("Savage Worlds: being Shaken twice is a wound, and one wound is the end of an Extra", async () => {
  const [actor] = enterWorld("swade");
  const data = { name: "Bandit", type: "npc", system: { ...actor.system, wounds: { value: 0, max: 0 } } };
  const extra = actorOf(data, { hasPlayerOwner: false });
  for (const one of [actor, extra, actor, extra]) await hit(one, 7);
  expect([pool(actor), pool(extra), system().health(extra)]).toEqual([1, 0, "dead"]);
});

test.each([
  ["daggerheart", [0, 7, 8, 15, 16], [0, 1, 2, 2, 3]],
  ["wfrp4e", [0, 2, 4, 9], [0, -1, -1, -6]],
])("%s: hits of %j change health by %j", async (id, hits, expected) => {
  const changes = [];
  for (const damage of hits) changes.push((await hit(enterWorld(id)[0], damage))[0]?.by ?? 0);
  expect(changes).toEqual(expected);
});

test("temporary stamina is lost first, and a dying hero still acts", async () => {
  const [fury] = enterWorld("draw-steel");
  fury.system.stamina.temporary = 5;
  expect(await hit(fury, 3)).toEqual([{ path: "system.stamina.temporary", by: -3 }]);
  const changes = await hit(fury, 35);
  fury.statuses.add("dying");
  expect([fury.system.stamina.temporary, pool(fury), system().health(fury)]).toEqual([0, -3, "able"]);
  await undoChanges(fury, changes);
  expect(fury.system.stamina).toMatchObject({ value: 30, temporary: 2 });
});

test.each([
  ["fire", 6, 1],
  ["fire", 4, 0],
  ["cold", 6, 5],
  ["necrotic", 6, 8],
  ["necrotic", 0, 0],
])("Draw Steel counts the highest immunity and weakness: %s %i costs %i", async (type, amount, lost) => {
  const [fury] = enterWorld("draw-steel");
  fury.system.damage = { immunities: { all: 1, fire: 5 }, weaknesses: { all: 0, corruption: 3 } };
  const before = pool(fury);
  await system().applyDamage(fury, [{ type, amount }]);
  expect(before - pool(fury)).toBe(lost);
});

test("an undo after healing takes wounds no lower than none", async () => {
  const [actor] = enterWorld("daggerheart");
  const changes = await hit(actor, 20);
  actor.system.resources.hitPoints.value = 1;
  await undoChanges(actor, changes);
  expect(pool(actor)).toBe(0);
});

test("a path that holds no number is named, and nothing is changed", async () => {
  const [actor] = enterWorld("swade");
  delete actor.system.stats.toughness;
  await expect(hit(actor, 20)).rejects.toThrow("Fighter has no number at system.stats.toughness.value");
  expect([pool(actor), actor.statuses.size]).toEqual([0, 0]);
});

test("a Warhammer condition is undone, though its toggle only ever adds", async () => {
  const [actor] = enterWorld("wfrp4e");
  actor.toggleStatusEffect = async (id) => void actor.statuses.add(id);
  const changes = await giveCondition(actor, "restrained");
  expect([...actor.statuses]).toEqual(["entangled"]);
  await undoChanges(actor, changes);
  expect([...actor.statuses]).toEqual([]);
});

/** Deals the hits, takes back the first, and counts those that have to be dealt again. */
async function redone(id, hits, healed?) {
  const [actor] = enterWorld(id);
  const entries = [];
  for (const [at, amount] of hits.entries()) {
    const done = { at, changes: await hit(actor, amount) };
    const damage = [{ type: "fire", amount }];
    entries.push({
      actors: ["hero"],
      effect: { kind: "damage" },
      damage,
      done,
      goal: at === 0 ? "undo" : "apply",
    });
  }
  if (healed) await actor.update(healed);
  return overtaken(entries, {
    hasCondition: (_actor, name) => actor.statuses.has(name),
    number: (_actor, path) => ({
      value: numberAt(actor, path),
      max: maximumOf(actor, path),
      countsUp: countsUp(actor, path),
    }),
  }).size;
}

test("taking back a hit deals later ones again only where it bore on them", async () => {
  expect(await redone("daggerheart", [20, 20])).toBe(0);
  expect(await redone("daggerheart", [20, 20, 20])).toBe(2);
  expect(await redone("daggerheart", [20, 20, 20], { "system.resources.hitPoints.value": 0 })).toBe(0);
  // The second wounded only because the first had shaken.
  expect(await redone("swade", [7, 7])).toBe(1);
});
