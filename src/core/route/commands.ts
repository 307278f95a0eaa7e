import * as v from "valibot";
import { saying } from "../messages.js";
import { DCS, levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, oneOf, text, wholeNumber } from "../schema.js";
import { participantsSchema } from "../trial/party.js";
import { rollSchema } from "../trial/roll.js";
import { ENDINGS, routeSchema } from "./definition.js";
import { squareSchema } from "./grid.js";
import { placeSchema, SCOUT_CHOICES, squareIdSchema } from "./log.js";

const actor = identifier;
const roll = rollSchema;

export const helpWordsSchema = fields({
  how: v.pipe(text(500), v.trim(), v.nonEmpty(saying("TRIALS.Route.needsHow"))),
});

export const routeCommandSchema = v.variant("type", [
  /** The party and its level stand in for what the definition leaves open. */
  fields({ type: v.literal("start"), party: v.optional(participantsSchema), level: v.optional(levelSchema) }),

  /** Any step, a change of route included. One that takes no check needs neither skill nor roll. */
  fields({
    type: v.literal("move"),
    actor,
    to: squareIdSchema,
    skill: v.optional(v.nullable(identifier), null),
    roll: v.optional(v.nullable(roll), null),
  }),
  fields({ type: v.literal("scout"), actor, choice: oneOf(SCOUT_CHOICES), roll }),
  fields({
    type: v.literal("help"),
    actor,
    lead: actor,
    skill: identifier,
    ...helpWordsSchema.entries,
    roll,
  }),
  fields({ type: v.literal("fixRope"), actor }),
  fields({ type: v.literal("tie"), actor, partner: actor }),
  fields({ type: v.literal("untie"), actor }),
  fields({ type: v.literal("kit"), actor, on: flag }),
  fields({ type: v.literal("answer"), request: identifier, roll }),

  fields({ type: v.literal("excuse"), request: identifier }),
  /** Such as a partner's Strength check, for the weight on the rope. */
  fields({ type: v.literal("adjust"), request: identifier, dc: wholeNumber(DCS.min, DCS.max) }),
  /** The DC for whoever has to hold this climber on the rope, from now on. */
  fields({ type: v.literal("weigh"), actor, dc: wholeNumber(DCS.min, DCS.max) }),
  /** A climber has gone down, recovered or been deleted. */
  fields({ type: v.literal("recheck") }),
  /** Stops it with no ending. */
  fields({ type: v.literal("cancel") }),
  fields({ type: v.literal("dim"), on: flag }),
  fields({ type: v.literal("skip"), actor }),
  fields({ type: v.literal("nextRound") }),
  fields({ type: v.literal("place"), actor, to: placeSchema }),
  /** Whatever is left out stays as it is. */
  fields({
    type: v.literal("editSquare"),
    id: squareIdSchema,
    square: v.optional(squareSchema),
    crumbled: v.optional(flag),
    ruined: v.optional(flag),
    rope: v.optional(flag),
    known: v.optional(flag),
    explored: v.optional(flag),
    raisedBy: v.optional(wholeNumber(-999, 999)),
  }),
  fields({ type: v.literal("end"), ending: oneOf(ENDINGS) }),
  fields({ type: v.literal("showDcs"), shown: flag }),
  fields({ type: v.literal("hideUnexplored"), on: flag }),
  fields({ type: v.literal("revise"), definition: routeSchema }),
  fields({ type: v.literal("awardXp") }),
  /** Each names its step, so that a double click cannot take two. */
  fields({ type: v.literal("undo"), step: identifier }),
  fields({ type: v.literal("redo"), step: identifier }),
]);
export type RouteCommand = v.InferOutput<typeof routeCommandSchema>;
export type RouteCommandInput = v.InferInput<typeof routeCommandSchema>;
export type CommandOf<Type extends RouteCommand["type"]> = Extract<RouteCommand, { type: Type }>;
