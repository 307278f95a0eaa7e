import type { DamageType } from "../../trial/names.js";
import type { HazardInput, Role } from "../definition.js";
import type { Harm } from "../harms.js";
import type { StrikeInput } from "../making.js";
import type { Recipe, RecipeOption } from "./recipe.js";

/** Where an effect's definition differs from that of any other trap. */
export type Workings = Pick<StrikeInput, "save" | "blast" | "effects" | "onFail" | "shots" | "hits"> &
  Pick<HazardInput, "routine" | "reset" | "blocks" | "glow" | "onSprung">;

export interface EffectPart {
  label: string;
  icon: string;
  role: Role;
  avoidDc: number;
  /** Null when there is nothing to break. */
  durability: number | null;
  /** Of one hit. Null for a fall or a spell. */
  damage: string | null;
  options: RecipeOption[];
  /** Null when the trigger's says it all. */
  clue: string | null;
  action: string | ((recipe: Recipe) => string);
  /** For the GM. */
  note: string | ((recipe: Recipe) => string);
  /** `dice` are its damage, paragon or not. */
  workings(recipe: Recipe, dice: string): Workings;
}

/** A pass avoids all of a workshop trap's damage. */
export function damage(type: DamageType, amount: string): Extract<Harm, { kind: "damage" }> {
  return { kind: "damage", type, amount, onPass: "none", otherTypes: [], mix: "split" };
}

export function poisonIf(isPoisoned: boolean): Harm[] {
  return isPoisoned ? [{ kind: "affliction", affliction: "poisoned", every: 1, unit: "minutes" }] : [];
}
