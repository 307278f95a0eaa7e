// A challenge as the table sees it in the spotlight. It is drawn from the players' view, for the GM too.
import { snapshotOf } from "../../../core/challenge/snapshot.js";
import { type ChallengeView, playerView } from "../../../core/challenge/view.js";
import { localize } from "../../../text.js";
import { isWatched } from "../../spotlight/spotlight.js";
import { portraitOf } from "../../trial/characters.js";
import type { PartyMember, SpotlightScene } from "../../trial/features.js";
import { groupCheckScene } from "../group-check/showing.js";
import { logLine, type LogLine, shownResult } from "../log-lines.js";
import { type ChallengePage, liveChallenges } from "../model.js";
import { myParticipants, phaseName } from "../options.js";
import { rosterFor } from "../roster.js";
import { endingName, summaryOf } from "../summary.js";
import { startedChallenge } from "../views.js";
import { choicesOf } from "./choices.js";
import { lookOf } from "./look.js";
import { meterOf } from "./meters.js";
import { hasCards, limitsOf, phaseCards, phaseInView, pointsMeter, secretsOf } from "./phases.js";
import { routeOf } from "./route.js";
import { standingOf } from "./standing.js";

function partyOf({ participants, log, calls, ending }: ChallengeView): PartyMember[] {
  return participants.map(({ actor, isOut, mayAct, hasActed }) => {
    const portrait = portraitOf(actor);
    if (isOut) return { ...portrait, status: "out" };
    if (mayAct || calls.some(({ waiting }) => waiting.includes(actor)))
      return { ...portrait, status: "toAct" };
    if (ending || !hasActed) return { ...portrait, status: "waiting" };
    const turn = log.findLast(({ roll, name }) => (roll ? roll.actor === actor : name === portrait.name));
    return { ...portrait, status: "acted", result: turn && shownResult(turn) };
  });
}

/** Among several cards, it has to say which it was for. */
function resultOf({ log }: ChallengeView, namesPhase: boolean): LogLine | null {
  const entry = log.findLast(({ kind }) => kind !== "out" && kind !== "back");
  if (!entry || entry.kind === "end") return null;
  const notes = [
    namesPhase && entry.kind !== "endPhase" && entry.phase,
    entry.roll?.isCritical &&
      localize(`TRIALS.Scene.${entry.passed ? "criticalSuccess" : "criticalFailure"}`),
    entry.usedEdge && localize("TRIALS.Scene.usedEdge"),
  ];
  return { ...logLine(entry), checkText: notes.filter(Boolean).join(", ") };
}

function sceneOf(page: ChallengePage, view: ChallengeView): SpotlightScene | [] {
  const { ending, offer, tracks, facts } = view;
  if (ending?.kind === "cancelled") return [];
  const { badge, tally, notes, xp, isFresh, setting, narration } = summaryOf(page.name, view);
  const phase = ending ? undefined : phaseInView(page, view);
  const cards = hasCards(view) ? phaseCards(view, phase) : [];
  const look = lookOf(view);
  const context = {
    ...{ tally, notes, xp, setting, cards, facts, narration, isFresh, isOver: ending !== null },
    isChoosing: view.isChoosing && !ending,
    meters: tracks.map(meterOf),
    rivals: standingOf({ ...view, tracks: [], phases: [], offer: null }),
    route: routeOf(view),
    phase: phase && {
      ...{ id: phase.id, text: phase.text, limits: limitsOf(phase) },
      // Its card names it, but not whose text this is.
      name: (cards.length === 0 || phase.text !== "") && phaseName(phase),
      ...(cards.length === 0 && {
        meter: pointsMeter(view, phase),
        secrets: secretsOf(phase),
      }),
    },
    offer: offer && {
      ...offer,
      name: endingName(offer),
      actor: !view.paused && myParticipants(view)[0]?.actor,
    },
    result: resultOf(view, cards.length > 1),
  };
  return {
    ...{ id: page.uuid, name: page.name, caption: view.goal, description: page.system.description.value },
    ...look,
    ...(phase?.picture && cards.length === 0 && { picture: phase.picture }),
    badge: ending ? (ending.name ? localize(`TRIALS.Ending.${ending.kind}`) : "") : badge,
    party: partyOf(view),
    template: "challenge/scene/scene",
    context,
    strip: { template: "challenge/scene/strip", context: { tally, standing: standingOf(view) } },
    choices: choicesOf(page, view, phase),
    ...(ending && { finale: { kind: ending.kind, title: endingName(ending), text: ending.text } }),
  };
}

export function scenes(): SpotlightScene[] {
  return liveChallenges().flatMap((page) => {
    const challenge = startedChallenge(page);
    if (!challenge || (!isWatched(page.uuid) && snapshotOf(challenge).progress.ending)) return [];
    const view = playerView(challenge, rosterFor(challenge.definition));
    const { groupCheck } = challenge.definition;
    if (view && groupCheck) return groupCheckScene(page, view, groupCheck);
    return view ? sceneOf(page, view) : [];
  });
}
