import { type MaybeRefusal, type Play, validateActor } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import type { Engine } from "../../trial/trial.js";
import { isLever, worksLever } from "../lever.js";
import { type CommandOf, type PuzzleCommand, puzzleCommandSchema } from "./commands.js";
import { puzzleConsequences, puzzleReward } from "./consequences.js";
import { allowsMistakes, type PuzzleDefinition, puzzleSchema } from "./definition.js";
import { findClue, foundBy, foundMarks, withholdAgain, withoutFound } from "./found-clues.js";
import { PUZZLE_MIGRATIONS } from "./migrations.js";
import { noteWitnesses, validateReach } from "./on-map.js";
import { revise } from "./revising.js";
import { isTimeUp, MINUTE, timeLeft } from "./rules.js";
import { askForHint, earnHint, handIn, judge, makeMoves, WRONG_KEPT } from "./solving.js";
import {
  isStarted,
  type PuzzleContext,
  type PuzzlePlay,
  type PuzzleState,
  puzzleStateSchema,
  type PuzzleTrial,
  type StartedState,
} from "./state.js";
import { isUnplayed, takeBack } from "./take-back.js";

export const puzzleEngine: Engine<PuzzleDefinition, PuzzleState, PuzzleCommand, PuzzleContext> = {
  definitionSchema: puzzleSchema,
  stateSchema: puzzleStateSchema,
  commandSchema: puzzleCommandSchema,
  migrations: PUZZLE_MIGRATIONS,
  playerCommands: ["tryDoor", "read", "play", "handIn", "hint", "earnHint"],
  initialState: () => null,
  copyState: (state) => state,
  transition,
  consequences: (trial) => (isStarted(trial) ? puzzleConsequences(trial) : []),
  reward: (trial) => (isStarted(trial) ? puzzleReward(trial) : null),
  // The card shows no marks, so a keystroke does not redraw it.
  cards: ({ state }) =>
    state
      ? { [state.card]: [state.ending, state.status, state.wrong.at(-1), state.hints, state.witnesses] }
      : {},
};

type StartedCommand = Exclude<PuzzleCommand, CommandOf<"start" | "tryDoor" | "reset" | "findClue">>;

function transition(play: Play<PuzzleTrial, PuzzleContext>, command: PuzzleCommand): MaybeRefusal {
  if (command.type === "reset") return reset(play);
  if (command.type === "findClue") return findClue(play, command.clue);
  if (command.type === "takeBack" && foundBy(play.definition, command.command) !== undefined)
    return withholdAgain(play, command.command);
  if (command.type === "tryDoor" && play.definition.doors.length === 0) return refuse("gmOnly");
  if (command.type === "tryDoor" && play.context.site) return refuse("onTheMap");
  if (command.type === "tryDoor") return play.state ? undefined : start(play);
  if (command.type === "start") return play.state ? refuse("alreadyStarted") : start(play);
  if (command.type === "takeBack" && (!play.state || play.state.card === command.command))
    return isUnplayed(play) ? void (play.state = null) : refuse("changedSince");
  const isHandled = play.context.site && (command.type === "play" || command.type === "read");
  const refusal = isHandled && !play.state && start(play, []);
  if (refusal) return refusal;
  return isStarted(play) ? follow(play as PuzzlePlay, command) : refuse("notStarted");
}

function reset(play: Play<PuzzleTrial, PuzzleContext>): undefined {
  play.state = null;
  if (play.definition.found) play.definition = withoutFound(play.definition);
}

function follow(play: PuzzlePlay, command: StartedCommand): MaybeRefusal {
  const { state, context } = play;
  // Old answers go before any are added, so that each is there when its cost falls due.
  state.wrong = state.wrong.slice(-WRONG_KEPT);
  const refusal = rule(play, command);
  const since = state.status === "playing" && !state.ending ? context.now : null;
  state.clock &&= { left: timeLeft(state.clock, context.now), since };
  return refusal;
}

