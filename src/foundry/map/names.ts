// Names that tell a door, a token, a region or a hazard from the next on its scene.
import { MODULE_ID } from "../../constants.js";
import { bearingOf, type Landmark, landmarkNear, numberedApart } from "../../core/geometry/whereabouts.js";
import { localize } from "../../text.js";
import { doorsOn } from "./doors.js";
import { middleOfOutlines, outlinesOf, sceneIn } from "./outlines.js";
import { placeableNames } from "./placeables.js";
import { boxOfRegion } from "./regions.js";

interface Thing {
  readonly uuid: string;
  readonly name?: string | null;
}

const LANDMARK_SQUARES = 4;
const LONGEST_PART = 100;

/** A hazard's region is no place, and its name is a secret. */
function landmarksOn(scene: Scene): Landmark[] {
  const notes = scene.notes.contents.map(({ x, y, text, page, entry }) => ({
    name: text || page?.name || entry?.name || "",
    box: { x, y, width: 0, height: 0 },
  }));
  const regions = scene.regions
    .filter(({ behaviors, polygons }) => polygons.length > 0 && !behaviors.some(isOurs))
    .map((region) => ({ name: region.name, box: boxOfRegion(region) }));
  return [...notes, ...regions].filter(({ name }) => name.trim());
}

function isOurs({ type }: { type: string }): boolean {
  return type.startsWith(`${MODULE_ID}.`);
}

function titleOf(thing: Thing): string {
  if (!(thing instanceof WallDocument)) return thing.name ?? "";
  return localize(
    thing.door === CONST.WALL_DOOR_TYPES.SECRET ? "TRIALS.Target.secretDoor" : "TRIALS.Target.door",
  );
}

export function withNumber(name: string, number: number): string {
  return localize("TRIALS.Target.numbered", { name, number });
}

/** What has a name of its own that nothing else has keeps it. */
function namesAmong(things: Thing[], scene: Scene): Map<Thing, string> {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const landmarks = landmarksOn(scene);
  const counts = new Map<string, number>();
  for (const title of things.map(titleOf)) counts.set(title, (counts.get(title) ?? 0) + 1);

  const names = things.map((thing) => {
    const title = titleOf(thing);
    const isPlain = counts.get(title) === 1 && !(thing instanceof WallDocument);
    const outlines = isPlain ? [] : outlinesOf(thing, scene);
    if (outlines.length === 0) return title;
    const point = middleOfOutlines(outlines);
    const others =
      thing instanceof RegionDocument ? landmarks.filter(({ name }) => name !== title) : landmarks;
    const landmark = landmarkNear(point, others, LANDMARK_SQUARES * scene.grid.size)?.name;
    return localize(landmark ? "TRIALS.Target.near" : "TRIALS.Target.bearing", {
      title: title.slice(0, LONGEST_PART),
      bearing: localize(`TRIALS.Bearing.${bearingOf(point, { x, y, width, height })}`),
      landmark: landmark?.slice(0, LONGEST_PART) ?? "",
    });
  });
  const distinct = numberedApart(names, withNumber);
  return new Map(things.map((thing, index) => [thing, distinct[index] ?? ""]));
}

const NAMERS: Record<string, ((scene: Scene) => Map<Thing, string>) | undefined> = {
  Wall: (scene) => namesAmong(doorsOn(scene), scene),
  Token: (scene) => namesAmong(scene.tokens.contents, scene),
  Region: (scene) => namesAmong(scene.regions.contents, scene),
  RegionBehavior: (scene) =>
    namesAmong(
      scene.regions.contents.flatMap(({ behaviors }) => behaviors.filter(isOurs)),
      scene,
    ),
  Tile: (scene) => placeableNames(scene.tiles.contents, scene),
  AmbientLight: (scene) => placeableNames(scene.lights.contents, scene),
  AmbientSound: (scene) => placeableNames(scene.sounds.contents, scene),
};

/** A name depends on all the others, so they are worked out together, and kept only until the caller has done. */
const recent = new Map<string, Map<Thing, string>>();

/** Of every document of one type. */
export function namesOn(scene: Scene, documentName: string): Map<Thing, string> {
  const key = `${scene.id}.${documentName}`;
  if (recent.size === 0) queueMicrotask(() => recent.clear());
  const names = recent.get(key) ?? NAMERS[documentName]?.(scene) ?? new Map<Thing, string>();
  recent.set(key, names);
  return names;
}

/** Any document will do. One that is on no scene has its own name. */
export function nameOnMap(thing: Thing): string {
  const scene = sceneIn(thing.uuid);
  return (scene && namesOn(scene, thing.uuid.split(".").at(-2) ?? "").get(thing)) ?? titleOf(thing);
}
