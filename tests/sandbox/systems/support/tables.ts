export const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value], index) => [key, map(value, key, index)]));

export const capitalize = (text) => text[0].toUpperCase() + text.slice(1);

/** Turns words, separated by white space, into a table with a value for each. */
export const tableOf = (words, map = (word) => capitalize(word)) =>
  Object.fromEntries(
    words
      .trim()
      .split(/\s+/)
      .map((word, index) => [word, map(word, index)]),
  );

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
