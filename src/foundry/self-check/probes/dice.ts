// What the dice mechanics rely on in Foundry's Roll. Nothing here is posted to chat.
import type { Throw } from "../../../core/trial/throw-format.js";
import { rollOf } from "../../cards/foundry-roll.js";
import { expectSame } from "../support/expect.js";
import type { SelfCheckStep } from "../support/step.js";

/** A d4 fails to explode in this many rolls about once in ten million. */
const ROLLS = 56;

/** What a formula's total and each of its dice must come to, given the faces that each die showed. */
const READINGS: Record<string, (faces: number[][]) => { total: number; dice: number[] }> = {
  "{1d4x, 1d6x}kh - 2": (faces) => ({ total: Math.max(...faces.map(sum)) - 2, dice: faces.map(sum) }),
  "1d12 + 1d10 - 1d6": (faces) => {
    const [first = 0, second = 0, third = 0] = faces.flat();
    return { total: first + second - third, dice: [first, second, third] };
  },
  "3d10kl * 10 - 10 + 1d10": ([tens = [], units = []]) => ({
    total: Math.min(...tens) * 10 - 10 + sum(units),
    dice: [Math.min(...tens), sum(units)],
  }),
  "5d6cs>=5": (faces) => alone(faces.flat().filter((face) => face >= 5).length),
  "2d20min10kh": (faces) => alone(Math.max(10, ...faces.flat())),
};

function sum(faces: number[]): number {
  return faces.reduce((total, face) => total + face, 0);
}

function alone(total: number): { total: number; dice: number[] } {
  return { total, dice: [total] };
}

async function diceReadings(): Promise<void> {
  for (const [formula, read] of Object.entries(READINGS)) {
    const sizes = [...formula.matchAll(/d(\d+)/g)].map(([, size]) => Number(size));
    let hasExploded = false;
    for (let count = 0; count < ROLLS; count++) {
      const { total, dice } = await new Roll(formula).evaluate();
      const faces = dice.map(({ results }) => results.map(({ result }) => result));
      expectSame(
        `${formula}: dice.faces`,
        dice.map((die) => die.faces),
        sizes,
      );
      expectSame(formula, { total, dice: dice.map((die) => die.total) }, read(faces));
      hasExploded ||= faces.some((shown, index) => sum(shown) > (sizes[index] ?? 0));
    }
    if (formula.includes("x")) expectSame(`${formula}: exploded`, hasExploded, true);
  }
}

/** Each with what its dice terms count for. */
const THROWN: [Pick<Throw, "formula" | "faces" | "total" | "modifier">, number[]][] = [
  [{ formula: "2d20+5", faces: [[13, 17]], total: 22, modifier: "kh" }, [17]],
  [{ formula: "1d12-1d8+2", faces: [[12, 9], [7]], total: 16, modifier: "x" }, [21, 7]],
];

/** A card's dice are a Roll made from data, which keeps its faces and draws them. */
async function keptDice(): Promise<void> {
  for (const [thrown, totals] of THROWN) {
    const { formula, faces, total } = thrown;
    const roll = rollOf({ command: "check", id: "0", of: "damage", ...thrown });
    expectSame(formula, [roll.total, ...roll.dice.map((die) => die.total)], [total, ...totals]);
    const { body } = new DOMParser().parseFromString(await roll.render(), "text/html");
    const drawn = [...body.querySelectorAll(".dice-roll .dice-rolls .roll")];
    expectSame(
      `${formula}: render`,
      drawn.map(({ textContent }) => Number(textContent)),
      faces.flat(),
    );
  }
}

export const DICE_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.dice", run: diceReadings },
  { name: "TRIALS.SelfCheck.Step.keptDice", run: keptDice },
];
