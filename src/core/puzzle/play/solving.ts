// Moves, answers and hints. Only the acting GM's client runs this, so it is what judges.
import { ruleSetFor } from "../../rulesets/index.js";
import { type MaybeRefusal, nameOf, newId } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import { degreeOf } from "../../mechanics/judge.js";
import { isPass } from "../../trial/roll.js";
import type { Move, MoveResult } from "../kind.js";
import { kindOf } from "../registry.js";
import type { CommandOf } from "./commands.js";
import { punishesMistakes } from "./definition.js";
import { hintDc, hintsLeft, isHandedIn, nextHint } from "./rules.js";
import type { Guess, PuzzlePlay } from "./state.js";

export const WRONG_KEPT = 20;
const MOST_NEAR = 10;

/** Where mistakes cost something, a board must be handed in, or players could try squares until it ended. */
function endIfSolved({ definition, state }: PuzzlePlay): undefined {
  const { puzzle } = definition;
  const kind = kindOf(puzzle);
  const awaitsHandIn = isHandedIn(puzzle) && punishesMistakes(definition);
  if (!awaitsHandIn && kind.isSolved(puzzle, state.marks)) state.ending = "victory";
}

function guessBy(play: PuzzlePlay, actor: string | null, text: string): Guess {
  return { id: play.context.commandId, actor, name: actor === null ? "" : nameOf(play, actor), text };
}

function countWrong(play: PuzzlePlay, guess: Guess): void {
  const { state } = play;
  // One batch may hold several, and each has a cost of its own.
  state.wrong = [...state.wrong, { ...guess, id: newId(play) }];
  if (state.attemptsLeft !== null && --state.attemptsLeft === 0) state.ending = "defeat";
}

/** It changes nothing if it refuses, since the rest of a batch goes on. */
function miss(play: PuzzlePlay, guess: Guess, { verdict, gist }: Omit<MoveResult, "marks">): MaybeRefusal {
  const { state } = play;
  if (gist !== undefined && state.tried.includes(gist)) return refuse("alreadyTried");
  if (verdict === "wrong") countWrong(play, guess);
  else if (state.near.length < MOST_NEAR) state.near = [...state.near, guess];
  else return refuse("gmToJudge");
  if (gist !== undefined) state.tried = [...state.tried, gist].slice(-WRONG_KEPT);
  return undefined;
}

/** Moves come in batches, as fast as they are typed. One that is not allowed is passed over, unless all are. */
export function makeMoves(play: PuzzlePlay, { actor, moves }: CommandOf<"play">): MaybeRefusal {
  const { definition, state, context } = play;
  const isAllowed = (move: Move): boolean =>
    move.type === "handOut" ? context.senderIsGm : move.type !== "write" || !state.locked.includes(move.cell);
  const kind = kindOf(definition.puzzle);
  // A stray line or a dead end is all part of the search, unless the GM has given it a cost.
  const isFree = kind.mistake !== undefined && !punishesMistakes(definition);
  let refusal: MaybeRefusal = refuse("noSuchMove");
  for (const move of moves.filter(isAllowed)) {
    const moved = kind.move(definition.puzzle, state.marks, move, actor);
    if (!moved) continue;
    const isMiss = moved.verdict && !isFree;
    const guess = guessBy(play, actor, move.type === "answer" ? move.text.trim() : "");
    const refused = isMiss ? miss(play, guess, moved) : undefined;
    refusal &&= refused;
    if (!refused) state.marks = moved.marks;
    if (!isMiss) endIfSolved(play);
    // A near miss is known by its command's id, so a batch can hold only one.
    if (state.ending || moved.verdict === "near") break;
  }
  return refusal;
}

export function handIn(play: PuzzlePlay, actor: string | null): MaybeRefusal {
  const { state } = play;
  const { puzzle } = play.definition;
  const kind = kindOf(puzzle);
  if (kind.isSolved(puzzle, state.marks)) return void (state.ending = "victory");
  if (!kind.isFilledIn?.(puzzle, state.marks)) return refuse("unfinished");
  const gist = Object.entries(state.marks).sort().join(" ");
  return miss(play, guessBy(play, actor, ""), { verdict: "wrong", gist });
}

/** "Close" sends a near miss back to the table at no cost. */
export function judge(play: PuzzlePlay, command: CommandOf<"judge">): MaybeRefusal {
  const { state } = play;
  const guess = state.near.find(({ id }) => id === command.guess);
  if (!guess) return refuse("alreadySettled");
  state.near = state.near.filter((other) => other !== guess);
  if (command.verdict === "wrong") countWrong(play, guess);
  if (command.verdict === "right") state.ending = "victory";
  return undefined;
}

function giveHint(play: PuzzlePlay, isTaken: boolean, owesCost?: string): MaybeRefusal {
  const { state } = play;
  const hint = nextHint(play);
  if (!hint || (isTaken && hintsLeft(play) === 0)) return refuse("noHints");
  state.marks = { ...state.marks, ...hint.marks };
  state.locked = [...new Set([...state.locked, ...Object.keys(hint.marks ?? {})])];
  state.hints = [...state.hints, hint.text];
  state.hintsTaken += Number(isTaken);
  state.stumped = [];
  state.owesCost = owesCost;
  return endIfSolved(play);
}

export function askForHint(play: PuzzlePlay, { given }: CommandOf<"hint">): MaybeRefusal {
  const { definition, state, context } = play;
  if (!context.senderIsGm && definition.hints.rule !== "free") return refuse("gmOnly");
  if (given !== undefined && given !== state.hints.length) return refuse("alreadySettled");
  return giveHint(play, !context.senderIsGm);
}

/** Each character has one try at each hint. */
export function earnHint(play: PuzzlePlay, { actor, roll }: CommandOf<"earnHint">): MaybeRefusal {
  const { definition, state } = play;
  if (definition.hints.rule !== "check") return refuse("noRollDue");
  if (state.stumped.includes(actor)) return refuse("stumped", nameOf(play, actor));
  const degree = degreeOf(roll, hintDc(play), ruleSetFor(state.rules).hasDegrees);
  if (isPass(degree))
    return giveHint(play, true, degree === "successAtCost" ? nameOf(play, actor) : undefined);
  if (!nextHint(play) || hintsLeft(play) === 0) return refuse("noHints");
  return void (state.stumped = [...state.stumped, actor]);
}
