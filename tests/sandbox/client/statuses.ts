import { CONFIG, isV14 } from "./globals.js";

/** Some of core's own, which a system that has conditions replaces. */
export const CORE_STATUSES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  restrain: "Restrained",
  paralysis: "Paralyzed",
  blind: "Blind",
  deaf: "Deaf",
  fear: "Frightened",
  burning: "Burning",
  poison: "Poisoned",
  invisible: "Invisible",
};

/** An array, which on v14 can also be read by id. */
export function setStatusEffects(ids, nameOf) {
  const list = ids.map((id) => ({ id, name: nameOf(id), img: "icons/svg/hazard.svg" }));
  if (isV14) for (const value of list) Object.defineProperty(list, value.id, { value });
  CONFIG.statusEffects = list;
  const blind = ids.includes("blinded") ? "blinded" : "blind";
  CONFIG.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: blind };
}
