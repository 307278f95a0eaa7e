// Fills the sheet's folds, which are drawn only once they are opened.
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { fillFold, fillOpenFolds, keepBodies } from "../../editors/lazy-folds.js";
import { keepRowHeights } from "../../editors/long-lists.js";
import type { SavingEditor } from "../../editors/saving-editor.js";
import type { TrialDocument } from "../../trial/document.js";
import { attachPreview } from "./previewing.js";
import type { HazardFields } from "./sections.js";

/** Gives what the sheet calls with each new drawing of these sections, before that replaces the old one. */
export function foldFiller(
  sheet: { id: string; element: HTMLElement },
  hazard: TrialDocument,
  sections: HazardFields["sections"],
  editor?: SavingEditor<HazardDefinition>,
): (fresh: HTMLElement, old: HTMLElement) => void {
  function onToggle({ target }: Event): void {
    const fold = target as HTMLDetailsElement;
    if (!fold.isConnected || !fold.open || !fillFold(fold)) return;
    editor?.attach(sheet.element as HTMLFormElement);
    if (fold.querySelector(".tnt-look-stage")) attachPreview(sheet.element, hazard);
  }
  return (fresh, old) => {
    keepBodies(fresh, sections, sheet.id);
    fillOpenFolds(fresh, old);
    keepRowHeights(fresh, old);
    fresh.addEventListener("toggle", onToggle, true);
  };
}
