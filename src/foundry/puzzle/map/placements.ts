// Where a mechanism stands is kept in its scene's flags, so that it goes wherever the scene does.
import * as v from "valibot";
import { deletionOf } from "../../../compat.js";
import { MODULE_ID } from "../../../constants.js";
import type { Point } from "../../../core/geometry/points.js";
import type { AnyPuzzle } from "../../../core/puzzle/kind.js";
import type { PuzzleDefinition } from "../../../core/puzzle/play/definition.js";
import { puzzleEngine } from "../../../core/puzzle/play/engine.js";
import { figure, wholeNumber } from "../../../core/schema.js";
import { findDocument, type TrialDocument } from "../../trial/document.js";
import { readTrial } from "../../trial/reading.js";
import { isPuzzlePage, type PuzzlePage } from "../model.js";

const PLACEABLE_KINDS = ["sequence", "floor", "lights", "beam", "lever"];

const pointSchema = v.object({ x: figure, y: figure });

const placementSchema = v.object({
  /** The UUID of its puzzle. */
  page: v.string(),
  /** The id of the scene that it was put on. A copy of that scene has another, and gets a puzzle of its own. */
  scene: v.string(),
  /** The middle of the board's first square. */
  origin: pointSchema,
  /** How far the GM has moved each piece, by the keys of layout.ts. Foundry merges them, so two GMs' moves both count. */
  shifts: v.optional(v.record(v.string(), pointSchema), {}),
  /** A floor's quarter turns, clockwise. With none it is crossed from the south. */
  turns: v.optional(wholeNumber(0, 3), 0),
  elevation: figure,
  level: v.optional(v.string()),
  /** Its page was made for this scene, and goes with it. */
  ownsPage: v.optional(v.boolean(), false),
});
export type Placement = v.InferOutput<typeof placementSchema>;

export interface Placed {
  scene: Scene;
  placement: Placement;
  page: PuzzlePage;
  puzzle: AnyPuzzle;
}

export function isPlaceableKind(kind: string): boolean {
  return PLACEABLE_KINDS.includes(kind);
}

export function canBePlaced({ puzzle }: Pick<PuzzleDefinition, "puzzle">): boolean {
  return isPlaceableKind(puzzle?.kind ?? "");
}

/** Foundry would expand the dots of a UUID. */
function keyOf(uuid: string): string {
  return uuid.replaceAll(".", "_");
}

const parsed = new WeakMap<Scene, Placement[]>();
// Nothing is parsed before this file has loaded, so there is no need to listen sooner.
Hooks.on("updateScene", (scene) => void parsed.delete(scene));

export function placementsOn(scene: Scene): Placement[] {
  const placements =
    parsed.get(scene) ??
    Object.values(scene.getFlag(MODULE_ID, "pieces") ?? {}).flatMap((stored) => {
      const result = v.safeParse(placementSchema, stored);
      return result.success ? result.output : [];
    });
  parsed.set(scene, placements);
  return placements;
}

function resolve(scene: Scene, placement: Placement): Placed[] {
  const page = placement.scene === scene.id && findDocument(placement.page);
  if (!page || !isPuzzlePage(page)) return [];
  const opened = readTrial(puzzleEngine, page);
  const puzzle = opened.ok ? opened.value.definition.puzzle : null;
  return puzzle && canBePlaced({ puzzle }) ? [{ scene, placement, page, puzzle }] : [];
}

export function placedOn(scene: Scene | null | undefined): Placed[] {
  return scene ? placementsOn(scene).flatMap((placement) => resolve(scene, placement)) : [];
}

export function placedOf({ uuid }: Pick<TrialDocument, "uuid">): Placed | undefined {
  const own = (scene: Scene): Placed[] =>
    placementsOn(scene).flatMap((placement) => (placement.page === uuid ? resolve(scene, placement) : []));
  return game.scenes.contents.flatMap(own)[0];
}

export type PlacementChange = Partial<Omit<Placement, "shifts">> & { shifts?: Record<string, Point> };

/** In one write. Both are by the UUIDs of pages. */
export async function storePlacements(
  scene: Scene,
  changes: Record<string, PlacementChange>,
  removed: string[] = [],
): Promise<void> {
  const changed = Object.entries(changes).map(([uuid, change]) => [keyOf(uuid), change]);
  const pieces = { ...deletionOf(removed.map(keyOf)), ...Object.fromEntries(changed) };
  const isThere = (): boolean => game.scenes.has(scene.id ?? "");
  if (!isThere()) return;
  // It is no fault if somebody has just deleted the scene.
  await scene.update({ flags: { [MODULE_ID]: { pieces } } }).catch((error: unknown) => {
    if (isThere()) throw error;
  });
}
