// The keys of the ciphers. In none does a letter stand for itself.
import type { RollDie } from "../../../dice.js";
import { shuffled } from "../../../random.js";
import { plain } from "../../letters.js";
import { inRows } from "../../lists.js";

/** From each letter to the one that stands for it. */
export type Key = Map<string, string>;

/** É for E would be as good as E for E. */
function hides([letter, code]: [string, string]): boolean {
  return plain(letter) !== plain(code);
}

/** Each letter gives way to the one that is some places after it, round the end. */
export function rotation(letters: string[], places: number): [string, string][] {
  return letters.map((letter, index) => [letter, letters[(index + places) % letters.length] ?? letter]);
}

/** Each returns null if its dice left a letter standing for itself. */
export const KEY_MAKERS = {
  shift(alphabet: string[], rollDie: RollDie): Key | null {
    const pairs = rotation(alphabet, rollDie(alphabet.length - 1));
    return pairs.every(hides) ? new Map(pairs) : null;
  },

  key(alphabet: string[], rollDie: RollDie): Key | null {
    const pairs = rotation(shuffled(alphabet, rollDie), 1);
    return pairs.every(hides) ? new Map(pairs) : null;
  },

  /** Letters share a symbol two by two, each pair taking a letter of the next. */
  fiendish(alphabet: string[], rollDie: RollDie): Key | null {
    const couples = inRows(shuffled(alphabet, rollDie), 2);
    const pairs = couples.flatMap((couple, index) =>
      couple.map((letter): [string, string] => [
        letter,
        couples[(index + 1) % couples.length]?.[0] ?? letter,
      ]),
    );
    return pairs.every(hides) ? new Map(pairs) : null;
  },
};
