// What only a GM's tab runs.
import { reportError } from "../../text.js";
import { TRIAL_HOLDERS } from "../trial/document.js";
import { liveTrials } from "../trial/history.js";
import { isActingTab, onTakeover, takeOverIfActiveGm } from "./acting-tab.js";
import { giveBackDeleted } from "./deleted.js";
import { holdEffectsFor, runEffects } from "./effects.js";
import { repairLateUpdates } from "./late-updates.js";
import { receiveRequest } from "./receive.js";
import { listen } from "./socket.js";
import { followSystemUndo } from "./system-undo.js";
import { onActingTab, registerTakeover } from "./takeover.js";
import { adoptTrial, queueFor } from "./writer.js";
import { isFromThisTerm, onWrite } from "./writes.js";

async function finishEveryTrial(): Promise<void> {
  await Promise.all(liveTrials().map(({ document }) => runEffects(document.uuid)));
}

/** It was not replaced, so it stands. Its sender learns that from this term's write. */
async function adoptLateWrite(uuid: string): Promise<void> {
  await adoptTrial(uuid);
  await runEffects(uuid);
}

export function registerGmSide(): void {
  if (!game.user.isGM) return;
  onTakeover(finishEveryTrial);
  onWrite((document) => {
    if (isActingTab() && !isFromThisTerm(document)) adoptLateWrite(document.uuid).catch(reportError);
  });
  for (const name of TRIAL_HOLDERS) {
    // Every document type has this hook; the typings cannot tell from a composed name.
    Hooks.on(`delete${name}` as "deleteScene", (document) => onActingTab(() => giveBackDeleted(document)));
  }
  listen((message, sender) => {
    if (message.kind === "request" && isActingTab()) receiveRequest(message, sender).catch(reportError);
  });
  repairLateUpdates((uuid, repair) => holdEffectsFor(queueFor(uuid).add(repair)));
  followSystemUndo();
  registerTakeover();
  takeOverIfActiveGm();
}
