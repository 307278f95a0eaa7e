// Letters of any alphabet. An accented letter is a letter of its own, and players may type it without its accent.

const ALPHABETS = [
  { script: /\p{Script=Latin}/u, letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
  { script: /\p{Script=Greek}/u, letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ" },
  { script: /\p{Script=Cyrillic}/u, letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ" },
];

export function capitals(text: string): string {
  return text.normalize("NFC").toUpperCase().normalize("NFC");
}

/** What a reader takes for one character each: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

export function isLetter(character: string): boolean {
  return /^\p{L}/u.test(character);
}

export function lettersOf(text: string): string[] {
  return text.match(/\p{L}\p{M}*/gu) ?? [];
}

/** In capitals, and without accents. */
export function plain(text: string): string {
  return text.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** Whether what a player typed is that letter. They may leave its accent off. */
export function isTypedAs(typed: string, letter: string): boolean {
  return typed === letter || (typed !== "" && typed === plain(letter));
}

/** The alphabet of the first script that a text of capitals has any of, with no accented letter added. */
export function usualAlphabetOf(text: string): string[] {
  return [...(ALPHABETS.find(({ script }) => script.test(text))?.letters ?? "")];
}

/** The alphabet of each script in a text of capitals, and then whatever other letters the text has. */
export function alphabetOf(text: string): string[] {
  const usual = ALPHABETS.filter(({ script }) => script.test(text)).flatMap(({ letters }) => [...letters]);
  return [...new Set([...usual, ...lettersOf(text).sort()])];
}
