// The GM's own picture or video, laid over a footprint. For a cone, a line or a shot it should point to the right.
import { type Box, boxAround, centreOf, grow } from "../../../core/geometry/points.js";
import { isVideo } from "./flinching.js";
import { toward } from "./paint/curves.js";
import type { Footprint } from "./paint/drawing.js";

const PICTURE_MS = 2200;
const LONGEST_VIDEO_MS = 10_000;
/** One that takes longer to load is no longer wanted. */
const LOADING_MS = 5000;
/** On one victim, it is this many squares wider on each side. */
const SPOT_MARGIN = 0.5;

/** Where it lies before it is turned about its middle, in squares. */
function frameOf({ shape, origin, direction, outlines }: Footprint): Box & { turn: number } {
  if (shape === "area" || shape === "burst" || shape === "spot")
    return { ...grow(boxAround(outlines.flat()), shape === "spot" ? SPOT_MARGIN : 0), turn: 0 };
  const unturned = outlines.flat().map(({ x, y }) => {
    const [east, south] = [x - origin.x, y - origin.y];
    return toward({ x: 0, y: 0 }, Math.atan2(south, east) - direction, Math.hypot(east, south));
  });
  const box = boxAround([...unturned, { x: 0, y: 0 }]);
  const middle = toward(origin, direction, centreOf(box).x);
  return { ...box, x: middle.x - box.width / 2, y: middle.y - box.height / 2, turn: direction };
}

/** It resolves once the file can be shown, in an element that fills `box`. */
export function loadOwnPicture(
  path: string,
  footprint: Footprint,
  box: Box,
): Promise<HTMLImageElement | HTMLVideoElement> {
  const media = isVideo(path)
    ? Object.assign(document.createElement("video"), { muted: true, playsInline: true })
    : new Image();
  const { x, y, width, height, turn } = frameOf(footprint);
  Object.assign(media.style, {
    left: `${(100 * (x - box.x)) / box.width}%`,
    top: `${(100 * (y - box.y)) / box.height}%`,
    width: `${(100 * width) / box.width}%`,
    height: `${(100 * height) / box.height}%`,
    rotate: `${turn}rad`,
  });
  media.className = "tnt-own-picture";
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`${path} could not be loaded.`));
    media.onload = media.onloadeddata = () => resolve(media);
    media.onerror = fail;
    window.setTimeout(fail, LOADING_MS);
    media.src = path;
  });
}

/** It resolves when it is over. */
export async function playOwnPicture(media: HTMLImageElement | HTMLVideoElement): Promise<void> {
  if (media instanceof HTMLImageElement) {
    await media.animate(
      { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.7, 1] },
      { duration: PICTURE_MS, fill: "forwards" },
    ).finished;
    return;
  }
  await media.play();
  await new Promise((resolve) => {
    media.onended = resolve;
    window.setTimeout(resolve, LONGEST_VIDEO_MS);
  });
}
