// What a puzzle's wrong answers and its ending call for.
import { type Consequence, ENDING, withdrawn } from "../../trial/effects.js";
import type { Outcome } from "../../trial/outcomes.js";
import type { Reward } from "../../trial/xp.js";
import { isLever } from "../lever.js";
import type { PuzzleCommand } from "./commands.js";
import type { Ending, PuzzleDefinition } from "./definition.js";
import { causeOfThrow, outcomesOfThrow } from "./lever-outcomes.js";
import { xpFor } from "./rules.js";
import type { StartedPuzzle } from "./state.js";

function outcomesOf({ doors, endings }: PuzzleDefinition, ending: Ending): Outcome[] {
  // A token is shut only while the puzzle is unsolved, so nothing has to open it.
  const targets = doors.filter(({ uuid }) => !uuid.includes(".Token."));
  const opensDoors = ending === "victory" && targets.length > 0;
  const opening: Outcome[] = opensDoors ? [{ kind: "door", action: "open", targets }] : [];
  return [...opening, ...endings[ending].outcomes];
}

export function puzzleConsequences({ definition, state }: StartedPuzzle): Consequence<PuzzleCommand>[] {
  const { card, level, rules, party, ending, standIn, thrownBy, timesThrownBack = 0 } = state;
  const { complexity, onWrong } = definition;
  const of = (cause: string, effects: Outcome[], actor?: string | null): Consequence<never> => {
    return { cause, card, level, rules, effects, actors: actor ? [actor] : party };
  };
  const challengeFor = ({ id, puzzle: uuid }: NonNullable<typeof standIn>): Consequence<PuzzleCommand> => ({
    ...of(id, [{ kind: "challenge", targets: [], against: { kind: "puzzle", uuid, level, complexity } }]),
    undoCommand: ending ? undefined : { type: "takeBack", command: id },
  });
  const ofLever = (outcomes: Outcome[]): Consequence<never>[] => [
    ...[ENDING, causeOfThrow(timesThrownBack)].map(withdrawn),
    ...outcomesOfThrow(outcomes, timesThrownBack).map(([cause, outcome]) => of(cause, [outcome], thrownBy)),
  ];
  const outcomes = ending ? outcomesOf(definition, ending) : [];
  const ofEnding = ending ? of(ENDING, outcomes) : withdrawn(ENDING);
  return [
    ...state.wrong.filter(({ isSettled }) => !isSettled).map(({ id, actor }) => of(id, onWrong, actor)),
    ...(standIn ? [challengeFor(standIn)] : []),
    ...(isLever(definition.puzzle) ? ofLever(outcomes) : [ofEnding]),
  ];
}

export function puzzleReward(trial: StartedPuzzle): Reward {
  return { each: xpFor(trial)?.each ?? 0, actors: trial.state.party, card: trial.state.card };
}
