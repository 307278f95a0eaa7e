// Keeps a roll in chat to those who may know what it is for.
import { MODULE_ID } from "../../constants.js";
import { whisperTo } from "../trial/chat.js";
import type { Audience } from "../trial/features.js";

/** For a message that is about to be created. One that its roller has made private stays as private. */
export function keepTo(message: ChatMessage, audience: Audience = "everyone"): void {
  if (audience === "everyone" || message.getFlag(MODULE_ID, "wasPublic") !== undefined) return;
  const wasPublic = message.whisper.length === 0;
  const whisper = wasPublic ? whisperTo(audience) : message.whisper;
  message.updateSource({ whisper, flags: { [MODULE_ID]: { wasPublic } } });
}
