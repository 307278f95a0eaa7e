// Finds a kind of puzzle by its id.
import { say } from "../messages.js";
import type { AnyPuzzle, PuzzleKind } from "./kind.js";
import * as kinds from "./kinds/index.js";

/** Each is only ever given options and puzzles that have passed its own schemas, so their types can be forgotten. */
export const KINDS = Object.values(kinds) as unknown as readonly PuzzleKind[];

export const KIND_IDS = KINDS.map(({ id }) => id);

export function kindOf({ kind }: Pick<AnyPuzzle, "kind">): PuzzleKind {
  const found = KINDS.find(({ id }) => id === kind);
  if (!found) throw new RangeError(say("TRIALS.PuzzleRefusal.unknownKind", { kind }));
  return found;
}
