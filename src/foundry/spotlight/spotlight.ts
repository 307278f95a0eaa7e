// The band over the map: the scene that the table is watching, and all that waits on this user.
import { reportError } from "../../text.js";
import { heldEffectPrompts } from "../cards/effect-rows.js";
import { sheetRollPrompts } from "../rolls/waiting-panels.js";
import { isMineToRoll } from "../trial/characters.js";
import { features, type PromptPanel, type SpotlightScene } from "../trial/features.js";
import { registerActions } from "../ui/actions.js";
import { refreshViews, watch } from "../ui/refresh.js";
import { drawBand } from "./drawing.js";
import { type Memory, registerMemory, remember } from "./memory.js";
import { onPlayWindow, raise } from "../ui/below-spotlight.js";

interface Contents {
  scenes: SpotlightScene[];
  prompts: PromptPanel[];
}

/** Time enough to read a finale. What its own outcomes start does not push it away. */
const FINALE_MS = 20_000;

/** When this tab first showed each finale. */
let finales = new Map<string, number>();
let memory: Memory;
let contents: Contents = { scenes: [], prompts: [] };
let shownId: string | undefined;
let isAside = false;

/** A feature that has to work to make a finale can ask first whether anyone here would see it. */
export function isWatched(id: string): boolean {
  return memory.watched.includes(id);
}

function read(): Contents {
  return {
    scenes: features
      .flatMap((feature) => feature.scenes?.() ?? [])
      .filter(({ id, finale }) => !finale || isWatched(id)),
    prompts: [
      ...heldEffectPrompts(),
      ...sheetRollPrompts(),
      ...features.flatMap((feature) => feature.prompts()),
    ],
  };
}

function keysOf(scene: SpotlightScene | undefined): string[] {
  return scene?.choices?.keys ?? [];
}

function allKeys({ scenes, prompts }: Contents): string[] {
  return [...scenes.flatMap(keysOf), ...prompts.flatMap(({ keys }) => keys)];
}

/** One that has begun or ended takes the band. One with a new question waits until the shown one has none. */
function sceneToShow(before: Contents, { scenes }: Contents): SpotlightScene | undefined {
  const shown = scenes.find(({ id }) => id === shownId);
  const isNews = ({ id, finale }: SpotlightScene): boolean =>
    !before.scenes.some((one) => one.id === id && one.finale?.title === finale?.title);
  const asking = scenes.find((scene) => keysOf(scene).length > 0);
  const hasMoreToAsk = String(allKeys(before)) !== String(allKeys(contents));
  const isIdle = keysOf(shown).length === 0 && !shown?.finale;
  return (
    scenes.findLast(isNews) ??
    (isIdle && hasMoreToAsk ? asking : undefined) ??
    shown ??
    asking ??
    scenes.at(-1)
  );
}

async function draw(): Promise<void> {
  const { scenes, prompts } = contents;
  const { isFolded } = memory;
  const scene = scenes.find(({ id }) => id === shownId);
  const isAsked = keysOf(scene).length > 0 || prompts.length > 0;
  remember(memory);
  await drawBand({
    ...{ scenes, scene, isFolded },
    choices: (isAside && isAsked) || (isFolded && keysOf(scene).length === 0) ? undefined : scene?.choices,
    prompts: isAside ? [] : prompts,
    isAsking: isAsked && !isAside,
    isAside: isAside && (keysOf(scene).length > 0 || prompts.some((panel) => !panel.dismiss)),
  });
}

/** The table has moved on to something else. */
function dismissOldFinales(): void {
  const isOld = (id: string): boolean => Date.now() - (finales.get(id) ?? Infinity) > FINALE_MS;
  if (!memory.watched.some(isOld)) return;
  memory.watched = memory.watched.filter((id) => !isOld(id));
  refreshViews();
}

async function show(next: Contents): Promise<void> {
  const before = contents;
  const asked = allKeys(before);
  const hasNews = allKeys(next).some((key) => !asked.includes(key));
  contents = next;
  shownId = sceneToShow(before, next)?.id;
  memory.watched = next.scenes.map(({ id }) => id);
  const ended = next.scenes.filter(({ finale }) => finale);
  finales = new Map(ended.map(({ id }) => [id, finales.get(id) ?? Date.now()]));
  if (next.scenes.some(({ id }) => !before.scenes.some((one) => one.id === id))) dismissOldFinales();
  if (hasNews) isAside = false;
  await draw();
  if (hasNews) raise();
}

function redraw(): void {
  draw().catch(reportError);
}

function bringBack(): void {
  isAside = false;
  redraw();
}

export function startSpotlight(): void {
  memory = registerMemory();
  registerActions({
    bringBack,
    putAside() {
      // Closing what she was only looking at does not put her turn aside too.
      isAside = !contents.prompts.some((panel) => panel.dismiss);
      for (const panel of contents.prompts) panel.dismiss?.();
      redraw();
    },
    foldSpotlight() {
      memory.isFolded = !memory.isFolded;
      redraw();
    },
    showScene({ scene }) {
      shownId = scene;
      bringBack();
    },
    dismissScene({ trial }) {
      memory.watched = memory.watched.filter((id) => id !== trial);
      refreshViews();
      return contents.scenes.find(({ id }) => id === trial)?.dismiss?.();
    },
  });
  onPlayWindow(dismissOldFinales);
  watch(read, (next) => show(next).catch(reportError));
  Hooks.on("combatTurnChange", ({ combatant }) => {
    if (combatant?.actor && isMineToRoll(combatant.actor.uuid)) bringBack();
  });
}
