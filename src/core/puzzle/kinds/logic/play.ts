// Ticking the grid, handing out clues, and judging the result.
import { say } from "../../../messages.js";
import { linkCell, type LogicBoard, TICKS } from "../../board.js";
import { withMark } from "../../fill-in.js";
import type { Marks, Move, MoveResult } from "../../kind.js";
import { callOf } from "./mentions.js";
import {
  factOf,
  goTogether,
  type Link,
  type LinkFact,
  linksOf,
  type LogicPuzzle,
  nameOf,
  partnerOf,
} from "./puzzle.js";
import { isSettled } from "./solve.js";

function clueCell(clue: number): string {
  return `clue-${clue}`;
}

export function isHandedOut(puzzle: LogicPuzzle, marks: Marks, clue: number): boolean {
  return !puzzle.withholdsClues || marks[clueCell(clue)] !== undefined;
}

export function answerOf({ categories, question, solution }: LogicPuzzle): string | undefined {
  return question && nameOf(categories, partnerOf(solution, question.about, question.asks));
}

function answersOf({ categories, question }: LogicPuzzle): string[] {
  return (question && categories[question.asks]?.things) ?? [];
}

function answer(puzzle: LogicPuzzle, marks: Marks, text: string): MoveResult | null {
  const name = answersOf(puzzle).find((one) => callOf(one).join() === callOf(text.trim()).join());
  if (name === undefined) return null;
  return name === answerOf(puzzle)
    ? { marks: { ...marks, answer: name } }
    : { marks, verdict: "wrong", gist: name };
}

export function move(puzzle: LogicPuzzle, marks: Marks, move: Move): MoveResult | null {
  if (move.type === "answer") return answer(puzzle, marks, move.text);
  if (move.type === "handOut") {
    if (!puzzle.clues[move.clue] || isHandedOut(puzzle, marks, move.clue)) return null;
    return { marks: withMark(marks, clueCell(move.clue), "out") };
  }
  if (move.type !== "write" || !["", ...TICKS].includes(move.value)) return null;
  const isCell = linksOf(puzzle.categories).some((link) => linkCell(...link) === move.cell);
  return isCell ? { marks: withMark(marks, move.cell, move.value) } : null;
}

function tickedLinks(puzzle: LogicPuzzle, marks: Marks): Link[] {
  return linksOf(puzzle.categories).filter((link) => marks[linkCell(...link)] === "yes");
}

/** The table's answer. Crosses are only their notes. */
export function tickedFacts(puzzle: LogicPuzzle, marks: Marks): LinkFact[] {
  return tickedLinks(puzzle, marks).map((link) => factOf(link, true));
}

/** It reads neither the clues nor the solution, so it tells the table nothing. */
export function isFilledIn(puzzle: LogicPuzzle, marks: Marks): boolean {
  return !puzzle.question && isSettled(puzzle.categories, tickedFacts(puzzle, marks));
}

export function isSolved(puzzle: LogicPuzzle, marks: Marks): boolean {
  if (puzzle.question) return marks.answer === answerOf(puzzle);
  return (
    isFilledIn(puzzle, marks) && tickedLinks(puzzle, marks).every((link) => goTogether(puzzle.solution, link))
  );
}

export function solution(puzzle: LogicPuzzle): Marks {
  const links = linksOf(puzzle.categories).filter((link) => goTogether(puzzle.solution, link));
  const ticks = Object.fromEntries(links.map((link) => [linkCell(...link), "yes"]));
  return withMark(ticks, "answer", answerOf(puzzle) ?? "");
}

/** Which way each ordered category runs. */
function legendsOf({ categories }: LogicPuzzle): string[] {
  return categories.flatMap(({ name, things, scale }) => {
    if (!scale) return [];
    const order = say(`TRIALS.PuzzleOrder.${scale}.order`);
    return [say("TRIALS.PuzzleText.legend", { name, order, things: things.join(", ") })];
  });
}

export function board(puzzle: LogicPuzzle, marks: Marks, isWhole: boolean): LogicBoard {
  return {
    type: "logic",
    story: [puzzle.story, ...legendsOf(puzzle)].join(" "),
    ...(puzzle.question && { question: { text: puzzle.question.text, answers: answersOf(puzzle) } }),
    categories: puzzle.categories,
    clues: puzzle.clues.map(({ text }, clue) => (isWhole || isHandedOut(puzzle, marks, clue) ? text : null)),
  };
}
