// After https://foundryvtt.com/api/v14/classes/foundry.documents.Macro.html
import { CONFIG, game, ui } from "../globals.js";
import { FiledDocument } from "./document.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends FiledDocument {
  static documentName = "Macro";

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  /** Each key of the scope becomes a variable of the script. Token placeables are not modelled. */
  execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn(`You may not execute the Macro "${this.name}".`);
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const { actor = game.user.character, token = null, ...rest } = scope;
    const speaker = scope.speaker ?? ChatMessage.getSpeaker({ actor });
    if (this.type === "chat") return void ChatMessage.create({ speaker, content: this.command });
    const variables = { speaker, actor, token, character: game.user.character, scope: rest, ...rest };
    const script = new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return script.apply(this, Object.values(variables));
  }
}
