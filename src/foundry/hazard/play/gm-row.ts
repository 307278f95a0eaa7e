// All that the GM is shown of one hazard, and can do to it.
import {
  canBeCountered,
  openCountermeasures,
  successesNeeded,
  takesChallenge,
} from "../../../core/hazard/countermeasures.js";
import { hasTrigger, triggersOf } from "../../../core/hazard/definition.js";
import { isUsedUp } from "../../../core/hazard/engine.js";
import { resetsLeft } from "../../../core/hazard/firing.js";
import {
  cluesOf,
  easiestLocating,
  isUnderstood,
  knowersOf,
  noticingMode,
} from "../../../core/hazard/noticing.js";
import { partsOf } from "../../../core/hazard/parts.js";
import { secretLuck, secretRoll } from "../../../core/hazard/secret-roll.js";
import type { HazardSettings } from "../../../core/hazard/site.js";
import { type Hazard, isThreat } from "../../../core/hazard/state.js";
import { keepsTime } from "../../../core/hazard/time.js";
import { statusOf, type StatusView } from "../../../core/hazard/view.js";
import { rollText } from "../../../core/mechanics/wording.js";
import { partyMembers } from "../../../systems/index.js";
import { listOf, localize } from "../../../text.js";
import { fullUuid } from "../../outcomes/links.js";
import { portraitOf } from "../../trial/characters.js";
import { findDocument } from "../../trial/document.js";
import { creatureOf } from "../creatures.js";
import { pathWarnings } from "../map/drawing-path.js";
import { siteOf } from "../map/site.js";
import { type HazardInPlay, isPlacedHazard, sceneOf } from "../models.js";
import { hazardSettings } from "../settings.js";
import { doorsOf, triggerAreaOf, isLive } from "../trigger-area.js";
import { appearanceOf, statusLabel, type Viewer } from "../viewer.js";
import { ailmentRows } from "./ailment-rows.js";
import { usesAttacks } from "./labels.js";
import { gmPartRows, type PartRow } from "./part-rows.js";
import { asksOf } from "./requests.js";
import { type UpcomingLines, upcomingLines } from "./upcoming-lines.js";

type Line = string | false;

/** Those that take no field, and so need no action of their own. */
export const BUTTON_COMMANDS = ["step", "disable", "arm", "overcome", "refill", "renew"] as const;

type ControlName =
  | (typeof BUTTON_COMMANDS)[number]
  | `${"aim" | "avoid" | "conceal" | "edit" | "gatherAt" | "lookFor" | "panTo" | "remove" | "reveal" | "spring" | "tellOf" | "unavoid"}Hazard`
  | "drawHazardPath"
  | "counterAsGm";

interface Control {
  action: string;
  label: string;
  /** The command that `commandHazard` sends. */
  type?: string;
  glyph?: string;
}

function namesOf(actors: string[]): string {
  return listOf(actors.map((actor) => portraitOf(actor).name));
}

function whoKnows(hazard: Hazard): Line[] {
  const { knowledge, witnesses, revealed, avoided, present } = hazard.state;
  const line = (key: string, actors: string[]): Line =>
    actors.length > 0 && localize(key, { names: namesOf(actors) });
  const who = (located: boolean): string[] =>
    knowledge.filter((one) => one.located === located).map(({ actor }) => actor);
  const toAll = [line("TRIALS.Knows.present", present), avoided && localize("TRIALS.Knows.avoided")];
  if (witnesses.length > 0)
    return [line("TRIALS.Knows.met", [...new Set(knowersOf(hazard.state))]), ...toAll];
  if (isUnderstood(hazard)) return [localize("TRIALS.Knows.everyone"), ...toAll];
  const unseen = who(true).length === 0 && localize("TRIALS.Knows.hidden");
  return [
    revealed ? localize("TRIALS.Knows.inView") : unseen,
    line("TRIALS.Knows.found", who(true)),
    line("TRIALS.Knows.hinted", who(false)),
    ...toAll,
  ];
}

function progress(hazard: Hazard): Line[] {
  const { definition, state } = hazard;
  const { disable } = definition.counters;
  return [
    isThreat(state) &&
      state.successes > 0 &&
      localize("TRIALS.Progress.successes", {
        made: state.successes,
        needed: disable ? successesNeeded(disable) : 1,
      }),
    isThreat(state) &&
      state.bypassed.length > 0 &&
      localize("TRIALS.Progress.bypassed", { names: namesOf(state.bypassed) }),
    definition.reset === "canister" && localize("TRIALS.Progress.canister", { resets: resetsLeft(hazard) }),
    state.readied.length > 0 &&
      localize("TRIALS.Progress.readied", { names: namesOf(state.readied.map(({ actor }) => actor)) }),
  ];
}

function secretRolls({ uuid }: HazardInPlay, { definition, state }: Hazard, world: HazardSettings): string {
  if (noticingMode(definition, world) !== "secret" || state.understood) return "";
  const clues = cluesOf(definition, world);
  const clue = easiestLocating(clues) ?? clues[0];
  if (!clue) return "";
  const rolls = partyMembers().map((actor) => {
    const { talent } = creatureOf(actor).skillStats(clue.skill, definition.kind);
    const roll = talent && secretRoll(talent, clue.dc, secretLuck(uuid, state.renewals, actor.uuid));
    return `${actor.name} ${roll ? (roll.natural ?? rollText(roll)) : "?"}`;
  });
  return localize(usesAttacks() ? "TRIALS.Knows.secretDice" : "TRIALS.Knows.secretRolls", {
    rolls: listOf(rolls),
  });
}

