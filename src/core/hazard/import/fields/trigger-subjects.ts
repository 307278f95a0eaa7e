// Who sets a trigger off: "a non-undead creature", "three or more living creatures", "anyone other than Marla".
import { MAX_COUNT } from "../../fields/common.js";
import { KIND, kindsIn, kindsLeftOut, knowsEachKind, LEAST_SIZE, NOT_OF_KIND } from "../grammar/kinds.js";
import { countOf, NUMBER } from "../grammar/quantities.js";
import { ANYONE, anyOf, CREATURE, LIVING, pattern, words } from "../grammar/words.js";

export interface Subject {
  count: number;
  /** Those who do not set it off. */
  kinds: string[];
  names: string[];
  items: string[];
  /** False if it leaves out others, whom only the GM can tell. */
  isExact: boolean;
}

const HOW_MANY = anyOf(
  "one or more|at least one|the first|one of the",
  `(?<least>${NUMBER}) or more`,
  `at least (?<atLeast>${NUMBER})`,
  `more than (?<over>${NUMBER})`,
  `(?<exactly>${NUMBER})`,
  "an?\\b|any\\b|the(?= PCs| party| characters)|(?=intruders|creatures)",
);
const NOUN = anyOf(
  CREATURE,
  String.raw`non-?\w[\w-]*(?![\w-])`,
  words("humanoids? person people party undead"),
);
const SUBJECT = pattern(
  String.raw`^(?:${HOW_MANY} ?(?<before>(?:[\w,-]+ ){0,6}?)(?<noun>${NOUN})(?! ${NOUN}\b| and non| or non)|${ANYONE})\b ?(?<after>.*)$`,
);
const NOT_A_KIND = pattern(
  anyOf(
    NOT_OF_KIND,
    `(?:other than|(?:that|who)(?: isn't| is not|'s not| aren't| are not)) (?:an? )?${KIND}(?: or (?:an? )?${KIND})?$`,
  ),
);
/** A name has capitals. */
const NOT_NAMED = /^other than (\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+){0,2})$/u;
/** In pf2e a character's deity is one of their Items. */
const UNBELIEVER =
  /(?:[Nn]on-?(?:worshipp?er|follower) of|(?:that|who)(?: isn't| is not|'s not) a (?:worshipp?er|follower) of|(?:that|who) does(?:n't| not) worship) (\p{Lu}[\p{L}'-]+)$/u;
const ANY_CREATURE = pattern(`^(?:${CREATURE}|person|people|party)$`);
/** True of any character who walks. */
const USUAL = pattern(
  anyOf(
    LIVING,
    LEAST_SIZE,
    "small or medium|huge or smaller|non-flying|sapient|conscious|object or|or object",
    String.raw`weighing (?:at least |more than |over )?(?:[1-4]?\d|50) (?:or more )?pounds(?: or more)?|of at least [1-3] Bulk`,
    "other than (?:the \\w+'s|its) (?:guardians|creators?|builders?|makers?)$",
    "in contact with the (?:ground|floor)|on foot",
  ),
  "g",
);

/** Null unless the words begin by naming creatures. */
export function subjectOf(text: string): Subject | null {
  const groups = SUBJECT.exec(text)?.groups;
  if (!groups) return null;
  const { least, atLeast, exactly, over, before = "", noun = "", after = "" } = groups;
  const count = countOf(least ?? atLeast ?? exactly ?? over ?? "1", MAX_COUNT - 1);
  if (count === null) return null;
  const [, name] = NOT_NAMED.exec(after) ?? [];
  const said = [before, noun.replace(ANY_CREATURE, ""), name ? "" : after].join(" ").trim();
  const [unbeliever = "", deity] = UNBELIEVER.exec(said) ?? [];
  const rest = said.replace(unbeliever, "");
  const [other = ""] =
    (knowsEachKind(rest.replace(/non-flying/i, "")) && NOT_A_KIND.exec(rest.replace(/non-flying/i, ""))) ||
    [];
  return {
    count: count + Number(over !== undefined),
    kinds: [...new Set([...kindsLeftOut(rest), ...kindsIn(other)])],
    names: name ? [name] : [],
    items: deity ? [deity] : [],
    isExact: !/\w/.test(rest.replace(other, "").replaceAll(USUAL, "")),
  };
}
