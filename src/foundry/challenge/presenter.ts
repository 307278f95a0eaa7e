// Turns a view from the core into words and pips for the templates.
import type { StartedChallenge } from "../../core/challenge/state.js";
import {
  type ChallengeView,
  type EntryView,
  gmView,
  playerView,
  type Track,
} from "../../core/challenge/view.js";
import { everydaySkills, isSameStatistic, modifierText, statisticFor } from "../../systems/statistics.js";
import { usesXp } from "../settings.js";
import { byLabel, localize } from "../../text.js";
import { findActor } from "../trial/document.js";

export interface SkillOption {
  approach: string;
  skill: string;
  label: string;
  modifier: string;
  dc: number | null;
  isNamed: boolean;
}

export function viewFor(challenge: StartedChallenge): ChallengeView {
  return game.user.isGM ? gmView(challenge) : playerView(challenge);
}

/** What a character may roll: the skills that the GM named, then any others that are allowed. */
export function skillOptions({ approaches }: ChallengeView, actorUuid: string): SkillOption[] {
  const actor = findActor(actorUuid);
  const optionsFor = (
    { id, dc, skills: named }: ChallengeView["approaches"][number],
    skills: string[],
  ): SkillOption[] => {
    const options = skills.map((skill) => {
      const statistic = statisticFor(skill, actor);
      return {
        approach: id,
        skill,
        label: statistic.label,
        modifier: modifierText(statistic),
        dc,
        isNamed: named.length > 0,
      };
    });
    return options.sort(byLabel);
  };

  const named = approaches.flatMap((approach) => optionsFor(approach, approach.skills));
  const open = approaches.find((approach) => approach.skills.length === 0);
  if (!open) return named;
  const others = everydaySkills(actor)
    .map(({ name }) => name)
    .filter((skill) => !named.some((option) => isSameStatistic(option.skill, skill)));
  return [...named, ...optionsFor(open, others)];
}

function pipsOf(track: Track, key: string): object {
  const pips = Array.from({ length: track.limit }, (_, index) => index < track.count);
  return { ...track, pips, label: localize(key, { ...track }) };
}

function describeEntry({ kind, name, check }: EntryView): string {
  const who = name || localize("TRIALS.deletedCharacter");
  if (kind === "ruling") return localize("TRIALS.Log.ruling");
  if (!check) return localize("TRIALS.Log.skip", { name: who });
  const data = { name: who, skill: statisticFor(check.skill).label, total: check.total ?? "?" };
  if (check.dc === null) return localize("TRIALS.Log.check", data);
  return localize("TRIALS.Log.checkAgainst", { ...data, dc: check.dc });
}

function describeXp({ xp }: ChallengeView): string {
  if (!xp || !usesXp()) return "";
  const key = xp.xpFor === "party" ? "TRIALS.Challenge.xpShared" : "TRIALS.Challenge.xpEach";
  return localize(key, { total: xp.total, each: xp.each });
}

/** What the tracker, the prompt and the chat card all show. */
export function summaryOf(name: string, view: ChallengeView): object {
  const { goal, round, ending } = view;
  return {
    name,
    goal,
    round,
    successes: pipsOf(view.successes, "TRIALS.Challenge.successes"),
    failures: pipsOf(view.failures, "TRIALS.Challenge.failures"),
    ending: ending && { ...ending, label: localize(`TRIALS.Ending.${ending.kind}`) },
    xp: describeXp(view),
    log: view.log.map((entry) => ({
      id: entry.id,
      text: describeEntry(entry),
      undoLabel: localize(entry.check?.unasked ? "TRIALS.Log.discard" : "TRIALS.Log.undo", {
        entry: describeEntry(entry),
      }),
      result: entry.result,
      resultLabel: entry.result && localize(`TRIALS.Result.${entry.result}`),
    })),
  };
}

export function canAwardXp({ xp }: ChallengeView): boolean {
  return game.user.isGM && usesXp() && xp !== null && !xp.awarded;
}
