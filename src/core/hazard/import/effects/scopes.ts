// Which degrees of success govern each phrase of a sentence.
import { FAILURES, type HarmDegree } from "../../fields/harms.js";
import { isMechanics } from "./accounting.js";
import type { Phrase } from "./phrase.js";

export type Scoped = Phrase & {
  /** Null for what is said of everyone, however they fare. */
  degrees: HarmDegree[] | null;
  /** Its clause says "also". */
  isAdded: boolean;
  /** Its clause says "instead", or is the "or" of a critical failure. */
  isInstead: boolean;
};

const BOUNDS: Phrase["kind"][] = ["roll", "degree", "open", "or"];

const AFTER_ROLL: Partial<Record<Phrase["kind"], HarmDegree[]>> = { failing: FAILURES, passing: ["success"] };

export function followsRoll(phrases: Phrase[], index: number): boolean {
  const before = phrases[index - 1];
  // A comma may stand between them, or what the roll is for.
  return (/^(?:,$|to \w)/i.test(before?.span.text ?? "") ? phrases[index - 2] : before)?.kind === "roll";
}

function isTrailing(phrases: Phrase[], index: number): boolean {
  const [before, phrase] = [phrases[index - 1], phrases[index]];
  return (
    phrase?.kind === "degree" &&
    phrase.mayTrail &&
    before !== undefined &&
    isMechanics(before) &&
    before.kind !== "roll"
  );
}

/** The next degree, if it looks back as far as this phrase. */
function trailingDegrees(phrases: Phrase[], index: number): HarmDegree[] | undefined {
  const next = phrases.findIndex(({ kind }, at) => at > index && BOUNDS.includes(kind));
  const bound = phrases[next];
  return bound?.kind === "degree" && isTrailing(phrases, next) ? bound.covers : undefined;
}

/** Null if an "or" offers a choice, which is the GM's to make. */
export function withScopes(phrases: Phrase[], opening: HarmDegree[] | null): Scoped[] | null {
  const scoped: Scoped[] = [];
  const outer = [];
  const isAttack = phrases.some(({ kind }) => kind === "strike");
  let [degrees, isAdded, isInstead] = [opening, false, false];
  for (const [index, phrase] of phrases.entries()) {
    const trailing = trailingDegrees(phrases, index);
    if (phrase.kind === "degree" || phrase.kind === "close") isInstead = false;
    else
      isInstead ||=
        /^instead$/i.test(phrase.span.text) ||
        (phrase.kind === "or" && trailing?.join() === "criticalFailure");
    if (phrase.kind === "degree")
      [degrees, isAdded] = [isTrailing(phrases, index) ? null : phrase.covers, false];
    else if (phrase.kind === "open") outer.push(degrees);
    else if (phrase.kind === "close") degrees = outer.pop() ?? null;
    else if (phrase.kind === "extra") isAdded = true;
    else if (phrase.kind === "or" && followsRoll(phrases, index)) degrees = FAILURES;
    else if (phrase.kind === "or" && !trailing && (isAttack || phrases.slice(0, index).some(isMechanics)))
      return null;
    scoped.push({
      ...phrase,
      degrees: phrase.kind === "roll" ? degrees : (trailing ?? degrees),
      isAdded,
      isInstead,
    });
    // What follows a second roll depends on that one.
    if (phrase.kind === "roll") degrees = AFTER_ROLL[phrases[index - 1]?.kind ?? "word"] ?? null;
  }
  return scoped;
}
