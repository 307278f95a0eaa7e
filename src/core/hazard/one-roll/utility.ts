import type { Archetype } from "./table.js";

/** Harms nobody: it opens or reveals something. */
export const UTILITY: Archetype = {
  trigger: {
    die: 8,
    faces: [
      { label: "Spoken word", domain: "magical" },
      { label: "Pattern of knocks or touches", domain: "mechanical" },
      { label: "Pressing the right place", domain: "mechanical" },
      { label: "Lining something up", domain: "mechanical" },
      { label: "Showing an item or symbol", domain: "magical" },
      { label: "Keeping still and silent", domain: "natural" },
      { label: "The right hour, light or season", domain: "natural" },
      { label: "Brief ritual gesture", domain: "magical" },
    ],
  },
  revealed: {
    die: 6,
    faces: [
      { label: "Secret passage or alcove" },
      { label: "Hidden cache" },
      { label: "Message or vision" },
      { label: "Shortcut or safer way" },
      { label: "Comfort, light or warmth" },
      { label: "Answer, clue or memory" },
    ],
  },
  "physical-form": {
    die: 4,
    faces: [
      { label: "Wall or floor that moves" },
      { label: "Object that opens or wakes" },
      { label: "Sound, light or magic" },
      { label: "Natural feature that draws aside" },
    ],
  },
};
