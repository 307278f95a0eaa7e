// The vocabulary, and the means of building patterns from it.
import { ABILITIES, DAMAGE_TYPES, type DamageType } from "../../../trial/names.js";

export function words(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

/** Any one of these patterns. */
export function anyOf(...sources: string[]): string {
  return `(?:${sources.join("|")})`;
}

let listed: RegExp[] | null = [];

/** Heedless of case, as a book may be set in capitals. */
export function pattern(source: string, flags = ""): RegExp {
  const made = new RegExp(source, `i${flags}`);
  listed?.push(made);
  return made;
}

/** Those that were made as the reader loaded. Later ones are for one text, and are not listed. */
export function takePatterns(): RegExp[] {
  const patterns = listed ?? [];
  listed = null;
  return patterns;
}

/** A pattern for all of a sentence but its full stop. */
export function sentencePattern(source: string): RegExp {
  return pattern(`^(?:${source})[.;]?$`);
}

export const CREATURE = words(
  "creatures? characters? targets? victims? intruders? PCs? heroes hero adventurers?",
);
/** Kinds that every player character is of. */
export const LIVING = words("living_(?:and|or)_undead living breathing corporeal sentient intelligent");
export const ANYONE = words("anyone anybody everyone everybody someone whoever");
/** The one trait that changes the result of a save. */
export const INCAPACITATION = /\bincapacitation\b/i;
export const ABILITY = words(ABILITIES.join(" "));
/** Or a digit, with the accents of European names. */
export const LETTER = String.raw`[a-z\d\u00c0-\u024f]`;
/** Any one word. */
export const WORD = String.raw`[a-z][a-z'-]{0,24}`;

const OTHER_DAMAGE_NAMES: Record<string, DamageType> = {
  bleed: "untyped",
  electricity: "lightning",
  falling: "bludgeoning",
  fall: "bludgeoning",
  mental: "psychic",
  negative: "necrotic",
  sonic: "thunder",
  spirit: "radiant",
  void: "necrotic",
};
/** Vitality does nothing to the living, and we have no such type. */
export const DAMAGE_TYPE = words([...DAMAGE_TYPES, ...Object.keys(OTHER_DAMAGE_NAMES)].join(" "));

export function damageTypeOf(name = "untyped"): DamageType {
  const lowered = name.toLowerCase();
  return DAMAGE_TYPES.find((type) => type === lowered) ?? OTHER_DAMAGE_NAMES[lowered] ?? "untyped";
}

export const CONDITION =
  words(`blinded charmed clumsy confused dazed dazzled deafened doomed drained encumbered
  enfeebled fascinated fatigued flat-footed fleeing frightened grabbed grappled immobilized incapacitated off-guard
  paralyzed petrified poisoned prone restrained sickened slowed stunned stupefied unconscious weakened`);
const OTHER_CONDITION_NAMES: Record<string, string> = {
  enfeebled: "weakened",
  "flat-footed": "off-guard",
  grappled: "grabbed",
  stupefied: "dazed",
};

export function conditionOf(name: string): string {
  return OTHER_CONDITION_NAMES[name.toLowerCase()] ?? name.toLowerCase();
}

const HAS_CREATURE = pattern(String.raw`\b(?:${CREATURE}|${ANYONE}|those|party|allies|enemies|foes|you)\b`);

export function hasCreature(text: string): boolean {
  return HAS_CREATURE.test(text);
}
