// With card-views.ts and `knownParts`, the only source of anything that a player is shown of a hazard.
import {
  canBeCountered,
  type Countermeasure,
  openCountermeasures,
  takesChallenge,
} from "./countermeasures.js";
import { type Lingering, withoutDc } from "./fields/harms.js";
import { isUnderstood, knowsDanger } from "./noticing.js";
import type { HazardSettings } from "./site.js";
import type { Hazard, HazardStatus } from "./state.js";

export interface AilmentView {
  id: string;
  actor: string;
  name: string;
  harm: Lingering;
  stage: number;
}

export type StatusView = HazardStatus | "delayed" | "withdrawn";

export interface HazardView {
  /** Whether the viewer may be shown its name, its picture and where it is. */
  isKnown: boolean;
  /** They have found it or seen it at work. One that is merely in plain view may be in a room that they have yet to see. */
  hasMet: boolean;
  /** Null while they do not know its danger. */
  status: StatusView | null;
  /** The viewer's characters who know its danger. */
  knowers: string[];
  /** Those of them who could point it out. */
  finders: string[];
  countermeasures: Omit<Countermeasure, "dc" | "step" | "works">[];
  /** The viewer's characters who have found a way past it. */
  bypassers: string[];
  takesChallenge: boolean;
  ailments: AilmentView[];
}

export function statusOf({ state }: Hazard): StatusView {
  if (state.delay && (state.status === "armed" || state.status === "active")) return "delayed";
  return state.running?.isWithdrawn ? "withdrawn" : state.status;
}

/** False for one that nobody has any idea of, as most on a scene are. */
export function mayBeKnown({ state }: Hazard): boolean {
  return state.revealed || state.knowledge.length + state.witnesses.length + state.ailments.length > 0;
}

/** For the player of these characters. With none, it is what every player may see. */
export function playerView(hazard: Hazard, actors: string[], settings: HazardSettings): HazardView {
  const { definition, state } = hazard;
  const knowers = actors.filter((actor) => knowsDanger(hazard, actor));
  const knowsIt = knowers.length > 0 || isUnderstood(hazard);
  const finders = isUnderstood(hazard) ? [] : knowers;
  const canCounter = knowsIt && canBeCountered(hazard);
  const measures = canCounter ? openCountermeasures(hazard, settings.rules) : [];
  const isAmong = (others: string[]): boolean => actors.some((actor) => others.includes(actor));
  const hasMet = state.understood || finders.length > 0 || isAmong(state.witnesses);
  // Anyone who is there can see that a companion is caught. What else ails them is their own business.
  const ailments = state.ailments.filter(({ actor, harm, isWitnessed, audience }) =>
    harm.kind === "hold" ? isWitnessed && (!audience || hasMet || isAmong(audience)) : actors.includes(actor),
  );
  return {
    isKnown: knowsIt || state.revealed,
    hasMet,
    status: knowsIt ? statusOf(hazard) : null,
    knowers,
    finders,
    countermeasures: measures.map(({ way, index, skill, text, part, partName, isBypass }) => ({
      way,
      index,
      skill,
      text,
      part,
      partName,
      isBypass,
    })),
    bypassers: knowers.filter((actor) => state.bypassed.includes(actor)),
    takesChallenge: canCounter && takesChallenge(definition),
    ailments: ailments.map(({ id, actor, name, harm, stage }) => ({
      id,
      actor,
      name,
      harm: withoutDc(harm),
      stage,
    })),
  };
}
