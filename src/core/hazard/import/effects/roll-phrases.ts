// Saves, checks and attacks, and the degrees by which they are passed or failed.
import { SAVE_DC_OVER_ATTACK } from "../../../rulesets/fourth-edition.js";
import { MOST_TIMES } from "../../fields/action.js";
import { MAX_COUNT } from "../../fields/common.js";
import { ANY_SAVE, FAILURES, type HarmDegree } from "../../fields/harms.js";
import { dcOf, whole } from "../documents/source.js";
import { CHECK, checkOf, countOf, NUMBER } from "../grammar/quantities.js";
import { ANYONE, anyOf, CONDITION, CREATURE, WORD, words } from "../grammar/words.js";
import type { Groups, Meaning, PhraseRule, Share } from "./phrase.js";

const SAVE_NAME = `(?<name>${ANY_SAVE.join("|")}|str|dex|con|int|wis|cha)`;
const SAVE = "(?:saves?|saving throws?)";
const MUST = `${words("must needs?_to has_to have_to")} (?:${words("each all also additionally then immediately")} )?`;
/** Nobody would pass up a basic save. */
const MAY = String.raw`(?:can|may) (?=\w+ an? DC \d+ basic)`;
const DEMAND = `(?:${MUST}|${MAY})?${words("attempts? makes? rolls? pass(?:es)? succeeds?(?:_at|_on)? with")}`;
const AGAINST_IT = "(?: against (?:this|the) (?:effect|damage|trap|hazard|haunt))?";
const WHICH = `${words("the this that its their")} (?:${anyOf(...ANY_SAVE)} )?`;
const THE_ROLL = `(?: (?:at |on |against )?${WHICH}(?:${SAVE}|check)${AGAINST_IT})?`;
const A_FAILURE = anyOf(
  "failure or (?:a )?critical failure|failure|fail",
  "hit(?: or critical hit)?|successful (?:Strike|attack|hit)",
  `failed (?:or critically failed )?(?:${SAVE}|check|one)`,
);
const A_SUCCESS = `success|miss|successful (?:${SAVE}|check|one)`;
const ITS_ROLL = `the (?:${SAVE}(?= fails| succeeds)|(?:attack|Strike)(?= hits))`;
const WHO = anyOf(`(?:(?:an?|any|each|all|the) )?${CREATURE}`, ANYONE, "those");
const ONE = `(?:it|they|(?:the|an?) ${CREATURE})`;
const DC = String.raw`DC (?<dc>\d{1,3})`;
const BASIC = "(?<basic>basic )?";
const MAKES = words("makes? making attempts? attempting rolls (?:is|are)_targeted_by with for by");
const WEAPON = `(?:(?!(?:against|at|and|to|that|the|of)\\b)${WORD} ){0,5}?`;
const PASSES: HarmDegree[] = ["success", "criticalSuccess"];
const BONUS = String.raw`(?<bonus>[+-]\d{1,2})`;
const KIND = "(?:(?:melee|ranged) )?(?:(?:weapon|spell) )?";

function saveOf({ dc: digits, basic, unless, name = "" }: Groups): Meaning | null {
  const [dc, save] = [dcOf(digits), ANY_SAVE.find((one) => one.startsWith(name.toLowerCase()))];
  return dc === null
    ? null
    : { kind: "roll", roll: { save, dc, isBasic: basic !== undefined, avertsAll: unless !== undefined } };
}

function attackOf({ bonus: digits, name }: Groups): Meaning | null {
  const bonus = whole(digits, -MAX_COUNT, MAX_COUNT);
  if (bonus === null) return null;
  const save = ANY_SAVE.find((one) => one === name?.toLowerCase());
  if (!save) return { kind: "roll", roll: { save: "ac", bonus, isAttack: true } };
  const dc = dcOf(bonus + SAVE_DC_OVER_ATTACK);
  return dc === null ? null : { kind: "roll", roll: { save, dc, isAttack: true } };
}

function degreeOf(mayTrail: boolean): PhraseRule[1] {
  return ({ critical, fails }) => {
    const worst: HarmDegree = fails ? "criticalFailure" : "criticalSuccess";
    return { kind: "degree", covers: critical ? [worst] : fails ? FAILURES : PASSES, mayTrail };
  };
}

function share(amount: Share, degree?: HarmDegree): PhraseRule[1] {
  return () => ({ kind: "share", share: amount, degree });
}

