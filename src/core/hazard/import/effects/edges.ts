// Pathfinder's Grab an Edge, which is a Reflex save against a fall.
import { dcOf } from "../documents/source.js";
import { anyOf, CREATURE, sentencePattern } from "../grammar/words.js";
import type { Span } from "../text/spans.js";
import { copyOf } from "./copy.js";
import { type Draft, isDamage } from "./draft.js";

const SAVE = String.raw`(?:an? (?:successful )?)?DC (?<dc>\d{1,3})(?: Reflex(?: save)?)?`;
const WHO = `(?:(?:an?|the|that|each|any) )?(?:falling |triggering )?${CREATURE}`;
const TRIES = anyOf(
  "(?:try|attempt) to ",
  String.raw`(?:attempt|make) an? DC (?<early>\d{1,3}) Reflex save to `,
  "use (?:the |a reaction to |its reaction to )",
);
const AVOID = "(?: to avoid (?:falling(?: in)?|the fall(?: and the damage)?))?";
const GRABS = sentencePattern(
  `${WHO} can ${TRIES}?Grab an Edge(?: reaction| as a reaction)?${AVOID}(?: (?:with |\\()${SAVE}\\)?)?${AVOID}`,
);
const CLIMB = String.raw`Climb [\w' ]{1,30}`;
const GIVES_DC = sentencePattern(
  String.raw`the DC to (?:${CLIMB} or )?Grab an Edge(?: or ${CLIMB})? is (?<dc>\d{1,3})`,
);

/** Gives the changed draft, or null if the sentence is no such thing. Its roll has no DC until a sentence gives one. */
export function readEdge(last: Draft, sentence: Span): Draft | null {
  const [grabs, given] = [GRABS.exec(sentence.text), GIVES_DC.exec(sentence.text)];
  const falls = last.shared.some((effect) => isDamage(effect) || effect.result.kind === "fall");
  const isDue = grabs ? last.roll === null : given !== null && last.roll !== null && lacksDc(last);
  if (!falls || !isDue) return null;
  const { early, dc: digits = early } = (grabs ?? given)?.groups ?? {};
  const dc = dcOf(digits) ?? undefined;
  if (digits && !dc) return null;
  const draft = copyOf(last);
  draft.roll = { save: "reflex", dc, avertsAll: true };
  if (dc) draft.marks.push(["dc", sentence]);
  return draft;
}

function lacksDc({ roll }: Draft): boolean {
  return roll?.save === "reflex" && roll.dc === undefined;
}
