// A link to something on a trial's own scene leaves the scene out, so that a copy of the scene links to its own.
import type { Target } from "../../core/trial/outcomes.js";
import { listOf } from "../../text.js";

function isTarget(value: unknown): value is Target {
  return typeof value === "object" && value !== null && "uuid" in value && "name" in value;
}

export function mapTargets<T>(definition: T, change: (targets: Target[]) => Target[]): T {
  const visit = (_key: string, value: unknown): unknown =>
    Array.isArray(value) && value.every(isTarget) ? change(value) : value;
  return JSON.parse(JSON.stringify(definition, visit)) as T;
}

export function targetsIn(definition: unknown): Target[] {
  const found: Target[] = [];
  mapTargets(definition, (targets) => {
    found.push(...targets);
    return targets;
  });
  return found;
}

export function namesOf(targets: Target[]): string {
  return listOf([...new Set(targets.map(({ name, uuid }) => name || uuid))]);
}

/** The type of document that a UUID names stands before its id. */
export function documentNameOf(uuid: string): string | undefined {
  return uuid.split(".").at(-2);
}

/** Such as a door, a token, a tile or a placed hazard. */
export function isOnAScene({ uuid }: Target): boolean {
  return uuid.startsWith(".") || uuid.startsWith("Scene.");
}

export function withLinksWithin<T>(definition: T, scene: Scene): T {
  const shorten = (uuid: string): string =>
    uuid.startsWith(`${scene.uuid}.`) ? uuid.slice(scene.uuid.length) : uuid;
  return mapTargets(definition, (targets) =>
    targets.map((target) => ({ ...target, uuid: shorten(target.uuid) })),
  );
}

export function fullUuid({ uuid }: Target, scene: Scene | null | undefined): string {
  return uuid.startsWith(".") ? `${scene?.uuid ?? "Scene.none"}${uuid}` : uuid;
}
