// What the schema allows in a GM's own challenge, but a ready one must not do.
import type { ChallengeDefinition } from "../../src/core/challenge/definition.js";
import { ABILITIES, CONDITIONS, SKILLS } from "../../src/core/trial/names.js";
import { MODULE_ID } from "../lib/manifest.js";

export const CHALLENGE_TYPE = `${MODULE_ID}.challenge`;

export function checkChallenge(definition: ChallengeDefinition, gmNotes: string): string[] {
  return [...checkUnlocks(definition, gmNotes), ...checkNames(definition)];
}

function outside(names: string[], known: readonly string[]): string[] {
  return names.filter((name) => !known.includes(name));
}

function checkUnlocks({ approaches }: ChallengeDefinition, gmNotes: string): string[] {
  const ids = approaches.map(({ id }) => id);
  const unlocked = approaches.flatMap(({ id, unlocks }) => outside(unlocks, [id]));
  const unreachable = approaches.filter(
    ({ id, name, hidden }) => hidden && !unlocked.includes(id) && !(name && gmNotes.includes(name)),
  );
  return [
    ...outside(unlocked, ids).map((id) => `unlocks names no approach: ${id}`),
    ...unreachable.map(({ id }) => `hidden approach ${id} is neither unlocked nor named in the GM's notes`),
  ];
}

/** The pack serves every system, and only the neutral names mean something in all of them. */
function checkNames({ approaches, recurring, endings }: ChallengeDefinition): string[] {
  const skills = [...approaches.flatMap(({ skills }) => skills), ...recurring.map(({ skill }) => skill)];
  const conditions = [
    ...approaches.flatMap(({ onPass, onFail }) => [...onPass, ...onFail]),
    ...recurring.flatMap(({ cost }) => cost),
    ...Object.values(endings).flatMap(({ outcomes }) => outcomes),
  ].flatMap((outcome) => (outcome.kind === "condition" ? [outcome.condition] : []));
  return [
    ...outside(skills, [...SKILLS, ...ABILITIES]).map((name) => `${name} is not a neutral skill or ability`),
    ...outside(conditions, CONDITIONS).map((name) => `${name} is not a neutral condition`),
  ];
}
