// What says nothing that the rest of a sentence does not, the words that join it, and last of all any word.
import { isDescription, isNarration } from "../grammar/description.js";
import { anyOf, CONDITION, LETTER, WORD, words } from "../grammar/words.js";
import type { Meaning, PhraseRule } from "./phrase.js";

const is = (meaning: Meaning) => (): Meaning => meaning;
const filler = is({ kind: "filler" });
const ifDescription: PhraseRule[1] = ({ rest = "" }) => (isDescription(rest) ? filler() : null);
/** These may be about other victims, or another time. */
const OTHERS = /\b(?:each|every|both|but|while|after|before|creatures|anyone|those|all)\b/i;
const ifNarration: PhraseRule[1] = ({ rest = "" }) =>
  isNarration(rest) && !OTHERS.test(rest) ? filler() : null;

const TRAIT = words("nonlethal magic(?:al)? silver cold_iron adamantine");
const NOT_INCAPACITATION = "(?![a-z, ]{0,60}incapacitation)[a-z, ]{1,60}";
const HAS_TRAITS = anyOf(
  `this (?:effect |damage )?has the ${NOT_INCAPACITATION} traits?`,
  `(?:this is|against) an? ${NOT_INCAPACITATION} effect`,
);
const ONE_SAVE = anyOf(
  "(?:roll|attempt|make) (?:once|one save|a single save) for (?:both|all)[a-z ]{0,30}",
  "(?:this|one|a single|the) save applies to (?:both|all)[a-z ]{0,70}",
);
const HOLE = words("pit shaft chasm hole chute trapdoor floor stairs ravine");
const ROOM = String.raw`area [A-Z]{1,2}\d{1,2}[a-z]?`;
const FALLS = words("falls? drops? plummets? tumbles? slides?");
const DOWN = `(?: in| (?:into|down|through) the (?:${WORD} )?${HOLE}(?: below)?)?`;
const AFTER_ROLL = `(?<=${words("save throw Reflex Fortitude Will check")} )`;
/** This is the failure's effect, and no description. */
const AVOIDS_EFFECT = String.raw`(?:avoid|resist) (?:being|becoming|taking|falling) (?:knocked )?(?:${CONDITION}|\d|pushed)`;
/** Only one who tries these makes the roll. */
const ATTEMPTS =
  words(`move(?!_(?:out_of_the|aside|clear)) enter leave exit approach advance proceed cross climb swim fly walk pass
  open close touch lift attack cast speak`);
const AFTER_RULE = String.raw`(?<=(?:damage|\)|\d|${CONDITION}|feet|rounds?|minutes?|hours?|turn|save|throw|unaffected|unharmed) )`;
const NEXT_RULE = anyOf(
  String.raw` for \d| until | unless | plus | on an? (?:crit|fail|succ|hit|miss)`,
  String.raw` to (?:each|all|any|every|the trig|creatures|anyone|those)`,
  String.raw` (?:and|or) (?:is|are|be|takes?|must|becomes?|falls?|\d)`,
  String.raw`[(),;.—]| \(|$`,
);
const PREPOSITION = words("as by from due_to with in into under beneath amid through when(?<=turn_when)");

