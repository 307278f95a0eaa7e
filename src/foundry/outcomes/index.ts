import { loadPartials } from "../trial/templates.js";
import { registerCharacterOutcomes } from "./characters.js";
import { registerWorldOutcomes } from "./world.js";

export function registerOutcomes(): void {
  registerWorldOutcomes();
  registerCharacterOutcomes();
  loadPartials(["outcomes/list", "outcomes/targets"]);
}
