import { HOTBAR_SLOT } from "../../ui/hotbar.js";
import { expectSame, present } from "../support/expect.js";

/** A trial that is dropped on the hotbar is heard of from the slot itself, before the game system can take it. */
export function hotbarHasSlots(): void {
  const slot = present(HOTBAR_SLOT, document.querySelector<HTMLElement>(HOTBAR_SLOT));
  expectSame("Number(slot.dataset.slot) > 0", Number(slot.dataset.slot) > 0, true);
  expectSame("typeof ui.hotbar.locked", typeof ui.hotbar?.locked, "boolean");
  expectSame("typeof game.user.assignHotbarMacro", typeof game.user.assignHotbarMacro, "function");
}
