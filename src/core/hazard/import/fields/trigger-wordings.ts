// A trigger's words, as the ways in which it can come about.
import { ANYONE, anyOf, pattern } from "../grammar/words.js";
import { type Deed, deedOf, eventsIn, VERB } from "./trigger-deeds.js";
import { type Subject, subjectOf } from "./trigger-subjects.js";

export interface Found extends Pick<Subject, "kinds" | "names" | "items"> {
  deeds: Deed[];
  /** False if one of its ways is none of ours. */
  isWhole: boolean;
}

const MOST_CHOICES = 4;
const BEGINS = `(?:an?|any|the|either|one|${ANYONE})\\b`;
const NEW_CLAUSE = String.raw`${BEGINS}(?: \S+){0,7}? (?:is|are|takes|fails|enters|opens|touches|attempts)\b`;
/** Before a new subject, which has a verb of its own. */
const NEXT_CHOICE = pattern(
  anyOf(
    `(?:[,;] or|;) (?=${BEGINS})`,
    // Looking behind is slow, so it comes last.
    String.raw` or (?=${NEW_CLAUSE})(?<=\b(?:is|are|takes?|${VERB})\b.{0,200} or )`,
  ),
);
const NEXT_DEED = pattern(`(?:,? or(?: otherwise)?|,) (?=${VERB}\\b)`);
/** The verb of "a creature that wears the badge" is not the deed. */
const FIRST_DEED = pattern(` (?<!\\b(?:that|who|and|or|not|to|an?|the) |n't )(?=${VERB}\\b)`);
const ONLY_VERB = pattern(`^${VERB}$`);
const OBJECT = pattern(`^${VERB} (.+)`);

/** In "touches or opens the chest", the first has the object of the second. */
function deedsIn(text: string, { count, isExact }: Subject): (Deed | null)[] {
  const written = text.split(NEXT_DEED).slice(0, MOST_CHOICES);
  const [, object = ""] = OBJECT.exec(written.at(-1) ?? "") ?? [];
  const deeds = written.map((one) => deedOf(ONLY_VERB.test(one) ? `${one} ${object}` : one));
  const kindOf = (deed: Deed | null): string =>
    typeof deed?.does === "object" ? (deed.does.kind ?? "") : "";
  const isEntered = deeds.some((deed) => kindOf(deed) === "enter");
  return deeds.map((deed) => {
    if (!deed || count === 1) return deed && { ...deed, isExact: deed.isExact && isExact };
    // A crowd is counted as it gathers, which is before any of its turns can end.
    const isThere = ["enter", "startTurn", "endTurn", "linger"].includes(kindOf(deed));
    return isThere
      ? { ...deed, does: { kind: "crowd", count }, isExact: deed.isExact && isExact && isEntered }
      : null;
  });
}

function choiceOf(text: string): { subject: Subject | null; deeds: (Deed | null)[] } {
  const start = FIRST_DEED.exec(text)?.index;
  const subject = start === undefined ? null : subjectOf(text.slice(0, start));
  const deeds = subject ? deedsIn(text.slice((start ?? 0) + 1), subject) : eventsIn(text);
  return { subject, deeds: deeds.length > 0 ? deeds : [null] };
}

/** Null if none of its ways is like one of ours. */
export function triggersIn(text: string): Found | null {
  const written = text.replace(/[.;]$/, "").split(NEXT_CHOICE);
  const choices = written.slice(0, MOST_CHOICES).map(choiceOf);
  const exemptions = choices.map(({ subject }) => ({
    kinds: subject?.kinds ?? [],
    names: subject?.names ?? [],
    items: subject?.items ?? [],
  }));
  // Whoever is exempt is so from all of them, so if they differ the GM must judge.
  const [first] = exemptions;
  const isAlike = new Set(exemptions.map((one) => JSON.stringify(one))).size === 1;
  const all = choices.flatMap(({ deeds }) => deeds);
  const deeds = all.flatMap((deed) => (deed ? { ...deed, isExact: deed.isExact && isAlike } : []));
  const isWhole = deeds.length === all.length && written.length === choices.length;
  return deeds.length > 0
    ? { deeds, isWhole, ...(isAlike && first ? first : { kinds: [], names: [], items: [] }) }
    : null;
}

export function exemptsSome({ kinds, names, items }: Found): boolean {
  return kinds.length + names.length + items.length > 0;
}

export function isUnderstood(found: Found | null): boolean {
  return found !== null && found.isWhole && found.deeds.every(({ isExact }) => isExact);
}
