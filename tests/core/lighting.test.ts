import { expect, it } from "vitest";
import { Lighting } from "../../src/core/geometry/lighting.js";
import { Walls } from "../../src/core/geometry/walls.js";

const at = (x) => ({ x, y: 0 });
const lamp = (x, rest) => ({
  ...{ origin: at(x), radius: 100, bright: 50, facing: 0, angle: 360 },
  ...{ isDarkness: false, priority: 0, isWalled: true, ...rest },
});
const darkness = (x, rest) => lamp(x, { radius: 15, isDarkness: true, ...rest });
const WALL = { a: { x: 60, y: -9 }, b: { x: 60, y: 9 }, isLimited: false, blocksFrom: 0, levels: [] };

it.each([
  ["nothing", [], [], "dark dark dark dark"],
  ["a lamp", [lamp(0)], [], "bright bright dim dark"],
  ["two lamps", [lamp(0), lamp(120)], [], "bright bright bright bright"],
  ["a lamp with no bright light", [lamp(50, { bright: 0 })], [], "dim dim dim dim"],
  ["a beam", [lamp(0, { angle: 60, facing: 350 })], [], "dark bright dim dark"],
  ["a wall", [lamp(0)], [WALL], "bright bright dark dark"],
  ["a lamp that ignores walls", [lamp(0, { isWalled: false })], [WALL], "bright bright dim dark"],
  ["darkness, which also casts a shadow", [lamp(0), darkness(50)], [], "bright dark dark dark"],
  ["darkness and a stronger lamp", [lamp(0, { priority: 1 }), darkness(50)], [], "bright bright dim dark"],
])("the light from %s", (_, sources, walls, lights) => {
  const lighting = new Lighting(sources, new Walls(walls), 10);
  expect([-50, 50, 100, 101].map((x) => lighting.at(at(x))).join(" ")).toBe(lights);
});

it("darkness stops a line into it, out of it or through it, unless a stronger light dispels it", () => {
  const crossings = (...sources) =>
    [
      [0, 50],
      [50, 100],
      [0, 100],
      [0, 30],
    ].map((ends) => new Lighting(sources, new Walls([]), 10).crossesDarkness(...ends.map(at)));
  expect(crossings(darkness(50), lamp(50))).toEqual([true, true, true, false]);
  expect(crossings(darkness(50), lamp(50, { priority: 1 }))).toEqual([false, false, false, false]);
});
