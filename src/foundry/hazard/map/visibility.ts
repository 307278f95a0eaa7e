// How well a character sees a placed hazard.
import { brightest, type Light } from "../../../core/geometry/lighting.js";
import { facingOf } from "../../map/lights.js";
import { elevationIn } from "../../map/regions.js";
import { visionOf, Sight, type Viewpoint } from "../../map/sight.js";
import { sensesOf } from "../creatures.js";
import { pointsInReach } from "../reach.js";
import { type TriggerArea, heightOf, pointsOf, type TokenSpot, spotOf } from "../trigger-area.js";

export type HazardVisibility = (actor: Actor) => Light;

/** Null when it is out of range, or behind a wall. */
export function visibilityFrom(
  token: TokenDocument,
  sight: Sight,
  triggerArea: TriggerArea,
  spot: TokenSpot,
  facing: () => number,
): HazardVisibility | null {
  const { scene, region, definition } = triggerArea;
  const points = pointsInReach(triggerArea, spot, definition.notice.range, "sight");
  if (points.length === 0) return null;
  const viewpoint: Viewpoint = { step: spot.step, facing: facing() };
  const elevation = elevationIn(region, heightOf(triggerArea, spot.step));
  return (actor) => {
    const vision = visionOf(token, scene, actor, sensesOf(actor));
    const glows = definition.glow > 0;
    return brightest(points.map(({ x, y }) => sight.lightAt({ x, y, elevation }, viewpoint, vision, glows)));
  };
}

/** The best that any of these steps could give, walls aside. It saves looking from each at what lies in the dark. */
export function bestVisibility(
  token: TokenDocument,
  sight: Sight,
  triggerArea: TriggerArea,
  spots: TokenSpot[],
): HazardVisibility {
  const { scene, region, definition } = triggerArea;
  const [step, points] = [spots[0]?.step, pointsOf(triggerArea)];
  const isLevel = (spot: TokenSpot): boolean =>
    spot.step.elevation === step?.elevation && spot.step.level === step.level;
  if (!scene.tokenVision || !step || points.length > spots.length || !spots.every(isLevel))
    return () => "bright";
  const elevation = elevationIn(region, heightOf(triggerArea, step));
  return (actor) => {
    const vision = visionOf(token, scene, actor, sensesOf(actor));
    const glows = definition.glow > 0;
    return brightest(points.map(({ x, y }) => sight.bestLightAt({ x, y, elevation }, step, vision, glows)));
  };
}

/** From where the token stands. */
export function visibilityOf(token: TokenDocument, triggerArea: TriggerArea): HazardVisibility | null {
  return visibilityFrom(token, new Sight(token, triggerArea.scene), triggerArea, spotOf(token), () =>
    facingOf(token._source),
  );
}
