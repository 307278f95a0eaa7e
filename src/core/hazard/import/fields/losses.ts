// A routine that loses actions as the hazard is worked on: "It loses 1 action for each broken nozzle."
import { say } from "../../../messages.js";
import type { ActionInput } from "../../fields/action.js";
import { countOf, NUMBER } from "../grammar/quantities.js";
import { anyOf, sentencePattern, WORD, words } from "../grammar/words.js";
import { MOST_ENTRIES, type Reading } from "../reading.js";
import type { Span } from "../text/spans.js";
import { addPieces, type Pieces } from "./pieces.js";

export interface Loss {
  sentence: Span;
  /** The routine's, and those that it loses each time. */
  actions: number;
  lost: number;
  /** Null if they are lost with each successful check. */
  pieces: Pieces | null;
}

const STOPPED =
  words(`disabled destroyed broken counteracted deactivated dispelled drained jammed removed exorcised banished
  dissipated calmed plugged sealed isolated blocked erased`);
const ALL_STOPPED = `(?:successfully )?${STOPPED}(?:,? (?:or )?${STOPPED}){0,4}`;
const NAME = `${WORD}(?: ${WORD})??`;
const CAUSE = anyOf(
  "success(?:ful (?:Disable(?: check)?|check|attempt))?(?: (?:made )?to disable(?: it| the \\w+)?)?",
  `${ALL_STOPPED} (?<name>${NAME})`,
  `(?:of (?:the|its) (?:${NUMBER} )?)?(?<early>${NAME}) (?:(?:that|which)(?: is|'s| has been) )?${ALL_STOPPED}`,
);
const EVERY_TURN = "(?: (?:each|per|every) (?:turn|round))?";
const IT = `(?:it|(?:the|this) (?:${WORD} ){0,2}${WORD})`;
const LOSES = `${IT} (?:loses?|has|have) (?<lost>${NUMBER}|an) (?:of its |fewer )?actions?${EVERY_TURN}`;
const REDUCES = `reduces? (?:its|the [\\w' ]{0,30})(?:total )?(?:number of )?actions${EVERY_TURN} by (?<lost>${NUMBER})`;
const IS_REDUCED = `(?:its|the [\\w' ]{0,30})(?:number of )?actions (?:are|is) reduced by (?<lost>${NUMBER})`;
const WORDINGS = [
  `${LOSES} (?:for (?:each|every)|per) ${CAUSE}`,
  `for (?:each|every) ${CAUSE}, ${LOSES}`,
  `for (?:each|every) ${CAUSE}, ${IS_REDUCED}`,
  `each ${CAUSE} ${REDUCES}`,
  `each ${CAUSE} removes (?<lost>${NUMBER}) actions? from (?:this|its|the) routine`,
].map(sentencePattern);

/** Makes a part for each piece that it speaks of. */
export function readLoss(reading: Reading, routine: Span[], actions: number): Loss | null {
  for (const sentence of routine) {
    const groups = WORDINGS.map((wording) => wording.exec(sentence.text)?.groups).find(Boolean);
    const lost = countOf(groups?.lost, actions);
    const [name, count] = [groups?.name ?? groups?.early?.replace(/(?<!s)s$/, ""), actions / (lost ?? NaN)];
    if (lost && Number.isInteger(count) && count > 1 && count <= MOST_ENTRIES)
      return { sentence, actions, lost, pieces: name ? addPieces(reading, name, count) : null };
  }
  return null;
}

/** Where the GM runs the routine, its actions are hers to count. */
export function tieToRoutine(
  reading: Reading,
  { sentence, actions, lost, pieces }: Loss,
  made: ActionInput[],
): void {
  const { parts, disable, escalation } = reading;
  const own = made.filter(({ when, effects = [] }) => when?.includes("turn") && effects.length > 0);
  const [first] = own;
  const name = first?.name || say("TRIALS.Original.routine");
  const holders = pieces ? parts : disable ? [disable] : [];
  if (first?.times === actions && holders.length > 0) {
    first.name = name;
    for (const holder of holders) holder.changes = [{ action: name, times: -lost }];
    return reading.mark(sentence, `counters.${pieces ? "parts.0" : "disable"}.changes.0.times`);
  }
  if (!pieces || parts.length === 0 || own.length !== actions || lost > 1)
    return reading.leave(sentence, "routine");
  // Its Strikes are actions of their own, and the least accurate is the first to go.
  for (const [index, action] of own.entries()) action.name = `${name} ${index + 1}`;
  reading.mark(sentence, `escalation.${escalation.length}.count`);
  for (const [index, action] of own.slice(1).reverse().entries())
    escalation.push({ after: "parts", count: index + 1, changes: [{ action: action.name, does: "stop" }] });
}
