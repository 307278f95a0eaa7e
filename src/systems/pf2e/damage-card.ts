// The card that pf2e posts for damage has an undo button of its own.
import { valueAt } from "../actor-data.js";

export function isRevertedDamageCard(message: object | null): boolean {
  return valueAt(message ?? undefined, `flags.${game.system.id}.appliedDamage.isReverted`) === true;
}
