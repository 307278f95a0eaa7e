// Samples, and the few operations that every sound is made with. Times are in seconds.

/** Samples a second. It keeps all the sounds under 1 MB, and they have nothing shrill to lose. */
export const RATE = 22_050;
export const TURN = 2 * Math.PI;

export type Signal = Float32Array;
export type Curve = (time: number) => number;
/** Gives a number between two others. */
export type Random = (least: number, most: number) => number;
export type Layer = [start: number, gain: number, signal: Signal];

export function sampled(seconds: number, curve: Curve): Signal {
  const signal = new Float32Array(Math.round(seconds * RATE));
  for (let index = 0; index < signal.length; index++) signal[index] = curve(index / RATE);
  return signal;
}

export function shaped(signal: Signal, gain: Curve): Signal {
  return signal.map((sample, index) => sample * gain(index / RATE));
}

/** From 0 to 1 as `share` goes from 0 to 1, with no corner at either end. */
export function eased(share: number): number {
  return (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, share)))) / 2;
}

/** Eases from each point to the next, and stays at the last. */
export function through(...points: [time: number, value: number][]): Curve {
  return (time) => {
    let [start, from] = points[0] ?? [0, 0];
    for (const [end, to] of points) {
      if (time < end) return from + (to - from) * eased((time - start) / (end - start));
      [start, from] = [end, to];
    }
    return from;
  };
}

/** Rises over `attack`, then falls to a third in each `decay`. */
export function struck(attack: number, decay: number): Curve {
  return (time) => eased(time / attack) * Math.exp(-time / decay);
}

/** Drifts between `least` and 1, changing course so many times a second. */
export function wavering(random: Random, perSecond: number, least: number): Curve {
  const values: number[] = [];
  return (time) => {
    const step = Math.floor(time * perSecond);
    while (values.length < step + 2) values.push(random(least, 1));
    const [from = 0, to = 0] = [values[step], values[step + 1]];
    return from + (to - from) * eased(time * perSecond - step);
  };
}

export function noise(random: Random, seconds: number): Signal {
  return sampled(seconds, () => random(-1, 1));
}

/** A sine whose pitch may slide. */
export function tone(seconds: number, hertz: Curve): Signal {
  let phase = 0;
  return sampled(seconds, (time) => Math.sin((phase += (TURN * hertz(time)) / RATE)));
}

/** A state-variable filter, which stays stable while its frequency moves. A higher `q` rings more. */
export function filtered(
  signal: Signal,
  pass: "low" | "band" | "high",
  hertz: number | Curve,
  q = 0.7,
): Signal {
  const slopeAt = (frequency: number): number =>
    Math.tan((Math.PI * Math.min(frequency, RATE * 0.45)) / RATE);
  let slope = typeof hertz === "number" ? slopeAt(hertz) : 0;
  let [first, second] = [0, 0];
  return signal.map((sample, index) => {
    if (typeof hertz !== "number") slope = slopeAt(hertz(index / RATE));
    const high = (sample - (1 / q + slope) * first - second) / (1 + slope * (1 / q + slope));
    const band = slope * high + first;
    const low = slope * band + second;
    first = band + slope * high;
    second = low + slope * band;
    if (pass === "band") return band;
    return pass === "low" ? low : high;
  });
}

export function peakOf(signal: Signal): number {
  return signal.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** Each layer is scaled so that its peak is its gain, and fades over its last 10 ms, so that none ends in a click. */
export function mixed(seconds: number, layers: Layer[]): Signal {
  const mix = new Float32Array(Math.round(seconds * RATE));
  for (const [start, gain, signal] of layers) {
    const [offset, scale] = [Math.round(start * RATE), gain / peakOf(signal)];
    signal.forEach((sample, index) => {
      const fade = Math.min(1, (signal.length - index) / (0.01 * RATE));
      if (offset + index < mix.length)
        mix[offset + index] = (mix[offset + index] ?? 0) + sample * scale * fade;
    });
  }
  return mix;
}

/** In samples, and prime, so that the echoes do not fall together. */
const ECHOES = [401, 523, 647, 787, 919, 1061, 1201, 1373];

/** As heard in a stone room, where it dies away in `seconds`: a feedback delay network that dulls each echo. */
export function inRoom(signal: Signal, wet: number, seconds = 0.8): Signal {
  const lines = ECHOES.map((length) => ({
    held: new Float32Array(length),
    kept: 0.001 ** (length / RATE / seconds),
    dulled: 0,
  }));
  return signal.map((sample, index) => {
    let sum = 0;
    for (const line of lines) {
      line.dulled += 0.7 * ((line.held[index % line.held.length] ?? 0) * line.kept - line.dulled);
      sum += line.dulled;
    }
    lines.forEach(({ held, dulled }, place) => {
      held[index % held.length] = (place % 2 ? sample : -sample) + dulled - (2 * sum) / lines.length;
    });
    return sample + (wet * sum) / Math.sqrt(lines.length);
  });
}
