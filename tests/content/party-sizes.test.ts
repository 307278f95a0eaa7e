import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { loadContent } from "../../scripts/content/content.js";
import { compileDelve, readDelve } from "../../scripts/delve/delve.js";
import { withParty, challengeSchema, COMPLEXITIES, FORMATS } from "../../src/core/challenge/definition.js";
import { oddsFromStart } from "../../src/core/challenge/odds/index.js";
import { setupFor } from "../../src/core/challenge/setup.js";
import { chanceWithin } from "./chances.js";
import { ordinaryRoster, PARTY } from "./ordinary-party.js";

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
const RULES = { ruleSet: "5e", raiseDcs: false };

const readyMades = [
  ...loadContent(".")
    .packs.find(({ name }) => name === "challenges")
    .entries.map(({ document: { name, pages } }) => ({ name, definition: pages[0].system.definition })),
  ...(await compileDelve(readDelve("."))).trials.filter(({ kind }) => kind === "challenge"),
];

/** The ordinary four, over and over, beginning with any of them. */
function partyOf(size, first = 0) {
  return Array.from({ length: size }, (_, place) => `${PARTY[(first + place) % PARTY.length]} ${place}`);
}

const setupOf = (definition, size) =>
  setupFor(withParty(v.parse(challengeSchema, definition), partyOf(size)), RULES);

function expectInOrder({ goal, partialAt, roundLimit, points, phases, tracks }, size) {
  if (phases.length > 0 && goal === null) {
    // What a track has on offer takes no more than its ending, and each phase is within the party's turns.
    for (const { thresholds } of tracks) {
      const won = thresholds.findLast(({ event }) => event.ending)?.at ?? Infinity;
      for (const { at, event } of thresholds) if (event.offer) expect(at).toBeLessThanOrEqual(won);
    }
    for (const phase of phases) expect(phase.goal).toBeLessThanOrEqual(2 * size * (roundLimit ?? Infinity));
    return;
  }
  expect(partialAt ?? 0).toBeLessThan(goal);
  expect(goal).toBeLessThanOrEqual(size * (roundLimit ?? Infinity) * points.criticalSuccess);
}

describe.each(readyMades)("$name", ({ definition }) => {
  it.each(["5e", "pf2e"])("is a fair test of 1 to 8 characters in %s", (ruleSet) => {
    const roster = ordinaryRoster(ruleSet, 3);
    for (const size of SIZES) {
      expectInOrder(setupOf(definition, size), size);
      // A small party may be made of any of them, and some suit a challenge better than others.
      const chances = (size < 4 ? [0, 1, 2, 3] : [0]).map((first) => {
        const run = withParty(v.parse(challengeSchema, definition), partyOf(size, first), 3);
        const oddsOn = (budget) =>
          oddsFromStart(run, { ...RULES, ruleSet }, (actor) => roster(actor.split(" ")[0]), budget);
        return chanceWithin([0.35, 0.9], (budget) => oddsOn(budget).endings.victory);
      });
      const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
      expect.soft(Math.min(...chances), `the worst party of ${size}`).toBeGreaterThan(0.04);
      expect.soft(mean, `${size} characters`).toBeGreaterThan(size === 1 ? 0.25 : 0.35);
      expect.soft(mean, `${size} characters`).toBeLessThan(0.9);
    }
  });
});

it.each(FORMATS)("a GM's own %s challenge has its thresholds in order for any party", (format) => {
  for (const size of SIZES)
    for (const complexity of COMPLEXITIES)
      for (const limits of [
        {},
        { partial: 6 },
        { partial: 99 },
        { successes: 1 },
        { partial: 3, partySize: 1 },
      ])
        expectInOrder(setupOf({ format, complexity, limits }, size), size);
});

it("numbers that were written for a party of four follow the party's size", () => {
  const limits = { successes: 8, partial: 6, failures: 4, rounds: 3, partySize: 4 };
  const numbers = [1, 2, 4, 8].map((size) => {
    const { goal, partialAt, failureLimit, roundLimit } = setupOf({ limits }, size);
    return [goal, partialAt, failureLimit, roundLimit];
  });
  expect(numbers).toEqual([
    [2, 1, 1, 3],
    [4, 3, 2, 3],
    [8, 6, 4, 3],
    [16, 12, 8, 3],
  ]);
});
