// The preview on a hazard's sheet. It shows the action that was last played or changed.
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import type { Action } from "../../../core/hazard/fields/action.js";
import type { TrialDocument } from "../../trial/document.js";
import { playPreview, showStill } from "../looks/preview.js";
import { readHazard } from "../reading.js";

const chosen = new WeakMap<TrialDocument, number>();

function subjectOf(
  sheet: HTMLElement,
  hazard: TrialDocument,
): [HTMLElement, HazardDefinition, Action, string] | null {
  const [stage, opened] = [sheet.querySelector<HTMLElement>(".tnt-look-stage"), readHazard(hazard)];
  if (!stage || !opened.ok) return null;
  const { actions } = opened.value;
  const action = actions[chosen.get(hazard) ?? 0] ?? actions[0];
  return action ? [stage, opened.value, action, hazard.name] : null;
}

/** Nothing is painted until its fold is open. */
export function attachPreview(sheet: HTMLElement, hazard: TrialDocument): void {
  const fold = sheet.querySelector(".tnt-look-stage")?.closest("details");
  if (!fold) return;
  const draw = (): void => {
    const subject = fold.open ? subjectOf(sheet, hazard) : null;
    if (subject) showStill(...subject);
  };
  fold.addEventListener("toggle", draw);
  fold.addEventListener("change", ({ target }) => {
    const index = (target as HTMLElement).dataset.path?.split(".")[1];
    if (index) chosen.set(hazard, Number(index));
  });
  draw();
}

export async function preview(sheet: HTMLElement, hazard: TrialDocument, index: number): Promise<void> {
  chosen.set(hazard, index);
  const subject = subjectOf(sheet, hazard);
  if (subject) await playPreview(...subject);
}
