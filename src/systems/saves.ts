// Finds what a definition's name for a save means in this world.
import type { ABILITIES, Save } from "../core/trial/names.js";
import { generic } from "./generic/index.js";
import { worldPreset } from "./generic/world-preset.js";
import { system } from "./index.js";
import { statisticsOf, findStatistic } from "./statistics.js";

type AnySave = Save | (typeof ABILITIES)[number];

const NEAREST_SAVES: Record<AnySave, Save> = {
  ...{ fortitude: "fortitude", reflex: "reflex", will: "will" },
  ...{ constitution: "fortitude", dexterity: "reflex", wisdom: "will" },
  ...{ strength: "fortitude", intelligence: "will", charisma: "will" },
};

/** Every game has a save for each of the other three. */
const RARER_SAVES: AnySave[] = ["strength", "intelligence", "charisma"];

/** A preset lists all three saves, even where each only rolls an ability or a skill. */
function hasOwnSave(save: Save): boolean {
  if (system().statistics === generic.statistics) return worldPreset().saves[save] !== "";
  return statisticsOf().some(({ name }) => name === save);
}

/** The name of the statistic that this game rolls for a save, or of the defence that its hazards attack. */
export function saveNamed(save: AnySave): string {
  const nearest = NEAREST_SAVES[save];
  if (!RARER_SAVES.includes(save)) return nearest;
  // In 4e, Intelligence adds to Reflex.
  if (system().hazardsAttack) return save === "intelligence" ? "reflex" : nearest;
  const own = `${save}-save`;
  if (statisticsOf().some(({ name }) => name === own)) return own;
  return hasOwnSave(nearest) ? nearest : (findStatistic(save)?.name ?? nearest);
}
