import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import { type Glyph, RUNE_COUNT } from "../../glyph.js";
import { PuzzleError } from "../../errors.js";
import { readSecret } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { alphabetOf } from "../../letters.js";
import { range } from "../../lists.js";
import type { PieceLink } from "../../mechanism-board.js";
import { type Grade, gradeOf, type GradeScale, ofGrade, USUAL_GRADE } from "../../mechanism/grading.js";
import { fewestMoves } from "../../mechanism/play.js";
import { readVerse } from "../../mechanism/verse.js";
import { readWord, riddledWords } from "../../mechanism/word.js";
import { isNumber, runeVerse, wordVerse } from "./inscription.js";
import { type Dials, GEARED, ranksOf, RINGS } from "./rings.js";

export const SYMBOLS = ["runes", "digits", "letters"] as const;

export interface DialsOptions {
  symbols?: (typeof SYMBOLS)[number];
  count?: number;
  word?: string;
  verse?: string | string[];
  difficulty?: Grade;
  message?: string;
}

export const COUNT = { min: 3, max: 8 };
const USUAL_COUNT = 4;
const DIGITS = [..."0123456789"];
const LETTERS_ON_A_RING = 8;
const RUNES_ON_A_RING = 5;

/** In rings that must be set one after another. */
const SCALE: GradeScale = { medium: 2, hard: 3 };

type Faces = Pick<Dials, "rings" | "answer" | "verse">;

export function gradeOfDials(dials: Dials): Grade {
  return gradeOf(ranksOf(dials)?.length ?? 0, SCALE);
}

/** Every ring has the one rune. Each of the others is on most rings, and missing from at least one. */
function runeFaces(count: number, rollDie: RollDie): Faces {
  const [shared = 0, ...others] = shuffled(range(RUNE_COUNT), rollDie).slice(0, RUNES_ON_A_RING + 2);
  const rings = shuffled(range(count), rollDie).map((ring) => {
    const kept = others.filter((_, index) => index >> 1 !== ring % (others.length / 2));
    return shuffled([shared, ...kept], rollDie);
  });
  return {
    rings: rings.map((ring) => ring.map((rune): Glyph => ({ rune }))),
    answer: rings.map((ring) => ring.indexOf(shared)),
    verse: runeVerse(count, rollDie),
  };
}

/** In the alphabet's order, so that the right one does not stand out. */
function ringWith(letter: string, word: string, rollDie: RollDie): string[] {
  const alphabet = DIGITS.includes(letter) ? DIGITS : alphabetOf(word);
  const enough = alphabet.length > LETTERS_ON_A_RING ? alphabet : alphabetOf(`${word}A`);
  const others = shuffled(
    enough.filter((other) => other !== letter),
    rollDie,
  );
  return [letter, ...others.slice(0, LETTERS_ON_A_RING - 1)].sort();
}

function wordFaces(letters: string[], rollDie: RollDie): Faces {
  const rings = letters.map((letter) =>
    isNumber(letters) ? DIGITS : ringWith(letter, letters.join(""), rollDie),
  );
  return {
    rings: rings.map((ring) => [...ring]),
    answer: rings.map((ring, index) => ring.indexOf(letters[index] ?? "")),
    verse: wordVerse(letters, rollDie),
  };
}

function facesFor({ word, symbols, count }: DialsOptions, rollDie: RollDie): Faces {
  if (word !== undefined) return wordFaces(readWord(word, RINGS), rollDie);
  const chosen = symbols ?? pick(SYMBOLS, rollDie);
  if (chosen === "runes") return runeFaces(count ?? USUAL_COUNT, rollDie);
  if (chosen === "digits")
    return wordFaces(shuffled(DIGITS, rollDie).slice(0, count ?? USUAL_COUNT), rollDie);
  const [min, max] = count ? [count, count] : [USUAL_COUNT, 6];
  const words = riddledWords().filter(({ letters }) => letters.length >= min && letters.length <= max);
  return wordFaces(pick(words, rollDie).letters, rollDie);
}

/** Medium gears the rings in pairs. Hard gears them all in a chain. */
function gearsFor(count: number, difficulty: Grade, rollDie: RollDie): PieceLink[] {
  if (difficulty === "easy") return [];
  const chain = shuffled(range(count), rollDie);
  return chain
    .slice(1)
    .map((to, index): PieceLink => ({
      from: chain[index] ?? 0,
      to,
      direction: pick([1, -1] as const, rollDie),
    }))
    .filter((_, index) => difficulty === "hard" || index % 2 === 0);
}

export function generate(options: DialsOptions, { rollDie }: GeneratorTools): Dials {
  const { difficulty = USUAL_GRADE } = options;
  const own = readVerse(options.verse ?? "");
  if (own.length > 0 && options.word === undefined)
    throw new PuzzleError("word", say("TRIALS.PuzzleRefusal.verseWithoutWord"));
  const { rings, answer, verse } = facesFor(options, rollDie);
  const gears = gearsFor(rings.length, difficulty, rollDie);
  const secret = readSecret(options.message);
  return ofGrade(difficulty, () => {
    const start = rings.map(({ length }) => rollDie(length) - 1);
    const made: Dials = {
      kind: "dials",
      rings,
      start,
      answer,
      gears,
      verse: own.length > 0 ? own : verse,
      secret,
    };
    const isScrambled = (fewestMoves(GEARED, made) ?? 0) > rings.length;
    return isScrambled ? { made, grade: gradeOfDials(made) } : null;
  });
}
