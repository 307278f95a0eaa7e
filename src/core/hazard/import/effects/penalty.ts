// Pathfinder's multiple attack penalty, by which each later Strike of a turn is less accurate.
import { MAX_COUNT } from "../../fields/common.js";
import type { ReadAction } from "./action.js";
import { copyOf } from "./copy.js";
import type { Weapon } from "./weapons.js";

const [PENALTY, AGILE_PENALTY] = [5, 4];
const MOST_STEPS = 2;

/** A Strike that is repeated becomes an action for each time. Null if it is not said how the penalty falls. */
export function withPenalties(
  chains: ReadAction[][],
  weaponOf: (chain: ReadAction[]) => Weapon | undefined,
): ReadAction[][] | null {
  const attacks = chains.filter(weaponOf);
  const isSeveral = attacks.length > 1 || attacks.some(([first]) => first?.action.times !== 1);
  // Strikes against several whom it chooses at once all have the first one's bonus.
  for (const [first] of attacks)
    if ((first?.action.chooses ?? 1) > 1)
      first?.doubts.push(...first.marks.slice(0, 1).map(([, span]) => span));
  if (!isSeveral) return chains;
  if (attacks.some(([first]) => first?.action.blast?.shape !== "target")) return null;
  let made = 0;
  return chains.flatMap((chain) => {
    const [weapon, [first, ...followers]] = [weaponOf(chain), chain];
    if (!weapon || !first) return [chain];
    return Array.from({ length: first.action.times ?? 1 }, () => {
      const penalty = Math.min(made++, MOST_STEPS) * (weapon.isAgile ? AGILE_PENALTY : PENALTY);
      const action = {
        ...first.action,
        times: 1,
        bonus: Math.max((first.action.bonus ?? 0) - penalty, -MAX_COUNT),
      };
      return copyOf([{ ...first, action }, ...followers]);
    });
  });
}
