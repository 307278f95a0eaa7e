// Every difference between Foundry v13 and v14. The typings describe v13, so v14's members are
// declared here from its API documentation (foundry.documents.RegionDocument, Level and TokenDocument).
import type { Box, Point } from "./core/geometry/points.js";

interface RegionV14 {
  hidden: boolean;
  /** Empty for every level. */
  levels: Set<string>;
}

interface CanvasV14 {
  level: { id: string; elevation: { bottom: number | null } } | null;
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

function viewedLevel(): CanvasV14["level"] {
  return isV14() ? (canvas as unknown as CanvasV14).level : null;
}

export function viewedLevelId(): string | undefined {
  return viewedLevel()?.id;
}

/** On v14 `Scene#view` takes the level to look at (SceneViewOptions). */
export function viewScene(scene: Scene, level: string | undefined): Promise<unknown> {
  return (scene as unknown as { view(options: object): Promise<unknown> }).view(onLevel(level));
}

/** The elevation of the floor that this client is looking at. */
export function viewedFloor(): number {
  const bottom = viewedLevel()?.elevation.bottom ?? 0;
  return Number.isFinite(bottom) ? bottom : 0;
}

/** Region data that keeps it to the viewed level; without it, a v14 region is on every floor. */
export function onViewedLevel(): { levels?: string[] } {
  const level = viewedLevel();
  return level ? { levels: [level.id] } : {};
}

/** Of a region or a wall. Empty for every level. */
export function levelsOf(document: object): string[] {
  return isV14() ? [...(document as RegionV14).levels] : [];
}

/** Data that keeps a light to these levels. */
export function onLevels(levels: string[]): { levels?: string[] } {
  return isV14() ? { levels } : {};
}

/** Where a tile lies before it is turned, and what it turns about. On v14 its x and y are its anchor, and not its corner. */
export function tileBox({ x, y, width, height, texture }: TileDocument): { box: Box; pivot: Point } {
  if (!isV14()) return { box: { x, y, width, height }, pivot: { x: x + width / 2, y: y + height / 2 } };
  const corner = { x: x - texture.anchorX * width, y: y - texture.anchorY * height };
  return { box: { ...corner, width, height }, pivot: { x, y } };
}

/** On v14 an ordinary light reaches no further up or down than its radius. */
export function lightsHaveHeight(): boolean {
  return isV14();
}

interface DetectionMode {
  enabled: boolean;
  range: number | null;
}

/** A list on v13, and keyed by id on v14. */
export function detectionModeOf({ detectionModes }: TokenDocument, id: string): DetectionMode | undefined {
  if (isV14()) return (detectionModes as unknown as Record<string, DetectionMode>)[id];
  return detectionModes.find((mode) => mode.id === id);
}

/** What deletes these keys from an object, in an update. */
export function deletionOf(keys: string[]): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(keys.map((key) => [`-=${key}`, null]));
  const { operators } = foundry.data as unknown as { operators: { ForcedDeletion: new () => unknown } };
  return Object.fromEntries(keys.map((key) => [key, new operators.ForcedDeletion()]));
}

/** The id that v14 gives a scene's first level. */
export const FIRST_LEVEL = "defaultLevel0000";

interface LevelData {
  _id: string;
  name: string;
  elevation: { bottom: number; top: number };
  background?: { src: string };
}

/** Data that gives a new scene its picture, which on v14 belongs to a level. */
export function backgroundData(src: string): { levels: LevelData[] } | { background: { src: string } } {
  const level = { _id: FIRST_LEVEL, name: "Level", elevation: { bottom: 0, top: 20 } };
  return isV14() ? { levels: [{ ...level, background: { src } }] } : { background: { src } };
}

export const UPPER_LEVEL = "upperLevel000000";

/** Data that gives a new scene a second level above the first, with its floor at this height. */
export function twoLevels(floor: number): { levels?: LevelData[] } {
  const levels = [FIRST_LEVEL, UPPER_LEVEL].map((_id, index) => ({
    _id,
    name: "Level",
    elevation: { bottom: index * floor, top: (index + 1) * floor },
  }));
  return isV14() ? { levels } : {};
}

/** Moves several tokens in one operation, as a drag does. `moves` has each one's waypoints, by its id. */
export function moveTogether(scene: Scene, moves: Record<string, object[]>): Promise<unknown> {
  const plans = Object.entries(moves).map(([id, waypoints]) => [id, { waypoints, method: "dragging" }]);
  const movement: object = Object.fromEntries(plans);
  if (isV14())
    return (scene as unknown as { moveTokens(plans: object): Promise<unknown> }).moveTokens(movement);
  const updates = Object.keys(moves).map((_id) => ({ _id }));
  return scene.updateEmbeddedDocuments("Token", updates, { movement } as object);
}

