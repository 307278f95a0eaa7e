// How well a character sees a placed hazard.
import { brightest, type Light } from "../../../core/geometry/lighting.js";
import { facingOf } from "../../map/lights.js";
import { elevationIn } from "../../map/regions.js";
import { eyesOf, Sight, type Viewpoint } from "../../map/sight.js";
import { sensesOf } from "../creatures.js";
import { type Ground, heightOf, pointsInReach, type Spot, spotOf } from "./ground.js";

/** Null when it is out of range, or behind a wall. */
export type View = (actor: Actor) => Light | null;

export function viewFrom(
  token: TokenDocument,
  sight: Sight,
  ground: Ground,
  spot: Spot,
  facing: number,
): View {
  const { scene, region, definition } = ground;
  const points = pointsInReach(ground, spot, definition.notice.range, "sight");
  if (points.length === 0) return () => null;
  const viewpoint: Viewpoint = { step: spot.step, facing };
  const elevation = elevationIn(region, heightOf(ground, spot.step));
  return (actor) => {
    const eyes = eyesOf(token, scene, actor, sensesOf(actor));
    const glows = definition.glow > 0;
    return brightest(points.map(({ x, y }) => sight.lightAt({ x, y, elevation }, viewpoint, eyes, glows)));
  };
}

/** From where the token stands. */
export function viewOf(token: TokenDocument, ground: Ground): View {
  return viewFrom(token, new Sight(token, ground.scene), ground, spotOf(token), facingOf(token._source));
}
