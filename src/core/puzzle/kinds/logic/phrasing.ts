// Puts facts into words: a theme's own, or plain ones for the GM's categories.
import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import type { Thing } from "../../board.js";
import { listed } from "../../lists.js";
import {
  type Category,
  type Comparison,
  type Fact,
  goTogether,
  type Group,
  isComparison,
  isLinkFact,
  type LinkFact,
  nameOf,
  relationText,
} from "./puzzle.js";
import { COMPARISONS, TELLINGS } from "./telling.js";
import type { LogicTheme } from "./themes.js";

export interface StorySetting {
  categories: Category[];
  /** Null for the GM's own categories. */
  theme: LogicTheme | null;
}

export function settingFrom(
  theme: LogicTheme,
  categoryCount: number,
  thingCount: number,
  rollDie: RollDie,
): StorySetting {
  const categories = theme.categories.slice(0, categoryCount).map(({ name, things }) => ({
    name,
    things: shuffled(things, rollDie).slice(0, thingCount).sort(),
  }));
  return { categories, theme };
}

const ORDERED = 3;

/** The theme with its ordered category in place of its fourth. */
export function orderedSettingFrom(theme: LogicTheme, thingCount: number, rollDie: RollDie): StorySetting {
  const setting = settingFrom(theme, ORDERED, thingCount, rollDie);
  const telling = TELLINGS[theme.id];
  if (!telling) return setting;
  const { name, scale, things, sentences } = telling.ordered;
  const about = telling.subjects.map((who, category) => {
    const [asserts, denies] = sentences;
    const pair: [string, string] = [asserts.replace("{who}", who), denies.replace("{who}", who)];
    return [`${category}-${ORDERED}`, pair] as const;
  });
  const [first, second, third] = theme.categories;
  return {
    categories: [...setting.categories, { name, things: things.slice(0, thingCount), scale }],
    theme: {
      ...theme,
      categories: [first, second, third, { name, things }],
      sentences: { ...theme.sentences, ...Object.fromEntries(about) },
    },
  };
}

function withNames(template: string, { categories, theme }: StorySetting, things: Thing[]): string {
  return template.replace(/\{(\d)\}/g, (_, digit: string) => {
    const article = theme?.categories[Number(digit)]?.article;
    const names = things
      .filter(([category]) => category === Number(digit))
      .map((thing) => nameOf(categories, thing));
    // A theme's sentences are English, whatever the interface's language.
    return theme
      ? names.map((name) => (article ? `${article} ${name}` : name)).join(" or ")
      : listed(names, "or");
  });
}

export function filledIn(template: string, setting: StorySetting, things: Thing[]): string {
  const text = withNames(template, setting, things);
  // The GM's names keep her own case.
  return setting.theme ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

function comparisonText(setting: StorySetting, fact: Comparison): string {
  const { categories, theme } = setting;
  const telling = theme && TELLINGS[theme.id];
  const [one = "", other = ""] = [fact.thing, fact.other].map((thing, place) => {
    if (telling) return withNames(telling.subjects[thing[0]] ?? "", setting, [thing]);
    const name = nameOf(categories, thing);
    if (thing[0] === 0) return name;
    return say(place === 0 ? "TRIALS.PuzzleText.theOneWith" : "TRIALS.PuzzleText.thanTheOneWith", { name });
  });
  if (!telling) return `${one} ${relationText(categories, fact)} ${other}.`;
  const { verb, scale } = telling.ordered;
  return filledIn(`${one} ${verb} ${COMPARISONS[scale]?.[fact.relation]} ${other}.`, setting, []);
}

export function sentenceFor(setting: StorySetting, fact: Fact): string {
  return isComparison(fact) ? comparisonText(setting, fact) : linkText(setting, fact);
}

/** For a generated fact, whose others are all of one category. */
function linkText(setting: StorySetting, { thing, isLinked, others }: LinkFact): string {
  const [one, other] = [thing[0], others[0]?.[0]];
  const slots = { one: `{${one}}`, other: `{${other}}` };
  const [asserts, denies] = setting.theme?.sentences[`${one}-${other}`] ?? [
    say("TRIALS.PuzzleText.goesWith", slots),
    say("TRIALS.PuzzleText.doesNotGoWith", slots),
  ];
  return filledIn(isLinked ? asserts : denies, setting, [thing, ...others]);
}

export function plainStory(categories: Category[]): string {
  const names = listed(
    categories.map(({ name }) => name),
    "and",
  );
  return say("TRIALS.PuzzleText.plainStory", { names });
}

/** A theme's question and its answer. If it can, it asks about a group that no one clue gives away. */
export function mysteryOf(
  setting: StorySetting,
  solution: Group[],
  facts: Fact[],
  rollDie: RollDie,
  about?: Thing,
): { question: string; answer: string } {
  const { theme } = setting;
  if (!theme) return { question: "", answer: "" };

  const told = facts.filter(isLinkFact).filter(({ thing, isLinked }) => isLinked && thing[0] === 0);
  const isTold = (group: Group): boolean =>
    told.some(({ thing, others }) =>
      others.some((other) => other[0] === 1 && goTogether([group], [thing, other])),
    );
  const untold = solution.filter((group) => !isTold(group));
  const asked = about && solution.find((group) => group[about[0]] === about[1]);
  const things = (asked ?? pick(untold.length > 0 ? untold : solution, rollDie)).map(
    (index, category): Thing => [category, index],
  );
  return {
    question: filledIn(theme.question, setting, things),
    answer: filledIn(theme.answer, setting, things),
  };
}
