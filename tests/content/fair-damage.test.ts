// Everything that is scaled, against each preset's starting party.
import { afterEach, describe, expect, it, vi } from "vitest";
import { sourceDocuments } from "../../scripts/content/source-documents.js";
import { chancesOf } from "../../src/core/dice.js";
import { followerOf, hitsOf, mostShotsAtOne } from "../../src/core/hazard/action-numbers.js";
import { damageDice } from "../../src/core/hazard/numbers.js";
import { rollHazard } from "../../src/core/hazard/one-roll/roll.js";
import { BUILT_EFFECTS, HARMFUL_TRIGGERS } from "../../src/core/hazard/recipe.js";
import { atLevel } from "../../src/core/hazard/levelling.js";
import { buildTrap } from "../../src/core/hazard/workshop/build.js";
import { ruleSetFor } from "../../src/core/rulesets/index.js";
import { diceFor, isSeverity } from "../../src/core/trial/damage.js";
import { worldRules } from "../../src/foundry/settings.js";
import { harmOf, maximumHealth } from "../../src/systems/generic/health.js";
import { worldPreset } from "../../src/systems/generic/world-preset.js";
import { PRESET_IDS } from "../../src/systems/presets/index.js";
import { isPublished } from "./published.js";
import { define } from "../core/hazard/table.js";
import { enterWorld } from "../systems/presets/world.js";

const ownIn = (folder) =>
  sourceDocuments(".", folder).filter(({ document }) => !isPublished(document.system));
const hazardsIn = (folder) =>
  ownIn(folder)
    .filter(({ document }) => /\.(trap|hazard)$/.test(document.type ?? ""))
    .map(({ document }) => [document.name, define(document.system.definition)]);
const WRITTEN = [...hazardsIn("library"), ...hazardsIn("delve")];

function everyHazard(rules) {
  const made = [
    ...Array.from({ length: 40 }, (_, seed) =>
      rollHazard({ level: 1, seed, ruleSet: rules.ruleSet, game: rules.game }),
    ),
    ...BUILT_EFFECTS.map((effect) => buildTrap({ effect, orbs: 20, ...rules })),
    ...HARMFUL_TRIGGERS.map((trigger) => buildTrap({ trigger, ...rules })),
  ];
  return [
    ...WRITTEN.map(([name, definition]) => [name, atLevel(definition, 1, rules)]),
    ...made.map((definition) => [definition.origin.name, definition]),
    ["An elite", define({ rank: "elite", boost: "damage" })],
  ];
}

/** The dice of each blow that a lone victim takes from an action and what follows it, if they fail every save. */
function blowsOf(definition, index, rules) {
  const action = definition.actions[index];
  const { effects, onFail } = action;
  const blows = [
    effects
      .filter(({ kind }) => kind === "damage")
      .map((harm) => damageDice(definition, action, harm, rules))
      .join("+"),
    ...onFail.map((outcome) => {
      if (outcome.kind === "fall") return ruleSetFor(rules).fallDamage(outcome.feet);
      return outcome.kind === "damage" ? diceFor(outcome.amount, 1, rules) : "";
    }),
  ];
  const own = Array(action.times * mostShotsAtOne(action, rules))
    .fill(blows.filter(Boolean))
    .flat();
  return followerOf(definition, index) ? [...own, ...blowsOf(definition, index + 1, rules)] : own;
}

/** From full health. Where wounds are against Toughness, it is the one after the last that takes them out. */
function chanceToDrop(
  actor,
  health,
  blows,
  left = maximumHealth(actor, health) + Number(!!health.toughness),
) {
  if (left <= 0 || blows.length === 0) return Number(left <= 0);
  return [...chancesOf(blows[0])].reduce(
    (sum, [total, chance]) =>
      sum + chance * chanceToDrop(actor, health, blows.slice(1), left - harmOf(actor, health, total)),
    0,
  );
}

/** Of those who fail every save. At first level, some have only 3 hit points. */
const MOST_DROPPED = 0.25;

afterEach(() => vi.unstubAllGlobals());

it("nothing of our own deals exact dice", () => {
  const amounts = (value) =>
    value && typeof value === "object"
      ? [
          ...(/^(damage|ongoing)$/.test(value.kind) ? [value.amount ?? "setback"] : []),
          ...Object.values(value).flatMap(amounts),
        ]
      : [];
  const all = ["library", "delve", "routes", "challenges"].flatMap((folder) => amounts(ownIn(folder)));
  expect(all.length).toBeGreaterThan(50);
  expect(all.filter((amount) => !isSeverity(amount))).toEqual([]);
});

const THREE_WOUNDS = {
  dice: { mechanic: "pool" },
  health: { path: "system.wounds.value", countsUp: true },
  numbers: { damage: { setback: "1", dangerous: "1", deadly: "3" } },
};

describe.each([...PRESET_IDS.map((id) => [id, id, {}]), ["a game of three wounds", "swade", THREE_WOUNDS]])(
  "in %s",
  (_, id, stored) => {
    it("a failed save always costs something, and only what is deadly is likely to drop a character", () => {
      const party = enterWorld(id, { stored });
      const [rules, { health }] = [worldRules(), worldPreset()];
      const actions = everyHazard(rules).flatMap(([name, definition]) =>
        definition.actions.map((action, index) => ({ name, definition, action, index })),
      );
      const unfair = actions.flatMap(({ name, definition, action, index }) => {
        const blows = blowsOf(definition, index, rules);
        const isDeadly = action.effects.some(({ amount }) => amount === "deadly");
        const drops =
          party.reduce((sum, actor) => sum + chanceToDrop(actor, health, blows), 0) / party.length;
        const canBeNothing = blows.some((dice) => Math.min(...chancesOf(dice).keys()) < 1);
        const addsUp = hitsOf(action, rules) !== null;
        return canBeNothing || addsUp || (!isDeadly && drops > MOST_DROPPED)
          ? `${name}: ${blows} drops ${drops.toFixed(2)}`
          : [];
      });
      expect([...new Set(unfair)]).toEqual([]);
    });
  },
);
