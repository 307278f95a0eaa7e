// Text as it is compared, whoever typed it.

/** These are written with no spaces between their words. */
const UNSPACED = /([\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}])/gu;

/** Without case, accents or punctuation, and with a space on each side of every word. */
export function plainWords(text: string): string {
  const letters = text
    .normalize("NFKD")
    .replaceAll(/\p{Diacritic}|['’]/gu, "")
    .toLowerCase()
    .replaceAll(UNSPACED, " $1 ");
  return ` ${letters
    .split(/[^\p{L}\p{M}\p{N}\p{So}]+/u)
    .filter(Boolean)
    .join(" ")} `;
}
