import * as v from "valibot";
import { afterEach, expect, it, vi } from "vitest";
import { loadContent } from "../../scripts/content/content.js";
import { challengeSchema, withParty } from "../../src/core/challenge/definition.js";
import { oddsFromStart } from "../../src/core/challenge/odds/index.js";
import { unknownsIn } from "../../src/core/challenge/odds/unknowns.js";
import { setupFor } from "../../src/core/challenge/setup.js";
import { skillProfileOf } from "../../src/foundry/challenge/skill-profile.js";
import { worldRules } from "../../src/foundry/settings.js";
import { partyLevel } from "../../src/systems/index.js";
import { PRESET_IDS } from "../../src/systems/presets/index.js";
import { enterWorld } from "../systems/presets/world.js";
import { chanceWithin } from "./chances.js";

const challenges = loadContent(".")
  .packs.find(({ name }) => name === "challenges")
  .entries.map(({ document: { name, pages } }) => [
    name,
    v.parse(challengeSchema, pages[0].system.definition),
  ]);

afterEach(() => vi.unstubAllGlobals());

it.each(PRESET_IDS)("every ready-made gives a starting party of %s between 40% and 90%", (id) => {
  const party = new Map(enterWorld(id).map((actor) => [actor.uuid, actor]));
  for (const [name, definition] of challenges) {
    const run = withParty(definition, [...party.keys()], partyLevel());
    const roster = (uuid) => skillProfileOf(party.get(uuid), run);
    const oddsOn = (budget) => oddsFromStart(run, worldRules(), roster, budget);
    const victory = chanceWithin([0.4, 0.9], (budget) => oddsOn(budget).endings.victory);
    expect
      .soft(unknownsIn(setupFor(run, worldRules()), setupFor(run, worldRules()).start, roster), name)
      .toEqual({ talents: [], formula: false });
    expect.soft(victory, name).toBeGreaterThanOrEqual(0.4);
    expect.soft(victory, name).toBeLessThanOrEqual(0.9);
    expect.soft(oddsOn().stalled, name).toBe(0);
  }
});
