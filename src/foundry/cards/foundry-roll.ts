// Dice that the rules have thrown, as a Foundry Roll. Nothing is rolled again.
import { termsOf } from "../../core/dice.js";
import type { Throw } from "../../core/trial/throw-format.js";

/** A term as Foundry stores it, with its text in a formula. */
interface Term {
  text: string;
  data: { class: string } & Record<string, unknown>;
}

interface Face {
  result: number;
  active: boolean;
  exploded?: boolean;
  discarded?: boolean;
}

function operator(sign: "+" | "-"): Term {
  return { text: sign, data: { class: "OperatorTerm", operator: sign } };
}

function resultsOf(shown: number[], faces: number, modifier: Throw["modifier"]): Face[] {
  if (modifier !== "kh" && modifier !== "kl")
    return shown.map((result) => ({ result, active: true, ...(modifier && { exploded: result === faces }) }));
  const kept = shown.indexOf(modifier === "kh" ? Math.max(...shown) : Math.min(...shown));
  return shown.map((result, index) => ({ result, active: index === kept, discarded: index !== kept }));
}

function termsIn({ formula, faces: thrown, modifier }: Throw, options: object = {}): Term[] {
  const unread = [...thrown];
  const terms = termsOf(formula).filter(({ count }) => count !== 0);
  return terms.flatMap(({ count, faces }) => {
    const [sign, number] = [operator(count < 0 ? "-" : "+"), Math.abs(count)];
    if (faces === 1) return [sign, { text: String(number), data: { class: "NumericTerm", number } }];
    const results = resultsOf(unread.shift() ?? [], faces, modifier);
    const data = { class: "Die", number, faces, modifiers: modifier ? [modifier] : [], results, options };
    return [sign, { text: `${number}d${faces}${modifier ?? ""}`, data }];
  });
}

function rollFrom(signed: Term[], total: number): Roll {
  const terms = signed[0]?.text === "+" ? signed.slice(1) : signed;
  // Foundry's own class, and not the system's, whose template may have buttons that deal damage.
  return Roll.fromData({
    class: "Roll",
    formula: terms.map(({ text }) => text).join(" "),
    terms: terms.map(({ data }) => ({ options: {}, evaluated: true, ...data })),
    options: {},
    total,
    evaluated: true,
  } as never) as Roll;
}

export function rollOf(dice: Throw): Roll {
  return rollFrom(termsIn(dice), dice.total);
}

/** All of them in one hand. Dice So Nice colours a die by its flavor, such as "fire". */
export function handfulOf(throws: Throw[]): Roll {
  return rollFrom(
    throws.flatMap((dice) => termsIn(dice, { flavor: dice.of })),
    throws.reduce((sum, { total }) => sum + total, 0),
  );
}
