import type { Rules } from "../../rulesets/index.js";
import type { Roster } from "../check-options.js";
import type { ChallengeWithParty } from "../definition.js";
import { type ChallengeSetup, setupFor } from "../setup.js";
import { snapshotOf, turnOrder } from "../snapshot.js";
import type { StartedChallenge } from "../state.js";
import { BUDGET, forecast, isTally, type ChallengeOdds } from "./forecast.js";
import { positionKey } from "./keys.js";
import { type Member, membersOf } from "./member.js";
import { Positions } from "./positions.js";

/** `budget` is how many positions it may play on from. With Infinity it never samples. */
export type OddsAtShift = (dcShift: number, budget: number) => ChallengeOdds;

/** The odds with any shift of the DCs. Each forecast is the quicker for those before it. */
export function oddsByShift(setup: ChallengeSetup, roster: Roster): OddsAtShift {
  const { definition, start } = setup;
  const orders = ordersOf(setup, roster);
  const played = new Positions(positionKey(setup), true);
  const known: Record<string, ChallengeOdds> = {};
  return (dcShift, budget) => {
    const shifted = { ...setup, definition: { ...definition, dcShift } };
    return (known[`${dcShift} ${budget}`] ??= forecast(shifted, start, orders, budget, played));
  };
}

export function oddsFromStart(
  definition: ChallengeWithParty,
  rules: Rules,
  roster: Roster,
  budget = BUDGET,
): ChallengeOdds {
  const setup = setupFor(definition, rules);
  return forecast(setup, setup.start, ordersOf(setup, roster), budget);
}

/**
 * Where initiative has yet to be rolled, who goes first matters, so each character leads once.
 * A budget goes further on two orders, and one with its reverse favours nobody.
 */
function ordersOf(setup: ChallengeSetup, roster: Roster): Member[][] {
  const party = membersOf(setup, setup.definition.participants, roster);
  if (setup.turns === "free" || party.length < 2) return [party];
  return isTally(setup)
    ? party.map((_, lead) => [...party.slice(lead), ...party.slice(0, lead)])
    : [party, party.toReversed()];
}

export function oddsFromHere(challenge: StartedChallenge, roster: Roster): ChallengeOdds {
  const snapshot = snapshotOf(challenge);
  const party = membersOf(snapshot.setup, turnOrder(snapshot), roster);
  return forecast(snapshot.setup, snapshot.progress, [party], BUDGET);
}
