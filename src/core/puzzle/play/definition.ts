// A puzzle as an encounter: the finished puzzle, and the terms on which the table solves it.
import * as v from "valibot";
import { say, saying } from "../../messages.js";
import { seedSchema } from "../../random.js";
import { dcSchema, levelSchema } from "../../rulesets/rule-set.js";
import { fields, flag, identifier, oneOf, type Schema, wholeNumber, withFaults } from "../../schema.js";
import { outcomesSchema, targetsSchema } from "../../trial/outcomes.js";
import { COMPLEXITIES, endingSchema } from "../../trial/party.js";
import { formatVersionSchema } from "../../trial/storage.js";
import type { AnyPuzzle } from "../kind.js";
import { kindOf, STORED_KIND_IDS } from "../registry.js";

export const ENDINGS = ["victory", "defeat"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Who can bring a hint about: the GM alone, anyone who asks, or a character who passes a check. */
export const HINT_RULES = ["gm", "free", "check"] as const;

export const MINUTES = { min: 1, max: 600 };
export const COUNT = { min: 1, max: 99 };

const count = v.optional(v.nullable(wholeNumber(COUNT.min, COUNT.max)), null);
const hasKind = v.object({ kind: oneOf(STORED_KIND_IDS) }, saying("TRIALS.PuzzleProblem.puzzle"));

/** Of its kind's shape. */
const shapeSchema = v.lazy((input): Schema<AnyPuzzle> =>
  v.is(hasKind, input) ? kindOf(input).schema : hasKind,
);

/** And fair to play. */
const finishedSchema = withFaults(shapeSchema, (puzzle) => {
  const faults = kindOf(puzzle).validate(puzzle).join(" ");
  return faults ? [{ path: "", message: say("TRIALS.PuzzleProblem.unplayable", { faults }) }] : [];
});

/** What the GM typed, kept so that she can make it again. Play never reads it. */
const recipeSchema = fields({
  kind: v.optional(oneOf(STORED_KIND_IDS), "riddle"),
  seed: v.optional(seedSchema, 0),
  options: v.optional(
    v.record(v.string(), v.union([v.string(), v.pipe(v.number(), v.finite()), flag, v.null()])),
    {},
  ),
  /** Once she has reworded it, the options that it was made from, as JSON. Making it again would lose her edits. */
  rewordedFrom: v.optional(v.nullable(v.string()), null),
});
export type PuzzleRecipe = v.InferOutput<typeof recipeSchema>;

const hintsSchema = fields({
  rule: v.optional(oneOf(HINT_RULES), "check"),
  skill: v.optional(identifier, "intelligence"),
  dc: v.optional(dcSchema, "moderate"),
  /** How many players can have. The GM can always give more. */
  limit: count,
});

export const puzzleSchema = fields({
  formatVersion: formatVersionSchema,
  recipe: v.optional(recipeSchema, {}),
  /** Null until it has been made. */
  puzzle: v.optional(v.nullable(finishedSchema), null),
  /** Null for the party's level when it starts. */
  level: v.optional(v.nullable(levelSchema), null),
  complexity: v.optional(wholeNumber(1, COMPLEXITIES.length), 1),
  minutes: v.optional(v.nullable(wholeNumber(MINUTES.min, MINUTES.max)), null),
  attempts: count,
  hints: v.optional(hintsSchema, {}),
  onWrong: outcomesSchema,
  endings: v.optional(fields({ victory: endingSchema, defeat: endingSchema }), {}),
  /** Doors and tokens. A try at one of these starts it, and victory opens them. */
  doors: targetsSchema,
  /** Clues that outcomes have handed out, each with its command. They are here since one may be found before the start. */
  found: v.optional(v.array(fields({ clue: wholeNumber(0, 9999), command: identifier }))),
});
export type PuzzleDefinition = v.InferOutput<typeof puzzleSchema>;

/** As a file may hold it, with a puzzle whose parts no longer agree since an edit. */
export const writtenPuzzleSchema = fields({
  ...puzzleSchema.entries,
  puzzle: v.optional(v.nullable(shapeSchema), null),
});

export function defaultPuzzle(): PuzzleDefinition {
  return v.parse(puzzleSchema, {});
}

export function allowsMistakes({ puzzle }: PuzzleDefinition): boolean {
  return !puzzle || kindOf(puzzle).mistake?.(puzzle) !== null;
}

export function hasCostOfMistakes({ attempts, onWrong }: PuzzleDefinition): boolean {
  return attempts !== null || onWrong.length > 0;
}

export function punishesMistakes(definition: PuzzleDefinition): boolean {
  return hasCostOfMistakes(definition) && allowsMistakes(definition);
}

/** With nothing at stake it is a diversion, and pays no XP. */
export function isEncounter(definition: PuzzleDefinition): boolean {
  return definition.minutes !== null || punishesMistakes(definition);
}
