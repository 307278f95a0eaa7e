// What the two forms of the diagram draw: the picture, and the list.
import { type Box, boxAround, type Point } from "../../core/geometry/points.js";
import { layOut } from "../../core/links/layout.js";
import { type Group, groupsOf } from "../../core/links/ranking.js";
import { localize } from "../../text.js";
import type { DiagramEdge, DiagramNode, DiagramView } from "./view.js";

/** In pixels. A loose end has room for its buttons. */
const HEIGHTS = { node: 56, loose: 96 };
/** In letters. What is longer may be cut short, and has a tooltip. */
const FITS = { name: 32, label: 18 };
const PATCH_SIZE = 8;
const HEAD = { length: 8, spread: 4 };

type ShownNode = DiagramNode & { isLong: boolean };

type DrawnNode = Partial<ShownNode> & { isRepeat: boolean; description: string };
type Label = DiagramEdge & { line: string; isLong: boolean };

/** Neighbours that the browser skips together while they are out of view. */
interface Patch<T> {
  place: string;
  items: (T & { place: string })[];
}

export interface Picture {
  groups: {
    width: number;
    height: number;
    /** One path for all that are sound, and one for the broken. */
    arrows: { isBroken: boolean; lines: string; heads: string }[];
    labels: Patch<Label>[];
    nodes: Patch<DrawnNode>[];
  }[];
  lone: ShownNode[];
}

export interface LinkList {
  causes: { node?: ShownNode; links: (DiagramEdge & { node?: ShownNode })[] }[];
  lone: ShownNode[];
}

export interface Shown {
  groups: Group<DiagramEdge>[];
  nodes: Map<string, ShownNode>;
}

/** The groups that have a broken link come first. */
export function shownOf(view: DiagramView): Shown {
  const nodes = new Map(
    view.nodes.map((node) => [node.id, { ...node, isLong: node.name.length > FITS.name }]),
  );
  const groups = groupsOf([...nodes.keys()], view.edges);
  const weight = ({ edges }: Group<DiagramEdge>): number =>
    edges.some(({ isBroken }) => isBroken) ? 2 : Math.min(edges.length, 1);
  return { nodes, groups: groups.sort((a, b) => weight(b) - weight(a)) };
}

function styleOf({ x, y, width, height }: Box): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

function inPatches<T>(placed: { box: Box; item: T }[]): Patch<T>[] {
  const ordered = placed.toSorted((a, b) => a.box.x - b.box.x || a.box.y - b.box.y);
  return Array.from({ length: Math.ceil(ordered.length / PATCH_SIZE) }, (_, index) => {
    const members = ordered.slice(index * PATCH_SIZE, (index + 1) * PATCH_SIZE);
    const whole = boxAround(
      members.flatMap(({ box }) => [box, { x: box.x + box.width, y: box.y + box.height }]),
    );
    const items = members.map(({ box, item }) => {
      return { ...item, place: styleOf({ ...box, x: box.x - whole.x, y: box.y - whole.y }) };
    });
    return { place: styleOf(whole), items };
  });
}

function pathThrough(points: Point[]): string {
  const curves = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    if (!last) return `M${x},${y}`;
    const middle = (last.x + x) / 2;
    return last.y === y ? `H${x}` : `C${middle},${last.y} ${middle},${y} ${x},${y}`;
  });
  return curves.join("");
}

/** The line stops short, at the base of the arrow's head. */
function arrowOf(points: Point[]): { line: string; head: string } {
  const [before = { x: 0, y: 0 }, tip = before] = points.slice(-2);
  const base = { x: tip.x - Math.sign(tip.x - before.x) * HEAD.length, y: tip.y };
  return {
    line: pathThrough([...points.slice(0, -1), base]),
    head: `M${tip.x},${tip.y}L${base.x},${tip.y - HEAD.spread}v${2 * HEAD.spread}Z`,
  };
}

function bySource(edges: DiagramEdge[]): Map<string, DiagramEdge[]> {
  const lists = new Map<string, DiagramEdge[]>();
  for (const edge of edges) (lists.get(edge.from) ?? lists.set(edge.from, []).get(edge.from))?.push(edge);
  return lists;
}

function sentenceOf({ when, what, to }: DiagramEdge, { nodes }: Shown): string {
  return localize("TRIALS.Diagram.sentence", { when, what, name: nodes.get(to)?.name ?? "" });
}

function loneNodes({ groups, nodes }: Shown): ShownNode[] {
  return groups
    .filter(({ edges }) => edges.length === 0)
    .flatMap((group) => nodes.get(group.nodes[0] ?? "") ?? []);
}

export function pictureOf(shown: Shown): Picture {
  const heightOf = (id: string): number => (shown.nodes.get(id)?.loose ? HEIGHTS.loose : HEIGHTS.node);
  const groups = shown.groups
    .filter(({ edges }) => edges.length > 0)
    .map((group) => {
      const { width, height, nodes, edges } = layOut(group, heightOf);
      const leaving = bySource(group.edges);
      const drawn = edges.map(({ edge, points, label }) => ({ edge, box: label, ...arrowOf(points) }));
      const arrows = [false, true].map((isBroken) => {
        const alike = drawn.filter(({ edge }) => edge.isBroken === isBroken);
        const all = (part: "line" | "head"): string => alike.map((one) => one[part]).join("");
        return { isBroken, lines: all("line"), heads: all("head") };
      });
      const labels = drawn.map(({ edge, box, line }) => {
        return { box, item: { ...edge, line, isLong: edge.when.length > FITS.label } };
      });
      const boxes = nodes.map(({ id, isRepeat, ...box }) => {
        const description = (leaving.get(id) ?? []).map((edge) => sentenceOf(edge, shown)).join(" ");
        return { box, item: { ...shown.nodes.get(id), isRepeat, description } };
      });
      return { width, height, arrows, labels: inPatches(labels), nodes: inPatches(boxes) };
    });
  return { groups, lone: loneNodes(shown) };
}

export function listOf(shown: Shown): LinkList {
  const causes = shown.groups.flatMap((group) =>
    [...bySource(group.edges)].map(([id, edges]) => ({
      node: shown.nodes.get(id),
      links: edges.map((edge) => ({ ...edge, node: shown.nodes.get(edge.to) })),
    })),
  );
  return { causes, lone: loneNodes(shown) };
}
