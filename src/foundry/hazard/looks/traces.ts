// Draws what lasts and what is left. Each picture is painted once, and nothing runs while it lies there.
import { givesLight } from "../../../core/hazard/looks/choosing.js";
import { knowsOf } from "../../../core/hazard/looks/moments.js";
import { type Trace, tracesOf } from "../../../core/hazard/looks/traces.js";
import { seesToken } from "../../map/fog.js";
import { tokensOf } from "../../map/tokens.js";
import { textOf } from "../../trial/stored-text.js";
import { debounced, onChangesTo, onRefresh, viewsReleased } from "../../ui/refresh.js";
import { hazardsOn } from "../models.js";
import { spacesOf, type TriggerArea, triggerAreaOf } from "../trigger-area.js";
import { viewer } from "../viewer.js";
import { attempt, skip, stillCanvas } from "./canvases.js";
import { type Coverage, coverAction, coverArea, coverSpot, spotOn } from "./coverage.js";
import { boxFor, isViewed, type Picture, remove, seedFor, seesAnyOf, show, SIGHT_MS } from "./layer.js";
import { PAINTERS } from "./painters/index.js";

const PIXELS_PER_SQUARE = 160;
const MARGIN = 1.1;
/** As long as the stylesheet takes to fade one. */
const FADE_MS = 1000;
const HEIGHTS: Record<Trace["kind"], Picture["height"]> = {
  left: "floor",
  depth: "air",
  lasting: "air",
  body: "air",
  hold: "above",
};

interface Wanted {
  /** It changes whenever the picture should. */
  key: string;
  owner: string;
  /** One for each of its pictures, which draws it if the user can see any of it. */
  drawers(): Drawer[];
}

type Drawer = () => HTMLElement | null;

interface Drawn {
  owner: string;
  elements: HTMLElement[];
  unseen: Drawer[];
}

const drawn = new Map<string, Drawn>();
/** Each effect in play holds back the pictures of one owner, so that no scorch comes before its flame. */
const waits = new Set<{ owner: string }>();

export function ownerOf({ uuid }: TriggerArea, isBody: boolean): string {
  return isBody ? `${uuid} body` : uuid;
}

function coveragesOf(triggerArea: TriggerArea, one: Trace, held: TokenDocument[]): Coverage[] {
  if (one.kind === "hold") return held.map((token) => coverSpot(triggerArea, spotOn(token)));
  if (one.kind === "body" || one.kind === "depth") return [coverArea(triggerArea)];
  return coverAction(triggerArea, { ...one, targets: one.kind === "left" ? null : [] });
}

function draw(triggerArea: TriggerArea, one: Trace, coverage: Coverage): HTMLElement | null {
  const { look, element, kind, action } = one;
  const glows = kind !== "left" && givesLight(look);
  if (!seesAnyOf(triggerArea, coverage.footprint, glows)) return null;
  const [{ footprint }, seed] = [coverage, seedFor(triggerArea, action)];
  const box = boxFor(footprint, MARGIN);
  const share = kind === "depth" ? one.share : undefined;
  const canvas = stillCanvas(
    { painter: look, part: kind, element, footprint, box, seed, share },
    PIXELS_PER_SQUARE,
  );
  // A cage is over those whom it holds.
  const height = look === "bars" ? "above" : HEIGHTS[kind];
  const holder = show({ ...coverage, triggerArea, box, height, glows }, canvas, look);
  holder.dataset.part = kind;
  return holder;
}

function wantedFor(triggerArea: TriggerArea, actors: string[]): Wanted[] {
  const { trial, hazard, scene, box, text } = triggerArea;
  const isKnown = knowsOf(trial, { isGm: game.user.isGM, actors });
  return tracesOf(trial, hazard.name, game.user.isGM).flatMap((one): Wanted[] => {
    const painter = PAINTERS[one.look];
    const hasPicture = painter[one.kind] ?? (one.kind === "depth" && painter.lasting);
    // Anyone can see what holds a companion, though not where it came from.
    if (!hasPicture || !(isKnown || one.kind === "hold")) return [];
    const held = one.kind === "hold" ? tokensOf(one.actor, scene).filter(seesToken) : [];
    const place =
      one.kind === "hold" ? held.map(spotOn) : [box, spacesOf(triggerArea).length, trial.state.stages, text];
    const key = JSON.stringify([hazard.uuid, one, place]);
    const drawers = (): Drawer[] =>
      coveragesOf(triggerArea, one, held).map((coverage) => () => draw(triggerArea, one, coverage));
    return [{ key, owner: ownerOf(triggerArea, one.kind === "body"), drawers }];
  });
}

function allWanted(): Wanted[] {
  const played = hazardsOn(canvas.ready ? canvas.scene : null).filter((hazard) => textOf(hazard).state);
  const actors = played.length > 0 ? viewer().actors : [];
  return played.flatMap((hazard) => {
    const triggerArea = triggerAreaOf(hazard);
    return triggerArea && isViewed(triggerArea) ? wantedFor(triggerArea, actors) : [];
  });
}

function fadeAway(element: HTMLElement): void {
  element.classList.add("tnt-leaving");
  window.setTimeout(() => remove(element), FADE_MS);
}

function follow(): void {
  const wanted = allWanted();
  const isWaiting = (owner: string): boolean => [...waits].some((wait) => wait.owner === owner);
  for (const [key, { owner, elements }] of drawn) {
    const isBody = elements[0]?.dataset.part === "body";
    if (wanted.some((one) => one.key === key) || (isWaiting(owner) && !isBody)) continue;
    // A body that has set out is drawn on its way.
    elements.forEach(isBody && isWaiting(owner) ? remove : fadeAway);
    drawn.delete(key);
  }
  for (const { key, owner, drawers } of wanted.filter(
    ({ key, owner }) => !drawn.has(key) && !isWaiting(owner),
  ))
    drawn.set(key, { owner, elements: [], unseen: drawers() });
  drawNewlySeen();
}

function drawNewlySeen(): void {
  for (const { elements, unseen } of drawn.values()) {
    for (const drawer of unseen.splice(0)) {
      const element = drawer();
      if (element) elements.push(element);
      else unseen.push(drawer);
    }
  }
}

const followSoon = debounced(() => viewsReleased().then(follow).catch(skip));

/** That owner's pictures stay as they are until the promise has settled. */
export async function holdTraces(owner: string, until: Promise<unknown>): Promise<void> {
  const wait = { owner };
  waits.add(wait);
  await Promise.allSettled([until]);
  waits.delete(wait);
  followSoon();
}

export function registerTraces(): void {
  onRefresh(() => attempt(follow));
  Hooks.on(
    "sightRefresh",
    debounced(() => attempt(drawNewlySeen), SIGHT_MS),
  );
  onChangesTo(["Token"], followSoon);
  Hooks.on("canvasTearDown", () => drawn.clear());
}
