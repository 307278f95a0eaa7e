// Clues that outcomes hand out, wherever in an adventure they are found.
import type { MaybeRefusal, Play } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import type { Marks } from "../kind.js";
import { kindOf } from "../registry.js";
import type { PuzzleDefinition } from "./definition.js";
import type { PuzzleContext, PuzzleTrial } from "./state.js";

type AnyPlay = Play<PuzzleTrial, PuzzleContext>;

/** The texts of a puzzle's clues, with null for each that is withheld. Empty if its kind has none to hand out. */
export function cluesOf({ puzzle }: PuzzleDefinition, marks: Marks, isWhole = false): (string | null)[] {
  const board = puzzle && kindOf(puzzle).board(puzzle, marks, isWhole);
  return board?.type === "logic" ? board.clues : [];
}

export function foundMarks({ puzzle, found = [] }: PuzzleDefinition): Marks {
  let marks: Marks = {};
  for (const { clue } of found)
    marks = (puzzle && kindOf(puzzle).move(puzzle, marks, { type: "handOut", clue })?.marks) ?? marks;
  return marks;
}

export function foundBy({ found }: PuzzleDefinition, command: string): number | undefined {
  return found?.find((one) => one.command === command)?.clue;
}

export function withoutFound(definition: PuzzleDefinition): PuzzleDefinition {
  const rest = { ...definition };
  delete rest.found;
  return rest;
}

function setFound(play: AnyPlay, found: NonNullable<PuzzleDefinition["found"]>): undefined {
  const before = foundMarks(play.definition);
  play.definition = found.length > 0 ? { ...play.definition, found } : withoutFound(play.definition);
  if (!play.state) return;
  const others = Object.entries(play.state.marks).filter(([cell]) => !(cell in before));
  play.state.marks = { ...Object.fromEntries(others), ...foundMarks(play.definition) };
}

/** A clue that is found twice is noted twice, so that it stays out until both are taken back. */
export function findClue(play: AnyPlay, wanted: number | undefined): MaybeRefusal {
  const { definition, state, context } = play;
  if (state?.ending) return refuse("alreadyEnded");
  const { found = [] } = definition;
  const clues = cluesOf(definition, state?.marks ?? foundMarks(definition));
  const clue = wanted ?? clues.indexOf(null);
  if (clues[clue] !== null && !found.some((one) => one.clue === clue)) return refuse("alreadySettled");
  return setFound(play, [...found, { clue, command: context.commandId }]);
}

export function withholdAgain(play: AnyPlay, command: string): MaybeRefusal {
  const { found = [] } = play.definition;
  return setFound(
    play,
    found.filter((one) => one.command !== command),
  );
}
