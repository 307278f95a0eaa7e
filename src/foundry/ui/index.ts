import { ignoreDoubleClicks } from "./double-clicks.js";
import { registerMotion } from "./motion.js";
import { refreshOnChangesTo, refreshViews } from "./refresh.js";

export function registerUi(): void {
  ignoreDoubleClicks();
  registerMotion();
  // Views show characters' modifiers, and who is there to roll for them.
  // Conditions are effects or Items, and change the modifiers and odds that are shown.
  refreshOnChangesTo("Actor", "ActiveEffect", "Item", "JournalEntry", "JournalEntryPage");
  Hooks.on("userConnected", refreshViews);
  Hooks.once("ready", refreshViews);
}
