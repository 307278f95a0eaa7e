// Finds a kind of puzzle by its id.
import { say } from "../messages.js";
import type { AnyPuzzle, PuzzleKind } from "./kind.js";
import * as kinds from "./kinds/index.js";
import { lever } from "./lever.js";

/** Each is only ever given options and puzzles that have passed its own schemas, so their types can be forgotten. */
export const KINDS = Object.values(kinds) as unknown as readonly PuzzleKind[];

export const KIND_IDS = KINDS.map(({ id }) => id);

/** With the lone lever, which is made and stored as a puzzle is, but has nothing to work out. */
export const STORED_KINDS = [...KINDS, lever as unknown as PuzzleKind];

export const STORED_KIND_IDS = STORED_KINDS.map(({ id }) => id);

export function kindOf({ kind }: Pick<AnyPuzzle, "kind">): PuzzleKind {
  const found = STORED_KINDS.find(({ id }) => id === kind);
  if (!found) throw new RangeError(say("TRIALS.PuzzleRefusal.unknownKind", { kind }));
  return found;
}
