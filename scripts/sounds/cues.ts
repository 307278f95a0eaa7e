// The sounds of noticing, of disarming, and of puzzles' mechanisms. Each layer is its start, its gain and what it is.
import type { CUE_SOUNDS } from "../../src/core/sounds.js";
import { inRoom, type Layer, mixed, type Random, shaped, type Signal, through, wavering } from "./signal.js";
import { BRONZE, bubble, GLASS, knock, METAL, ring, rush, scattered, thud, WOOD } from "./voices.js";

/** Two high notes, a fifth apart. */
function glint(): Signal {
  const layers: Layer[] = [
    [0, 0.7, ring(GLASS, 1760, 0.09, 0.01)],
    [0.08, 1, ring(GLASS, 2637, 0.12, 0.01)],
  ];
  return inRoom(mixed(0.6, layers), 0.35);
}

/** A wire is snipped, a spring runs down, and the works come to rest. */
function disarm(random: Random): Signal {
  const ticks = [0.1, 0.14, 0.19, 0.255, 0.335].map((start, index): Layer => [
    start,
    0.5,
    knock(random, METAL, 1250 - index * 120, 0.014),
  ]);
  const layers: Layer[] = [
    [0, 0.8, knock(random, METAL, 1900, 0.025)],
    ...ticks,
    [0.43, 0.9, knock(random, WOOD, 240, 0.04)],
    [0.43, 0.3, ring(GLASS, 784, 0.09)],
  ];
  return inRoom(mixed(0.75, layers), 0.2, 0.5);
}

/** A ratchet, then the handle meets its stop. */
function lever(random: Random): Signal {
  const teeth = [0, 0.055, 0.1, 0.14].map((start, index): Layer => [
    start,
    0.45,
    knock(random, METAL, 640 + index * 45, 0.014),
  ]);
  const layers: Layer[] = [
    ...teeth,
    [0, 0.15, rush(random, 0.2, 900, 3, through([0, 0], [0.1, 1], [0.2, 0]))],
    [0.2, 1, thud(random, 115, 0.045)],
    [0.2, 0.6, knock(random, METAL, 330, 0.06)],
  ];
  return inRoom(mixed(0.55, layers), 0.2, 0.5);
}

function bell(): Signal {
  return inRoom(mixed(1.2, [[0, 1, ring(BRONZE, 523, 0.4, 0.003)]]), 0.2);
}

/** A wheel turns by one notch. */
function dial(random: Random): Signal {
  const layers: Layer[] = [
    [0, 0.5, knock(random, METAL, 1150, 0.014)],
    [0, 0.25, rush(random, 0.09, 1500, 2, through([0, 0], [0.04, 1], [0.09, 0]))],
    [0.07, 1, knock(random, WOOD, 560, 0.035)],
    [0.07, 0.35, ring(METAL, 880, 0.05)],
  ];
  return inRoom(mixed(0.3, layers), 0.2, 0.4);
}

/** Stone slides on stone, and seats. */
function tile(random: Random): Signal {
  const slide = rush(
    random,
    0.22,
    through([0, 520], [0.22, 820]),
    1.3,
    through([0, 0], [0.06, 1], [0.22, 0.4]),
  );
  const layers: Layer[] = [
    [0, 0.6, shaped(slide, wavering(random, 110, 0.2))],
    [0.2, 0.8, thud(random, 135, 0.035)],
    [0.2, 0.6, knock(random, WOOD, 420, 0.02)],
  ];
  return inRoom(mixed(0.45, layers), 0.2, 0.4);
}

/** The note rises as the vessel fills. */
function pour(random: Random): Signal {
  const flow = through([0, 0.3], [0.1, 1], [0.55, 0.9], [0.8, 0]);
  const glug = (start: number): Signal => bubble((300 + 420 * start) * random(0.9, 1.15));
  return mixed(0.9, [
    [0, 0.25, rush(random, 0.8, through([0, 900], [0.8, 1900]), 3, flow)],
    [0, 1, scattered(random, 0.7, 11, flow, glug)],
    [0, 0.45, scattered(random, 0.75, 60, flow, () => bubble(random(900, 3000)))],
  ]);
}

/** Pins lift, and a bolt slides home. */
function unlock(random: Random): Signal {
  const layers: Layer[] = [
    [0, 0.45, knock(random, METAL, 1650, 0.012)],
    [0.07, 0.5, knock(random, METAL, 1900, 0.012)],
    [
      0.11,
      0.3,
      rush(random, 0.17, through([0, 1300], [0.17, 2500]), 5, through([0, 0], [0.1, 1], [0.17, 0.3])),
    ],
    [0.27, 1, knock(random, METAL, 520, 0.06)],
    [0.27, 0.7, thud(random, 140, 0.04)],
  ];
  return inRoom(mixed(0.65, layers), 0.2, 0.5);
}

/** Two dull notes that fall by a tritone. */
function wrong(random: Random): Signal {
  const layers: Layer[] = [
    [0, 0.8, ring(WOOD, 262, 0.09, 0.006)],
    [0.16, 1, ring(WOOD, 185, 0.14, 0.006)],
    [0.16, 0.35, thud(random, 92, 0.05)],
  ];
  return inRoom(mixed(0.7, layers), 0.2, 0.5);
}

/** A major chord, rising. */
function solved(): Signal {
  const notes = [523.3, 659.3, 784, 1046.5].map((hertz, index): Layer => [
    index * 0.09,
    0.7 + index * 0.1,
    ring(GLASS, hertz, 0.2 + index * 0.04, 0.006),
  ]);
  return inRoom(mixed(1.2, [...notes, [0.27, 0.4, ring(GLASS, 261.6, 0.3, 0.02)]]), 0.35, 1);
}

export const cueSounds: Record<(typeof CUE_SOUNDS)[number], (random: Random) => Signal> = {
  glint,
  disarm,
  lever,
  bell,
  dial,
  tile,
  pour,
  unlock,
  wrong,
  solved,
};
