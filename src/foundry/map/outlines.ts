// Where a document lies on its scene.
import { boxAround, centreOf, grow, pairUp, type Point } from "../../core/geometry/points.js";
import { endsOf } from "./doors.js";
import { cornersOf, cornersOfTile } from "./placeables.js";
import { placeOf } from "./tokens.js";

/** The corners of a shape, or the two ends of a line. */
export type Outline = Point[];

export function squareAround({ x, y }: Point, { grid }: Scene): Outline {
  return cornersOf(grow({ x, y, width: 0, height: 0 }, grid.size / 2));
}

/** Of the scene that a UUID is within. */
export function sceneIn(uuid: string): Scene | undefined {
  return uuid.startsWith("Scene.") ? game.scenes.get(uuid.split(".", 2)[1] ?? "") : undefined;
}

/** Empty for what is not on this scene. A journal page is where its map notes are. */
export function outlinesOf(document: { readonly uuid: string }, scene: Scene): Outline[] {
  if (document instanceof JournalEntryPage) {
    const notes = scene.notes.filter((note) =>
      note.pageId ? note.page === document : note.entry === document.parent && note.entry?.pages.size === 1,
    );
    return notes.map((note) => squareAround(note, scene));
  }
  if (sceneIn(document.uuid) !== scene) return [];
  if (document instanceof WallDocument) return [endsOf(document)];
  if (document instanceof TileDocument) return [cornersOfTile(document)];
  if (document instanceof TokenDocument) return [cornersOf({ ...placeOf(document), ...document.getSize() })];
  if (document instanceof AmbientLightDocument || document instanceof AmbientSoundDocument)
    return [squareAround(document, scene)];
  const region = document instanceof RegionBehavior ? document.parent : document;
  return region instanceof RegionDocument ? region.polygons.map(({ points }) => pairUp(points)) : [];
}

export function middleOfOutlines(outlines: Outline[]): Point {
  return centreOf(boxAround(outlines.flat()));
}
