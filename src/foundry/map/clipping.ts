import { shapeWhere } from "../../core/geometry/contour.js";
import type { Box, Point } from "../../core/geometry/points.js";

/** The CSS `clip-path` that keeps an element, which fills `box` on the scene, to the places that pass a test. */
export function clipPathWhere(scene: Scene, box: Box, test: (point: Point) => boolean): string {
  const cornerOf = ({ x, y }: Point): string => `${(x - box.x).toFixed(1)} ${(y - box.y).toFixed(1)}`;
  const parts = shapeWhere(box, scene.grid.size / 2, test).map((part) => `M${part.map(cornerOf).join("L")}Z`);
  return `path("${parts.join("") || "M0 0"}")`;
}
