import { boxAround } from "../../core/geometry/points.js";
import { sendOrWarn } from "../authority/send.js";
import { registerAction, registerTrialActions } from "../trial/actions.js";
import { confirmDelete } from "../trial/dialogs.js";
import type { TrialDocument } from "../trial/document.js";
import { openLibrary } from "./library-window.js";
import { outlinesOf } from "./markers.js";
import { isPlacedHazard } from "./models.js";

async function panTo(hazard: TrialDocument): Promise<void> {
  const points = isPlacedHazard(hazard) ? outlinesOf(hazard).flat() : [];
  if (!canvas.ready || points.length === 0) return;
  const { x, y, width, height } = boxAround(points);
  await canvas.animatePan({ x: x + width / 2, y: y + height / 2 });
}

async function remove(hazard: TrialDocument): Promise<void> {
  if (!isPlacedHazard(hazard) || !(await confirmDelete(hazard.name))) return;
  // A region that does something else as well is the GM's own, and stays.
  await (hazard.parent.behaviors.size === 1 ? hazard.parent.delete() : hazard.delete());
}

export function registerHazardActions(): void {
  registerAction("openLibrary", openLibrary);
  registerTrialActions({
    panToHazard: panTo,
    removeHazard: remove,
    arm: (hazard) => sendOrWarn(hazard, { type: "arm" }),
    disable: (hazard) => sendOrWarn(hazard, { type: "disable" }),
    reveal: (hazard) => sendOrWarn(hazard, { type: "reveal", revealed: true }),
    conceal: (hazard) => sendOrWarn(hazard, { type: "reveal", revealed: false }),
  });
}
