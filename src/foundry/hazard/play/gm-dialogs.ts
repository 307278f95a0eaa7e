// The GM's actions on a hazard that ask something first. They load when one is first used.
import { MODULE_ID } from "../../../constants.js";
import { openCountermeasures, takesChallenge } from "../../../core/hazard/countermeasures.js";
import { happens } from "../../../core/hazard/fields/action.js";
import { keepsArea } from "../../../core/hazard/mapless.js";
import { noticingMode } from "../../../core/hazard/noticing.js";
import { blastOf } from "../../../core/hazard/action-numbers.js";
import type { Hazard } from "../../../core/hazard/state.js";
import { refuse } from "../../../core/trial/refusals.js";
import { partyMembers, worldDice } from "../../../systems/index.js";
import { statisticsOf } from "../../../systems/statistics.js";
import { type Choice, listOf, localize, notify, notifyRefusal } from "../../../text.js";
import { send, sendAndFollow, sendOrWarn } from "../../authority/send.js";
import { askQuestions, type Question } from "../../forms/dialogs.js";
import {
  askForRoll,
  checkEntered,
  enteredOf,
  type RollAnswers,
  rollQuestions,
} from "../../forms/roll-dialog.js";
import { pickPoint } from "../../map/picking.js";
import { selectedTokens } from "../../map/tokens.js";
import { sendRoll } from "../../rolls/rolling.js";
import { worldRules } from "../../settings.js";
import { showSidebar } from "../../sidebar/tab.js";
import { portraitOf } from "../../trial/characters.js";
import { copiedFrom } from "../../trial/copies.js";
import { findActor } from "../../trial/document.js";
import { addPage } from "../../trial/journals.js";
import type { ActionData } from "../../ui/actions.js";
import { actorsOf, chosenNoticeSave } from "../creatures.js";
import type { Blueprint } from "../library.js";
import { lightWithoutMap } from "../map/searching.js";
import { siteOf } from "../map/site.js";
import {
  HAZARD_TYPE,
  type HazardCommandInput,
  type HazardInPlay,
  isHazardInPlay,
  isPlacedHazard,
} from "../models.js";
import { trialOf } from "../reading.js";
import { hazardSettings } from "../settings.js";
import { triggerAreaOf } from "../trigger-area.js";
import { countermeasureChoice } from "./labels.js";
import { counter } from "./player-actions.js";
import { savesMade } from "./requests.js";
import { substitutesFor } from "./substitutes.js";

const OPENINGS = ["notice", "spring", "counter"] as const;

type Answers = Record<string, unknown>;

function nameOf(actor: string): string {
  return portraitOf(actor).name;
}

function partyAndSelected(): string[] {
  const selected = selectedTokens().flatMap(actorsOf);
  return [...new Set([...partyMembers(), ...selected].map(({ uuid }) => uuid))];
}

export function candidatesFor({ state }: Hazard): string[] {
  return state.present.length > 0 ? state.present : partyAndSelected();
}

function choicesAmong(actors: string[]): Choice[] {
  return actors.map((actor) => ({ value: actor, label: nameOf(actor) }));
}

/** Null if the GM backs out. The answers to `more` come with it. */
export async function askWho(
  title: string,
  actors: string[],
  ticked: string[],
  { more = [] as Question[], needsSome = false } = {},
): Promise<(Answers & { actors: string[] }) | null> {
  const boxes = actors.map((actor, index): Question => {
    return {
      name: `actor${index}`,
      label: "",
      caption: nameOf(actor),
      type: "checkbox",
      value: ticked.includes(actor),
    };
  });
  const chosenIn = (answers: Answers): string[] => actors.filter((_, index) => answers[`actor${index}`]);
  const answers = await askQuestions<Answers>(
    title,
    [...boxes, ...more],
    (given) => !needsSome || chosenIn(given).length > 0 || localize("TRIALS.Hazard.needsCharacters"),
  );
  return answers && { ...answers, actors: chosenIn(answers) };
}

async function springOn(document: HazardInPlay, hazard: Hazard, actors: string[]): Promise<unknown> {
  const [actor, ...others] = actors;
  // Without a map this is the only way in, so it must lead to the save to notice.
  const mayNotice =
    !isPlacedHazard(document) &&
    others.length === 0 &&
    noticingMode(hazard.definition, hazardSettings()) === "save";
  if (mayNotice && actor && (await send(document, { type: "spring", actor })).ok) return undefined;
  return sendOrWarn(document, { type: "strike", actors });
}

