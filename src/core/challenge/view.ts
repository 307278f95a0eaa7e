// What each user is shown of a started challenge.
import { isPass } from "../trial/roll.js";
import { approachOf } from "./advance.js";
import type { Approach, ChallengeDefinition, Finish } from "./definition.js";
import { type EntryView, entryViews, type Sight } from "./log-view.js";
import { countOf, skillKey, type Waiting } from "./progress.js";
import { recurringOf } from "./rounds.js";
import { dcOf, type Scheme, xpFor } from "./scheme.js";
import { progressBefore, type Standing, standingOf, tollPaid, turnOrder } from "./standing.js";
import type { Proposal, StartedChallenge } from "./state.js";
import {
  isRevealed,
  isSpent,
  optionsFor,
  refuseTurn,
  type Roster,
  roundPenalty,
  type Terms,
  termsFor,
} from "./terms.js";

export interface OptionView extends Omit<Terms, "dc"> {
  /** Null for a proposed skill. */
  approach: string | null;
  skill: string;
  dc: number | null;
}

export interface ParticipantView {
  actor: string;
  /** They are down, dead or deleted. */
  isOut: boolean;
  hasActed: boolean;
  mayAct: boolean;
  helpers: number;
  options: OptionView[];
}

export interface CallView {
  id: string;
  /** Null for a group check. */
  recurring: string | null;
  skill: string;
  dc: number | null;
  bonus: number;
  waiting: readonly string[];
}

export interface ChallengeView extends Pick<ChallengeDefinition, "goal" | "setting" | "format"> {
  tally: { points: number; goal: number; failures: number; failureLimit: number | null } | null;
  round: number;
  roundLimit: number | null;
  paused: boolean;
  rollsOptional: boolean;
  helping: Scheme["helping"];
  waiting: Waiting | null;
  penalty: number;
  toll: number;
  participants: ParticipantView[];
  approaches: { id: string; name: string; text: string; isSupport: boolean; isOpen: boolean }[];
  calls: CallView[];
  proposals: Omit<Proposal, "dc">[];
  log: EntryView[];
  /** What the last entry has to say. */
  narration: string[];
  ending: { kind: Finish; text: string } | null;
  xp: { total: number; each: number; isShared: boolean; awarded: boolean } | null;
}

/** The only source of anything that a player is shown of a challenge. Null while it is hidden from them. */
export function playerView(challenge: StartedChallenge, roster: Roster): ChallengeView | null {
  const { challenge: isShown, ...sight } = challenge.definition.show;
  return isShown ? viewOf(standingOf(challenge), { ...sight, isGm: false }, roster) : null;
}

export function gmView(challenge: StartedChallenge, roster: Roster): ChallengeView {
  return viewOf(standingOf(challenge), { isGm: true, tally: true, results: true, dcs: true }, roster);
}

function viewOf(standing: Standing, sight: Sight, roster: Roster): ChallengeView {
  const { scheme, run, progress } = standing;
  const { goal, setting, format, approaches, endings } = scheme.definition;
  const { points, failures, ending } = progress;
  const xp = ending && xpFor(scheme, ending);
  return {
    goal,
    setting,
    format,
    tally: sight.tally ? { points, goal: scheme.goal, failures, failureLimit: scheme.failureLimit } : null,
    round: progress.round,
    roundLimit: sight.tally ? scheme.roundLimit : null,
    paused: run.paused,
    rollsOptional: scheme.rollsOptional,
    helping: scheme.helping,
    // A support check's ±2 would tell how it went.
    waiting: sight.results ? progress.waiting : null,
    penalty: roundPenalty(scheme, progress),
    toll: tollPaid(standing),
    participants: turnOrder(standing).map((actor) => participantView(standing, actor, sight, roster)),
    approaches: approaches
      .filter((one) => isRevealed(one, progress) && !isSpent(one, progress))
      .map(approachView),
    calls: progress.calls.map(({ id, skill, dc, waiting }) => ({
      id,
      recurring: recurringOf(scheme, id)?.name ?? null,
      skill,
      dc: sight.dcs ? dcOf(scheme, dc) : null,
      bonus: roundPenalty(scheme, progress),
      waiting,
    })),
    proposals: run.proposals
      .filter(({ actor }) => !progress.out.includes(actor))
      .map(({ id, actor, name, skill, how, status }) => ({
        id,
        actor,
        name,
        skill,
        how,
        status,
      })),
    log: entryViews(standing, sight),
    narration: narrationOf(standing, sight),
    ending: ending && { kind: ending, text: ending === "cancelled" ? "" : endings[ending].text },
    xp:
      xp && xp.each > 0
        ? { ...xp, isShared: scheme.numbers.xpFor === "party", awarded: run.xpAwarded }
        : null,
  };
}

/** A futile approach looks like any other. */
function approachView({ id, name, text, kind, skills }: Approach): ChallengeView["approaches"][number] {
  return { id, name, text: text.try, isSupport: kind === "support", isOpen: skills.length === 0 };
}

function participantView(standing: Standing, actor: string, sight: Sight, roster: Roster): ParticipantView {
  const { scheme, run } = standing;
  // The difference is made up when the roll is judged.
  const progress = sight.results
    ? standing.progress
    : { ...standing.progress, waiting: { ...standing.progress.waiting, bonus: 0 } };
  const proposed = run.proposals
    .filter(
      (one) =>
        one.actor === actor &&
        one.status === "accepted" &&
        !progress.usedUp.includes(skillKey(actor, one.skill)),
    )
    .map(({ skill, dc }) => ({
      approach: null,
      skill,
      ...termsFor(scheme, progress, { actor, skill, dc, isSupport: false }),
    }));
  const isOut = progress.out.includes(actor);
  const offered = optionsFor(scheme, progress, actor, roster(actor));
  const options = [...proposed, ...offered.map((option) => ({ ...option, approach: option.approach.id }))];
  return {
    actor,
    isOut,
    hasActed: progress.acted.includes(actor) && !scheme.rollsOptional,
    mayAct: refuseTurn(standing, actor, "") === undefined,
    helpers: countOf(progress.helped, actor),
    options:
      progress.ending || isOut
        ? []
        : options.map((option) => ({ ...option, dc: sight.dcs ? option.dc : null })),
  };
}

function narrationOf(standing: Standing, sight: Sight): string[] {
  const { scheme, progress, played } = standing;
  // What a check has to say still stands when it has felled its roller.
  const last = played.findLast(({ kind }) => kind !== "out" && kind !== "back");
  if (!last || !sight.results) return [];
  const approach = last.kind === "check" ? approachOf(scheme, last.approach) : undefined;
  const told =
    approach && last.kind === "check" ? [approach.text[isPass(last.degree) ? "pass" : "fail"]] : [];

  const { lines } = scheme.definition;
  if (lines.success.length + lines.failure.length > 0) {
    const before = progressBefore(standing, last).scored;
    for (const result of ["success", "failure"] as const) {
      told.push(...lines[result].slice(before[result], progress.scored[result]));
    }
  }
  return told.filter((line) => line !== "");
}
