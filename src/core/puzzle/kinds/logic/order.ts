// Categories whose things stand in order, and how two places in that order can be related.

/** What an ordered category measures. Its things are listed from the least: the leftmost, the youngest. */
export const SCALES = ["place", "age", "time", "height", "weight", "wealth", "floor"] as const;
export type Scale = (typeof SCALES)[number];

export const RELATIONS = ["before", "after", "justBefore", "justAfter", "nextTo", "notNextTo"] as const;
export type Relation = (typeof RELATIONS)[number];

const FITS: Record<Relation, (gap: number) => boolean> = {
  before: (gap) => gap < 0,
  after: (gap) => gap > 0,
  justBefore: (gap) => gap === -1,
  justAfter: (gap) => gap === 1,
  nextTo: (gap) => Math.abs(gap) === 1,
  notNextTo: (gap) => Math.abs(gap) !== 1,
};

export function relates(rank: number, relation: Relation, otherRank: number): boolean {
  return FITS[relation](rank - otherRank);
}
