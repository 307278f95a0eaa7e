import { distanceBetween, type Point } from "../../../../core/geometry/points.js";
import {
  angleOf,
  between,
  chance,
  easeOut,
  mix,
  ramp,
  smooth,
  swell,
  toward,
  TURN,
} from "../paint/curves.js";
import type { Painter, Pen } from "../paint/drawing.js";
import { INK, sparks } from "../paint/flourishes.js";
import { circle, faded, fill, glow, pathOf, shadowed, stroke } from "../paint/marks.js";
import { middleOf, stations } from "../paint/particles.js";

const LINK = 0.125;

/** Links lie flat and on edge by turns. */
function chain(pen: Pen, from: Point, to: Point, whip: number): void {
  const [count, angle] = [Math.floor(distanceBetween(from, to) / LINK), angleOf(from, to)];
  const pointAt = (link: number): Point => {
    const share = link / (count || 1);
    return toward(
      toward(to, angle, -link * LINK),
      angle + TURN / 4,
      whip * Math.sin(share * TURN) * Math.sin(share * Math.PI),
    );
  };
  const [flat, onEdge] = [new Path2D(), new Path2D()];
  for (let link = 0; link < count; link++) {
    const [start, end] = [pointAt(link), pointAt(link + 1)];
    const [{ x, y }, turn] = [between(start, end, 0.5), angleOf(start, end)];
    if (link % 2) pathOf([between(start, end, -0.15), between(start, end, 1.15)], false, onEdge);
    else {
      const ring = new Path2D();
      ring.ellipse(x, y, LINK * 0.68, LINK * 0.4, turn, 0, TURN);
      flat.addPath(ring);
    }
  }
  for (const links of [flat, onEdge]) {
    shadowed(pen, 0.04, () => stroke(pen, links, INK, 0.052));
    stroke(pen, links, "#7f8a96", 0.03);
    stroke(pen, links, "#e2e9f0", 0.01);
  }
}

function bind(pen: Pen, at: Point, length: number, time: number): void {
  for (let index = 0; index < 4; index++) {
    const angle = ((index + 0.5 + (chance(index) - 0.5) * 0.4) / 4) * TURN;
    const [anchor, grip] = [toward(at, angle, length), toward(at, angle + 1.9, 0.3)];
    const since = time - index * 0.06;
    fill(pen, circle(anchor, 0.1), INK);
    fill(pen, circle(anchor, 0.07), "#5c6570");
    chain(
      pen,
      anchor,
      between(anchor, grip, easeOut(ramp(since, 0, 0.3), 2)),
      0.28 * Math.cos(Math.min(since, 1) * 20) * (1 - ramp(since, 0.1, 0.9)),
    );
  }
}

export const chains: Painter = {
  seconds: 1.7,
  impact: 0.3,
  peak: 0.5,
  play(pen, time) {
    for (const one of stations(pen, 4, 1.8)) {
      glow(pen, INK, one, 1.8, 0.45 * swell(time, 0, 0.2, 0.9, 1.6));
      faded(pen, swell(time, 0, 0.08, 1.3, 1.7), () =>
        bind(pen, one, mix(1.6, 0.85, smooth(ramp(time, 0.7, 1.2))), time),
      );
      sparks(pen, one, 0.9, ramp(time, 0.3, 0.8), one.index);
    }
  },
  hold: (pen) => bind(pen, middleOf(pen.footprint), 0.85, Infinity),
};
