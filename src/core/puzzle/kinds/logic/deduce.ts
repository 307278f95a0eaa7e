// Reasons as a player does with a pencil and the grid, and never guesses.
import type { Thing } from "../../board.js";
import { bitOf, placeOf, setOf, sizeOf } from "./bits.js";
import { relates } from "./order.js";
import {
  type Category,
  type Comparison,
  type Fact,
  isComparison,
  type Link,
  type LinkFact,
  linksOf,
  thingsOf,
} from "./puzzle.js";

export interface LogicDeduction {
  /** The links that were proved, the most obvious first. */
  proved: Link[];
  isComplete: boolean;
  /** Whether a square is still not crossed out. */
  isOpen: (link: Link) => boolean;
}

class PencilGrid {
  readonly things: Thing[];
  /** The set of things in each category. */
  readonly categories: number[];
  crossings = 0;
  /** For each thing, those that it may still go with. */
  readonly #partners: number[] = [];

  constructor(categories: Category[]) {
    this.things = thingsOf(categories);
    this.categories = categories.map((_, category) => setOf(this.things.filter(([own]) => own === category)));
    const all = setOf(this.things);
    for (const thing of this.things)
      this.#partners[placeOf(thing)] = (all & ~this.categoryOf(thing)) | bitOf(thing);
  }

  categoryOf([category]: Thing): number {
    return this.categories[category] ?? 0;
  }

  partnersOf(thing: Thing): number {
    return this.#partners[placeOf(thing)] ?? 0;
  }

  crossOut(thing: Thing, others: number): void {
    const open = this.partnersOf(thing) & others;
    if (open === 0) return;
    this.crossings++;
    this.#partners[placeOf(thing)] = this.partnersOf(thing) & ~open;
    for (const other of this.things)
      if (open & bitOf(other)) this.#partners[placeOf(other)] = this.partnersOf(other) & ~bitOf(thing);
  }
}

/** Each of the two keeps only the ranks that some rank of the other allows. */
function applyComparison(grid: PencilGrid, { thing, relation, other, along }: Comparison): void {
  if (!relates(0, relation, 0)) grid.crossOut(thing, bitOf(other));
  const ranksOf = (one: Thing): Thing[] =>
    grid.things.filter((rank) => rank[0] === along && grid.partnersOf(one) & bitOf(rank));
  const [mine, theirs] = [ranksOf(thing), ranksOf(other)];
  grid.crossOut(thing, setOf(mine.filter(([, a]) => !theirs.some(([, b]) => relates(a, relation, b)))));
  grid.crossOut(other, setOf(theirs.filter(([, b]) => !mine.some(([, a]) => relates(a, relation, b)))));
}

function applyLink(grid: PencilGrid, { thing, isLinked, others }: LinkFact): void {
  const open = grid.partnersOf(thing) & setOf(others);
  if (!isLinked) return grid.crossOut(thing, open);
  // "The axe or the crypt" crosses nothing out until the choice lies within one category.
  const category = grid.categories.find((set) => (open & set) === open);
  if (category) grid.crossOut(thing, category & ~open);
}

/** Two things go together only if every category has something that both may go with. */
function compareNeighbours(grid: PencilGrid, [one, other]: Link): void {
  const shared = grid.partnersOf(one) & grid.partnersOf(other);
  if (grid.categories.some((category) => !(shared & category))) grid.crossOut(one, bitOf(other));
}

/** If two heirs have only two swords between them, or one has only one, no other heir has those. */
function claimPartners(grid: PencilGrid, thing: Thing): void {
  const rivals = grid.things.filter(([category]) => category === thing[0]);
  for (const category of grid.categories) {
    const open = grid.partnersOf(thing) & category;
    const claimants = rivals.filter((rival) => (grid.partnersOf(rival) & category & ~open) === 0);
    if (claimants.length !== sizeOf(open)) continue;
    for (const rival of rivals) if (!claimants.includes(rival)) grid.crossOut(rival, open);
  }
}

export function deduce(categories: Category[], facts: Fact[]): LogicDeduction {
  const grid = new PencilGrid(categories);
  const links = linksOf(categories);
  const proved = new Set<Link>();
  const isOnly = (one: Thing, other: Thing): boolean =>
    (grid.partnersOf(one) & grid.categoryOf(other)) === bitOf(other);

  for (let before = -1; before < grid.crossings;) {
    before = grid.crossings;
    for (const fact of facts)
      if (isComparison(fact)) applyComparison(grid, fact);
      else applyLink(grid, fact);
    for (const link of links) if (isOnly(link[0], link[1]) || isOnly(link[1], link[0])) proved.add(link);
    for (const thing of grid.things) claimPartners(grid, thing);
    for (const link of links) compareNeighbours(grid, link);
  }
  return {
    proved: [...proved],
    isComplete: grid.things.every((thing) => sizeOf(grid.partnersOf(thing)) === categories.length),
    isOpen: ([one, other]) => Boolean(grid.partnersOf(one) & bitOf(other)),
  };
}
