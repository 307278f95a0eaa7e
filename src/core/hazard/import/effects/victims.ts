// Whom the phrases of one sentence come to.
import type { Draft } from "./draft.js";
import type { Phrase, Target } from "./phrase.js";
import type { Scoped } from "./scopes.js";

const NO_CENTRE = /\bwithin (?:an? )?\d+(?: feet|-foot (?:emanation|burst|radius))$/i;

/** Null if it names two, which one action cannot strike. Undefined if it names none. */
export function targetIn(phrases: Phrase[]): Target | null | undefined {
  const named = phrases.flatMap((one) =>
    one.kind === "target" && one.target.who !== "same" ? one.target : [],
  );
  const group = named.find((one) => one.who === "all");
  // "Those in the fire take 2d6 damage, and those beside it take 1d6" are two groups.
  const kinds = phrases.flatMap((one) =>
    one.kind === "effect"
      ? "effect"
      : one.kind === "target" && one.target.who === "all"
        ? one.target.blast.shape
        : [],
  );
  if (/area (?:effect )+(?:burst|cone|line) effect/.test(kinds.join(" "))) return null;
  // "The triggering creature and all creatures within 10 feet" are around that creature.
  const [first, second, third] = phrases.slice(
    Math.max(
      0,
      phrases.findIndex((one) => one.kind === "target" && one.target.who === "cause"),
    ),
  );
  const isAround =
    first?.kind === "target" &&
    first.target.who === "cause" &&
    second?.kind === "joint" &&
    third?.kind === "target" &&
    NO_CENTRE.test(third.span.text);
  if (
    group &&
    isAround &&
    named.every(
      (one) => one === group || one.who === "cause" || (one.who === "all" && one.blast.shape === "area"),
    )
  )
    return { who: "all", blast: { ...group.blast, onTarget: true } };
  // Whoever brought it on is always in the area, and in a burst that is centred on them.
  const coversCause = group !== undefined && (group.blast.shape === "area" || group.blast.onTarget);
  const others = named.filter((one) => !(coversCause && one.who === "cause" && !one.when));
  // "The area" is the one that it has just named.
  const shaped = others.filter((one) => one.who !== "all" || one.blast.shape !== "area");
  const left = shaped[0]?.who === "all" ? shaped : others;
  return new Set(left.map((one) => JSON.stringify(one))).size > 1 ? null : left[0];
}

export function isSameTarget(draft: Draft, target: Target): boolean {
  const isTheArea = target.who === "all" && target.blast.shape === "area" && draft.target?.who === "all";
  return isTheArea || JSON.stringify(target) === JSON.stringify(draft.target);
}

/** Gives whether it fits the draft. */
export function addTarget(
  draft: Draft,
  phrase: Extract<Scoped, { kind: "target" }>,
  before?: Phrase,
): boolean {
  const { target, span, spares = [], degrees } = phrase;
  // Only those who are struck can be spared.
  if (degrees && spares.some((kind) => !draft.spares.includes(kind))) return false;
  draft.spares = [...new Set([...draft.spares, ...spares])];
  if (target.who !== "same")
    return draft.marks.push([/\d[- ]f/i.test(span.text) ? "blast.size" : "blast.shape", span]) > 0;
  if (!target.isOne) {
    draft.mayBeAll ||= target.isEveryone && (draft.mayBeAll ?? true);
    return draft.target ? draft.target.who !== "cause" : draft.template !== null || draft.mayBeAll === true;
  }
  // It is not said which one of several is attacked.
  if (draft.target?.who === "all" && /^against$/i.test(before?.span.text ?? "")) return false;
  if (draft.mayBeCause && !draft.mayBeAll && (!degrees || (/^the/i.test(span.text) && !draft.template)))
    draft.target ??= { who: "cause" };
  return true;
}

/** One that names nobody as it springs strikes whoever sprang it, who must be among its victims. Its roll is listed. */
export function withSomeVictim(draft: Draft): Draft {
  const { target, template, mayBeAll, mayBeCause, roll, marks, doubts } = draft;
  const span = marks.find(([path]) => path === "dc" || path === "bonus")?.[1];
  if (target || template || mayBeAll || !mayBeCause || !roll || !span) return draft;
  return { ...draft, target: { who: "cause" }, doubts: [...doubts, span] };
}
