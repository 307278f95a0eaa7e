// These measure the files that `npm run build` made.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loudnessOf } from "../../scripts/sounds/loudness.js";
import { makeSound } from "../../scripts/sounds/make.js";
import { filtered, peakOf, RATE, tone } from "../../scripts/sounds/signal.js";
import { SOUND_NAMES, soundPath } from "../../src/core/sounds.js";

const fileOf = (name) => readFileSync(soundPath(name));
const decibels = (ratio) => 20 * Math.log10(ratio);
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const energyOf = (signal) => sumOf(signal.map((sample) => sample * sample));

function samplesOf(name) {
  const file = fileOf(name);
  const length = file.readUInt32LE(40) / 2;
  return Float32Array.from({ length }, (_, index) => file.readInt16LE(44 + index * 2) / 32_768);
}

it("the meter reads a full-scale 997 Hz tone as the standard says, and weighs bass and treble", () => {
  const [bass, middle, treble] = [38, 997, 6000].map((hertz) => loudnessOf(tone(1, () => hertz)));
  expect(middle).toBeCloseTo(-3.01, 0.6);
  expect(treble - middle).toBeCloseTo(3.3, 0.3);
  expect(bass - middle).toBeCloseTo(-6.7, 0.3);
});

it("all of them together are under 1 MB, and no two are alike", () => {
  const files = SOUND_NAMES.map(fileOf);
  expect(sumOf(files.map(({ length }) => length))).toBeLessThan(1_000_000);
  expect(new Set(files.map((file) => file.toString("base64"))).size).toBe(files.length);
});

it("a sound comes out the same each time, so the build's cache holds today's", () => {
  for (const name of ["darts", "tile"]) expect(makeSound(name).equals(fileOf(name))).toBe(true);
});

it.each(SOUND_NAMES)("%s is short, soft-edged and as loud as the rest", (name) => {
  const signal = samplesOf(name);
  const samples = (milliseconds) => Math.round((milliseconds * RATE) / 1000);
  expect(signal.length).toBeLessThan(samples(1500));
  expect(Math.abs(loudnessOf(signal) + 21)).toBeLessThan(0.3);
  expect(decibels(peakOf(signal))).toBeLessThan(-3);
  // It begins promptly, and neither end clicks.
  expect(decibels(peakOf(signal.subarray(0, samples(100))))).toBeGreaterThan(-30);
  expect(decibels(peakOf(signal.subarray(0, samples(1))))).toBeLessThan(-30);
  expect(decibels(peakOf(signal.subarray(-samples(10))))).toBeLessThan(-55);
  expect(Math.abs(sumOf(signal) / signal.length)).toBeLessThan(0.001);
  // It is not shrill, and a laptop's speaker can play a fair part of it.
  const shareAbove = (hertz) => energyOf(filtered(signal, "high", hertz)) / energyOf(signal);
  expect(shareAbove(7000)).toBeLessThan(0.05);
  expect(shareAbove(250)).toBeGreaterThan(0.25);
});
