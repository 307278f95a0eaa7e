import { expect, it } from "vitest";
import { jumpDc } from "../../../src/core/hazard/jumping.js";
import { survey } from "../../../src/core/hazard/survey.js";
import { define } from "./table.js";

/** It covers these steps of the path, and is in sight from step `seenFrom` on. Before `litFrom` it gives only a hint. */
function obstacle(hazard, steps, { stance = "unknown", clue = "none", seenFrom = 0, litFrom = 0 } = {}) {
  return {
    hazard,
    stance,
    clue,
    touches: (step) => steps.includes(step),
    clueAt: (step) => (step < seenFrom ? "none" : step < litFrom ? "hint" : clue),
  };
}

it.each([
  [{}, "contact", 4],
  [{ stance: "accepted" }, "contact", 4],
  [{ stance: "known" }, "edge", 3],
  [{ stance: "blocked" }, "blocked", 3],
  [{ clue: "location", seenFrom: 1 }, "edge", 3],
  [{ clue: "hint", seenFrom: 1 }, "hint", 1],
  [{ clue: "location", seenFrom: 4 }, "contact", 4],
  [{ clue: "location", seenFrom: 1, litFrom: 3 }, "edge", 3],
  [{ clue: "location", seenFrom: 1, litFrom: 4 }, "hint", 1],
])("a pit on steps 4 and 5 with %j halts for %s at step %i", (how, reason, step) => {
  expect(survey(8, [obstacle("pit", [4, 5], how)]).halt).toEqual({ hazard: "pit", reason, step, farSide: 6 });
});

it("what is harmless or off the path is noticed in passing, and halts nobody", () => {
  const obstacles = [
    obstacle("pit", [2], { stance: "harmless" }),
    obstacle("wire", [], { clue: "location", seenFrom: 3 }),
  ];
  expect(survey(5, obstacles)).toEqual({ noticed: [{ hazard: "wire", step: 3 }], entered: [], halt: null });
});

it("a path makes contact where it enters, and not where it starts or stays", () => {
  const { entered, halt } = survey(7, [obstacle("start", [0, 1, 5, 6]), obstacle("turn", [3])]);
  expect(entered).toEqual([
    { hazard: "turn", step: 3 },
    { hazard: "start", step: 5 },
  ]);
  expect(halt.hazard).toBe("turn");
});

it("a path that ends inside has no far side", () => {
  expect(survey(3, [obstacle("pit", [2])]).halt.farSide).toBeNull();
});

it("a hidden trap at the edge of a known one springs, and one that shares its square does not", () => {
  const haltWith = (step) =>
    survey(6, [obstacle("pit", [3], { stance: "known" }), obstacle("plate", [step])]).halt;
  expect([haltWith(2).hazard, haltWith(3).hazard]).toEqual(["plate", "pit"]);
});

it("a narrow trap is stepped over, a wide one takes a check, and a tall one cannot be cleared", () => {
  const [floor, cloud] = [define({}), define({ area: { height: 30 } })];
  expect([jumpDc(floor, 5), jumpDc(floor, 10), jumpDc(cloud, 5)]).toEqual([0, 10, null]);
});
