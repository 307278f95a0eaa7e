import { localize, notify } from "../../text.js";
import { confirm } from "../forms/dialogs.js";
import { showSidebar } from "../sidebar/tab.js";
import { isCopyOf } from "../trial/copies.js";
import { findTrial, type TrialHandle, stageOf } from "../trial/features.js";
import { liveTrials } from "../trial/history.js";
import { isStarted, openTrialOf } from "../trial/reading.js";
import { runAction } from "../ui/actions.js";
import { type TrialSource, sourceAt } from "./sources.js";

const STAGES_UNDER_WAY = ["running", "armed", "active", "delayed", "withdrawn"];

/** The action of each feature's Open button. A challenge is played in the sidebar. */
const OPENERS: Record<string, string | undefined> = {
  hazard: "inspectHazard",
  puzzle: "openPuzzle",
  route: "openBoard",
};

function isUnderWay(handle: TrialHandle): boolean {
  const opened = openTrialOf(handle);
  return opened.ok && STAGES_UNDER_WAY.includes(stageOf(handle.feature, opened.value));
}

function isOnAnotherScene({ uuid }: TrialHandle["document"]): boolean {
  return uuid.startsWith("Scene.") && !uuid.startsWith(`${game.scenes.current?.uuid}.`);
}

/** The trial itself once it has been started, or else its copy that is under way. */
function inPlay(uuid: string): TrialHandle | undefined {
  const own = findTrial(uuid);
  if (own && isStarted(own)) return own;
  return liveTrials()
    .filter(({ document }) => isCopyOf(document, { uuid }) && !isOnAnotherScene(document))
    .findLast(isUnderWay);
}

function bringUp({ feature, document }: TrialHandle): void {
  showSidebar();
  const action = OPENERS[feature.kind];
  if (action) runAction(action, { trial: document.uuid });
}

/** A link may name a journal entry, but a copy remembers the page that it was made from. */
function pageOrItem({ feature, document }: TrialSource): TrialSource["document"] {
  return document instanceof JournalEntry
    ? document.pages.find((page) => feature.authoring.read(page) !== undefined)
    : document;
}

const following = new Set<string>();

async function follow(uuid: string): Promise<void> {
  const source = await sourceAt(uuid);
  const original = (source && pageOrItem(source)?.uuid) ?? uuid;
  const running = inPlay(original);
  if (running) return bringUp(running);
  if (!source) return notify("warn", localize("TRIALS.Link.broken"));
  const { feature, draft, document } = source;
  const question = document instanceof Item ? "TRIALS.Link.runWithoutMap" : "TRIALS.Link.start";
  if (!(await confirm("TRIALS.title", localize(question, { name: draft.name })))) return;

  // Another GM may have started it while the question stood open.
  const started = inPlay(original);
  if (started) bringUp(started);
  else if (await feature.authoring.start(draft, undefined, document)) showSidebar();
}

/** What a click on `@Trial[…]` does. Players see a start at once, so neither a stray click nor a double one may make one. */
export async function followLink(uuid: string): Promise<void> {
  if (following.has(uuid)) return;
  following.add(uuid);
  await follow(uuid).finally(() => following.delete(uuid));
}
