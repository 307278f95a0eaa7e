import { expect, it } from "vitest";
import { Lookup } from "../../src/core/geometry/lookup.js";
import { sideOf, Walls } from "../../src/core/geometry/walls.js";

const [WEST, EAST] = [0, 100].map((x) => ({ x, y: 0 }));

/** From north to south. */
function wall(x, top, bottom, rest) {
  return { a: { x, y: top }, b: { x, y: bottom }, isLimited: false, blocksFrom: 0, levels: [], ...rest };
}
const hedge = (x, top, bottom) => wall(x, top, bottom, { isLimited: true });

it.each([
  ["no wall", [], true],
  ["a wall across it", [wall(50, -10, 10)], false],
  ["a wall beside it", [wall(50, 1, 10)], true],
  ["a wall beyond it", [wall(101, -10, 10)], true],
  ["the wall that it ends on", [wall(100, -10, 10)], true],
  ["the joint of two walls", [wall(50, -10, 0), wall(50, 0, 10)], false],
  ["one limited wall", [hedge(50, -10, 10)], true],
  ["two limited walls", [hedge(40, -10, 10), hedge(60, -10, 10)], false],
  ["the joint of two limited walls", [hedge(50, -10, 0), hedge(50, 0, 10)], true],
])("a line of sight with %s", (_, list, isClear) => {
  const walls = new Walls(list);
  expect([walls.isClear(WEST, EAST), walls.isClear(EAST, WEST)]).toEqual([isClear, isClear]);
});

it("a one-way wall blocks from one side", () => {
  const plain = wall(50, -10, 10);
  const walls = new Walls([{ ...plain, blocksFrom: sideOf(plain.a, plain.b, WEST) }]);
  expect([walls.isClear(WEST, EAST), walls.isClear(EAST, WEST)]).toEqual([false, true]);
});

it.each([
  ["a window, from near", { distance: 51 }, 0, true],
  ["a window, from far", { distance: 50 }, 0, false],
  ["a window, from a large token's edge", { distance: 20 }, 40, true],
  ["a reverse window, from near", { distance: 50, isReversed: true }, 0, false],
  ["a reverse window, from far", { distance: 49, isReversed: true }, 0, true],
  ["an attenuated window, from barely near", { distance: 60, isAttenuated: true }, 0, false],
  ["an attenuated window, from close by", { distance: 200, isAttenuated: true }, 0, true],
])("a line of sight through %s", (_, threshold, radius, isClear) => {
  const walls = new Walls([wall(50, -10, 10, { threshold })]);
  expect(walls.isClear(WEST, EAST, undefined, radius)).toBe(isClear);
});

it("a wall on one level leaves the others clear", () => {
  const walls = new Walls([wall(50, -10, 10, { levels: ["cellar"] })]);
  expect(["cellar", "attic"].map((level) => walls.isClear(WEST, EAST, level))).toEqual([false, true]);
});

it("a lookup gives what overlaps or touches a box, in the order given", () => {
  const lefts = Array.from({ length: 100 }, (_, index) => 990 - 10 * index);
  const lookup = new Lookup(lefts, (x) => ({ x, y: 0, width: 5, height: 5 }));
  expect(lookup.overlapping({ x: 25, y: 0, width: 20, height: 1 })).toEqual([40, 30, 20]);
});
