// Plays a sound on this client alone. Nothing waits for one, and one that fails is skipped.
import { MODULE_ID, modulePath } from "../../constants.js";
import { type SoundName, soundPath, WORLD_SOUNDS } from "../../core/sounds.js";

export interface Playing {
  /** From 0 to 1, as `volumeAt` gives it. At 0 nothing is fetched. */
  volume?: number;
  /** Which of Foundry's volume sliders it follows. */
  channel?: "environment" | "interface";
  /** It is skipped if it takes longer than this to load. */
  latestMs?: number;
}

/** A sound that took longer than this to load would no longer belong to what is on the screen. */
const LATEST_MS = 3000;
/** Copies that start closer together than this would only add up to one loud sound. */
const ECHO_MS = 80;
/** The files are all equally loud, and a glint is meant to be quiet. */
const GLINT_VOLUME = 0.45;

/** When each file last began. */
const begun = new Map<string, number>();

/** Until its user has clicked, a browser plays nothing, and Foundry would save it all up for that click. */
function isSilent(): boolean {
  return game.audio.locked || !game.settings.get(MODULE_ID, "sound");
}

async function loadAndPlay(path: string, playing: Playing): Promise<void> {
  const { volume = 1, channel = "environment", latestMs = LATEST_MS } = playing;
  if (!path || !(volume > 0) || isSilent()) return;
  const asked = performance.now();
  const sound = new foundry.audio.Sound(path, { context: game.audio[channel] });
  await sound.load();
  const now = performance.now();
  if (sound.failed || now - asked > latestMs || now - (begun.get(path) ?? -Infinity) < ECHO_MS) return;
  begun.set(path, now);
  await sound.play({ volume: Math.min(volume, 1) });
}

/** A file that the GM has named. */
export function playFile(path: string, playing: Playing = {}): void {
  loadAndPlay(path, playing).catch((error: unknown) => console.warn(`${MODULE_ID} | ${path}`, error));
}

/** One of the module's own. */
export function playSound(name: SoundName, { volume = 1, channel, latestMs }: Playing = {}): void {
  playFile(modulePath(soundPath(name)), {
    volume: name === "glint" ? volume * GLINT_VOLUME : volume,
    channel: channel ?? (WORLD_SOUNDS.some((one) => one === name) ? "environment" : "interface"),
    latestMs,
  });
}