/** Token data that puts it on a level. */
export function onLevel(level: string | undefined): { level?: string } {
  return isV14() && level ? { level } : {};
}

/** `position` is a token's, or a waypoint of its path. */
export function isOnLevelOf(region: RegionDocument, position: object): boolean {
  if (!isV14()) return true;
  const { levels } = region as unknown as RegionV14;
  const { level } = position as { level?: string };
  return levels.size === 0 || level === undefined || levels.has(level);
}

/** Of a region, a tile, a light, a sound or a note. */
export function isOnViewedLevel(document: object): boolean {
  const level = viewedLevel();
  const levels = level && (document as Partial<RegionV14>).levels;
  return !level || !levels?.size || levels.has(level.id);
}

/** On v14 a hidden region's behaviors are off, and a player could write a hazard into a region that they own. */
export function isInert(region: RegionDocument): boolean {
  if (!isV14()) return false;
  return (
    (region as unknown as RegionV14).hidden ||
    game.users.some((user) => !user.isGM && region.testUserPermission(user, "OWNER"))
  );
}

/** ActiveEffect data. v13 draws any effect that has a status; v14 needs ACTIVE_EFFECT_SHOW_ICON.ALWAYS. */
export function shownOnToken(): { showIcon?: number } {
  return isV14() ? { showIcon: 2 } : {};
}

/** The fields of a waypoint that `TokenDocument#move` takes. */
export function waypointFields(): string[] {
  const common = ["x", "y", "elevation", "width", "height", "shape", "action", "snapped", "explicit"];
  return isV14() ? [...common, "depth", "level"] : common;
}

/** The options of a movement that `TokenDocument#move` needs to repeat it. */
export function moveOptionFields(): string[] {
  const common = ["method", "constrainOptions", "autoRotate", "showRuler"];
  return isV14() ? [...common, "terrainOptions", "measureOptions"] : common;
}

interface WallConstants {
  senses: Record<"NONE" | "LIMITED" | "NORMAL" | "PROXIMITY" | "DISTANCE", number>;
  directions: Record<"BOTH" | "LEFT" | "RIGHT", number>;
}

export function wallConstants(): WallConstants {
  const prefix = isV14() ? "EDGE" : "WALL";
  const all = CONST as unknown as Record<string, unknown>;
  return { senses: all[`${prefix}_SENSE_TYPES`], directions: all[`${prefix}_DIRECTIONS`] } as WallConstants;
}

export type Visibility = "public" | "gm" | "blind" | "self";

/** This version's word for who may see a roll. */
export function modeFor(visibility: Visibility): string {
  return isV14() ? visibility : `${visibility}roll`;
}

/** The option of `Roll#toMessage` that says so. With none, the user's own choice in the chat box holds. */
export function modeOption(visibility: Visibility | undefined): Record<string, string> {
  return visibility ? { [isV14() ? "messageMode" : "rollMode"]: modeFor(visibility) } : {};
}

/** The page, and on v14 each window that is detached from it: those have documents of their own. */
export function forEveryDocument(listen: (page: Document) => void): void {
  listen(document);
  if (isV14()) Hooks.on("openDetachedWindow", (_id, detached) => listen(detached.document));
}

/** Searches the page and, on v14, each detached window, as dnd5e 6 does for its chat log. */
export function findInEveryDocument(selector: string): HTMLElement[] {
  const root = isV14() ? (foundry.applications as unknown as { detached: ParentNode }).detached : document;
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

export interface MenuEntry {
  label: string;
  icon: string;
  isVisible(target: HTMLElement): boolean;
  onClick(target: HTMLElement): void;
}

export interface ContextMenuEntry {
  name?: string;
  icon: string;
  condition?: (target: HTMLElement) => boolean;
  callback?: (target: HTMLElement) => void;
  label?: string;
  visible?: (target: HTMLElement) => boolean;
  onClick?: (_event: Event, target: HTMLElement) => void;
}

export function contextMenuEntry({ label, icon, isVisible, onClick }: MenuEntry): ContextMenuEntry {
  if (!isV14())
    return { name: label, icon: `<i class="${icon}"></i>`, condition: isVisible, callback: onClick };
  return {
    label,
    icon,
    visible: isVisible,
    onClick: (_event: Event, target: HTMLElement) => onClick(target),
  };
}
