import type { Unreadable } from "../../core/trial/storage.js";
import { explainUnreadable, type TrialDocument } from "./document.js";
import type { SidebarPanel } from "./features.js";

/** Data that cannot be read is left as it is, and the GM is told why. */
export function unreadablePanels(
  group: SidebarPanel["group"],
  { uuid, name }: TrialDocument,
  unreadable: Unreadable,
): SidebarPanel[] {
  if (!game.user.isGM) return [];
  return [
    { group, template: "trial/unreadable", context: { uuid, name, reason: explainUnreadable(unreadable) } },
  ];
}
