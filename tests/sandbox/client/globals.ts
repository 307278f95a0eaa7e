// Foundry's global objects, empty until main.ts fills them, so that any file can import them without a cycle.
import { guard, strict } from "./strict.js";

export const setup = JSON.parse(document.getElementById("setup").textContent);
export const isV14 = setup.generation >= 14;

/** Other packages hang these on `game`. */
const OTHER_PACKAGES = ["dice3d", "dnd5e", "pf2e", "dnd4e"];

export const game = strict("game", { ready: false }, OTHER_PACKAGES);
export const ui = strict("ui", {});
export const canvas = strict("canvas", { ready: false, scene: null, grid: null }, isV14 ? [] : ["level"]);
// A system's own configuration has a name in capitals, such as CONFIG.PF2E.
export const CONFIG = guard(
  {},
  () => "CONFIG",
  (key) => /^[A-Z\d]+$/.test(key),
);
