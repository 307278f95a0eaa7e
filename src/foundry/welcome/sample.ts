// The sample delve's buttons.
import { MODULE_ID } from "../../constants.js";
import { type Delve, DELVE_FILE } from "../../core/delve/delve.js";
import { partyMembers } from "../../systems/index.js";
import { localize, messageOf, notify } from "../../text.js";
import { fetchModuleFile } from "../module-files.js";
import { findTrial } from "../trial/features.js";
import { renderPanel } from "../ui/templates.js";
import { buildDelve } from "./building.js";
import { showWelcome } from "./card.js";
import { deleteParts, hasBegun, openGuide, sampleParts, wholeSample } from "./record.js";
import { placeParty } from "./scene.js";

const FIRST_ROOM_PAGE = 1;

let isBusy = false;

/** A second press, while the first is still at work, does nothing. */
async function alone(task: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  await task().finally(() => (isBusy = false));
}

async function loadDelve(): Promise<Delve> {
  const response = await fetchModuleFile(DELVE_FILE);
  return (await response.json()) as Delve;
}

async function askWhatToDo(): Promise<unknown> {
  const canVisit = wholeSample() !== null;
  const question = localize(canVisit ? "TRIALS.Welcome.exists" : "TRIALS.Welcome.partlyExists");
  const afresh = { action: "afresh", label: "TRIALS.Welcome.afresh", icon: "fa-solid fa-arrows-rotate" };
  const harmless = canVisit
    ? { action: "visit", label: "TRIALS.Welcome.visit", icon: "fa-solid fa-map" }
    : { action: "leave", label: "TRIALS.Welcome.leave", icon: "fa-solid fa-xmark" };
  return foundry.applications.api.DialogV2.wait({
    classes: ["tnt"],
    window: { title: "TRIALS.Welcome.sample" },
    position: { width: 440 },
    content: await renderPanel({ template: "trial/question", context: { question } }),
    buttons: [{ ...harmless, default: true }, afresh],
  });
}

/** Only the GM is taken there: the players stay where they are until she begins. */
async function visit(): Promise<void> {
  const scene = wholeSample()?.scene;
  await showWelcome();
  // Foundry activates a world's first scene by itself, and refuses to view one while it is drawing.
  if (scene && !scene.isView && !(scene.active && canvas.loading)) await scene.view();
}

/** An earlier one goes only once the new one is whole. */
async function replaceSample(): Promise<void> {
  const earlier = sampleParts();
  const wasActive = earlier.some(({ uuid }) => uuid === game.scenes.active?.uuid);
  try {
    await buildDelve(await loadDelve(), (record) => game.settings.set(MODULE_ID, "sample", record));
  } catch (error) {
    console.warn(error);
    return notify("error", localize("TRIALS.Welcome.failed", { cause: messageOf(error) }));
  }
  await visit();
  if (wasActive) await wholeSample()?.scene.activate();
  await deleteParts(earlier);
}

export function setUpSample(): Promise<void> {
  return alone(async () => {
    const answer = sampleParts().length > 0 ? await askWhatToDo() : "afresh";
    if (answer === "afresh") await replaceSample();
    if (answer === "visit") await visit();
  });
}

export function beginSample(): Promise<void> {
  return alone(async () => {
    const sample = wholeSample();
    if (!sample || hasBegun()) return;
    if (partyMembers().length === 0) return notify("warn", localize("TRIALS.Welcome.noParty"));
    const { scene, opening } = sample;
    await placeParty(scene, (await loadDelve()).plan);
    await (scene.active ? visit() : scene.activate());
    if (game.paused) game.togglePause(false, { broadcast: true });
    const authoring = findTrial(opening.uuid)?.feature.authoring;
    const draft = authoring?.read(opening);
    if (draft && (await authoring?.start(draft, undefined, opening))) await openGuide(FIRST_ROOM_PAGE);
  });
}
