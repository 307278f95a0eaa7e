// Finds what a definition's name for a skill or a save means in this world.
import { D20_RULES, type DiceRules } from "../core/mechanics/dice-rules.js";
import type { Talent } from "../core/mechanics/mechanic.js";
import { ABILITIES, FLAT_CHECK, isNeutralSkill } from "../core/trial/names.js";
import { localize } from "../text.js";
import type { RollSource, Statistic } from "./adapter.js";
import { system, worldDice } from "./index.js";
import { neutralName } from "./names.js";
import { rememberedTalent } from "./typed-modifier.js";

const listed = new Map<Actor | undefined, Statistic[]>();

/** One redraw asks for the same list many times, so it is kept until the current task ends. */
export function statisticsOf(actor?: Actor): Statistic[] {
  if (listed.size === 0) queueMicrotask(() => listed.clear());
  const statistics = listed.get(actor) ?? system().statistics(actor);
  listed.set(actor, statistics);
  return statistics;
}

/** Every system has it, because the rule set that calls for one can be used with any. */
function flatCheck(): Statistic {
  const label = localize("TRIALS.Roll.flatCheck");
  return {
    name: FLAT_CHECK,
    key: FLAT_CHECK,
    kind: "save",
    label,
    modifier: 0,
    passive: null,
    trained: true,
  };
}

/** By its neutral name, the system's own, or its stand-in. Undefined when the actor or the system lacks it. */
export function findStatistic(name: string, actor?: Actor, source?: RollSource): Statistic | undefined {
  if (name === FLAT_CHECK) return flatCheck();
  const statistics = source ? system().statistics(actor, source) : statisticsOf(actor);
  const own =
    statistics.find((candidate) => candidate.name === name) ?? statistics.find(({ key }) => key === name);
  if (own) return own;
  const standIn = statistics.find((candidate) => candidate.name === neutralName(system().standIns, name));
  return (
    standIn && {
      ...standIn,
      label: localize("TRIALS.standIn", { standIn: standIn.label, name: neutralLabel(name) }),
    }
  );
}

/** As `findStatistic`, with a bare one for what is lacking, whose modifier the roller types. */
export function statisticFor(name: string, actor?: Actor, source?: RollSource): Statistic {
  const found = findStatistic(name, actor, source);
  if (found) return found;
  const label = findStatistic(name)?.label ?? neutralLabel(name);
  return {
    name,
    key: name,
    kind: "skill",
    label,
    modifier: null,
    ...rememberedTalent(actor, name, worldDice()),
    passive: null,
    trained: false,
  };
}

export function isSameStatistic(a: string, b: string): boolean {
  return statisticFor(a).name === statisticFor(b).name;
}

/**
 * One of the game's skills may stand in for several of ours. Of those, this keeps the one that is worth most, and
 * then the one that goes by its own name.
 */
export function eachSkillOnce<T extends { skill: string }>(
  all: T[],
  worthOf: (one: T) => number = () => 0,
): T[] {
  if (all.length < 2) return all;
  const named = all.map((one) => ({ one, name: statisticFor(one.skill).name }));
  const isOwn = ({ one, name }: (typeof named)[number]): number => Number(one.skill === name);
  const ranked = named.toSorted((a, b) => worthOf(b.one) - worthOf(a.one) || isOwn(b) - isOwn(a));
  return named
    .filter((entry) => entry === ranked.find(({ name }) => name === entry.name))
    .map(({ one }) => one);
}

/** What "any skill" offers: every skill, and the lores and tools that the character is trained in. */
export function everydaySkills(actor: Actor | undefined): Statistic[] {
  return statisticsOf(actor).filter(
    ({ kind, trained }) => kind === "skill" || (trained && ["lore", "tool"].includes(kind)),
  );
}

export function hasSkills(actor: Actor): boolean {
  return everydaySkills(actor).length > 0;
}

/** Null in an unknown game. A flat check is the rule set's own, and so is a d20 in any game. */
export function diceRolledFor(name: string): DiceRules | null {
  return name === FLAT_CHECK ? D20_RULES : worldDice();
}

/** Null where the character's number, or the game's dice, are not known. */
export function talentOf({
  name,
  modifier,
  extra,
  keep,
  lowestFace,
  wildDie,
  edges,
}: Statistic): Talent | null {
  const dice = diceRolledFor(name);
  return dice && modifier !== null
    ? { dice, value: modifier, extra, keep, lowestFace, wildDie, edges }
    : null;
}

function neutralLabel(name: string): string {
  if (isNeutralSkill(name)) return localize(`TRIALS.Skill.${name}`);
  return (ABILITIES as readonly string[]).includes(name) ? localize(`TRIALS.Ability.${name}`) : name;
}
