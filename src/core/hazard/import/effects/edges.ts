// A save against a fall that has already been told of, such as Pathfinder's Grab an Edge.
import { ANY_SAVE } from "../../fields/harms.js";
import { dcOf } from "../documents/source.js";
import { anyOf, CREATURE, sentencePattern } from "../grammar/words.js";
import type { Span } from "../text/spans.js";
import { copyOf } from "./copy.js";
import { type Draft, isDamage } from "./draft.js";
import type { Effect } from "./phrase.js";

const SAVE = String.raw`(?:an? (?:successful )?)?DC (?<dc>\d{1,3})(?: Reflex(?: save)?)?`;
const WHO = `(?:(?:(?:an?|the|that|these|each|any) )?(?:falling |triggering )?${CREATURE}|they|it)`;
const TRIES = anyOf(
  "(?:try|attempt) to ",
  String.raw`(?:attempt|make) an? DC (?<early>\d{1,3}) Reflex save to `,
  "use (?:the |a reaction to |its reaction to )",
);
const HOW = "(?:snag|catch|cling(?:ing)? to|grab(?:bing)?) [a-z' ]{1,70}?";
const AVOID = `(?:(?: to ${HOW})? to avoid (?:falling(?: in)?|the fall(?: and the damage)?)(?: by ${HOW})?)?`;
const GRABS = sentencePattern(
  `${WHO} can ${TRIES}?Grab (?:an|the) Edge(?: reaction| as a reaction)?${AVOID}(?: (?:with |\\()${SAVE}\\)?)?${AVOID}`,
);
const CLIMB = String.raw`Climb [\w' ]{1,30}`;
const GIVES_DC = sentencePattern(
  String.raw`the DC to (?:${CLIMB} or )?Grab an Edge(?: or ${CLIMB})? is (?<dc>\d{1,3})`,
);

const ANY_ROLL = String.raw`DC (?<dc>\d{1,3}) (?<name>Dex|Str|Reflex)\w* (?:save|saving throw)`;
const CATCHES = String.raw`(?:catch|grab|leap|jump)(?:e?s)? (?:the (?:edge|ledge|rim|lip)|clear|aside|back)`;
const NO_FALL = "avoids? (?:falling(?: in(?:to the pit)?)?|the fall)";
const ESCAPES = anyOf(`${CATCHES} and ${NO_FALL}`, NO_FALL, CATCHES);
const AVOIDS_FALL = [
  `${WHO} (?:that|who) succeeds (?:on|at) an? ${ANY_ROLL} ${ESCAPES}(?: instead)?`,
  `${WHO} can (?:make|attempt) an? ${ANY_ROLL} to ${ESCAPES}`,
  `an? successful ${ANY_ROLL} ${NO_FALL}`,
].map(sentencePattern);

/** Other harm, such as fire, may strike those who keep their footing too. */
function isOfFall({ result }: Effect): boolean {
  if (result.kind === "damage") return result.type === "bludgeoning" || result.type === "piercing";
  return result.kind === "fall" || (result.kind === "condition" && result.condition === "prone");
}

function readAvoiding(last: Draft, sentence: Span): Draft | null {
  const { dc: digits, name = "" } =
    AVOIDS_FALL.map((wording) => wording.exec(sentence.text)).find(Boolean)?.groups ?? {};
  const [dc, save] = [dcOf(digits), ANY_SAVE.find((one) => one.startsWith(name.toLowerCase()))];
  if (dc === null || last.roll || last.shared.length === 0 || !last.shared.every(isOfFall)) return null;
  return { ...copyOf(last), roll: { save, dc, avertsAll: true }, marks: [...last.marks, ["dc", sentence]] };
}

/** Gives the changed draft, or null if the sentence is no such thing. Its roll has no DC until a sentence gives one. */
export function readEdge(last: Draft, sentence: Span): Draft | null {
  const [grabs, given] = [GRABS.exec(sentence.text), GIVES_DC.exec(sentence.text)];
  const falls = last.shared.some((effect) => isDamage(effect) || effect.result.kind === "fall");
  const isDue = grabs ? last.roll === null : given !== null && last.roll !== null && lacksDc(last);
  if (!falls || !isDue) return readAvoiding(last, sentence);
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
