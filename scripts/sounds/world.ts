// The sounds of hazards. Each layer is its start, its gain and what it is.
import type { WORLD_SOUNDS } from "../../src/core/sounds.js";
import {
  filtered,
  inRoom,
  type Layer,
  mixed,
  type Random,
  shaped,
  type Signal,
  struck,
  through,
  tone,
  wavering,
} from "./signal.js";
import { bubble, burst, GLASS, knock, METAL, ring, rush, scattered, thud, WOOD } from "./voices.js";

/** It catches with a thump, roars, and crackles out. */
function flame(random: Random): Signal {
  const swell = through([0, 0], [0.1, 1], [0.55, 0.8], [1.3, 0]);
  const roar = rush(random, 1.3, through([0, 180], [0.14, 620], [1.3, 220]), 0.7, swell);
  const jet = rush(
    random,
    1.1,
    through([0, 900], [0.15, 2400], [1, 1100]),
    0.6,
    through([0, 0], [0.12, 1], [1.1, 0]),
  );
  const spark = (): Signal => burst(random, random(1500, 4500), random(0.001, 0.004));
  return mixed(1.35, [
    [0, 0.55, thud(random, 70, 0.1)],
    [0, 1, shaped(roar, wavering(random, 26, 0.45))],
    [0, 0.4, shaped(jet, wavering(random, 34, 0.4))],
    [0.15, 0.45, scattered(random, 1.05, 36, through([0, 1], [1.05, 0.4]), spark)],
  ]);
}

/** A cold gust, and ice that spreads with cracks and tinkles. */
function frost(random: Random): Signal {
  const gust = through([0, 0], [0.15, 1], [1.15, 0]);
  const crystal = (): Signal => ring(GLASS, random(2200, 5600), random(0.015, 0.06));
  const crack = (): Signal => burst(random, random(1100, 3800), 0.003, 3);
  const layers: Layer[] = [
    [0, 0.4, rush(random, 1.15, through([0, 600], [0.25, 1500], [1.15, 800]), 9, gust)],
    [0, 0.1, rush(random, 1.15, 4200, 1, gust)],
    [0.06, 0.9, scattered(random, 0.65, 44, through([0, 0.5], [0.2, 1], [0.65, 0.3]), crack)],
    [0.12, 0.55, scattered(random, 0.85, 30, through([0, 1], [0.85, 0.3]), crystal)],
  ];
  return inRoom(mixed(1.2, layers), 0.35);
}

/** A crack, a sputtering arc and a roll of thunder. */
function lightning(random: Random): Signal {
  const [pitch, sputter] = [wavering(random, 45, 0.6), wavering(random, 38, 0)];
  const pulses = tone(0.5, (time) => 125 * pitch(time)).map((sample) => (sample > 0.9 ? random(-0.4, 1) : 0));
  const arc = shaped(filtered(pulses, "band", 2200, 0.5), (time) => sputter(time) * (1 - time / 0.5));
  const thunder = rush(random, 1.2, through([0, 480], [0.8, 170]), 0.7, struck(0.06, 0.38));
  const layers: Layer[] = [
    [0, 0.9, rush(random, 0.3, through([0, 3600], [0.15, 900]), 0.5, struck(0.004, 0.05))],
    [0.01, 0.9, arc],
    [0.13, 0.55, burst(random, 2400, 0.025, 0.6)],
    [0.05, 0.75, shaped(thunder, wavering(random, 15, 0.3))],
  ];
  return inRoom(mixed(1.3, layers), 0.35, 1);
}

/** A splat, then a sizzle with small bubbles. */
function acid(random: Random): Signal {
  const eating = through([0, 0.2], [0.15, 1], [0.5, 0.7], [1.05, 0.05]);
  const fizz = (): Signal => burst(random, random(3000, 6500), 0.0012, 2);
  return mixed(1.15, [
    [0, 0.9, rush(random, 0.25, through([0, 1900], [0.12, 500]), 1.6, struck(0.008, 0.05))],
    [0.03, 0.3, shaped(rush(random, 1.05, 4600, 1, eating), wavering(random, 70, 0.3))],
    [0.03, 0.6, scattered(random, 1, 260, eating, fizz)],
    [0.05, 0.55, scattered(random, 0.95, 30, eating, () => bubble(random(600, 1900)))],
  ]);
}

/** A valve pops, and a hiss sinks as the pressure goes. */
function gas(random: Random): Signal {
  const jet = rush(
    random,
    1.2,
    through([0, 4200], [1.2, 2100]),
    1.4,
    through([0, 0], [0.07, 1], [0.45, 0.7], [1.2, 0]),
  );
  return mixed(1.25, [
    [0, 0.6, knock(random, WOOD, 260, 0.02)],
    [0.02, 0.8, shaped(jet, wavering(random, 9, 0.75))],
    [0.05, 0.45, rush(random, 1.2, through([0, 800], [1.2, 380]), 0.9, through([0, 0], [0.4, 1], [1.2, 0]))],
  ]);
}

/** A catch lets go, and four darts each whistle and strike. */
function darts(random: Random): Signal {
  const flights = [0.04, 0.15, 0.23, 0.37].flatMap((start): Layer[] => {
    const hertz = random(3000, 4200);
    const whistle = rush(
      random,
      0.14,
      through([0, hertz], [0.14, hertz / 2.4]),
      5,
      through([0, 0], [0.05, 1], [0.14, 0]),
    );
    return [
      [start, 0.45, whistle],
      [start + 0.13, random(0.7, 1), knock(random, WOOD, random(330, 520), 0.022)],
    ];
  });
  return inRoom(mixed(0.8, [[0, 0.45, knock(random, METAL, 1300, 0.012)], ...flights]), 0.2, 0.5);
}

