import * as v from "valibot";
import { saying } from "../messages.js";
import { fields, text, wholeNumber } from "../schema.js";
import { GEM_COUNT, RUNE_COUNT } from "./glyph.js";

export const glyphSchema = v.union(
  [text(8), fields({ rune: wholeNumber(0, RUNE_COUNT - 1) }), fields({ gem: wholeNumber(0, GEM_COUNT - 1) })],
  saying("TRIALS.PuzzleProblem.glyph"),
);
