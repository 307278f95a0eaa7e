// A poison or a disease, with its save and its stages.
import type { AfflictionStage, HarmInput } from "../../fields/harms.js";
import { type Duration, type IntervalUnit, MAX_COUNT } from "../../fields/common.js";
import { countOf, durationOf, TIME } from "../grammar/quantities.js";
import { isNarration } from "../grammar/description.js";
import { pattern, sentencePattern } from "../grammar/words.js";
import { type Span, slice, split } from "../text/spans.js";
import { type Draft, newDraft } from "./draft.js";
import { immuneKindsIn, mayAvert, sparesSome } from "./leftovers.js";
import type { Effect } from "./phrase.js";
import { phrasesOf } from "./phrases.js";

const ENTRY = /[;.]?[\n ](?=(?:Saving Throw|Onset|Maximum Duration|Stage \d+)\b)(?<!as )/gi;
const SAVE_LABEL = /^Saving Throw:? /i;
const LONGEST = sentencePattern(`Maximum Duration:? (${TIME})`);
const ONSET = sentencePattern(`Onset:? (${TIME})`);
const STAGE = sentencePattern(`Stage (\\d):? (.{1,200}?) \\((${TIME})\\)`);
const NO_EFFECT = pattern("^(?:carrier with )?no (?:ill )?effects?$");
const JOINT = /,? (?:and|plus) |, /gi;
const DEATH = sentencePattern("Stage \\d:? (?:death|dead|the \\w+ dies)");
const MOST_CONDITIONS = 5;

export const AFFLICTION = /Saving Throw:? DC .{0,200}?Stage 1/is;

/** Null unless they are all that it says. */
function harmsOf(words: Span): Partial<AfflictionStage> | null {
  if (NO_EFFECT.test(words.text)) return {};
  const phrases = phrasesOf(words).filter(({ kind }) => kind !== "joint");
  const results = phrases.flatMap((phrase) => (phrase.kind === "effect" ? phrase.effect : []));
  const [damage, ...more] = results.filter((one) => one.kind === "damage");
  const conditions = results.filter((one) => one.kind === "condition");
  // A stage has one value for all of its conditions.
  const values = new Set(phrases.flatMap(({ span }) => /^[a-z-]+ (\d+)$/i.exec(span.text)?.[1] ?? []));
  const isWhole = conditions.length + Number(damage !== undefined) === phrases.length;
  if (!isWhole || more.length > 0 || values.size > 1 || conditions.length > MOST_CONDITIONS) return null;
  return {
    ...(damage && { amount: damage.amount as string, type: damage.type }),
    conditions: conditions.map(({ condition = "" }) => condition),
    value: Number([...values][0] ?? 1),
  };
}

/** Its damage and conditions may be followed by something else, which is added to `extras`. */
function harmsBefore(words: Span, extras: Span[]): Partial<AfflictionStage> | null {
  const whole = harmsOf(words);
  const joints = whole ? [] : [...words.text.matchAll(JOINT)].slice(0, MOST_CONDITIONS + 1).reverse();
  if (whole || /\b(?:as stage|instead|if|unless|or)\b/i.test(words.text)) return whole;
  for (const { index, 0: joint } of joints) {
    const harms = harmsOf(slice(words, 0, index));
    if (harms && extras.push(slice(words, index + joint.length))) return harms;
  }
  extras.push(words);
  return {};
}

type Pace = { every: number; unit: IntervalUnit };

/** Null for a time that is rolled. */
function paceOf(time: string): Pace | null {
  const lasts = durationOf(time);
  const every = countOf(lasts?.count, MAX_COUNT);
  return lasts && every !== null ? { every, unit: lasts.unit } : null;
}

function stageOf(
  entry: Span,
  earlier: Partial<AfflictionStage>[],
  extras: Span[],
): Partial<AfflictionStage> | null {
  const [, number, words = "", time = ""] = STAGE.exec(entry.text) ?? [];
  const pace = paceOf(time);
  if (Number(number) !== earlier.length + 1 || !pace) return null;
  const same = /^as stage (\d)$/i.exec(words)?.[1];
  const start = entry.text.indexOf(words, "Stage 1".length);
  const harms = same
    ? earlier[Number(same) - 1]
    : harmsBefore(slice(entry, start, start + words.length), extras);
  return harms ? { ...harms, ...pace } : null;
}

export interface Affliction {
  /** The save against it, for those who are exposed. */
  draft: Draft;
  /** What its stages also do, which is left to the GM. */
  riders: { line: string; span: Span }[];
}

/** Null unless its save and the pace of its stages are understood. */
export function readAffliction(name: string, body: Span, isDisease: boolean): Affliction | null {
  const pieces = split(body, ENTRY);
  const remark = SAVE_LABEL.test(pieces[0]?.text ?? "") ? undefined : pieces.shift();
  const spares = immuneKindsIn(remark?.text ?? "");
  if (remark && spares.length === 0 && (sparesSome(remark.text) || mayAvert(remark.text))) return null;
  const [opening, ...entries] = pieces;
  const label = SAVE_LABEL.exec(opening?.text ?? "");
  const [save, ...more] = opening && label ? phrasesOf(slice(opening, label[0].length)) : [];
  if (save?.kind !== "roll" || more.length > 0) return null;

  const stages: Partial<AfflictionStage>[] = [];
  const spans: Effect["spans"] = {};
  const isPlain = !remark || spares.length > 0 || isNarration(remark.text);
  const riders: Affliction["riders"] = isPlain ? [] : [{ line: `${name}: ${remark.text}`, span: remark }];
  let [lasts, onset]: [Duration | null, Pace | null] = [null, null];
  for (const entry of entries) {
    const extras: Span[] = [];
    const [longest, stage] = [
      durationOf(LONGEST.exec(entry.text)?.[1] ?? ""),
      stageOf(entry, stages, extras),
    ];
    const wait = paceOf(ONSET.exec(entry.text)?.[1] ?? "");
    riders.push(
      ...extras.map((span) => ({
        line: `${name}, ${entry.text.slice(0, "Stage 1".length)}: ${span.text}`,
        span,
      })),
    );
    if (longest) [lasts, spans.lasts] = [longest, entry];
    else if (wait) [onset, spans["onset.every"]] = [wait, entry];
    else if (stage) spans[`stages.${stages.push(stage) - 1}`] = entry;
    else if (DEATH.test(entry.text) && entry === entries.at(-1) && stages.length > 0)
      riders.push({ line: `${name}, ${entry.text}`, span: entry });
    else return null;
  }
  const affliction = isDisease ? "diseased" : "poisoned";
  const result: HarmInput = { kind: "affliction", affliction, name, stages, lasts, onset };
  const draft = newDraft(["afterHit"], { who: "cause" });
  return {
    draft: { ...draft, spares, roll: save.roll, shared: [{ result, spans }], marks: [["dc", save.span]] },
    riders,
  };
}
