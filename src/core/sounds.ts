// The sounds that the build makes, and the module plays by name.

/** What happens in the world. Foundry's Environment slider sets how loud these are. */
export const WORLD_SOUNDS = [
  "flame",
  "frost",
  "lightning",
  "acid",
  "gas",
  "darts",
  "blades",
  "stone",
  "water",
  "pit",
  "rune",
] as const;

/** What answers something that a character does. These follow the Interface slider. */
export const CUE_SOUNDS = [
  "glint",
  "disarm",
  "lever",
  "bell",
  "dial",
  "tile",
  "pour",
  "unlock",
  "wrong",
  "solved",
] as const;

export const SOUND_NAMES = [...WORLD_SOUNDS, ...CUE_SOUNDS] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

/** Within the module's folder. */
export function soundPath(name: SoundName): string {
  return `dist/sounds/${name}.wav`;
}
