// Which sound goes with an action.
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import type { Action } from "../../../core/hazard/fields/action.js";
import type { Look } from "../../../core/hazard/fields/look.js";
import type { Appearance } from "../../../core/hazard/looks/choosing.js";
import { playFile, playSound, type SoundName } from "../../sound/index.js";

/** A look with no sound of its own borrows the nearest. */
const BORROWED: Record<Exclude<Look, SoundName>, SoundName> = {
  spikes: "blades",
  jaws: "blades",
  chains: "blades",
  bars: "stone",
  shockwave: "stone",
  sand: "gas",
  wind: "gas",
  swarm: "gas",
  net: "darts",
  vines: "darts",
};

function soundOf({ onSprung }: HazardDefinition, { look, element }: Appearance): SoundName {
  const isAlarm = look === "shockwave" && element === null && onSprung.some(({ kind }) => kind === "alarm");
  if (isAlarm) return "bell";
  return look in BORROWED ? BORROWED[look as keyof typeof BORROWED] : (look as SoundName);
}

export function soundAction(
  definition: HazardDefinition,
  action: Action,
  appearance: Appearance | null,
  volume: number,
): void {
  if (action.sound) playFile(action.sound, { volume });
  else if (appearance) playSound(soundOf(definition, appearance), { volume, channel: "environment" });
}
