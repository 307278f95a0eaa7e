// What a transition asks the world to do. The core describes it; the Foundry layer carries it out.
import * as v from "valibot";
import { fields, identifier, oneOf } from "../schema.js";
import { DAMAGE_TYPES } from "./names.js";

const damageSchema = fields({ type: oneOf(DAMAGE_TYPES), amount: v.number() });
export type Damage = v.InferOutput<typeof damageSchema>;

/** What an effect did to an actor: all that is needed to undo it. */
export const changeSchema = v.union([
  fields({ path: identifier, by: v.number() }),
  fields({ condition: identifier, was: v.number() }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

/** Every effect is reported on one of its trial's chat cards. */
const card = identifier;
const onCharacter = { card, actor: identifier, name: v.string() };

export const effectSchema = v.variant("kind", [
  fields({ kind: v.literal("card"), card }),
  fields({ kind: v.literal("damage"), ...onCharacter, damage: v.array(damageSchema) }),
  fields({ kind: v.literal("xp"), ...onCharacter, amount: v.number() }),
  fields({ kind: v.literal("undo"), ...onCharacter, changes: v.array(changeSchema) }),
]);
export type Effect = v.InferOutput<typeof effectSchema>;
export type CharacterEffect = Exclude<Effect, { kind: "card" }>;

export function showCard(card: string): Effect {
  return { kind: "card", card };
}