export const FILLER_RULES: PhraseRule[] = [
  [
    anyOf(
      "(?:, )?(?:with|against) the following (?:effects?|results?)",
      "(?:forcing|requiring)(?: (?:them|it) to)?(?= (?:make|attempt|succeed|an? DC))",
      String.raw`(?<=\()passing(?= a DC)`,
      String.raw`stops? moving(?= and take|\.?$)`,
      String.raw`^this is an? (?:\d+\w\w-?(?:rank|level) )?fireball spell that`,
      "^(?:whether or not|regardless of) [^,.]{1,60},",
      "(?:^|, )as (?:1|one|a single) action,?",
      String.raw`as well(?=\.?$)|as (?:its|1|one|a single) action(?=\.?$)`,
      `permanently(?= ${CONDITION}[.,;)]?$)`,
      String.raw`\(including the triggering creature\)`,
      String.raw`(?<=(?:cone|line)[a-z ]{0,40} )\(which (?:reaches|extends|fills) [a-z ]{1,80}\)`,
      "when (?:it|they|the [a-z]+) (?:drops?|falls?|collapses?|shuts?|closes?|explodes?)(?= takes?| must)",
      "continues? to(?= \\w)(?! take)",
      "^each (?:attack|Strike|shot)(?= has| deals)|(?<=damage )to (?:itself|themself|themselves)|\\(if any\\)",
    ),
    filler,
  ],
  // Traits, where to look something up, and what goes without saying.
  [
    anyOf(
      String.raw`\((?:(?:${TRAIT},? ?){1,4}|(?:see|area) [\w ]{1,30}|${HAS_TRAITS}|${ONE_SAVE}|vision is irrelevant[a-z ]{0,30})\)`,
      `(?:^|[;,] )(?:${HAS_TRAITS}|${ONE_SAVE})`,
    ),
    filler,
  ],
  [String.raw`(?:is|are) (?:struck|hit) by (?<rest>[a-z' -]{1,60}?) for(?= \d)`, ifDescription],
  [`(?<=prone )in (?:(?:its|their) (?:square|space)|${ROOM})`, filler],
  // The fall of one whose damage is given.
  [
    String.raw`${FALLS}${DOWN}(?: (?:in)?to ${ROOM})?(?=(?:,| and) tak(?:es?|ing) (?:falling damage \(|\d))`,
    filler,
  ],
  ["(?:in|from) the fall(?: itself)?", filler],
  [String.raw`(?<=damage )per ${WORD}(?=\.?$)`, is({ kind: "hits", dice: "" })],
  [
    `, (?:al)?though (?<rest>[^(),;]{1,60}) (?:has no effect|makes no difference|does(?:n't| not) help)`,
    ifDescription,
  ],
  // How it looks, after what it does: "2d6 piercing damage from the spikes that they land on".
  [
    String.raw`${AFTER_RULE}${PREPOSITION} (?<rest>(?!well\b|long\b|addition\b)[^(),;.—]{1,120}?)(?=${NEXT_RULE})`,
    ifNarration,
  ],
  [
    String.raw`(?<=\w )(?:as|by|from|due to) (?<rest>(?!well\b|long\b)[^(),;.]{1,100}?)(?=${NEXT_RULE})`,
    ifDescription,
  ],
  // What the save is for, where the degrees that follow tell of that.
  [
    `${AFTER_ROLL}to (?!${AVOIDS_EFFECT}|${ATTEMPTS}\\b)(?<rest>[^(),;.]{1,80}?)(?= or (?:be|take|fall)|[,.:]|$)`,
    ifNarration,
  ],

  ["or(?: else)?|to (?:avoid|resist)(?= (?:being|becoming|taking|falling prone))", is({ kind: "or" })],
  ["also|additionally|in addition(?! to)|further(?:more)?(?=,)", is({ kind: "extra" })],
  [
    anyOf(
      // One condition after another is not both at once.
      `and|plus|as well as|(?<!(?:rounds?|minutes?|hours?|turn),? (?:and )?)then|then(?! (?:is |becomes )?${CONDITION})`,
      String.raw`but(?= (?:is|are|takes?|becomes?|can|falls?) (?!only|half|no\b|not\b|\w+ (?:only|half)))`,
      "(?:while|whereas)(?= those)|[,;:.!—]",
    ),
    is({ kind: "joint" }),
  ],
  [String.raw`\(`, is({ kind: "open" })],
  [String.raw`\)`, is({ kind: "close" })],
  [
    words(`is are be being it's they're it they them who becomes? becoming takes? taking suffers? suffering deals? dealing dealt
      inflicts? inflicting (?:causing|causes?|for)(?=_\\d+d) causing(?=_\\d) has have gains?(?=_the) the to against
      (?:knocked|knocks?|knocking|falls?|falling|lands?|landing|drops?|leaving|making|rendering|rendered)(?=(?:_them|_it)?_${CONDITION})
      instead(?!\\W*$) automatically immediately(?=_(?:takes?|becomes?|falls?)) which(?=_must|_takes)`),
    filler,
  ],
  [String.raw`${LETTER}(?:${LETTER}|['-])*|[\ud800-\udbff].|\S`, is({ kind: "word" })],
];
