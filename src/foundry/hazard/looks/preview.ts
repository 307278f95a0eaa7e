// Plays an action's look on its sheet, over a patch of floor.
import { squareAround } from "../../../core/geometry/contour.js";
import { boxAround, centreOf, type Point } from "../../../core/geometry/points.js";
import { aim, outlineOf } from "../../../core/hazard/blast.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { type Action, happens } from "../../../core/hazard/fields/action.js";
import { appearanceOf } from "../../../core/hazard/looks/choosing.js";
import { localize, notify } from "../../../text.js";
import { shouldAnimate } from "../../ui/motion.js";
import { playingCanvas, prepareToPlay, stillCanvas } from "./canvases.js";
import { wait } from "./effects.js";
import { loadOwnPicture, playOwnPicture } from "./own-picture.js";
import type { Drawing, Footprint } from "./paint/drawing.js";
import { footprintFrom } from "./paint/footprint.js";
import { secondsOf } from "./paint/frame.js";
import { PAINTERS } from "./painters/index.js";
import { soundAction } from "./sounds.js";

/** In squares, as in the stylesheet. */
const FLOOR = { x: 0, y: 0, width: 9, height: 5 };
const MIDDLE = centreOf(FLOOR);
const SOURCE = { x: 1.5, y: MIDDLE.y };
const PIXELS_PER_SQUARE = 90;
/** Each shape at a size that fits, in feet. */
const SIZES = { cone: 20, line: 30, burst: 7 };

function footprintOf({ movement }: HazardDefinition, action: Action): Footprint {
  const { shape } = action.blast;
  const around = (outline: Point[], kind: Footprint["shape"], origin = MIDDLE): Footprint => {
    const { x, width } = boxAround(outline);
    return footprintFrom({
      shape: kind,
      origin,
      direction: 0,
      reach: x + width - origin.x,
      outlines: [outline],
      targets: [MIDDLE],
    });
  };
  const blast = (kind: keyof typeof SIZES, origin: Point, size = SIZES[kind]): Footprint =>
    around(
      outlineOf(
        aim(
          { ...action.blast, shape: kind, size, width: 5, direction: 0, ahead: 0, aside: 0 },
          origin,
          1 / 5,
        ),
      ),
      kind,
      origin,
    );
  if (movement) return blast("burst", MIDDLE, 2);
  if (shape === "area" || action.rise > 0) return around(squareAround(MIDDLE, 1.5), "area");
  if (shape !== "target") return blast(shape, shape === "burst" ? MIDDLE : SOURCE);
  const square = squareAround(MIDDLE, 0.5);
  return happens(action, "turn") ? around(square, "shot", SOURCE) : around(square, "spot");
}

function drawingOf(definition: HazardDefinition, action: Action, name: string): Drawing | null {
  const appearance = appearanceOf(definition, action, name);
  if (!appearance) return null;
  const part = definition.movement && PAINTERS[appearance.look].body ? "body" : "play";
  return {
    painter: appearance.look,
    element: appearance.element,
    part,
    footprint: footprintOf(definition, action),
    box: FLOOR,
    seed: 1,
  };
}

async function ownPicture(
  definition: HazardDefinition,
  action: Action,
): Promise<HTMLImageElement | HTMLVideoElement | null> {
  return loadOwnPicture(action.picture, footprintOf(definition, action), FLOOR).catch(() => {
    notify("warn", localize("TRIALS.Look.notLoaded", { path: action.picture }));
    return null;
  });
}

/** Shows the look at its height. */
export function showStill(
  stage: HTMLElement,
  definition: HazardDefinition,
  action: Action,
  name: string,
): void {
  const drawing = action.picture ? null : drawingOf(definition, action, name);
  stage.replaceChildren(
    ...(drawing ? [stillCanvas(drawing, PIXELS_PER_SQUARE, PAINTERS[drawing.painter].peak)] : []),
  );
}

/** With motion off, it only sounds, and shows a still. */
export async function playPreview(
  stage: HTMLElement,
  definition: HazardDefinition,
  action: Action,
  name: string,
): Promise<void> {
  const still = drawingOf(definition, action, name);
  const media = action.picture ? await ownPicture(definition, action) : null;
  if (still && !action.picture && shouldAnimate()) await prepareToPlay([still]);
  soundAction(definition, action, appearanceOf(definition, action, name), 1);
  if (media) {
    stage.replaceChildren(media);
    if (shouldAnimate()) await playOwnPicture(media);
  } else if (!still || action.picture || !shouldAnimate()) showStill(stage, definition, action, name);
  else {
    const travel = { trail: [SOURCE, { ...SOURCE, x: FLOOR.width - SOURCE.x }], seconds: 1.2 };
    const drawing: Drawing = definition.movement ? { ...still, part: "travel", travel } : still;
    const canvas = playingCanvas(drawing, PIXELS_PER_SQUARE);
    stage.replaceChildren(canvas);
    // The button is free meanwhile, and another press takes the stage.
    void wait(secondsOf(drawing) * 1000).then(
      () => canvas.isConnected && showStill(stage, definition, action, name),
    );
  }
}
