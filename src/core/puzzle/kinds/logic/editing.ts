// A finished logic puzzle, read back as the options that would make one like it.
import type { LogicOptions } from "./generate.js";
import { plainStory } from "./phrasing.js";
import { notationOf } from "./notation.js";
import { factsOf, isComparison, type LogicPuzzle, nameOf } from "./puzzle.js";
import { categoryLine } from "./read-categories.js";
import { LOGIC_THEMES } from "./themes.js";

/** A theme's question and answer are about one solution, and must not be carried to another. */
function without(template: string, text: string): string {
  const pattern = template.replace(/[.?*+()[\]\\^$|]/g, "\\$&").replace(/\{\d\}/g, "[^.?]+?");
  return text.replace(new RegExp(pattern, "i"), "").trim();
}

export function optionsIn(puzzle: LogicPuzzle): LogicOptions {
  const { categories, clues, ownClueCount, withholdsClues: withholdClues, story, question, secret } = puzzle;
  const ordering = factsOf(clues.slice(ownClueCount)).some(isComparison);
  const theme = LOGIC_THEMES.find((one) =>
    categories.every(
      ({ things, scale }, index) =>
        (ordering && scale && index === categories.length - 1) ||
        things.every((thing) => one.categories[index]?.things.includes(thing)),
    ),
  );
  const told = theme ? without(theme.question, story) : story;
  const shared = {
    withholdClues,
    ...(ordering && { ordering }),
    ...(question && { oneQuestion: true }),
    story: told === (theme?.story ?? plainStory(categories)) ? "" : told,
  };
  if (theme) {
    const counts = { categoryCount: categories.length, thingCount: puzzle.solution.length };
    return { ...shared, ...counts, theme: theme.id, message: without(theme.answer, secret) };
  }
  return {
    ...shared,
    categories: categories.map(categoryLine).join("\n"),
    clues: clues
      .slice(0, ownClueCount)
      .map((clue) => notationOf(categories, clue.facts))
      .join("\n"),
    ...(question && {
      question: `${question.text} [${nameOf(categories, question.about)}: ${categories[question.asks]?.name}]`,
    }),
    addClues: clues.length > ownClueCount,
    message: secret,
  };
}
