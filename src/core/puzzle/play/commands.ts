import * as v from "valibot";
import { fields, flag, identifier, list, oneOf, wholeNumber } from "../../schema.js";
import { takeBackSchema } from "../../trial/effects.js";
import { rollSchema } from "../../trial/roll.js";
import { moveSchema } from "../kind.js";
import { ENDINGS, MINUTES, puzzleSchema } from "./definition.js";

export const MOST_MOVES = 100;

/** Who answers, and so who suffers if it is wrong. Null for the whole party. */
const actor = v.optional(v.nullable(identifier), null);
/** How many hints the sender has seen, so that two who ask at once get one. */
const given = v.optional(wholeNumber(0, 9999));

export const puzzleCommandSchema = v.variant("type", [
  fields({ type: v.literal("start") }),
  /** A player has tried its door. */
  fields({ type: v.literal("tryDoor") }),
  /** A character reads its inscription, on the map. */
  fields({ type: v.literal("read"), actor }),
  fields({ type: v.literal("play"), actor, moves: list(moveSchema, 1, MOST_MOVES) }),
  fields({ type: v.literal("handIn"), actor }),
  fields({ type: v.literal("hint"), given }),
  fields({ type: v.literal("earnHint"), actor: identifier, roll: rollSchema }),

  fields({ type: v.literal("judge"), guess: identifier, verdict: oneOf(["right", "wrong", "close"]) }),
  /** Stores the time that is left, so that little is given back if the GM's tab closes. */
  fields({ type: v.literal("tick") }),
  fields({ type: v.literal("timeUp") }),
  fields({ type: v.literal("addTime"), minutes: wholeNumber(MINUTES.min, MINUTES.max) }),
  fields({ type: v.literal("pause"), paused: flag }),
  /** Hands out a withheld clue, or else the next, whether or not the puzzle has started. */
  fields({ type: v.literal("findClue"), clue: v.optional(wholeNumber(0, 9999)) }),
  fields({ type: v.literal("runAsChallenge") }),
  /** Back to the board, from a pause or from a challenge that was cancelled. */
  fields({ type: v.literal("resume") }),
  fields({ type: v.literal("end"), ending: oneOf(ENDINGS) }),
  fields({ type: v.literal("reopen") }),
  fields({ type: v.literal("revise"), definition: puzzleSchema }),
  takeBackSchema,
  fields({ type: v.literal("reset") }),
  fields({ type: v.literal("awardXp") }),
]);
export type PuzzleCommand = v.InferOutput<typeof puzzleCommandSchema>;
export type CommandOf<Type extends PuzzleCommand["type"]> = Extract<PuzzleCommand, { type: Type }>;
