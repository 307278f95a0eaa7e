// Loudness as ITU-R BS.1770 measures it, in LUFS.
import { RATE, type Signal } from "./signal.js";

const WINDOW = Math.round(0.4 * RATE);

type Taps = [now: number, last: number, beforeLast: number];

function biquad(signal: Signal, [b0, b1, b2]: Taps, [a0, a1, a2]: Taps): Signal {
  let [first, second] = [0, 0];
  return signal.map((sample) => {
    const result = (b0 * sample + first) / a0;
    first = b1 * sample - a1 * result + second;
    second = b2 * sample - a2 * result;
    return result;
  });
}

function taps(hertz: number, q: number, high = 1, middle = 1): Taps {
  const slope = Math.tan((Math.PI * hertz) / RATE);
  const [damping, square] = [(middle * slope) / q, slope * slope];
  return [high + damping + square, 2 * (square - high), high - damping + square];
}

/** The standard's K-weighting: the ear makes more of treble, and little of deep bass. */
function weighted(signal: Signal): Signal {
  const lift = 10 ** (4 / 20);
  const shelved = biquad(signal, taps(1682, 0.7072, lift, Math.sqrt(lift)), taps(1682, 0.7072));
  return biquad(shelved, [1, -2, 1], taps(38.1, 0.5));
}

/** Of its loudest 400 ms, which is how loud a short sound seems. */
export function loudnessOf(signal: Signal): number {
  const powers = weighted(signal).map((sample) => sample * sample);
  let [sum, most] = [0, 0];
  powers.forEach((power, index) => {
    sum += power - (powers[index - WINDOW] ?? 0);
    most = Math.max(most, sum);
  });
  return -0.691 + 10 * Math.log10(most / WINDOW);
}
