// The words that decide what a typed clue means. Those of other languages are the commonest few.
import { wordsOf } from "./mentions.js";

function vocabulary(text: string): ReadonlySet<string> {
  return new Set(wordsOf(text));
}

/** After one of these the other words cannot be checked, so they are taken on trust. */
export const FOREIGN_DENIALS = vocabulary(`
  nicht nie kein keine keinen keinem weder niet geen pas jamais non não nunca
  не нет ни без δεν όχι ούτε`);

export const DENIALS = vocabulary(`
  ≠ not never no neither nor cannot nowhere nothing none without isnt wasnt arent hasnt doesnt didnt
  lack lacks lacked lacking avoid avoids avoided shun shuns shunned refuse refuses refused
  missing absent away far outside ${[...FOREIGN_DENIALS].join(" ")}`);

/** Each says that its subject goes with its object, and denied, that it does not. "Leave" and "lose" do not. */
const REGULAR_VERBS = `
  own carry wield live rest guard use help hire want serve inherit visit belong stay lodge reside occupy
  inhabit haunt rule command captain sail travel arrive enter walk work study practise practice cast summon
  worship follow pray favour favor prefer like love pick select order receive claim collect gather brew cook
  bake craft forge play dress arm equip touch handle brandish clutch grip swing pack possess contain house
  store place seal lock bury stash conceal discover spot hail train tend raise tame mount smell taste sip
  dine feast camp settle moor dock seat fetch purchase trade marry accompany attend open murder kill stab
  poison die paint mark decorate call name finish wait park perch nest bribe employ fill pour pinch snatch nab
  grab smuggle rob deliver shelter lurk rent pledge march display`;

function formsOf(verb: string): string[] {
  const stem = verb.replace(/(?<![aeiou])y$/, "i").replace(/e$/, "");
  const stems = [stem, `${stem}${stem.slice(-1)}`];
  return [verb, `${verb}s`, `${stem}es`, `${verb}ing`, ...stems.flatMap((one) => [`${one}ed`, `${one}ing`])];
}

export const VERBS = vocabulary(`
  is was are were has have had having does did do be been being
  go goes went gone hold holds held holding bear bears bore borne wear wears wore worn wearing
  take takes took taken keep keeps kept keeping lie lies lay lying ride rides rode ridden riding
  get gets got find finds found choose chooses chose chosen steal steals stole stolen seek seeks sought
  drink drinks drank drunk drinking bring brings brought buy buys bought hide hides hid hidden hiding
  sleep sleeps slept sleeping sit sits sat sitting stand stands stood standing come comes came
  fight fights fought fighting dwell dwells dwelt eat eats ate eaten make makes made win wins won
  fly flies flew swung hang hangs hung seen put given born spend spends spent
  ${REGULAR_VERBS.trim().split(/\s+/).flatMap(formsOf).join(" ")}`);

export const PREPOSITIONS = vocabulary("with in at to by from of for on inside into within aboard upon as");

/** Without one of these a line may be in a language whose denials we do not know, so it asserts nothing. */
export const SIGNS_OF_ASSERTION: ReadonlySet<string> = new Set(["=", "THE", ...VERBS, ...PREPOSITIONS]);

/** These stand for whoever goes with a thing: "the owner of the bow", "the tower's resident". */
export const PERSONS = vocabulary(`
  one person man woman fellow folk character adventurer guest suspect somebody someone
  owner wielder bearer holder carrier keeper wearer rider drinker user resident occupant dweller tenant`);

/** A clue is made of these, the signs of an assertion and a denial. Any other word might turn it round. */
export const HARMLESS = vocabulary(`
  who whose that which it must would will wo ever even yet certainly definitely surely clearly
  actually always also still proudly openly secretly currently now there here his her their its any
  home room bed quarters hand hands belt pocket bag favourite favorite choice trusty
  ${[...PERSONS].join(" ")}`);

