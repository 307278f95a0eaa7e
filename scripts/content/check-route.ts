// What the schema allows in a GM's own board, but a ready one must not do.
import type { RouteDefinition } from "../../src/core/route/definition.js";
import { whyUncrossable } from "../../src/core/route/crossing.js";
import type { Outcome } from "../../src/core/trial/outcomes.js";
import { MODULE_ID } from "../lib/manifest.js";
import { checkNeutralNames } from "./check-names.js";

export const ROUTE_TYPE = `${MODULE_ID}.route` as const;

export function checkRoute(definition: RouteDefinition): string[] {
  return [
    ...(whyUncrossable(definition) ? ["no route leads across"] : []),
    ...checkNeutralNames(skillsIn(definition), outcomesIn(definition)),
  ];
}

function skillsIn(definition: RouteDefinition): string[] {
  const { grid, catchHold, routeChange, scouting, rope, tether, kit, mishaps } = definition;
  const effects = mishaps?.rows.flatMap((row) => row.effects) ?? [];
  return [
    ...Object.values(grid.legend).flatMap(({ skills }) => skills),
    ...[catchHold, routeChange, scouting, tether].flatMap((rule) => rule?.skill ?? []),
    ...(rope ? [rope.downSkill] : []),
    ...kit.skills,
    ...effects.flatMap((effect) => (effect.kind === "ledge" ? [effect.skill] : [])),
  ];
}

function outcomesIn({ fall, mishaps, endings }: RouteDefinition): Outcome[] {
  return [fall, ...(mishaps?.rows ?? []), ...Object.values(endings)].flatMap(({ outcomes }) => outcomes);
}
