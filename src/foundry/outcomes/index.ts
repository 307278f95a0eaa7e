import { alarmOutcomes, tokenTargeting } from "./alarms.js";
import { characterOutcomes } from "./characters.js";
import { followExhibits } from "./exhibit-window.js";
import { exhibitOutcomes } from "./exhibits.js";
import { groundOutcomes } from "./ground.js";
import { movementOutcomes } from "./movement.js";
import { type OutcomeHandlers, registerTargeting, setOutcomeHandlers } from "./registry.js";
import { sceneryOutcomes } from "./scenery.js";
import { lockableTargeting, worldOutcomes } from "./world.js";

const shared = {
  ...worldOutcomes,
  ...sceneryOutcomes,
  ...groundOutcomes,
  ...exhibitOutcomes,
  ...alarmOutcomes,
  ...characterOutcomes,
  ...movementOutcomes,
};

/** It takes a handler for every kind that is not shared. */
export function registerOutcomes(ofFeatures: Omit<OutcomeHandlers, keyof typeof shared>): void {
  setOutcomeHandlers({ ...shared, ...ofFeatures });
  registerTargeting("lockable", lockableTargeting);
  registerTargeting("object", tokenTargeting);
  followExhibits();
}
