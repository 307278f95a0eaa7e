import { describe, expect, it } from "vitest";
import { UNTRAINED } from "../play.js";
import { check, GM, PARTY, started } from "./table.js";

it.each([
  ["classic", 1, 2, [4, 3, null]],
  ["classic", 5, 2, [12, 3, null]],
  ["three-strikes", 4, 3, [6, 3, null]],
  ["three-strikes", 4, 2, [5, 3, null]],
  ["timed", 1, 4, [7, null, 3]],
  ["montage", 1, 5, [5, 5, 2]],
  ["montage", 2, 5, [6, 4, 2]],
  ["montage", 5, 5, [7, 3, 2]],
  ["montage", 2, 6, [7, 5, 2]],
  ["montage", 3, 3, [5, 2, 2]],
  ["montage", 1, 1, [2, 2, 2]],
  ["clock", 1, 2, [4, null, null]],
  ["clock", 2, 2, [6, null, null]],
  ["clock", 4, 2, [8, null, null]],
])(
  "%s at complexity %i for %i has successes, failures and rounds of %j",
  (format, complexity, size, limits) => {
    const { tally, roundLimit } = started({ format, complexity, participants: PARTY.slice(0, size) }).gm;
    expect([tally.goal, tally.failureLimit, roundLimit]).toEqual(limits);
  },
);

describe("classic", () => {
  it("ends at whichever limit comes first", () => {
    expect(started().rule(3, 2).tally).toEqual([3, 2, null]);
    expect(started().rule(3, 2).check("ana", 15).tally).toEqual([4, 2, "victory"]);
    expect(started().rule(3, 2).check("ana", 14).tally).toEqual([3, 3, "defeat"]);
  });

  it("gives a natural 20 or 1 no weight, except in pf2e", () => {
    const tallyIn = (ruleSet) => started({}, ruleSet).check("ana", { total: 14, natural: 20 }).tally;
    expect([tallyIn("5e"), tallyIn("pf2e")]).toEqual([
      [0, 1, null],
      [1, 0, null],
    ]);
    expect(started().check("ana", { total: 15, natural: 1 }).tally).toEqual([1, 0, null]);
  });

  it("keeps to the rule set that it started with", () => {
    const table = started({}, "4e-2008");
    table.rules = { ruleSet: "5e", raiseDcs: false };
    expect(table.rule(0, 2).tally).toEqual([0, 2, "defeat"]);
  });
});

it("three strikes takes trained skills, once from each character", () => {
  const table = started({ format: "three-strikes" });
  expect(table.try("ana", check("ana", 20, "any", UNTRAINED))).toBe("untrained");
  table.check("ana", 1).check("bo", 20);
  for (const actor of ["ana", "bo"]) expect(table.try(actor, check(actor, 20))).toBe("skillUsedUp");
  expect(table.optionsOf("ana").map(({ skill }) => skill)).toEqual(["nature"]);
});

it.each([
  ["timed", {}, 3, 9, "partial"],
  ["timed", {}, 2, 0, "defeat"],
  ["timed", { successes: 8 }, 6, 0, "partial"],
  ["timed", { successes: 8 }, 5, 0, "defeat"],
  ["victory-points", { successes: 9, partial: 3 }, 3, 0, "partial"],
  ["victory-points", { successes: 9, partial: 3 }, 2, 0, "defeat"],
  ["montage", { successes: 5 }, 3, 1, "partial"],
  ["montage", { successes: 5 }, 2, 1, "defeat"],
  ["classic", { rounds: 1 }, 3, 0, "defeat"],
])("%s with %j, out of rounds at %i to %i, is a %s", (format, limits, successes, failures, ending) => {
  const table = started({ format, limits }).rule(successes, failures);
  expect(table.skipRounds(table.gm.roundLimit - 1).skip("ana").gm.ending).toBeNull();
  expect(table.skip("bo").gm.ending.kind).toBe(ending);
});

it("the last check of the last round can still win", () => {
  const table = started({ format: "timed" }).rule(4).skipRounds(2).skip("ana");
  expect(table.check("bo", 15).tally).toEqual([5, 0, "victory"]);
});

it("a montage that runs out of failures is partial with a lead of two", () => {
  const montage = () => started({ format: "montage", complexity: 3, participants: PARTY.slice(0, 5) });
  expect([montage().rule(5, 3).tally[2], montage().rule(4, 3).tally[2]]).toEqual(["partial", "defeat"]);
});

it("victory points go by degree, and never below 0", () => {
  const after = (points, total) =>
    started({ format: "victory-points" }, "pf2e").rule(points).check("ana", total).tally[0];
  expect([25, 15, 6, 5].map((total) => after(1, total))).toEqual([3, 2, 1, 0]);
  expect(after(0, 5)).toBe(0);
});

it("a clock is ticked by the GM or by a roll, and waits for nobody", () => {
  const table = started({ format: "clock" }).rule(2, 9).check("ana", 15);
  expect(table.check("ana", 15).do(GM, { type: "awardXp" }).tally).toEqual([4, 9, "victory"]);
});
