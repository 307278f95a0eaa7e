import type { InferInput } from "valibot";
import { MODULE_ID } from "../../constants.js";
import type { puzzleCommandSchema } from "../../core/puzzle/play/commands.js";
import { pageType } from "../pages/page-type.js";
import type { TrialDocument } from "../trial/document.js";

export const PUZZLE_TYPE = `${MODULE_ID}.puzzle` as const;

export type PuzzleCommandInput = InferInput<typeof puzzleCommandSchema>;
export type PuzzlePage = TrialDocument<PuzzleCommandInput>;

export const PUZZLE_PAGES = pageType<PuzzleCommandInput>(PUZZLE_TYPE);
export const { owns: isPuzzlePage, all: puzzlePages, live: livePuzzles, within: puzzleIn } = PUZZLE_PAGES;
