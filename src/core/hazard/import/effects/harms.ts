// What a sentence's phrases do to the victims of a draft. Each function gives false if its phrase does not fit.
import { FAILURES, HARM_DEGREES, type HarmDegree } from "../../fields/harms.js";
import { copyOf } from "./copy.js";
import { type Draft, effectsOf, isDamage, keyOf } from "./draft.js";
import type { Effect, Lasting, PhraseOf } from "./phrase.js";
import type { Scoped } from "./scopes.js";

type ScopedOf<Kind extends Scoped["kind"]> = Scoped & PhraseOf<Kind>;

const MOST_EFFECTS = 10;
const HOLDS = ["grabbed", "immobilized", "restrained"];
/** No duration is meant for these, even when one follows. */
const UNTIMED = ["prone"];

function isCritical(degrees: HarmDegree[]): boolean {
  return degrees.length === 1 && degrees[0] === "criticalFailure";
}

/** A worse degree's effect takes the place of the same one of a lesser degree, and keeps its duration. */
function put(effects: Effect[], effect: Effect, replaces: boolean): Effect[] {
  const old = replaces && !effect.isExtra ? effects.find((one) => keyOf(one) === keyOf(effect)) : undefined;
  if (!old) return [...effects, effect];
  if (old.result.kind === effect.result.kind)
    effect.result = { ...old.result, ...effect.result } as Effect["result"];
  return effects.map((one) => (one === old ? effect : one));
}

/** What comes "instead" is known to replace only one like itself. */
export function hasLike({ own }: Draft, effect: Effect, degrees: HarmDegree[] | null): boolean {
  return (
    degrees?.length === 1 &&
    degrees.every((degree) => own[degree].some((one) => keyOf(one) === keyOf(effect)))
  );
}

export function addEffect(draft: Draft, effect: Effect, degrees: HarmDegree[] | null): boolean {
  if (effectsOf(draft).length >= MOST_EFFECTS * HARM_DEGREES.length) return false;
  if (!degrees) return draft.shared.push(effect) > 0;
  // Whether it is on top of the general damage or instead of it must be said.
  const hasShare = degrees.some((degree) => draft.shares[degree] !== undefined) || draft.roll?.isBasic;
  if (isDamage(effect) && draft.shared.some(isDamage) && !effect.isExtra && !hasShare && !draft.hasOrElse)
    return false;
  const replaces = degrees.length === 1;
  for (const degree of degrees) draft.own[degree] = put(draft.own[degree], effect, replaces);
  return true;
}

export function effectOf({ effect: result, isExtra, isAdded, span }: ScopedOf<"effect">): Effect {
  const field = ["amount", "feet", "count", "by", "lasts"].find((one) => one in result) ?? "condition";
  return { result, spans: { [field]: span }, isExtra: isExtra || (isAdded && result.kind === "damage") };
}

/** In "blinded for 1 round (1 minute on a critical failure)", the second time belongs to a copy of the first effect. */
function subjectsOf(draft: Draft, open: Effect[], { degrees }: Scoped, earlier: Effect[]): Effect[] {
  if (open.length > 0 || !degrees || !isCritical(degrees)) return open;
  const copies = earlier.slice(-1).map((effect) => ({ ...copyOf(effect), spans: {} }));
  return copies.filter((copy) => addEffect(draft, copy, degrees));
}

/** How long another condition lasts, for one that lasts "while" that does. Pathfinder's frightened falls by 1 each round. */
function lengthOf(condition: string, earlier: Effect[], subject: Effect): Lasting | null {
  const [other, ...more] = new Set(earlier.filter((one) => keyOf(one) === condition && one !== subject));
  if (other?.result.kind !== "condition" || more.length > 0 || other.result.ends === "save") return null;
  const { lasts, value } = other.result;
  if (lasts) return { lasts: { count: lasts.count ?? "1", unit: lasts.unit ?? "rounds" } };
  const isFear = condition === "frightened" && /\d$/.test(other.spans.condition?.text ?? "");
  return isFear ? { lasts: { count: String(value), unit: "rounds" } } : null;
}

/** `open` are the effects of this clause that have no duration yet, and `earlier` all those of the sentence. */
export function qualify(
  draft: Draft,
  phrase: ScopedOf<"lasting" | "escape" | "feet">,
  open: Effect[],
  earlier: Effect[],
): boolean {
  const subjects = subjectsOf(draft, open, phrase, earlier);
  const last = subjects.at(-1);
  if (!last) return false;
  if (phrase.kind === "escape") return holdWith(last, phrase);
  if (phrase.kind === "feet") {
    last.spans.feet = phrase.span;
    return last.result.kind === "push" && Boolean(Object.assign(last.result, { feet: phrase.feet }));
  }
  const [lasting, { span }] = [
    phrase.whileHas
      ? lengthOf(
          phrase.whileHas,
          [...earlier, ...(phrase.degrees ?? []).slice(0, 1).flatMap((one) => draft.own[one])],
          last,
        )
      : phrase.lasting,
    phrase,
  ];
  if (!lasting) return false;
  const isSaveEnds = "ends" in lasting && lasting.ends === "save";
  const conditions = subjects.filter(
    ({ result }) => result.kind === "condition" && !UNTIMED.includes(result.condition ?? ""),
  );
  // One with a value runs down by itself, so in "frightened 2 and fleeing for 1 round" only the last is timed.
  if (["ongoing", "penalty"].includes(last.result.kind) && "lasts" in lasting) {
    last.spans.lasts = span;
    return conditions.length === 0 && Boolean(Object.assign(last.result, lasting));
  }
  const timed = isSaveEnds
    ? [last]
    : conditions.filter(
        (one) => keyOf(one) === keyOf(last) || !/frightened|sickened|drained|doomed|stunned/.test(keyOf(one)),
      );
  if (!timed.includes(last) || !["condition", "ongoing"].includes(last.result.kind)) return false;
  for (const { result } of timed) Object.assign(result, { lasts: null, ends: "lifted" }, lasting);
  last.spans["lasts" in lasting ? "lasts" : "ends"] = span;
  return true;
}

export function holdWith(effect: Effect, { dc, skills, span }: PhraseOf<"escape">): boolean {
  const { result } = effect;
  if (!HOLDS.includes(keyOf(effect)) || !(result.kind === "condition" || result.kind === "hold"))
    return false;
  const held = result.kind === "hold" ? result : { conditions: [keyOf(effect)], lasts: result.lasts };
  effect.result = { ...held, kind: "hold", ...(dc !== null && { dc }), ...(skills && { skills }) };
  const { condition, conditions = condition, ...others } = effect.spans;
  effect.spans = { ...others, ...(conditions && { conditions }), dc: span };
  return true;
}

export function addShare(draft: Draft, { share, degree, degrees, span }: ScopedOf<"share">): boolean {
  const covered = degree ? [degree] : degrees;
  if (!covered || (share === 2 && !isCritical(covered))) return false;
  for (const one of covered) draft.shares[one] = share;
  draft.marks.push([covered.some((one) => FAILURES.includes(one)) ? "basic" : "onPass", span]);
  return true;
}

export function copyDegree(draft: Draft, { degree, degrees }: ScopedOf<"asDegree">): boolean {
  const [own] = degrees ?? [];
  if (!own || !draft.lined.includes(degree)) return false;
  draft.own[own] = [...draft.own[degree]];
  draft.shares[own] = draft.shares[degree];
  return true;
}