export const ROLL_RULES: PhraseRule[] = [
  [
    String.raw`(?<unless>unless) (?:it|they) (?:succeeds? (?:at|on)|makes?|pass(?:es)?) an? (?:successful )?${DC} ${SAVE_NAME}(?: ${SAVE})?(?=\.?$| to )`,
    saveOf,
  ],
  // "A creature that succeeds at a DC 15 Reflex save takes half damage."
  [`^${WHO} (?:that|who)(?= succeeds? (?:at|on) an? DC)`, () => ({ kind: "passing" })],
  // This is "must succeed or".
  [
    "(?:(?<=and )(?:those|any that) )?(?:that |who )?fails?(?= an? DC)(?<=(?:that|who) fails?)",
    () => ({ kind: "failing" }),
  ],
  // "DC 20 basic Reflex save", "a Reflex save (DC 20)" and "Reflex DC 20".
  [
    String.raw`(?:${DEMAND} )?(?:an? (?:successful )?)?${DC} ${BASIC}${SAVE_NAME}(?: ${SAVE}|(?! check| \(\w+(?: of Hand)?\)))`,
    saveOf,
  ],
  [`(?:${DEMAND} )?(?:an? )?(?<basic>basic) ${DC} ${SAVE_NAME}(?: ${SAVE})?`, saveOf],
  [String.raw`(?:${DEMAND} )?(?:an? )?${BASIC}${SAVE_NAME}(?: ${SAVE})?:? \(${DC}\)`, saveOf],
  [`(?:${DEMAND} )?(?:an? )?${BASIC}${SAVE_NAME}(?: ${SAVE})?[:,]? ${DC}`, saveOf],
  [
    `must (?:each )?(?:attempt|make|succeed (?:at|on)) an? (?<check>${CHECK})`,
    ({ check = "" }) => {
      const found = checkOf(check);
      return found && { kind: "roll", roll: { save: "check", ...found } };
    },
  ],
  [`(?:attack: )?${BONUS} vs\\.? (?<name>AC|Fortitude|Reflex|Will)`, attackOf],
  [
    `(?:makes? an? ${KIND}attack(?: roll)? )?with an? ${BONUS} (?:attack )?bonus(?: to (?:hit|the attack roll))?`,
    attackOf,
  ],
  [
    `(?:${KIND}attack(?: roll)?: )?(?:(?:with|has) (?:an? )?)?${BONUS} (?:to hit|attack bonus|bonus to hit)`,
    attackOf,
  ],
  [`(?:with|has) an? attack bonus of ${BONUS}`, attackOf],
  [`${KIND}attack roll: ${BONUS}`, attackOf],
  // "Makes two spear Strikes".
  [
    `${MAKES} (?:up to )?(?<times>an?|${NUMBER}) (?:single |separate )?${WEAPON}(?:Strikes?|attacks?)(?: rolls?)?`,
    ({ times }) => {
      const count = countOf(times, MOST_TIMES);
      return count ? { kind: "strike", count } : null;
    },
  ],
  [
    `(?:attempts? to )?${KIND}(?:Strikes?|Striking|attacks?|attacking)(?: roll)?`,
    ({ whole = "" }) => ({ kind: "strike", isVerb: !/Strik|melee|ranged|roll/.test(whole) }),
  ],

  ["(?<=\\w )targets(?= (?:an?|one|the) )", () => ({ kind: "filler" })],

  [
    `(?:(?:${WHO} (?:that|who)|if ${ONE}) fails?${THE_ROLL}|if the ${SAVE} fails|on a failure) by (?<by>5|10) or more`,
    ({ by }) => ({ kind: "degree", covers: ["criticalFailure"], mayTrail: false, by: Number(by) }),
  ],
  [`on an? (?<critical>critical(?:ly)? )?(?:(?<fails>${A_FAILURE})|${A_SUCCESS})`, degreeOf(true)],
  [
    `if (?:${ONE}|${ITS_ROLL}) (?<critical>critically )?(?:(?<fails>fails?|is hit|hits)|succeeds?)${THE_ROLL}`,
    degreeOf(true),
  ],
  [
    `${WHO} (?:(?:that|who) (?<critical>critically )?(?:(?<fails>fails? or critically fails?|fails?|(?:is|are) hit)|succeeds?)${THE_ROLL})`,
    degreeOf(false),
  ],
  [
    `${WHO} (?<critical>critically )?(?<fails>(?:hit|struck)(?: by (?:the|this|an?) \\w+)?|failing (?:the |this )?${SAVE})`,
    degreeOf(false),
  ],
  [
    "as (?:an? )?(?<critical>critical )?(?:(?<fails>failure)|success)(?:,? (?:but|except)(?: that)?)?",
    ({ critical, fails }) =>
      critical && fails
        ? null
        : { kind: "asDegree", degree: fails ? "failure" : critical ? "criticalSuccess" : "success" },
  ],

  [
    `(?:halves (?:it|the damage(?: taken)?|this damage)|(?:, )?(?:save )?for half(?: damage)?|to (?:halve|take half) (?:the )?damage)`,
    share(0.5, "success"),
  ],
  ["(?<=(?:save|throw|Reflex|Fortitude|Will) )(?:negates|to negate)", share(0, "success")],
  [
    "(?:only )?half (?:as much(?: damage)?|(?:of )?(?:the |that |this )?(?:listed )?damage)(?: only)?|half(?: (?:that|as much))?(?= on a| if |\\.?$)",
    share(0.5),
  ],
  ["(?:the )?(?:full|listed) damage", share(1)],
  ["double (?:the )?damage|(?:the )?damage is doubled", share(2)],
  // It only denies what a failure does.
  [
    `(?:isn't|is not|aren't|are not) (?:knocked )?(?:${CONDITION}|pushed|moved)(?: or (?:knocked )?${CONDITION})?(?=\\.?$)`,
    () => ({ kind: "spared" }),
  ],
  [
    words(
      "no_damage (?<=takes_)no_additional_damage no_(?:ill_)?effects? (?:isn't|is_not)_affected unaffected unharmed",
    ),
    share(0),
  ],
];
