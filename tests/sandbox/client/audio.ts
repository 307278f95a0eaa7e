import { signal } from "./connection.js";
import { fail } from "./strict.js";

/** The source of each sound that this client would have heard. */
export const sounds = [];

export function receiveSound({ src, autoplay = true }) {
  if (autoplay) sounds.push(src);
}

export const AudioHelper = {
  /** `socketOptions` is true for every other client, or `{recipients}`. The caller hears it either way. */
  async play(data, socketOptions = false) {
    if (!data?.src || typeof data.src !== "string") fail("AudioHelper.play needs a src.");
    if (socketOptions) signal("sound", data, socketOptions.recipients);
    receiveSound(data);
  },
};
