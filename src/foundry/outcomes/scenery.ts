// Outcomes that switch a scene's tiles, lights and ambient sounds. To Foundry, each is off while it is `hidden`.
import type { Point } from "../../core/geometry/points.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import { SWITCH_ACTIONS, TILE_ACTIONS } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize } from "../../text.js";
import { nameOnMap } from "../map/names.js";
import { nearestWithin, pickable, type Placeable, spotOf, tileAt } from "../map/placeables.js";
import {
  forEachTarget,
  instancesOf,
  type OutcomeHandler,
  type OutcomeHandlers,
  type Targeting,
} from "./registry.js";

type Action = (typeof TILE_ACTIONS | typeof SWITCH_ACTIONS)[number];

interface Layer<T extends Placeable> {
  type: Parameters<typeof instancesOf<T>>[0];
  icon: string;
  on(scene: Scene): T[];
  at(all: T[], point: Point, reach: number): T | undefined;
}

function targetingOf<T extends Placeable>({ type, icon, on, at }: Layer<T>): Targeting<T> {
  return {
    ...instancesOf(type),
    at: (scene, point) => at(pickable(on(scene)), point, scene.grid.size / 2),
    pins(scene) {
      return pickable(on(scene)).map((target) => {
        const [name, isOff] = [nameOnMap(target), target.hidden];
        const state = type === (TileDocument as unknown) ? "TRIALS.Target.hidden" : "TRIALS.Target.off";
        return {
          target,
          point: spotOf(target),
          label: isOff ? localize(state, { name }) : name,
          icon,
          isOff,
        };
      });
    },
  };
}

const tiles = targetingOf<TileDocument>({
  type: TileDocument,
  icon: "fa-solid fa-cubes",
  on: (scene) => scene.tiles.contents,
  at: tileAt,
});
const lights = targetingOf<AmbientLightDocument>({
  type: AmbientLightDocument,
  icon: "fa-solid fa-lightbulb",
  on: (scene) => scene.lights.contents,
  at: nearestWithin,
});
const sounds = targetingOf<AmbientSoundDocument>({
  type: AmbientSoundDocument,
  icon: "fa-solid fa-music",
  on: (scene) => scene.sounds.contents,
  at: nearestWithin,
});

/** In one write, so that a room's lamps go out together. They are of one type, and on one scene. */
async function switchTogether<T extends Placeable>(group: T[], action: Action): Promise<Change[]> {
  const updates: { _id: string | null; hidden: boolean }[] = [];
  const changes = group.map((target): Change => {
    const was = target.hidden;
    const is = action === "toggle" ? !was : action === "hide" || action === "off";
    if (is === was) return unchanged("alreadySo", nameOnMap(target), target.uuid);
    updates.push({ _id: target.id, hidden: is });
    return { document: target.uuid, field: "hidden", was, is };
  });
  const [first] = group;
  // The typings cannot match the updates to a type that varies.
  if (first && updates.length > 0)
    await first.parent?.updateEmbeddedDocuments(first.documentName as "Tile", updates);
  return changes;
}

const actionLabel = (action: Action): string => localize(`TRIALS.SceneryAction.${action}`);

function switching<K extends "tile" | "light" | "ambientSound", T extends Placeable>(
  actions: readonly Action[],
  targeting: Targeting<T>,
): OutcomeHandler<K, T> {
  const run = (action: Action, targets: T[]): Changes => {
    const scenes = [...new Set(targets.map(({ parent }) => parent))];
    // One that was picked twice is switched once.
    const groups = scenes.map((scene) => [...new Set(targets)].filter(({ parent }) => parent === scene));
    return forEachTarget(groups, (group) => switchTogether(group, action));
  };
  return {
    fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(actions, actionLabel))],
    targeting,
    detail: ({ action }: { action: Action }) => actionLabel(action),
    run: ({ action }: { action: Action }, { targets }) => run(action, targets),
  };
}

export const sceneryOutcomes: OutcomeHandlers<"tile" | "light" | "ambientSound"> = {
  tile: switching(TILE_ACTIONS, tiles),
  light: switching(SWITCH_ACTIONS, lights),
  ambientSound: switching(SWITCH_ACTIONS, sounds),
};
