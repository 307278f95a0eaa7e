// What a character can roll, read from their sheet as a preset says.
import { bonusOfEdges } from "../../core/mechanics/power-roll.js";
import { TRAIT_DICE, USUAL_WILD_DIE } from "../../core/mechanics/wild-die.js";
import { isNeutralSkill, SAVES, SKILLS } from "../../core/trial/names.js";
import { labelText, localize } from "../../text.js";
import { valueAt } from "../actor-data.js";
import type { Statistic } from "../adapter.js";
import type { Entry, Preset } from "../presets/schema.js";
import { alternatives, amountOf, numberIn, sumOf } from "./amounts.js";

type Numbers = Pick<Statistic, "modifier" | "extra" | "keep" | "wildDie" | "edges">;

export interface Reading extends Pick<Statistic, "name" | "kind" | "label">, Numbers {
  /** Where the number is, or should have been. Empty for one that is always typed in. */
  path: string;
  /** It is an Item that they lack, and the game has no number for that. */
  isMissing?: boolean;
}

type ItemRules = NonNullable<Preset["items"]>;

/** A sheet with so many skills, and so few that we know, is in another language. */
const FOREIGN = { skills: 10, known: 2 };

export function isCreature(actor: Actor, { characterTypes, creatureTypes }: Preset): boolean {
  const types = [...characterTypes, ...creatureTypes];
  return types.length === 0 || types.includes(actor.type);
}

export function lacksWildDie(actor: Actor, { wildCard, characterTypes }: Preset): boolean {
  return !!wildCard && !characterTypes.includes(actor.type) && amountOf(actor, wildCard) === 0;
}

/** Undefined for the usual one. */
function wildDieAt(source: object, path?: string): number | undefined {
  const faces = numberIn(source, path ?? "");
  return TRAIT_DICE.find((one) => one === faces && one !== USUAL_WILD_DIE);
}

function edgesOf(actor: Actor, entry: Entry): Statistic["edges"] {
  const count = (path = ""): number => Math.max(0, numberIn(actor, path) ?? 0);
  const [edges, banes] = [count(entry.edges), count(entry.banes)];
  return edges + banes > 0 ? { edges, banes } : undefined;
}

function skillItems(actor: Actor, { items }: Preset): Item[] {
  return items ? actor.items.filter(({ type }) => type === items.type) : [];
}

/** Its id first. The module Babele keeps the name that an Item had before it was translated. */
function namesOf(item: Item, { id }: ItemRules): string[] {
  const names = [valueAt(item, id), valueAt(item, "flags.babele.originalName"), item.name];
  return names.flatMap((name) => (typeof name === "string" && name ? name.trim().toLowerCase() : []));
}

/** Finds an entry's Item. Of several, such as "Stealth (Rural)" and "Stealth (Urban)", it is the best. */
function itemFinder(items: Item[], rules: ItemRules): (entry: Entry) => Item | undefined {
  const valueOf = (item: Item): number => numberIn(item, rules.path) ?? -Infinity;
  const byName = new Map<string, Item>();
  for (const item of items.toSorted((a, b) => valueOf(a) - valueOf(b) || 0))
    for (const name of namesOf(item, rules)) byName.set(name, item).set(name.replace(/\s*\(.*/, ""), item);
  return ({ item, label, path }) =>
    path
      ? undefined
      : [...alternatives(item), label].map((name) => byName.get(labelText(name).toLowerCase())).find(Boolean);
}

function entryOf(item: Item, rules: ItemRules): Entry {
  const [name = item.name] = namesOf(item, rules);
  // A definition would take it for the neutral skill, which the preset has given to another.
  return { name: isNeutralSkill(name) ? item.name : name, label: item.name, path: "", item: name };
}

/** The skills on these sheets that no entry names. */
function unlisted(actors: Actor[], listed: Entry[], preset: Preset): Entry[] {
  const { items: rules } = preset;
  if (!rules) return [];
  const found = actors.flatMap((actor) => {
    const items = skillItems(actor, preset);
    const known = new Set(listed.map(itemFinder(items, rules)));
    return items.filter((item) => !known.has(item)).map((item) => entryOf(item, rules));
  });
  const names = new Set(listed.map(({ name }) => name));
  return found.filter(({ name }) => !names.has(name) && names.add(name));
}

function readerFor(actor: Actor, preset: Preset): (entry: Entry) => Omit<Reading, "name" | "kind"> {
  const { items: rules, skills, modifiers } = preset;
  const items = skillItems(actor, preset);
  const itemOf = rules ? itemFinder(items, rules) : (): undefined => undefined;
  const isForeign =
    items.length >= FOREIGN.skills &&
    skills.length > FOREIGN.skills &&
    skills.filter(itemOf).length <= FOREIGN.known;
  const always = sumOf(actor, modifiers);

  return (entry) => {
    const { label, path, untrained, hindered } = entry;
    const edges = edgesOf(actor, entry);
    const extra = always + sumOf(actor, entry.extra) + (edges ? bonusOfEdges(edges) : 0);
    const keep = hindered && amountOf(actor, hindered) ? ("worse" as const) : undefined;
    const fallback = untrained === undefined ? null : amountOf(actor, untrained);
    const wildDie = wildDieAt(actor, entry.wildDie);
    if (path || !rules)
      return { label, path, modifier: numberIn(actor, path) ?? fallback, extra, keep, wildDie, edges };

    const item = itemOf(entry);
    if (item) {
      const more = amountOf(item, rules.extra) ?? 0;
      return {
        label: item.name,
        path: rules.path,
        modifier: numberIn(item, rules.path),
        extra: extra + more,
        keep,
        edges,
        wildDie: wildDieAt(item, rules.wildDie),
      };
    }
    const modifier = isForeign ? null : (fallback ?? rules.untrained ?? null);
    const less = sumOf(actor, rules.untrainedExtra);
    return { label, path, modifier, extra: extra + less, keep, edges, isMissing: modifier === null };
  };
}

/** With no actor, all that the GM can choose from. `party` is asked for the skills that the preset does not list. */
export function readingsOf(actor: Actor | undefined, preset: Preset, party: () => Actor[]): Reading[] {
  if (actor && !isCreature(actor, preset)) return [];
  const { items, abilities, standIns } = preset;
  const neutral = (): Entry[] =>
    SKILLS.map((name) => ({ name, label: localize(`TRIALS.Skill.${name}`), path: "" }));
  const skills = preset.skills.length > 0 ? preset.skills : neutral();
  // Where anyone may try any skill, a character is offered the others' too.
  const others = items && (!actor || items.untrained !== undefined) ? party() : [];
  const more = unlisted(actor ? [actor, ...others] : others, [...skills, ...abilities], preset);

  const read = actor
    ? readerFor(actor, preset)
    : ({ label, path }: Entry): Omit<Reading, "name" | "kind"> => ({ label, path, modifier: null });
  const readings = [
    ...[...skills, ...more].map((entry): Reading => ({ ...read(entry), name: entry.name, kind: "skill" })),
    ...abilities.map((entry): Reading => ({ ...read(entry), name: entry.name, kind: "ability" })),
  ];
  const saves = SAVES.map((name): Reading => {
    const [path, label] = [preset.saves[name], localize(`TRIALS.Save.${name}`)];
    const standIn = path ? undefined : readings.find((reading) => reading.name === standIns[name]);
    const own = path ? read({ name, label, path }) : { label, path, modifier: null };
    return { ...(standIn ?? own), name, kind: "save" };
  });
  return [...readings, ...saves];
}
