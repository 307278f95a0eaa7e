import { MODULE_ID } from "../../../constants.js";
import type { Point } from "../../../core/geometry/points.js";
import { hazardSchema } from "../../../core/hazard/definition.js";
import { hazardEngine } from "../../../core/hazard/engine.js";
import { check } from "../../../core/schema.js";
import { localize, notify, reportError } from "../../../text.js";
import { explainUnreadable, readTrial } from "../../trial/document.js";
import { type Blueprint, DRAG_TYPE, loadLibrary, rescaled } from "../library.js";
import { type HazardItem, kindOfItem } from "../models.js";
import { place } from "./placing.js";

interface Drop extends Partial<Point> {
  type?: string;
  uuid?: string;
  id?: string;
  blueprint?: Blueprint;
}

/** Foundry needs its answer at once, so this reads only what is at hand: a world Item or a pack's index. */
function isHazardDrop({ type, uuid }: Drop): boolean {
  if (type === DRAG_TYPE) return true;
  if (type !== "Item" || typeof uuid !== "string") return false;
  if (uuid.startsWith(`Compendium.${MODULE_ID}.`)) return true;
  const entry = fromUuidSync(uuid, { strict: false }) as { type?: string } | null;
  return kindOfItem(entry?.type) !== undefined;
}

/** False when the drop is ours; any other is left to Foundry. */
export function onCanvasDrop({ scene }: { scene: Scene | null }, drop: Drop): boolean {
  if (!isHazardDrop(drop)) return true;
  const { x, y } = drop;
  if (!game.user.isGM) notify("warn", localize("TRIALS.Hazard.gmPlaces"));
  else if (x === undefined || y === undefined) notify("warn", localize("TRIALS.Hazard.notOnActor"));
  else if (!scene) notify("warn", localize("TRIALS.Hazard.noScene"));
  else placeDropped(scene, drop, { x, y }).catch(reportError);
  return false;
}

/** pf2e hands an Item that lands on a token to its sheet, with the place where it landed. */
export function onActorSheetDrop(_actor: unknown, _sheet: unknown, drop: object): boolean {
  return onCanvasDrop({ scene: canvas.scene }, drop);
}

async function placeDropped(scene: Scene, drop: Drop, centre: Point): Promise<void> {
  const blueprint = drop.type === DRAG_TYPE ? await readOwnDrop(drop) : await readItem(drop.uuid ?? "");
  if (typeof blueprint === "object") await place(scene, blueprint, centre);
  else notify("warn", blueprint ?? localize("TRIALS.Hazard.itemGone"));
}

/** A drag can come from any window, so what it carries is checked. */
async function readOwnDrop({ id, blueprint }: Drop): Promise<Blueprint | string | undefined> {
  if (!blueprint) {
    const entry = (await loadLibrary()).find((one) => one.id === id);
    return entry && rescaled(entry);
  }
  const checked = check(hazardSchema, blueprint.definition);
  return checked.ok
    ? { ...blueprint, definition: checked.value }
    : explainUnreadable({ ...checked, newer: false });
}

/** The reason, if it cannot be read. */
export async function readItem(uuid: string): Promise<Blueprint | string | undefined> {
  const item = (await fromUuid(uuid)) as HazardItem | null;
  const kind = kindOfItem(item?.type);
  if (!item || !kind) return undefined;
  const opened = readTrial(hazardEngine, item);
  if (!opened.ok) return explainUnreadable(opened);

  // Field by field, because systems add their own to these objects.
  const { value, gm } = item.system.description;
  const { book, page, custom } = item.system.source;
  const definition = { ...opened.value.definition, kind };
  return {
    name: item.name,
    img: item.img,
    description: { value, gm },
    source: { book, page, custom },
    definition,
  };
}
