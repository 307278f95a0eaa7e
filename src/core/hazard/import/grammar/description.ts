// Tells description from rules by what it contains. Each test here lets more pass than the one before.
import { anyOf, CONDITION, CREATURE, hasCreature, pattern, words } from "./words.js";

/** Negations, conditions, exceptions, choices, repeats and waits, which change whatever they stand beside. */
const GOVERNING =
  words(String.raw`no not never nor neither none nothing cannot \w+n't without unless except\w* excluding
  if when whenever until till only instead otherwise either other_than non-?\w+ immun\w+ provided long_as
  afterwards? twice thrice again later thereafter per additional extra half halve[sd]? double[sd]? random\w*
  may might can could must should choos\w+ chosen select\w* rounds? turns minutes? hours? days? seconds times
  at_least at_most up_to determin\w+ cases versions fewer depend\w* spar(?:es?|ed|ing) ignor\w+
  alternat\w+ reload\w* unaffected unharmed exempt temporar\w+ permanent\w* ^(?:after|once|while)`);
/** These join or count things, which matters only beside a rule. */
const JOINING = words(`while but though although however than other others after before once each every both
  first second third fourth last next more less`);

/** What a game has rules for, and what the GM would have to carry out. */
const TERMS =
  words(String.raw`DC AC HP damages? sav(?:es?|ing) checks? rolls?_(?:an?|for|initiative) initiative Strikes?_against
  actions? reactions? hit_points? bonus penalt\w+ (?:dis)?advantage speeds? terrain fail\w* (?:un)?succe\w+ triggers_the
  critical\w* spells? casts? casting summon\w* teleport\w* transport\w* banish\w* curs\w+ disease\w* expos\w+ afflict\w+
  suffocat\w+ drown\w* breath_held counteract\w* dispel\w* dies? kill\w* destroy\w* obliterat\w+ disintegrat\w+
  heal(?:s|ed|ing)? regain\w* los(?:es?|ing) gains? swallow\w* imprison\w* locks (?<!the_|an?_)lock locking seal(?:s|ed|ing)
  block(?:ed|ing|s(?!_of)) alarms? alert\w* conceal(?:s|ed|ing|ment) obscur(?:es?|ing) invisible extinguish\w*
  transform\w* polymorph\w* compel\w* possess\w* blinds? deafens? stuns? paralyz\w+ petrif\w+ sleep asleep exhaust\w+
  quickened dying wounded incapacitation abilit(?:y|ies) cent(?:er|r)ed resets? deactivat\w+ disabl\w+ disarm\w*
  levels? rank stage increas\w+ reduc\w+ decreas\w+`);
/** A rule where it stands alone, but often just the telling of one that follows. */
const DEEDS =
  words(String.raw`attacks? attacking conjur\w+ push\w* pull(?:s|ing) drag(?:s|ged|ging)? shov(?:es?|ed|ing) knock\w* thrown
  engulf\w* bur(?:y|ies|ied|ying) pin(?:s|ned|ning) grabs? grabbing grappl\w+ restrain\w* entangl\w+ ensnar\w+ trapping
  traps_(?:the|an?|all|any) seal shuts? clos(?:es?|ing) ignit\w+ flood(?:s|ing) control(?:s|led|ling) blinding
  escap\w+ avoid\w* prevent\w* resist\w*`);
/** How things look, in a sentence that has no rule. */
const LOOKS = words(String.raw`damaged darkness vanish\w* disappear\w*`);
/** These tell of a change to the map or to a creature, in words that are no game's own. */
const CHANGES = anyOf(
  String.raw`(?:doors?|gates?|portcullis\w*|exits?|hatch(?:es)?|shutters)\b.{0,40}\b(?:shuts?|seal|clos(?:es?|ed|ing)|slams?(?! into)|opens?|falls?|drops?)`,
  String.raw`(?:shuts?|clos(?:es?|ing)|slams?|opens) (?:\w+ ){0,3}(?:doors?|gates?|exits?)`,
  String.raw`turn(?:ed|s)? (?:in)?to|drops? (?:what\w*|everything|anything|its|their|all)|(?:forced|driven) to|takes? control`,
  String.raw`${CREATURE} (?:vanish|disappear|attack)\w*|(?:catch(?:es)?|on) fire|(?:in)?to (?:area|room) \w+`,
  String.raw`(?:pushed|pulled|thrown|dragged|swept|tipped|dropped) (?:in|out )(?:to|of) (?:an?|the|another) (?:\w+ ){0,2}(?:room|chamber|cell|hall)`,
  words("adjacent planes? dimensions? portal rift forgets? ages shrinks? silenced flees? broken sent"),
);

