import { onViewedLevel, viewedFloor } from "../../compat.js";
import type { Point } from "../../core/geometry/points.js";
import { inSceneUnits, shapesFor } from "./area.js";
import type { Blueprint } from "./library.js";
import { BEHAVIOR_TYPE } from "./models.js";

const REGION_COLOUR = "#c0392b";

/** v14 leaves a region's top out of it, so even a floor trap needs some height. */
const LEAST_HEIGHT_FEET = 1;

export async function place(scene: Scene, blueprint: Blueprint, centre: Point): Promise<void> {
  const { name, img, description, source = {}, definition } = blueprint;
  const system = {
    description: { ...description },
    source,
    definition: JSON.stringify(definition),
    icon: img,
  };
  const floor = viewedFloor();
  const height = inSceneUnits(Math.max(definition.area.height, LEAST_HEIGHT_FEET), scene.grid);

  await scene.createEmbeddedDocuments("Region", [
    {
      name,
      color: REGION_COLOUR,
      shapes: shapesFor(definition.area, centre, scene.grid),
      elevation: { bottom: floor, top: floor + height },
      // Never drawn for players. What each user knows of is drawn by our markers instead.
      visibility: CONST.REGION_VISIBILITY.LAYER,
      behaviors: [{ name, type: BEHAVIOR_TYPE, system }],
      ...onViewedLevel(),
    },
  ]);
}
