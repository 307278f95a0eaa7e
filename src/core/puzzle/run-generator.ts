// Checks a kind's options, and sets its generator going.
import * as v from "valibot";
import { seededDice, seedSchema } from "../random.js";
import { checkArguments, oneOf } from "../schema.js";
import type { AnyPuzzle, GeneratePuzzleOptions, GeneratorRun } from "./kind.js";
import { kindOf, STORED_KIND_IDS } from "./registry.js";
import { loadCluedWords } from "./words/index.js";

function* work(made: AnyPuzzle | GeneratorRun<AnyPuzzle>): GeneratorRun<AnyPuzzle> {
  return "kind" in made ? made : yield* made;
}

export async function startGenerator(input: GeneratePuzzleOptions): Promise<GeneratorRun<AnyPuzzle>> {
  const kind = kindOf(checkArguments("generatePuzzle", { kind: oneOf(STORED_KIND_IDS) }, input));
  const entries = { ...kind.options, seed: v.optional(seedSchema, 0) };
  const { seed, ...options } = checkArguments("generatePuzzle", entries, input, ["withholdsClues"]);
  const cluedWords = kind.needsCluedWords?.(options) ? await loadCluedWords() : [];
  return work(await kind.generate(options, { rollDie: seededDice(seed), cluedWords }));
}

export function finish<T>(work: GeneratorRun<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
