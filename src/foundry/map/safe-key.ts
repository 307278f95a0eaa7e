// While the GM holds this key, her moves spring nothing.
import { MODULE_ID } from "../../constants.js";

export const safeKey = { isDown: false };

export function registerSafeKey(): void {
  game.keybindings.register(MODULE_ID, "safeMove", {
    name: "TRIALS.Keys.safeMove.name",
    hint: "TRIALS.Keys.safeMove.hint",
    editable: [{ key: "KeyX" }],
    restricted: true,
    reservedModifiers: ["Shift"],
    onDown: () => void (safeKey.isDown = true),
    onUp: () => void (safeKey.isDown = false),
  });
  // A key that is let go in another window raises no event here.
  window.addEventListener("blur", () => (safeKey.isDown = false));
}
