// Damage, conditions and forced movement, and how long they last.
import { dcOf, whole } from "../documents/source.js";
import { countOf, DICE, durationOf, feetOf, formulaOf, NUMBER, TIME } from "../grammar/quantities.js";
import {
  anyOf,
  CONDITION,
  conditionOf,
  CREATURE,
  DAMAGE_TYPE,
  damageTypeOf,
  WORD,
  words,
} from "../grammar/words.js";
import type { Groups, Lasting, Meaning, PhraseRule } from "./phrase.js";

const MOST_CONDITION_VALUE = 10;
/** 5e gives the average first. */
const AMOUNT = String.raw`(?:\d{1,3} ?\((?<dice>${DICE})\)|(?<amount>${DICE}))`;
const TYPE = `(?<type>${DAMAGE_TYPE})`;
const ITS = `(?:its|their|his or her|the ${CREATURE}'s)`;
const SOURCE = `(?:it|the (?!${CREATURE}|nearest|closest)${WORD}(?: (?!and|or)${WORD})??(?=[,.;)]| and | \\(|$))`;
const BOTTOM = "(?:pit|shaft|chasm|hole|floor|ground|bottom|chute|ravine|room|chamber|cellar)";
const GAINS = String.raw`(?:gains? the (?=[a-z-]+(?: \d)? condition))?`;
/** "A poisoned needle" is no condition. */
const MISSILE = `${words("needle dart spike blade arrow spear thorn stinger barb")}s?`;
const PUSHED = anyOf(
  words("pushed knocked thrown hurled shoved blown flung"),
  "moved(?= back| away)",
  "(?:push|knock)(?:es|s|ing) (?:it|them)",
  "(?<pulled>pulled|dragged(?= \\d+ feet toward))",
);
const WHICH_WAY = anyOf(
  "back(?:wards?)?|along the line",
  `away(?: from ${SOURCE})?`,
  String.raw`(?<=(?:pulled|dragged) \d+ feet )towards? ${SOURCE}`,
);
const TO_BOTTOM = `(?: (?:into|down|to|onto) (?:an?|the) (?:${WORD} )?${BOTTOM}(?: below)?)?`;
const ESCAPE = String.raw`(?:escapes?|breaks? free|(?:is |are )?freed(?= \())`;

function damageOf(groups: Groups): Meaning | null {
  const { extra, ongoing, persistent, splash, dice, amount: plain, type: name } = groups;
  const [amount, type] = [formulaOf(dice ?? plain), damageTypeOf(name)];
  if (amount === null) return null;
  const kind = ongoing || persistent || name?.toLowerCase() === "bleed" ? "ongoing" : "damage";
  return {
    kind: "effect",
    effect: { kind, type, amount },
    isExtra: extra !== undefined,
    isSplash: splash !== undefined,
  };
}

function lasting(one: Lasting): PhraseRule[1] {
  return () => ({ kind: "lasting", lasting: one });
}

function escapeOf({ dc: digits }: Groups): Meaning | null {
  const dc = dcOf(digits);
  return digits !== undefined && dc === null ? null : { kind: "escape", dc };
}

function withFeet(meaning: (feet: number, groups: Groups) => Meaning): PhraseRule[1] {
  return (groups) => {
    const feet = feetOf(groups.feet);
    return feet === null ? null : meaning(feet, groups);
  };
}

const EXPOSED = anyOf(
  "(?:exposed|subjected) to",
  `expos(?:ing|es) (?:it|them|the ${CREATURE}) to`,
  // Its victims stand between the two words.
  "(?<=expos(?:es?|ing) [^.;]{3,120})to",
);
/** A type alone will do before another amount, or at the end. */
const DAMAGE = anyOf("damage", String.raw`(?<=${DAMAGE_TYPE} |splash ?)(?=(?:and|plus) \d|\.?\s*$)`);

const WHILE_HELD = `(?:as long as|while) (?:it|they)(?:'s|'re| is| are| remains?) (?:caught|grabbed|restrained|held|trapped)(?: (?:in|by) the ${WORD})?`;

