// Rolls that keep their dice.
import { exploding, type RollDie, termsOf } from "../dice.js";
import type { Rules } from "../rulesets/index.js";
import type { Context } from "./context.js";
import type { Throw } from "./throw-format.js";

/** A `Play`, or whatever else can number a command's throws. */
export interface Thrower {
  readonly context: Pick<Context, "commandId" | "rollDie">;
  throwsMade: number;
}

export function nameFor(thrower: Thrower): Pick<Throw, "command" | "id"> {
  return { command: thrower.context.commandId, id: String(thrower.throwsMade++) };
}

export function noting(rollDie: RollDie, shown: number[]): RollDie {
  return (faces) => (shown[shown.length] = rollDie(faces));
}

export function plus(formula: string, modifier: number): string {
  return modifier === 0 ? formula : `${formula}${modifier > 0 ? "+" : ""}${modifier}`;
}

export function throwDice(thrower: Thrower, of: Throw["of"], formula: string, explodes = false): Throw {
  const faces: number[][] = [];
  let total = 0;
  for (const term of termsOf(formula)) {
    if (term.faces === 1) total += term.count;
    if (term.faces === 1 || term.count === 0) continue;
    const rollOnce = noting(thrower.context.rollDie, (faces[faces.length] = []));
    const rollDie = explodes ? exploding(rollOnce) : rollOnce;
    for (let die = 0; die < Math.abs(term.count); die++) total += Math.sign(term.count) * rollDie(term.faces);
  }
  return { ...nameFor(thrower), of, formula, faces, total, ...(explodes && { modifier: "x" }) };
}

export function throwDamage(thrower: Thrower, of: Throw["of"], formula: string, { game }: Rules): Throw {
  return throwDice(thrower, of, formula, game?.damageExplodes);
}

export function amountOf({ total }: Throw): number {
  return Math.max(0, total);
}

/** Those that have dice, as a field that is left out if none has. A plain number needs no throw. */
export function keptDice(throws: Throw[]): { dice?: Throw[] } {
  const dice = throws.filter(({ faces }) => faces.length > 0);
  return dice.length > 0 ? { dice } : {};
}