/** It asks whom to strike only when the map does not say. */
export async function spring(document: HazardInPlay, hazard: Hazard): Promise<unknown> {
  const site = siteOf(document, hazard);
  const isPlaced = isPlacedHazard(document);
  const { actions } = hazard.definition;
  const opening = actions.filter((action) => happens(action, "sprung"));
  const caught = opening.flatMap((action) => {
    const blast = blastOf(hazard.definition, action);
    const isInArea = blast.shape === "target" || blast.shape === "area" || blast.onTarget;
    return isInArea ? site.inside() : site.inBlast(blast, undefined);
  });
  if (isPlaced && (caught.length > 0 || opening.length === 0)) return springOn(document, hazard, []);
  const answer = await askWho(
    localize("TRIALS.Hazard.whomToStrike", { name: document.name }),
    candidatesFor(hazard),
    isPlaced ? [] : site.inside(),
  );
  return answer && springOn(document, hazard, answer.actors);
}

export async function lookFor(document: HazardInPlay, { state }: Hazard): Promise<void> {
  const verdicts = await Promise.all(
    state.present.map((actor) =>
      send(document, { type: "notice", actor, light: lightWithoutMap(findActor(actor)) }),
    ),
  );
  if (!verdicts.some(({ ok }) => ok))
    notify("info", localize("TRIALS.Hazard.nobodyNotices", { name: document.name }));
}

export async function tell(document: HazardInPlay, hazard: Hazard): Promise<void> {
  const title = localize("TRIALS.HazardControl.tellOfHazard");
  const answer = await askWho(title, candidatesFor(hazard), [], { needsSome: true });
  if (answer) await sendOrWarn(document, { type: "tell", actors: answer.actors });
}

export async function gather(document: HazardInPlay, hazard: Hazard): Promise<void> {
  const { present } = hazard.state;
  const everyone = [...new Set([...present, ...partyAndSelected()])];
  const inside = siteOf(document, hazard).inside();
  const choices = [
    { value: "away", label: localize("TRIALS.Hazard.away") },
    { value: "near", label: localize("TRIALS.Hazard.near") },
    ...(keepsArea(hazard) || inside.length > 0
      ? [{ value: "inside", label: localize("TRIALS.Hazard.inside") }]
      : []),
  ];
  const questions = everyone.map((actor, index): Question => {
    const value = inside.includes(actor) ? "inside" : present.includes(actor) ? "near" : "away";
    return { name: `actor${index}`, label: "", caption: nameOf(actor), choices, value };
  });
  await askQuestions<Answers>(localize("TRIALS.HazardControl.gatherAtHazard"), questions, (answers) => {
    const who = (...places: unknown[]): string[] =>
      everyone.filter((_, index) => places.includes(answers[`actor${index}`]));
    return sendAndFollow(document, { type: "gather", actors: who("near", "inside"), inside: who("inside") });
  });
}

export async function retarget(document: HazardInPlay, hazard: Hazard, data: ActionData): Promise<void> {
  const [strike, victim] = [data.strike ?? "", Number(data.victim)];
  const struck = hazard.state.strikes.find(({ id }) => id === strike);
  const others = struck ? substitutesFor(document, hazard, struck, victim) : [];
  if (others.length === 0) return notifyRefusal(refuse("alreadySettled"));
  await askQuestions<{ actor: string }>(
    localize("TRIALS.Hazard.whomToStrike", { name: document.name }),
    [{ name: "actor", label: "TRIALS.Hazard.character", choices: choicesAmong(others) }],
    ({ actor }) => sendAndFollow(document, { type: "retarget", strike, victim, actor }),
  );
}

export async function correctSave(
  document: HazardInPlay,
  hazard: Hazard,
  { strike = "" }: ActionData,
): Promise<void> {
  const saves = savesMade(hazard, strike);
  if (saves.length === 0) return notifyRefusal(refuse("noRollDue"));
  const answer = await askForRoll(listOf(saves.map(({ actor }) => portraitOf(actor).name)), saves);
  if (!answer) return;
  const { victim, ...request } = answer.option;
  await sendRoll(document, request, (roll) => ({ type: "reroll", strike, victim, roll }), answer.entered);
}

