// A sentence that is not understood whole may still be, once the clauses that only add something are left to the GM.
import type { HarmDegree } from "../../fields/harms.js";
import { governs, isNarration, isStory } from "../grammar/description.js";
import { anyOf, pattern, words } from "../grammar/words.js";
import { slice, type Span } from "../text/spans.js";
import { isAccountedFor, isMechanics } from "./accounting.js";
import { aims, endingIn, endsWithVictims, ONLY_FEELS, openingOf, sharesTime } from "./clause-parts.js";
import { mayAvert, namesOthers, sparesSome } from "./leftovers.js";
import type { Phrase } from "./phrase.js";
import { withScopes } from "./scopes.js";

/** A clause that is left to the GM, with the degree whose victims it befalls. */
export interface Extra {
  span: Span;
  degree: HarmDegree | null;
  /** It comes before the rules, and whom it names has been read. */
  isLead?: boolean;
  /** It only tells how a rule that follows comes about, so the GM is shown it but need do nothing. */
  isNarration?: boolean;
}

export interface Trimmed {
  kept: Phrase[];
  extras: Extra[];
}

interface Clause {
  /** The commas and conjunctions before it. */
  joints: Phrase[];
  phrases: Phrase[];
}

const MOST_CLAUSES = 12;
/** A clause with one of these may take back what the others have said. */
const HEDGE = pattern(
  anyOf(
    String.raw`^\(?${words(`but or if when while though although however only provided as_long_as until for each every per
      minus \\w+_times twice which_is`)}\b`,
    String.raw`\b${words("instead unless except otherwise rather_than other_than")}\b`,
  ),
);
const CONDITIONAL = /\b(?:if|when(?:ever)?|each (?:round|turn)|per)\b/i;

function clausesOf(phrases: Phrase[]): Clause[] {
  const clauses: Clause[] = [{ joints: [], phrases: [] }];
  let depth = 0;
  for (const phrase of phrases) {
    depth += Number(phrase.kind === "open") - Number(phrase.kind === "close");
    const isJoint = phrase.kind === "joint" && (depth <= 0 || phrase.span.text === ";");
    if (isJoint && clauses.at(-1)?.phrases.length) clauses.push({ joints: [], phrases: [] });
    clauses.at(-1)?.[isJoint ? "joints" : "phrases"].push(phrase);
  }
  return clauses;
}

/** The one that names all of those that govern the next phrase. */
function degreeAfter(kept: Phrase[], next: Phrase): HarmDegree | null {
  const degrees = withScopes([...kept, next], null)?.at(-1)?.degrees ?? [];
  return degrees.find((one) => one === "failure" || one === "success") ?? degrees[0] ?? null;
}

/** Null if what is not understood may change who is hit, or how hard. */
export function trim(sentence: Span, phrases: Phrase[], isUnderDegree: boolean): Trimmed | null {
  const { kept, extras } = withoutAsides(sentence, phrases);
  const trimmed = trimClauses(sentence, kept, isUnderDegree);
  if (!trimmed) return null;
  const isApart = ({ span }: Extra): boolean =>
    !trimmed.extras.some((one) => one.span.from <= span.from && span.to <= one.span.to);
  const lastRule = trimmed.kept.findLast(({ kind }) => ["effect", "share", "roll", "strike"].includes(kind));
  const clauses = trimmed.extras.map((extra) => ({
    ...extra,
    isNarration:
      (extra.isLead || extra.span.to <= (lastRule?.span.from ?? 0)) && isNarration(extra.span.text),
  }));
  return { kept: trimmed.kept, extras: [...clauses, ...extras.filter(isApart)] };
}

/** Leaves each remark in brackets that follows a rule and only adds to it. */
function withoutAsides(sentence: Span, phrases: Phrase[]): Trimmed {
  const trimmed: Trimmed = { kept: [], extras: [] };
  const { kept, extras } = trimmed;
  for (const phrase of phrases) {
    kept.push(phrase);
    const start = phrase.kind === "close" ? kept.findLastIndex(({ kind }) => kind === "open") : -1;
    const aside = start < 0 ? [] : kept.slice(start);
    const [open] = aside;
    if (!open || !aside.some(({ kind }) => kind === "word") || !kept.slice(0, start).some(isMechanics))
      continue;
    const span = slice(sentence, open.span.from - sentence.from, phrase.span.to - sentence.from);
    const isRule = aside.some(({ kind }) => ["roll", "share", "degree", "step"].includes(kind));
    if (isRule || HEDGE.test(span.text) || sparesSome(span.text) || kept[start - 1]?.kind === "target")
      continue;
    kept.length = start;
    extras.push({ span, degree: degreeAfter(kept, open) });
  }
  return trimmed;
}

