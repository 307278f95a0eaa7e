// Finds clues that lead to a given solution without guessing, with none to spare.
import type { RollDie } from "../../../dice.js";
import { pick, shuffled } from "../../../random.js";
import type { GeneratorRun } from "../../kind.js";
import { deduce } from "./deduce.js";
import type { Relation } from "./order.js";
import {
  type Category,
  type Comparison,
  type Fact,
  factOf,
  factsOf,
  goTogether,
  type Group,
  holds,
  isComparison,
  isLinkFact,
  linksOf,
  type LogicClue,
  partnerOf,
  thingsOf,
} from "./puzzle.js";
import { isSettled } from "./solve.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type LogicDifficulty = (typeof DIFFICULTIES)[number];

interface Mix {
  /** The chance in 100 that a clue is drawn as an assertion. */
  chance: number;
  /** And that it is drawn as a comparison, where there are to be any. */
  comparing: number;
  /** A comparison only crosses out, and so counts as a denial. */
  suits(assertions: number, denials: number): boolean;
}

const MIXES: Record<LogicDifficulty, Mix> = {
  easy: { chance: 75, comparing: 30, suits: (assertions, denials) => assertions > denials },
  medium: {
    chance: 20,
    comparing: 50,
    suits: (assertions, denials) => assertions > 0 && denials > assertions,
  },
  hard: { chance: 0, comparing: 65, suits: (assertions) => assertions === 0 },
};

const MOST_DRAFTS = 200;
/** The GM's clues may be such that no draft is flawless, so there it is not worth as long a search. */
const MOST_DRAFTS_AROUND_OWN_CLUES = 25;

export interface ClueRequirements {
  categories: Category[];
  solution: Group[];
  ownClues: LogicClue[];
  difficulty: LogicDifficulty;
  /** Whether some clues are to compare. A category must then be in order. */
  compares: boolean;
}

const IN_A_ROW: Relation[] = ["before", "after", "justBefore", "justAfter", "nextTo"];
const BY_MEASURE: Relation[] = ["before", "after"];
const TRIES_AT_COMPARING = 4;

/** One that is true, of two things that are not ranks themselves. */
function drawComparison({ categories, solution }: ClueRequirements, rollDie: RollDie): Comparison {
  const along = pick(
    [...categories.keys()].filter((index) => categories[index]?.scale),
    rollDie,
  );
  const things = thingsOf(categories).filter(([category]) => category !== along);
  const thing = pick(things, rollDie);
  const relations = categories[along]?.scale === "place" ? IN_A_ROW : BY_MEASURE;
  const all = things.flatMap((other) => relations.map((relation) => ({ thing, relation, other, along })));
  return pick(
    all.filter((fact) => holds(solution, fact)),
    rollDie,
  );
}

/** One that lets a player cross something out, if a few tries find it. */
function drawTellingComparison(
  requirements: ClueRequirements,
  known: Fact[],
  rollDie: RollDie,
): Comparison | null {
  const { categories } = requirements;
  const openWith = (facts: Fact[]): number =>
    linksOf(categories).filter(deduce(categories, facts).isOpen).length;
  const open = openWith(known);
  for (let tries = 0; tries < TRIES_AT_COMPARING; tries++) {
    const comparison = drawComparison(requirements, rollDie);
    if (openWith([...known, comparison]) < open) return comparison;
  }
  return null;
}

/** Each fact tells something that a player could not yet have worked out. */
function drawFacts(requirements: ClueRequirements, rollDie: RollDie): Fact[] {
  const { categories, solution, ownClues, difficulty, compares } = requirements;
  const links = linksOf(categories);
  const ownFacts = factsOf(ownClues);
  const facts: Fact[] = [];
  for (;;) {
    const { isComplete, isOpen } = deduce(categories, [...ownFacts, ...facts]);
    if (isComplete) return facts;

    const isComparing = compares && rollDie(100) <= MIXES[difficulty].comparing;
    const comparison = isComparing && drawTellingComparison(requirements, [...ownFacts, ...facts], rollDie);
    if (comparison) {
      facts.push(comparison);
      continue;
    }

    const falseLinks = links.filter((link) => isOpen(link) && !goTogether(solution, link));
    const [thing, [category]] = pick(falseLinks, rollDie);
    if (rollDie(100) <= MIXES[difficulty].chance) {
      facts.push(factOf([thing, partnerOf(solution, thing, category)], true));
    } else {
      const row = falseLinks.filter(([one, other]) => one === thing && other[0] === category);
      // Of three things, to deny two is to assert the third.
      const count = rollDie(solution.length === 3 ? 1 : 3) === 1 ? 1 : 2;
      const denied = shuffled(row, rollDie).slice(0, count);
      facts.push({ thing, isLinked: false, others: denied.map(([, other]) => other) });
    }
  }
}

export function pruned(facts: Fact[], isEnough: (facts: Fact[]) => boolean): Fact[] {
  let kept = facts;
  for (const fact of facts) {
    const rest = kept.filter((other) => other !== fact);
    if (isEnough(rest)) kept = rest;
  }
  return kept;
}

/** 0 for a perfect draft. Guessing is the worst flaw, then the wrong mix, then each of the GM's clues made idle. */
function flawsOf(facts: Fact[], { categories, ownClues, difficulty, compares }: ClueRequirements): number {
  const needsGuess = !deduce(categories, [...factsOf(ownClues), ...facts]).isComplete;
  const assertions = facts.filter((fact) => isLinkFact(fact) && fact.isLinked).length;
  const isOffMix =
    !MIXES[difficulty].suits(assertions, facts.length - assertions) ||
    (compares && !facts.some(isComparison));
  const idle = ownClues.filter((clue) =>
    isSettled(categories, [...factsOf(ownClues.filter((other) => other !== clue)), ...facts]),
  );
  return (needsGuess ? 1000 : 0) + (isOffMix ? 100 : 0) + idle.length;
}

/** The facts to add to the GM's own clues, if she has any. */
export function* chooseFacts(requirements: ClueRequirements, rollDie: RollDie): GeneratorRun<Fact[]> {
  const { categories, ownClues } = requirements;
  const ownFacts = factsOf(ownClues);
  const mostDrafts = ownClues.length > 0 ? MOST_DRAFTS_AROUND_OWN_CLUES : MOST_DRAFTS;
  let best = { facts: [] as Fact[], flaws: Infinity };

  for (let draft = 0; draft < mostDrafts && best.flaws > 0; draft++) {
    const drawn = drawFacts(requirements, rollDie);
    yield draft / mostDrafts;
    // Pruning first by pencil keeps the clues that spare a guess, so that fewer drafts are thrown away.
    const enough = pruned(drawn, (rest) => deduce(categories, [...ownFacts, ...rest]).isComplete);
    yield draft / mostDrafts;
    const facts = pruned(enough, (rest) => isSettled(categories, [...ownFacts, ...rest]));
    const flaws = flawsOf(facts, requirements);
    if (flaws < best.flaws) best = { facts, flaws };
  }
  return shuffled(best.facts, rollDie);
}
