import type { EntryView, RouteView } from "../../core/route/view.js";
import { playSound } from "../sound/play.js";

/** One sound at most, for the worst of what has just happened. */
export function playSoundsOf(events: EntryView[], { scenery }: RouteView): void {
  const fall = events.find((event) => event.kind === "fall");
  const breaks = events.some(({ kind }) => kind === "crumble" || kind === "ruin");
  if (fall) playSound(fall.to === "out" && scenery !== "none" ? "water" : "stone");
  else if (breaks) playSound(scenery === "ice" ? "frost" : "stone");
}
