import type { Point } from "../../../core/geometry/points.js";
import { hazardSchema } from "../../../core/hazard/definition.js";
import { hazardMigrations } from "../../../core/hazard/migrations.js";
import { check } from "../../../core/schema.js";
import { migrate } from "../../../core/trial/migrations.js";
import { localize, notify } from "../../../text.js";
import { explainUnreadable } from "../../trial/document.js";
import { DRAG_TYPE, type Drop } from "../dragging.js";
import { type Blueprint, loadLibrary, rescaled } from "../library.js";
import { type HazardItem, kindOfItem } from "../models.js";
import { readBlueprint } from "../reading.js";
import { drawPath, lacksPath } from "./drawing-path.js";
import { place, PlacingError } from "./placing.js";

export async function placeDropped(scene: Scene, drop: Drop, centre: Point): Promise<void> {
  const blueprint = await readDrop(drop);
  if (typeof blueprint !== "object") return notify("warn", blueprint ?? localize("TRIALS.Hazard.itemGone"));
  await placeBlueprint(scene, blueprint, centre);
}

export async function placeBlueprint(scene: Scene, blueprint: Blueprint, centre: Point): Promise<void> {
  try {
    const placed = await place(scene, blueprint, centre);
    if (placed && lacksPath(blueprint.definition)) await drawPath(placed);
  } catch (error) {
    if (!(error instanceof PlacingError)) throw error;
    notify("warn", error.message);
  }
}

/** The reason, if it cannot be read. */
export function readDrop(drop: Drop): Promise<Blueprint | string | undefined> {
  return drop.type === DRAG_TYPE ? readOwnDrop(drop) : readItem(drop.uuid ?? "");
}

/** A drag can come from any window, so what it carries is checked. */
async function readOwnDrop({ id, blueprint }: Drop): Promise<Blueprint | string | undefined> {
  if (!blueprint) {
    const entry = (await loadLibrary()).find((one) => one.id === id);
    return entry && rescaled(entry);
  }
  const checked = check(hazardSchema, migrate(blueprint.definition, "definition", hazardMigrations));
  return checked.ok
    ? { ...blueprint, definition: checked.value }
    : explainUnreadable({ ...checked, newer: false });
}

/** The reason, if it cannot be read. */
export async function readItem(uuid: string): Promise<Blueprint | string | undefined> {
  const item = (await fromUuid(uuid)) as HazardItem | null;
  if (!item || !kindOfItem(item.type)) return undefined;
  const opened = readBlueprint(item);
  return opened.ok ? opened.value : explainUnreadable(opened);
}
