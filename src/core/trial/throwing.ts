// Rolls that keep their dice.
import { exploding, type RollDie, termsOf, timesFormula } from "../dice.js";
import { rollAttack } from "../mechanics/d20.js";
import type { Keep } from "../mechanics/mechanic.js";
import type { Rules } from "../rulesets/index.js";
import type { Context } from "./context.js";
import type { RollResult } from "./roll.js";
import type { Throw } from "./throw-format.js";

/** A `Play`, or whatever else can number a command's throws. */
export interface Thrower {
  readonly context: Pick<Context, "commandId" | "rollDie">;
  throwsMade: number;
}

function nameFor(thrower: Thrower): Pick<Throw, "command" | "id"> {
  return { command: thrower.context.commandId, id: String(thrower.throwsMade++) };
}

function noting(rollDie: RollDie, shown: number[]): RollDie {
  return (faces) => (shown[shown.length] = rollDie(faces));
}

export function plus(formula: string, modifier: number): string {
  return modifier === 0 ? formula : `${formula}${modifier > 0 ? "+" : ""}${modifier}`;
}

/** Without its plain numbers. */
export function diceAloneOf(formula: string): string {
  const dice = termsOf(formula).filter(({ faces }) => faces > 1);
  const terms = dice.map(({ count, faces }) => `${count}d${faces}`);
  return terms.join("+").replaceAll("+-", "-") || "0";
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

export function throwAttack(
  thrower: Thrower,
  bonus: number,
  keep: Keep | null,
): { roll: RollResult; dice: Throw } {
  const shown: number[] = [];
  const roll = rollAttack(bonus, keep, noting(thrower.context.rollDie, shown));
  const formula = plus(`${shown.length}d20`, bonus);
  const dice: Throw = { ...nameFor(thrower), of: "attack", formula, faces: [shown], total: roll.total };
  return { roll, dice: keep ? { ...dice, modifier: keep === "better" ? "kh" : "kl" } : dice };
}

/** Those that have dice, as a field that is left out if none has. A plain number needs no throw. */
export function keptDice(throws: Throw[]): { dice?: Throw[] } {
  const dice = throws.filter(({ faces }) => faces.length > 0);
  return dice.length > 0 ? { dice } : {};
}

/** Several hits of one formula as one handful. Each stays apart if any came to less than nothing, and counted as 0. */
export function asOneHandful(hits: Throw[]): Throw[] {
  const [first] = hits;
  if (!first || hits.length === 1 || hits.some(({ total }) => total < 0)) return hits;
  return [
    {
      ...first,
      formula: timesFormula(first.formula, hits.length),
      faces: first.faces.map((_, term) => hits.flatMap(({ faces }) => faces[term] ?? [])),
      total: hits.reduce((sum, { total }) => sum + total, 0),
    },
  ];
}
