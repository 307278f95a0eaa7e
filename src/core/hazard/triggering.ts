// What sets a hazard off, and what may still stop it: a save to notice, or the GM's word.
import {
  canAct,
  isInParty,
  type MaybeRefusal,
  nameOf,
  newId,
  validateAction,
  validateActor,
} from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { passes } from "./ailments.js";
import type { CommandOf } from "./commands.js";
import { hasTrigger, triggersOf } from "./definition.js";
import { escalate } from "./escalation.js";
import { goOff } from "./firing.js";
import { catchIn, isThreatened, meet } from "./moving.js";
import { detectionDc, knowsDanger, noticingMode } from "./noticing.js";
import { validateActorOrParty } from "./party-token.js";
import { addNote, logEffects } from "./reports.js";
import { triggersFor } from "./signals.js";
import type { HazardPlay } from "./site.js";
import type { Pending } from "./state.js";
import { answersEntering } from "./threats.js";
import { expose } from "./witnesses.js";

function validateSpringer(play: HazardPlay, actor: string, isReady: boolean): MaybeRefusal {
  if (!isReady || play.state.delay || play.site.settings.isOff) return refuse("notArmed");
  return isThreatened(play, actor) ? undefined : refuse("exempt", nameOf(play, actor));
}

function isCrowdedEnough(play: HazardPlay): boolean {
  const crowd = play.site.inside().filter((one) => isThreatened(play, one));
  return (
    hasTrigger(play.definition, "enter") ||
    triggersOf(play.definition, "crowd").some(({ count }) => crowd.length >= count)
  );
}

export function spring(play: HazardPlay, { actor, by, others, chain }: CommandOf<"spring">): MaybeRefusal {
  const { definition, state, site } = play;
  const isByHand = by !== "move";
  const isActive = state.status === "active" && !isByHand && answersEntering(play);
  const refusal =
    validateActorOrParty(play, actor) ?? validateSpringer(play, actor, isActive || state.status === "armed");
  if (refusal) return refusal;
  if (!(isByHand ? hasTrigger(definition, by) : answersEntering(play)) || !site.touches(actor, isByHand))
    return refuse("notTouching");

  play.chain = chain;
  const together = others.filter((other) => isThreatened(play, other) && site.touches(other, isByHand));
  const actors = [...new Set([actor, ...together])];
  if (isActive) return meet(play, actors) ? void escalate(play) : refuse("alreadySettled");
  if (!isByHand && !isCrowdedEnough(play)) return refuse("notArmed");
  trip(play, actors, by);
  return undefined;
}

export function signal(play: HazardPlay, { actor, kind, words }: CommandOf<"signal">): MaybeRefusal {
  const refusal = validateAction(play, actor) ?? validateSpringer(play, actor, play.state.status === "armed");
  if (refusal) return refusal;
  const isHeeded = triggersFor(play.definition, kind, words).some(({ range }) =>
    play.site.within(range).includes(actor),
  );
  return isHeeded ? void trip(play, [actor], "signal") : refuse("notTouching");
}

/** It has been triggered. It goes off now, unless there is a save to notice it or the GM wants to be asked. */
function trip(play: HazardPlay, actors: string[], by: CommandOf<"spring">["by"] | "signal" = "move"): void {
  const { definition, state, site, chain } = play;
  const [first = ""] = actors;
  if (state.pending.some((pending) => pending.actors.includes(first))) return;
  const getsSave =
    noticingMode(definition, site.settings) === "save" &&
    detectionDc(definition, site.settings) !== null &&
    isInParty(play, first) &&
    canAct(play, first) &&
    !knowsDanger(play, first);
  const springing = { actors, ...(by === "signal" && { isFromAfar: true }) };
  if (!getsSave) return askOrGoOff(play, springing);
  const retreat = by === "signal" ? [] : actors.flatMap((actor) => site.retreat(actor, by !== "move"));
  state.pending.push({ id: newId(play), waitsFor: "save", ...springing, retreat, chain });
}

function askOrGoOff(play: HazardPlay, { actors, isFromAfar }: Pick<Pending, "actors" | "isFromAfar">): void {
  const approval = play.definition.approval ?? play.site.settings.approval;
  if (approval === "automatic") goOff(play, actors, { isFromAfar });
  else
    play.state.pending.push({
      id: newId(play),
      waitsFor: "gm",
      actors,
      isFromAfar,
      retreat: [],
      chain: play.chain,
    });
}

function takePending(play: HazardPlay, id: string): Pending | undefined {
  const pending = play.state.pending.find((one) => one.id === id);
  play.state.pending = play.state.pending.filter((one) => one !== pending);
  play.chain = pending?.chain ?? [];
  return pending;
}

function stopShort(play: HazardPlay, { actors: [actor = ""], retreat }: Pending): void {
  const card = addNote(play, "stoppedShort", { actor });
  if (retreat.length > 0) logEffects(play, [{ kind: "revert", changes: retreat }], card, [actor]);
}

export function saveToNotice(play: HazardPlay, { pending: id, roll }: CommandOf<"noticeSave">): MaybeRefusal {
  const pending = takePending(play, id);
  if (pending?.waitsFor !== "save") return refuse("noRollDue");
  const [actor = ""] = pending.actors;
  const refusal = validateActor(play, actor);
  if (refusal) return refusal;

  expose(play, pending.actors);
  const dc = detectionDc(play.definition, play.site.settings) ?? 0;
  if (passes(play, actor, dc, roll)) stopShort(play, pending);
  else askOrGoOff(play, pending);
  return undefined;
}

export function decide(play: HazardPlay, { pending: id, springs }: CommandOf<"decide">): MaybeRefusal {
  const pending = takePending(play, id);
  if (!pending) return refuse("alreadySettled");
  const wasSave = pending.waitsFor === "save";
  if (wasSave) expose(play, pending.actors);
  if (springs) goOff(play, pending.actors, pending);
  else if (wasSave) stopShort(play, pending);
  return undefined;
}

/** The triggers that count turns, and what one that is active does on them. */
export function checkTurn(play: HazardPlay, moment: "startTurn" | "endTurn", actor: string): void {
  const { definition, state, site } = play;
  const isCaught = (): boolean => isThreatened(play, actor) && site.inside().includes(actor);
  if (state.status === "active") {
    if (!isCaught()) return;
    catchIn(play, moment, [actor]);
    return escalate(play);
  }

  const lingers = moment === "endTurn" ? triggersOf(definition, "linger") : [];
  if (lingers.length === 0 && !hasTrigger(definition, moment)) return;
  const turns = (state.lingering.find((one) => one.actor === actor)?.turns ?? 0) + 1;
  state.lingering = state.lingering.filter((one) => one.actor !== actor);
  if (!isCaught()) return;
  if (hasTrigger(definition, moment) || lingers.some(({ count }) => turns >= count)) trip(play, [actor]);
  else state.lingering.push({ actor, turns });
}
