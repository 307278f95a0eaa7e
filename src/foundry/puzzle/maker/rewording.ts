// The GM's own words, in place of those that a puzzle was made with.
import type { AnyPuzzle } from "../../../core/puzzle/kind.js";
import { type PuzzleDefinition, puzzleSchema } from "../../../core/puzzle/play/definition.js";
import { kindOf } from "../../../core/puzzle/registry.js";
import { check } from "../../../core/schema.js";
import { localize, notify } from "../../../text.js";
import { confirm } from "../../forms/dialogs.js";
import { explainProblems } from "../../forms/problems.js";
import { reworded, wordingAt } from "../preview.js";

/** Null, and the GM is told why, if it could not be played so. */
export function withWording(
  definition: PuzzleDefinition,
  path: string,
  text: string,
): PuzzleDefinition | null {
  const { puzzle } = definition;
  const checked = check(puzzleSchema, { ...definition, puzzle: puzzle && reworded(puzzle, path, text) });
  if (checked.ok) return checked.value;
  notify("warn", localize("TRIALS.Form.invalid", { problems: explainProblems(checked.problems) }));
  return null;
}

export function isInOptions(puzzle: AnyPuzzle, path: string): boolean {
  const wording = kindOf(puzzle).wording?.(puzzle) ?? [];
  return wording.some((one) => one.path === path && one.isInOptions);
}

/** They may have followed the answer. */
export function showHints(form: HTMLElement, puzzle: AnyPuzzle): void {
  const hints = form.querySelector<HTMLTextAreaElement>('[data-wording="hints"]');
  if (hints) hints.value = wordingAt(puzzle, "hints");
}

export async function mayLoseWording({ recipe }: PuzzleDefinition): Promise<boolean> {
  return (
    recipe.rewordedFrom === null || confirm("TRIALS.Puzzle.reroll", localize("TRIALS.Puzzle.confirmReroll"))
  );
}
