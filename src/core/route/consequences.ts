// What a board's steps and its ending call for.
import { type Consequence, ENDING, withdrawn } from "../trial/effects.js";
import { SUMMARY_CARD } from "../trial/party.js";
import type { CardThrow } from "../trial/throw-format.js";
import type { Reward } from "../trial/xp.js";
import type { LogEntry } from "./log.js";
import { endingOf, partyOf, xpFor } from "./queries.js";
import type { StartedRoute, StartedState } from "./state.js";

export function routeReward(route: StartedRoute): Reward {
  const ending = endingOf(route);
  const actors = partyOf(route.state).map(({ actor }) => actor);
  return { each: ending ? xpFor(route, ending).each : 0, actors, card: SUMMARY_CARD };
}

export function routeThrows({ log, redoable }: StartedState): CardThrow[] {
  const ofEntry = ({ throws = [] }: LogEntry, isUndone: boolean): CardThrow[] =>
    throws.map((one) => ({ ...one, card: SUMMARY_CARD, isUndone }));
  return [
    ...log.flatMap((entry) => ofEntry(entry, false)),
    ...redoable.flatMap(({ entry }) => ofEntry(entry, true)),
  ];
}

export function routeConsequences(route: StartedRoute): Consequence<never>[] {
  const { definition, state } = route;
  const ending = endingOf(route);
  const shared = { card: SUMMARY_CARD, level: definition.level ?? 1, rules: state.rules };
  const actors = partyOf(state).map(({ actor }) => actor);
  return [
    ...state.log.flatMap(({ id, effects = [] }) =>
      effects.map((logged) => ({ ...shared, ...logged, cause: id })),
    ),
    ...state.redoable.map(({ entry }) => withdrawn(entry.id)),
    ending
      ? { ...shared, cause: ENDING, actors, effects: definition.endings[ending].outcomes }
      : withdrawn(ENDING),
  ];
}
