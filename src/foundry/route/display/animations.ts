// Climbs, slips, falls and falling stone. Each runs once, on the compositor, and leaves nothing behind.
import type { Point } from "../../../core/geometry/points.js";
import type { EntryView } from "../../../core/route/view.js";
import type { Drawing } from "../drawing.js";
import { WATER_DEPTH } from "../scenery/land.js";
import { hash, mix } from "../scenery/noise.js";
import { between, css, PALETTES } from "../scenery/palettes.js";
import { element } from "./elements.js";
import { type PieceChange, spotIn, translationTo } from "./pieces.js";

const STEP_MS = 420;
const CLIMB_MS = 800;
const FALLING = "cubic-bezier(0.5, 0, 0.9, 0.55)";
const CHIPS = 14;

function at(spot: Point, more: Keyframe = {}): Keyframe {
  return { translate: translationTo(spot), ...more };
}

function partWay(from: Point, to: Point, share: number, lift = 0): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) - lift };
}

function fallMs(squares: number): number {
  return Math.min(1500, 450 + 260 * Math.sqrt(Math.abs(squares)));
}

/** Adds something that is there only for as long as it moves. */
function flash(
  holder: HTMLElement,
  thing: HTMLElement,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  removeAfter(thing, holder.appendChild(thing).animate(frames, timing));
}

function removeAfter(thing: HTMLElement, animation: Animation): void {
  animation.onfinish = animation.oncancel = () => thing.remove();
}

/** Hand over hand if it goes up or down, and with a hop if it goes across. */
function travel(from: Point, to: Point): [Keyframe[], number] {
  if (Math.abs(to.y - from.y) < 0.6)
    return [
      [at(from, { easing: "ease-out" }), at(partWay(from, to, 0.5, 0.25), { easing: "ease-in" }), at(to)],
      STEP_MS,
    ];
  const pulls = [0, -9, 9, -6, 0].map((lean, pull) =>
    at(partWay(from, to, pull / 4), { rotate: `${lean}deg`, easing: "ease-in-out" }),
  );
  return [pulls, CLIMB_MS];
}

function fall({ token, to }: PieceChange, from: Point, drawing: Drawing, holder: HTMLElement): Animation {
  const isFromAbove = drawing.scenery === "ice";
  const end = isFromAbove ? from : (to ?? { x: from.x + 0.2, y: drawing.rows + WATER_DEPTH + 0.2 });
  const duration = fallMs(isFromAbove ? 3 : end.y - from.y);
  const rest = to ? at(to, { rotate: "360deg" }) : at(end, { rotate: "380deg", scale: 0.3, opacity: 0 });
  const bounce =
    to && !isFromAbove
      ? [at(partWay(to, to, 0, 0.22), { rotate: "360deg", offset: 0.9, easing: "ease-in" })]
      : [];
  const puff = element("div", to && !isFromAbove ? "tnt-board-dust" : "tnt-board-splash");
  const spreading = [at(end, { scale: 0.3, opacity: 1 }), at(end, { scale: 2.2, opacity: 0 })];
  flash(holder, puff, spreading, {
    delay: isFromAbove ? 0 : duration * 0.8,
    duration: 800,
    easing: "ease-out",
  });
  const landing = at(end, {
    rotate: "340deg",
    opacity: 1,
    offset: 0.8,
    easing: "ease-out",
    ...(isFromAbove && { scale: 0.3 }),
  });
  return token.animate([at(from, { easing: FALLING }), landing, ...bounce, rest], duration);
}

function animationOf(
  change: PieceChange,
  events: EntryView[],
  drawing: Drawing,
  holder: HTMLElement,
): Animation | null {
  const { actor, token, from, to } = change;
  const own = events.filter((event) => "actor" in event && event.actor === actor);
  const step = own.findLast((event) => event.kind === "move");
  if (!from)
    return step && to ? token.animate([at(partWay(to, to, 0, 0.4), { opacity: 0 }), at(to)], STEP_MS) : null;
  if (own.some(({ kind }) => kind === "fall")) return fall(change, from, drawing, holder);
  if (!to) {
    const exit = step ? spotIn(drawing, step.to) : from;
    const [frames, duration] = travel(from, exit);
    return token.animate([...frames, at(exit, { opacity: 1 }), at(exit, { opacity: 0 })], duration * 2);
  }
  if (step && step.result !== "moved") {
    const reach = partWay(from, spotIn(drawing, step.to), 0.35);
    return token.animate(
      [
        at(from, { easing: "ease-out" }),
        at(reach, { easing: FALLING }),
        at(partWay(to, to, 0, -0.1)),
        at(to),
      ],
      CLIMB_MS,
    );
  }
  return from.x === to.x && from.y === to.y ? null : token.animate(...travel(from, to));
}

/** Seen from the side the pieces of a square drop away. Ice scatters. */
function shatter(holder: HTMLElement, drawing: Drawing, square: number, chips: number): void {
  const { rock, light, shadow } = PALETTES[drawing.scenery];
  const middle = spotIn(drawing, square);
  for (let index = 0; index < chips; index++) {
    const chance = (salt: number): number => hash(square, index, salt);
    const start = { x: middle.x + 0.7 * (chance(1) - 0.5), y: middle.y - 0.6 * chance(2) + 0.1 };
    const drop =
      drawing.scenery === "ice"
        ? 1.6 * (chance(4) - 0.5)
        : Math.min(drawing.rows + WATER_DEPTH - start.y, 3 + 2 * chance(4));
    const end = { x: start.x + 1.2 * (chance(3) - 0.5), y: start.y + drop };
    const chip = element("div", "tnt-board-chip");
    chip.style.background = `linear-gradient(160deg, ${css(between(rock, light, chance(5)))} 45%, ${css(between(rock, shadow, 0.4))} 50%)`;
    chip.style.scale = String(0.4 + chance(6) * (chips / CHIPS));
    const frames = [
      at(start, { opacity: 1 }),
      { opacity: 1, offset: 0.8 },
      at(end, { opacity: 0, rotate: `${720 * (chance(7) - 0.5)}deg` }),
    ];
    flash(holder, chip, frames, { duration: fallMs(drop) + 400 * chance(8), easing: FALLING });
  }
  flash(
    holder,
    element("div", "tnt-board-dust"),
    [at(middle, { opacity: 1 }), at(middle, { scale: 2, opacity: 0 })],
    { duration: 1000, easing: "ease-out" },
  );
}

/** `events` are those that have happened since the last drawing. */
export function animate(
  holder: HTMLElement,
  drawing: Drawing,
  changes: PieceChange[],
  events: EntryView[],
): void {
  for (const change of changes) {
    const animation = animationOf(change, events, drawing, holder);
    if (change.to) continue;
    if (animation) removeAfter(change.token, animation);
    else change.token.remove();
  }
  for (const event of events) {
    if (event.kind === "crumble" || event.kind === "ruin") shatter(holder, drawing, event.square, CHIPS);
    else if (event.kind === "move" && event.result !== "moved" && event.from !== null)
      shatter(holder, drawing, event.from, 5);
  }
}
