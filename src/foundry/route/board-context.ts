// All that the board's window shows one user.
import { OFF_BOARD } from "../../core/route/log.js";
import type { ClimberView, RouteView } from "../../core/route/view.js";
import { dcText, pointsText } from "../../systems/wording.js";
import { listOf, localize } from "../../text.js";
import { awardLabel } from "../pages/xp.js";
import { requestRows } from "../rolls/requests.js";
import { portraitOf } from "../trial/characters.js";
import { findActor } from "../trial/document.js";
import { type Legend, legendOf } from "./display/legend.js";
import type { Drawing } from "./drawing.js";
import { type LogLine, logLines } from "./log-lines.js";
import type { RoutePage } from "./model.js";
import { adjustableRequests, type RouteSummary, statusText, summaryOf } from "./panels.js";
import { openRolls, skillOptions } from "./turns.js";
import { gameKey } from "./wording.js";

/** What the GM's click on a square does. A player's always plays. */
export const MODES = ["play", "place", "edit"] as const;
export type Mode = (typeof MODES)[number];

function isOwn({ actor }: ClimberView): boolean {
  return game.user.isGM || (findActor(actor)?.isOwner ?? false);
}

/** The one that the user picked, unless another of theirs has the turn and that one has not. */
export function climberInHand(
  view: RouteView,
  picked: string | undefined,
  mode: Mode,
): ClimberView | undefined {
  const own = view.climbers.filter(isOwn);
  const chosen = own.find(({ actor }) => actor === picked);
  if (chosen && (chosen.mayAct || mode !== "play")) return chosen;
  const mayAct = own.filter((climber) => climber.mayAct);
  return mayAct.find(({ isStranded }) => !isStranded) ?? mayAct[0] ?? chosen ?? own[0];
}

interface RosterRow {
  status: string;
  notes: string;
  name: string;
  mayAct: boolean;
  isOwn: boolean;
  isInHand: boolean;
  actor: string;
  img: string | null;
}

function rosterRow(climber: ClimberView, view: RouteView, inHand: ClimberView | undefined): RosterRow {
  const { actor, name, mayAct, kit, tiedTo, hold, help, dcRaise } = climber;
  const partner = view.climbers.find((other) => other.actor === tiedTo);
  const notes = [
    kit && localize("TRIALS.Route.kit"),
    partner && localize("TRIALS.Route.tiedTo", { name: partner.name }),
    hold + help !== 0 && localize("TRIALS.Route.nextExit", { bonus: pointsText(hold + help) }),
    dcRaise !== 0 && localize(gameKey("TRIALS.Route.harderExit"), { by: dcRaise }),
  ];
  return {
    ...{ ...portraitOf(actor), name, mayAct, isOwn: isOwn(climber), isInHand: climber === inHand },
    status: statusText(climber, view),
    notes: notes.filter(Boolean).join(" · "),
  };
}

/** Players are not shown each other's rolls, so they are told whom the board is waiting for. */
function waitingHint({ requests, climbers }: RouteView): string {
  const awaited =
    requests.length > 0 ? requests : climbers.filter(({ mayAct, isStranded }) => mayAct && !isStranded);
  if (awaited.length === 0) return localize("TRIALS.Route.nobodyCanAct");
  const names = listOf([...new Set(awaited.map(({ name }) => name))]);
  return localize(requests.length > 0 ? "TRIALS.Route.awaitingRoll" : "TRIALS.Route.awaitingTurn", { names });
}

function hintFor({ actor, name, status, options }: ClimberView, view: RouteView): string {
  if (!options) return waitingHint(view);
  if (options.moves.length === 0) return localize("TRIALS.Route.noWay", { name });
  if (status === "waiting") return localize("TRIALS.Route.pickStart", { name });
  const exit = options.moves.find(({ kind }) => kind === "leave");
  if (!exit) return localize("TRIALS.Route.pickSquare", { name });
  const skills = listOf(
    skillOptions(actor, exit.skills).map(({ label }) => label),
    "disjunction",
  );
  if (exit.dc === null) return localize("TRIALS.BoardTarget.pickUnknownExit", { name, skills });
  return localize(gameKey("TRIALS.Route.pickExit"), { name, skills, dc: exit.dc, target: dcText(exit.dc) });
}

interface TurnButton {
  actor: string;
  action: string;
  other?: string;
  label: string;
  choice?: string;
}