function start(play: Play<PuzzleTrial, PuzzleContext>, witnesses?: string[]): MaybeRefusal {
  const { definition, context } = play;
  if (!definition.puzzle) return refuse("notMade");
  const { commandId, rules, party, partyLevel, now } = context;
  play.state = {
    card: commandId,
    rules,
    level: definition.level ?? partyLevel,
    party,
    marks: foundMarks(definition),
    locked: [],
    hints: [],
    hintsTaken: 0,
    stumped: [],
    wrong: [],
    near: [],
    tried: [],
    attemptsLeft: allowsMistakes(definition) ? definition.attempts : null,
    clock: definition.minutes === null ? null : { left: definition.minutes * MINUTE, since: now },
    status: "playing",
    hadChallenge: false,
    ending: null,
    ...(witnesses && { witnesses }),
  };
  return undefined;
}

function rule(play: PuzzlePlay, command: StartedCommand): MaybeRefusal {
  const { state, context } = play;
  if (command.type === "awardXp") return undefined;
  if (command.type === "revise") return revise(play, command.definition);
  if (command.type === "reopen") return reopen(play);
  if (command.type === "takeBack") return takeBack(state, command.command);
  if (command.type === "play" || command.type === "read") {
    const moves = command.type === "play" ? command.moves : undefined;
    const refusal = validateReach(play, command.actor, moves);
    if (refusal) return refusal;
    noteWitnesses(play, command.actor, moves);
  }
  if (command.type === "read") return context.site ? undefined : refuse("noSuchMove");
  if (command.type === "play" && state.ending === "victory" && isLever(play.definition.puzzle))
    return throwBack(play, command, play.definition.puzzle.stays);
  if (state.ending) return refuse("alreadyEnded");
  // The GM has the last word, even after the bell.
  if (command.type === "end") {
    state.endedBy = context.commandId;
    return void (state.ending = command.ending);
  }
  if (command.type === "addTime") return addTime(state, command.minutes, context.now);
  if (isTimeUp(state, context.now)) return void (state.ending = "defeat");
  if (state.status !== "playing" && !context.senderIsGm) return refuse("paused");
  const refusal = "actor" in command && command.actor !== null && validateActor(play, command.actor);
  if (refusal) return refusal;

  switch (command.type) {
    case "play":
      if (isLever(play.definition.puzzle)) state.thrownBy = command.actor ?? undefined;
      return makeMoves(play, command);
    case "handIn":
      return handIn(play, command.actor);
    case "hint":
      return askForHint(play, command);
    case "earnHint":
      return earnHint(play, command);
    case "judge":
      return judge(play, command);
    case "pause":
      return void (state.status = command.paused ? "paused" : "playing");
    case "runAsChallenge":
      // The challenge's endings end the puzzle, so its doors and outcomes still follow.
      state.standIn = { id: context.commandId, puzzle: context.uuid };
      state.hadChallenge = true;
      return void (state.status = "challenge");
    case "resume":
      state.resumed = { id: context.commandId, status: state.status, hadChallenge: state.hadChallenge };
      state.hadChallenge &&= state.status !== "challenge";
      return void (state.status = "playing");
    case "tick":
      return undefined;
    case "timeUp":
      return refuse("alreadySettled");
  }
}

function addTime(state: StartedState, minutes: number, now: number): MaybeRefusal {
  if (!state.clock) return refuse("noClock");
  const left = timeLeft(state.clock, now) + minutes * MINUTE;
  return void (state.clock = { left, since: null });
}

function throwBack(play: PuzzlePlay, { moves }: CommandOf<"play">, stays: boolean): MaybeRefusal {
  if (!moves.some((move) => worksLever(move, true))) return refuse("noSuchMove");
  if (stays && !play.context.senderIsGm) return refuse("staysThrown");
  play.state.timesThrownBack = (play.state.timesThrownBack ?? 0) + 1;
  return reopen(play);
}

/** With at least one attempt and one minute, so that it does not end again at once. */
function reopen({ definition, state }: PuzzlePlay): MaybeRefusal {
  if (!state.ending) return refuse("alreadySettled");
  if (isLever(definition.puzzle)) Object.assign(state, { marks: {}, thrownBy: undefined });
  if (state.attemptsLeft !== null) state.attemptsLeft = Math.max(1, state.attemptsLeft);
  state.clock &&= { left: Math.max(MINUTE, state.clock.left), since: null };
  state.status = "playing";
  state.endedBy = undefined;
  return void (state.ending = null);
}
