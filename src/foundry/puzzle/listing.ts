// Puzzles as the browser lists them.
import { paragraphsOf } from "../../core/html.js";
import { defaultPuzzle, type PuzzleDefinition } from "../../core/puzzle/play/definition.js";
import { readPuzzle } from "../../core/puzzle/play/file.js";
import { kindOf, KINDS } from "../../core/puzzle/registry.js";
import { localize } from "../../text.js";
import type { Recipes } from "../pages/listing.js";
import type { Panel } from "../ui/templates.js";
import { makePuzzle } from "./making/index.js";
import { isPlaceableKind } from "./map/placements.js";
import { wordingAt } from "./preview.js";

const VERSES = ["lines", "verse"];

/** The rules of a sequence say "them", since its board shows what they are. */
function describeKind(kind: PuzzleDefinition["recipe"]["kind"]): string {
  return localize(kind === "sequence" ? "TRIALS.Browser.orderedThings" : `TRIALS.PuzzleRules.${kind}`);
}

export function keywordsOf({ puzzle, recipe }: PuzzleDefinition): string[] {
  const kind = puzzle?.kind ?? recipe.kind;
  return [localize(`TRIALS.PuzzleKind.${kind}`), ...(kind === "sequence" ? [describeKind(kind)] : [])];
}

/** Enough to tell it from the next of its kind. Its board is too large for the preview. */
export function glanceAt({ puzzle }: PuzzleDefinition): Panel | undefined {
  if (!puzzle) return undefined;
  const kind = kindOf(puzzle);
  const linesAt = (paths: string[]): string[] =>
    (kind.wording?.(puzzle) ?? [])
      .filter(({ path }) => paths.includes(path))
      .flatMap(({ path }) => wordingAt(puzzle, path).split("\n"));
  const secret = kind.secret(puzzle) || linesAt(["answers"])[0];
  return { template: "puzzle/glance", context: { lines: linesAt(VERSES), secret } };
}

/** One of each kind. Each is only a recipe, and a new puzzle is made from it whenever it is used. */
export const recipes: Recipes<PuzzleDefinition> = {
  all() {
    const blank = defaultPuzzle();
    return KINDS.map(({ id }) => ({
      id: `puzzle-${id}`,
      name: localize(`TRIALS.PuzzleKind.${id}`),
      description: { value: "", gm: paragraphsOf(localize("TRIALS.Browser.recipeNotes")) },
      definition: { ...blank, recipe: { ...blank.recipe, kind: id } },
    })).sort((one, other) => one.name.localeCompare(other.name, game.i18n.lang));
  },
  describe: ({ recipe }) => describeKind(recipe.kind),
  canBePlaced: ({ puzzle, recipe }) => !puzzle && isPlaceableKind(recipe.kind),
  make: (definition) =>
    readPuzzle(
      { ...definition, recipe: { ...definition.recipe, seed: foundry.utils.randomID() } },
      makePuzzle,
    ),
};