function actionsFor({ actor, options }: ClimberView, { ropesLeft }: RouteView): TurnButton[] {
  if (!options) return [];
  const rope =
    ropesLeft === null ? localize("TRIALS.Route.fixRope") : localize("TRIALS.Route.fixOneOf", { ropesLeft });
  const actions = [
    options.scout && { action: "scoutBoard", choice: "ahead", label: localize("TRIALS.Route.scoutAhead") },
    options.scout && {
      action: "scoutBoard",
      choice: "trend",
      label: localize(gameKey("TRIALS.Route.scoutTrend")),
    },
    ...options.help.map(({ actor: other, name }) => ({
      action: "helpClimber",
      other,
      label: localize("TRIALS.Route.help", { name }),
    })),
    options.rope.length > 0 && { action: "fixRope", label: rope },
    ...options.tie.map(({ actor: other, name }) => ({
      action: "tieClimbers",
      other,
      label: localize("TRIALS.Route.tie", { name }),
    })),
    options.untie && { action: "untieClimbers", label: localize("TRIALS.Route.untie") },
    game.user.isGM && { action: "skipClimber", label: localize("TRIALS.Route.skip") },
  ];
  return actions.flatMap((action) => (action ? { ...action, actor } : []));
}

interface GmControls {
  modes: { id: Mode; label: string; isOn: boolean }[];
  hint: string;
  places: { to: string; actor?: string; label: string }[];
  weights: { actor: string; label: string }[];
  undo: string | null;
  redo: string | null;
  dim: boolean;
  showDcs: boolean;
  showDcsLabel: string;
  hidesUnexplored: boolean;
}

function gmControls(view: RouteView, mode: Mode, inHand: ClimberView | undefined): GmControls {
  const places = OFF_BOARD.map((to) => ({
    to,
    actor: inHand?.actor,
    label: localize(`TRIALS.ClimberStatus.${to}`),
  }));
  return {
    ...{
      undo: view.undo,
      redo: view.redo,
      dim: view.dim,
      showDcs: view.showDcs,
      hidesUnexplored: view.hidesUnexplored,
      showDcsLabel: gameKey("TRIALS.Route.showDcs"),
    },
    modes: MODES.map((id) => ({ id, label: localize(`TRIALS.BoardMode.${id}`), isOn: id === mode })),
    hint:
      mode === "play"
        ? ""
        : localize(mode === "place" ? "TRIALS.Route.placeHint" : "TRIALS.Route.editHint", {
            name: inHand?.name ?? "",
          }),
    places: mode === "place" ? places : [],
    weights: view.climbers
      .filter(({ tiedTo }) => tiedTo && view.stage === "running")
      .map(({ actor, name, holdingDc }) => ({
        actor,
        label: localize(gameKey("TRIALS.Route.weigh"), {
          name,
          dc: holdingDc ?? "",
          target: dcText(holdingDc ?? 0),
        }),
      })),
  };
}

function drawingOf(view: RouteView, mode: Mode, inHand: ClimberView | undefined): Drawing {
  const pieces = view.climbers.flatMap((climber) => {
    const { actor, name, square, tiedTo, hasActed } = climber;
    const isDangling = view.requests.some(
      ({ kind, cause }) => cause === actor && (kind === "catch" || kind === "partner"),
    );
    return square === null
      ? []
      : {
          actor,
          name,
          square,
          tiedTo,
          hasActed,
          isDangling,
          img: portraitOf(actor).img,
          isSelected: climber === inHand,
        };
  });
  const targets = mode === "play" ? (inHand?.options?.moves.map(({ to }) => to) ?? []) : undefined;
  return { ...view, isDim: view.dim, pieces, targets };
}

export interface BoardContext extends RouteSummary {
  drawing: Drawing;
  legend: Legend;
  roster: RosterRow[];
  requests: { id: string }[];
  adjustable: string[];
  turn?: { actor: string; kit: boolean; hasKits: boolean; hint: string; actions: TurnButton[] } | false;
  gm: GmControls | false;
  log: LogLine[];
  award: string;
  isDim: boolean;
  uuid: string;
}

export function boardContext(
  page: RoutePage,
  view: RouteView,
  hand: { picked?: string; mode: Mode },
): BoardContext {
  const { mode } = hand;
  const inHand = climberInHand(view, hand.picked, mode);
  const isPlaying = inHand && mode === "play" && view.stage === "running";
  return {
    ...{ uuid: page.uuid, ...summaryOf(page, view), award: awardLabel(view.xp), isDim: view.dim },
    drawing: drawingOf(view, mode, inHand),
    legend: legendOf(view.squares),
    roster: view.climbers.map((climber) => rosterRow(climber, view, inHand)),
    requests: requestRows(openRolls(page)),
    adjustable: adjustableRequests(view),
    turn: isPlaying && {
      actor: inHand.actor,
      kit: inHand.kit,
      hasKits: view.hasKits,
      hint: hintFor(inHand, view),
      actions: actionsFor(inHand, view),
    },
    gm: game.user.isGM && gmControls(view, mode, inHand),
    log: logLines(view),
  };
}
