// Words, knocks and gestures.
import { plainWords } from "../words.js";
import { type HazardDefinition, type SIGNALS, type Trigger, triggersOf } from "./definition.js";

export type Signal = (typeof SIGNALS)[number];

/** The triggers that this would set off, from near enough. */
export function triggersFor(definition: HazardDefinition, kind: Signal, said: string): Trigger[] {
  const heard = plainWords(said);
  return triggersOf(definition, kind).filter(
    ({ words }) => words.length === 0 || words.some((phrase) => heard.includes(plainWords(phrase))),
  );
}
