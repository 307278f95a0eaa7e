import * as v from "valibot";
import { rulesSchema } from "../../rulesets/index.js";
import { levelSchema } from "../../rulesets/rule-set.js";
import { fields, figure, flag, identifier, oneOf } from "../../schema.js";
import type { Context } from "../../trial/context.js";
import type { Play } from "../../trial/play.js";
import type { Trial } from "../../trial/trial.js";
import type { AnyPuzzle } from "../kind.js";
import { ENDINGS, type PuzzleDefinition } from "./definition.js";

const guessSchema = fields({
  id: identifier,
  actor: v.nullable(identifier),
  name: v.string(),
  /** Empty for a board that was handed in. */
  text: v.string(),
  /** The cost of a wrong answer has been edited since, and this one keeps what it cost. */
  isSettled: v.optional(flag),
});
export type Guess = v.InferOutput<typeof guessSchema>;

/** In milliseconds: what was left when the puzzle's stopwatch read `since`. It is stopped while that is null. */
const clockSchema = fields({ left: figure, since: v.nullable(figure) });
export type Clock = v.InferOutput<typeof clockSchema>;

const statusSchema = oneOf(["playing", "paused", "challenge"]);

const startedSchema = fields({
  /** The key of its chat card. A puzzle that is reset and played again gets a new one. */
  card: identifier,
  rules: rulesSchema,
  level: levelSchema,
  party: v.array(identifier),
  marks: v.record(v.string(), v.string()),
  /** The cells that hints have filled. */
  locked: v.array(v.string()),
  hints: v.array(v.string()),
  /** How many of those the players brought about. */
  hintsTaken: figure,
  /** The characters who have failed to earn the next hint. */
  stumped: v.array(identifier),
  /** The name of whoever earned the last hint, if that was at a cost. */
  owesCost: v.optional(v.string()),
  wrong: v.array(guessSchema),
  /** Near misses that wait for the GM. */
  near: v.array(guessSchema),
  /** The latest answers and boards that missed, so that none counts twice. */
  tried: v.array(v.string()),
  attemptsLeft: v.nullable(figure),
  clock: v.nullable(clockSchema),
  status: statusSchema,
  /** A skill challenge has been started for it, and pays the XP even if the table goes back to the board. */
  hadChallenge: flag,
  /** The last command that started one, and the UUID that the challenge was given to report to. */
  standIn: v.optional(fields({ id: identifier, puzzle: identifier })),
  ending: v.nullable(oneOf(ENDINGS)),
  /** The command that ended it on the GM's word, or an outcome's. */
  endedBy: v.optional(identifier),
  /** Given if it was started by its pieces on a map: the characters who have seen it worked, and so know of it. */
  witnesses: v.optional(v.array(identifier)),
  /** Who threw a lone lever, and so whom its outcomes befall. */
  thrownBy: v.optional(identifier),
  timesThrownBack: v.optional(figure),
  /** The last command that resumed it, and how it stood before. */
  resumed: v.optional(fields({ id: identifier, status: statusSchema, hadChallenge: flag })),
});
export type StartedState = v.InferOutput<typeof startedSchema>;

/** Null while the puzzle is only prepared. */
export const puzzleStateSchema = v.nullable(startedSchema);
export type PuzzleState = v.InferOutput<typeof puzzleStateSchema>;

export type PuzzleTrial = Trial<PuzzleDefinition, PuzzleState>;
export type StartedPuzzle = Trial<PuzzleDefinition & { puzzle: AnyPuzzle }, StartedState>;

export function isStarted(trial: PuzzleTrial): trial is StartedPuzzle {
  return trial.state !== null && trial.definition.puzzle !== null;
}

/** What the rules may know of the map on which a mechanism stands. */
export interface PuzzleSite {
  /** The game is paused, and no player's token can move. */
  isPaused: boolean;
  /** Null stands for the inscription. A piece that is stepped on is in nobody's reach. */
  canReach(actor: string, piece: number | null): boolean;
  witnesses(piece: number): string[];
}

export interface PuzzleContext extends Context {
  site?: PuzzleSite;
  /** The puzzle's own UUID. */
  uuid: string;
  party: string[];
  partyLevel: number;
  /** In milliseconds, by the puzzle's own stopwatch, which runs only while a GM is there. It is no date. */
  now: number;
}

export type PuzzlePlay = Play<StartedPuzzle, PuzzleContext>;
