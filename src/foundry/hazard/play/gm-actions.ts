import * as v from "valibot";
import { MODULE_ID } from "../../../constants.js";
import { oneOf } from "../../../core/schema.js";
import { localize, notify, refusalText } from "../../../text.js";
import { deleteTrials } from "../../authority/deleting.js";
import { sendAndFollow, sendOrWarn } from "../../authority/send.js";
import { confirm, confirmDelete } from "../../forms/dialogs.js";
import { registerActions } from "../../ui/actions.js";
import { allWithProgress, withProgress } from "../../ui/progress.js";
import { drawPath } from "../map/drawing-path.js";
import {
  type HazardCommandInput,
  type HazardInPlay,
  hazardsOn,
  isPlacedHazard,
  type PlacedHazard,
} from "../models.js";
import { trialOf } from "../reading.js";
import { triggerAreaOf } from "../trigger-area.js";
import * as dialogs from "./gm-dialogs.js";
import { BUTTON_COMMANDS } from "./gm-row.js";
import { type HazardAction, registerHazardActions } from "./player-actions.js";
import { callForMention } from "./strike-text.js";
import { textOf } from "../../trial/stored-text.js";

async function panTo(document: HazardInPlay): Promise<void> {
  const triggerArea = isPlacedHazard(document) ? triggerAreaOf(document) : null;
  if (!triggerArea) return;
  if (canvas.scene !== triggerArea.scene) await triggerArea.scene.view();
  if (canvas.ready) await canvas.animatePan(triggerArea.centre);
}

/** A region that does something else as well is the GM's own, and stays. */
function fillsRegion(hazard: PlacedHazard): boolean {
  return hazard.parent.behaviors.contents.every(isPlacedHazard);
}

async function remove(document: HazardInPlay): Promise<void> {
  if (!(await confirmDelete(document.name))) return;
  const isAlone = isPlacedHazard(document) && document.parent.behaviors.size === 1;
  await deleteTrials([isAlone ? document.parent : document]);
}

async function removeAll(): Promise<void> {
  const scene = game.scenes.current;
  const hazards = hazardsOn(scene);
  const question = localize("TRIALS.Hazard.confirmRemoveAll", {
    count: hazards.length,
    scene: scene?.name ?? "",
  });
  if (!scene || !(await confirm("TRIALS.Hazard.removeAll", question))) return;
  const doomed = hazards.map((hazard) => (fillsRegion(hazard) ? hazard.parent : hazard));
  await withProgress(localize("TRIALS.Working.removing"), () => deleteTrials(doomed));
}

/** For a new party, or a second try: hidden, armed and whole. */
async function resetAll(): Promise<void> {
  if (!(await confirm("TRIALS.Hazard.resetAll", localize("TRIALS.Hazard.confirmResetAll")))) return;
  const played = hazardsOn(game.scenes.current).filter((hazard) => textOf(hazard).state && trialOf(hazard));
  const sent = played.map((hazard) => sendAndFollow(hazard, { type: "renew" }));
  const verdicts = await allWithProgress(localize("TRIALS.Working.resetting"), sent);
  const refusals = verdicts.flatMap((verdict) => (verdict.ok ? [] : refusalText(verdict)));
  for (const text of new Set(refusals)) notify("warn", text);
}

function sends(command: HazardCommandInput): HazardAction {
  return (document) => sendOrWarn(document, command);
}

export function registerGmActions(): void {
  registerActions({
    resetAllHazards: resetAll,
    removeAllHazards: removeAll,
    switchHazards: () =>
      game.settings.set(MODULE_ID, "hazardsOff", !game.settings.get(MODULE_ID, "hazardsOff")),
    chooseNoticeSaves: dialogs.chooseNoticeSave,
  });
  registerHazardActions({
    commandHazard: (document, _hazard, { type }) =>
      sendOrWarn(document, { type: v.parse(oneOf(BUTTON_COMMANDS), type) }),
    revealHazard: sends({ type: "reveal", revealed: true }),
    concealHazard: sends({ type: "reveal", revealed: false }),
    avoidHazard: sends({ type: "avoid", avoided: true }),
    unavoidHazard: sends({ type: "avoid", avoided: false }),
    decideSpring: (document, _hazard, { pending = "", springs }) =>
      sendOrWarn(document, { type: "decide", pending, springs: springs === "true" }),
    spareVictim: (document, _hazard, { strike = "", victim }) =>
      sendOrWarn(document, { type: "spare", strike, victim: Number(victim) }),
    liftAilment: (document, _hazard, { ailment = "" }) => sendOrWarn(document, { type: "lift", ailment }),
    callForMention,
    retargetStrike: dialogs.retarget,
    correctSave: dialogs.correctSave,
    panToHazard: panTo,
    removeHazard: remove,
    springHazard: dialogs.spring,
    lookForHazard: dialogs.lookFor,
    tellOfHazard: dialogs.tell,
    gatherAtHazard: dialogs.gather,
    counterAsGm: dialogs.counterFor,
    aimHazard: dialogs.aimAtPoint,
    drawHazardPath: drawPath,
  });
}
