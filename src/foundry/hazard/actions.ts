import { boxAround } from "../../core/geometry/points.js";
import type { RollResult } from "../../core/trial/roll.js";
import { system } from "../../systems/index.js";
import { sendOrWarn } from "../authority/send.js";
import { localize, signed } from "../text.js";
import { type ActionData, registerTrialActions } from "../trial/actions.js";
import { portraitOf } from "../trial/characters.js";
import { askForRoll, confirmDelete } from "../trial/dialogs.js";
import { findActor, type TrialDocument } from "../trial/document.js";
import { rollFor } from "../trial/rolling.js";
import { outlinesOf } from "./markers.js";
import { isPlacedHazard } from "./models.js";
import { currentView } from "./panels.js";

function report(hazard: TrialDocument, { strike, actor }: ActionData, roll: RollResult): Promise<boolean> {
  return sendOrWarn(hazard, { type: "save", strike, actor, roll });
}

async function rollSave(hazard: TrialDocument, data: ActionData): Promise<void> {
  const strike = currentView(hazard)?.strikes.find(({ id }) => id === data.strike);
  if (!strike) return;
  await rollFor({ actor: data.actor ?? "", save: strike.save, dc: null }, (roll) =>
    report(hazard, data, roll),
  );
}

async function enterSave(hazard: TrialDocument, data: ActionData): Promise<void> {
  const strike = currentView(hazard)?.strikes.find(({ id }) => id === data.strike);
  if (!strike) return;
  const actor = data.actor ?? "";
  const { label, modifier } = system().save(strike.save, findActor(actor));
  const choice = localize("TRIALS.Roll.choice", { label, modifier: signed(modifier), dc: strike.dc ?? "" });

  const entered = await askForRoll(portraitOf(actor).name, [{ value: strike.save, label: choice }]);
  if (!entered) return;
  if (entered.total === null) await rollSave(hazard, data);
  else await report(hazard, data, { total: entered.total });
}

async function panTo(hazard: TrialDocument): Promise<void> {
  const points = isPlacedHazard(hazard) ? outlinesOf(hazard).flat() : [];
  if (!canvas.ready || points.length === 0) return;
  const { x, y, width, height } = boxAround(points);
  await canvas.animatePan({ x: x + width / 2, y: y + height / 2 });
}

async function remove(hazard: TrialDocument): Promise<void> {
  if (!isPlacedHazard(hazard) || !(await confirmDelete(hazard.name))) return;
  // A region that does something else as well is the GM's own, and stays.
  await (hazard.parent.behaviors.size === 1 ? hazard.parent.delete() : hazard.delete());
}

export function registerHazardActions(): void {
  registerTrialActions({
    rollSave,
    enterSave,
    panToHazard: panTo,
    removeHazard: remove,
    spare: (hazard, { strike, actor }) => sendOrWarn(hazard, { type: "spare", strike, actor }),
    arm: (hazard) => sendOrWarn(hazard, { type: "arm" }),
    disable: (hazard) => sendOrWarn(hazard, { type: "disable" }),
    reveal: (hazard) => sendOrWarn(hazard, { type: "reveal", revealed: true }),
    conceal: (hazard) => sendOrWarn(hazard, { type: "reveal", revealed: false }),
  });
}
