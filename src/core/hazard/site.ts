// What a hazard's rules need to know of the place where it lies, with or without a map.
import type { Box, Point } from "../geometry/points.js";
import type { Talent } from "../mechanics/mechanic.js";
import type { Rules } from "../rulesets/index.js";
import type { Context } from "../trial/context.js";
import type { Change } from "../trial/effects.js";
import type { Play } from "../trial/play.js";
import type { Approval, HazardKind, NoticingMode } from "./definition.js";
import type { AnySave } from "./fields/harms.js";
import type { Blast } from "./fields/action.js";
import type { Hazard } from "./state.js";

/** Null where the system cannot tell. */
export interface SkillStats {
  talent: Talent | null;
  /** The highest DC that they meet without rolling. */
  passive: number | null;
  /** From 0 for untrained to 4 for legendary. */
  rank: number;
}

export interface Creature {
  uuid: string;
  inParty: boolean;
  /** Players cannot see it. */
  isHidden: boolean;
  disposition: string;
  /** Its own, and then its token's. */
  names: string[];
  items(): string[];
  /** Its type, its traits and its size, as far as the system tells. */
  kinds(): string[];
  level(): number | null;
  /** `seeking` counts what helps them to notice that kind of thing. */
  skillStats(skill: string, seeking?: HazardKind): SkillStats;
  ac(): number | null;
  dexterity(): number;
  /** Unconscious, dying or dead. */
  isDown: boolean;
  /** What dim light takes off their Perception. */
  dimPenalty(): number;
  /** Given when a party's token stands for them: that party's UUID, and the other members in it. */
  party?: string;
  travelsWith?: string[];
}

/** The GM's choices for the whole world. */
export interface HazardSettings {
  rules: Rules;
  noticing: NoticingMode;
  /** Nobody has said how the game rolls, so nothing is noticed but by a search that the GM judges. */
  isGameUnknown: boolean;
  approval: Approval;
  reactions: boolean;
  usesXp: boolean;
  /** The master switch: nothing is noticed or set off. */
  isOff: boolean;
}

export interface Site extends MapQueries {
  /** The hazard's own UUID. */
  uuid: string;
  settings: HazardSettings;
  hasMap: boolean;
  /** Game time, in seconds. */
  time: number;
  party: string[];
  partyLevel: number;
  creature(actor: string): Creature | undefined;
  isFighting(actor: string): boolean;
  /** Whether every player has one of these characters; or with `of`, every player of those. */
  isEveryone(actors: string[], of?: string[]): boolean;
  /** A fight is counting its rounds. */
  hasCombat(): boolean;
  /** The name of this game's nearest save. */
  saveFor(save: AnySave): string;
  /** The map's answers for a hazard that is read again at each call, because a command may move it or spread it. */
  around(hazard: Hazard): MapQueries;
}

/** The middle of each space that a creature takes up, in feet east and south of the middle of the trigger area. */
export interface Spaces {
  actor: string;
  points: Point[];
}

/** Something that happens at a hazard, to these creatures or by their hand. */
export interface Happening {
  actors: string[];
  /** The action that it does, which may reach far, give light and make a noise. */
  action?: number | null;
  /** Only what befalls the creatures shows. */
  isSourceHidden?: boolean;
}

/** What a map tells. A hazard's area is its trigger area until it moves or spreads, and then what `extentOf` says. */
export interface MapQueries {
  /** Who is in its area. */
  inside(): string[];
  /** Who is within so many feet of it, with no wall between, the nearest first. */
  within(feet: number): string[];
  /** Who is in the burst, line or cone, when `target` is what it aims at. */
  inBlast(blast: Blast, target: string | undefined): string[];
  /** They have it in range and in sight, or had on the way here. */
  sees(actor: string): boolean;
  /** Those of the party who could see any of it, at any distance. */
  seeing(happening: Happening): string[];
  /** Those of the party who are within earshot of it. */
  hearing(happening: Happening): string[];
  /** They have just walked into it; or by hand, opened it or touched it. */
  touches(actor: string, isByHand: boolean): boolean;
  /** What would put them back as they were before that. */
  retreat(actor: string, isByHand: boolean): Change[];
  areAdjacent(actor: string, other: string): boolean;
  /** Of all the living whom something that moves along its floor could meet. */
  spaces(): Spaces[];
  /** No wall, and no edge of the scene, lies between two places, which are given as in `Spaces`. */
  isClear(from: Point, to: Point): boolean;
  /** The scene's edges, likewise. Null without a map. */
  bounds(): Box | null;
}

export interface HazardContext extends Context {
  site: Site;
}

/** `chain` is the trials whose outcomes led to this command, and `aims` whom each of its blasts is aimed at. */
export type HazardPlay = Play<Hazard, HazardContext> & {
  site: Site;
  chain: string[];
  aims?: Map<Blast, string[]>;
};
