// Doors that are opened, and objects that are opened or touched.
import { boxAround, centreOf, distanceBetween, type Point } from "../../../core/geometry/points.js";
import { threatens } from "../../../core/hazard/threats.js";
import { system } from "../../../systems/index.js";
import { hasSkills } from "../../../systems/statistics.js";
import { reportError } from "../../../text.js";
import { openingListeners } from "../../handling/sheets.js";
import { endsOf, isOpen } from "../../map/doors.js";
import { safeKey } from "../../map/safe-key.js";
import { middleOf, selectedTokens, tokensOf } from "../../map/tokens.js";
import { isInParty } from "../../trial/characters.js";
import { actorsOf, creatureOf } from "../creatures.js";
import { hazardsOn } from "../models.js";
import { trialOf } from "../reading.js";
import { hazardSettings } from "../settings.js";
import { doorsOf, type TriggerArea, triggerAreaOf, isItsObject, isLive } from "../trigger-area.js";
import { type ByHand, setOff } from "./move-reports.js";
import {
  announceReport,
  confirmReports,
  type DueReport,
  awaitReport,
  takeAnnouncement,
} from "./report-fallback.js";

/** An arm's length, to the far corner of a neighbouring square. */
export const REACH_SQUARES = 2.2;

export function triggerAreasOn(scene: Scene): TriggerArea[] {
  return hazardsOn(scene).flatMap((hazard) => (isLive(hazard) && triggerAreaOf(hazard)) || []);
}

/** The user's nearest token, or the selected one. The GM acts as a character only when one is selected and close by. */
function handlerAt(scene: Scene, point: Point): TokenDocument | undefined {
  const distance = (token: TokenDocument): number => distanceBetween(middleOf(token), point);
  const selected = selectedTokens().filter((token) => token.parent === scene);
  const own =
    selected.length > 0 || game.user.isGM ? selected : scene.tokens.filter(({ isOwner }) => isOwner);
  const [nearest] = own
    .filter((token) => actorsOf(token).length > 0)
    .sort((a, b) => distance(a) - distance(b));
  if (!game.user.isGM) return nearest;
  return nearest && !safeKey.isDown && distance(nearest) <= REACH_SQUARES * scene.grid.size
    ? nearest
    : undefined;
}

/** In a party's token it is the leader's doing, unless `actor` names another. */
export async function handle(
  triggerAreas: TriggerArea[],
  token: TokenDocument | undefined,
  { by, actor, eventId }: { by: ByHand; actor?: string; eventId?: string },
): Promise<void> {
  const members = token ? actorsOf(token).filter(({ uuid }) => !actor || uuid === actor) : [];
  const creatures = members.map((member) => creatureOf(member, token));
  for (const { hazard } of triggerAreas) {
    const trial = trialOf(hazard);
    const handler =
      trial?.state.status === "armed" &&
      creatures.find((creature) => threatens(trial, creature, hazardSettings()));
    if (handler) await setOff(hazard, { actor: handler.uuid, by }, eventId);
  }
}

/** Only the tab that opens a door is asked about it beforehand. */
const opening = new WeakMap<WallDocument, Pick<DueReport, "id" | "by">>();

function triggerAreasAt(door: WallDocument): TriggerArea[] {
  return door.parent
    ? triggerAreasOn(door.parent).filter((triggerArea) => doorsOf(triggerArea).includes(door))
    : [];
}

function beforeDoorOpens(door: WallDocument): void {
  if (!door.parent || triggerAreasAt(door).length === 0) return;
  const id = foundry.utils.randomID();
  const by = handlerAt(door.parent, centreOf(boxAround(endsOf(door))))?.id ?? "";
  opening.set(door, { id, by });
  announceReport(door.uuid, id, {}, by);
}

function onDoorChanged(door: WallDocument, _changes: object, _options: object, userId: string): void {
  const user = game.users.get(userId);
  const own = user?.isSelf ? opening.get(door) : undefined;
  opening.delete(door);
  const due = own ?? takeAnnouncement(door.uuid, userId);
  if (!due || !user || !isOpen(door)) return;
  const report = (): void =>
    void handle(triggerAreasAt(door), door.parent?.tokens.get(due.by), { by: "door", eventId: due.id })
      .then(() => confirmReports([due.id]))
      .catch(reportError);
  if (own) report();
  else awaitReport(due.id, user, report);
}

function onSheetOpened(actor: Actor): void {
  const scene = game.scenes.current;
  if (!scene) return;
  // A character's sheet is no chest, even while they stand by one.
  if ((hasSkills(actor) && isInParty(actor)) || system().members(actor).length > 0) return;
  for (const object of tokensOf(actor.uuid, scene)) {
    const triggerAreas = triggerAreasOn(scene).filter((triggerArea) => isItsObject(triggerArea, object));
    if (triggerAreas.length > 0)
      handle(triggerAreas, handlerAt(scene, middleOf(object)), { by: "object" }).catch(reportError);
  }
}

export function registerDoorsAndObjects(): void {
  Hooks.on("preUpdateWall", (door, changes) => {
    if (changes.ds === CONST.WALL_DOOR_STATES.OPEN && !isOpen(door)) beforeDoorOpens(door);
  });
  Hooks.on("updateWall", onDoorChanged);
  openingListeners.push(onSheetOpened);
}
