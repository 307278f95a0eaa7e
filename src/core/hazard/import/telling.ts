// What the GM is shown of a passage, on the card of its action.
import type { Entry } from "./effects/entries.js";
import type { Passage } from "./effects/passage.js";
import { hasCreature, LIVING, pattern } from "./grammar/words.js";
import { titleCase } from "./text/spans.js";

const ONLY_LIVING = pattern(`\\b${LIVING} (?!(?:and|or) undead)(?<!undead )`);

export function lineOf({ sentence, degree }: Entry): string {
  const label = degree && titleCase(degree.replace(/[A-Z]/, " $&"));
  return label && !/^(?:critical|success|failure|hit|miss)\b/i.test(sentence.text)
    ? `${label}: ${sentence.text}`
    : sentence.text;
}

function saysNothing({ phrases }: Entry): boolean {
  return phrases.some(({ kind }) => kind === "initiative") && phrases.every(({ kind }) => kind !== "word");
}

export function strikesOnlyLiving({ fate, phrases }: Entry): boolean {
  return (
    fate !== "left" && phrases.some(({ kind, span }) => kind === "target" && ONLY_LIVING.test(span.text))
  );
}

/** Its description, and the sentences and clauses that are left. */
export function toldOf(passage: Passage, isLabelled: boolean): Entry[] {
  return passage.entries.flatMap((entry): Entry[] => {
    if (entry.fate === "place") return [];
    if (entry.fate === "rules")
      return entry.extras
        .filter(({ isLead, isNarration }) => !(isLead && isNarration))
        .map(({ span, degree, isNarration }) => ({
          ...entry,
          sentence: span,
          degree: degree ?? entry.degree,
          fate: isNarration ? "description" : "left",
        }));
    // Of prose, only the description that is about a creature is on the card.
    const isShown = isLabelled || (entry.phrases.length === 0 && hasCreature(entry.sentence.text));
    return entry.fate === "left" || (isShown && !saysNothing(entry)) ? [entry] : [];
  });
}
