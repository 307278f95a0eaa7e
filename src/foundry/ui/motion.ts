// Whether anything of ours may move on this screen. Stylesheets follow the class on `body`.
import { MODULE_ID } from "../../constants.js";
import { onRefresh, refreshViews } from "./refresh.js";

const STILL_CLASS = "tnt-still";

let reducedMotion: MediaQueryList | undefined;

/** False if the user's switch, their browser or Foundry's photosensitivity mode asks for stillness. */
export function shouldAnimate(): boolean {
  return (
    game.settings.get(MODULE_ID, "motion") &&
    !reducedMotion?.matches &&
    !game.settings.get("core", "photosensitiveMode")
  );
}

function markPage(): void {
  document.body.classList.toggle(STILL_CLASS, !shouldAnimate());
}

export function registerMotion(): void {
  game.settings.register(MODULE_ID, "motion", {
    name: "TRIALS.Settings.motion.name",
    hint: "TRIALS.Settings.motion.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: refreshViews,
  });
  reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", refreshViews);
  onRefresh(markPage);
}
