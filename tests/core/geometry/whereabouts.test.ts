import { expect, it } from "vitest";
import { bearingOf, landmarkNear, numberedApart } from "../../../src/core/geometry/whereabouts.js";

it("takes bearings from the map, without its padding", () => {
  const map = { x: 300, y: 300, width: 900, height: 300 };
  const points = [
    { x: 0, y: 0 },
    { x: 750, y: 450 },
    { x: 950, y: 450 },
    { x: 750, y: 550 },
  ];
  expect(points.map((point) => bearingOf(point, map))).toEqual(["northWest", "middle", "east", "south"]);
});

it("prefers the nearest landmark, and the smaller of two that a thing is inside", () => {
  const landmarks = [
    { name: "Crypt", box: { x: 0, y: 0, width: 100, height: 100 } },
    { name: "Altar", box: { x: 40, y: 40, width: 20, height: 20 } },
    { name: "Well", box: { x: 130, y: 50, width: 0, height: 0 } },
  ];
  const near = (x) => landmarkNear({ x, y: 50 }, landmarks, 20)?.name;
  expect([10, 50, 110, 120, 151].map(near)).toEqual(["Crypt", "Altar", "Crypt", "Well", undefined]);
});

it("numbers what is alike, passing over a name that is taken", () => {
  const names = numberedApart(["Chest", "Chest 1", "Door", "Chest"], (name, number) => `${name} ${number}`);
  expect(names).toEqual(["Chest 2", "Chest 1", "Door", "Chest 3"]);
});
