// pf2e's feats and armour apply only to a roll that says what it is against. These are the words that its own hazards use.
import type { Condition, DamageType } from "../../core/trial/names.js";
import type { RollSource } from "../adapter.js";
import { neutralName } from "../names.js";

/** Radiant is not vitality, which does nothing to the living. */
export const DAMAGE_TYPES: Partial<Record<DamageType, string>> = {
  lightning: "electricity",
  necrotic: "void",
  psychic: "mental",
  radiant: "spirit",
  thunder: "sonic",
};

export const CONDITIONS: Partial<Record<Condition, string>> = {
  dazed: "stupefied",
  diseased: "sickened",
  poisoned: "sickened",
  weakened: "enfeebled",
};

/** The other damage types are traits too. */
const NOT_TRAITS = ["bludgeoning", "piercing", "slashing", "untyped"];

const TRAITS_OF_HARM = new Map([
  ["poison", ["poison"]],
  ["poisoned", ["poison"]],
  ["disease", ["disease"]],
  ["diseased", ["disease"]],
  ["curse", ["curse"]],
  ["frightened", ["emotion", "fear", "mental"]],
  ["confused", ["mental"]],
]);

/** Disable a Device has had both slugs. */
const ACTIONS = { notice: [], disable: ["disable-a-device", "disable-device"], escape: ["escape"] };

function effectOptions(
  { isArea, isMagical, damage = [], inflicts = [] }: RollSource,
  ownTraits: string[],
): string[] {
  const traits = [
    ...ownTraits,
    ...damage.filter((type) => !NOT_TRAITS.includes(type)).map((type) => DAMAGE_TYPES[type] ?? type),
    ...inflicts.flatMap((harm) => TRAITS_OF_HARM.get(harm) ?? []),
  ];
  return [
    ...traits.flatMap((trait) => [trait, `item:trait:${trait}`, `origin:action:trait:${trait}`]),
    ...inflicts.map((harm) => `inflicts:${neutralName(CONDITIONS, harm)}`),
    ...(damage.length > 0 ? ["damaging-effect"] : []),
    ...(isArea ? ["area-effect"] : []),
    ...(isMagical ? ["item:magical"] : []),
  ];
}

export function rollOptionsOf(source: RollSource): string[] {
  const { kind, purpose, isMagical } = source;
  const traits = [...(kind === "trap" ? ["trap"] : []), ...(isMagical ? ["magical"] : [])];
  // The hazard is the target of what is done to it. Trap Finder looks for an origin even on Perception.
  const roles = purpose === "resist" || purpose === "escape" ? ["origin"] : ["origin", "target"];
  const own =
    purpose === "resist" ? effectOptions(source, traits) : ACTIONS[purpose].map((slug) => `action:${slug}`);
  const about = roles.flatMap((role) => [
    `${role}:type:hazard`,
    ...traits.map((trait) => `${role}:trait:${trait}`),
  ]);
  const options = new Set(["hazard", ...traits, ...about, ...own]);
  // On a save or AC, the bare word switches on Wary Disarmament, which is only for a trap set off by disarming it.
  if (!roles.includes("target")) options.delete("trap");
  return [...options];
}