/** Words that are rules elsewhere, but not in these phrases. */
const HARMLESS = pattern(
  `\\b${anyOf(
    // A room's number on a map is no quantity.
    String.raw`(?<=(?:areas?|rooms?) )[A-Z]{1,2}\d{1,2}[a-z]?(?: (?:and|or) [A-Z]{1,2}\d{1,2}[a-z]?)?`,
    "poisoned (?=needle|dart|spike|blade|arrow|spear|thorn)",
    "split second|(?<=triggering )action|(?:after )?(?:hours|days) of|increases from",
    "(?<=(?:lower|upper|north|south|east|west|front|back|central)(?:ern)? )half",
    String.raw`ignit\w+`,
    String.raw`(?:summons?|conjures?|casts?)(?= an? (?:\w+ )?(?:burst|blast|wave|cloud|gout|bolt|storm|hail|torrent|shadow|glow)\b)`,
    "invisible(?! for)",
    String.raw`(?:once )?again(?=,| \w|\.?$)(?<!\b(?:it|so|this|fires|attacks|triggers) again)`,
    "each other|one another|all (?=directions)|every (?=direction|surface|side|corner)",
    "(?:for )?an? (?:brief )?(?:moment|instant)(?: later)?",
    "as (?:if|though)(?! (?:it|they) (?:had|fell|were))",
    "with no (?=visible|apparent|discernible|obvious|warning)|without warning|nonfunctional",
    "(?<=appears |rises |stands |floats )before",
    "(?<=rises? |flies |fly |floats? |sprays? |surges? |reach |reaches )up to(?! \\d)",
  )}`,
  "g",
);
/** The size of a thing, and not of what it strikes. */
const MEASURE = pattern(
  anyOf(
    String.raw`\b\d{1,4}-foot-(?:tall|high|deep|long|wide|diameter|by-\d+-foot)\b`,
    String.raw`\b\d{1,4} (?:feet|inches) (?:tall|high|deep|long|below|above|overhead)\b|\b\d{1,4} inch(?:es)?`,
  ),
  "g",
);

function finder(...sources: string[]): (text: string) => boolean {
  const found = pattern(String.raw`\b${anyOf(...sources)}(?![\w'])`);
  return (text) => found.test(text.replaceAll(HARMLESS, ""));
}

const NUMERAL = String.raw`\w*\d\w*`;
export const hasLogic = finder(NUMERAL, GOVERNING, JOINING);
/** It may change what stands beside it. */
export const governs = finder(
  GOVERNING,
  String.raw`\d+d\d+`,
  "but|while|after|before|each|every|penalty|bonus",
);
const hasRules = finder(TERMS, DEEDS, LOOKS, CONDITION);
const breaksStory = finder(NUMERAL, GOVERNING, TERMS, DEEDS, CONDITION, "(?:each|every) turn|once|fourth");
const breaksNarration = finder(NUMERAL, GOVERNING, TERMS, CHANGES, CONDITION);

const ASKING = pattern(
  String.raw`\b(?:(?:as|takes?|uses?) an? (?:\w+ )?action|within 5 feet|can(?!')|may|must|if (?=(?:it|they) succeeds?)|on a success\w*(?: check)?|passive)\b`,
  "g",
);
const qualifiesCheck = finder(
  NUMERAL,
  GOVERNING,
  "damage|saving throw|(?:dis)?advantage|proficien\\w+|trained|but|while|after|before",
);

/** The words around a check, which ask for it and say what it is for, but not when or how well it works. */
export function isUnqualified(text: string): boolean {
  return !qualifiesCheck(text.replaceAll(ASKING, "").replaceAll(MEASURE, ""));
}

/** It only says how something looks or sounds. */
export function isDescription(text: string): boolean {
  return !hasLogic(text) && !hasRules(text) && !hasCreature(text);
}

/** A whole sentence or clause that has no rule in it, though it may speak of creatures. */
export function isStory(text: string): boolean {
  return !breaksStory(text.replaceAll(/\brandom(?:ly)?\b/gi, "").replaceAll(MEASURE, ""));
}

/** It may be no more than the telling of a rule that follows: "Vines seize the creature and drag it down." */
export function isNarration(text: string): boolean {
  return !breaksNarration(text.replaceAll(MEASURE, ""));
}
