// Answering a hazard's call for a save.
import { hazardEngine } from "../../core/hazard/engine.js";
import type { RollResult } from "../../core/trial/roll.js";
import { modifierText, statisticFor } from "../../systems/statistics.js";
import { localize } from "../../text.js";
import { sendOrWarn } from "../authority/send.js";
import type { ActionData } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { askForRoll } from "../trial/dialogs.js";
import { findActor, readTrial, type TrialDocument } from "../trial/document.js";
import type { RollTarget } from "../trial/features.js";
import { enterTotal, rollFor, type RollRequest } from "../trial/rolling.js";
import { allPlacedHazards } from "./models.js";

type OpenSave = RollTarget & RollRequest & { strike: string };

function openSaves(hazard: TrialDocument): OpenSave[] {
  const opened = readTrial(hazardEngine, hazard);
  return (opened.ok ? opened.value.state.strikes : []).flatMap(
    ({ id: strike, save, dc, witnessed, victims }) => {
      const waiting = victims.filter(({ result }) => result === "waiting");
      return waiting.map(({ actor, name }) => ({
        kind: "request",
        isDue: true,
        label: localize("TRIALS.ChatRoll.target", {
          name,
          what: statisticFor(save).label,
          trial: hazard.name,
        }),
        strike,
        actor,
        statistic: save,
        dc,
        // Even a private roll shows players that somebody rolled.
        silent: !witnessed,
        accept: (roll: RollResult) => sendOrWarn(hazard, { type: "save", strike, actor, roll }),
      }));
    },
  );
}

function findSave(hazard: TrialDocument, { strike, actor }: ActionData): OpenSave | undefined {
  return openSaves(hazard).find((save) => save.strike === strike && save.actor === actor);
}

export function rollTargets(): RollTarget[] {
  return game.user.isGM ? allPlacedHazards().flatMap(openSaves) : [];
}

export async function rollSave(hazard: TrialDocument, data: ActionData): Promise<void> {
  const save = findSave(hazard, data);
  if (save) await rollFor(save, save.accept);
}

export async function enterSave(hazard: TrialDocument, data: ActionData): Promise<void> {
  const save = findSave(hazard, data);
  if (!save) return;
  const statistic = statisticFor(save.statistic, findActor(save.actor));
  const label = localize("TRIALS.Roll.choice", {
    label: statistic.label,
    modifier: modifierText(statistic),
    dc: save.dc ?? "",
  });

  const entered = await askForRoll(portraitOf(save.actor).name, [{ label }]);
  if (!entered) return;
  if (entered.total === null) await rollFor(save, save.accept);
  else await enterTotal(save, entered.total, save.accept);
}
