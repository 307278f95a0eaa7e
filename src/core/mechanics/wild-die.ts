// Savage Worlds: the better of a trait die and a Wild Die, both exploding, against a target number.
import { inSteps, type Mechanic, MODERATE_DC, PLAIN_DCS, plus, raiseTotal, signOf } from "./mechanic.js";

export const TRAIT_DICE = [4, 6, 8, 10, 12];
export const USUAL_MODIFIER = 2;
export const USUAL_WILD_DIE = 6;
const USUAL_TARGET = 4;
const RAISE = 4;
/** Easy and hard are the game's usual +2 and −2. */
const STEPS_PER_POINT = USUAL_MODIFIER / 5;

export function modifierFor(points: number): number {
  return inSteps(points, STEPS_PER_POINT);
}

export const wildDieMechanic: Mechanic = {
  dcs: PLAIN_DCS,
  talents: { min: 4, max: 12 },
  middling: 6,
  talentPerExtra: 2,
  // A card's place in the deck.
  initiative: "1d54",
  dice({ talent, extra, bonus, keep, wildDie = USUAL_WILD_DIE }) {
    const modifier = extra + modifierFor(bonus) + signOf(keep) * USUAL_MODIFIER;
    // The game leaves it to the GM whether an Extra's 1 is a Critical Failure.
    if (wildDie === 0) return { formula: plus(`1d${talent}x`, modifier), read: (total) => ({ total }) };
    return {
      formula: plus(`{1d${talent}x, 1d${wildDie}x}kh`, modifier),
      // The better die shows 1 only if both do.
      read: (total) => (total - modifier === 1 ? { total, mark: "fumble" } : { total }),
    };
  },
  targetFor: (dc) => Math.max(1, Math.round(USUAL_TARGET + (dc - MODERATE_DC) * STEPS_PER_POINT)),
  judge({ total, mark }, target) {
    const margin = (total - target) / STEPS_PER_POINT;
    if (mark === "fumble") return { degree: "criticalFailure", margin, slips: true };
    if (total < target) return { degree: "failure", margin, slips: false };
    return { degree: total >= target + RAISE ? "criticalSuccess" : "success", margin, slips: false };
  },
  add: (roll, points) => raiseTotal(roll, modifierFor(points)),
  // A die that is two faces larger averages one more.
  withTalent: (roll, more) => raiseTotal(roll, Math.round(more / 2)),
  passive: (faces, extra) => ({ total: faces / 2 + extra }),
};
