import { registerDropping } from "./dropping.js";
import { showMechanisms } from "./layer.js";
import { watchSteps } from "./treading.js";
import { keepPlacements } from "./upkeep.js";
import { registerMapActions } from "./working.js";

export function startMechanisms(): void {
  registerMapActions();
  registerDropping();
  showMechanisms();
  watchSteps();
  keepPlacements();
}
