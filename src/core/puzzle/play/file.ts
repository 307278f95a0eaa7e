// A puzzle in a file. Export writes the finished puzzle alone, and an author may write a recipe alone.
// Format 1 wrote both, so there an edit may be in either.
import * as v from "valibot";
import { say } from "../../messages.js";
import { seededDice } from "../../random.js";
import { ArgumentError, check, describeProblems } from "../../schema.js";
import { PuzzleError } from "../errors.js";
import type { AnyPuzzle, GeneratePuzzleOptions } from "../kind.js";
import { capitals } from "../letters.js";
import { kindOf, STORED_KINDS } from "../registry.js";
import { defaultPuzzle, type PuzzleDefinition, puzzleSchema, type PuzzleRecipe } from "./definition.js";
import { withoutFound } from "./found-clues.js";
import { isBlank, optionsIn, optionsOf } from "./recipe.js";

type Make = (options: GeneratePuzzleOptions) => Promise<AnyPuzzle>;
type Made = { recipe: PuzzleRecipe; puzzle: AnyPuzzle };

const earlierOptionsSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())),
  {},
);

export function writePuzzle(definition: PuzzleDefinition): Partial<PuzzleDefinition> {
  return Object.fromEntries(
    Object.entries(withoutFound(definition)).filter(([field]) => field !== "recipe" || !definition.puzzle),
  );
}

function refuseUnknownOptions({ kind, options }: PuzzleRecipe): void {
  // The maker keeps what was typed for another kind.
  const unknown = Object.keys(options).find((name) => !STORED_KINDS.some((one) => name in one.options));
  if (unknown === undefined) return;
  const names = Object.keys(kindOf({ kind }).options).join(", ");
  throw new ArgumentError("", [{ path: unknown, message: say("TRIALS.Problem.unknownField", { names }) }]);
}

/** The very same puzzle if its parts agree. Null if it must be made again. */
function afterEdit(puzzle: AnyPuzzle): AnyPuzzle | null {
  const kind = kindOf(puzzle);
  return kind.afterEdit ? kind.afterEdit(puzzle, seededDice(0)) : puzzle;
}

function isSound(puzzle: AnyPuzzle): boolean {
  return afterEdit(puzzle) === puzzle && kindOf(puzzle).validate(puzzle).length === 0;
}

/** Whether this option could have been changed in the finished puzzle, and left no trace. */
function changesAlone(name: string, puzzle: AnyPuzzle, other: AnyPuzzle): boolean {
  return Object.keys(puzzle).some((field) => {
    const mixed = { ...puzzle, [field]: other[field] };
    return isSound(mixed) && optionsIn(mixed)[name] === optionsIn(other)[name];
  });
}

/** Null if today's generator refuses the very message that the puzzle already hides, or the clues that it has. */
async function makeToCompare({ recipe, puzzle }: Made, make: Make): Promise<AnyPuzzle | null> {
  const inWords = (text: unknown): string => capitals(String(text)).replace(/[^\p{L}\p{N}]/gu, "");
  try {
    return await make(optionsOf(recipe));
  } catch (error) {
    const isOfMessage = error instanceof PuzzleError && error.option === "message";
    if (isOfMessage && inWords(recipe.options.message) === inWords(optionsIn(puzzle).message)) return null;
    const isOfClues = error instanceof PuzzleError && error.option === "clues";
    const isHeld = (line: string): boolean => inWords(JSON.stringify(puzzle)).includes(inWords(line));
    if (isOfClues && String(recipe.options.clues).split("\n").every(isHeld)) return null;
    throw error;
  }
}

/** The recipe's puzzle where the recipe was edited, and otherwise the file's own. The puzzle is sound. */
async function settleCopies({ recipe, puzzle }: Made, make: Make): Promise<Made> {
  const made = await makeToCompare({ recipe, puzzle }, make);
  if (!made) return { recipe, puzzle };
  const remade = { recipe: { ...recipe, rewordedFrom: null }, puzzle: made };
  // A recipe that names no kind is taken for a riddle's, and one with no options asks for nothing.
  if (made.kind !== puzzle.kind) return Object.keys(recipe.options).length > 0 ? remade : { recipe, puzzle };

  const [typed, stated, wanted] = [optionsOf(recipe), optionsIn(puzzle), optionsIn(made)];
  const differing = Object.keys(typed).filter((name) => name in stated && stated[name] !== wanted[name]);
  if (recipe.rewordedFrom !== null) {
    // What the options were when she reworded it tells her wording from a later change to them.
    const before = v.parse(earlierOptionsSchema, recipe.rewordedFrom);
    const changed = differing.filter((name) => typed[name] !== before[name]);
    if (changed.length === 0) return { recipe, puzzle };
    const options = {
      ...stated,
      ...Object.fromEntries(changed.map((name) => [name, recipe.options[name] ?? null])),
    };
    const merged = { ...remade.recipe, options };
    return { recipe: merged, puzzle: await make(optionsOf(merged)) };
  }

  const unclear = differing.find((name) => changesAlone(name, puzzle, made));
  if (unclear === undefined) return differing.length > 0 ? remade : { recipe, puzzle };
  const copies = { option: unclear, inRecipe: String(typed[unclear]), inPuzzle: String(stated[unclear]) };
  throw new PuzzleError(unclear, say("TRIALS.PuzzleRefusal.twoCopies", copies));
}

async function finish({ recipe, puzzle }: PuzzleDefinition, make: Make): Promise<Made> {
  refuseUnknownOptions(recipe);
  if (!puzzle) return { recipe: { ...recipe, rewordedFrom: null }, puzzle: await make(optionsOf(recipe)) };
  if (isSound(puzzle)) return isBlank(recipe) ? { recipe, puzzle } : settleCopies({ recipe, puzzle }, make);

  // The edit is in the puzzle, so whatever a recipe says is out of date.
  const blank = { ...defaultPuzzle().recipe, kind: puzzle.kind };
  const mended = afterEdit(puzzle) ?? (await make(optionsOf({ ...blank, options: optionsIn(puzzle) })));
  return { recipe: blank, puzzle: mended };
}

/** An edit is followed, if need be by making the puzzle again. It throws with the cause where it cannot be. */
export async function readPuzzle(written: PuzzleDefinition, make: Make): Promise<PuzzleDefinition> {
  const made = await finish(written, make).catch((error: unknown) => {
    if (!(error instanceof ArgumentError)) throw error;
    const problems = error.problems.map((one) => ({ ...one, path: `recipe.options.${one.path}` }));
    throw new RangeError(`${describeProblems(problems)}.`);
  });
  const checked = check(puzzleSchema, { ...written, ...made });
  if (!checked.ok) throw new RangeError(checked.problems.map(({ message }) => message).join(" "));
  return checked.value;
}
