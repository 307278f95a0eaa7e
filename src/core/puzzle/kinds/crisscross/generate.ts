import { readWords } from "../../input.js";
import type { GeneratorTools, GeneratorRun } from "../../kind.js";
import { bestOf } from "../../lists.js";
import { slotsOf } from "../../slots.js";
import { pickTheme, THEMES, wordsFrom } from "../../themes.js";
import { lackedBy, readShadedMessage, refuseUnspellable, shade, type WordGrid } from "../../word-grid.js";
import { cluesFor, readCluedWords, type WordList } from "../../words/clued-words.js";
import { weave } from "./weave.js";

export const SHOWN_AS = ["list", "clues"] as const;

export interface CrisscrossOptions {
  words?: string | string[];
  theme?: string;
  show?: (typeof SHOWN_AS)[number];
  message?: string;
}

export interface Crisscross extends WordGrid {
  kind: "crisscross";
  /** As they are listed where there are no clues. */
  words: string[];
}

/** Some of a theme's words, and whatever more it takes to spell the message: from that theme if it has them. */
function themedWords(options: CrisscrossOptions, message: string, { rollDie }: GeneratorTools): WordList {
  const theme = pickTheme(options.theme, rollDie);
  const words = wordsFrom(theme, rollDie);
  const clues = new Map([...THEMES, theme].flatMap((one) => Object.entries(one.words)));
  for (const spare of [Object.keys(theme.words), [...clues.keys()]])
    for (;;) {
      const lacking = lackedBy(words, message).join("");
      const best = bestOf(spare, (word) => -lackedBy([word], lacking).length);
      if (!best || lackedBy([best], lacking).join("") === lacking) break;
      words.push(best);
    }
  return { words: readWords(words), clues };
}

export function* generate(options: CrisscrossOptions, tools: GeneratorTools): GeneratorRun<Crisscross> {
  const message = readShadedMessage(options.message);
  const list =
    options.words === undefined ? themedWords(options, message, tools) : readCluedWords(options.words);
  const { words } = list;
  refuseUnspellable(
    words.map(({ letters }) => letters),
    message,
  );

  const isClued = (options.show ?? (list.clues.size > 0 ? "clues" : "list")) === "clues";
  const clues = isClued ? cluesFor(list, tools.cluedWords, "TRIALS.PuzzleRefusal.noClue") : null;
  const rows = yield* weave(words, tools.rollDie);
  return {
    kind: "crisscross",
    rows,
    words: words.map(({ text }) => text),
    clues: clues ? slotsOf(rows).map(({ answer }) => clues.get(answer) ?? "") : [],
    message,
    shaded: shade(rows, message, tools.rollDie),
  };
}
