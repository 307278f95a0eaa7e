import * as v from "valibot";
import { distributionOf } from "./distribution.js";
import { saying } from "./messages.js";

/** Rolls one die: a whole number from 1 to `faces`. */
export type RollDie = (faces: number) => number;

/** `count` dice of `faces` sides. A plain number is that many one-sided dice; a negative count subtracts. */
interface Term {
  count: number;
  faces: number;
}

const MAX_DICE = 1000;
const MAX_LENGTH = 100;
const TERM = String.raw`(?:\d{0,5}d[1-9]\d{0,3}|\d{1,5})`;
const FORMULA = new RegExp(String.raw`^\s*${TERM}(?:\s*[+-]\s*${TERM})*\s*$`, "i");

export function termsOf(formula: string): Term[] {
  const terms = formula
    .replaceAll(/\s/g, "")
    .toLowerCase()
    .split(/(?=[+-])/);
  return terms.map((term) => {
    const [count = "", faces = "1"] = term.replace(/^[+-]/, "").split("d");
    const sign = term.startsWith("-") ? -1 : 1;
    return { count: sign * Number(count || "1"), faces: Number(faces) };
  });
}

function isFormula(input: string): boolean {
  if (input.length > MAX_LENGTH || !FORMULA.test(input)) return false;
  const dice = termsOf(input).filter((term) => term.faces > 1);
  return dice.reduce((sum, term) => sum + Math.abs(term.count), 0) <= MAX_DICE;
}

const FORMULA_MESSAGE = saying("TRIALS.Problem.formula", { max: MAX_DICE });

function tidied(formula: string): string {
  return formula.replaceAll(/\s/g, "").toLowerCase();
}

export const formulaSchema = v.pipe(
  v.string(FORMULA_MESSAGE),
  v.check(isFormula, FORMULA_MESSAGE),
  v.transform(tidied),
);

/** One to add to another, such as "+2d10" or "-1d6". */
export const signedFormulaSchema = v.pipe(
  v.string(FORMULA_MESSAGE),
  v.check((input) => isFormula(input.replace(/^\s*[+-]/, "")), FORMULA_MESSAGE),
  v.transform((formula) => tidied(formula).replace(/^\+/, "")),
);

/** Dice of one kind are put together, so 4d10 and twice -1d10 make 2d10. With nothing left it is "0". */
export function sumOfFormulas(parts: { formula: string; times: number }[]): string {
  const counts = new Map<number, number>();
  for (const { formula, times } of parts)
    for (const { count, faces } of termsOf(formula))
      counts.set(faces, (counts.get(faces) ?? 0) + count * times);
  const order = ([faces, count]: [number, number]): number => (count < 0 ? 2 : 0) + Number(faces === 1);
  const terms = [...counts].filter(([, count]) => count !== 0).sort((a, b) => order(a) - order(b));
  if (!terms.some(([, count]) => count > 0)) return "0";
  const written = terms.map(([faces, count]) =>
    faces === 1 ? count : `${Math.min(Math.max(count, -MAX_DICE), MAX_DICE)}d${faces}`,
  );
  return written.join("+").replaceAll("+-", "-");
}

export function averageOf(formula: string, explodes = false): number {
  const throws = (faces: number): number => (explodes && faces > 1 ? faces / (faces - 1) : 1);
  return termsOf(formula).reduce(
    (sum, { count, faces }) => sum + (count * throws(faces) * (faces + 1)) / 2,
    0,
  );
}

/** So that a loaded die comes to an end. */
const MOST_THROWS = 20;

/** A die that shows its highest face is thrown again, and added. */
export function exploding(rollDie: RollDie): RollDie {
  return (faces) => {
    let total = rollDie(faces);
    for (let throws = 1; total === throws * faces && throws < MOST_THROWS; throws++) total += rollDie(faces);
    return total;
  };
}

export function rollFormula(formula: string, rollDie: RollDie): number {
  let total = 0;
  for (const { count, faces } of termsOf(formula)) {
    if (faces === 1) total += count;
    else for (let die = 0; die < Math.abs(count); die++) total += Math.sign(count) * rollDie(faces);
  }
  return total;
}

/** `count` dice, and the modifier that brings them closest to an average. */
export function diceAveraging(average: number, count: number, faces: number): string {
  const dice = `${count}d${faces}`;
  const modifier = Math.round(average - averageOf(dice));
  if (modifier === 0) return dice;
  return modifier > 0 ? `${dice}+${modifier}` : `${dice}${modifier}`;
}

const SMALLER_DICE = [12, 10, 8, 6, 4];

/** Scales the average of a formula that starts with its dice. They keep their kind, unless one alone is too much. */
export function scaleFormula(formula: string, factor: number): string {
  const [dice] = termsOf(formula);
  if (!dice) return formula;
  const count = Math.max(1, Math.floor(dice.count * factor));
  const average = averageOf(formula) * factor;
  const fits = (faces: number): boolean => faces <= dice.faces && (faces + 1) / 2 <= average + 0.5;
  return diceAveraging(average, count, [dice.faces, ...SMALLER_DICE].find(fits) ?? dice.faces);
}

/** So many of it together: twice 1d6+1 is 2d6+2. */
export function timesFormula(formula: string, times: number): string {
  return formula.replaceAll(
    /(^|[+-])(\d*)/g,
    (_, sign: string, count: string) => sign + Number(count || "1") * times,
  );
}

/** One more of its first kind of die. A plain number gains a d6. */
export function withExtraDie(formula: string): string {
  const extended = formula.replace(/(?<![-\d])(\d*)d/, (_, count: string) => `${Number(count || "1") + 1}d`);
  return extended === formula ? `${formula}+1d6` : extended;
}

/** Past this many possible totals, working out each one's chance is too slow for a sheet. */
const MOST_TOTALS = 400;

/** The chance of each total. For a formula with very many, its average stands for them all. */
export function chancesOf(formula: string): ReadonlyMap<number, number> {
  const terms = termsOf(formula);
  const spread = terms.reduce((sum, { count, faces }) => sum + Math.abs(count) * (faces - 1), 0);
  return (spread <= MOST_TOTALS && distributionOf(formula)) || new Map([[averageOf(formula), 1]]);
}
