// The motion and the sound of a move, played once on pieces that are already drawn as they end up.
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

function elementOf(root: Element, index: number): HTMLElement | null {
  return root.querySelector<HTMLElement>(`[data-piece="${index}"]`);
}

function turnRing(element: Element, count: number, from: number, to: number): void {
  // The shorter way round.
  const steps = ((to - from + count * 1.5) % count) - count / 2;
  const rotate = [`${(steps * 360) / count}deg`, "0deg"];
  for (const wheel of element.querySelectorAll(".tnt-wheel"))
    wheel.animate({ rotate }, { duration: 320, easing: "cubic-bezier(.3, 1.4, .6, 1)", composite: "add" });
}

/** The jar is carried until its lip is over the other's mouth. Its water stays level. */
function pour(source: HTMLElement, target: HTMLElement): void {
  const [jar, stream] = [source.querySelector<SVGElement>(".tnt-jar"), target.querySelector(".tnt-stream")];
  if (!jar || !stream) return;
  const across = ((target.offsetLeft - source.offsetLeft) / source.offsetWidth) * 100;
  const down = ((target.offsetTop - source.offsetTop) / source.offsetWidth) * 100;
  const [side, size] = [Math.sign(across) || 1, Number(jar.dataset.size)];
  const lip = { x: 50 + side * 23 * size, y: 90 - 82 * size };
  const shift = { x: 50 + across - lip.x, y: down + Number(stream.getAttribute("y")) - lip.y };
  const timing = { offset: [0, POUR.from, POUR.until, 1], easing: "ease-in-out" };
  const held = (rest: string, raised: string): string[] => [rest, raised, raised, rest];
  jar.animate(
    {
      ...timing,
      transformOrigin: Array<string>(4).fill(`${lip.x}px ${lip.y}px`),
      translate: held("0px 0px", `${shift.x}px ${shift.y}px`),
      rotate: held("0deg", `${side * POUR.tilt}deg`),
    },
    POUR.ms,
  );
  source.animate({ zIndex: [2, 2] }, POUR.ms);
  source
    .querySelector(".tnt-waterline")
    ?.animate({ ...timing, rotate: held("0deg", `${-side * POUR.tilt}deg`) }, POUR.ms);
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
      ?.animate({ rotate: SWINGS.map((angle) => `${angle}deg`), easing: "ease-in-out" }, 1300);
  if (!isWorked || !isMistaken) return;
  // A lever that is out of turn goes over, and springs back.
  element.querySelector(".tnt-arm")?.animate({ rotate: "38deg", offset: 0.4 }, 600);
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
