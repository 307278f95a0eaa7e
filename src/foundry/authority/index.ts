import { reportError } from "../../text.js";
import { allHosts } from "../trial/features.js";
import { featuresLoaded } from "../trial/lazy.js";
import { onTakeover, registerActingTab } from "./acting-tab.js";
import { runEffects } from "./effects.js";
import { receiveRequest } from "./receive.js";
import { receiveReply } from "./send.js";
import { listen } from "./socket.js";

export function registerAuthority(): void {
  registerActingTab();
  onTakeover(async () => {
    await featuresLoaded();
    await Promise.all(allHosts().map(({ document }) => runEffects(document.uuid)));
  });

  Hooks.once("ready", () => {
    listen((message, sender) => {
      if (message.kind === "request") receiveRequest(message, sender).catch(reportError);
      else if (sender.isGM) receiveReply(message.id, message.verdict);
    });
  });
}
