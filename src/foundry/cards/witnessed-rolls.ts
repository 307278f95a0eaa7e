// Foundry announces a whispered roll to everyone. A roll for a trap's witnesses must not show at all to anyone else.
import { MODULE_ID } from "../../constants.js";

/** A getter is the only say that a module has in whether a message is listed, sounded and popped up. */
export function hideWitnessedRolls(): void {
  const Base = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
  class WitnessedChatMessage extends Base {
    override get visible(): boolean {
      const isNarrowed = this.whisper.length > 0 && this.getFlag(MODULE_ID, "wasPublic") !== undefined;
      return super.visible && (!isNarrowed || this.isAuthor || this.whisper.includes(game.user.id ?? ""));
    }
  }
  CONFIG.ChatMessage.documentClass = WitnessedChatMessage as unknown as typeof ChatMessage;
}
