// The outcomes' part of start-up: an exhibit or a sound may be the first that a player's client hears of a trial.
import { CHANNEL, MODULE_ID } from "../../constants.js";
import { reportError } from "../../text.js";
import type { SoundMessage } from "../sound/broadcast.js";
import { loadPart } from "../ui/loading.js";
import type * as ExhibitPart from "./exhibit-window.js";

function isExhibit(message: ChatMessage): boolean {
  return !!message.getFlag(MODULE_ID, "isExhibit") && message.visible && !!message.author?.isGM;
}

export function receiveOutcomes(): void {
  const withWindow = (act: (part: typeof ExhibitPart) => unknown): void =>
    void loadPart(() => import("./exhibit-window.js"))
      .then(act)
      .catch(reportError);
  Hooks.on("createChatMessage", (message) => {
    if (isExhibit(message)) withWindow((part) => part.openExhibit(message.id ?? ""));
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (isExhibit(message)) withWindow((part) => part.bindExhibit(message, html));
  });
  game.socket.on(CHANNEL, (message: SoundMessage | null, sender: string) => {
    if (message?.kind === "sound" && game.users.get(sender)?.isGM)
      loadPart(() => import("../sound/broadcast.js")).then(
        (part) => part.playBroadcast(message),
        reportError,
      );
  });
}
