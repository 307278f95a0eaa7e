// Clues, and who has learned which.
import type { Light } from "../geometry/lighting.js";
import { mechanicFor } from "../mechanics/index.js";
import type { Talent } from "../mechanics/mechanic.js";
import { ruleSetFor } from "../rulesets/index.js";
import { degreeOf } from "../mechanics/judge.js";
import { isPass, type RollResult } from "../trial/roll.js";
import type { HazardDefinition, NoticingMode } from "./definition.js";
import { guardedDc } from "./numbers.js";
import { secretLuck, secretRoll } from "./secret-roll.js";
import type { Creature, HazardSettings } from "./site.js";
import { type Hazard, type HazardState, isThreat } from "./state.js";

/** From the detection DC. */
const RUNG_OFFSETS = [-14, -9, -4, 1];
export const SEARCH_SKILL = "perception";
export const CLUE_CARD = "clues.";

export function clueKey(index: number): string {
  return `clue${index}`;
}

export interface HazardClue {
  key: string;
  skill: string;
  /** For a passive score or a secret roll. */
  dc: number;
  searchDc: number;
  /** Blank for a stock phrase. */
  text: string;
  locates: boolean;
  needsSight: boolean;
  training: number;
  rung: number | null;
}

export function noticingMode({ notice }: HazardDefinition, settings: HazardSettings): NoticingMode {
  return settings.isGameUnknown ? "search" : (notice.mode ?? settings.noticing);
}

function writtenClues(definition: HazardDefinition, { rules }: HazardSettings): HazardClue[] {
  return definition.notice.clues.map((clue, index) => {
    const dc = guardedDc(definition, clue.dc, rules);
    return { ...clue, key: clueKey(index), dc, searchDc: dc, rung: null };
  });
}

export function easiestLocating(clues: HazardClue[]): HazardClue | undefined {
  return clues.filter(({ locates }) => locates).sort((a, b) => a.dc - b.dc)[0];
}

/** Null when no clue shows where it is. */
export function detectionDc(definition: HazardDefinition, settings: HazardSettings): number | null {
  return easiestLocating(writtenClues(definition, settings))?.dc ?? null;
}

function rungsOf({ notice }: HazardDefinition, main: HazardClue): HazardClue[] {
  return RUNG_OFFSETS.map((offset, rung) => {
    const locates = rung === RUNG_OFFSETS.length - 1;
    const text = notice.rungs[rung] || (locates ? main.text : "");
    return { ...main, key: `rung${rung}`, dc: main.dc + offset, text, locates, rung };
  });
}

/** With rungs, four clues stand in for the one that sets the detection DC. */
export function cluesOf(definition: HazardDefinition, settings: HazardSettings): HazardClue[] {
  const clues = writtenClues(definition, settings);
  if (noticingMode(definition, settings) !== "rungs") return clues;
  const main = easiestLocating(clues);
  return clues.flatMap((clue) => (clue === main ? rungsOf(definition, main) : clue));
}

/** What was learned stays known if the GM changes the mode. */
export function cluesKnown(
  { definition, state }: Hazard,
  actor: string,
  settings: HazardSettings,
): HazardClue[] {
  const keys = state.knowledge.find((known) => known.actor === actor)?.clues ?? [];
  if (keys.length === 0) return [];
  const clues = writtenClues(definition, settings);
  const main = easiestLocating(clues);
  return [...(main ? rungsOf(definition, main) : []), ...clues].filter(({ key }) => keys.includes(key));
}

/** One that is in plain view and has no clue to give is plainly dangerous. */
export function isUnderstood({ definition, state }: Hazard): boolean {
  return state.understood || (state.revealed && !definition.notice.clues.some(({ locates }) => locates));
}

/** Those who have met it or found it, which counts for as long as the whole party has not. */
export function knowersOf({ witnesses, knowledge }: HazardState): string[] {
  return [...witnesses, ...knowledge.flatMap(({ actor, located }) => (located ? actor : []))];
}

export function knowsDanger(hazard: Hazard, actor: string): boolean {
  return isUnderstood(hazard) || knowersOf(hazard.state).includes(actor);
}

/** Part of the party has met it, and the rest need only see the place to know. */
export function showsSigns({ witnesses, springs, status }: HazardState): boolean {
  return witnesses.length > 0 && (springs > 0 || status !== "armed");
}

/** A hazard and the world's settings: all that it takes to tell what a character would notice. */
export interface NoticingContext extends Hazard {
  uuid: string;
  settings: HazardSettings;
}

function cluesLeft(hazard: NoticingContext, creature: Creature, light: Light): HazardClue[] {
  const { definition, state, settings } = hazard;
  if (!creature.inParty || creature.isDown || !isThreat(state) || settings.isOff) return [];
  const known = state.knowledge.find(({ actor }) => actor === creature.uuid)?.clues ?? [];
  const understood = isUnderstood(hazard) || state.witnesses.includes(creature.uuid);
  return cluesOf(definition, settings).filter(({ key, locates, needsSight, rung, skill, training }) => {
    if (needsSight && light === "dark") return false;
    const isOldNews = known.includes(key) || (understood && (locates || rung !== null));
    return !isOldNews && creature.skillStats(skill, definition.kind).rank >= training;
  });
}

function penaltyFor({ needsSight, skill }: HazardClue, creature: Creature, light: Light): number {
  return light === "dim" && needsSight && skill === SEARCH_SKILL ? creature.dimPenalty() : 0;
}

function meets(roll: RollResult, dc: number, { rules }: HazardSettings): boolean {
  return isPass(degreeOf(roll, dc, ruleSetFor(rules).hasDegrees));
}

/** The new clues that a creature would notice unasked, once it had the hazard in range and saw it by this light. */
export function cluesNoticed(
  hazard: NoticingContext,
  creature: Creature,
  light: Light = "bright",
): HazardClue[] {
  const mode = noticingMode(hazard.definition, hazard.settings);
  if (mode === "search" || mode === "save") return [];
  const luck = mode === "secret" ? secretLuck(hazard.uuid, hazard.state.renewals, creature.uuid) : null;
  return cluesLeft(hazard, creature, light).filter((clue) => {
    const { passive, talent } = creature.skillStats(clue.skill, hazard.definition.kind);
    const dc = clue.dc + penaltyFor(clue, creature, light);
    if (luck === null) return passive !== null && passive >= dc;
    const roll = talent && secretRoll(talent, dc, luck);
    return roll !== null && meets(roll, dc, hazard.settings);
  });
}

/** The same dice, had they been rolled for another skill. */
function asIfWith(roll: RollResult, rolled: Talent | null, other: Talent | null): RollResult {
  if (!rolled || !other) return roll;
  const mechanic = mechanicFor(roll.dice);
  const worth = ({ value, extra = 0 }: Talent): number => value + extra * (mechanic.talentPerExtra ?? 1);
  return mechanic.withTalent(roll, worth(other) - worth(rolled));
}

/** One Perception roll serves every clue, with that clue's skill in its place, so that no question gives one away. */
export function cluesFound(
  hazard: NoticingContext,
  creature: Creature,
  roll: RollResult,
  light: Light,
): HazardClue[] {
  const rolled = creature.skillStats(SEARCH_SKILL).talent;
  return cluesLeft(hazard, creature, light).filter((clue) => {
    const { talent } = creature.skillStats(clue.skill, hazard.definition.kind);
    const dc = clue.searchDc + penaltyFor(clue, creature, light);
    return meets(asIfWith(roll, rolled, talent), dc, hazard.settings);
  });
}
