// Takes the place of core/english.ts in Foundry's bundle, so that the page loads no second copy of the language file.

/** A schema that tries one choice after another words a message for each, even while the script loads. */
let lookUp = (key: string): string =>
  typeof game !== "undefined" && game.i18n?.has(key) ? game.i18n.localize(key) : key;

export function sentenceOf(key: string): string {
  return lookUp(key);
}

/** For a worker, which has no `game`. */
export function useSentences(source: (key: string) => string): void {
  lookUp = source;
}
