// What we rely on in regions, walls and the HUD.
import { isInert, isOnLevelOf, levelsOf, onViewedLevel, wallConstants } from "../../../compat.js";
import { type Box, distanceBetween, type Point } from "../../../core/geometry/points.js";
import { boxOfRegion } from "../../map/regions.js";
import { placeOf, targetedTokens } from "../../map/tokens.js";
import { wallsOf } from "../../map/walls.js";
import { TRAP_SQUARE } from "../job/trap.js";
import { expectSame, fail, listening, present, presentSoon } from "../support/expect.js";
import { corner, middle, type Scratch, SQUARE } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";

function regionOf(scratch: Scratch): RegionDocument {
  return (scratch.get("trap") as unknown as { parent: RegionDocument }).parent;
}

function regionPolygons(scratch: Scratch): void {
  const { x, y, width, height } = boxOfRegion(regionOf(scratch));
  expectSame(
    "polygons",
    { x, y, width, height },
    { ...corner(...TRAP_SQUARE), width: SQUARE, height: SQUARE },
  );
}

function testPoint(scratch: Scratch): void {
  const region = regionOf(scratch);
  const [column, row] = TRAP_SQUARE;
  const floor = region.elevation.bottom ?? 0;
  const expectAt = (point: Point, height: number, isInside: boolean): void => {
    const elevated = { ...point, elevation: floor + height };
    expectSame(`testPoint(${JSON.stringify(elevated)})`, region.testPoint(elevated), isInside);
  };
  expectAt(middle(column, row), 0, true);
  expectAt(middle(column + 1, row), 0, false);
  expectAt(middle(column, row), 5, false);
}

function regionConcealed(scratch: Scratch): void {
  const region = regionOf(scratch);
  expectSame("region.visibility", region.visibility, 0);
  expectSame("isInert(region)", isInert(region), false);
  if (region.parent?.isView) expectSame("region.levels", levelsOf(region), onViewedLevel().levels ?? []);
  expectSame("isOnLevelOf(region, token)", isOnLevelOf(region, placeOf(scratch.get("token"))), true);
}

async function hudLayer(scratch: Scratch): Promise<void> {
  scratch.viewedScene();
  const selector = `#hud .tnt-marker[data-trial="${scratch.get("trap").uuid}"] polygon:not(.tnt-blast)`;
  const outline = await presentSoon("#hud .tnt-marker", () => document.querySelector(selector));
  const { x, y, width, height } = outline.getBoundingClientRect();
  const drawnAt = canvas.canvasCoordinatesFromClient({ x: x + width / 2, y: y + height / 2 });
  const off = Math.round(distanceBetween(drawnAt, middle(...TRAP_SQUARE)));
  if (off > SQUARE / 4) fail("TRIALS.SelfCheck.Cause.markerOff", { off });
}

/** The scratch scene has no padding, so it asks one that is never saved. */
function sceneEdges(): void {
  const size = { width: 8 * SQUARE, height: 4 * SQUARE };
  const padded = new Scene.implementation({ name: "-", ...size, padding: 0.25, grid: { size: SQUARE } });
  const plain = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });
  const { sceneRect, rect } = padded.dimensions;
  expectSame("dimensions.sceneRect", plain(sceneRect), { ...corner(2, 1), ...size });
  expectSame("dimensions.rect", plain(rect), { x: 0, y: 0, width: 12 * SQUARE, height: 6 * SQUARE });
}

function stagePivot(scratch: Scratch): void {
  scratch.viewedScene();
  const { x, y } = present("canvas.stage", canvas.stage).pivot;
  const to = middle(6, 5);
  canvas.pan(to);
  const { pivot } = present("canvas.stage", canvas.stage);
  const found = { x: Math.round(pivot.x), y: Math.round(pivot.y) };
  canvas.pan({ x, y });
  expectSame("canvas.stage.pivot", found, to);
}

function userTargets(scratch: Scratch): void {
  scratch.viewedScene();
  const token = scratch.get("token");
  const drawn = present("token.object", token.object);
  drawn.setTarget(true);
  const found = targetedTokens().map(({ id }) => id);
  drawn.setTarget(false);
  expectSame("game.user.targets", found, [token.id]);
}

function constants(): void {
  const { senses, directions } = wallConstants();
  expectSame("NONE, LIMITED, NORMAL", [senses.NONE, senses.LIMITED, senses.NORMAL], [0, 10, 20]);
  expectSame("PROXIMITY, DISTANCE", [senses.PROXIMITY, senses.DISTANCE], [30, 40]);
  expectSame("BOTH, LEFT, RIGHT", [directions.BOTH, directions.LEFT, directions.RIGHT], [0, 1, 2]);
}

