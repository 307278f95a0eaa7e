import { reportError } from "../../text.js";
import { loadFeatures, loadPart } from "../ui/loading.js";
import { holdViews } from "../ui/refresh.js";
import { followTerms, onNewTerm } from "./acting-tab.js";
import { askAgain, receiveReply, receiveWrite } from "./send.js";
import { listen } from "./socket.js";
import { followUpAfterReload } from "./unanswered.js";
import { markEdits, onWrite } from "./writes.js";

/** What every tab needs from the start. */
export function registerSending(): void {
  followTerms();
  markEdits();
  onNewTerm(askAgain);
  onWrite(receiveWrite);
  // A trap's dice may be the first that a player learns of it.
  onWrite((_document, { dice }) => {
    if (dice?.[game.user.id ?? ""])
      holdViews(loadPart(() => import("./landing.js")).then(({ throwOnTable }) => throwOnTable(dice)));
  });
  Hooks.once("ready", () => {
    listen((message, sender) => {
      if (message.kind === "reply" && sender.isGM) receiveReply(message.id, message.term, message.verdict);
      // No tab acts until it has the features, and another GM may be the first to need one that does.
      if (message.kind === "request" && game.user.isGM) loadFeatures().catch(reportError);
    });
    followUpAfterReload();
  });
}
