// What has happened on a board, as data that the interface turns into sentences.
import * as v from "valibot";
import { saying } from "../messages.js";
import { fields, figure, flag, identifier, oneOf, wholeNumber } from "../schema.js";
import { loggedEffectsSchema } from "../trial/effects.js";
import { rollSchema } from "../trial/roll.js";
import { namedThrowsSchema } from "../trial/throw-format.js";
import { ENDINGS } from "./definition.js";
import { MAX_SIDE } from "./grid.js";

export const OFF_BOARD = ["waiting", "across", "out"] as const;
/** The last three take a check. */
export const MOVE_KINDS = ["start", "walk", "leave", "changeRoute", "descend"] as const;
export const SCOUT_CHOICES = ["ahead", "trend"] as const;
export const REQUEST_KINDS = ["catch", "partner", "ledge", "save"] as const;

export const squareIdSchema = wholeNumber(0, MAX_SIDE * MAX_SIDE - 1);
export const placeSchema = v.union(
  [squareIdSchema, oneOf(OFF_BOARD)],
  saying("TRIALS.Board.placeProblem", { places: OFF_BOARD.join(", ") }),
);
export type Place = v.InferOutput<typeof placeSchema>;

/** `bonus` is what the board owed the roll, which may differ from what was rolled with it. */
const checkSchema = fields({
  statistic: identifier,
  dc: figure,
  bonus: figure,
  roll: rollSchema,
  passed: flag,
});
export type Check = v.InferOutput<typeof checkSchema>;

const actor = identifier;
const square = figure;
const check = checkSchema;

const events = [
  /** Without a check it always succeeds. */
  fields({
    kind: v.literal("move"),
    actor,
    way: oneOf(MOVE_KINDS),
    from: v.nullable(square),
    to: square,
    check: v.nullable(check),
    result: oneOf(["moved", "stuck", "slipped"]),
  }),
  fields({ kind: v.literal("crumble"), actor, square }),
  fields({ kind: v.literal("mishap"), actor, total: figure, text: v.string() }),
  fields({ kind: v.literal("raise"), squares: v.array(square), by: figure }),
  fields({ kind: v.literal("ruin"), square, by: figure }),
  /** Without a check, the GM excused it. `other` is whom a partner holds, or who loosed a rockslide. */
  fields({
    kind: v.literal("answer"),
    actor,
    request: oneOf(REQUEST_KINDS),
    other: v.nullable(actor),
    check: v.nullable(check),
  }),
  fields({ kind: v.literal("attack"), actor, total: figure, hit: flag }),
  fields({ kind: v.literal("struck"), actor, amount: figure }),
  fields({ kind: v.literal("fall"), actor, from: square, to: placeSchema, feet: figure }),
  fields({ kind: v.literal("across"), actor }),
  fields({ kind: v.literal("scout"), actor, choice: oneOf(SCOUT_CHOICES), squares: v.array(square), check }),
  fields({ kind: v.literal("help"), actor, other: actor, how: v.string(), check }),
  fields({ kind: v.literal("rope"), actor, squares: v.array(square) }),
  fields({ kind: v.literal("tie"), actor, other: actor }),
  fields({ kind: v.literal("untie"), actor, other: actor }),
  fields({ kind: v.literal("kit"), actor, on: flag }),
  fields({ kind: v.literal("dim"), on: flag }),
  fields({ kind: v.literal("skip"), actor }),
  fields({ kind: v.literal("round"), round: figure }),
  fields({ kind: v.literal("place"), actor, to: placeSchema }),
  fields({ kind: v.literal("edit"), square }),
  fields({ kind: v.literal("adjust"), actor }),
  fields({ kind: v.literal("weigh"), actor, amount: figure }),
  fields({ kind: v.literal("gone"), actor }),
  fields({ kind: v.literal("noRoll"), actor }),
  fields({ kind: v.literal("halt") }),
  fields({ kind: v.literal("cancel") }),
  fields({ kind: v.literal("end"), ending: oneOf(ENDINGS) }),
] as const;

export const LOG_KINDS = events.map(({ entries }) => entries.kind.literal);

const eventSchema = v.variant("kind", events);
export type LogEvent = v.InferOutput<typeof eventSchema>;

/** All that one command caused, in order. */
export const logEntrySchema = fields({
  id: identifier,
  round: figure,
  events: v.array(eventSchema),
  effects: loggedEffectsSchema,
  /** The dice of its mishap and its attacks. */
  throws: namedThrowsSchema,
});
export type LogEntry = v.InferOutput<typeof logEntrySchema>;
