import { ruleSetFor } from "../rulesets/index.js";
import { type Effect, showCard } from "../trial/effects.js";
import { type Refusal, refuse } from "../trial/refusals.js";
import { degreeOf, isPass, type RollResult } from "../trial/roll.js";
import { actingCharacter, type Context, type Engine, type Step } from "../trial/trial.js";
import { type ChallengeCommand, challengeCommandSchema } from "./commands.js";
import { allowsSkill, type ChallengeDefinition, challengeSchema } from "./definition.js";
import { approachDc, numbersFor, xpEach } from "./numbers.js";
import { tallyOf, turnsOf } from "./progress.js";
import {
  type Challenge,
  type ChallengeState,
  challengeStateSchema,
  type LogEntry,
  type Result,
  type StartedChallenge,
} from "./state.js";

/** A challenge has one chat card, however many checks it takes. */
export const SUMMARY_CARD = "summary";

type CheckCommand = Extract<ChallengeCommand, { type: "check" }>;

export const challengeEngine: Engine<ChallengeDefinition, ChallengeState, ChallengeCommand> = {
  definitionSchema: challengeSchema,
  stateSchema: challengeStateSchema,
  commandSchema: challengeCommandSchema,
  playerCommands: ["check", "reroll"],
  initialState: () => null,
  copyState: (state) => state,
  transition,
};

function transition(
  { definition, state }: Challenge,
  command: ChallengeCommand,
  context: Context,
): Step<Challenge> {
  if (command.type === "start") {
    if (state) return refuse("alreadyStarted");
    return play({ definition, state: { rules: context.rules, log: [], xpAwarded: false } });
  }
  if (!state) return refuse("notStarted");

  const challenge = { definition, state };
  switch (command.type) {
    case "revise":
      return play({ definition: command.definition, state });
    case "check":
      return makeCheck(challenge, command, context);
    case "reroll":
      return reroll(challenge, command.entry, command.roll, context);
    case "skip":
      return skipTurn(challenge, command.actor, context);
    case "rule":
      return makeRuling(challenge, command.result, context);
    case "undo":
      return undoEntry(challenge, command.entry);
    case "awardXp":
      return awardXp(challenge, context);
  }
}

function play(challenge: StartedChallenge, effects: Effect[] = []): Step<Challenge> {
  if (!challenge.definition.participants?.length) return refuse("noParticipants");
  return { ok: true, trial: challenge, effects: [...effects, showCard(SUMMARY_CARD)] };
}

function record({ definition, state }: StartedChallenge, entry: LogEntry): Step<Challenge> {
  return play({ definition, state: { ...state, log: [...state.log, entry] } });
}

function refuseTurn(challenge: StartedChallenge, actor: string, name: string): Refusal | undefined {
  if (tallyOf(challenge).ending) return refuse("alreadyEnded");
  if (!challenge.definition.participants?.includes(actor)) return refuse("notParticipant", name);
  if (!turnsOf(challenge).waiting.includes(actor)) return refuse("alreadyActed", name);
  return undefined;
}

function makeCheck(challenge: StartedChallenge, command: CheckCommand, context: Context): Step<Challenge> {
  const { definition, state } = challenge;
  const { actor, skill, roll } = command;
  const acting = actingCharacter(actor, context);
  if (!acting.ok) return acting;
  const { name } = acting.character;
  const refusal = refuseTurn(challenge, actor, name);
  if (refusal) return refusal;

  if (isCounted(challenge, roll)) return refuse("alreadyCounted");

  const approach = definition.approaches.find(({ id }) => id === command.approach);
  if (!approach || !allowsSkill(definition, approach, skill)) return refuse("noSuchApproach");

  const dc = approachDc(definition, approach, state.rules);
  return record(challenge, {
    kind: "check",
    id: context.commandId,
    round: turnsOf(challenge).round,
    actor,
    name,
    approach: approach.id,
    skill,
    dc,
    roll,
    result: resultOf(challenge, roll, dc),
  });
}

function resultOf({ state }: StartedChallenge, roll: RollResult, dc: number): Result {
  return isPass(degreeOf(roll, dc, ruleSetFor(state.rules).hasDegrees)) ? "success" : "failure";
}

function isCounted({ state }: StartedChallenge, { message }: RollResult): boolean {
  return (
    message !== undefined &&
    state.log.some((entry) => entry.kind === "check" && entry.roll.message === message)
  );
}

/** The new roll takes the old one's place in the log, even if that reopens the challenge. */
function reroll(
  challenge: StartedChallenge,
  entryId: string,
  roll: RollResult,
  context: Context,
): Step<Challenge> {
  const { definition, state } = challenge;
  const entry = state.log.find(({ id }) => id === entryId);
  if (entry?.kind !== "check") return refuse("entryGone");
  const acting = actingCharacter(entry.actor, context);
  if (!acting.ok) return acting;
  if (isCounted(challenge, roll)) return refuse("alreadyCounted");
  const log = state.log.with(state.log.indexOf(entry), {
    ...entry,
    roll,
    result: resultOf(challenge, roll, entry.dc),
  });
  return play({ definition, state: { ...state, log } });
}

function skipTurn(challenge: StartedChallenge, actor: string, context: Context): Step<Challenge> {
  // A deleted participant can still be skipped, or their turn would hold up the round.
  const name = context.character(actor)?.name ?? "";
  const { round } = turnsOf(challenge);
  return (
    refuseTurn(challenge, actor, name) ??
    record(challenge, { kind: "skip", id: context.commandId, round, actor, name })
  );
}

function makeRuling(challenge: StartedChallenge, result: Result, context: Context): Step<Challenge> {
  if (tallyOf(challenge).ending) return refuse("alreadyEnded");
  // A ruling is nobody's turn, so it opens no new round.
  const round = challenge.state.log.at(-1)?.round ?? 1;
  return record(challenge, { kind: "ruling", id: context.commandId, round, result });
}

function undoEntry({ definition, state }: StartedChallenge, entryId: string): Step<Challenge> {
  const log = state.log.filter(({ id }) => id !== entryId);
  if (log.length === state.log.length) return refuse("entryGone");
  return play({ definition, state: { ...state, log } });
}

function awardXp(challenge: StartedChallenge, context: Context): Step<Challenge> {
  const { definition, state } = challenge;
  if (state.xpAwarded || tallyOf(challenge).ending !== "victory") return refuse("noXpDue");

  const participants = definition.participants ?? [];
  const amount = xpEach(numbersFor(definition, state.rules), participants.length);
  const awards = participants.flatMap((actor): Effect[] => {
    const character = context.character(actor);
    return character ? [{ kind: "xp", card: SUMMARY_CARD, actor, name: character.name, amount }] : [];
  });
  return play({ definition, state: { ...state, xpAwarded: true } }, awards);
}
