// Chooses the words of the list, and a clue for each.
import { writeFileSync } from "node:fs";
import { givesAway, hasBarredWord, isPlain, phrasesOf } from "./clue.js";
import { readLevels, readOwnClues, readOwnWords } from "./sources.js";
import { isBarred, isOffensive, isUnfit } from "./suitability.js";
import { type PartOfSpeech, type Sense, WordNet } from "./wordnet.js";

const LIST_PATH = "src/core/puzzle/words/list.js";

const LENGTH = { min: 3, max: 9 };
/** Grids need many short words, so those may be a little rarer, and may be plurals or past tenses. */
const SHORT = 6;
const RAREST = { short: 40, long: 35 };

/** WordNet's lexicographer files noun.process, noun.relation and adj.pert, whose rarer words are jargon. */
const TECHNICAL_FILES = new Set([22, 24, 1]);
const EVERYDAY_LEVEL = 20;

const FORMS: { part: PartOfSpeech; note: string; endings: [RegExp, string][] }[] = [
  {
    part: "noun",
    note: "plural",
    endings: [
      [/(?<!s)s$/, ""],
      [/(?<=s|x|z|ch|sh)es$/, ""],
      [/ies$/, "y"],
    ],
  },
  {
    part: "verb",
    note: "past tense",
    endings: [
      [/ed$/, "e"],
      [/(?<!e)ed$/, ""],
      [/(.)\1ed$/, "$1"],
      [/ied$/, "y"],
    ],
  },
];

interface Sources {
  wordNet: WordNet;
  levels: Map<string, number>;
  /** What clues may be written in. WordNet spells in the American way. */
  vocabulary: Map<string, number>;
}

/** The senses that a solver would think of. Where none was met in the tagged texts, the first of each part. */
function commonSenses(senses: Sense[]): Sense[] {
  const most = senses[0]?.uses ?? 0;
  return senses
    .filter(({ uses, place }) => (most > 2 ? uses >= most / 5 : place === 1 || uses > 0))
    .slice(0, 4);
}

function cluesFor(word: string, senses: Sense[], { wordNet, levels, vocabulary }: Sources): string[] {
  const isRare = (levels.get(word) ?? 0) > EVERYDAY_LEVEL;
  const isFit = ({ synset }: Sense): boolean =>
    !isUnfit(wordNet, synset) &&
    !hasBarredWord(synset.definition) &&
    !(isRare && TECHNICAL_FILES.has(synset.file));
  // A word whose first meaning is modern reads as modern, however it is clued.
  if (senses[0] === undefined || !isFit(senses[0])) return [];

  return commonSenses(senses)
    .filter(isFit)
    .flatMap(({ synset }) => {
      const synonyms = synset.words
        .filter((other) => levels.has(other) && !givesAway(other, word))
        .slice(0, 3);
      const phrases = phrasesOf(synset.definition).map((phrase) =>
        synset.part === "verb" && !phrase.startsWith("to ") ? `to ${phrase}` : phrase,
      );
      return synonyms.length > 1 ? [...phrases, synonyms.join(", ")] : phrases;
    })
    .filter((clue) => !givesAway(clue, word) && isPlain(clue, vocabulary));
}

/** Clues to a plural or a past tense, from the word that it is a form of. */
function formCluesFor(word: string, listed: Map<string, string>, sources: Sources): string[] {
  return FORMS.flatMap(({ part, note, endings }) => {
    const bases = endings
      .filter(([ending]) => ending.test(word))
      .map(([ending, rest]) => word.replace(ending, rest));
    const base = bases.find((candidate) => listed.has(candidate));
    if (base === undefined) return [];
    const senses = commonSenses(sources.wordNet.sensesOf(base)).filter(({ synset }) => synset.part === part);
    return cluesFor(base, senses, sources).map((clue) => `${clue} (${note})`);
  }).filter((clue) => !givesAway(clue, word));
}

/** A gloss for each word that has no clue of our own. */
function makeGlosses(own: Map<string, string>): [word: string, clue: string][] {
  const wordNet = new WordNet();
  const levels = readLevels("english");
  const sources = { wordNet, levels, vocabulary: new Map([...readLevels("american"), ...levels]) };
  const passedOver = readOwnWords("passed-over");
  const words = [...levels]
    .filter(([word, level]) => level <= (word.length <= SHORT ? RAREST.short : RAREST.long))
    .map(([word]) => word)
    .filter((word) => word.length >= LENGTH.min && word.length <= LENGTH.max)
    .filter((word) => !isBarred(word) && !passedOver.has(word))
    .filter((word) => !wordNet.sensesOf(word).some(({ synset }) => isOffensive(wordNet, synset)));

  const listed = new Map(own);
  const taken = new Set<string>();
  // Words of one length never share a clue, or either would be a right answer. The commoner word comes first.
  function add(word: string, clues: string[]): void {
    const clue = clues.find((candidate) => !taken.has(`${word.length} ${candidate}`));
    if (clue === undefined) return;
    taken.add(`${word.length} ${clue}`);
    listed.set(word, clue.charAt(0).toUpperCase() + clue.slice(1));
  }
  for (const word of words) if (!listed.has(word)) add(word, cluesFor(word, wordNet.sensesOf(word), sources));
  for (const word of words)
    if (!listed.has(word) && word.length <= SHORT) add(word, formCluesFor(word, listed, sources));
  return [...listed].filter(([word]) => !own.has(word));
}

function linesOf(clues: [word: string, clue: string][]): string {
  return clues
    .map(([word, clue]) => `${word.toUpperCase()} ${clue}`)
    .sort()
    .join("\n");
}

/** Returns how many words it wrote. */
export function writeWordList(): number {
  const own = readOwnClues();
  const glosses = makeGlosses(own);
  const header = "// Made by scripts/words from our own clues, SCOWL and WordNet: see NOTICES.md.";
  writeFileSync(LIST_PATH, `${header}\nexport default \`${linesOf([...own])}\n\n${linesOf(glosses)}\`;\n`);
  return own.size + glosses.length;
}
