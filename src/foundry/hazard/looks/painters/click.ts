import { ramp, swell } from "../paint/curves.js";
import type { Painter } from "../paint/drawing.js";
import { dustRing, INK, wave } from "../paint/flourishes.js";
import { glow } from "../paint/marks.js";
import { stations } from "../paint/particles.js";

/** It has been set off, and has yet to do anything. */
export const click: Painter = {
  seconds: 1.1,
  impact: 0.05,
  peak: 0.25,
  isUnderfoot: true,
  play(pen, time) {
    for (const one of stations(pen, 1, 0)) {
      glow(pen, INK, one, 1.1, 0.5 * swell(time, 0, 0.08, 0.3, 1));
      dustRing(pen, one, 1, ramp(time, 0, 1.1), 0);
      wave(pen, "#ffe2b0", one, 1.2, ramp(time, 0, 0.7));
    }
  },
};
