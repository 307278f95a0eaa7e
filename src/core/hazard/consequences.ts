// What a hazard's strikes, reports, ailments and locks call for.
import type { Consequence, Effect } from "../trial/effects.js";
import type { CardThrow } from "../trial/throw-format.js";
import { stageOf } from "./afflictions.js";
import { cardOf } from "./ailments.js";
import type { HazardCommand } from "./commands.js";
import { hitOn } from "./damage.js";
import { CLUE_CARD } from "./noticing.js";
import { causeOf, failureOf, lingeringOf, type Strike } from "./state-fields/strike.js";
import type { Ailment } from "./state-fields/ailment.js";
import type { Hazard, HazardState } from "./state.js";

export const PENALTY_TASK = "penalty";
const LOCKS = "locks";
const ALOFT_FEET = 10;

type Due = Consequence<HazardCommand>;

function ofStrike(strike: Strike): Due[] {
  const { id: card, chain, victims } = strike;
  const ofVictims = victims.flatMap((victim): Due[] => {
    const { actor, degree, doses = [], isHidden: isSecret } = victim;
    const befalls = ({ degrees }: { degrees: string[] }): boolean => degrees.includes(degree ?? "");
    const groups = strike.outcomes.filter(({ harm }) => !doses.some((dose) => dose.harm === harm));
    const effects = [...groups.filter(befalls), ...doses].flatMap((group) => group.effects);
    const actors =
      victim.result === "failed" || effects.length > 0 || strike.harms.some(befalls) ? [actor] : [];
    const failure = failureOf(strike, victim);
    return [
      { cause: causeOf(strike, victim), card, actors: [actor], effects: hitOn(victim), isSecret },
      { cause: failure, card, chain, actors, effects, isSecret },
      { cause: lingeringOf(failure), card, actors, effects: [] },
    ];
  });
  const isSecret = victims.some(({ isHidden }) => isHidden);
  return [
    ...ofVictims,
    { cause: `${card}.sprung`, card, chain, actors: strike.sprungBy, effects: strike.onSprung, isSecret },
    {
      cause: `${card}.used`,
      card,
      chain,
      actors: [...new Set(victims.map(({ actor }) => actor))],
      effects: strike.onUse,
      isSecret,
    },
  ];
}

function signsOf({ harm, stage, isAloft }: Ailment): Effect[] {
  const condition = (name: string, value = 1): Effect => ({ kind: "condition", condition: name, value });
  if (harm.kind === "condition") return [condition(harm.condition, harm.value)];
  if (harm.kind === "affliction") {
    const { conditions, value } = stageOf(harm, stage);
    return conditions.map((name) => condition(name, value));
  }
  if (harm.kind === "penalty") {
    const { by, to, category } = harm;
    return [{ kind: "task", task: PENALTY_TASK, data: { by, to, category } }];
  }
  if (harm.kind !== "hold") return [];
  const lift: Effect[] = isAloft ? [{ kind: "push", way: "up", feet: ALOFT_FEET }] : [];
  return [...harm.conditions.map((name) => condition(name)), ...lift];
}

function ofAilment(ailment: Ailment): Due {
  return {
    cause: lingeringOf(ailment.cause),
    card: cardOf(ailment),
    actors: [ailment.actor],
    effects: signsOf(ailment),
    isTemporary: true,
    undoCommand: { type: "lift", ailment: ailment.id },
  };
}

export function hazardConsequences({ definition: { level }, state }: Hazard): Due[] {
  return [
    ...state.strikes.flatMap(ofStrike),
    ...state.reports.flatMap(({ id, effects = [] }) =>
      effects.map((logged) => ({ ...logged, cause: id, card: id })),
    ),
    ...state.ailments.map(ofAilment),
    ...state.locks.map(({ card, lock }) => ({
      cause: LOCKS,
      card,
      actors: [],
      effects: [lock],
      isTemporary: true,
    })),
  ].map((due) => ({ ...due, level }));
}

export function hazardThrows({ state }: Hazard): CardThrow[] {
  return state.strikes.flatMap(({ id: card, victims }) =>
    victims.flatMap(({ name, attackDice: dice, isHidden: isSecret, degree }) =>
      dice ? { card, name, dice, isSecret, isUndone: degree === null } : [],
    ),
  );
}

/** New ones are posted in this order. */
export function hazardCards({ state }: Hazard): Record<string, unknown> {
  const reports = (isLater: boolean): HazardState["reports"] =>
    state.reports.filter(({ followsStrike = false }) => followsStrike === isLater);
  return Object.fromEntries([
    ...state.knowledge.map((known) => [CLUE_CARD + known.actor, known] as const),
    ...[...reports(false), ...state.strikes, ...reports(true)].map((record) => [record.id, record] as const),
  ]);
}
