// Turn mirrors to lead a light to its mark.
import * as v from "valibot";
import { fields, list, notEmpty, text, wholeNumber } from "../../../schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { difficultyOption, gradeNote, gradeOf, GRADES } from "../../mechanism/grading.js";
import { checksOf, playOf, verseSchema } from "../../mechanism/play.js";
import { faultsIn, FORMAT, MOST_MIRRORS, whyUnsolvable } from "./faults.js";
import { type BeamOptions, generate, SCALE } from "./generate.js";
import { type Beam, TURNING } from "./light.js";

function optionsIn({ layout, verse, secret }: Beam): BeamOptions {
  return { layout: layout.join("\n"), verse: verse.join("\n"), message: secret };
}

export const beam: PuzzleKind<BeamOptions, Beam> = {
  id: "beam",
  options: { difficulty: difficultyOption, layout: listOption, verse: listOption, message: textOption },
  form: [
    { name: "layout", input: "layout", format: FORMAT },
    { name: "difficulty", input: "select", choices: GRADES, applies: ({ layout }) => !layout },
    { name: "verse", input: "prose" },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("beam"),
    layout: list(v.pipe(text(FORMAT.mostSide), notEmpty), 1, FORMAT.mostSide),
    moves: wholeNumber(0, MOST_MIRRORS),
    verse: verseSchema,
    secret: storedText,
  }),
  ...checksOf(TURNING, faultsIn, whyUnsolvable),
  notes: ({ moves }) => [gradeNote(gradeOf(moves, SCALE), moves)],

  ...playOf(TURNING, optionsIn),
  mistake: () => null,
};
