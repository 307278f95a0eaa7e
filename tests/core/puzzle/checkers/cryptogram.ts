import { foreignIn, unaccented, unless } from "./reading.js";

export const CASES = {
  "no input": {},
  shift: { cipher: "shift", message: "Pull the second lever, then run!" },
  runes: { cipher: "runes" },
  mirror: { cipher: "mirror" },
  fiendish: { cipher: "fiendish" },
  accented: { message: "La clé est près de l'âtre" },
  Greek: { message: "Άνοιξε την πύλη" },
  Cyrillic: { cipher: "shift", message: "Ключ под ёлкой" },
};

export function faultsOf({ message, ciphertext, runes }, options) {
  const clear = [...(options.message?.toUpperCase() ?? message)];
  const coded = [...ciphertext];
  if (options.cipher === "mirror")
    return unless({ "it is not reversed": coded.toReversed().join() === clear.join() });

  const pairs = clear.map((character, at) => [character, coded[at]]);
  const letters = pairs.filter(([character]) => /\p{L}/u.test(character));
  const count = (read) => new Set(letters.map(read)).size;
  const [plains, codes] = [count(([one]) => one), count(([, other]) => other)];
  const shifts = count(([one, other]) => (other.charCodeAt(0) - one.charCodeAt(0) + 26) % 26);
  return unless({
    "the length differs": coded.length === clear.length,
    "punctuation has changed": pairs.every((pair) => letters.includes(pair) || pair[0] === pair[1]),
    "a letter stands for itself": letters.every(([one, other]) => unaccented(one) !== unaccented(other)),
    "a letter has two symbols": count(String) === plains,
    "symbols are shared, or should be": options.cipher === "fiendish" ? codes < plains : codes === plains,
    "it is no shift": options.cipher !== "shift" || !/[A-Z]/.test(ciphertext) || shifts === 1,
    "the key is of another alphabet": !foreignIn(ciphertext, clear.join("")),
    "runes repeat": options.cipher !== "runes" || new Set(runes).size === plains,
  });
}
