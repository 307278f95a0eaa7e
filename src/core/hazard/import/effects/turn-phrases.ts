// Initiative, delays, and how a hazard spends the actions of its turn.
import { MOST_TIMES } from "../../fields/action.js";
import { countOf, durationOf, NUMBER, TIME } from "../grammar/quantities.js";
import { anyOf, CREATURE, WORD, words } from "../grammar/words.js";
import type { PhraseRule } from "./phrase.js";

const ITSELF = `(?:the (?:${WORD} ){1,3}?|it )`;
const NOT_YET = "(?:,? if it (?:hasn't|has not) (?:already done so|done so already|done so|already))?";
const ORDINAL = words("first second third fourth next last final");
const USES = words("uses? using spends? takes?");
const ITS = `(?:its|their|the(?: ${WORD}){1,2})`;
/** One of its like parts, each of which has one action. */
const EACH_PART = `each (?:of (?:the|its) )?(?!(?:\\S+ ){0,2}${CREATURE}\\b|round|turn|time)(?:${WORD} ){1,4}?`;

export const TURN_RULES: PhraseRule[] = [
  [
    `${ITSELF}?(?:then |also )?rolls? (?:for |its )?initiative(?: as normal| normally)?${NOT_YET}`,
    () => ({ kind: "initiative" }),
  ],
  [
    anyOf(
      `${USES} (?:each|every) (?:of ${ITS} )?(?:${NUMBER} )?actions?(?: to)?`,
      `(?:on|for|with) each (?:of ${ITS} )?(?:${NUMBER} )?actions?`,
      `${USES} (?:all(?: of)? )?its actions to(?= (?:make|attempt) (?:\\w+ ){0,4}Strikes)`,
      `${EACH_PART}(?:${USES}|has) (?:1|one|an) action (?:which it can use )?to`,
      `^${EACH_PART}(?=(?:makes|attempts) an? )`,
      "(?:once )?per action",
    ),
    () => ({ kind: "step", step: "each" }),
  ],
  // "Uses 3 actions to make Strikes".
  [
    `${USES} (?:its )?(?<actions>${NUMBER}) actions to(?= (?:make|attempt) (?:\\w+ ){0,4}Strikes)`,
    ({ actions }) => {
      const count = countOf(actions, MOST_TIMES);
      return count ? { kind: "step", step: "one", count } : null;
    },
  ],
  [
    anyOf(
      `${USES} (?:its (?:${ORDINAL} |single |one )?|an |one |1 |another )action to`,
      `(?:on|for|with|as) (?:${ITS}|the) ${ORDINAL} action`,
      `${ITS} ${ORDINAL} action(?: on its turn)? is to`,
      `(?<=, |and |then )its ${ORDINAL} action to`,
    ),
    () => ({ kind: "step", step: "one" }),
  ],
  [
    `^(?:(?<early>${TIME}) (?:later|after (?:it|the \\w+) (?:is triggered|triggers|activates))|after (?:waiting )?(?<late>${TIME})),`,
    ({ early, late }) => {
      const delay = durationOf(early ?? late ?? "");
      return delay && { kind: "delay", delay };
    },
  ],
];
