// The outcomes of the optional rules.
import { SURGE_COST } from "../../core/boons/rules.js";
import { type OutcomeOf, RECOVERIES, REST_LENGTHS, SPENT_ACTIONS } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize } from "../../text.js";
import { onActor } from "../outcomes/characters.js";
import { type OutcomeHandler, type OutcomeHandlers } from "../outcomes/registry.js";
import { itemTargeting } from "../outcomes/world.js";
import { isOn, type Rule } from "./options.js";
import { giveFromOutcome } from "./record.js";
import { invigorate, setSpent } from "./resting.js";
import { offerFromOutcome } from "./surges.js";

/** One that is met while its rule is off is left to the GM. */
function under(rule: Rule, actors: Actor[], act: (actor: Actor) => Changes): Changes {
  return onActor(actors, async (actor) => (isOn(rule) ? act(actor) : null));
}

const actionLabel = (action: OutcomeOf<"spent">["action"]): string =>
  localize(`TRIALS.SpentAction.${action}`);
const lengthLabel = (length: string): string => localize(`TRIALS.RestLength.${length}`);
const partLabel = (part: string): string => localize(`TRIALS.Recovery.${part}`);

const powerSurge: OutcomeHandler<"powerSurge", Item> = {
  isOffered: () => isOn("powerSurges"),
  fields: (fields) => [fields.number("cost", "TRIALS.Party.cost", SURGE_COST)],
  targeting: itemTargeting,
  run: ({ cost }, { actors, targets }) =>
    under("powerSurges", actors, (actor) => offerFromOutcome(actor, targets, cost)),
};

export const boonOutcomes: OutcomeHandlers<"spent" | "invigorate" | "boonDie" | "powerSurge"> = {
  spent: {
    isOffered: () => isOn("spent"),
    fields: (fields) => [
      fields.select("action", "TRIALS.Form.action", choicesOf(SPENT_ACTIONS, actionLabel)),
    ],
    detail: ({ action }) => actionLabel(action),
    run: ({ action }, { actors }) => under("spent", actors, (actor) => setSpent(actor, action === "give")),
  },
  invigorate: {
    isOffered: () => isOn("invigoration"),
    fields: (fields) => [
      fields.select("length", "TRIALS.Outcome.rest", choicesOf(REST_LENGTHS, lengthLabel)),
      fields.tags("parts", "TRIALS.Party.restores", choicesOf(RECOVERIES, partLabel)),
    ],
    detail: ({ length }) => lengthLabel(length),
    run: (outcome, { actors }) => under("invigoration", actors, (actor) => invigorate(actor, outcome)),
  },
  boonDie: {
    isOffered: () => isOn("boonDice"),
    fields: (fields) => [fields.number("count", "TRIALS.Form.count", { min: 1, max: 10 })],
    detail: ({ count }) => String(count),
    run: ({ count }, { actors }) =>
      under("boonDice", actors, ({ uuid: actor }) => giveFromOutcome({ type: "giveDice", actor, count })),
  },
  powerSurge,
};
