// A field's targets, drawn by templates/outcomes/targets.hbs under the names that they have now.
import type { TargetKind } from "../../core/links/fields.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize } from "../../text.js";
import type { Fields } from "../forms/fields.js";
import { sceneIn } from "../map/outlines.js";
import { fullUuid } from "../outcomes/links.js";
import { targetingFor } from "../outcomes/registry.js";
import { resolveTarget, targetOf } from "../outcomes/resolving.js";
import { findDocument } from "../trial/document.js";
import { outlinesAt } from "./highlighting.js";

interface TargetRow extends Target {
  isOnMap?: boolean;
  isBroken?: boolean;
  /** Why it is broken, or the other scene that it is on. */
  note?: string;
}

export interface TargetList {
  kind: string;
  path: string;
  items: TargetRow[];
  hint: string;
  canPick: boolean;
}

/** A form does not know its trial's scene. Only a scene and its copies have a document of one id, so the viewed one comes first. */
function sceneWith(target: Target): Scene | undefined {
  if (!target.uuid.startsWith(".")) return undefined;
  const scenes = [game.scenes.current ?? [], game.scenes.contents].flat();
  return scenes.find((scene) => findDocument(fullUuid(target, scene))) ?? scenes[0];
}

function rowOf(kind: TargetKind, target: Target): TargetRow {
  const { uuid, document, fault } = resolveTarget(kind, target, sceneWith(target));
  if (fault) return { uuid, name: target.name, isBroken: true, note: localize(`TRIALS.LinkFault.${fault}`) };
  if (!document) return target;
  const scene = sceneIn(uuid);
  const note = scene && scene !== game.scenes.current ? scene.name : "";
  return { ...targetOf(kind, document), note, isOnMap: outlinesAt(uuid).length > 0 };
}

export function targetList(fields: Fields, name: string, kind: TargetKind): TargetList {
  return {
    kind,
    path: fields.pathOf(name),
    items: fields.valueOf<Target[]>(name).map((target) => rowOf(kind, target)),
    hint: localize(`TRIALS.TargetHint.${kind}`),
    canPick: targetingFor(kind)?.at !== undefined,
  };
}

/** In full, of the list of targets that this element is in. */
export function uuidsListedAround(element: Element): string[] {
  const rows = element.closest("[data-targets]")?.querySelectorAll<HTMLElement>(".tnt-target") ?? [];
  return [...rows].map(({ dataset }) => dataset.highlights ?? "");
}
