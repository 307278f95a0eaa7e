// Finds trials by a few words, the best match first.
import MiniSearch, { type Query, type SearchResult } from "minisearch";
import { stemmer } from "stemmer";
import { withoutHtml } from "./html.js";
import { plainWords } from "./words.js";

/** Keywords are one to a line. */
export type Searchable = Record<"name" | "keywords" | "traits" | "text", string>;

const LINK = /@\w{1,20}\[[^\]]{0,300}\](?:\{([^}]{0,300})\})?/g;

/** As it reads on the page, with each link as its label. */
export function wordsIn(html: string): string {
  return withoutHtml(html).replaceAll(LINK, "$1").trim();
}

const WEIGHTS: Record<keyof Searchable, number> = { name: 10, keywords: 6, traits: 2, text: 1 };
/** Two words of these are also indexed as one, so that "tripwire" finds "trip wire". */
const JOINED = ["name", "keywords"];
const FILLERS = ["a", "an", "and", "in", "of", "on", "or", "the", "with"];

/** A word of so many letters may have one slip, or two. */
const SLIP_LENGTHS = [4, 7];
const MOST_WORDS = 12;
const LONGEST_WORD = 40;

function wordsOf(text: string): string[] {
  return plainWords(text).split(" ").filter(Boolean);
}

function withPairs(phrase: string): string[] {
  const words = wordsOf(phrase);
  return [...words, ...words.slice(1).map((word, index) => `${words[index]}${word}`)];
}

// The same few thousand words come again and again.
const formsByWord = new Map<string, string[]>();

/** The word itself is kept beside its stem, because a half-typed or misspelt one has no stem to match. */
function formsOf(word: string): string[] {
  const forms = formsByWord.get(word) ?? [...new Set([word, stemmer(word)])];
  formsByWord.set(word, forms);
  return forms;
}

function queryFor(word: string, isBeingTyped: boolean): Query {
  return { combineWith: "OR", queries: [stemmer(word), { queries: [word], prefix: isBeingTyped }] };
}

export class TrialSearch<Listed extends { id: string }> {
  readonly #searchableOf: (entry: Listed) => Searchable;
  readonly #listed = new Map<string, { entry: Listed; words: Searchable & { id: string } }>();
  readonly #index = new MiniSearch<Searchable & { id: string }>({
    fields: Object.keys(WEIGHTS),
    tokenize: (text, field = "") =>
      JOINED.includes(field) ? text.split("\n").flatMap(withPairs) : wordsOf(text),
    processTerm: formsOf,
    searchOptions: { boost: WEIGHTS, tokenize: (term) => [term], processTerm: (term) => term },
    autoVacuum: false,
  });

  constructor(searchableOf: (entry: Listed) => Searchable) {
    this.#searchableOf = searchableOf;
  }

  has(entry: Listed): boolean {
    return this.#listed.get(entry.id)?.entry === entry;
  }

  /** Adds it, or replaces the one with its id. The very same object costs nothing the second time. */
  put(entry: Listed): void {
    if (this.has(entry)) return;
    this.remove(entry.id);
    const words = { id: entry.id, ...this.#searchableOf(entry) };
    this.#listed.set(entry.id, { entry, words });
    this.#index.add(words);
  }

  get ids(): string[] {
    return [...this.#listed.keys()];
  }

  /** The ids of those that have every word. Null if no word has been typed. */
  find(typed: string): string[] | null {
    const all = wordsOf(typed)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, LONGEST_WORD));
    if (all.length === 0) return null;
    const telling = all.filter((word) => !FILLERS.includes(word));
    const words = telling.length > 0 ? telling : all;
    const asTyped = words.map((word, index) => queryFor(word, index === words.length - 1));
    const asOne = words.length > 1 ? formsOf(words.join("")) : [];
    const search = (each: Query[]): SearchResult[] =>
      this.#index.search({ combineWith: "OR", queries: [{ combineWith: "AND", queries: each }, ...asOne] });
    const found = search(asTyped);
    const best =
      found.length > 0 ? found : search(words.map((word, index) => this.#forgiving(word, asTyped[index])));
    return best.map(({ id }) => id as string);
  }

  /** With as few slips as find anything, or "flood" would find every floor. */
  #forgiving(word: string, asTyped: Query = word): Query {
    const withSlips = SLIP_LENGTHS.flatMap((length, index) =>
      word.length >= length ? { queries: [word], fuzzy: index + 1, prefix: true } : [],
    );
    const tries: Query[] = [asTyped, ...withSlips];
    return tries.find((query) => this.#index.search(query).length > 0) ?? asTyped;
  }

  remove(id: string): void {
    const listed = this.#listed.get(id);
    if (listed) this.#index.remove(listed.words);
    this.#listed.delete(id);
  }
}

/** What every trial is found by, with the words that are its kind's own. */
export function searchableWith(
  { name, description }: { name: string; description?: { value: string; gm: string } },
  { keywords = "", traits = "", text = "" }: Partial<Searchable>,
): Searchable {
  const texts = [description?.value ?? "", description?.gm ?? ""].map(wordsIn);
  return { name, keywords, traits, text: [...texts, text].join(" ") };
}