function trimClauses(sentence: Span, all: Phrase[], isUnderDegree: boolean): Trimmed | null {
  const clauses = clausesOf(all);
  if (clauses.length > MOST_CLAUSES) return null;
  const spanFrom = ({ span }: Phrase, to: number): Span =>
    slice(sentence, span.from - sentence.from, to - sentence.from);
  const trimmed: Trimmed = { kept: [], extras: [] };
  const { kept, extras } = trimmed;
  for (const { joints, phrases } of clauses) {
    const hasWords = phrases.some(({ kind }) => kind === "word");
    const isAboutVictim = isUnderDegree || kept.some(({ kind }) => kind === "target") || extras.length > 0;
    if (
      !hasWords ||
      isAccountedFor([...kept, ...joints, ...phrases], isUnderDegree || (isAboutVictim && extras.length > 0))
    ) {
      kept.push(...joints, ...phrases);
      continue;
    }
    const ending = endingIn(phrases, sentence);
    const [start, rules] = [phrases[ending], [...kept, ...joints, ...phrases.slice(0, ending)]];
    const isLast = phrases === clauses.findLast((one) => one.phrases.length > 0)?.phrases;
    if (start && isLast && isAccountedFor(rules, isUnderDegree)) {
      extras.push({ span: spanFrom(start, sentence.to), degree: degreeAfter(rules, start) });
      return { kept: rules, extras };
    }
    const opening = phrases.slice(0, openingOf(phrases));
    const rest = phrases.slice(opening.length);
    const [first, last] = [rest[0], rest.at(-1)];
    if (!first || !last) return null;
    const extra = spanFrom(first, last.span.to);
    const tail = spanFrom(first, sentence.to);
    const isNewSubject = joints.some(({ span }) => span.text === ";");
    const hasRules = [...kept, ...opening].some(isMechanics);
    const isAfterTarget = opening.length === 0 && kept.at(-1)?.kind === "target" && !isNewSubject;
    if (!hasRules && opening.length === 0 && endsWithVictims(rest)) {
      kept.push(...joints, last);
      extras.push({ span: extra, degree: null, isLead: true });
      continue;
    }
    const isPlain =
      (!governs(extra.text) || isNarration(extra.text)) && !rest.some(aims) && !namesOthers(extra.text);
    const left = isPlain ? rest : all.slice(all.indexOf(first));
    const { text } = isPlain ? extra : tail;

    if (!hasRules && (!isPlain || /\b(?:fail|succe)/i.test(text) || (!isUnderDegree && mayAvert(text))))
      return null;
    // "A Dexterity or Constitution saving throw", "or a DC 15 Athletics check".
    if (opening.at(-1)?.kind === "or" && /^\w+ (?:sav|check)|^an? /i.test(text)) return null;
    if (/^(?:not|never|no|nor|neither)\b/i.test(text)) return null;
    if (isAfterTarget && (!hasRules || namesOthers(extra.text))) return null;
    if (HEDGE.test(isNewSubject ? text.replace(/^\w+/, "") : text) || (!isUnderDegree && sparesSome(text)))
      return null;
    if (
      !isNewSubject &&
      opening.length === 0 &&
      (sharesTime(kept, text) || (CONDITIONAL.test(extra.text) && !isUnderDegree))
    )
      return null;
    if (
      left.some(
        (one, at) =>
          one.kind === "degree" && one.mayTrail && !["joint", "open"].includes(left[at - 1]?.kind ?? "joint"),
      )
    )
      return null;
    if (left.some(({ kind }) => kind === "share" || kind === "step")) return null;

    // "The jaws snap shut on the creature's leg, dealing …"
    const victim = !hasRules && rest.find((one) => one.kind === "target" && one.isPossessive);
    if (opening.length > 0 || victim) kept.push(...joints, ...opening, ...(victim ? [victim] : []));
    const isFelt = isPlain && ONLY_FEELS.test(`${text} `) && isStory(text.replace(ONLY_FEELS, ""));
    const [before, { to }] = [extras.at(-1), isPlain ? extra : tail];
    // The items of a list are left together.
    if (before && !before.isLead && (kept.at(-1)?.span.to ?? 0) <= before.span.from)
      before.span = slice(sentence, before.span.from - sentence.from, to - sentence.from);
    else if (!isFelt) extras.push({ span: spanFrom(first, to), degree: degreeAfter(kept, first) });
    if (!isPlain) break;
  }
  const isEmpty =
    kept.every((one) => !isMechanics(one) || one.kind === "degree") &&
    !kept.some(({ kind }) => kind === "strike" || kind === "initiative") &&
    !extras.some(({ isLead }) => isLead);
  return isEmpty && (extras.length > 0 || !isUnderDegree) ? null : trimmed;
}
