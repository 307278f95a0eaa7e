// Small things that make a noise, from which the sounds are put together.
import {
  type Curve,
  filtered,
  type Layer,
  mixed,
  noise,
  type Random,
  sampled,
  shaped,
  type Signal,
  struck,
  tone,
  TURN,
} from "./signal.js";

/** How a body rings: each overtone's pitch and loudness, and how long it lasts, against the first's. */
type Overtones = [pitch: number, gain: number, length: number][];

type Voice = (start: number) => Signal;

/** A bar that is free at both ends. */
export const METAL: Overtones = [
  [1, 1, 1],
  [1.47, 0.5, 0.8],
  [2.76, 0.6, 0.6],
  [3.91, 0.3, 0.45],
  [5.4, 0.25, 0.3],
];
export const WOOD: Overtones = [
  [1, 1, 1],
  [1.72, 0.6, 0.6],
  [2.9, 0.45, 0.4],
  [4.6, 0.3, 0.25],
];
export const GLASS: Overtones = [
  [1, 1, 1],
  [1.004, 0.4, 1],
  [2, 0.18, 0.5],
  [2.76, 0.12, 0.3],
];
/** A founder's hum, prime, minor third, fifth and nominal, some doubled so that they beat. */
export const BRONZE: Overtones = [
  [0.5, 0.45, 1.5],
  [1, 0.8, 1],
  [1.005, 0.3, 1],
  [1.19, 0.5, 0.8],
  [1.5, 0.2, 0.6],
  [2, 0.9, 0.6],
  [2.007, 0.3, 0.6],
  [3, 0.4, 0.3],
  [4.16, 0.25, 0.18],
  [5.43, 0.12, 0.1],
];

/** Higher overtones would fold back as false notes. */
const HIGHEST_HERTZ = 9000;
/** After this many decays, too little is left to hear. */
const DECAYS = 6;

export function ring(body: Overtones, hertz: number, decay: number, attack = 0.002): Signal {
  const heard = body.filter(([pitch]) => pitch * hertz < HIGHEST_HERTZ);
  const wave = sampled(Math.min(decay * DECAYS, 2), (time) =>
    heard.reduce(
      (sum, [pitch, gain, length]) =>
        sum + gain * Math.sin(TURN * hertz * pitch * time) * Math.exp(-time / (decay * length)),
      0,
    ),
  );
  return shaped(wave, struck(attack, Infinity));
}

/** A puff of noise about one pitch: a spark, a crack, a grain of grit. */
export function burst(random: Random, hertz: number, decay: number, q = 1): Signal {
  return shaped(filtered(noise(random, decay * DECAYS + 0.01), "band", hertz, q), struck(0.001, decay));
}

/** Moving air, water or rubble. */
export function rush(random: Random, seconds: number, hertz: number | Curve, q: number, gain: Curve): Signal {
  const band = filtered(noise(random, seconds), "band", hertz, q);
  const ceiling = typeof hertz === "number" ? hertz * 3 : (time: number): number => hertz(time) * 3;
  return shaped(filtered(band, "low", ceiling), gain);
}

/** Something heavy lands. The noise carries it on a small speaker, which cannot play the note. */
export function thud(random: Random, hertz: number, decay: number): Signal {
  const seconds = decay * DECAYS;
  const note = tone(seconds, (time) => hertz * (1 + 0.7 * Math.exp(-time / 0.02)));
  return mixed(seconds, [
    [0, 0.8, shaped(note, struck(0.004, decay))],
    [0, 1, rush(random, seconds, hertz * 4, 0.8, struck(0.003, decay * 0.6))],
  ]);
}

/** Two hard things meet. */
export function knock(random: Random, body: Overtones, hertz: number, decay: number): Signal {
  return mixed(decay * DECAYS, [
    [0, 1, ring(body, hertz, decay, 0.001)],
    [0, 0.7, burst(random, Math.min(hertz * 2.5, 4500), 0.005)],
  ]);
}

/** A bubble's note rises as it nears the surface, and a small one is higher and sooner over. */
export function bubble(hertz: number): Signal {
  const decay = 0.004 + 11 / hertz;
  const note = tone(decay * DECAYS, (time) => hertz * (1 + (0.16 * time) / decay));
  return shaped(note, struck(0.002, decay));
}

/** So many of a voice at random times, each about as loud as `gain` is then. Most are faint, and a few stand out. */
export function scattered(random: Random, seconds: number, count: number, gain: Curve, voice: Voice): Signal {
  const layers = Array.from({ length: count }, (_, index): Layer => {
    const start = ((index + random(0, 1)) / count) * seconds;
    return [start, gain(start) * (0.15 + 0.85 * random(0, 1) ** 2), voice(start)];
  });
  return mixed(seconds + 0.15, layers);
}
