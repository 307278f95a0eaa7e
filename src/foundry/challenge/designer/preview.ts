// The designer's side column: the numbers, the odds for this party, and its quiet notes.
import type { Roster } from "../../../core/challenge/check-options.js";
import type { ChallengeDefinition } from "../../../core/challenge/definition.js";
import { adviceFor, SKILL_GROUPS } from "../../../core/challenge/odds/advice.js";
import { oddsFromStart } from "../../../core/challenge/odds/index.js";
import { type ChallengeSetup, dcOf, setupFor } from "../../../core/challenge/setup.js";
import type { Rules } from "../../../core/rulesets/index.js";
import { DIFFICULTIES } from "../../../core/rulesets/rule-set.js";
import type { Problem } from "../../../core/schema.js";
import { worldDice } from "../../../systems/index.js";
import { purseWorth } from "../../../systems/purses.js";
import { statisticFor } from "../../../systems/statistics.js";
import { dcText } from "../../../systems/wording.js";
import { listOf, localize } from "../../../text.js";
import { usesXp } from "../../settings.js";
import { portraitOf } from "../../trial/characters.js";
import { findActor } from "../../trial/document.js";
import { tollTerms } from "../coin-wording.js";
import { type OddsShown, oddsUnless, whyNoOdds } from "../odds-chart.js";
import { rosterFor, withWorldParty } from "../roster.js";
import { speaksOfDcs, targetsText } from "../wording.js";

/** Another game's targets are too long for one row. */
function targetRows(setup: ChallengeSetup): [string, string][] {
  if (speaksOfDcs()) return [["TRIALS.Challenge.dcs", targetsText(setup)]];
  return worldDice() ? DIFFICULTIES.map((one) => [`TRIALS.Difficulty.${one}`, dcText(dcOf(setup, one))]) : [];
}

/** The points that all its phases take, side ones apart. */
function goalsOf({ phases }: ChallengeSetup): number {
  return phases.reduce((sum, { goal, side }) => sum + (side ? 0 : goal), 0);
}

function numbersOf(setup: ChallengeSetup): { label: string; value: string | number }[] {
  const { goal, partialAt, failureLimit, roundLimit, numbers } = setup;
  const rows: [string, string | number | null][] = [
    ["TRIALS.Challenge.toWin", goal],
    ["TRIALS.Design.pointsInAll", goalsOf(setup) || null],
    ["TRIALS.Challenge.toPartial", partialAt],
    ["TRIALS.Challenge.toLose", failureLimit],
    ["TRIALS.Challenge.rounds", roundLimit],
    ...targetRows(setup),
    ["TRIALS.Challenge.rewardLevel", usesXp() ? numbers.rewardLevel : null],
    [`TRIALS.XpFor.${numbers.xpFor}`, usesXp() ? numbers.xp : null],
  ];
  return rows.flatMap(([label, value]) => (value === null ? [] : [{ label: localize(label), value }]));
}

/** Blank where the game's allowance changes nothing. */
function allowanceOf(setup: ChallengeSetup, rules: Rules): string {
  const usual = setupFor(setup.definition, { ...rules, game: { ...rules.game, challenges: undefined } });
  const changes = [
    usual.goal !== setup.goal &&
      localize("TRIALS.Allowance.goal", { now: setup.goal ?? 0, usual: usual.goal ?? 0 }),
    usual.failureLimit !== setup.failureLimit &&
      localize("TRIALS.Allowance.failures", { now: setup.failureLimit ?? 0, usual: usual.failureLimit ?? 0 }),
    goalsOf(usual) !== goalsOf(setup) &&
      localize("TRIALS.Allowance.points", { now: goalsOf(setup), usual: goalsOf(usual) }),
  ].filter((change) => change !== false);
  return changes.length > 0 ? localize("TRIALS.Allowance.note", { changes: changes.join("; ") }) : "";
}

function tollNoteOf({ definition: { toll, participants } }: ChallengeSetup): string {
  if (toll.amount === 0) return "";
  const isTaken = participants.some((uuid) => {
    const actor = findActor(uuid);
    return actor && purseWorth(actor) !== null;
  });
  const terms = tollTerms(toll);
  if (!isTaken) return localize("TRIALS.TollTerms.byHand", { terms });
  return localize(`TRIALS.TollTerms.${toll.every === "round" ? "takenAtStart" : "taken"}`, { terms });
}

function namesOf(actors: string[]): string {
  return listOf(actors.map((actor) => portraitOf(actor).name));
}

function withUnknownModifiers({ definition, approaches }: ChallengeSetup, roster: Roster): string[] {
  return definition.participants.filter((actor) => {
    const skillProfile = roster(actor);
    const skills = approaches.flatMap(({ skills }) => (skills.length > 0 ? skills : skillProfile.everyday));
    return skills.some((skill) => statisticFor(skill, findActor(actor)).modifier === null);
  });
}

interface ChallengePreview extends Partial<OddsShown> {
  numbers: { label: string; value: string | number }[];
  allowance: string;
  toll: string;
  faults: Problem[];
  notes: (string | false)[];
  mix: { group: string; count: number; label: string }[];
}

const WORDS = ["name", "text", "picture"];

/** It is the same for two drafts with the same side column, so that typing a name or a text works out no odds. */
export function previewKey(draft: ChallengeDefinition, faults: Problem[]): string {
  const isWritten = (key: string, value: unknown): unknown =>
    typeof value === "string" && WORDS.includes(key) ? value.trim() !== "" : value;
  return JSON.stringify([{ ...draft, goal: "", setting: "", people: "" }, faults], isWritten);
}

/** One with faults has no odds. */
export function previewOf(draft: ChallengeDefinition, rules: Rules, faults: Problem[]): ChallengePreview {
  const definition = withWorldParty(draft);
  const setup = setupFor(definition, rules);
  const roster = rosterFor(definition);
  const { isDeadEnd, leftOut, mix } = adviceFor(setup, roster);
  const noOdds = whyNoOdds(setup, setup.start, roster);
  const unknown = noOdds ? [] : withUnknownModifiers(setup, roster);
  const notes = [
    isDeadEnd && localize("TRIALS.Advice.deadEnd"),
    !noOdds && leftOut.length > 0 && localize("TRIALS.Advice.leftOut", { names: namesOf(leftOut) }),
    unknown.length > 0 && localize("TRIALS.Advice.unknown", { names: namesOf(unknown) }),
  ];
  return {
    numbers: numbersOf(setup),
    allowance: allowanceOf(setup, rules),
    toll: tollNoteOf(setup),
    faults,
    ...(definition.participants.length > 0 &&
      faults.length === 0 &&
      oddsUnless(noOdds, () => oddsFromStart(definition, rules, roster))),
    notes: notes.filter(Boolean),
    mix: SKILL_GROUPS.filter((group) => mix[group] > 0).map((group) => ({
      group,
      count: mix[group],
      label: localize(`TRIALS.SkillGroup.${group}`),
    })),
  };
}
