// Hints follow from the clues that the table has, and never from the solution, so withheld clues stay secret.
import { say } from "../../../messages.js";
import { linkCell } from "../../board.js";
import type { Hint, Marks } from "../../kind.js";
import { deduce } from "./deduce.js";
import { isHandedOut, tickedFacts } from "./play.js";
import { type Fact, factOf, factsOf, type Link, linksOf, type LogicPuzzle, nameOf } from "./puzzle.js";
import { isPossible } from "./solve.js";

function namesOf({ categories }: LogicPuzzle, [one, other]: Link): [string, string] {
  return [nameOf(categories, one), nameOf(categories, other)];
}

function correction(puzzle: LogicPuzzle, marks: Marks, known: Fact[]): Hint | null {
  const wrong = linksOf(puzzle.categories).find((link) => {
    const tick = marks[linkCell(...link)];
    return tick !== undefined && !isPossible(puzzle.categories, [...known, factOf(link, tick === "yes")]);
  });
  if (!wrong) return null;
  const [cell, [one, other]] = [linkCell(...wrong), namesOf(puzzle, wrong)];
  return marks[cell] === "yes"
    ? { text: say("TRIALS.PuzzleHint.wrongTick", { one, other }), marks: { [cell]: "no" } }
    : { text: say("TRIALS.PuzzleHint.wrongCross", { one, other }), marks: { [cell]: "yes" } };
}

/** The most obvious link that the clues prove and that the table's ticks do not already imply. */
function nextLink(puzzle: LogicPuzzle, marks: Marks, known: Fact[]): Link | undefined {
  const { categories } = puzzle;
  const proves = (facts: Fact[], link: Link): boolean =>
    !isPossible(categories, [...facts, factOf(link, false)]);
  // A guess that only a withheld clue refutes must not hide the links that are left.
  const ticked = tickedFacts(puzzle, marks).filter(({ thing, others }) =>
    others.every((other) => proves(known, [thing, other])),
  );
  const candidates = [...deduce(categories, known).proved, ...linksOf(categories)];
  return candidates.find((link) => proves(known, link) && !proves(ticked, link));
}

export function hint(puzzle: LogicPuzzle, marks: Marks, given: number): Hint | null {
  const known = factsOf(puzzle.clues.filter((_, clue) => isHandedOut(puzzle, marks, clue)));
  const corrected = correction(puzzle, marks, known);
  if (corrected) return corrected;

  const link = nextLink(puzzle, marks, known);
  if (!link) return null;
  const [one, other] = namesOf(puzzle, link);
  if (given > 0)
    return { text: say("TRIALS.PuzzleText.goesWith", { one, other }), marks: { [linkCell(...link)]: "yes" } };
  const category = puzzle.categories[link[1][0]]?.name ?? "";
  return { text: say("TRIALS.PuzzleHint.startWith", { one, category }) };
}
