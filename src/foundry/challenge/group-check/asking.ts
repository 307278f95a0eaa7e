// The quick group check's dialog. What it starts is a challenge of one call, which goes when the GM is done with it.
import { MODULE_ID } from "../../../constants.js";
import { challengeSchema } from "../../../core/challenge/definition.js";
import { snapshotOf } from "../../../core/challenge/snapshot.js";
import type { Difficulty } from "../../../core/rulesets/rule-set.js";
import { check } from "../../../core/schema.js";
import { statisticFor } from "../../../systems/statistics.js";
import { type Choice, listOf, localize } from "../../../text.js";
import { removeCards } from "../../cards/cards.js";
import { askQuestions, type Question, type Reply } from "../../forms/dialogs.js";
import { dcQuestion, difficultyChoices } from "../../forms/targets.js";
import { blankDraft } from "../../pages/page-trial.js";
import { startDraft } from "../../pages/starting.js";
import { partyUuids, portraitOf, skillChoices } from "../../trial/characters.js";
import { deletePage } from "../../trial/journals.js";
import { registerActions } from "../../ui/actions.js";
import { type ChallengePage, liveChallenges } from "../model.js";
import { challenges } from "../pages.js";
import { startedChallenge } from "../views.js";

interface Answers extends Record<string, unknown> {
  another?: string;
  difficulty: Difficulty;
  dc: number | null;
  halfMustPass: boolean;
}

function boxesOf(name: string, label: string, choices: Choice[], ticked: string[]): Question {
  const boxes = choices.map((one, index) => ({
    ...one,
    name: `${name}${index}`,
    value: ticked.includes(one.value),
  }));
  return { name, label, boxes };
}

function tickedIn(answers: Answers, name: string, choices: Choice[]): string[] {
  return choices.filter((_, index) => answers[`${name}${index}`]).map(({ value }) => value);
}

/** Those of her last check that this game has, or else Perception. */
function usualSkills(choices: Choice[]): string[] {
  const isKnown = (skill: string): boolean => choices.some(({ value }) => value === skill);
  const last = game.settings.get(MODULE_ID, "groupCheckSkills").filter(isKnown);
  const fallbacks = [statisticFor("perception").name, ...choices.map(({ value }) => value)];
  return last.length > 0 ? last : fallbacks.filter(isKnown).slice(0, 1);
}

function isFinishedCheck(page: ChallengePage): boolean {
  const challenge = startedChallenge(page);
  return !!challenge?.definition.groupCheck && snapshotOf(challenge).progress.ending !== null;
}

async function start(participants: string[], skills: string[], answers: Answers): Promise<Reply> {
  if (participants.length === 0) return localize("TRIALS.GroupCheck.needsSomeone");
  if (skills.length === 0) return localize("TRIALS.GroupCheck.needsSkill");
  const groupCheck = { skills, dc: answers.dc ?? answers.difficulty, halfMustPass: answers.halfMustPass };
  const checked = check(challengeSchema, { participants, groupCheck, turns: "free", paysXp: false });
  if (!checked.ok) return checked;
  const labels = listOf(
    skills.map((skill) => statisticFor(skill).label),
    "disjunction",
  );
  const finished = liveChallenges().filter(isFinishedCheck);
  const name = localize("TRIALS.GroupCheck.name", { skills: labels });
  if (!(await startDraft(challenges, blankDraft(name, checked.value)))) return false;
  await Promise.all([game.settings.set(MODULE_ID, "groupCheckSkills", skills), ...finished.map(deletePage)]);
  return true;
}

async function askForGroupCheck(): Promise<void> {
  const party = partyUuids();
  const people = party.map((value) => ({ value, label: portraitOf(value).name }));
  const all = skillChoices();
  const usual = usualSkills(all);
  // Tools and bare abilities would treble the boxes.
  const boxed = all.filter(({ value }) => usual.includes(value) || statisticFor(value).kind === "skill");
  const rest = all.filter((choice) => !boxed.includes(choice));
  const another = {
    name: "another",
    label: "TRIALS.GroupCheck.another",
    choices: [{ value: "", label: "" }, ...rest],
  };
  const questions: Question[] = [
    boxesOf("who", "TRIALS.GroupCheck.who", people, party),
    boxesOf("skill", "TRIALS.GroupCheck.skills", boxed, usual),
    ...(rest.length > 0 ? [another] : []),
    { name: "difficulty", label: "TRIALS.Form.difficulty", choices: difficultyChoices(), value: "moderate" },
    dcQuestion("dc", { blank: "" }),
    {
      name: "halfMustPass",
      label: "TRIALS.GroupCheck.half",
      type: "checkbox",
      value: true,
      hint: localize("TRIALS.GroupCheck.halfHint"),
    },
  ];
  await askQuestions<Answers>("TRIALS.GroupCheck.new", questions, (answers) => {
    const skills = [...tickedIn(answers, "skill", boxed), ...(answers.another ? [answers.another] : [])];
    return start(tickedIn(answers, "who", people), skills, answers);
  });
}

/** The card of one that was finished stays in chat, as its record. */
export async function closeGroupCheck(page: ChallengePage): Promise<void> {
  const isFinished = isFinishedCheck(page);
  await deletePage(page);
  if (!isFinished) await removeCards(page.uuid);
}

export function registerGroupChecks(): void {
  game.settings.register(MODULE_ID, "groupCheckSkills", {
    scope: "client",
    config: false,
    type: Array,
    default: [],
  });
  registerActions({ newGroupCheck: askForGroupCheck });
}
