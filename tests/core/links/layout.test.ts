import fc from "fast-check";
import { expect, it } from "vitest";
import { overlap } from "../../../src/core/geometry/points.js";
import { layOut } from "../../../src/core/links/layout.js";
import { groupsOf } from "../../../src/core/links/ranking.js";

const groupFrom = (text) => {
  const edges = text.split(" ").map(([from, to]) => ({ from, to }));
  return { nodes: [...new Set(edges.flatMap(({ from, to }) => [from, to]))].sort(), edges };
};
const drawn = (text) => layOut(groupFrom(text), () => 50);
const order = (text) =>
  drawn(text)
    .nodes.map(({ id, isRepeat }) => (isRepeat ? `(${id})` : id))
    .join("");

it("puts causes to the left of their effects, and keeps a chain level", () => {
  expect(order("cb ba")).toBe("cba");
  expect(drawn("cb ba").nodes.map(({ y }) => y)).toEqual([0, 0, 0]);
});

it("uncrosses lines", () => {
  expect(order("ad bc be ae")).toBe("abdec");
});

it("draws a short cycle as an arrow back, and repeats a node for a long one or a link to itself", () => {
  const [, back] = drawn("ab ba").edges;
  expect(back.points[0].x).toBeGreaterThan(back.points.at(-1).x);
  expect(order("ab bc cd de ea")).toBe("abcde(a)");
  expect(order("aa")).toBe("a(a)");
});

it("takes a long chain", () => {
  const nodes = Array.from({ length: 1000 }, (_, index) => String(index));
  const edges = nodes.slice(1).map((to, index) => ({ from: String(index), to }));
  expect(layOut({ nodes, edges }, () => 50).height).toBe(50);
});

it("draws any graph whole, with nothing on top of anything, and each arrow between its own nodes", () => {
  const id = fc.nat(11).map(String);
  const touches = ({ x, y }, box) =>
    [box.x, box.x + box.width].includes(x) && y > box.y && y < box.y + box.height;
  const nodes = Array.from({ length: 12 }, (_, index) => String(index));
  const property = fc.property(
    fc.array(fc.record({ from: id, to: id }), { maxLength: 25, size: "max" }),
    (edges) => {
      const layouts = groupsOf(nodes, edges).map((group) =>
        layOut(group, (id) => 50 + 40 * (Number(id) % 2)),
      );
      const own = layouts.flatMap((layout) => layout.nodes).filter(({ isRepeat }) => !isRepeat);
      expect(own.map(({ id }) => id).sort()).toEqual([...nodes].sort());
      expect(layouts.flatMap((layout) => layout.edges)).toHaveLength(edges.length);
      for (const layout of layouts) {
        const boxes = [...layout.nodes, ...layout.edges.map(({ label }) => label)];
        const isOutside = ({ x, y, width, height }) =>
          Math.min(x, y, layout.width - x - width, layout.height - y - height) < 0;
        const isCovered = (box, index) => boxes.slice(0, index).some((other) => overlap(box, other));
        const meets = (id, point) => layout.nodes.some((node) => node.id === id && touches(point, node));
        const isAstray = ({ edge, points }) => !meets(edge.from, points[0]) || !meets(edge.to, points.at(-1));
        expect(
          [boxes.filter(isOutside), boxes.filter(isCovered), layout.edges.filter(isAstray)].flat(),
        ).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
