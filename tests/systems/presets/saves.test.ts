import { afterEach, expect, it, vi } from "vitest";
import { registerAdapter } from "../../../src/systems/index.js";
import { saveNamed } from "../../../src/systems/saves.js";
import { enterWorld } from "./world.js";

const named = () =>
  ["strength", "intelligence", "charisma", "constitution", "dexterity", "wisdom"].map(saveNamed).join(" ");

afterEach(() => vi.unstubAllGlobals());

it.each([
  ["pf1", "fortitude will will"],
  ["shadowdark", "strength intelligence charisma"],
  ["swade", "strength intelligence wisdom"],
  ["daggerheart", "strength knowledge presence"],
])("in %s the rarer saves are %s", (id, rarer) => {
  enterWorld(id);
  expect(named()).toBe(`${rarer} fortitude reflex will`);
});

it.each([
  [
    "saves",
    { statistics: () => ["fortitude", "will", "strength"].map((name) => ({ name })) },
    "fortitude will will",
  ],
  [
    "own",
    { statistics: () => ["will", "strength-save"].map((name) => ({ name })) },
    "strength-save will will",
  ],
  ["attacks", { hazardsAttack: true }, "fortitude reflex will"],
])("an adapter with %s is followed", (id, adapter, rarer) => {
  enterWorld(id);
  registerAdapter(id, adapter);
  expect(named()).toBe(`${rarer} fortitude reflex will`);
});