/** Steel swings out and back, and rings. */
function blades(random: Random): Signal {
  const swing = (start: number, gain: number, hertz: number): Layer[] => [
    [
      start,
      gain,
      rush(random, 0.3, through([0, 350], [0.15, 1700], [0.3, 500]), 2, through([0, 0], [0.15, 1], [0.3, 0])),
    ],
    [start + 0.1, gain * 0.35, rush(random, 0.25, through([0, 3200], [0.2, 5600]), 7, struck(0.04, 0.06))],
    [start + 0.14, gain * 0.3, ring(METAL, hertz, 0.16, 0.015)],
  ];
  return inRoom(mixed(1, [...swing(0, 1, 1750), ...swing(0.32, 0.8, 1560)]), 0.2, 0.6);
}

function rubble(random: Random, seconds: number, count: number): Signal {
  const chip = (): Signal => burst(random, random(500, 2600), random(0.003, 0.012), 3);
  return scattered(random, seconds, count, through([0, 1], [seconds, 0.15]), chip);
}

/** The roof cracks, blocks land, and rubble settles. */
function stone(random: Random): Signal {
  const rumble = rush(random, 1.3, 170, 0.8, through([0, 0], [0.25, 1], [1.3, 0]));
  const layers: Layer[] = [
    [0, 0.5, burst(random, 1000, 0.025)],
    [0, 0.5, shaped(rumble, wavering(random, 20, 0.4))],
    [0.2, 1, thud(random, 68, 0.11)],
    [0.2, 0.6, burst(random, 850, 0.045)],
    [0.38, 0.75, thud(random, 95, 0.07)],
    [0.57, 0.5, thud(random, 125, 0.05)],
    [0.08, 0.65, rubble(random, 1.1, 70)],
  ];
  return inRoom(mixed(1.35, layers), 0.3);
}

/** A splash and a surge, full of bubbles. */
function water(random: Random): Signal {
  const surge = through([0, 0], [0.18, 1], [0.6, 0.75], [1.3, 0]);
  const layers: Layer[] = [
    [0, 0.55, rush(random, 0.5, 2600, 0.6, struck(0.02, 0.12))],
    [
      0,
      0.33,
      shaped(
        rush(random, 1.3, through([0, 450], [0.3, 1200], [1.3, 550]), 0.6, surge),
        wavering(random, 11, 0.5),
      ),
    ],
    [0.02, 0.9, scattered(random, 1.2, 110, surge, () => bubble(500 * 2 ** random(0, 2.6)))],
    [0.05, 0.7, scattered(random, 1, 14, surge, () => bubble(random(170, 420)))],
  ];
  return inRoom(mixed(1.35, layers), 0.3);
}

/** A latch, a creaking hinge, a trapdoor that bangs open, and grit that falls down the shaft. */
function pit(random: Random): Signal {
  const slips = tone(0.24, through([0, 45], [0.24, 120])).map((sample) => (sample > 0.96 ? 1 : 0));
  const hinge = filtered(filtered(slips, "high", 300), "band", through([0, 700], [0.24, 1050]), 9);
  const layers: Layer[] = [
    [0, 0.55, knock(random, METAL, 620, 0.02)],
    [0.04, 0.5, shaped(hinge, through([0, 0], [0.08, 1], [0.24, 0.5]))],
    [0.27, 1, thud(random, 80, 0.09)],
    [0.27, 0.7, knock(random, WOOD, 190, 0.05)],
    [0.43, 0.35, knock(random, WOOD, 205, 0.035)],
    [0.3, 0.35, rush(random, 0.85, through([0, 750], [0.85, 160]), 3, through([0, 0], [0.15, 1], [0.85, 0]))],
    [0.35, 0.25, rubble(random, 0.7, 18)],
  ];
  return inRoom(mixed(1.25, layers), 0.45, 1.1);
}

/** An uneasy chord gathers, and is let go. */
function rune(random: Random): Signal {
  const gathering = through([0, 0], [0.3, 1], [0.5, 0.5], [1.2, 0]);
  const bend = through([0, 0.93], [0.3, 1]);
  const chord = [147, 220, 221.8, 311, 440, 443, 622].map((hertz): Layer => [
    0,
    0.3,
    shaped(
      tone(1.2, (time) => hertz * bend(time)),
      gathering,
    ),
  ]);
  const layers: Layer[] = [
    [0, 0.8, mixed(1.2, chord)],
    [0, 0.35, rush(random, 0.4, through([0, 500], [0.32, 3400]), 4, through([0, 0], [0.29, 1], [0.4, 0]))],
    [0.3, 0.5, thud(random, 73, 0.1)],
    [0.3, 0.35, ring(GLASS, 1245, 0.25, 0.006)],
    [0.33, 0.25, ring(GLASS, 1760, 0.22, 0.006)],
  ];
  return inRoom(mixed(1.3, layers), 0.5, 1.2);
}

export const worldSounds: Record<(typeof WORLD_SOUNDS)[number], (random: Random) => Signal> = {
  flame,
  frost,
  lightning,
  acid,
  gas,
  darts,
  blades,
  stone,
  water,
  pit,
  rune,
};
