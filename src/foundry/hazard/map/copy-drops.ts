// A hazard in play that is dragged from the sidebar or the history onto the map puts a fresh copy there.
import type { Point } from "../../../core/geometry/points.js";
import { notify, reportError } from "../../../text.js";
import { explainUnreadable, findDocument } from "../../trial/document.js";
import { isHazardInPlay } from "../models.js";
import { readBlueprint } from "../reading.js";
import { placeBlueprint } from "./placing-drops.js";

/** False when the drop is ours. */
function onCanvasDrop(
  { scene }: { scene: Scene | null },
  { uuid, x, y }: Point & { uuid?: string },
): boolean {
  const document = game.user.isGM ? findDocument(uuid ?? "") : null;
  if (!scene || !document || !isHazardInPlay(document)) return true;
  const opened = readBlueprint(document);
  if (opened.ok) placeBlueprint(scene, opened.value, { x, y }).catch(reportError);
  else notify("warn", explainUnreadable(opened));
  return false;
}

export function registerCopyDrops(): void {
  Hooks.on("dropCanvasData", onCanvasDrop);
}
