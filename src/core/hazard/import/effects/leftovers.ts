// How a sentence that was not read bears on those that were.
import { isStory } from "../grammar/description.js";
import { KIND, kindsIn, LEAST_SIZE, sizesOf } from "../grammar/kinds.js";
import { ANYONE, anyOf, CREATURE, hasCreature, pattern, sentencePattern, words } from "../grammar/words.js";

const SPARES =
  words(String.raw`immune(?!_(?:to_(?:[\w']+_){1,5})?for_\d) exempt except ignores?(?!_(?:\w+_)?(?:hardness|resistance|cover|concealment|difficult)) spares? spared
  (?:is|are)(?:n't|_not)_(?:affected|targeted|harmed|hit|subject) (?:does|do|will|ca)(?:n't|n?_?not)_(?:affect|target|harm|attack|hit|strike|need|take)
  won't never_(?:affects?|targets?|attacks?) (?:is|are)_(?:unaffected|safe) no_effect_on takes?_no_damage
  only_(?:affects?|targets?|harms?|attacks?|${CREATURE}|those) (?:affects?|targets?|harms?)_only`);
const SPARES_SOME = pattern(
  `\\b${SPARES}\\b|^only (?:[\\w-]+ ){0,3}(?:${CREATURE}|those)\\b|\\b(?:instead(?<!\\bcheck\\b.*)|cent(?:er|r)ed on)\\b`,
);
const AVERTS = pattern(
  String.raw`\b${words("sav(?:es?|ing) avoid\\w* half halves? dodg\\w+ negat\\w+ grab_an_edge DC instead")}\b`,
);
const ROLL = pattern(
  anyOf(
    String.raw`\bDC \S+ (?:basic|Reflex|Fortitude|Will|\w+ sav)`,
    String.raw`\b(?:attempts?|makes?|succeeds? \w+) an? [\w ]{0,20}(?:sav|Strike|attack|check)`,
    String.raw`[+-]\d+ (?:to hit|vs)`,
  ),
);
const OTHERS = pattern(
  String.raw`\b(?:creatures|characters|targets|PCs|${ANYONE}|(?:each|every|all|any|an?|one|another|nearest|closest) (?:[\w-]+ ){0,2}${CREATURE})\b|\d-foot`,
);
const AREA = pattern(
  anyOf(
    String.raw`\d-foot[\w -]{0,20}\b(?:cone|line|burst|emanation|radius|sphere)`,
    String.raw`\b(?:random|chosen)\b.{0,40}\d-foot`,
    String.raw`\bwithin \d|\d feet (?:wide|long|across|square|in)`,
  ),
);
const PROVISO = pattern(
  anyOf(
    String.raw`^${words("if unless when(?:ever)? after once until roll at_the_(?:start|end)")}\b`,
    String.raw`^on (?:the (?:first|second|third)|an? (?:critical )?(?:failure|success))\b`,
    String.raw`\b${words("later one_of either depending determined_by")}\b`,
    String.raw`\bfollowing (?:\w+ )?(?:effects|abilities|spells)\b|:$`,
  ),
);

/** Some whom the rest would strike are not to be struck, or not in that way. */
export function sparesSome(sentence: string): boolean {
  return SPARES_SOME.test(sentence) && (hasCreature(sentence) || /\b(?:is|are) immune\b/i.test(sentence));
}

const KINDS = `${KIND}(?: creatures)?`;
const BY_TRAIT = sentencePattern("creatures with the ([a-z]+) trait are immune(?: to this \\w+)?");
const BY_SIZE = sentencePattern(`the ${CREATURE} succeeds automatically if it(?:'s| is) (${LEAST_SIZE})`);
const IMMUNE = sentencePattern(
  `(${KINDS}(?:,? (?:and |or )?${KINDS}){0,4}) are (?:immune|unaffected)(?: (?:to|by) (?:this|the|these|its)(?: [\\w']+){1,2})?`,
);

/** Those of "Oozes and plants are immune to this effect", if that is all that it says. */
export function immuneKindsIn(sentence: string): string[] {
  const [, trait] = BY_TRAIT.exec(sentence) ?? [];
  const [, least] = BY_SIZE.exec(sentence) ?? [];
  return trait
    ? [trait.toLowerCase()]
    : least
      ? sizesOf(least).others
      : kindsIn(IMMUNE.exec(sentence)?.[1] ?? "");
}

const NEEDLESS = sentencePattern(
  anyOf(
    "(?:unattended )?objects(?: in the area)? (?:are unaffected|automatically fail [a-z ]{1,40})",
    String.raw`\(?if there are no ${CREATURE} in (?:the area|range), the \w+ (?:don't|doesn't) hit anything\.?\)?`,
  ),
);

/** It is true of every hazard of ours. */
export function goesWithoutSaying(sentence: string): boolean {
  return NEEDLESS.test(sentence);
}

/** What looked certain may have a way out. */
export function mayAvert(sentence: string): boolean {
  return AVERTS.test(sentence);
}

/** The degrees that follow may be those of its roll. */
export function hasRoll(sentence: string): boolean {
  return ROLL.test(sentence);
}

/** "The creature", after it, may be someone else. */
export function namesOthers(sentence: string): boolean {
  return OTHERS.test(sentence);
}

/** "The area", after it, may be the one that it names. */
export function namesArea(sentence: string): boolean {
  return AREA.test(sentence);
}

/** What follows may happen only sometimes, or later. */
export function isProviso(sentence: string): boolean {
  return PROVISO.test(sentence) && !/\bas well\.?$/i.test(sentence);
}

/** What a creature only feels is no rule. */
export const FEELS = words(
  "feels? hears? sees? smells? senses? experiences? realizes? glimpses? perceives? shakes?_off resists? avoids? dodges?",
);
const BEFALLS = pattern(
  anyOf(
    String.raw`(?:^|[,;] |\b(?:and|as|that|which) )(?:[\w-]+ ){0,2}(?:${CREATURE}|${ANYONE}|those|they)\b(?! ${FEELS} )`,
    String.raw`\b(?:${CREATURE}|${ANYONE}) (?:is|are|becomes?)\b`,
    String.raw`\bagainst (?:[\w-]+ ){0,4}${CREATURE}\b`,
  ),
);

/** It has no rule in it, and tells of nothing that a creature does or becomes. */
export function isOnlyStory(sentence: string): boolean {
  return isStory(sentence) && !BEFALLS.test(sentence) && !sparesSome(sentence);
}