export async function counterFor(document: HazardInPlay, hazard: Hazard): Promise<unknown> {
  const measures = openCountermeasures(hazard, worldRules());
  const choices = measures.map((measure, index) => {
    return { value: String(index), label: countermeasureChoice(measure) };
  });
  if (takesChallenge(hazard.definition))
    choices.unshift({ value: "challenge", label: localize("TRIALS.Hazard.takeOn") });
  const answer = await askQuestions<RollAnswers & { actor: string; choice: string }>(
    document.name,
    [
      { name: "actor", label: "TRIALS.Hazard.character", choices: choicesAmong(candidatesFor(hazard)) },
      { name: "choice", label: "TRIALS.Roll.what", choices },
      ...rollQuestions(worldDice()),
    ],
    (answers) => checkEntered(worldDice(), answers),
  );
  if (!answer) return undefined;
  const { actor, choice } = answer;
  const measure = measures[Number(choice)];
  if (!measure) return sendOrWarn(document, { type: "challenge", actor });
  return counter(
    document,
    hazard,
    { actor, way: measure.way, index: String(measure.index) },
    enteredOf(answer),
  );
}

export async function aimAtPoint(document: HazardInPlay, { definition }: Hazard): Promise<void> {
  const centre = isPlacedHazard(document) ? triggerAreaOf(document)?.centre : undefined;
  const picked = centre && (await pickPoint(localize("TRIALS.Hazard.aimHint")));
  if (!centre || !picked) return;
  const { x, y } = picked.scene.grid.getCenterPoint(picked.point);
  const direction = (Math.round((Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI) + 360) % 360;
  const value = definition.actions.map((action) => ({ ...action, blast: { ...action.blast, direction } }));
  const edit = { path: ["definition", "actions"], was: definition.actions, value };
  const was = definition.movement?.direction;
  const turn =
    was === undefined ? [] : [{ path: ["definition", "movement", "direction"], was, value: direction }];
  await sendOrWarn(document, { type: "edit", edits: [edit, ...turn] });
}

export async function chooseNoticeSave(): Promise<void> {
  const party = partyMembers();
  const saves = statisticsOf().filter(({ kind }) => kind === "save");
  const choices = [
    { value: "", label: localize("TRIALS.Hazard.usualSave") },
    ...saves.map(({ name, label }) => ({ value: name, label })),
  ];
  const questions = party.flatMap((actor, index): Question[] => {
    const { statistic, isProficient } = chosenNoticeSave(actor);
    return [
      { name: `save${index}`, label: "", caption: actor.name, choices, value: statistic },
      {
        name: `proficient${index}`,
        label: "TRIALS.Hazard.proficient",
        type: "checkbox",
        value: isProficient,
      },
    ];
  });
  const answer = await askQuestions<Record<string, unknown>>(
    localize("TRIALS.Hazard.noticeSaves"),
    questions,
  );
  for (const [index, { uuid }] of answer ? party.entries() : []) {
    const chosen = {
      statistic: String(answer?.[`save${index}`] ?? ""),
      isProficient: Boolean(answer?.[`proficient${index}`]),
    };
    await findActor(uuid)?.setFlag(MODULE_ID, "noticeSave", chosen);
  }
}

/** It runs as a page of our journal, with the same state and commands as a placed one. */
/** Whether it has begun. */
export async function runWithoutMap({
  name,
  img,
  description,
  definition,
  original,
}: Blueprint): Promise<boolean> {
  const choices = OPENINGS.map((value) => ({ value, label: localize(`TRIALS.Opening.${value}`) }));
  const party = partyAndSelected();
  const question = { name: "opening", label: "TRIALS.Hazard.opening", choices };
  const answer = await askWho(name, party, party, { more: [question], needsSome: true });
  if (!answer) return false;
  const { actors, opening } = answer;

  const system = { description, definition: JSON.stringify(definition), icon: img };
  const page = await addPage<HazardCommandInput>("inPlay", {
    name,
    type: HAZARD_TYPE,
    system,
    ...copiedFrom(original),
  });
  const hazard = (await sendOrWarn(page, { type: "gather", actors })) && trialOf(page);
  if (!hazard || !isHazardInPlay(page)) return false;
  showSidebar();
  const gathered = { ...hazard, state: { ...hazard.state, present: actors } };
  if (opening === "notice") await lookFor(page, gathered);
  else if (opening === "spring") await springOn(page, gathered, actors);
  else await sendOrWarn(page, { type: "reveal", revealed: true });
  return true;
}