/** A wall down the west side of a square. */
export function wallAt(column: number, row: number, data: object = {}): WallDocument.CreateData {
  const [from, to] = [corner(column, row), corner(column, row + 1)];
  return { c: [from.x, from.y, to.x, to.y], ...data };
}

/** Our own test of sight, against Foundry's, through each kind of wall and from both sides. */
async function sightAgrees(scratch: Scratch): Promise<void> {
  const scene = scratch.viewedScene();
  const { senses, directions } = wallConstants();
  const door = CONST.WALL_DOOR_TYPES.DOOR;
  const limited = { sight: senses.LIMITED };
  const kinds: object[][] = [
    [{}],
    [{ sight: senses.NONE }],
    [{ door }],
    [{ door, ds: CONST.WALL_DOOR_STATES.OPEN }],
    [limited],
    [limited, limited],
    [{ dir: directions.LEFT }],
    [{ dir: directions.RIGHT }],
    // It is 2.5 ft from the west end of the line, and 7.5 from the east.
    [{ sight: senses.PROXIMITY, threshold: { sight: 5 } }],
    [{ sight: senses.DISTANCE, threshold: { sight: 5 } }],
  ];
  await scene.createEmbeddedDocuments(
    "Wall",
    kinds.flatMap((walls, row) => walls.map((data, index) => wallAt(9 + index, row, data))),
  );
  for (const [row, walls] of kinds.entries()) {
    const [west, east] = [middle(8, row), middle(10, row)];
    for (const [from, to, way] of [[west, east, "→"] as const, [east, west, "←"] as const]) {
      const isBlocked = CONFIG.Canvas.polygonBackends.sight.testCollision(from, to, {
        type: "sight",
        mode: "any",
        useThreshold: true,
      });
      expectSame(
        `isClear ${way} ${JSON.stringify(walls)}`,
        wallsOf(scene, "sight").isClear(from, to),
        !isBlocked,
      );
    }
  }
}

async function doorHooks(scratch: Scratch): Promise<void> {
  const data = wallAt(9, 10, { door: CONST.WALL_DOOR_TYPES.DOOR });
  const [door] = await scratch.get("scene").createEmbeddedDocuments("Wall", [data]);
  if (!door) fail("TRIALS.Error.notCreated");
  const { CLOSED, OPEN } = CONST.WALL_DOOR_STATES;
  const seen: unknown[] = [];
  const note = (wall: WallDocument, changes: { ds?: number }): void => {
    if (wall === door) seen.push([wall.ds, changes.ds]);
  };
  await listening("preUpdateWall", note, () =>
    listening("updateWall", note, () => door.update({ ds: OPEN })),
  );
  expectSame("preUpdateWall, updateWall: [wall.ds, changes.ds]", seen, [
    [CLOSED, OPEN],
    [OPEN, OPEN],
  ]);
}

/** As the Scenes tab's Duplicate makes it, but never saved. */
function duplicateSource(scratch: Scratch): void {
  const scene = scratch.get("scene");
  const copy = scene.clone({ name: scene.name }, { addSource: true });
  expectSame("copy._stats.duplicateSource", copy._stats.duplicateSource, scene.uuid);
  expectSame("copy.tokens: ids", [...copy.tokens.keys()], [...scene.tokens.keys()]);
}

export const MAP_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.polygons", run: regionPolygons },
  { name: "TRIALS.SelfCheck.Step.testPoint", run: testPoint },
  { name: "TRIALS.SelfCheck.Step.concealed", run: regionConcealed },
  { name: "TRIALS.SelfCheck.Step.hud", run: hudLayer },
  { name: "TRIALS.SelfCheck.Step.sceneRect", run: sceneEdges },
  { name: "TRIALS.SelfCheck.Step.pivot", run: stagePivot },
  { name: "TRIALS.SelfCheck.Step.targets", run: userTargets },
  { name: "TRIALS.SelfCheck.Step.wallConstants", run: constants },
  { name: "TRIALS.SelfCheck.Step.sight", run: sightAgrees },
  { name: "TRIALS.SelfCheck.Step.doorHooks", run: doorHooks },
  { name: "TRIALS.SelfCheck.Step.duplicateSource", run: duplicateSource },
];
