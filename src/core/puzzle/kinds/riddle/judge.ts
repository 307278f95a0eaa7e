// Whether a typed answer is right, wrong, or near enough to put to the GM.
import { distance } from "fastest-levenshtein";
import pluralize from "pluralize";
import { tidy } from "../../input.js";
import { plain } from "../../letters.js";
import { withDigits, wordFor } from "./numbers.js";

const LEAD_IN =
  /^(?:i think |maybe |perhaps )?(?:it is|it's|its|is it|you are|you're|are you|the answer is) (?=\S)/;
const ARTICLE =
  /^(?:(?:a|an|the|some|my|your|our|one's|le|la|les|une?|el|los|las|una|il|der|die|das|eine?|ο|η|το|οι|τα) |l')(?=\S)/;

/** Words that name no guess. */
const FILLER = new Set(
  [
    "a an the of in and it is be must i we my our think believe guess say answer that this",
    "maybe perhaps probably obviously surely definitely hmm um oh yes",
  ].flatMap((words) => words.split(" ")),
);
/** What is said around a guess, in words that could be a guess elsewhere. */
const ASIDE = /^well,|, (?:right\?|of course\W*)$|\b(?:because|since)\b.*/gis;
const BETWEEN_GUESSES = /[,;/|?&\n]|\b(?:or|and)\b/i;
/** "A big sharp knife" is put to the GM. With more words, one answer could try a whole list. */
const MOST_EXTRA_WORDS = 2;

/** Without case, accents, punctuation, an article or plurals. */
export function gistOf(answer: string): string[] {
  const text = plain(tidy(answer))
    .toLowerCase()
    .replace(/^[-−](?=\d)/, "minus ")
    .replace(/(?<=\d)\.(?=\d)/g, " point ")
    .replace(/(?<=\d) ?\/ ?(?=\d)/g, " over ")
    .replaceAll("&", " and ")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/[^\p{L}\p{N}']+/gu, " ")
    .replace(/^[' ]+|[' ]+$/g, "");
  const words = text.replace(LEAD_IN, "").replace(ARTICLE, "").replaceAll("'", "").split(" ");
  return words.filter(Boolean).map((word) => pluralize.singular(word) || word);
}

/** As `gistOf`, with every number in digits. */
export function meaningOf(answer: string): string[] {
  return withDigits(gistOf(answer));
}

export function mentions(text: string, answer: string): boolean {
  const spaced = (words: string[]): string => ` ${words.join(" ")} `;
  return spaced(meaningOf(text)).includes(spaced(meaningOf(answer)));
}

function isSame(typed: string, answer: string): boolean {
  // "No one" is "noone" by its letters, and "seven" is "7" by its meaning.
  return [gistOf, meaningOf].some((read) => {
    const [one, other] = [read(typed).join(""), read(answer).join("")];
    // The library takes the last letter off some plurals that it does not know, such as "echos".
    return one !== "" && (one === other || pluralize.plural(one) === pluralize.plural(other));
  });
}

function namedIn(text: string): string[] {
  return meaningOf(text).filter((word) => !FILLER.has(word));
}

function guessesIn(text: string): number {
  return text.split(BETWEEN_GUESSES).filter((part) => namedIn(part).length > 0).length;
}

function numbersIn(text: string): string {
  return meaningOf(text).join(" ").match(/\d+/g)?.join("") ?? "";
}

function isMisspelt(typed: string, answer: string): boolean {
  const slips = answer.length < 4 ? 0 : answer.length < 6 ? 1 : 2;
  return distance(typed, answer) <= slips || [...typed].sort().join() === [...answer].sort().join();
}

/** A near miss is free and is called close, so it must not let the table try many answers, or home in on a number. */
function isNear(typed: string, answer: string): boolean {
  const [typedNumber, number] = [numbersIn(typed), numbersIn(answer)];
  if (typedNumber && number && typedNumber !== number) return false;
  const [one, other] = [gistOf(typed).join(""), gistOf(answer).join("")];
  const isOrdinalSlip = (text: string, ordinal: string): boolean =>
    `${meaningOf(text).join("")}th` === meaningOf(ordinal).join("");
  if (
    isMisspelt(one, wordFor(other) ?? other) ||
    isOrdinalSlip(typed, answer) ||
    isOrdinalSlip(answer, typed)
  )
    return true;

  const isOneGuess =
    guessesIn(typed) <= guessesIn(answer) &&
    namedIn(typed).length <= namedIn(answer).length + MOST_EXTRA_WORDS;
  return (isOneGuess && mentions(typed, answer)) || (namedIn(typed).length > 0 && mentions(answer, typed));
}

export function judge(typed: string, answers: string[]): "right" | "near" | "wrong" {
  if (answers.some((answer) => isSame(typed, answer))) return "right";
  const guess = typed.replace(ASIDE, "");
  return answers.some((answer) => isNear(guess, answer)) ? "near" : "wrong";
}
