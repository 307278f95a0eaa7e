import type { DamageType } from "../../trial/names.js";
import type { Outcome } from "../../trial/outcomes.js";
import type { Harm } from "../harms.js";
import { ICONS } from "../icons.js";
import { damage, type EffectPart, poisonIf, type Workings } from "./effect.js";
import type { Recipe, TrapEffect } from "./recipe.js";
import { TRIGGER_PARTS } from "./triggers.js";

const PIT = { role: "obstacle", avoidDc: 14, durability: null } as const;

/** The damage of spikes, acid or lava stands for this much of the fall. */
const FEET_IN_THE_DAMAGE = 10;
const SHORTEST_FALL = 10;

function fall(feet: number): Outcome[] {
  return feet >= SHORTEST_FALL ? [{ kind: "fall", feet }] : [];
}

/** Until they climb out. Whoever works a lever or a door may be outside its area, and is kept to their own square. */
function atTheBottom({ trigger }: Recipe): Harm {
  const place = TRIGGER_PARTS[trigger].kind === "enter" ? "area" : "spot";
  return { kind: "hold", severity: "moderate", place, conditions: [], aloft: false };
}

function occupied(recipe: Recipe, isVenomous: boolean): Workings {
  return {
    effects: [atTheBottom(recipe), ...poisonIf(isVenomous)],
    onFail: [...fall(recipe.depth), { kind: "summon", targets: recipe.occupants }],
  };
}

function filledWith(type: DamageType): EffectPart["workings"] {
  return ({ depth, seconds }, dice) => ({
    effects: [damage(type, dice)],
    hits: seconds > 1 ? { dice: String(seconds), instinct: 0 } : null,
    onFail: fall(depth - FEET_IN_THE_DAMAGE),
  });
}

function climbNote({ depth }: Recipe): string {
  return `the pit is ${depth} ft deep, and it takes Athletics or Acrobatics to climb out`;
}

function occupantsNote(recipe: Recipe): string {
  const who = recipe.occupants.length > 0 ? "Its occupants attack" : "Choose its occupants, who attack";
  return `${climbNote(recipe)}. ${who} whoever falls in`;
}

function secondsNote({ depth, seconds }: Recipe): string {
  const time = seconds === 1 ? "1 second" : `${seconds} seconds`;
  return `the pit is ${depth} ft deep. Its damage is for each second inside, and a victim is out after ${time}`;
}

export const PITS: Record<Extract<TrapEffect, `pit-${string}`>, EffectPart> = {
  "pit-empty": {
    ...PIT,
    label: "Empty Pit",
    icon: ICONS.hole,
    damage: null,
    options: ["depth"],
    clue: "footsteps ring hollow here",
    action: "a black shaft opens below",
    note: climbNote,
    workings: (recipe) => ({ effects: [atTheBottom(recipe)], onFail: fall(recipe.depth) }),
  },
  "pit-monster": {
    ...PIT,
    label: "Monster Pit",
    icon: ICONS.monster,
    damage: null,
    options: ["depth", "occupants"],
    clue: "something is breathing under the floor",
    action: "a pit gapes over something hungry",
    note: occupantsNote,
    workings: (recipe) => occupied(recipe, false),
  },
  "pit-snakes": {
    ...PIT,
    label: "Snake Pit",
    icon: ICONS.snake,
    damage: null,
    options: ["depth", "occupants", "venomous"],
    clue: "a shed snakeskin is caught in a crack",
    action: "a pit opens on a hissing knot of snakes",
    note: occupantsNote,
    workings: (recipe) => occupied(recipe, recipe.venomous),
  },
  "pit-spiked": {
    ...PIT,
    label: "Spiked Pit",
    icon: ICONS.spikes,
    damage: "1d8",
    options: ["depth", "instinct"],
    clue: "a smell of rust and old meat rises from below",
    action: "a pit yawns over a bed of spikes",
    note: climbNote,
    workings: (recipe, dice) => ({
      effects: [damage("piercing", dice), atTheBottom(recipe)],
      hits: { dice: "1d20", least: 1, instinct: recipe.instinct },
      onFail: fall(recipe.depth - FEET_IN_THE_DAMAGE),
    }),
  },
  "pit-acid": {
    ...PIT,
    label: "Acid Pit",
    icon: ICONS.acid,
    damage: "2d6",
    options: ["depth", "seconds"],
    clue: "fumes from the floor sting the eyes",
    action: "a vat of fuming acid opens below",
    note: secondsNote,
    workings: filledWith("acid"),
  },
  "pit-lava": {
    ...PIT,
    label: "Lava Pit",
    icon: ICONS.lava,
    damage: "2d8",
    options: ["depth", "seconds"],
    clue: "the floor is hot through the sole of a boot",
    action: "the red glare of lava opens below",
    note: secondsNote,
    workings: filledWith("fire"),
  },
};
