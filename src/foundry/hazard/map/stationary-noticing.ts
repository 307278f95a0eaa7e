// A character who stands still notices what comes into view: a door opens, a light comes on, their blindness ends.
import { onActingTab } from "../../authority/takeover.js";
import { safeKey } from "../../map/safe-key.js";
import { adjustsDarkness } from "../../map/lights.js";
import { placeOf } from "../../map/tokens.js";
import { isInParty } from "../../trial/characters.js";
import { debounced, onChangesTo } from "../../ui/refresh.js";
import { actorsOf } from "../creatures.js";
import { isPlacedHazard } from "../models.js";
import { hasExtent, triggerAreaOf } from "../trigger-area.js";
import { sendSightings } from "./move-reports.js";
import { findingsAlong, type Sighting } from "./path.js";

/**
 * What each scene's characters could notice when it was last looked at. A trap that the GM has put
 * beside them, or moved them up to safely, waits for their next step.
 */
let inView = new Map<Scene, Set<string>>();
let mayReveal = false;
/** Their movers say what these have noticed. */
const moved = new Set<TokenDocument>();
/** Since the last look, so that a door opened at the same moment is not taken to have shown them. */
const placed = new Set<RegionDocument>();

/** Not one that the GM is still preparing. */
export function isInPlay({ id, active }: Scene): boolean {
  return active || game.users.some((user) => user.active && !user.isGM && user.viewedScene === id);
}

function keyOf({ triggerArea, actor, light }: Sighting): string {
  return `${triggerArea.uuid} ${actor} ${light}`;
}

function mayHaveComeIntoView(behavior: object): boolean {
  const triggerArea = isPlacedHazard(behavior) && triggerAreaOf(behavior);
  return !!triggerArea && hasExtent(triggerArea);
}

function lookAround(): void {
  const before = inView;
  inView = new Map();
  for (const scene of game.scenes.filter(isInPlay)) {
    const keys = new Set<string>();
    inView.set(scene, keys);
    for (const token of scene.tokens.filter((one) => actorsOf(one).some(isInParty))) {
      const { sightings } = findingsAlong(token, [placeOf(token)], {});
      for (const sighting of sightings) keys.add(keyOf(sighting));
      const fresh = sightings.filter(
        (sighting) =>
          before.get(scene)?.has(keyOf(sighting)) === false && !placed.has(sighting.triggerArea.region),
      );
      if (mayReveal && !moved.has(token) && fresh.length > 0) onActingTab(() => sendSightings(fresh));
    }
  }
  mayReveal = false;
  moved.clear();
  placed.clear();
}

export function registerStationaryNoticing(): void {
  if (!game.user.isGM) return;
  const look = debounced(lookAround);
  const reveal = (isSo = true): void => {
    mayReveal ||= isSo;
    look();
  };
  look();
  onChangesTo(["Region", "RegionBehavior", "Token", "Setting"], look);
  onChangesTo(["Wall", "AmbientLight", "Actor", "ActorDelta", "Item", "ActiveEffect"], () => reveal());
  Hooks.on("updateScene", (_scene, changes) => reveal("environment" in changes || "tokenVision" in changes));
  Hooks.on("updateRegionBehavior", (behavior) =>
    reveal(adjustsDarkness(behavior) || mayHaveComeIntoView(behavior)),
  );
  Hooks.on("updateToken", () => reveal(!safeKey.isDown));
  Hooks.on("createRegion", (region) => void placed.add(region));
  Hooks.on("moveToken", (token) => void moved.add(token));
}
