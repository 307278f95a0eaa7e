// The acting tab keeps each scene's spares up to date, and receives any scene whose spares were made for another.
import { MODULE_ID } from "../../constants.js";
import { localize, reportError } from "../../text.js";
import { isActingTab, onTakeover } from "../authority/acting-tab.js";
import { Queue } from "../authority/queue.js";
import type { TrialHandle } from "../trial/features.js";
import { standings } from "../trial/scene-copies.js";
import { withProgress } from "../ui/progress.js";
import { debounced } from "../ui/refresh.js";
import { type Incoming, receiveScenes } from "./arriving.js";
import { embeddedIn, gatherSpares, handleOf, hasBeenEdited, pagesNamingScenes } from "./gathering.js";
import {
  flagFor,
  flagOf,
  IMPORTED,
  isFromElsewhere,
  sparesIn,
  type SparesFlag,
  storeFlag,
} from "./spares.js";

/** Foundry does not say that an import has failed. */
const LONGEST_IMPORT_MS = 120_000;
/** Nor that another module has refused a deletion. */
const LONGEST_DELETION_MS = 10_000;

const queue = new Queue();
/** A write to a scene that this tab is deleting would fail, and Foundry would show the GM an error. */
const deletedAt = new WeakMap<Scene, number>();
/** What this tab saw of a scene's coming, where its flag may not tell. */
const seenToArrive = new WeakMap<Scene, SparesFlag>();
let importTimer: number | undefined;

function isBeingDeleted(scene: Scene): boolean {
  return Date.now() - (deletedAt.get(scene) ?? 0) < LONGEST_DELETION_MS;
}

function flagToReceive(scene: Scene): SparesFlag | undefined {
  const flag = flagOf(scene);
  return seenToArrive.get(scene) ?? (flag && isFromElsewhere(flag, scene) ? flag : undefined);
}

/** A scene with hazards has the flag even if they link to nothing, since it also says whose play they hold. */
async function keep(scene: Scene, naming: TrialHandle[]): Promise<void> {
  const spares = gatherSpares(scene, naming);
  const isNeeded = spares.length > 0 || embeddedIn(scene).length > 0;
  await Promise.all([
    storeFlag(scene, isNeeded ? flagFor(scene, spares) : undefined),
    ...standings.map((standing) => standing.follow(scene, new Map())),
  ]);
}

function incomingOf(scene: Scene): Incoming[] {
  const flag = flagToReceive(scene);
  const isWaiting = flag?.created === IMPORTED && importTimer !== undefined;
  return flag && !isWaiting ? [{ scene, source: `Scene.${flag.scene}`, spares: sparesIn(flag) }] : [];
}

async function tidy(): Promise<void> {
  if (!isActingTab()) return;
  const incoming = game.scenes.contents.flatMap(incomingOf);
  const flagText = (scene: Scene): string => JSON.stringify(flagOf(scene) ?? null);
  const received = new Map(incoming.map(({ scene }) => [scene, flagText(scene)]));
  // A failure is not tried again, since each try would reset what has been played since.
  if (incoming.length > 0) {
    const message = localize("TRIALS.Adventure.receiving");
    await withProgress(message, (report) => receiveScenes(incoming, report)).catch(reportError);
  }
  for (const { scene } of incoming) seenToArrive.delete(scene);
  if (!isActingTab()) return;
  // Another import may have replaced a scene meanwhile.
  const isSettled = (scene: Scene): boolean =>
    !isBeingDeleted(scene) && (!flagToReceive(scene) || received.get(scene) === flagText(scene));
  const naming = pagesNamingScenes();
  await Promise.all(game.scenes.filter(isSettled).map((scene) => keep(scene, naming)));
}

const tidySoon = debounced(() => queue.add(tidy).catch(reportError));

/** An Adventure's scenes wait for the rest of it, which may hold their trials or what those link to. */
export function beginImport(): void {
  window.clearTimeout(importTimer);
  importTimer = window.setTimeout(() => void endImport().catch(reportError), LONGEST_IMPORT_MS);
}

export function endImport(): Promise<void> {
  window.clearTimeout(importTimer);
  importTimer = undefined;
  return queue.add(tidy);
}

/** A scene that is duplicated straight after an edit has spares from before it. */
function noteDuplicate(scene: Scene): void {
  const source = game.scenes.find(({ uuid }) => uuid === scene._stats.duplicateSource);
  const isOfSource = source && source !== scene && (flagOf(scene)?.scene ?? source.id) === source.id;
  if (isOfSource && isActingTab() && !scene.pack && !flagToReceive(source))
    seenToArrive.set(scene, flagFor(source, gatherSpares(source, pagesNamingScenes())));
}

/** Import Data may replace a scene with an earlier export of itself. */
function noteReplacement(scene: Scene, changes: object, { recursive }: { recursive?: boolean }): void {
  const isWhole = recursive === false && Object.keys(changes).some((key) => key.endsWith("walls"));
  const flag = flagOf(scene);
  if (isWhole && flag && isActingTab() && !isFromElsewhere(flag, scene)) seenToArrive.set(scene, flag);
}

export function keepSpares(): void {
  Hooks.on("preDeleteScene", (scene) => void deletedAt.set(scene, Date.now()));
  Hooks.on("createScene", noteDuplicate);
  Hooks.on("updateScene", noteReplacement);
  for (const name of [
    "Scene",
    "Region",
    "RegionBehavior",
    "Note",
    "JournalEntry",
    "JournalEntryPage",
    "Item",
  ]) {
    // Every document type has these hooks; the typings cannot tell from a composed name.
    for (const change of ["create", "delete", "update"]) {
      Hooks.on(`${change}${name}` as "createItem", (document) => {
        const isOurs = name !== "Item" || document.type.startsWith(`${MODULE_ID}.`);
        const trial = isOurs && change === "update" && handleOf(document)?.document;
        // Play changes no spare, and must not pay for finding that out.
        if (isOurs && isActingTab() && (!trial || hasBeenEdited(trial))) tidySoon();
      });
    }
  }
  onTakeover(() => queue.add(tidy));
}
