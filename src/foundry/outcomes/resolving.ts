// What a link leads to now, or why it leads nowhere. It asks nothing of the server.
import type { LinkFault } from "../../core/links/graph.js";
import type { Target } from "../../core/trial/outcomes.js";
import { nameOnMap } from "../map/names.js";
import { sceneIn } from "../map/outlines.js";
import { findDocument } from "../trial/document.js";
import { fullUuid } from "./links.js";
import { type LinkedDocument, targetingFor } from "./registry.js";

export interface Resolved {
  uuid: string;
  /** Not given for what is in a compendium. */
  document?: LinkedDocument;
  fault?: LinkFault;
}

/** A page is taken to be there if its journal is, since an index lists no pages. */
export function isInPack(uuid: string): boolean {
  const [, scope, name, ...rest] = uuid.split(".");
  const index = game.packs.get(`${scope}.${name}`)?.index;
  // Older UUIDs leave out the type of document.
  return rest.slice(0, 2).some((id) => index?.has(id));
}

/** `scene` is that of the trial which holds the link. */
export function resolveTarget(kind: string, target: Target, scene: Scene | undefined): Resolved {
  if (target.uuid.startsWith(".") && !scene) return { uuid: target.uuid, fault: "noScene" };
  const uuid = fullUuid(target, scene);
  if (uuid.startsWith("Compendium.")) return isInPack(uuid) ? { uuid } : { uuid, fault: "notInPack" };
  const found = findDocument(uuid);
  if (!found)
    return { uuid, fault: uuid.startsWith("Scene.") && !sceneIn(uuid) ? "sceneDeleted" : "deleted" };
  const document = targetingFor(kind)?.accept(found);
  if (!document) return { uuid, fault: "wrongKind" };
  const isWall = document instanceof WallDocument && document.door === CONST.WALL_DOOR_TYPES.NONE;
  return isWall ? { uuid, fault: "notADoor" } : { uuid: document.uuid, document };
}

export function targetOf(kind: string, document: LinkedDocument): Target {
  return { uuid: document.uuid, name: targetingFor(kind)?.nameOf?.(document) ?? nameOnMap(document) };
}
