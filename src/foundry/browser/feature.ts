import { localize } from "../../text.js";
import { followLink } from "../authors/open-link.js";
import { registerActions } from "../ui/actions.js";
import { takeDrops } from "./drops.js";
import { openBrowser } from "./window.js";

export async function openTrial(trial: unknown): Promise<void> {
  const id: unknown = (trial as { uuid?: unknown } | null)?.uuid ?? trial;
  if (!game.user.isGM) throw new Error(`openTrial: ${localize("TRIALS.Refusal.gmOnly")}`);
  if (typeof id !== "string") throw new TypeError("openTrial: trial must be a document or its UUID");
  await (id.includes(".") ? followLink(id) : openBrowser({ entry: id }));
}

export function startBrowser(): void {
  registerActions({ openBrowser: ({ kind, entry }) => openBrowser({ kind, entry }) });
  takeDrops();
}
