import { hazardEngine } from "../../core/hazard/engine.js";
import { sendOrWarn } from "../authority/send.js";
import { readTrial, type TrialDocument } from "../trial/document.js";
import type { OpenRequest } from "../trial/features.js";

/** The saves that a hazard is waiting for, from one of its strikes or from all. */
export function openSaves(hazard: TrialDocument, strikeId?: string): OpenRequest[] {
  const opened = readTrial(hazardEngine, hazard);
  const strikes = opened.ok ? opened.value.state.strikes.filter(({ id }) => id === (strikeId ?? id)) : [];
  return strikes.flatMap(({ id: strike, save, dc, witnessed, victims }) => {
    const waiting = victims.filter(({ result }) => result === "waiting");
    return waiting.map(({ actor }) => ({
      id: `${strike} ${actor}`,
      actor,
      statistic: save,
      isSave: true,
      dc,
      trueDc: dc,
      isHidden: !witnessed,
      // Even a private roll shows players that somebody rolled.
      silent: !witnessed,
      accept: (roll) => sendOrWarn(hazard, { type: "save", strike, actor, roll }),
      excuse: () => sendOrWarn(hazard, { type: "spare", strike, actor }),
    }));
  });
}
