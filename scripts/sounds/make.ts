// Turns a sound's recipe into a file: soft at both ends, and as loud as every other.
import { seededDice } from "../../src/core/random.js";
import type { SoundName } from "../../src/core/sounds.js";
import { cueSounds } from "./cues.js";
import { loudnessOf } from "./loudness.js";
import { eased, filtered, type Random, RATE, shaped, type Signal } from "./signal.js";
import { worldSounds } from "./world.js";

const LUFS = -21;
/** 3 dB under full scale, which leaves room for a browser's resampling. */
const CEILING = 0.7;
/** Only what is above this is rounded off, so that a chime stays pure. */
const KNEE = 0.45;
const FADE_IN = 0.006;
/** The share of its length over which it fades out. */
const FADE_OUT = 0.25;
const FACES = 2 ** 16;

function randomFor(name: SoundName): Random {
  const rollDie = seededDice(name);
  return (least, most) => least + ((most - least) * (rollDie(FACES) - 0.5)) / FACES;
}

function softened(signal: Signal): Signal {
  const seconds = signal.length / RATE;
  const band = filtered(filtered(signal, "high", 45), "low", 7500);
  return shaped(band, (time) => eased(time / FADE_IN) * eased((seconds - time) / (seconds * FADE_OUT)));
}

function limited(sample: number): number {
  const [over, room] = [Math.abs(sample) - KNEE, CEILING - KNEE];
  return over > 0 ? Math.sign(sample) * (KNEE + room * Math.tanh(over / room)) : sample;
}

/** Rounding off the peaks takes a little loudness away, so the gain is found in a few passes. */
function levelled(signal: Signal): Signal {
  let [gain, result] = [1, signal];
  for (let pass = 0; pass < 4; pass++) {
    gain *= 10 ** ((LUFS - loudnessOf(result)) / 20);
    result = signal.map((sample) => limited(sample * gain));
  }
  return result;
}

/** 16-bit mono PCM, which every browser decodes. Safari has not always played Ogg. */
function asWav(signal: Signal): Buffer {
  const file = Buffer.alloc(44 + signal.length * 2);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // The length of the format
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write("data", 36);
  file.writeUInt32LE(signal.length * 2, 40);
  signal.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 32_767), 44 + index * 2));
  return file;
}

/** Its name is its seed. */
export function makeSound(name: SoundName): Buffer {
  const recipe = { ...worldSounds, ...cueSounds }[name];
  return asWav(levelled(softened(recipe(randomFor(name)))));
}
