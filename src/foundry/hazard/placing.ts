import { onViewedLevel, viewedFloor } from "../../compat.js";
import type { Point } from "../../core/geometry/points.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import { MODULE_ID } from "../constants.js";
import { localize, notify, reportError } from "../text.js";
import { explainUnreadable, readTrial } from "../trial/document.js";
import { inSceneUnits, shapesFor } from "./area.js";
import { BEHAVIOR_TYPE, type HazardItem, kindOfItem } from "./models.js";

const REGION_COLOUR = "#c0392b";

/** v14 leaves a region's top out of it, so even a floor trap needs some height. */
const LEAST_HEIGHT_FEET = 1;

interface Drop extends Point {
  type?: string;
  uuid?: string;
}

/** Foundry needs its answer at once, so this reads only what is at hand: a world Item or a pack's index. */
function isHazardDrop({ type, uuid }: Drop): boolean {
  if (type !== "Item" || typeof uuid !== "string") return false;
  if (uuid.startsWith(`Compendium.${MODULE_ID}.`)) return true;
  const entry = fromUuidSync(uuid, { strict: false }) as { type?: string } | null;
  return kindOfItem(entry?.type) !== undefined;
}

/** False when the drop is ours; any other is left to Foundry. */
export function onCanvasDrop({ scene }: { scene: Scene | null }, drop: Drop): boolean {
  if (!isHazardDrop(drop)) return true;
  if (!game.user.isGM) notify("warn", localize("TRIALS.Hazard.gmPlaces"));
  else if (!scene) notify("warn", localize("TRIALS.Hazard.noScene"));
  else place(scene, drop).catch(reportError);
  return false;
}

async function place(scene: Scene, drop: Drop): Promise<void> {
  const item = (await fromUuid(drop.uuid ?? "")) as HazardItem | null;
  const kind = kindOfItem(item?.type);
  if (!item || !kind) return notify("warn", localize("TRIALS.Hazard.itemGone"));
  const opened = readTrial(hazardEngine, item);
  if (!opened.ok) return notify("error", explainUnreadable(opened));

  const definition = { ...opened.value.definition, kind };
  const { name, img, system } = item;
  const behavior = {
    name,
    type: BEHAVIOR_TYPE,
    system: {
      description: { value: system.description.value, gm: system.description.gm },
      source: { book: system.source.book, page: system.source.page, custom: system.source.custom },
      definition: JSON.stringify(definition),
      icon: img,
    },
  };
  const floor = viewedFloor();
  const height = inSceneUnits(Math.max(definition.area.height, LEAST_HEIGHT_FEET), scene.grid);

  await scene.createEmbeddedDocuments("Region", [
    {
      name,
      color: REGION_COLOUR,
      shapes: shapesFor(definition.area, { x: drop.x, y: drop.y }, scene.grid),
      elevation: { bottom: floor, top: floor + height },
      // Never drawn for players. What each user knows of is drawn by our markers instead.
      visibility: CONST.REGION_VISIBILITY.LAYER,
      behaviors: [behavior],
      ...onViewedLevel(),
    },
  ]);
}