/** These say more than that two things do or do not go together. */
export const BEYOND_LINKS = vocabulary(`
  ? < > if unless whether when because except only both so than before after next beside between near
  above below behind opposite same different maybe perhaps might may could false untrue nobody`);

/** Turns of phrase, each with plainer words for it. A # stands for a thing. */
export const IDIOMS: [pattern: string, plain: string][] = [
  // Who vouches for a clue is no part of it, unless they are one of its things or are not to be trusted.
  [
    "^(?!.*(?:LIAR|LYING|FALSE|WRONG|TRICK))(?:(?!NOT |NO|NEVER )[A-Z]+ ){1,4}(?:SWEARS|SWORE|SAYS|SAID|KNOWS?|RECALLS|REMEMBERS|REPORTS|CONFIRMS|SHOWS|AGREES?) THAT",
    "",
  ],
  ["(?:CA NOT|CANNOT) (?:STAND|BEAR)", "DISLIKES"],
  ["CA NOT", "CANNOT"],
  ["USED TO", "FORMERLY"],
  ["NEVER ONCE", "NEVER"],
  ["THAN BOTH", "THAN"],
  ["(?:MADE|MAKES?|RAN|GOT|WALKED) (?:OFF|AWAY) WITH", "TOOK"],
  ["(?:HOLED|HOLES?|ENDED|ENDS?|TURNED|LOCKED) UP|(?:HIDING|HIDES|HID) OUT", "STAYED"],
  ["SETS? (?:A )?FOOT", "BEEN"],
  ["BE (?:CAUGHT|SEEN) DEAD", "BE"],
  ["(?:LAID|LAYS?) (?:A HAND|A FINGER|HANDS) ON", "TOUCHED"],
  ["(?:STAYS|STAYED|KEEPS|KEPT|STEERS|STEERED) (?:WELL )?(?:CLEAR OF|OUT OF)", "IS NOT IN"],
  ["(?:NOTHING TO DO WITH|NO USE FOR)", "NOT"],
  ["NOWHERE NEAR|FAR AWAY FROM|(?:NEVER|NOT) (?:WENT|GOES|GO|BEEN) NEAR", "NOT IN"],
  ["(IS|WAS|BEEN) LEFT (IN|AT|INSIDE)", "$1 $2"],
  ["(?:(?:ALL|THAT|LAST|THE WHOLE|EVERY|AT) (?:NIGHT|DAY|EVENING|MORNING)(?: LONG)?|AT ALL|OF COURSE)", ""],
  ["(?:SPENT|SPENDS?) THE (?:NIGHT|DAY|EVENING)", "WAS"],
  ["(#) (?:- )?YEARS? (?:- )?(?:OLD|OF AGE)", "$1"],
  ["AGED (#)", "$1"],
  ["^ONLY (?=(?:THE )?#)", ""],
  ["^(?:NOBODY|NO (?:- )?ONE)(?= (?:WHO|WITH|IN|AT|FROM) )", "NEITHER THE ONE"],
];

export const OR = vocabulary("or nor / | oder noch ou ni o или ни ή ούτε");
export const AND = vocabulary("and & + und et y e и και");
export const BUT = vocabulary("but yet while whereas though although");
export const COMMAS = vocabulary(", ， 、");
export const PRONOUNS = vocabulary("he she it they");
export const NEITHER = vocabulary("neither nor");

/** Stands for a phrase such as "the one who has", once that has been cut out. */
export const PERSON_WITH = "PERSONWITH";
export const COPULAS = vocabulary(`= ≠ is was be been not never cannot must the and but , ${PERSON_WITH}`);

/** These may stand between the things of a list. */
export const FILLERS = vocabulary(`
  the a an in at on to by of for from with into under out either ${PERSON_WITH}
  der die das dem den le la les l el los las в на у с το τη την τον στο στη στην στον`);

/** A denial may come before the first thing only among these: "It was not Ada who took the axe". */
export const OPENINGS = vocabulary("it is was not isnt wasnt neither weder ни ούτε");
