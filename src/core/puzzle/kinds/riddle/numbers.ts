// Reads English number words, so that "twenty-one" and "21" are one answer.

const CARDINALS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES = { dozen: 12, hundred: 100, thousand: 1000, million: 1e6, billion: 1e9 };
const ODD_ORDINALS = { first: 1, second: 2, third: 3, fifth: 5, eighth: 8, ninth: 9, twelfth: 12 };

const VALUES = new Map<string, number>([
  ...CARDINALS.split(" ").map((word, value) => [word, value] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
  ...Object.entries(SCALES),
]);
const ORDINALS = new Map<string, number>([
  ...[...VALUES].map(([word, value]) => [`${word.replace(/y$/, "ie")}th`, value] as const),
  ...Object.entries(ODD_ORDINALS),
]);

/** The number that the words begin with, in digits, and how many words it takes. An ordinal ends in "th". */
function numberAt(words: string[]): { digits: string; length: number } | null {
  let [thousands, rest, length, isOrdinal] = [0, 0, 0, false];
  // What may still be added: below 10 after "twenty", below 100 after "hundred".
  let room = Infinity;
  for (const [index, word] of words.entries()) {
    if (word === "and" && index === length && length > 0 && room >= 100) continue;
    const value = VALUES.get(word) ?? ORDINALS.get(word);
    if (value === undefined || isOrdinal) break;
    if (value >= 1000) [thousands, rest, room] = [thousands + (rest || 1) * value, 0, 1000];
    else if (value === 100 || word === "dozen") [rest, room] = [(rest || 1) * value, value === 100 ? 100 : 0];
    else if (value < room && (value > 0 || length === 0)) [rest, room] = [rest + value, value >= 20 ? 10 : 0];
    else break;
    [length, isOrdinal] = [index + 1, !VALUES.has(word)];
  }
  return length > 0 ? { digits: `${thousands + rest}${isOrdinal ? "th" : ""}`, length } : null;
}

export function withDigits(words: string[]): string[] {
  const read: string[] = [];
  for (let at = 0; at < words.length;) {
    const number = numberAt(words.slice(at));
    read.push(number?.digits ?? (words[at] ?? "").replace(/^(\d+)(?:st|nd|rd)$/, "$1th"));
    at += number?.length ?? 1;
  }
  return read;
}

/** The one word for a number in digits, if it has one. */
export function wordFor(digits: string): string | undefined {
  return [...VALUES].find(([, value]) => String(value) === digits)?.[0];
}