function warnings(document: HazardInPlay, { definition }: Hazard): string[] {
  if (!isPlacedHazard(document)) return [];
  const triggerArea = triggerAreaOf(document);
  if (!triggerArea) return [localize("TRIALS.Hazard.noShape")];
  const bound = triggersOf(definition, "door", "object").flatMap(({ targets }) => targets);
  const gone = bound.filter((target) => !findDocument(fullUuid(target, sceneOf(document))));
  if (gone.length > 0) return gone.map(({ name }) => localize("TRIALS.Target.gone", { name }));
  return hasTrigger(definition, "door") && doorsOf(triggerArea).length === 0
    ? [localize("TRIALS.Hazard.noDoor")]
    : pathWarnings(triggerArea);
}

function whoIsInside(document: HazardInPlay, hazard: Hazard): Line {
  const inside = isPlacedHazard(document) ? [] : siteOf(document, hazard).inside();
  return inside.length > 0 && localize("TRIALS.Knows.inside", { names: namesOf(inside) });
}

function controls(
  document: HazardInPlay,
  hazard: Hazard,
  { rules, isOff }: HazardSettings,
): { main: Control[]; more: Control[] } {
  const { definition, state } = hazard;
  const isPlaced = isPlacedHazard(document);
  const action = (name: ControlName, glyph?: string): Control => ({
    action: name,
    glyph,
    label: localize(`TRIALS.HazardControl.${name}`),
  });
  const command = (type: (typeof BUTTON_COMMANDS)[number], glyph?: string): Control => ({
    ...action(type, glyph),
    action: "commandHazard",
    type,
  });
  const hasCounters = openCountermeasures(hazard, rules).length > 0 || takesChallenge(definition);
  const way = definition.movement?.way;
  const hasAim = definition.actions.some(({ blast }) => ["line", "cone"].includes(blast.shape));
  const isAimed = isPlaced && (hasAim || way === "straight");
  const isKnownToAll = isUnderstood(hazard) && state.witnesses.length === 0;

  const main = [
    !isPlaced && isThreat(state) && action("lookForHazard", "fa-binoculars"),
    !isKnownToAll && action("revealHazard", "fa-eye"),
    isKnownToAll && action("concealHazard", "fa-eye-slash"),
    state.status === "armed" && action("springHazard", "fa-bolt"),
    keepsTime(hazard) && !isOff && isLive(document) && command("step", "fa-forward-step"),
    canBeCountered(hazard) && command("disable", "fa-power-off"),
    (state.status !== "armed" || state.delay !== null) && !isUsedUp(hazard) && command("arm", "fa-rotate"),
    isPlaced && action("panToHazard", "fa-crosshairs"),
    action("editHazard", "fa-pen"),
    action("removeHazard", "fa-trash"),
  ];
  const more = [
    !isUnderstood(hazard) && action("tellOfHazard"),
    !isKnownToAll &&
      (state.revealed || state.knowledge.length + state.witnesses.length > 0) &&
      action("concealHazard"),
    canBeCountered(hazard) && hasCounters && action("counterAsGm"),
    canBeCountered(hazard) && command("overcome"),
    isPlaced && action(state.avoided ? "unavoidHazard" : "avoidHazard"),
    !isPlaced && action("gatherAtHazard"),
    isAimed && action("aimHazard"),
    isPlaced && way !== undefined && way !== "nearest" && action("drawHazardPath"),
    state.burstsUsed > 0 && command("refill"),
    command("renew"),
  ];
  const shown = (all: (Control | false)[]): Control[] => all.filter((control) => control !== false);
  return { main: shown(main), more: shown(more) };
}

/** Springings that wait for the GM's word. */
export function questionRows({ state }: Hazard): { key: string; text: string }[] {
  const asked = state.pending.filter(({ waitsFor }) => waitsFor === "gm");
  return asked.map(({ id, actors }) => ({
    key: id,
    text: localize("TRIALS.Hazard.setOffBy", { names: namesOf(actors) }),
  }));
}

interface GmRow {
  main: Control[];
  more: Control[];
  questions?: { key: string; text: string }[];
  choices?: { key: string }[];
  requests?: { id: string }[];
  status: StatusView;
  statusLabel: string;
  lines: Line[];
  upcoming: UpcomingLines;
  parts: PartRow[];
  secretRolls: string;
  warnings: string[];
  ailments: { id: string }[];
  name: string;
  icon: string;
  uuid: string;
}

/** `withAsks` is false where the prompt already shows what is being asked. */
export function gmRow(document: HazardInPlay, hazard: Hazard, user: Viewer, withAsks = true): GmRow {
  const world = hazardSettings();
  const status = statusOf(hazard);
  return {
    uuid: document.uuid,
    ...appearanceOf(document, true),
    status,
    statusLabel: statusLabel(document, status),
    lines: [...whoKnows(hazard), whoIsInside(document, hazard), ...progress(hazard)].filter(Boolean),
    upcoming: upcomingLines(document, hazard, world.rules),
    parts: gmPartRows(partsOf(hazard, world.rules)),
    secretRolls: secretRolls(document, hazard, world),
    warnings: warnings(document, hazard),
    ailments: ailmentRows(document, hazard, user),
    ...(withAsks && {
      questions: questionRows(hazard),
      ...asksOf(document, hazard),
    }),
    ...controls(document, hazard, world),
  };
}
