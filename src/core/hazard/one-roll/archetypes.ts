import { AMBIENT_AFFLICTION } from "./ambient-affliction.js";
import { DISPLACEMENT } from "./displacement.js";
import { INSTANT_STRIKE } from "./instant-strike.js";
import { UTILITY } from "./utility.js";

export const ARCHETYPES = {
  "instant-strike": INSTANT_STRIKE,
  displacement: DISPLACEMENT,
  "ambient-affliction": AMBIENT_AFFLICTION,
  utility: UTILITY,
};
