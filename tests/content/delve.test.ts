import { describe, expect, it } from "vitest";
import { compileDelve, readDelve } from "../../scripts/delve/delve.js";
import { drawMap } from "../../scripts/delve/map.js";
import { withParty } from "../../src/core/challenge/definition.js";
import { oddsFromStart } from "../../src/core/challenge/odds/index.js";
import { linksIn } from "../../src/core/delve/delve.js";
import { ordinaryRoster, PARTY } from "./ordinary-party.js";

const delve = await compileDelve(readDelve("."));
const definitionOf = (id) => delve.trials.find((trial) => trial.id === id).definition;

it("has a negotiation, three traps, a hazard, a climb and three puzzles, all in the guide", () => {
  const kinds = delve.trials.map(({ kind, definition }) => definition.kind ?? kind).sort();
  expect(kinds).toEqual([
    "challenge",
    "hazard",
    "puzzle",
    "puzzle",
    "puzzle",
    "route",
    "trap",
    "trap",
    "trap",
  ]);
  expect(new Set(linksIn(delve.guide))).toEqual(new Set(delve.trials.map(({ id }) => id)));
});

it("gives no exact dice, and no exact DC but that to help, so that it scales", () => {
  const exact = delve.trials.flatMap(({ definition }) => {
    const text = JSON.stringify({ ...definition, helping: null });
    return text.match(/"(dc|amount)":"?[1-9]\w*/g) ?? [];
  });
  expect(exact).toEqual([]);
});

describe.each(["victory", "defeat"])("%s", (ending) => {
  it("leads on from each trial that bars the way", () => {
    const after = (id) => {
      const { endings, doors = [] } = definitionOf(id);
      return linksIn([endings[ending].outcomes, ending === "victory" ? doors : []]);
    };
    expect(after("parley")).toContain("frontDoor");
    expect(after("question")).toContain("tideDoor");
    expect(after("climb")).toEqual(["lampRoom", "lens"]);
    expect(definitionOf("lens").endings[ending].text).not.toBe("");
  });
});

it("opens the door however the negotiation ends, and spares more traps the better it goes", () => {
  const { format, endings, otherEndings } = definitionOf("parley");
  expect(format).toBe("negotiation");
  expect([endings.defeat, endings.partial, endings.victory, ...otherEndings].map(linksIn)).toEqual([
    ["frontDoor"],
    ["frontDoor"],
    ["frontDoor", "sack"],
    ["frontDoor", "sack", "horn"],
  ]);
});

it("starts the climb whether the stair is sprung or countered", () => {
  const { onSprung, onCountered } = definitionOf("stair");
  for (const outcomes of [onSprung, onCountered]) expect(linksIn(outcomes)).toContain("climb");
});

it.each([
  ["5e", 1],
  ["5e", 10],
  ["pf2e", 1],
  ["pf2e", 10],
])("the negotiation is a fair test of an ordinary party in %s at level %i", (ruleSet, level) => {
  const run = withParty(definitionOf("parley"), PARTY, level);
  const odds = oddsFromStart(run, { ruleSet, raiseDcs: false }, ordinaryRoster(ruleSet, level));
  expect(odds.endings.victory).toBeGreaterThanOrEqual(0.45);
  expect(odds.endings.victory).toBeLessThan(0.95);
  expect(odds.stalled).toBe(0);
});

it.each([
  ["sack: level must be", ({ trials }) => (trials[1].definition.level = "high")],
  ["parley: it links to frontDoor, which does not exist", ({ plan }) => plan.doors.shift()],
  ["tideDoor is not an edge of two rooms", ({ plan }) => (plan.doors[2].to = [14, 6])],
  ["its links lead back to it", ({ trials }) => (trials.at(-1).description.gm = "{{climb}}")],
  ["guide: it links to cellar", ({ guide }) => (guide[0].text = "{{cellar}}")],
  ["the id sack is used twice", ({ trials }) => trials.push(trials[1])],
])("the build reports: %s", async (message, spoil) => {
  const source = readDelve(".");
  spoil(source);
  await expect(compileDelve(source)).rejects.toThrow(message);
});

it("draws the same picture each time, at the scene's size", () => {
  const picture = drawMap(delve.plan);
  expect(picture).toMatch(/^<svg [^>]*width="2500" height="1700"/);
  expect(picture).not.toMatch(/NaN|undefined/);
  expect(drawMap(delve.plan)).toBe(picture);
});
