export interface CluedWord {
  /** In capitals, A to Z. */
  answer: string;
  clue: string;
  /** Its clue is cut from a dictionary's definition, which makes it a last resort. */
  isGloss?: boolean;
}

let loaded: readonly CluedWord[] | undefined;

function parse(line: string, isGloss: boolean): CluedWord {
  const space = line.indexOf(" ");
  return { answer: line.slice(0, space), clue: line.slice(space + 1), isGloss };
}

/**
 * The list is large, so it is a chunk of its own that loads when it is first needed.
 * Every call gives the same array, so a kind can keep an index of it.
 */
export async function loadCluedWords(): Promise<readonly CluedWord[]> {
  const { default: list } = await import("./list.js");
  loaded ??= list
    .split("\n\n")
    .flatMap((part, index) => part.split("\n").map((line) => parse(line, index > 0)));
  return loaded;
}

const preferred = new WeakMap<readonly CluedWord[], readonly CluedWord[]>();

/** The words whose clues were written for the table. Every call gives the same array. */
export function withoutGlosses(words: readonly CluedWord[]): readonly CluedWord[] {
  const known = preferred.get(words) ?? words.filter(({ isGloss }) => !isGloss);
  preferred.set(words, known);
  return known;
}
