// For example: `playSound("flame", { volume: volumeAt(origin) })`, which fetches nothing for a user out of earshot.
export { SOUND_NAMES, type SoundName } from "../../core/sounds.js";
export { isInEarshot, type SoundSource, volumeAt } from "./hearing.js";
export { playFile, type Playing, playSound } from "./play.js";
