import { refuse } from "../../core/trial/refusals.js";
import { notifyRefusal } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { broadcast, type Verdict } from "./socket.js";

/** How long each try waits. The first is short, because it is the retry that wakes another GM tab. */
const WAITS_MS = [1500, 2500, 4000, 7000];

const awaited = new Map<string, (verdict: Verdict) => void>();

/**
 * Asks the acting GM tab to apply a command. Every try has the same id, so it is applied at most once.
 * A command that several tabs may send for one event needs an id made from that event.
 */
export async function send(
  document: TrialDocument,
  command: object,
  id = foundry.utils.randomID(),
): Promise<Verdict> {
  try {
    for (const [attempt, waitMs] of WAITS_MS.entries()) {
      if (!game.users.activeGM) return refuse(attempt === 0 ? "noGm" : "noAnswer");
      const verdict = await new Promise<Verdict | null>((resolve) => {
        awaited.set(id, resolve);
        window.setTimeout(() => resolve(null), waitMs);
        broadcast({ kind: "request", id, trial: document.uuid, command, retry: attempt > 0 });
      });
      if (verdict) return verdict;
    }
    return refuse("noAnswer");
  } finally {
    awaited.delete(id);
  }
}

/** Tells the user why, if it is refused. */
export async function sendOrWarn(document: TrialDocument, command: object, id?: string): Promise<boolean> {
  const verdict = await send(document, command, id);
  if (!verdict.ok) notifyRefusal(verdict);
  return verdict.ok;
}

export function receiveReply(id: string, verdict: Verdict): void {
  awaited.get(id)?.(verdict);
}
