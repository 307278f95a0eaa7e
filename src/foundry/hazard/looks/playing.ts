// Plays what a change in a hazard's state shows, in order. No rule waits for any of it.
import { distanceBetween } from "../../../core/geometry/points.js";
import { happens } from "../../../core/hazard/fields/action.js";
import { appearanceOf } from "../../../core/hazard/looks/choosing.js";
import { type Moment, momentsSince } from "../../../core/hazard/looks/moments.js";
import { bodyActionOf } from "../../../core/hazard/looks/traces.js";
import { newState } from "../../../core/hazard/state.js";
import { checksLanded } from "../../authority/landing.js";
import { walksEnded } from "../../map/arriving.js";
import { viewsReleased } from "../../ui/refresh.js";
import { isPlacedHazard } from "../models.js";
import type { StateChange } from "../state-changes.js";
import { triggerAreaOf } from "../trigger-area.js";
import { viewer } from "../viewer.js";
import { prepareToPlay, skip } from "./canvases.js";
import { spotOn } from "./coverage.js";
import { actCue, type Cue, type Setting, smallCue, tokensIn, volumeFrom } from "./cues.js";
import { drawingOf, isSeen, isWatching, type Journey, journeyOf, playEffect, wait } from "./effects.js";
import { type Flinch, flinch } from "./flinching.js";
import { isViewed } from "./layer.js";
import { BEAT_MS, Pacer } from "./pacing.js";
import { PAINTERS } from "./painters/index.js";
import { holdTraces, ownerOf } from "./traces.js";
import { soundAction } from "./sounds.js";

type Hit = Extract<Moment, { kind: "hit" }>;

/** Of one write's acts, the rest share the last beat. */
const MOST_BEATS = 5;
/** What is left fades in once this share of the effect has played. */
const SETTLED = 0.5;

const pacer = new Pacer();

function flinchAll({ triggerArea }: Setting, tokens: TokenDocument[], kind: Flinch, cue?: Cue): void {
  if (!triggerArea || !isViewed(triggerArea) || !isWatching()) return;
  for (const token of tokens) flinch(triggerArea, token, kind, cue?.from).catch(skip);
}

/** The hazard's own dice too, where `checksLanded` waits only for the characters'. */
function allDiceLanded(): Promise<void> {
  return checksLanded().then(viewsReleased);
}

/** It tells the verdict, so it waits for any dice that are tumbling. */
function playHit(setting: Setting, { actor, falls }: Hit, cue?: Cue): void {
  allDiceLanded()
    .then(() => flinchAll(setting, tokensIn(setting, [actor]), falls ? "fall" : "hurt", cue))
    .catch(skip);
}

/** It resolves when what the cue leaves may be drawn. */
async function playCue(setting: Setting, cue: Cue, hits: Hit[], delay: number): Promise<void> {
  const [first] = cue.effects.filter(isSeen);
  // Nothing is fetched for a user who sees none of it.
  if (!first) {
    cue.sound();
    for (const hit of hits) playHit(setting, hit, cue);
    return;
  }
  await Promise.all([prepareToPlay(first.picture ? [] : [drawingOf(first)]), walksEnded(cue.victims)]);
  const now = performance.now();
  await wait(pacer.book(now + delay, now) - now);
  cue.sound();
  cue.effects.forEach(playEffect);

  const { impact, seconds } = PAINTERS[first.painter];
  const settled = wait(seconds * SETTLED * 1000);
  await wait(impact * 1000);
  const struck = tokensIn(
    setting,
    hits.map(({ actor }) => actor),
  );
  flinchAll(
    setting,
    cue.victims.filter((token) => !struck.includes(token)),
    "recoil",
    cue,
  );
  for (const hit of hits) playHit(setting, hit, cue);
  await settled;
}

function playMove(setting: Setting): Journey | undefined {
  const { hazard, name, triggerArea } = setting;
  const index = bodyActionOf(hazard);
  const action = hazard.definition.actions[index];
  const appearance = action && appearanceOf(hazard.definition, action, name);
  if (!triggerArea?.extent.body || !appearance) return undefined;
  const journey = journeyOf(triggerArea, index, appearance);
  const volume = volumeFrom(setting, journey.places);
  const landed = allDiceLanded();
  landed.then(() => soundAction(hazard.definition, action, appearance, volume)).catch(skip);
  if (!journey.isSeen) return undefined;
  const travel = async (): Promise<void> => {
    // Its marker sets out when the views are next drawn.
    await Promise.all([prepareToPlay([journey.drawing]), landed]);
    journey.play();
    await wait(journey.milliseconds);
  };
  void holdTraces(ownerOf(triggerArea, true), travel().catch(skip));
  return journey;
}

function followsHit({ hazard }: Setting, moment: Moment): boolean {
  const action = moment.kind === "act" && hazard.definition.actions[moment.action ?? -1];
  return !!action && happens(action, "afterHit");
}

/** When a body that is on its way comes to the first of its victims. */
function arrivalOf({ places, milliseconds }: Journey, { victims }: Cue): number {
  const times = victims.map(spotOn).map((spot) => {
    const gaps = places.map((place) => distanceBetween(place, spot));
    return (milliseconds * gaps.indexOf(Math.min(...gaps))) / places.length;
  });
  return Math.min(milliseconds, ...times);
}

export function playChange({ document, before, after: hazard }: StateChange): void {
  const moments = momentsSince(before ?? newState(hazard.definition), hazard, viewer());
  const triggerArea = isPlacedHazard(document) ? triggerAreaOf(document) : null;
  if (moments.length === 0 || (isPlacedHazard(document) && !triggerArea)) return;
  const setting = { hazard, name: document.name, triggerArea };
  const journey = moments.some(({ kind }) => kind === "move") ? playMove(setting) : undefined;

  const hits = new Set(moments.filter((moment) => moment.kind === "hit"));
  const plays: Promise<void>[] = [];
  for (const moment of moments) {
    if (moment.kind === "hit" || moment.kind === "move") continue;
    const cue = moment.kind === "act" ? actCue(setting, moment) : smallCue(setting, moment);
    if (!cue) continue;
    const own = [...hits].filter(({ strike }) => moment.kind === "act" && strike === moment.id);
    for (const hit of own) hits.delete(hit);
    const delay = journey ? arrivalOf(journey, cue) : Math.min(plays.length, MOST_BEATS) * BEAT_MS;
    // Any of it may tell how a check went, and the poison after a dart tells that the dart has hit.
    const landed = journey || followsHit(setting, moment) ? allDiceLanded() : checksLanded();
    plays.push(landed.then(() => playCue(setting, cue, own, delay)).catch(skip));
  }
  // These are of saves that were rolled later, or of what follows a hit.
  const rest = Promise.all(plays);
  void rest.then(() => hits.forEach((hit) => playHit(setting, hit))).catch(skip);
  if (triggerArea) void holdTraces(ownerOf(triggerArea, false), rest);
}
