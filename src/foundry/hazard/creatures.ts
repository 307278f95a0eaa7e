import { MODULE_ID } from "../../constants.js";
import { type HazardKind, MAX_TRAINING } from "../../core/hazard/definition.js";
import type { Creature, SkillStats } from "../../core/hazard/site.js";
import { passiveDc } from "../../core/mechanics/judge.js";
import type { Health } from "../../core/trial/context.js";
import type { RollSource, Senses } from "../../systems/adapter.js";
import { system } from "../../systems/index.js";
import { findStatistic, hasSkills, statisticFor, talentOf } from "../../systems/statistics.js";
import { membersOf } from "../map/tokens.js";
import { isInParty } from "../trial/characters.js";
import { onChangesTo } from "../ui/refresh.js";

const NOTICE_SAVE = "intelligence-save";

interface Reading {
  hasSkills: boolean;
  statsBySkill: Map<string, SkillStats>;
  health: Health;
  senses?: Senses;
}

/** Reading a sheet takes longer than all the rest of a move, so it is kept until any sheet could have changed. */
let readings = new WeakMap<Actor, Reading>();

function readingOf(actor: Actor): Reading {
  const reading = readings.get(actor) ?? {
    hasSkills: hasSkills(actor),
    statsBySkill: new Map(),
    health: system().health(actor),
  };
  readings.set(actor, reading);
  return reading;
}

export function onChangesToSheets(listener: () => void): void {
  onChangesTo(["Actor", "ActorDelta", "Item", "ActiveEffect", "Combat", "Setting"], listener);
}

export function registerCreatures(): void {
  onChangesToSheets(() => (readings = new WeakMap()));
}

export function isDead(actor: Actor): boolean {
  return readingOf(actor).health === "dead";
}

/** Whom a token stands for: its own creature, or a party's living members with the leader first. A cart stands for nobody. */
export function actorsOf(token: TokenDocument): Actor[] {
  if (!token.actor) return [];
  if (readingOf(token.actor).hasSkills) return [token.actor];
  const members = membersOf(token);
  // One who is down is being carried.
  return ["able", "down"].flatMap((health) =>
    members.filter((member) => readingOf(member).health === health),
  );
}

export function livingIn(token: TokenDocument): Actor[] {
  return actorsOf(token).filter((actor) => !isDead(actor));
}

export function sensesOf(actor: Actor): Senses {
  return (readingOf(actor).senses ??= system().senses(actor));
}

function partyAround(
  actor: Actor,
  token: TokenDocument | undefined,
): Pick<Creature, "party" | "travelsWith"> {
  if (!token?.actor || token.actor.uuid === actor.uuid) return {};
  const others = actorsOf(token).filter((member) => member !== actor);
  return { party: token.actor.uuid, travelsWith: others.map(({ uuid }) => uuid) };
}

function skillStatsOf(actor: Actor, skill: string, kind: HazardKind | undefined): SkillStats {
  const statistic = statisticFor(skill, actor, kind && { kind, purpose: "notice" });
  const talent = talentOf(statistic);
  const passive = statistic.passive ?? (talent && passiveDc(talent));
  // Where training has no ranks, being trained meets any.
  return { talent, passive, rank: statistic.rank ?? (statistic.trained ? MAX_TRAINING : 0) };
}

function dispositionOf(token: TokenDocument | undefined): string {
  const [name = ""] =
    Object.entries(CONST.TOKEN_DISPOSITIONS).find(([, value]) => value === token?.disposition) ?? [];
  return name.toLowerCase();
}

export function creatureOf(actor: Actor, token?: TokenDocument, attacker?: RollSource): Creature {
  const { statsBySkill, health } = readingOf(actor);
  const inParty = isInParty(actor);
  return {
    uuid: actor.uuid,
    inParty,
    isHidden: !inParty && (token?.hidden === true || actor.statuses.has("invisible")),
    disposition: dispositionOf(token),
    names: [actor.name, token?.name ?? actor.name],
    items: () => actor.items.map(({ name }) => name),
    kinds: () => system().kinds(actor),
    level: () => system().level(actor),
    skillStats(skill, seeking) {
      const key = `${skill} ${seeking}`;
      const skillStats = statsBySkill.get(key) ?? skillStatsOf(actor, skill, seeking);
      statsBySkill.set(key, skillStats);
      return skillStats;
    },
    ac: () => system().defence(actor, "ac", attacker),
    dexterity: () => system().dexterity(actor) ?? 0,
    isDown: health !== "able",
    dimPenalty: () => sensesOf(actor).dimPenalty,
    ...partyAround(actor, token),
  };
}

/** What the GM has given a character in place of the usual save to notice. */
export interface NoticeSave {
  statistic: string;
  isProficient: boolean;
}

export function chosenNoticeSave(actor: Actor | undefined): NoticeSave {
  return { statistic: "", isProficient: false, ...actor?.getFlag(MODULE_ID, "noticeSave") };
}

export function noticeSaveOf(actor: Actor | undefined): { statistic: string; bonus: number } {
  const chosen = chosenNoticeSave(actor);
  const statistic = findStatistic(chosen.statistic || NOTICE_SAVE, actor) ?? statisticFor("will", actor);
  const bonus = actor && chosen.isProficient && !statistic.trained ? system().proficiencyBonus(actor) : 0;
  return { statistic: statistic.name, bonus };
}
