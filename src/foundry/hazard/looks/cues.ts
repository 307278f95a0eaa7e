// Turns each moment into what this user is shown and hears. It is worked out at once, before an outcome moves anyone.
import type { Point } from "../../../core/geometry/points.js";
import { happens } from "../../../core/hazard/fields/action.js";
import type { Look } from "../../../core/hazard/fields/look.js";
import { appearanceOf, givesLight } from "../../../core/hazard/looks/choosing.js";
import type { Moment } from "../../../core/hazard/looks/moments.js";
import { fillsAPlace } from "../../../core/hazard/looks/traces.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { seesToken } from "../../map/fog.js";
import { tokensOf } from "../../map/tokens.js";
import { playSound, volumeAt } from "../../sound/index.js";
import { pointsOf, type TriggerArea } from "../trigger-area.js";
import { type Coverage, coverAction, coverArea, coverSpot, spotOn } from "./coverage.js";
import { type Effect, isWatching } from "./effects.js";
import { isViewed, sightAround } from "./layer.js";
import { soundAction } from "./sounds.js";

/** A hazard, and its place unless it is run without a map. */
export interface Setting {
  hazard: Hazard;
  name: string;
  triggerArea: TriggerArea | null;
}

export interface Cue {
  effects: Effect[];
  sound(): void;
  /** Those whom it goes off at, and where it comes from if the user may know. */
  victims: TokenDocument[];
  from?: Point;
}

type MomentOf<Kind> = Extract<Moment, { kind: Kind }>;

/** More victims than this do not each get a picture. */
const MOST_TARGETS = 8;

export function tokensIn({ triggerArea }: Setting, actors: string[]): TokenDocument[] {
  return [...new Set(actors.flatMap((actor) => tokensOf(actor, triggerArea?.scene)))];
}

/** As loud as at the best heard of these places. With no map, everyone is there. */
export function volumeFrom({ triggerArea }: Setting, places: Point[]): number {
  if (!triggerArea) return 1;
  const { scene, level, floor } = triggerArea;
  return Math.max(0, ...places.map((centre) => volumeAt({ scene, centre, level, elevation: floor })));
}

function stageOf({ triggerArea }: Setting): TriggerArea | null {
  return triggerArea && isViewed(triggerArea) && isWatching() ? triggerArea : null;
}

/** Poison that follows a dart is no second dart. */
function isEcho({ hazard: { definition }, name }: Setting, index: number): boolean {
  const [action, earlier] = [definition.actions[index], definition.actions[index - 1]];
  if (
    !action ||
    !earlier ||
    action.when.join() !== "afterHit" ||
    action.look ||
    action.picture ||
    action.sound
  )
    return false;
  return appearanceOf(definition, action, name)?.look === appearanceOf(definition, earlier, name)?.look;
}

/** A boulder or a saw is on the map already, so only its blow is added. */
function blowOf({ state }: Hazard, look: Look): Look {
  return state.position && (look === "stone" || look === "blades") ? "shockwave" : look;
}

/** It has started, or the GM has called for a roll, and there is no action to show. */
function startCue(setting: Setting, victims: TokenDocument[]): Cue {
  const stage = stageOf(setting);
  const onEach = (token: TokenDocument): Effect[] =>
    stage
      ? [
          {
            ...coverSpot(stage, spotOn(token)),
            triggerArea: stage,
            painter: "click",
            element: null,
            action: null,
          },
        ]
      : [];
  const volume = volumeFrom(setting, victims.map(spotOn));
  return {
    effects: victims.filter(seesToken).flatMap(onEach),
    sound: () => playSound("tile", { volume }),
    victims,
  };
}

export function actCue(
  setting: Setting,
  { action: index, targets, aimedAt, isSourceHidden }: MomentOf<"act">,
): Cue | null {
  const { hazard, name, triggerArea } = setting;
  const victims = tokensIn(setting, targets).filter((token) => game.user.isGM || !token.hidden);
  const action = index === null ? undefined : hazard.definition.actions[index];
  if (!action || index === null) return startCue(setting, victims);
  // A turret with nobody to aim at holds its fire.
  const isIdle = targets.length === 0 && happens(action, "turn") && !fillsAPlace(action);
  if (isEcho(setting, index) || isIdle) return null;

  const [appearance, stage] = [appearanceOf(hazard.definition, action, name), stageOf(setting)];
  const isLit = stage && givesLight(appearance?.look) ? sightAround(stage, true) : () => false;
  // Its light would not show where an invisible one stands.
  const isShown = (token: TokenDocument): boolean =>
    seesToken(token) || (!token.actor?.statuses.has("invisible") && isLit(spotOn(token)));
  const spots = victims.filter(isShown).slice(0, MOST_TARGETS).map(spotOn);
  const picture = isSourceHidden ? "" : action.picture;
  const look = appearance ? blowOf(hazard, appearance.look) : picture ? "shockwave" : null;
  let coverages: Coverage[] = [];
  if (stage && look && isSourceHidden) coverages = spots.map((spot) => coverSpot(stage, spot));
  // What strikes only those whom the user cannot see is not shown somewhere else in their place.
  else if (stage && look && (spots.length > 0 || targets.length === 0 || action.blast.shape !== "target")) {
    const aims = tokensIn(setting, aimedAt ?? []).map(spotOn);
    coverages = coverAction(stage, { action: index, look, targets: spots, aims });
  }
  const from = isSourceHidden ? undefined : triggerArea?.centre;
  const isSourceSilent = isSourceHidden && hazard.definition.notice.staysHidden;
  const sources = triggerArea && !isSourceSilent ? [triggerArea.centre] : [];
  const volume = volumeFrom(setting, [...victims.map(spotOn), ...sources]);
  const element = appearance?.element ?? null;
  return {
    effects:
      stage && look
        ? coverages.map((one) => ({
            ...one,
            triggerArea: stage,
            painter: look,
            element,
            action: index,
            picture,
          }))
        : [],
    sound: () => soundAction(hazard.definition, action, appearance, volume),
    victims,
    from,
  };
}

/** A glint or a disarming. A hint glints on the character, since it does not tell where the hazard is. */
export function smallCue(setting: Setting, moment: MomentOf<"glint" | "disarm">): Cue {
  const [stage, { triggerArea }, { kind }] = [stageOf(setting), setting, moment];
  const hinted = moment.kind === "glint" && !moment.isLocated ? tokensIn(setting, [moment.actor]) : null;
  const coverages = stage
    ? (hinted?.map((token) => coverSpot(stage, spotOn(token))) ?? [coverArea(stage)])
    : [];
  const volume =
    kind === "glint" || !triggerArea ? 1 : volumeFrom(setting, pointsOf(triggerArea).slice(0, 25));
  return {
    effects: stage
      ? coverages.map((one) => ({ ...one, triggerArea: stage, painter: kind, element: null, action: null }))
      : [],
    sound: () => playSound(kind, { volume }),
    victims: [],
  };
}
