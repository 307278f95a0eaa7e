import { signal } from "./connection.js";
import { fail, strict } from "./strict.js";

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

/** The source, channel and volume of each `Sound` that this client has played. */
export const playbacks = [];

const CHANNELS = ["music", "environment", "interface"];

/** `game.audio`. Its channels do not exist until the user's first gesture. A channel here can only decode. */
export const audio = strict("game.audio", {
  locked: true,
  ...Object.fromEntries(CHANNELS.map((channel) => [channel, undefined])),
});

const unlocked = new Promise((resolve) => {
  const unlock = () => {
    if (!audio.locked) return;
    for (const channel of CHANNELS) audio[channel] = new OfflineAudioContext(1, 1, 48_000);
    audio.locked = false;
    resolve();
  };
  for (const gesture of ["contextmenu", "auxclick", "pointerdown", "pointerup", "keydown"])
    document.addEventListener(gesture, unlock, { once: true });
});

const buffers = new Map();

/** From foundry.audio.Sound in the API documentation, which is alike for v13 and v14. */
export class Sound {
  #context;
  buffer = null;
  failed = false;

  constructor(src, { context } = {}) {
    this.src = src;
    this.#context = context;
  }

  get context() {
    return this.#context ?? audio.music;
  }

  get loaded() {
    return this.buffer !== null;
  }

  get duration() {
    return this.buffer?.duration;
  }

  /** It waits for the first gesture. A file that cannot be had sets `failed`, and throws nothing. */
  async load() {
    await unlocked;
    try {
      if (!buffers.has(this.src)) {
        const bytes = await (await fetch(this.src)).arrayBuffer();
        buffers.set(this.src, await this.context.decodeAudioData(bytes));
      }
      this.buffer = buffers.get(this.src);
    } catch {
      this.failed = true;
    }
    return this;
  }

  async play({ volume = 1 } = {}) {
    if (!this.loaded) fail("A Sound must be loaded before it is played.");
    const channel = CHANNELS.find((name) => audio[name] === this.context);
    sounds.push(this.src);
    playbacks.push({ src: this.src, channel, volume });
    return this;
  }
}
