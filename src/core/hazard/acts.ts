// The record of what a hazard has lately done, from which each screen works out what to draw.
import { newId } from "../trial/play.js";
import type { ExactAction } from "./exact-action.js";
import type { Blast } from "./fields/action.js";
import type { HazardPlay } from "./site.js";
import type { Act } from "./state.js";

/** More than one write will hold. The last use of each action is kept longer, since it has left its mark. */
const ACTS_KEPT = 12;

/** For the act that follows, whose victims do not tell where the middle of its blast was. */
export function noteAim(play: HazardPlay, blast: Blast, actors: string[]): void {
  (play.aims ??= new Map()).set(blast, actors);
}

export function recordAct(
  play: HazardPlay,
  action: ExactAction | null,
  { id = newId(play), ...act }: Pick<Act, "targets" | "witnessed"> & { id?: string },
): void {
  const { state, aims } = play;
  const aimedAt = action && aims?.get(action.blast);
  const acts = [...state.acts, { id, action: action?.index ?? null, ...act, ...(aimedAt && { aimedAt }) }];
  state.acts = acts.filter(
    (one, index) =>
      index >= acts.length - ACTS_KEPT || one === acts.findLast((other) => other.action === one.action),
  );
}
