// The one question that a table may answer in place of the whole grid.
import { say } from "../../../messages.js";
import type { Thing } from "../../board.js";
import { PuzzleError } from "../../errors.js";
import { readText } from "../../input.js";
import { pruned } from "./choose-clues.js";
import { deduce } from "./deduce.js";
import { nounsOf, sentencesOf, thingsIn } from "./mentions.js";
import { splitMeaning } from "./notation.js";
import { UnclearClueError, checkWords } from "./parse-links.js";
import { filledIn, type StorySetting } from "./phrasing.js";
import { plainStatements } from "./plain-words.js";
import {
  type Category,
  type Fact,
  isComparison,
  MAX_CLUE,
  nameOf,
  type Question,
  thingsOf,
} from "./puzzle.js";
import { TELLINGS } from "./telling.js";
import { DENIALS } from "./vocabulary.js";

/** The added facts that a player with a pencil needs, to answer it. */
function neededFor(
  { about, asks }: Pick<Question, "about" | "asks">,
  { categories }: StorySetting,
  own: Fact[],
  added: Fact[],
): Fact[] {
  const answers = thingsOf(categories).filter(([category]) => category === asks);
  const isEnough = (rest: Fact[]): boolean => {
    const { isOpen } = deduce(categories, [...own, ...rest]);
    return answers.filter((answer) => isOpen([about, answer])).length === 1;
  };
  return pruned(added, isEnough);
}

/** Hers, or else the one that takes the most clues; and the added facts without those that it does not need. */
export function withQuestion(
  setting: StorySetting,
  own: Fact[],
  added: Fact[],
  hers?: Question,
): { question: Question; added: Fact[] } {
  if (hers) return { question: hers, added: neededFor(hers, setting, own, added) };
  const { categories, theme } = setting;
  const template = theme && TELLINGS[theme.id]?.question;
  const proved = deduce(categories, [...own, ...added]).proved.map(
    ([one, other]) => one[0] === 0 && other.join(),
  );
  const candidates = thingsOf(categories)
    .filter(([category]) => (template ? category === 1 : category > 0))
    .map((about) => ({
      about,
      needed: neededFor({ about, asks: 0 }, setting, own, added),
      turn: proved.indexOf(about.join()),
    }))
    .sort(
      (one, other) =>
        Number(other.needed.some(isComparison)) - Number(one.needed.some(isComparison)) ||
        other.needed.length - one.needed.length ||
        other.turn - one.turn,
    );
  const { about, needed } = candidates[0] ?? { about: [1, 0] as const, needed: added };
  const names = { category: categories[0]?.name ?? "", thing: nameOf(categories, about) };
  const text = template
    ? filledIn(template, setting, [about])
    : say("TRIALS.PuzzleText.whichGoesWith", names);
  return { question: { text, about, asks: 0 }, added: needed };
}

const ASKING = new Set(["WHO", "WHOSE", "WHOM", "WHICH", "WHAT", "WHERE", "HOW", "OLD", "?", ":"]);

/** "Who sits left of Ada?" and "Who lacks the axe?" do not ask what goes with it. */
function asksForLink(words: string[], categories: Category[]): boolean {
  try {
    checkWords(
      words.filter((word) => !ASKING.has(word)),
      new Set(categories.flatMap(nounsOf)),
    );
    return !words.some((word) => DENIALS.has(word));
  } catch (error) {
    if (error instanceof UnclearClueError) return false;
    throw error;
  }
}

function categoryAsked(words: string[], categories: Category[], [own]: Thing): number | undefined {
  const others = [...categories.keys()].filter((index) => index !== own);
  const named = others.filter(
    (index) => categories[index] && nounsOf(categories[index]).some((noun) => words.includes(noun)),
  );
  if (words.includes("HOW"))
    return others.find((index) => words.includes("OLD") && categories[index]?.scale === "age");
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  return own !== 0 && words.some((word) => word.startsWith("WHO")) ? 0 : undefined;
}

/** As with a clue, a meaning in brackets frees the wording: "Who killed him? [dagger: Suspects]". */
export function readQuestion(input: string, categories: Category[]): Question {
  const { text, meaning } = splitMeaning(readText("question", input).replace(/\s+/g, " "));
  if (text.length > MAX_CLUE)
    throw new PuzzleError(
      "question",
      say("TRIALS.PuzzleRefusal.longText", { count: text.length, most: MAX_CLUE }),
    );
  const plain = sentencesOf(meaning, categories)
    .flatMap((one) => plainStatements(one, categories))
    .join(" ");
  const [about, ...more] = thingsIn(plain);
  const example = `${nameOf(categories, about ?? [1, 0])}: ${categories[about?.[0] === 0 ? 1 : 0]?.name}`;
  if (!about || more.length > 0)
    throw new PuzzleError("question", say("TRIALS.PuzzleRefusal.questionThing", { example }));

  const words = plain.split(" ").filter((word) => !word.startsWith("#"));
  const asks = asksForLink(words, categories) ? categoryAsked(words, categories, about) : undefined;
  if (asks === undefined)
    throw new PuzzleError("question", say("TRIALS.PuzzleRefusal.questionCategory", { example }));
  return { text, about, asks };
}
