// Lays a group out from left to right. Labels have columns of their own between the nodes', so nothing overlaps.
import type { Box, Point } from "../geometry/points.js";
import { type Edge, type Group, ranksOf } from "./ranking.js";
import { type Slot, stack } from "./stacking.js";

/** In pixels. */
export const NODE_WIDTH = 176;
const LABEL = { width: 116, height: 34 };
const GUTTER = 24;
const LINE_HEIGHT = 2;
/** An arrow that runs backward meets its nodes lower down, clear of those that run forward. */
const BACKWARD_DROP = 14;
/** An arrow across more ranks than this could not be followed, so it leads to a repeat of its node. */
const LONGEST_SPAN = 3;

export interface PlacedNode extends Box {
  id: string;
  isRepeat: boolean;
}

export interface PlacedEdge<E> {
  edge: E;
  /** From its tail to its head. It is level at each of them. */
  points: Point[];
  label: Box;
}

export interface Layout<E> {
  width: number;
  height: number;
  /** Column by column, from the top. */
  nodes: PlacedNode[];
  edges: PlacedEdge<E>[];
}

function boxOf({ column, y, height }: Slot): Box {
  const start = Math.floor(column / 2) * (NODE_WIDTH + LABEL.width + 2 * GUTTER);
  const [x, width] = column % 2 ? [start + NODE_WIDTH + GUTTER, LABEL.width] : [start, NODE_WIDTH];
  return { x, y: y - height / 2, width, height };
}

function pointsThrough(chain: Slot[], isForward: boolean): Point[] {
  const sides = chain.flatMap((slot, index) => {
    const { x, width } = boxOf(slot);
    const isEnd = index === 0 || index === chain.length - 1;
    const y = slot.y + (isEnd && !isForward ? BACKWARD_DROP : 0);
    return (isForward ? [x, x + width] : [x + width, x]).map((side) => ({ x: side, y }));
  });
  return sides.slice(1, -1);
}

export function layOut<E extends Edge>(group: Group<E>, heightOf: (id: string) => number): Layout<E> {
  const ranks = ranksOf(group);
  const slots: Slot[] = [];
  const addSlot = (column: number, height: number): Slot => {
    const slot = { column, height, y: 0, left: [], right: [] };
    slots.push(slot);
    return slot;
  };
  const placed: { id: string; slot: Slot; isRepeat: boolean }[] = [];
  const addNode = (id: string, column: number, isRepeat: boolean): Slot => {
    const slot = addSlot(column, heightOf(id));
    placed.push({ id, slot, isRepeat });
    return slot;
  };
  const own = new Map(group.nodes.map((id) => [id, addNode(id, 2 * (ranks.get(id) ?? 0), false)]));

  // Those that run backward go last, and so beneath the others.
  const runsBack = ({ from, to }: Edge): number => Number((ranks.get(to) ?? 0) < (ranks.get(from) ?? 0));
  const routes = [...group.edges]
    .sort((a, b) => runsBack(a) - runsBack(b))
    .map((edge) => {
      const [tail, target] = [own.get(edge.from), own.get(edge.to)];
      if (!tail || !target)
        throw new Error(`An edge joins ${edge.from} and ${edge.to}, which are not both nodes.`);
      const span = Math.abs(target.column - tail.column) / 2;
      const head = span === 0 || span > LONGEST_SPAN ? addNode(edge.to, tail.column + 2, true) : target;
      const step = Math.sign(head.column - tail.column);
      const label = addSlot(tail.column + step, LABEL.height);
      const chain = [tail, label];
      for (let column = label.column + step; column !== head.column; column += step)
        chain.push(addSlot(column, LINE_HEIGHT));
      chain.push(head);
      (step > 0 ? chain : [...chain].reverse()).reduce((left, right) => {
        left.right.push(right);
        right.left.push(left);
        return right;
      });
      return { edge, chain, label, isForward: step > 0 };
    });

  const height = stack(slots);
  const nodes = placed.map(({ id, slot, isRepeat }) => ({ id, isRepeat, ...boxOf(slot) }));
  return {
    width: nodes.reduce((most, { x, width }) => Math.max(most, x + width), 0),
    height,
    nodes: nodes.sort((a, b) => a.x - b.x || a.y - b.y),
    edges: routes.map(({ edge, chain, label, isForward }) => ({
      edge,
      points: pointsThrough(chain, isForward),
      label: boxOf(label),
    })),
  };
}
