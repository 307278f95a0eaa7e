// What a world needs of locks before it has any. The rest is in feature.ts.
import { lockingTypes } from "../handling/sheets.js";
import { CoverSheet } from "../pages/cover-sheet.js";
import { registerPageType } from "../pages/page-type.js";
import { sidebarTools } from "../sidebar/tab.js";
import { LOCK_PAGES, LOCK_TYPE } from "./model.js";

class LockSheet extends CoverSheet {}

export function registerLocks(): void {
  registerPageType(LOCK_TYPE, LockSheet, "TRIALS.Lock.lock");
  lockingTypes.push(LOCK_PAGES);
  sidebarTools.push({
    action: "placeOnMap",
    label: "TRIALS.Lock.lock",
    icon: "fa-solid fa-lock",
    places: "lock",
  });
}
