// A Pathfinder hazard's attacks and afflictions, which have entries of their own and are named by other sentences.
import { isSameName } from "../fields/common.js";
import { type Affliction, AFFLICTION, readAffliction } from "./effects/afflictions.js";
import { copyOf } from "./effects/copy.js";
import type { Draft } from "./effects/draft.js";
import { Passage } from "./effects/passage.js";
import { NO_CONTEXT } from "./effects/sentence.js";
import { readWeapon, type Weapon } from "./effects/weapons.js";
import { INCAPACITATION, pattern, words } from "./grammar/words.js";
import type { Section } from "./layout/sections.js";
import { MOST_ENTRIES } from "./reading.js";
import { linesOf, matched, sentencesOf, type Span, titleCase } from "./text/spans.js";

const SAYS_ATTACK = /\bStrik(?:es?|ing)\b|\battack(?! penalt)|\bDC \d|\dd\d/i;
/** In so many words. */
const MAKES_ATTACK = /\bStrik(?:es?|ing)\b|\b(?:[Mm]ak(?:es?|ing)|attempts?) (?:[\w'-]+ ){1,6}attacks?\b/;
const GIVES_BONUS = /[+-]\d+ (?:to hit|vs|(?:attack )?bonus)|attack(?: roll)?: [+-]/i;
const SHOOTS = pattern(
  String.raw`\b${words("makes fires? shoots? launch(?:es)? hurls? spews? spits? stabs? lash(?:es)? swings? slash(?:es)? flings? throws? jabs? thrusts? pops? springs? snaps? lunges? fl(?:y|ies)")}\b.{0,80}\b(?:at|against|towards?)\b`,
);
/** Any of these may stand for a hazard's only affliction. */
const AFFLICTING = /^(?:poison|venom|toxin|disease|spores|gas|cloud|fumes|effects?)$/i;

function isWithin(place: number, { from, to }: Span): boolean {
  return from <= place && place < to;
}

/** The ability of that name, as what a hit also calls for. Undefined unless all of it is understood. */
function afterHit(sections: Section[], name: string): Draft | undefined {
  const ability = sections.find((one) => one.label === "ability" && isSameName(one.name, name));
  if (!ability || /critical hit|incapacitation/i.test(ability.whole.text)) return undefined;
  const passage = new Passage({ ...NO_CONTEXT, when: ["afterHit"] });
  passage.aimAtCause();
  for (const line of linesOf(ability.body)) {
    passage.startLine(false);
    for (const sentence of sentencesOf(line)) passage.add(sentence);
  }
  return passage.whole ?? undefined;
}

export class Abilities {
  readonly #afflictions = new Map<Section, Affliction>();
  readonly #weapons = new Map<Section, Weapon>();

  readonly #otherNames: string[];
  /** The entries that never say that it attacks. */
  readonly #silent: Section[];
  /** Those in which a bare "attacks" is all that tells of an attack roll. */
  readonly #loose: Section[];

  constructor(sections: Section[]) {
    const isOther = ({ label, body }: Section): boolean => label === "ability" && !AFFLICTION.test(body.text);
    this.#silent = sections
      .filter(({ label, body }) => ["effect", "routine"].includes(label) && !SAYS_ATTACK.test(body.text))
      .slice(0, MOST_ENTRIES);
    const hasWeapon = sections.some(({ label }) => label === "weapon");
    this.#loose = sections
      .filter(({ body: { text } }) =>
        hasWeapon ? !MAKES_ATTACK.test(text) && !/\bDC \d/.test(text) : GIVES_BONUS.test(text),
      )
      .slice(0, 4 * MOST_ENTRIES);
    this.#otherNames = sections
      .filter(isOther)
      .map(({ name }) => name)
      .slice(0, MOST_ENTRIES);
    for (const section of sections.filter(({ body }) => AFFLICTION.test(body.text)).slice(0, MOST_ENTRIES)) {
      const isDisease = /\bdisease\b/i.test(section.whole.text);
      const affliction = section.label === "ability" && readAffliction(section.name, section.body, isDisease);
      if (!affliction) continue;
      const trait = INCAPACITATION.exec(section.whole.text.slice(0, section.body.from - section.whole.from));
      if (trait)
        affliction.riders.push({ line: `${section.name}: ${trait[0]}`, span: matched(section.whole, trait) });
      this.#afflictions.set(section, affliction);
    }
    for (const section of sections.filter(({ label }) => label === "weapon").slice(0, MOST_ENTRIES)) {
      const weapon = readWeapon(section.body, (name) => this.affliction(name) ?? afterHit(sections, name));
      if (weapon) this.#weapons.set(section, weapon);
    }
  }

  /** A book names an ability with capitals. One that shares a weapon's name is that weapon. */
  isNamedIn(sentence: string, except: string): boolean {
    const weapons = [...this.#weapons.values()].map(({ name }) => name.toLowerCase());
    const words = `${sentence.replaceAll(/[.,;:]/g, " ")} `;
    return this.#otherNames.some(
      (name) => name !== except && !weapons.includes(name.toLowerCase()) && words.includes(` ${name} `),
    );
  }

  affliction(name: string): Draft | undefined {
    const found = [...this.#afflictions].find(([section]) =>
      [name, name.replace(/ poison$/i, "")].some((one) => isSameName(section.name, one)),
    );
    const [only, ...others] = this.#afflictions;
    const own = only?.[0].name.toLowerCase().split(" ") ?? [];
    const isAlike = name
      .toLowerCase()
      .split(" ")
      .some((word) => own.includes(word) || AFFLICTING.test(word));
    return copyOf((found ?? (isAlike && others.length === 0 ? only : undefined))?.[1].draft);
  }

  meansAttack({ from }: Span): boolean {
    return this.#loose.some(({ body }) => isWithin(from, body));
  }

  /** Whether the sentence tells of its one attack without saying so: "fires a dart at …" */
  impliesAttack({ from, text }: Span): boolean {
    const [weapon, ...others] = this.#weapons.values();
    const noun = weapon?.name.toLowerCase().split(" ").at(-1)?.replace(/s$/, "") ?? "";
    const isSilent = this.#silent.some(({ body }) => isWithin(from, body));
    return (
      isSilent && others.length === 0 && noun !== "" && SHOOTS.test(text) && text.toLowerCase().includes(noun)
    );
  }

  /** The one that the sentence names, or else the only one. */
  weaponFor(sentence: string): Weapon | undefined {
    const all = [...this.#weapons.values()];
    const named = all.filter(({ name }) => sentence.toLowerCase().includes(name.toLowerCase()));
    const [weapon, ...others] = named.length > 0 ? named : all;
    return others.length === 0 ? weapon : undefined;
  }

  /** What is left to the GM of the attacks and afflictions that have a phrase in one of these places. */
  ridersAt(places: number[]): Affliction["riders"] {
    const isUsed = ({ whole }: Section): boolean => places.some((place) => isWithin(place, whole));
    const ofWeapons = [...this.#weapons].flatMap(([section, { name, riders }]) =>
      isUsed(section) ? riders.map((span) => ({ line: `${titleCase(name)}: ${span.text}`, span })) : [],
    );
    return [
      ...ofWeapons,
      ...[...this.#afflictions].flatMap(([section, { riders }]) => (isUsed(section) ? riders : [])),
    ];
  }

  weaponAt(place: number): Weapon | undefined {
    return [...this.#weapons.values()].find(({ whole }) => isWithin(place, whole));
  }
}
