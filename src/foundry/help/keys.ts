import { MODULE_ID } from "../../constants.js";
import { runAction } from "../ui/actions.js";

// With Alt, because Foundry and the game systems have taken most plain letters.
const SHORTCUTS = [
  { action: "showSidebar", key: "KeyT", name: "TRIALS.Keys.showSidebar", restricted: false },
  { action: "openBrowser", key: "KeyB", name: "TRIALS.Browser.open", restricted: true },
  { action: "newChallenge", key: "KeyK", name: "TRIALS.Challenge.new", restricted: true },
  { action: "openLibrary", key: "KeyH", name: "TRIALS.Library.open", restricted: true },
  { action: "newBoard", key: "KeyR", name: "TRIALS.Route.new", restricted: true },
  { action: "newPuzzle", key: "KeyP", name: "TRIALS.Puzzle.new", restricted: true },
];

export function registerKeys(): void {
  const { ALT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const { action, key, name, restricted } of SHORTCUTS) {
    game.keybindings.register(MODULE_ID, action, {
      name,
      restricted,
      editable: [{ key, modifiers: [ALT] }],
      onDown() {
        runAction(action);
        return true;
      },
    });
  }
}
