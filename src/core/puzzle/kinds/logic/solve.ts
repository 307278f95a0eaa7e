// Counts solutions exactly. A solution is a choice of groups that uses each thing once, and a link only ever
// forbids groups. So the ways to finish depend on nothing but the things used so far, and can be remembered:
// the 1,728,000 solutions of the largest grid pass through just 2,252 such states. A comparison adds to the
// state the rank of whichever of its two things is placed first, until the other is.
import { bitOf, setOf } from "./bits.js";
import { deduce } from "./deduce.js";
import { relates } from "./order.js";
import {
  type Category,
  type Comparison,
  type Fact,
  factOf,
  type Group,
  isComparison,
  isLinkFact,
  linksOf,
  type Question,
  thingsOf,
  THING_COUNT,
} from "./puzzle.js";

/** For each thing of the first category, the groups that the facts let it be in. */
function allowedGroups(categories: Category[], facts: Fact[]): number[][] {
  // Comparisons multiply the states, so what a pencil can rule out is kept from the search.
  const pencil = facts.some(isComparison) && deduce(categories, facts);
  const crossed = pencil ? linksOf(categories).filter((link) => !pencil.isOpen(link)) : [];
  const rules = [...crossed.map((link) => factOf(link, false)), ...facts.filter(isLinkFact)].map(
    ({ thing, isLinked, others }) => ({ thing: bitOf(thing), isLinked, others: setOf(others) }),
  );
  const isAllowed = (group: number): boolean =>
    rules.every(({ thing, isLinked, others }) => !(group & thing) || Boolean(group & others) === isLinked);

  const [leaders = [], ...rest] = categories.map(({ things }, category) =>
    things.map((_, index) => bitOf([category, index])),
  );
  let companies = [0];
  for (const bits of rest) companies = companies.flatMap((company) => bits.map((bit) => company | bit));
  return leaders.map((leader) => companies.map((company) => leader | company).filter(isAllowed));
}

/** A character for each comparison: the rank of the one of its things that is placed, or `UNRANKED`. */
type Ranks = string;
const UNRANKED = "-";

function rankIn(group: number, category: number): number {
  const bits = (group >> (category * THING_COUNT.max)) & ((1 << THING_COUNT.max) - 1);
  return 31 - Math.clz32(bits);
}

/** Null if the group breaks a comparison. */
function ranksAfter(comparisons: Comparison[], ranks: Ranks, group: number): Ranks | null {
  let after = "";
  for (const [index, { thing, relation, other, along }] of comparisons.entries()) {
    const [hasThing, hasOther] = [group & bitOf(thing), group & bitOf(other)];
    const [earlier = UNRANKED, rank] = [ranks[index], rankIn(group, along)];
    if (!hasThing && !hasOther) after += earlier;
    else if (earlier === UNRANKED && !(hasThing && hasOther)) after += String(rank);
    else if (relates(hasThing ? rank : Number(earlier), relation, hasOther ? rank : Number(earlier)))
      after += UNRANKED;
    else return null;
  }
  return after;
}

type Count = (row: number, used: number, ranks: Ranks) => number;

function waysToFinish(rows: number[][], comparisons: Comparison[], limit: number): Count {
  const known = new Map<number | string, number>();
  return function count(row, used, ranks) {
    const groups = rows[row];
    if (!groups) return 1;
    const state = ranks ? `${ranks}${used}` : used;
    const remembered = known.get(state);
    if (remembered !== undefined) return remembered;

    let ways = 0;
    for (const group of groups) {
      const after = group & used ? null : ranksAfter(comparisons, ranks, group);
      if (after !== null) ways = Math.min(limit, ways + count(row + 1, used | group, after));
      if (ways === limit) break;
    }
    known.set(state, ways);
    return ways;
  };
}

export function countSolutions(categories: Category[], facts: Fact[], limit = Infinity): number {
  return waysToFinish(allowedGroups(categories, facts), facts.filter(isComparison), limit)(0, 0, "");
}

export function isPossible(categories: Category[], facts: Fact[]): boolean {
  return countSolutions(categories, facts, 1) === 1;
}

/** Whether the facts leave one solution or, given a question, one answer to it. */
export function isSettled(categories: Category[], facts: Fact[], question?: Question): boolean {
  if (!question) return countSolutions(categories, facts, 2) === 1;
  const answers = thingsOf(categories).filter(
    (thing) =>
      thing[0] === question.asks && isPossible(categories, [...facts, factOf([question.about, thing], true)]),
  );
  return answers.length === 1;
}

/** The solution of that rank, from 0, among all that the facts leave. */
export function solutionAt(categories: Category[], facts: Fact[], rank: number): Group[] {
  const [rows, comparisons] = [allowedGroups(categories, facts), facts.filter(isComparison)];
  const count = waysToFinish(rows, comparisons, Infinity);
  const solution: Group[] = [];
  let [used, ranks, toSkip] = [0, "", rank];
  for (const [row, groups] of rows.entries()) {
    for (const group of groups) {
      const after = group & used ? null : ranksAfter(comparisons, ranks, group);
      const ways = after === null ? 0 : count(row + 1, used | group, after);
      if (after !== null && toSkip < ways) {
        solution.push(categories.map((_, category) => rankIn(group, category)));
        [used, ranks] = [used | group, after];
        break;
      }
      toSkip -= ways;
    }
  }
  return solution;
}
