import type { Damage } from "../trial/damage.js";
import type { Save } from "../trial/names.js";
import type { HazardKind } from "./definition.js";
import type { Hazard, HazardState, Strike, Victim } from "./state.js";
import { damageTo } from "./strike.js";

export interface VictimView {
  actor: string;
  name: string;
  result: Victim["result"];
  critical: boolean;
  attacked: boolean;
  total: number | null;
  damage: Damage[];
}

export interface StrikeView {
  id: string;
  save: Save;
  dc: number | null;
  victims: VictimView[];
}

export interface HazardView {
  kind: HazardKind;
  /** Null while the viewer does not know where it is. */
  status: HazardState["status"] | null;
  strikes: StrikeView[];
}

/** The only source of anything that a player is shown of a hazard. Null when they know nothing of it. */
export function playerView({ definition, state }: Hazard): HazardView | null {
  const witnessed = state.strikes.filter((strike) => strike.witnessed);
  if (!state.revealed && witnessed.length === 0) return null;
  return {
    kind: definition.kind,
    status: state.revealed ? state.status : null,
    strikes: witnessed.map((strike) => strikeView(strike, false)),
  };
}

export function gmView({ definition, state }: Hazard): HazardView {
  return {
    kind: definition.kind,
    status: state.status,
    strikes: state.strikes.map((strike) => strikeView(strike, true)),
  };
}

function strikeView(strike: Strike, isGm: boolean): StrikeView {
  const victims = strike.victims.map((victim) => ({
    actor: victim.actor,
    name: victim.name,
    result: victim.result,
    critical: victim.critical,
    attacked: victim.attacked,
    total: victim.roll && (isGm || !victim.roll.secret) ? victim.roll.total : null,
    damage: damageTo(strike, victim),
  }));
  return { id: strike.id, save: strike.save, dc: isGm ? strike.dc : null, victims };
}
