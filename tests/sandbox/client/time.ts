// The world's clock, and the pause.
import { signal } from "./connection.js";
import { game } from "./globals.js";
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";
import { fail, strict } from "./strict.js";

let worldTime;
let paused;
let launchedAt;

/** The time is a world setting, so only a GM can change it. */
const time = strict("game.time", {
  get worldTime() {
    return worldTime;
  },
  /** It counts from the world's launch, and is no date. Every client of the sandbox is on one machine. */
  get serverTime() {
    return Date.now() - launchedAt;
  },
  async advance(seconds) {
    if (!Number.isFinite(seconds)) fail("game.time.advance needs a number of seconds.");
    return settings.set("core", "time", worldTime + seconds);
  },
});

function onTimeChange(value, options, userId) {
  const delta = value - worldTime;
  worldTime = value;
  Hooks.callAll("updateWorldTime", value, delta, options, userId);
}

function showPause(value) {
  paused = value;
  document.getElementById("pause").hidden = !paused;
}

/** Without `broadcast`, only this client pauses. */
function togglePause(pause, options = {}) {
  if (typeof options !== "object") fail("The second argument of togglePause is {broadcast}, not a boolean.");
  if (options.broadcast && !game.user.isGM) fail("Only a GM can broadcast a pause.");
  showPause(pause ?? !paused);
  if (options.broadcast) signal("pause", paused);
  Hooks.callAll("pauseGame", paused, options.broadcast ? { ...options, userId: game.userId } : options);
  return paused;
}

export const receivePause = (pause, userId) => togglePause(pause, { broadcast: false, userId });

export function initializeTime(welcome) {
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange: onTimeChange });
  worldTime = settings.get("core", "time");
  launchedAt = welcome.launchedAt;
  showPause(welcome.paused);
  Object.assign(game, { time, togglePause });
  Object.defineProperty(game, "paused", { get: () => paused });
}
