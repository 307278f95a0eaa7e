// A GM's edit of a board in play. Its words, looks and outcomes may change, but not what its steps were judged by.
import { editsBetween } from "../trial/edits.js";
import { withParty } from "../trial/party.js";
import type { MaybeRefusal, Play } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import type { RouteDefinition } from "./definition.js";
import type { StartedRoute } from "./state.js";

const EDITABLE = [
  ...["goal", "text", "scenery", "picture", "showDcs", "hidesUnexplored"],
  ...["outcomes", "endings", "complexity", "xpOnDefeat"],
];

function rulesIn(part: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(part).filter(([key]) => !EDITABLE.includes(key)));
}

function rulesOf(definition: RouteDefinition): Record<string, unknown> {
  const { fall, mishaps } = definition;
  return {
    ...rulesIn(definition),
    fall: rulesIn(fall),
    mishaps: mishaps && { ...mishaps, rows: mishaps.rows.map(rulesIn) },
  };
}

/** It is no step, so Undo leaves it alone. A step's outcomes are in the log, so it does not reach back. */
export function revise(play: Play<StartedRoute>, edited: RouteDefinition): MaybeRefusal {
  const { definition: before } = play;
  const after = withParty(edited, before.participants ?? undefined, before.level ?? undefined);
  if (editsBetween(rulesOf(before), rulesOf(after)).length > 0) return refuse("alreadyStarted");
  play.definition = { ...after, grid: before.grid };
  return undefined;
}
