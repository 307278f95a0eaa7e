// Hazards in the sidebar and in the prompt.
import { MODULE_ID } from "../../../constants.js";
import type { CounterMethod } from "../../../core/hazard/attempts.js";
import { hazardEngine } from "../../../core/hazard/engine.js";
import { knownParts } from "../../../core/hazard/parts.js";
import { isUnsettled } from "../../../core/hazard/state-fields/strike.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { mayBeKnown } from "../../../core/hazard/view.js";
import { statisticFor } from "../../../systems/statistics.js";
import { localize } from "../../../text.js";
import { tokensOf } from "../../map/tokens.js";
import { worldRules } from "../../settings.js";
import { portraitOf } from "../../trial/characters.js";
import { findActor, findDocument } from "../../trial/document.js";
import type { PromptPanel, SidebarPanel } from "../../trial/features.js";
import { asFinished } from "../../trial/history.js";
import { readTrial } from "../../trial/reading.js";
import { unreadablePanels } from "../../trial/unreadable.js";
import type { Panel } from "../../ui/templates.js";
import { inspection, stopInspecting } from "../inspecting.js";
import { edgeRows } from "../map/jumping.js";
import { isInSight } from "../map/markers.js";
import {
  type HazardInPlay,
  hazardsInPlay,
  hazardsOn,
  isHazardInPlay,
  isPlacedHazard,
  maplessHazards,
  sceneOf,
} from "../models.js";
import { trialOf } from "../reading.js";
import { triggerAreaOf } from "../trigger-area.js";
import { appearanceOf, statusLabel, type Viewer, viewer } from "../viewer.js";
import { ailmentRows } from "./ailment-rows.js";
import { gmRow, questionRows } from "./gm-row.js";
import { countermeasureName, jumpText, skillText } from "./labels.js";
import { knownPartRows } from "./part-rows.js";
import { type Asks, asksOf, openSaves } from "./requests.js";

/** A longer list would be slow to draw and to read. The rest have their markers. */
const ROWS_LISTED = 50;

interface CharacterOptions {
  actor: string;
  name: string;
  canPointOut: boolean;
  takesChallenge: boolean;
  isPast: boolean;
  countermeasures: {
    label: string;
    roll: string | null;
    text: string;
    way: CounterMethod;
    skill: string | null;
    index: number;
  }[];
}

/** What each of these characters can do about it. */
function optionsFor(hazard: Hazard, user: Viewer, only?: string): CharacterOptions[] {
  const { knowers, finders, bypassers, countermeasures, takesChallenge } = user.viewOf(hazard);
  const actors = knowers.filter((actor) => actor === (only ?? actor));
  return actors.map((actor) => ({
    actor,
    name: actors.length > 1 ? portraitOf(actor).name : "",
    canPointOut: finders.includes(actor),
    takesChallenge,
    isPast: bypassers.includes(actor),
    countermeasures: countermeasures
      .filter(({ isBypass }) => !isBypass || !bypassers.includes(actor))
      .map((measure) => {
        const skill = measure.skill && statisticFor(measure.skill, findActor(actor));
        return {
          ...measure,
          label: countermeasureName(measure),
          roll: skill
            ? skillText(skill)
            : measure.way === "outsmart"
              ? localize("TRIALS.Hazard.noRoll")
              : null,
        };
      }),
  }));
}

const NO_ASKS: Asks = { choices: [], requests: [] };

/** What it is waiting for this user to choose or roll. */
function ownAsks(document: HazardInPlay, hazard: Hazard): Asks {
  return isBusy(hazard) ? asksOf(document, hazard, { onlyMine: true }) : NO_ASKS;
}

function isAsking({ choices, requests }: Asks): boolean {
  return choices.length + requests.length > 0;
}

export function playerPanel(
  document: HazardInPlay,
  hazard: Hazard,
  user: Viewer,
  { only, asks = NO_ASKS }: { only?: string; asks?: Asks } = {},
): Panel {
  const view = user.viewOf(hazard);
  const { isKnown, status } = view;
  const ailments = ailmentRows(document, hazard, user);
  const context = {
    uuid: document.uuid,
    ...appearanceOf(document, isKnown),
    status,
    statusLabel: status && statusLabel(document, status),
    isWithdrawn: status === "withdrawn",
    parts: knownPartRows(knownParts(hazard, view, worldRules())),
    options: optionsFor(hazard, user, only),
    isUnclear: !status && ailments.length === 0 && !isAsking(asks),
    ailments,
    ...asks,
  };
  return { template: "hazard/known", context };
}

/** One that is merely in plain view is listed only while it is in sight. */
function concernsPlayer(document: HazardInPlay, hazard: Hazard, user: Viewer): boolean {
  const { ailments, finders, hasMet, countermeasures, takesChallenge } = user.viewOf(hazard);
  if (ailments.length > 0) return true;
  if (finders.length + countermeasures.length === 0 && !takesChallenge) return false;
  if (!isPlacedHazard(document)) return hazard.state.present.some((actor) => user.actors.includes(actor));
  const triggerArea = sceneOf(document) === game.scenes.current ? triggerAreaOf(document) : null;
  return triggerArea !== null && (hasMet || isInSight(triggerArea));
}

function searchPanels({ actors }: Viewer): SidebarPanel[] {
  const searchers = actors.map((actor) => ({
    ...portraitOf(actor),
    isOnMap: tokensOf(actor, game.scenes.current).length > 0,
  }));
  return searchers.length > 0 ? [{ group: "scene", template: "hazard/search", context: { searchers } }] : [];
}

