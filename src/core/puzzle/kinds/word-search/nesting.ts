// RAT is already in PIRATE, and TAR too if it is read backwards. Such a word can be nowhere else.
import { say } from "../../../messages.js";
import { PuzzleError } from "../../errors.js";
import type { Word } from "../../input.js";
import { charactersOf } from "../../letters.js";
import { listed } from "../../lists.js";
import type { Letters } from "./field.js";

/** A passage has so many words this short that no grid could keep each to one place. */
const SHORT_WORD = 2;

interface Guest {
  word: Word;
  letters: Letters;
  first: number;
  last: number;
  /** It may also be spelled elsewhere, and is found wherever it is traced. */
  mayRepeat: boolean;
}

export interface Host {
  letters: Letters;
  /** The words within it, and itself, each with the places of its first and last letters. */
  guests: Guest[];
}

function placesIn(host: Letters, guest: Letters): { first: number; last: number }[] {
  const span = guest.length - 1;
  return [...host.keys()].flatMap((start) => {
    if (guest.every((letter, place) => host[start + place] === letter))
      return [{ first: start, last: start + span }];
    const isBackwards = guest.every((letter, place) => host[start + span - place] === letter);
    return isBackwards ? [{ first: start + span, last: start }] : [];
  });
}

/** The words that need a place of their own, the longest first. The GM can change a list, and not a message's words. */
export function hostsOf(words: Word[], isOfMessage: boolean): Host[] {
  const hosts: (Host & { word: Word })[] = [];
  const longestFirst = words
    .map((word) => ({ word, letters: charactersOf(word.letters) }))
    .sort((one, other) => other.letters.length - one.letters.length);
  for (const { word, letters } of longestFirst) {
    const backwards = letters.toReversed().join("");
    const homes = hosts
      .filter((host) => host.word.letters.includes(word.letters) || host.word.letters.includes(backwards))
      .flatMap((host) => placesIn(host.letters, letters).map((place) => ({ host, place })));
    const [home, second] = homes;
    if (second && !isOfMessage) {
      const names = listed([...new Set(homes.map(({ host }) => host.word.text))]);
      throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.withinTwo", { word: word.text, names }));
    }
    const guest = {
      word,
      letters,
      mayRepeat: second !== undefined || (isOfMessage && letters.length <= SHORT_WORD),
    };
    if (home) home.host.guests.push({ ...guest, ...home.place });
    else hosts.push({ word, letters, guests: [{ ...guest, first: 0, last: letters.length - 1 }] });
  }
  return hosts;
}
