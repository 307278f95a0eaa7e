// A victim flinches or falls. Foundry's own token is left alone: a copy of its picture moves over it.
import { boxAround, grow, type Point } from "../../../core/geometry/points.js";
import { walkOf } from "../../map/arriving.js";
import { seesToken } from "../../map/fog.js";
import type { TriggerArea } from "../trigger-area.js";
import { coverSpot, spotOn } from "./coverage.js";
import { pitUnder, placeAt, remove, setSunk, show } from "./layer.js";

export type Flinch = "recoil" | "hurt" | "fall";

const FLINCH_MS = 650;
const FALL_MS = 1900;
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;
const RED = "sepia(1) saturate(7) hue-rotate(-48deg) brightness(0.95)";
const UNTINTED = "sepia(0) saturate(1) hue-rotate(0deg) brightness(1)";
const SHADED = "sepia(0.2) saturate(1) hue-rotate(0deg) brightness(0.5)";

export function isVideo(path: string): boolean {
  return VIDEO.test(path);
}

/** It totters, drops into the dark, lands hard, lies there, and comes up to where it stands. It is never see-through. */
function fallFrames(toMiddle: Point): Keyframe[] {
  const upright = { translate: "0 0", scale: 1, rotate: "0deg", filter: UNTINTED };
  const landed = {
    translate: `${toMiddle.x * 0.7}px ${toMiddle.y * 0.7}px`,
    rotate: "105deg",
    filter: SHADED,
  };
  const dust = (spread: number, alpha: number): string =>
    `0 0 ${spread}px ${spread}px rgb(190 175 150 / ${alpha})`;
  return [
    upright,
    { ...upright, offset: 0.08, scale: 1.08, rotate: "9deg", easing: "ease-in-out" },
    { ...upright, offset: 0.18, scale: 1.04, rotate: "-14deg", easing: "cubic-bezier(0.5, 0, 0.9, 0.6)" },
    { ...landed, offset: 0.42, scale: 0.34, rotate: "92deg", boxShadow: dust(0, 0), easing: "ease-out" },
    { ...landed, offset: 0.48, scale: 0.44, boxShadow: dust(26, 0.6), easing: "ease-in" },
    { ...landed, offset: 0.55, scale: 0.38 },
    { ...landed, offset: 0.78, scale: 0.38, boxShadow: dust(60, 0), easing: "ease-in-out" },
    { ...upright, scale: 0.95 },
  ];
}

/** `angle` is the way that the blow drives it. */
function flinchFrames(kind: Flinch, angle: number): Keyframe[] {
  const push = (share: number): string =>
    `${Math.cos(angle) * share * 100}% ${Math.sin(angle) * share * 100}%`;
  const [filter, force] = kind === "recoil" ? [UNTINTED, 0.7] : [RED, 1];
  return [
    { translate: push(0), scale: 1, filter: UNTINTED, opacity: 1 },
    { offset: 0.14, translate: push(0.14 * force), scale: 1.22, rotate: `${12 * force}deg`, filter },
    { offset: 0.38, translate: push(-0.05 * force), scale: 1.12, rotate: `${-7 * force}deg`, filter },
    { offset: 0.62, translate: push(0.03 * force), scale: 1.06, rotate: `${3 * force}deg`, opacity: 1 },
    { translate: push(0), scale: 1, rotate: "0deg", filter: UNTINTED, opacity: 0 },
  ];
}

/** One whose picture is a video has a blank disc. */
function likenessOf({ texture, rotation, lockRotation }: TokenDocument): HTMLElement {
  const likeness = document.createElement("div");
  likeness.className = "tnt-likeness";
  if (!texture.src || isVideo(texture.src)) return likeness;
  const image = likeness.appendChild(Object.assign(new Image(), { src: texture.src, alt: "" }));
  image.style.transform = `rotate(${lockRotation ? 0 : rotation}deg) scale(${texture.scaleX}, ${texture.scaleY})`;
  return likeness;
}

/** `from` is where the blow comes from, if the user may know. */
export async function flinch(
  triggerArea: TriggerArea,
  token: TokenDocument,
  kind: Flinch,
  from?: Point,
): Promise<void> {
  // One that is being pushed would leave its copy behind.
  if (!seesToken(token) || walkOf(token)) return;
  const [spot, { size }] = [spotOn(token), triggerArea];
  const { radius } = spot;
  const angle =
    from && (from.x !== spot.x || from.y !== spot.y) ? Math.atan2(spot.y - from.y, spot.x - from.x) : -1;
  // With no pit to hide the real token, a fall is only a hurt.
  const pit = kind === "fall" ? pitUnder(spot) : undefined;
  const frames = pit ? fallFrames({ x: pit.x - spot.x, y: pit.y - spot.y }) : flinchFrames(kind, angle);

  const likeness = likenessOf(token);
  const room = radius + size;
  placeAt(likeness, { x: size, y: size, width: 2 * radius, height: 2 * radius });
  const box = grow(boxAround([{ x: spot.x / size, y: spot.y / size }]), room / size);
  const element = show(
    { ...coverSpot(triggerArea, spot), triggerArea, box, height: "above" },
    likeness,
    kind,
  );
  if (pit) setSunk(token, true);
  const { finished } = likeness.animate(frames, { duration: pit ? FALL_MS : FLINCH_MS, fill: "forwards" });
  await finished.finally(() => {
    remove(element);
    if (pit) setSunk(token, false);
  });
}