export function isBusy({ state }: Hazard): boolean {
  const isWaiting =
    state.pending.length > 0 || state.strikes.some(({ victims }) => victims.some(isUnsettled));
  return isWaiting || state.status === "active" || state.ailments.length > 0;
}

function gmPanels(user: Viewer): SidebarPanel[] {
  const rowsFor =
    (group: SidebarPanel["group"]) =>
    (document: HazardInPlay): SidebarPanel[] => {
      const opened = readTrial(hazardEngine, document);
      if (!opened.ok) return unreadablePanels(group, document, opened);
      const context = gmRow(document, opened.value, user);
      const { uuid, name, icon, status, statusLabel: badge, warnings } = context;
      const needsAttention = isBusy(opened.value) || warnings.length > 0;
      const row = {
        template: "hazard/row",
        context,
        brief: { uuid, name, icon, status, badge },
        needsAttention,
      };
      return [{ group: asFinished(document) ? "finished" : group, ...row }];
    };
  const isAtWork = (document: HazardInPlay): boolean => {
    const hazard = trialOf(document);
    return hazard !== null && isBusy(hazard);
  };
  const here = hazardsOn(game.scenes.current);
  const listed = here.filter((document, index) => index < ROWS_LISTED || isAtWork(document));
  // A victim who has left the scene still has their affliction.
  const elsewhere = hazardsInPlay().filter(
    (document) =>
      !isPlacedHazard(document) || (sceneOf(document) !== game.scenes.current && isAtWork(document)),
  );
  const isOff = game.settings.get(MODULE_ID, "hazardsOff");
  const unlisted = here.length - listed.length;
  const tools = {
    isOff,
    hasAny: here.length > 0,
    unlisted: unlisted > 0 && localize("TRIALS.Hazard.unlisted", { count: unlisted }),
  };
  return [
    ...elsewhere.flatMap(rowsFor("running")),
    ...(here.length > 0 || isOff
      ? [{ group: "scene", template: "hazard/scene-tools", context: tools } as const]
      : []),
    ...listed.flatMap(rowsFor("scene")),
    ...(here.length + maplessHazards().length > 0 ? searchPanels(user) : []),
  ];
}

export function sidebarPanels(): SidebarPanel[] {
  const user = viewer();
  if (user.isGm) return gmPanels(user);
  const known = hazardsInPlay().flatMap((document): SidebarPanel[] => {
    const hazard = trialOf(document);
    if (!hazard) return [];
    const asks = ownAsks(document, hazard);
    const isListed = isAsking(asks) || (mayBeKnown(hazard) && concernsPlayer(document, hazard, user));
    return isListed ? [{ group: "scene", ...playerPanel(document, hazard, user, { asks }) }] : [];
  });
  return [...searchPanels(user), ...known];
}

function askPrompts(document: HazardInPlay, user: Viewer): PromptPanel[] {
  const hazard = trialOf(document);
  if (!hazard || !isBusy(hazard)) return [];
  const questions = user.isGm ? questionRows(hazard) : [];
  const { choices, requests } = ownAsks(document, hazard);
  const saves = openSaves(document).filter((save) => requests.some(({ id }) => id === save.id));
  const keys = [
    ...[...questions, ...choices].map(({ key }) => key),
    ...saves.map(({ id, askedAt = "" }) => id + askedAt),
  ];
  if (keys.length === 0) return [];
  const face = appearanceOf(document, user.isGm || user.viewOf(hazard).isKnown);
  return [
    {
      template: "hazard/prompt",
      context: { uuid: document.uuid, ...face, questions, choices, requests },
      keys,
    },
  ];
}

/** It waits until the character is known to have found it, and goes once it is no danger. */
function edgePrompts(): PromptPanel[] {
  return edgeRows().flatMap(({ hazard: document, dismiss, jump, ...rest }): PromptPanel[] => {
    const edge = { ...rest, crossing: jumpText(jump.skill, jump.dc) };
    const hazard = findDocument(document.uuid) && trialOf(document);
    const mover = viewer([edge.actor]);
    const status = hazard && mover.viewOf(hazard).status;
    if (!hazard || (status !== "armed" && status !== "active")) return [];
    const panel = playerPanel(document, hazard, { ...mover, isGm: false }, { only: edge.actor });
    return [{ ...panel, context: { ...panel.context, edge }, keys: [edge.id], dismiss }];
  });
}

function inspectionPrompts(user: Viewer): PromptPanel[] {
  const { uuid = "", key = "" } = inspection() ?? {};
  const document = uuid ? findDocument(uuid) : null;
  const hazard = document && isHazardInPlay(document) ? trialOf(document) : null;
  if (!hazard || !document || !isHazardInPlay(document)) return [];
  const { isKnown, ailments } = user.viewOf(hazard);
  if (!user.isGm && !isKnown && ailments.length === 0) return [];
  const panel = user.isGm
    ? { template: "hazard/row", context: gmRow(document, hazard, user, false) }
    : playerPanel(document, hazard, user);
  return [{ ...panel, keys: [key], dismiss: stopInspecting }];
}

export function prompts(): PromptPanel[] {
  const user = viewer();
  const edges = edgePrompts();
  const isAtEdge = edgeRows().some(({ hazard }) => hazard.uuid === inspection()?.uuid) && edges.length > 0;
  return [
    ...hazardsInPlay().flatMap((document) => askPrompts(document, user)),
    ...edges,
    ...(isAtEdge ? [] : inspectionPrompts(user)),
  ];
}
