// pf2e's damage and conditions, in our names.
import { conditionsNamedIn } from "../leftovers.js";
import { damageTypeOf, formulaOf, type HarmInput } from "../reading.js";
import { whole } from "../source.js";

/** Harms, and the phrases that they were read from. */
export interface Found {
  harms: HarmInput[];
  phrases: string[];
}

export const NOTHING: Found = { harms: [], phrases: [] };

/** Vitality does nothing to the living and bleed nothing to the bloodless, and we have no such types. */
const DAMAGE_NAMES = new Map(
  Object.entries({
    electricity: "lightning",
    mental: "psychic",
    negative: "necrotic",
    sonic: "thunder",
    spirit: "radiant",
    void: "necrotic",
  }),
);
const CONDITION_NAMES = new Map(Object.entries({ enfeebled: "weakened", stupefied: "dazed" }));
const MOST_CONDITION_VALUE = 10;

const DAMAGE =
  /(?<![\w+*/(-]|[+*/-] )(\d{1,5}(?:d\d{1,4})?(?: ?[+-] ?\d{1,5})?) (persistent )?([a-z]{1,20}) damage/g;
const JOINER = /^,? (?:and |plus |as well as )?(?:an additional )?$/;
/** What follows one of these befalls only some victims, or at some other time. */
const PROVISO =
  /\b(?:if|unless|critical(?:ly)?|instead|either|when(?:ever)?|(?:starts?|ends?|begins?) (?:of|its|their)|additional)\b/i;
const LASTS = /\b(?:for|until|while|long as|or)\b/i;
const ONE_ROUND = /^ (?:for 1 round|until the end of (?:its|their) next turn)\b/;

export function damageHarm(formula: string, typeName: string, isPersistent: boolean): HarmInput | null {
  const amount = formulaOf(formula);
  const type = damageTypeOf(DAMAGE_NAMES.get(typeName) ?? typeName);
  if (!amount || !type) return null;
  return isPersistent ? { kind: "ongoing", type, amount } : { kind: "damage", type, amount, onPass: "none" };
}

export function mentionsDamage(sentence: string): boolean {
  return sentence.match(DAMAGE) !== null;
}

/** The first amount, and those joined to it by "and". A choice between amounts gives none. */
export function damageIn(sentence: string): Found {
  const found: Found = { harms: [], phrases: [] };
  let end: number | null = null;
  for (const { 0: phrase, 1: formula = "", 2: persistent, 3: type = "", index } of sentence.matchAll(
    DAMAGE,
  )) {
    const before = sentence.slice(end ?? 0, index);
    if (end === null ? PROVISO.test(before) : /\bor $/.test(before)) return NOTHING;
    if (end !== null && !JOINER.test(before)) break;
    end = index + phrase.length;
    const harm = damageHarm(formula, type, persistent !== undefined);
    if (!harm) continue;
    found.harms.push(harm);
    found.phrases.push(phrase);
  }
  return found;
}

/** Only those that are linked, which have a capital, and that last a round or have no stated end. */
export function conditionsIn(clause: string): Found {
  const found: Found = { harms: [], phrases: [] };
  if (PROVISO.test(clause) || /\b(?:not|no|can't|immune)\b/.test(clause)) return found;
  for (const name of new Set(conditionsNamedIn(clause).filter((named) => /^[A-Z]/.test(named)))) {
    const [, digits = "1", rest = ""] =
      /^(?: (\d+))?(.*)/.exec(clause.slice(clause.indexOf(name) + name.length)) ?? [];
    const value = whole(digits, 1, MOST_CONDITION_VALUE);
    const isBrief = ONE_ROUND.test(rest);
    if (value === null || (!isBrief && LASTS.test(clause))) continue;
    const condition = CONDITION_NAMES.get(name.toLowerCase()) ?? name.toLowerCase();
    found.harms.push({ kind: "condition", condition, value, ends: isBrief ? "turn" : "lifted" });
    found.phrases.push(name);
  }
  return found;
}
