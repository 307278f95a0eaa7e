import { ABILITIES, CONDITIONS, SKILLS } from "../../src/core/trial/names.js";
import type { Outcome } from "../../src/core/trial/outcomes.js";

export function outside(names: string[], known: readonly string[]): string[] {
  return names.filter((name) => !known.includes(name));
}

/** A journal pack serves every system, and only the neutral names mean something in all of them. */
export function checkNeutralNames(skills: string[], outcomes: Outcome[]): string[] {
  const conditions = outcomes.flatMap((outcome) => (outcome.kind === "condition" ? [outcome.condition] : []));
  return [
    ...outside(skills, [...SKILLS, ...ABILITIES]).map((name) => `${name} is not a neutral skill or ability`),
    ...outside(conditions, CONDITIONS).map((name) => `${name} is not a neutral condition`),
  ];
}
