// An action's accuracy, reach and victims, in one rule set's numbers.
import { SAVE_DC_OVER_ATTACK } from "../rulesets/fourth-edition.js";
import { hasOwnDamage, type Rules, ruleSetFor } from "../rulesets/index.js";
import { isSeverity } from "../trial/damage.js";
import type { Area, HazardDefinition } from "./definition.js";
import { type Action, type Blast, happens, type Hits, outcomesOf } from "./fields/action.js";
import { ELITE_BONUS, hasBoost, checkDc } from "./numbers.js";

const ELITE_FEET = 5;
/** In a game's own damage. */
const MOST_SHOTS_AT_ONE = 2;

function accuracyBoost(definition: HazardDefinition): number {
  return hasBoost(definition, "accuracy") ? ELITE_BONUS : 0;
}

/** For an attack on AC, this is the DC to shake off what it leaves, or to dodge it where no AC is known. */
export function saveDc(
  definition: HazardDefinition,
  { save, dc, bonus }: Pick<Action, "save" | "dc" | "bonus">,
  rules: Rules,
): number {
  const boost = accuracyBoost(definition);
  if (typeof dc === "number" || save === "check") return checkDc(definition, dc, rules) + boost;
  if (save === "ac" && bonus !== null) return bonus + SAVE_DC_OVER_ATTACK + boost;
  return ruleSetFor(rules).saveDcs(definition.level)[dc] + boost;
}

export function attackBonus(definition: HazardDefinition, action: Action, rules: Rules): number {
  const { save, dc, bonus } = action;
  if (save === "ac" && bonus !== null) return bonus + accuracyBoost(definition);
  const isScaled = save === "ac" && typeof dc !== "number";
  return (
    saveDc(definition, action, rules) -
    (isScaled ? ruleSetFor(rules).saveDcOverAcAttack : SAVE_DC_OVER_ATTACK)
  );
}

/** An elite's larger area makes a small burst of one target or of its own area. */
export function blastOf(definition: HazardDefinition, { blast }: Action): Blast {
  if (!hasBoost(definition, "area")) return blast;
  if (blast.shape === "target") return { ...blast, shape: "burst", size: ELITE_FEET, onTarget: true };
  if (blast.shape !== "area") return { ...blast, size: blast.size + ELITE_FEET };
  const size = radiusAround(definition.area);
  return { ...blast, shape: "burst", size, ahead: 0, aside: 0, onTarget: false };
}

/** A little past its sides, and never short of its corners. */
function radiusAround({ shape, width, length }: Area): number {
  if (shape === "circle") return Math.ceil(width / 2) + ELITE_FEET;
  return Math.ceil(Math.max(Math.max(width, length) / 2 + ELITE_FEET, Math.hypot(width, length) / 2));
}

/** In a game's own damage, even a few setbacks can add up to a death. */
function mustNotAddUp({ effects }: Action, rules: Rules): boolean {
  return hasOwnDamage(rules) && effects.some((harm) => harm.kind === "damage" && isSeverity(harm.amount));
}

/** Null if it hits once, or if its hits are taken as one blow. */
export function hitsOf(action: Action, rules: Rules): Hits | null {
  return mustNotAddUp(action, rules) ? null : action.hits;
}

export function mostShotsAtOne(action: Action, rules: Rules): number {
  return Math.min(action.shots, mustNotAddUp(action, rules) ? MOST_SHOTS_AT_ONE : Infinity);
}

/** The one below it, if that comes after a hit. */
export function followerOf({ actions }: HazardDefinition, index: number): Action | undefined {
  const next = actions[index + 1];
  return next && happens(next, "afterHit") ? next : undefined;
}

/** False for an action that does nothing to anyone, and so asks for no save. */
export function hasVictims(definition: HazardDefinition, index: number): boolean {
  const action = definition.actions[index];
  if (!action) return false;
  return action.effects.length + outcomesOf(action).length > 0 || followerOf(definition, index) !== undefined;
}

export function saveOf(definition: HazardDefinition, index: number): Action["save"] {
  return (hasVictims(definition, index) && definition.actions[index]?.save) || "none";
}
