import * as v from "valibot";
import { oneOf, text } from "../../schema.js";
import { unset } from "./common.js";

export const LOOKS = [
  "flame",
  "frost",
  "lightning",
  "acid",
  "gas",
  "darts",
  "blades",
  "spikes",
  "jaws",
  "stone",
  "sand",
  "water",
  "wind",
  "shockwave",
  "pit",
  "net",
  "vines",
  "chains",
  "bars",
  "swarm",
  "rune",
] as const;
export type Look = (typeof LOOKS)[number];

export const LOOK_CHOICES = [...LOOKS, "none"] as const;

const path = v.optional(text(1000), "");

/** How an action is seen and heard. No rule reads them. */
export const lookFields = {
  /** Null for the one that suits it. */
  look: unset(oneOf(LOOK_CHOICES)),
  /** The GM's own picture or video, and sound, in place of the look's. */
  picture: path,
  sound: path,
};
