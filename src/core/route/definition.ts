import * as v from "valibot";
import { levelSchema } from "../rulesets/rule-set.js";
import { fields, flag, identifier, list, oneOf, text, wholeNumber } from "../schema.js";
import { outcomesSchema } from "../trial/outcomes.js";
import { COMPLEXITIES, endingSchema, participantsSchema } from "../trial/party.js";
import { formatVersionSchema } from "../trial/storage.js";
import { boardDcSchema, STANDARD_DCS } from "./dcs.js";
import { gridSchema, MAX_SIDE } from "./grid.js";
import { mishapTableSchema } from "./mishaps.js";

export { withParty } from "../trial/party.js";
export { resized, squareAt, withSquare } from "./grid.js";
export { STANDARD_MISHAPS } from "./mishaps.js";

export const TURN_ORDERS = ["free", "initiative"] as const;
export const ENDINGS = ["victory", "defeat"] as const;
export type Ending = (typeof ENDINGS)[number];
export const LANDINGS = ["out", "floor"] as const;
/** A strung rope runs back the way that its climber came. A hanging one drops down their column. */
export const ROPE_LIES = ["strung", "hanging"] as const;

/** What a board is drawn as. Ice is seen from above, and `none` leaves the place to the board's picture. */
export const SCENERIES = ["cliff", "gorge", "cavern", "ice", "none"] as const;
export type Scenery = (typeof SCENERIES)[number];

type Setting<T> = v.OptionalSchema<v.GenericSchema<T>, T>;

const bonus = (usual: number): Setting<number> => v.optional(wholeNumber(0, 20), usual);
const squares = (usual: number): Setting<number> => v.optional(wholeNumber(1, MAX_SIDE), usual);
const skill = (usual: string): Setting<string> => v.optional(identifier, usual);

export const catchSchema = fields({
  /** Null for the skill that was missed. */
  skill: v.optional(v.nullable(identifier), null),
  /** Null for the square's own DC, and `over` more. */
  dc: v.optional(v.nullable(boardDcSchema), null),
  over: bonus(5),
});

export const fallSchema = fields({
  /** What is said of whoever falls, such as "goes through the ice". Blank for the usual words. */
  text: v.optional(text(1000), ""),
  /** A miss by this much is a fall. */
  margin: v.optional(wholeNumber(1, 99), 5),
  lands: v.optional(oneOf(LANDINGS), "out"),
  /** Whether it deals the rule set's falling damage. */
  hurts: v.optional(flag, true),
  /** The drop from a square that has neither a height nor a floor below it. */
  feet: v.optional(wholeNumber(0, 5000), 20),
  feetPerRow: v.optional(wholeNumber(0, 100), 10),
  outcomes: outcomesSchema,
});

export const ropeSchema = fields({
  lie: v.optional(oneOf(ROPE_LIES), "strung"),
  /** How many squares it covers beyond the one where it is fixed. */
  length: squares(5),
  /** Null for as many as the party likes. */
  count: v.optional(v.nullable(wholeNumber(1, 99)), null),
  /** For leaving a sound square along a strung rope. */
  bonus: bonus(5),
  /** For climbing a hanging rope. It does not stack with a kit's. */
  upBonus: bonus(2),
  downSkill: skill("athletics"),
  downDc: v.optional(boardDcSchema, STANDARD_DCS.downRope),
});

export const tetherSchema = fields({
  bonus: bonus(2),
  reach: squares(2),
  skill: skill("strength"),
  dc: v.optional(boardDcSchema, STANDARD_DCS.tether),
});

export const routeChangeSchema = fields({
  skill: skill("athletics"),
  dc: v.optional(boardDcSchema, STANDARD_DCS.routeChange),
});
export const scoutingSchema = fields({
  skill: skill("perception"),
  dc: v.optional(boardDcSchema, STANDARD_DCS.scouting),
  ahead: squares(2),
});
export const helpingSchema = fields({
  dc: v.optional(boardDcSchema, 10),
  bonus: bonus(2),
  most: bonus(8),
  reach: squares(1),
});
const kitSchema = fields({ bonus: bonus(2), skills: v.optional(list(identifier, 0, 10), ["athletics"]) });

const FIRST_GRID = {
  rows: ["SaaaaaaE", "SaaaaaaE", "SaaaaaaE"],
  legend: { S: { kind: "ground", start: true }, E: { kind: "ground", exit: true }, a: {} },
} as const;

/** A rule that is set to null is not used on the board. */
export const routeSchema = fields({
  formatVersion: formatVersionSchema,
  goal: v.optional(text(1000), ""),
  /** Null for the party's level when it starts. */
  level: v.optional(v.nullable(levelSchema), null),
  complexity: v.optional(wholeNumber(1, COMPLEXITIES.length), 2),
  /** Actor UUIDs. Null for whoever is in the party when it starts. */
  participants: v.optional(v.nullable(participantsSchema), null),
  /** Null for the rule set's custom. */
  turns: v.optional(v.nullable(oneOf(TURN_ORDERS)), null),
  showDcs: v.optional(flag, false),
  /** Whether players see only what they have reached or scouted. */
  hidesUnexplored: v.optional(flag, false),
  /** Null for the one that suits its rules. */
  scenery: v.optional(v.nullable(oneOf(SCENERIES)), null),
  /** The path of an image to show behind it. */
  picture: v.optional(text(1000), ""),
  grid: v.optional(gridSchema, () => ({ ...FIRST_GRID, rows: [...FIRST_GRID.rows] })),
  diagonals: v.optional(flag, true),
  /** Whether any miss crumbles its square. */
  crumbles: v.optional(flag, false),
  fall: v.optional(fallSchema, {}),
  catchHold: v.optional(v.nullable(catchSchema), {}),
  routeChange: v.optional(v.nullable(routeChangeSchema), {}),
  scouting: v.optional(v.nullable(scoutingSchema), {}),
  helping: v.optional(v.nullable(helpingSchema), {}),
  rope: v.optional(v.nullable(ropeSchema), {}),
  tether: v.optional(v.nullable(tetherSchema), {}),
  kit: v.optional(kitSchema, {}),
  /** Whether it starts in dim light, and what that adds to every check's DC. */
  dim: v.optional(flag, false),
  dimPenalty: bonus(2),
  mishaps: v.optional(v.nullable(mishapTableSchema), null),
  /** The share of the party that must get across, in percent. */
  victoryShare: v.optional(wholeNumber(1, 100), 50),
  xpOnDefeat: v.optional(flag, false),
  endings: v.optional(fields({ victory: endingSchema, defeat: endingSchema }), {}),
});
export type RouteDefinition = v.InferOutput<typeof routeSchema>;

export function usualScenery({ fall, crumbles }: Pick<RouteDefinition, "fall" | "crumbles">): Scenery {
  if (fall.lands === "floor") return "gorge";
  return crumbles ? "cavern" : "cliff";
}

export function defaultRoute(level: number | null = null): RouteDefinition {
  return v.parse(routeSchema, { level });
}
