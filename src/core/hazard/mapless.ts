// A hazard without a map keeps its own list of who is there, and of who is in its area.
import type { Surroundings } from "./site.js";
import type { Hazard } from "./state.js";

/** Everyone who is there can see and reach it. Those whom it has caught stay in it while it acts or holds them. */
export function withoutMap({ state }: Hazard): Surroundings {
  const struck = state.status === "active" ? (state.strikes.at(-1)?.victims ?? []) : [];
  const inside = [...new Set([...struck, ...state.ailments].map(({ actor }) => actor))];
  const isPresent = (actor: string): boolean => state.present.includes(actor);
  return {
    inside: () => inside,
    within: () => state.present,
    inBlast: (target) => (target ? [target] : inside),
    sees: isPresent,
    touches: isPresent,
    retreat: () => [],
    areAdjacent: isPresent,
  };
}
