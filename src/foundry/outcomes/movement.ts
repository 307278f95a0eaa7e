// Outcomes that move a character's token.
import { type OutcomeOf, PUSH_DIRECTIONS } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import type { Destination } from "../map/landings.js";
import { regionAt } from "../map/regions.js";
import { tokenAt } from "../map/tokens.js";
import { push, teleport } from "./moving.js";
import type { OutcomeHandler, OutcomeHandlers } from "./registry.js";

const FAR = { min: 1, max: 5000 };

const wayLabel = (way: OutcomeOf<"push">["way"]): string => localize(`TRIALS.PushWay.${way}`);
const distance = (feet: number): string => localize("TRIALS.feet", { feet });

const teleportOutcome: OutcomeHandler<"teleport", Destination> = {
  fields: (fields) => [fields.number("feet", "TRIALS.Form.withinFeet", FAR)],
  targeting: {
    among: ["Region", "Token"],
    accept: (document) =>
      document instanceof TokenDocument || document instanceof RegionDocument ? document : undefined,
    at: (scene, point) => tokenAt(scene, point) ?? regionAt(scene, point),
  },
  detail: ({ feet, targets }) => (targets.length > 0 ? "" : distance(feet)),
  run: teleport,
};

export const movementOutcomes: OutcomeHandlers<"push" | "teleport"> = {
  push: {
    fields: (fields) => [
      fields.select("way", "TRIALS.Form.way", choicesOf(PUSH_DIRECTIONS, wayLabel)),
      fields.number("feet", "TRIALS.Form.feet", FAR),
    ],
    detail: ({ way, feet }) => `${distance(feet)}, ${wayLabel(way)}`,
    run: push,
  },
  teleport: teleportOutcome,
};
