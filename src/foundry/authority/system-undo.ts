// Damage that the game system's own card has taken back counts as waived, and is not given back a second time.
import type { Change } from "../../core/trial/effects.js";
import { isRevertedDamageCard } from "../../systems/pf2e/damage-card.js";
import { findDocument } from "../trial/document.js";
import { allTrials } from "../trial/features.js";
import { openTrialOf } from "../trial/reading.js";
import { sendUnchecked } from "./send.js";
import { onActingTab } from "./takeover.js";

export function withoutSystemUndone(changes: Change[]): Change[] {
  const isUndone = changes.some(
    (change) => "created" in change && isRevertedDamageCard(findDocument(change.created)),
  );
  return isUndone ? changes.filter((change) => !("path" in change)) : changes;
}

async function waiveDamageOf(card: string): Promise<void> {
  const isCard = (change: Change): boolean => "created" in change && change.created === card;
  for (const handle of allTrials()) {
    const opened = openTrialOf(handle);
    const entry = opened.ok && opened.value.ledger.effects.find(({ done }) => done?.changes?.some(isCard));
    if (entry) return void (await sendUnchecked(handle.document, { type: "undoEffect", effect: entry.id }));
  }
}

export function followSystemUndo(): void {
  Hooks.on("updateChatMessage", (message) => {
    if (isRevertedDamageCard(message)) onActingTab(() => waiveDamageOf(message.uuid));
  });
}
