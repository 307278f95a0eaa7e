import type { HazardDefinition } from "./definition.js";

const LONGEST_STEP_FEET = 5;
const HIGHEST_HURDLE_FEET = 5;

/** The Athletics DC to cross so many feet of it. Zero for a mere step, and null when it is too tall to clear. */
export function jumpDc({ area }: HazardDefinition, feet: number): number | null {
  if (area.height > HIGHEST_HURDLE_FEET) return null;
  return feet <= LONGEST_STEP_FEET ? 0 : Math.round(feet);
}
