// What is wrong with a finished puzzle, and what else its GM should know.
import { say } from "../../../messages.js";
import type { Thing } from "../../board.js";
import type { EditableText } from "../../kind.js";
import { listed } from "../../lists.js";
import { deduce } from "./deduce.js";
import { answerOf } from "./play.js";
import {
  type Fact,
  factOf,
  factsOf,
  holds,
  isLinkFact,
  type LogicPuzzle,
  meaningOf,
  nameOf,
} from "./puzzle.js";
import { repeatIn } from "./read-categories.js";
import { countSolutions, isSettled } from "./solve.js";

function faultsOfShape({ categories, clues, ownClueCount, question, solution }: LogicPuzzle): string[] {
  const size = solution.length;
  if (categories.some(({ things }) => things.length !== size))
    return [say("TRIALS.PuzzleFault.categorySize")];

  const faults: string[] = [];
  const things = categories.flatMap(({ things }) => things);
  const repeated = repeatIn(things);
  if (things.some((name) => name.trim() === "")) faults.push(say("TRIALS.PuzzleFault.unnamedThing"));
  else if (repeated) faults.push(say("TRIALS.PuzzleFault.thingTwice", { name: repeated }));

  const isWhole = solution.every((group) => group.length === categories.length && Math.max(...group) < size);
  const sharesOut = categories.every(
    (_, category) => new Set(solution.map((group) => group[category])).size === size,
  );
  if (!isWhole || !sharesOut) faults.push(say("TRIALS.PuzzleFault.solution"));
  if (ownClueCount > clues.length) faults.push(say("TRIALS.PuzzleFault.ownClueCount"));

  const exists = ([category, index]: Thing): boolean => category < categories.length && index < size;
  const isOnGrid = (fact: Fact): boolean =>
    exists(fact.thing) &&
    (isLinkFact(fact)
      ? fact.others.every((other) => exists(other) && other[0] !== fact.thing[0])
      : exists(fact.other) && categories[fact.along]?.scale !== undefined);
  if (question && !(question.text.trim() && isOnGrid(factOf([question.about, [question.asks, 0]], true))))
    faults.push(say("TRIALS.PuzzleFault.question"));
  for (const [index, { text, facts }] of clues.entries()) {
    if (text.trim() === "") faults.push(say("TRIALS.PuzzleFault.emptyClue", { number: index + 1 }));
    if (!facts.every(isOnGrid)) faults.push(say("TRIALS.PuzzleFault.clueOffGrid", { number: index + 1 }));
  }
  return faults;
}

export function validate(puzzle: LogicPuzzle): string[] {
  const faults = faultsOfShape(puzzle);
  if (faults.length > 0) return faults;

  for (const [index, { facts }] of puzzle.clues.entries())
    if (!facts.every((fact) => holds(puzzle.solution, fact)))
      faults.push(say("TRIALS.PuzzleFault.falseClue", { number: index + 1 }));
  const count = countSolutions(puzzle.categories, factsOf(puzzle.clues));
  if (count > 1 && !isSettled(puzzle.categories, factsOf(puzzle.clues), puzzle.question))
    faults.push(say("TRIALS.PuzzleFault.manySolutions", { count }));
  return faults;
}

export function notes(puzzle: LogicPuzzle): string[] {
  const { categories, clues, ownClueCount, question } = puzzle;
  const isWhole = isSettled(categories, factsOf(clues));
  const notes = [say(isWhole ? "TRIALS.PuzzleNote.oneLogicSolution" : "TRIALS.PuzzleNote.oneAnswer")];
  if (question) {
    const [thing, answer] = [nameOf(categories, question.about), answerOf(puzzle) ?? ""];
    notes.push(say("TRIALS.PuzzleNote.question", { thing, answer, count: puzzle.solution.length }));
  }
  if (ownClueCount > 0) {
    const meanings = clues
      .slice(0, ownClueCount)
      .map((clue, index) => `(${index + 1}) ${meaningOf(categories, clue)}`);
    notes.push(say("TRIALS.PuzzleNote.readAs", { meanings: meanings.join(" ") }));
    const added = clues.length - ownClueCount;
    if (added > 0)
      notes.push(
        added === 1
          ? say("TRIALS.PuzzleNote.clueAdded")
          : say("TRIALS.PuzzleNote.cluesAdded", { count: added }),
      );
  }

  const spare = clues.flatMap((clue, index) =>
    isSettled(categories, factsOf(clues.filter((other) => other !== clue)), question)
      ? [String(index + 1)]
      : [],
  );
  if (spare.length === 0) notes.push(say("TRIALS.PuzzleNote.allNeeded"));
  else notes.push(say("TRIALS.PuzzleNote.spareClues", { clues: listed(spare, "or") }));
  if (isWhole && !deduce(categories, factsOf(clues)).isComplete)
    notes.push(say("TRIALS.PuzzleNote.needsTrial"));
  return notes;
}

export function wording({ categories, clues, question, secret }: LogicPuzzle): EditableText[] {
  return [
    { path: "story", caption: say("TRIALS.PuzzleText.story") },
    ...(question ? [{ path: "question.text", caption: say("TRIALS.PuzzleText.question") }] : []),
    ...clues.map((clue, index) => ({
      path: `clues.${index}.text`,
      caption: say("TRIALS.PuzzleText.clue", { number: index + 1, meaning: meaningOf(categories, clue) }),
    })),
    ...(secret === "" ? [] : [{ path: "secret", caption: say("TRIALS.PuzzleText.secret") }]),
  ];
}
