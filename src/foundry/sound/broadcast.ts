// A sound for the whole table. Foundry's own broadcast would pass over each user's switch.
import { CHANNEL } from "../../constants.js";
import { playFile } from "./play.js";

export interface SoundMessage {
  kind: "sound";
  path: string;
}

/** It may be a long recording, which is worth the wait. */
export function playBroadcast({ path }: SoundMessage): void {
  playFile(path, { volume: 0.8, channel: "interface", latestMs: Infinity });
}

/** Only a GM is heeded. */
export function playForEveryone(path: string): void {
  const message: SoundMessage = { kind: "sound", path };
  game.socket.emit(CHANNEL, message);
  playBroadcast(message);
}
