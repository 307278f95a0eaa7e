// Orders the slots of each column so that few lines cross, and sets each level with its neighbours.

export interface Slot {
  /** Even for a node, and odd for a label. */
  column: number;
  height: number;
  /** Of its middle. */
  y: number;
  left: Slot[];
  right: Slot[];
}

type Side = "left" | "right";

const GAP = 10;
/** Each column follows the one on this side of it, in turn. */
const SWEEPS: Side[] = ["left", "right", "left", "right", "left"];

/** Each as near to its `y` as the others allow, by pooling those that would overlap. */
function spread(slots: Slot[]): void {
  const pools: { count: number; sum: number }[] = [];
  let stacked = 0;
  const offsets = slots.map(({ height }) => (stacked += height + GAP) - height / 2 - GAP);
  for (const [index, { y }] of slots.entries()) {
    const pool = { count: 1, sum: y - (offsets[index] ?? 0) };
    for (
      let last = pools.at(-1);
      last && last.sum / last.count > pool.sum / pool.count;
      last = pools.at(-1)
    ) {
      pool.count += last.count;
      pool.sum += last.sum;
      pools.pop();
    }
    pools.push(pool);
  }
  const tops = pools.flatMap(({ count, sum }) => Array<number>(count).fill(Math.round(sum / count)));
  for (const [index, slot] of slots.entries()) slot.y = (tops[index] ?? 0) + (offsets[index] ?? 0);
}

function meanOf(slots: Slot[]): number | undefined {
  return slots.length > 0 ? slots.reduce((sum, { y }) => sum + y, 0) / slots.length : undefined;
}

/** A node is ordered by the nodes beyond its labels, since the labels of one node may be in any order. */
function follow(column: Slot[], side: Side): void {
  const keys = new Map<Slot, number>();
  for (const slot of column) {
    slot.y = meanOf(slot[side]) ?? slot.y;
    const beyond = slot.column % 2 === 0 ? slot[side].flatMap((label) => label[side]) : [];
    keys.set(slot, meanOf(beyond) ?? slot.y);
  }
  spread(column.sort((a, b) => (keys.get(a) ?? 0) - (keys.get(b) ?? 0) || a.y - b.y));
}

/** Sets each slot's `y`, with the topmost edge at 0, and gives the height of the whole. */
export function stack(slots: Slot[]): number {
  const columns: Slot[][] = [];
  for (const slot of slots) (columns[slot.column] ??= []).push(slot);
  columns.forEach(spread);
  for (const side of SWEEPS)
    for (const column of side === "left" ? columns : [...columns].reverse()) follow(column ?? [], side);
  const top = slots.reduce((least, { y, height }) => Math.min(least, y - height / 2), Infinity);
  for (const slot of slots) slot.y -= top;
  return slots.reduce((most, { y, height }) => Math.max(most, y + height / 2), 0);
}
