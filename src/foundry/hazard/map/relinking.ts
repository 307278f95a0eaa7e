// A hazard that comes from a file still names the doors and tokens of the place where it stood.
import type { Point } from "../../../core/geometry/points.js";
import type { HazardDefinition, Trigger } from "../../../core/hazard/definition.js";
import type { Target } from "../../../core/trial/outcomes.js";
import { nearestDoor } from "../../map/doors.js";
import { nameOnMap, namesOn } from "../../map/names.js";
import { tokenAt } from "../../map/tokens.js";
import { documentNameOf, fullUuid, isOnAScene, mapTargets, targetsIn } from "../../outcomes/links.js";
import { findDocument } from "../../trial/document.js";

/** How near a door a trap must be dropped to be bound to it. */
export const DOOR_SQUARES = 2;

function isLost(target: Target, scene: Scene): boolean {
  return isOnAScene(target) && !findDocument(fullUuid(target, scene));
}

export function lostTargets(definition: HazardDefinition, scene: Scene): Target[] {
  return targetsIn(definition).filter((target) => isLost(target, scene));
}

/** Only if there is just one of that name. A door's says only where it is, which means nothing on another map. */
function namesake({ uuid, name }: Target, scene: Scene): Target | undefined {
  const type = documentNameOf(uuid) ?? "";
  const named = type === "Wall" ? [] : [...namesOn(scene, type)];
  const [found, another] = named.filter(([one, its]) => its === name || one.name === name);
  return found && !another ? { uuid: found[0].uuid, name } : undefined;
}

/** The door or the object that it was dropped at, unless its trigger was bound to this scene on purpose. */
function triggerAt({ kind, targets }: Trigger, scene: Scene, point: Point): Target | undefined {
  if (targets.some((target) => !target.uuid.startsWith(".") && !isLost(target, scene))) return undefined;
  const door = kind === "door" && nearestDoor(scene, point, DOOR_SQUARES * scene.grid.size);
  if (door) return { uuid: door.uuid, name: nameOnMap(door) };
  const token = kind === "object" && targets.length > 0 && tokenAt(scene, point);
  return token ? { uuid: token.uuid, name: nameOnMap(token) } : undefined;
}

/** What each trigger is to be bound to instead. One door or token is taken only once, and by no trigger if one has it. */
function newBindings(triggers: Trigger[], scene: Scene, point: Point): (Target | undefined)[] {
  const found = triggers.map((trigger) => triggerAt(trigger, scene, point));
  const held = triggers.flatMap(({ targets }) => targets.map((target) => fullUuid(target, scene)));
  return found.map((target, index) => {
    const isFirst = found.findIndex((other) => other?.uuid === target?.uuid) === index;
    return target && isFirst && !held.includes(target.uuid) ? target : undefined;
  });
}

/** Binds it to what it was dropped at, and finds the rest by name. An outcome aimed at its old door follows it. */
export function relinked(written: HazardDefinition, scene: Scene, point: Point): HazardDefinition {
  const bindings = newBindings(written.triggers, scene, point);
  const successorOf = ({ uuid }: Target): Target | undefined =>
    bindings[written.triggers.findIndex(({ targets }) => targets.length === 1 && targets[0]?.uuid === uuid)];
  const definition = mapTargets(written, (targets) =>
    targets.map(
      (target) => successorOf(target) ?? ((isLost(target, scene) && namesake(target, scene)) || target),
    ),
  );
  for (const [index, trigger] of definition.triggers.entries()) {
    const bound = bindings[index];
    if (bound) trigger.targets = [bound];
  }
  return definition;
}
