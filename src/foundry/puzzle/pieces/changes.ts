// The motion and the sound of a move, played once on pieces that are already drawn as they end up.
// They move by `transform`, which the compositor plays by itself.
import type { Point } from "../../../core/geometry/points.js";
import type { MechanismBoard, Piece, PieceForm } from "../../../core/puzzle/mechanism-board.js";
import { playSound, type SoundName } from "../../sound/index.js";
import { shouldAnimate } from "../../ui/motion.js";
import { isOn } from "./drawing.js";

const SOUNDS: Partial<Record<PieceForm, SoundName>> = {
  lever: "lever",
  bell: "bell",
  statue: "tile",
  ring: "dial",
  tile: "tile",
  plate: "tile",
  brazier: "lever",
  mirror: "dial",
  vessel: "pour",
};

const POUR = { ms: 1200, tilt: 68, from: 0.25, until: 0.75 };
const SWINGS = [0, 20, -15, 10, -6, 3, 0];
const SHAKES = [0, -4, 4, -3, 2, 0];

function turns(degrees: number[]): string[] {
  return degrees.map((angle) => `rotate(${angle}deg)`);
}

function elementOf(root: Element, index: number): HTMLElement | null {
  return root.querySelector<HTMLElement>(`[data-piece="${index}"]`);
}

function turnRing(element: Element, count: number, from: number, to: number): void {
  // The shorter way round.
  const steps = ((to - from + count * 1.5) % count) - count / 2;
  const transform = turns([(steps * 360) / count, 0]);
  for (const wheel of element.querySelectorAll(".tnt-wheel"))
    wheel.animate({ transform }, { duration: 320, easing: "cubic-bezier(.3, 1.4, .6, 1)", composite: "add" });
}

/** In pieces. Measuring it would force a layout. */
function spotOf({ style }: HTMLElement): Point {
  return { x: Number(style.getPropertyValue("--tnt-x")), y: Number(style.getPropertyValue("--tnt-y")) };
}

/** The jar is carried until its lip is over the other's mouth. Its water stays level. */
function pour(source: HTMLElement, target: HTMLElement): void {
  const [jar, stream] = [source.querySelector<SVGElement>(".tnt-jar"), target.querySelector(".tnt-stream")];
  if (!jar || !stream) return;
  const [from, to] = [spotOf(source), spotOf(target)];
  const [across, down] = [(to.x - from.x) * 100, (to.y - from.y) * 100];
  const [side, size] = [Math.sign(across) || 1, Number(jar.dataset.size)];
  const lip = { x: 50 + side * 23 * size, y: 90 - 82 * size };
  const shift = { x: 50 + across - lip.x, y: down + Number(stream.getAttribute("y")) - lip.y };
  const timing = { offset: [0, POUR.from, POUR.until, 1], easing: "ease-in-out" };
  const held = <Value>(rest: Value, raised: Value): Value[] => [rest, raised, raised, rest];
  const tilt = side * POUR.tilt;
  const pose = ({ x, y }: Point, angle: number): string =>
    `translate(${lip.x + x}px, ${lip.y + y}px) rotate(${angle}deg) translate(${-lip.x}px, ${-lip.y}px)`;
  source.style.zIndex = "2";
  const carrying = jar.animate(
    { ...timing, transform: held(pose({ x: 0, y: 0 }, 0), pose(shift, tilt)) },
    POUR.ms,
  );
  carrying.onfinish = () => jar.getAnimations().length === 0 && source.style.removeProperty("z-index");
  source.querySelector(".tnt-waterline")?.animate({ ...timing, transform: turns(held(0, -tilt)) }, POUR.ms);
  stream.animate(
    {
      offset: [0, POUR.from, POUR.from + 0.03, POUR.until - 0.03, POUR.until, 1],
      opacity: [0, 0, 1, 1, 0, 0],
    },
    POUR.ms,
  );
}

function move(element: HTMLElement, was: Piece, now: Piece, isMistaken: boolean): void {
  const isWorked = now.times > was.times;
  if (was.form === "ring" && now.form === "ring" && was.at !== now.at)
    turnRing(element, now.symbols.length, was.at, now.at);
  if (isWorked)
    element
      .querySelector(".tnt-swinging")
      ?.animate({ transform: turns(SWINGS), easing: "ease-in-out" }, 1300);
  if (!isWorked || !isMistaken) return;
  // A lever that is out of turn goes over, and springs back.
  element.querySelector(".tnt-arm")?.animate({ transform: "rotate(38deg)", offset: 0.4 }, 600);
  const filter = ["drop-shadow(0 0 10px #ff3b1f)", "drop-shadow(0 0 0 transparent)"];
  element.firstElementChild?.animate({ translate: SHAKES.map((shift) => `${shift}%`), filter }, 600);
}

/** Only a piece that is drawn in `root` is seen or heard. */
export function showChanges(root: Element, before: MechanismBoard, after: MechanismBoard): void {
  const gains = new Map<number, HTMLElement>();
  for (const [index, now] of after.pieces.entries()) {
    const was = before.pieces[index];
    const element =
      was?.form === now.form && JSON.stringify(was) !== JSON.stringify(now) && elementOf(root, index);
    if (!was || !element) continue;
    const [sound, isMistaken] = [SOUNDS[now.form], index === after.mistaken];
    // A lone lever counts down as it is thrown back.
    if ((now.times > was.times || after.pieces.length === 1) && sound) playSound(sound);
    if (now.times > was.times && isMistaken) playSound("wrong");
    if (now.form === "brazier" && now.times > was.times && isOn(now)) playSound("flame", { volume: 0.3 });
    if (was.form === "vessel" && now.form === "vessel") gains.set(Math.sign(now.holds - was.holds), element);
    if (shouldAnimate()) move(element, was, now, isMistaken);
  }
  const [source, target] = [gains.get(-1), gains.get(1)];
  if (source && target && shouldAnimate()) pour(source, target);
}