export const HARM_RULES: PhraseRule[] = [
  [
    String.raw`${AMOUNT} ${TYPE} damage at the (?:start|beginning|end) of each of ${ITS} turns (?:for )?${WHILE_HELD}(?=\.?$)`,
    ({ dice, amount: plain, type }) => {
      const amount = formulaOf(dice ?? plain);
      return amount
        ? { kind: "effect", effect: { kind: "ongoing", type: damageTypeOf(type), amount, ends: "freed" } }
        : null;
    },
  ],
  [
    `${EXPOSED} (?:the |its |a dose of )?(?<name>${WORD}(?: ${WORD}){0,4}?)(?=[.,;]|$| as | \\(see)`,
    ({ name = "" }) => ({ kind: "exposure", name }),
  ],
  ["expos(?:es?|ing)(?= [^.;]{3,120} to )", () => ({ kind: "filler" })],
  [`falling damage(?: normally| as normal)? \\((?:typically )?${AMOUNT} ${TYPE} damage\\)`, damageOf],
  [
    `(?<extra>an (?:additional|extra) )?(?<ongoing>ongoing )?${AMOUNT} (?:points? of )?(?<persistent>persistent )?(?:${TYPE} )?(?<splash>splash ?)?${DAMAGE}`,
    damageOf,
  ],
  [`${AMOUNT} (?<persistent>persistent )?${TYPE}(?=,? (?:and|plus) |[.,;]?$)`, damageOf],
  [
    String.raw`grabbed and (?:pulled|hoisted|lifted|yanked) (?:off the ground|into the air)(?= \(Escape DC)`,
    () => ({ kind: "effect", effect: { kind: "hold", conditions: ["grabbed"], aloft: true } }),
  ],
  [
    String.raw`${GAINS}(?<name>${CONDITION})(?: (?<value>\d{1,2})(?!d\d))?(?: condition)?(?! ${MISSILE}\b)`,
    ({ name = "", value: digits = "1" }) => {
      const value = whole(digits, 1, MOST_CONDITION_VALUE);
      return value === null
        ? null
        : { kind: "effect", effect: { kind: "condition", condition: conditionOf(name), value } };
    },
  ],
  [
    "(?<=(?:is|are|becomes?) )blind(?= for )",
    () => ({ kind: "effect", effect: { kind: "condition", condition: "blinded", value: 1 } }),
  ],
  [
    `(?:gains?|gaining|suffers?) (?<levels>an?|${NUMBER}) (?:levels? of exhaustion|exhaustion levels?)`,
    ({ levels }) => {
      const count = countOf(levels, MOST_CONDITION_VALUE);
      return count ? { kind: "effect", effect: { kind: "exhaustion", count } } : null;
    },
  ],
  [
    `${ITS} speed (?:is )?(?:reduced to|becomes|drops to) 0`,
    () => ({ kind: "effect", effect: { kind: "condition", condition: "immobilized", value: 1 } }),
  ],
  [
    String.raw`${PUSHED} (?:back(?:wards?)? |away )?(?<feet>\d{1,3}) feet(?: ${WHICH_WAY})?`,
    withFeet((feet, { pulled }) => ({
      kind: "effect",
      effect: { kind: "push", way: pulled ? "toward" : "away", feet },
    })),
  ],
  [
    String.raw`(?:falls?|plummets?) (?<feet>\d{1,3}) feet${TO_BOTTOM}(?: (?:in)?to area [A-Z]\d{1,2}[a-z]?)?`,
    withFeet((feet) => ({ kind: "effect", effect: { kind: "fall", feet } })),
  ],
  [String.raw`(?<=\(|\(or )(?<feet>\d{1,3}) feet`, withFeet((feet) => ({ kind: "feet", feet }))],
  [
    String.raw`(?:struck|hit) by (?<dice>\dd\d{1,2}) ${WORD}(?=, taking .{0,40} per \w+\.?$)`,
    ({ dice = "" }) => ({ kind: "hits", dice: dice.toLowerCase() }),
  ],

  [
    `(?:for(?: the next|(?<=damage for) up to)?|(?<=\\(|\\(or )) ?(?<time>${TIME})`,
    ({ time = "" }) => {
      const lasts = durationOf(time);
      return lasts && { kind: "lasting", lasting: { lasts } };
    },
  ],
  [`until the end of ${ITS} next turn`, lasting({ ends: "turn" })],
  [
    `until the (?:start|beginning) of ${ITS} next turn|until the (?:start|beginning|end) of the (?:trap|hazard|haunt)'s next turn`,
    lasting({ lasts: { count: "1", unit: "rounds" } }),
  ],
  [
    `(?:(?:for )?as long as|while)(?: (?:it|they)(?: remains?| is| are|'s|'re))? (?<name>frightened|poisoned(?= in this way))(?: in this way)?`,
    ({ name = "" }) => ({ kind: "lasting", lasting: { ends: "lifted" }, whileHas: name.toLowerCase() }),
  ],
  ["until (?:it|they) finish(?:es)? a long rest", lasting({ ends: "longRest" })],
  ["until (?:it|they) finish(?:es)? a short(?: or long)? rest", lasting({ ends: "shortRest" })],
  [String.raw`\(save ends\)`, lasting({ ends: "save" })],
  [`permanently(?! ${CONDITION})`, lasting({ ends: "lifted" })],
  [
    String.raw`until (?:(?:it|they|the ${CREATURE}) (?:can )?)?${ESCAPE}(?: \((?:escape )?DC (?<dc>\d{1,3})\))?(?! DC|(?: from)? the ${WORD} \()`,
    escapeOf,
  ],
  [String.raw`(?:until (?:it|they) (?:can )?)?${ESCAPE} DC (?<dc>\d{1,3})`, escapeOf],
  [
    String.raw`until (?:it|they) (?:can )?${ESCAPE} (?:from )?the ${WORD} \((?:escape )?DC (?<dc>\d{1,3})\)`,
    escapeOf,
  ],
  [
    String.raw`(?:(?<=\()|until (?:it|they) succeeds? at an? )DC (?<dc>\d{1,3})(?: check)? to escape`,
    escapeOf,
  ],
];
