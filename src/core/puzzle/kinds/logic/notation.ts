// A meaning in the plainest words that the reader takes. In brackets after a clue, it lets the GM word that as she likes.
import { ORDER_WORDS } from "./order-words.js";
import { type Category, type Comparison, type Fact, isComparison, nameOf } from "./puzzle.js";

export function splitMeaning(line: string): { text: string; meaning: string } {
  const [, text = line, meaning = line] = /^(.*\S)\s*\[([^[\]]+)\]$/.exec(line) ?? [];
  return { text, meaning };
}

function relationWords(categories: Category[], { relation, along }: Comparison): string {
  const scale = categories[along]?.scale ?? "place";
  const [less, more] = [ORDER_WORDS[scale].less, ORDER_WORDS[scale].more].map((words) => words.split("|")[0]);
  const next = scale === "place" ? "next to" : `next in ${scale} to`;
  return {
    before: `is ${less}`,
    after: `is ${more}`,
    justBefore: `is directly ${less}`,
    justAfter: `is directly ${more}`,
    nextTo: `is ${next}`,
    notNextTo: `is not ${next}`,
  }[relation];
}

/** In English, whatever the interface's language, since it is read back. */
export function notationOf(categories: Category[], facts: Fact[]): string {
  const statements = facts.map((fact) => {
    const name = nameOf(categories, fact.thing);
    if (isComparison(fact))
      return `${name} ${relationWords(categories, fact)} ${nameOf(categories, fact.other)}`;
    const names = fact.others.map((other) => nameOf(categories, other));
    return `${name} ${fact.isLinked ? "=" : "≠"} ${names.join(" or ")}`;
  });
  return statements.join("; ");
}

export function withMeaning(text: string, categories: Category[], facts: Fact[]): string {
  return `${text} [${notationOf(categories, facts)}]`;
}
