// Which look suits an action: what it does leaves a few that could be true, and its form picks among them.
import type { DamageType } from "../../trial/names.js";
import type { HazardDefinition } from "../definition.js";
import { type Action, outcomesOf } from "../fields/action.js";
import { type Look, LOOKS } from "../fields/look.js";
import { ICONS } from "../icons.js";
import { isHarmless } from "../worth.js";
import { looksNamedIn } from "./words.js";

export interface Appearance {
  look: Look;
  /** It colours a cloud or a rune, and fills a pit. */
  element: DamageType | null;
}

/** It is seen in the dark. */
export function givesLight(look: string | undefined): boolean {
  return look === "flame" || look === "lightning" || look === "rune";
}

/** The first of each is the usual one. */
const BY_DAMAGE: Record<DamageType, readonly Look[]> = {
  fire: ["flame"],
  cold: ["frost"],
  lightning: ["lightning"],
  acid: ["acid"],
  poison: ["gas", "darts", "spikes", "blades", "jaws", "swarm", "vines"],
  necrotic: ["rune", "gas", "swarm"],
  psychic: ["rune", "gas"],
  radiant: ["rune"],
  force: ["rune", "wind", "shockwave"],
  thunder: ["shockwave"],
  piercing: ["darts", "spikes", "jaws", "bars", "vines", "swarm", "blades", "net", "chains"],
  slashing: ["blades", "jaws", "vines", "sand", "wind", "swarm", "net", "chains"],
  bludgeoning: [
    "shockwave",
    "stone",
    "water",
    "wind",
    "sand",
    "frost",
    "vines",
    "chains",
    "bars",
    "net",
    "jaws",
  ],
  untyped: ["shockwave", ...LOOKS],
};

const PHYSICAL: DamageType[] = ["bludgeoning", "piercing", "slashing"];
/** A flaming blade is seen as flame, but a poisoned one as a blade. */
const ENERGIES: DamageType[] = ["fire", "cold", "lightning", "acid", "thunder"];
const HOLDS: readonly Look[] = [
  "net",
  "bars",
  "chains",
  "vines",
  "jaws",
  "sand",
  "stone",
  "water",
  "frost",
  "rune",
  "pit",
];
const FLOODS: readonly Look[] = ["water", "sand", "acid", "gas", "flame"];
const FALLS: readonly Look[] = ["pit", "wind"];

/** A maker's icon tells the form that it rolled or built. */
const BY_ICON: Partial<Record<keyof typeof ICONS, Look>> = {
  ...{ acid: "acid", barbs: "blades", blade: "blades", boulder: "stone", cage: "bars", dart: "darts" },
  ...{ flame: "flame", fly: "swarm", gas: "gas", jaws: "jaws", mushrooms: "gas", net: "net", orb: "rune" },
  ...{ portcullis: "bars", quicksand: "sand", ram: "shockwave", rocks: "stone", rune: "rune" },
  ...{ spears: "spikes", spell: "rune", spikes: "spikes", vine: "vines", water: "water", wind: "wind" },
  ...{ hole: "pit", hatch: "pit", secret: "stone", shards: "blades" },
};

function elementOf(action: Action): DamageType | null {
  const harms = [...action.effects, ...outcomesOf(action)];
  // A wound that goes on bleeding says nothing of what made it.
  const harm =
    harms.find((one) => one.kind === "damage") ??
    harms.filter((one) => one.kind === "ongoing").find(({ type }) => !PHYSICAL.includes(type));
  return harm?.type ?? (harms.some(({ kind }) => kind === "affliction") ? "poison" : null);
}

function isOfTheMind({ save }: Action): boolean {
  return ["will", "wisdom", "intelligence", "charisma"].includes(save);
}

/** The looks that could be true of it, the usual one first. */
function candidatesFor({ movement, onSprung }: HazardDefinition, action: Action): readonly Look[] {
  const outcomes = [...outcomesOf(action), ...action.onUse];
  const has = (kind: string): boolean => [...action.effects, ...outcomes].some((one) => one.kind === kind);
  const element = elementOf(action);
  if (action.rise > 0) return FLOODS;
  if (has("fall")) return FALLS;
  if (has("damage") && element) {
    const isHeavy = element === "bludgeoning" && (movement !== null || action.blast.shape === "area");
    return isHeavy && action.save !== "ac" ? ["stone", ...BY_DAMAGE[element]] : BY_DAMAGE[element];
  }
  if (has("teleport") || has("spell")) return ["rune", "wind", "water"];
  if (isOfTheMind(action)) return ["rune", "gas", "swarm"];
  if (has("hold")) return HOLDS;
  if (element && element !== "poison") return BY_DAMAGE[element];
  if (action.save === "ac") return ["darts", ...LOOKS];
  if (has("affliction") || ["fortitude", "constitution"].includes(action.save)) return ["gas", ...LOOKS];
  return [onSprung.some(({ kind }) => kind === "spell") ? "rune" : "shockwave", ...LOOKS];
}

/** The more particular first: the action's name, the hazard's, then its keywords. */
function formsNamed({ keywords }: HazardDefinition, action: Action, name: string): Look[] {
  return [action.name, name, ...keywords].flatMap(looksNamedIn);
}

/** A maker has one action in one form, whatever else its dice have made it do. */
function formMade({ origin, actions }: HazardDefinition, action: Action): Look | undefined {
  if (!origin || actions.length > 1) return undefined;
  const icon = Object.entries(ICONS).find(([, path]) => path === origin.icon)?.[0];
  const forms = [...looksNamedIn(origin.name), BY_ICON[icon as keyof typeof ICONS]];
  if (forms.includes("pit")) return "pit";
  const isEnergy = ENERGIES.some((type) => type === elementOf(action));
  return isEnergy || outcomesOf(action).some(({ kind }) => kind === "fall" || kind === "teleport")
    ? undefined
    : forms[0];
}

/** The look that it has unless the GM chooses another. `name` is the hazard's. */
export function usualLook(definition: HazardDefinition, action: Action, name: string): Look {
  if (isHarmless(definition)) return "rune";
  const candidates = candidatesFor(definition, action);
  const named = formsNamed(definition, action, name).find((look) => candidates.includes(look));
  return formMade(definition, action) ?? named ?? (candidates[0] as Look);
}

/** Null if it is to show nothing. */
export function appearanceOf(definition: HazardDefinition, action: Action, name: string): Appearance | null {
  const look = action.look ?? usualLook(definition, action, name);
  return look === "none" ? null : { look, element: elementOf(action) };
}
