// What stays on the map. It follows from the state alone, so a reload, an undo and a reset all come out right.
import { type Action, happens } from "../fields/action.js";
import type { Look } from "../fields/look.js";
import { actionStatusOf, isAtWork, liveActions } from "../progress.js";
import type { Hazard } from "../state.js";
import { type Appearance, appearanceOf } from "./choosing.js";

export type Trace = Appearance & { action: number } & (
    | { kind: "left" | "lasting" | "body" }
    | { kind: "depth"; /** From 0 to 1. */ share: number }
    | { kind: "hold"; actor: string }
  );

/** For an area with no height of its own. */
const FULL_DEPTH_FEET = 10;
/** These are drawn back when it resets. A pit that is armed again at once is one that never closed. */
const MECHANISMS: Look[] = ["pit", "spikes", "jaws", "bars"];
/** These can be seen to hold someone. A pit, a cage or a flood is drawn already. */
const BONDS: Look[] = ["net", "vines", "chains", "jaws", "sand", "stone", "frost", "rune"];

function hasLeftItsMark({ definition, state }: Hazard, look: Look, index: number): boolean {
  if (!MECHANISMS.includes(look) || state.status !== "armed") return true;
  const holds = state.ailments.some(({ action, harm }) => action === index && harm.kind === "hold");
  return holds || (look === "pit" && definition.reset === "automatic");
}

/** It fills a place, and does not pick someone out. */
export function fillsAPlace(action: Action): boolean {
  const { shape, onTarget } = action.blast;
  if (shape === "target") return happens(action, "enter", "startTurn", "endTurn") || action.rise > 0;
  return !onTarget;
}

/** Gas is seen to gather in the rounds of warning before a hazard does anything. */
function gatheringActions(hazard: Hazard): number[] {
  const { definition } = hazard;
  return definition.actions.flatMap((action, index) => {
    const isComing =
      happens(action, "enter", "startTurn", "endTurn") && actionStatusOf(hazard, action) === "waiting";
    return isComing && appearanceOf(definition, action, "")?.look === "gas" ? index : [];
  });
}

/** The places of the actions that hang in the air for as long as it is at work. */
export function lastingActions(hazard: Hazard): number[] {
  if (!isAtWork(hazard) || hazard.definition.movement) return [];
  const live = liveActions(hazard, "turn", "enter", "startTurn", "endTurn");
  return (live.length > 0 ? live : gatheringActions(hazard)).filter((index) => {
    const action = hazard.definition.actions[index];
    return action !== undefined && action.rise === 0 && fillsAPlace(action);
  });
}

/** The action whose look a moving hazard has. */
export function bodyActionOf({ definition: { actions } }: Hazard): number {
  return Math.max(
    0,
    actions.findIndex((action) => happens(action, "enter")),
  );
}

/** From the floor up. `isGm` adds those who are held where the party knows nothing of it. */
export function tracesOf(hazard: Hazard, name: string, isGm: boolean): Trace[] {
  const { definition, state } = hazard;
  const dressed = (index: number | null): (Appearance & { action: number })[] => {
    const action = index === null ? undefined : definition.actions[index];
    const appearance = action && appearanceOf(definition, action, name);
    return appearance && index !== null ? [{ ...appearance, action: index }] : [];
  };
  const used = state.springs > 0 && !definition.movement ? state.acts.map(({ action }) => action) : [];
  const left = [...new Set(used)]
    .flatMap(dressed)
    .filter(({ look, action }) => hasLeftItsMark(hazard, look, action));
  const rising = state.depth > 0 ? dressed(definition.actions.findIndex(({ rise }) => rise > 0)) : [];
  const share = Math.min(1, state.depth / (definition.area.height || FULL_DEPTH_FEET));
  const isFlooded = ({ look }: Appearance): boolean => rising.some((one) => one.look === look);
  const holds = state.ailments.filter(
    ({ harm, isWitnessed }) => harm.kind === "hold" && (isWitnessed || isGm),
  );
  return [
    ...left.filter((one) => !isFlooded(one)).map((one) => ({ ...one, kind: "left" as const })),
    ...rising.map((one) => ({ ...one, kind: "depth" as const, share })),
    ...lastingActions(hazard)
      .flatMap(dressed)
      .filter((one) => !isFlooded(one))
      .map((one) => ({ ...one, kind: "lasting" as const })),
    ...(state.position ? dressed(bodyActionOf(hazard)) : []).map((one) => ({
      ...one,
      kind: "body" as const,
    })),
    ...holds.flatMap(({ action, actor }) =>
      dressed(action)
        .filter(({ look }) => BONDS.includes(look))
        .map((one) => ({ ...one, kind: "hold" as const, actor })),
    ),
  ];
}
