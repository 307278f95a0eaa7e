// The rules of a mechanism whose pieces stand on a map.
import { type MaybeRefusal, nameOf, validateAction } from "../../trial/play.js";
import { refuse } from "../../trial/refusals.js";
import type { Move } from "../kind.js";
import type { PuzzlePlay } from "./state.js";

/** Null stands for the inscription. */
function piecesIn(moves: Move[]): (number | null)[] {
  return moves.map((move) => (move.type === "work" ? move.piece : null));
}

/** A player acts through a character who is at the piece. Steps are sent by the GM's side, which saw them made. */
export function validateReach(play: PuzzlePlay, actor: string | null, moves?: Move[]): MaybeRefusal {
  const { site, senderIsGm } = play.context;
  if (!site || senderIsGm) return undefined;
  if (actor === null || moves?.some(({ type }) => type !== "work")) return refuse("onTheMap");
  if (site.isPaused) return refuse("gamePaused");
  const isNear = (moves ? piecesIn(moves) : [null]).every((piece) => site.canReach(actor, piece));
  return validateAction(play, actor) ?? (isNear ? undefined : refuse("outOfReach", nameOf(play, actor)));
}

/** With no moves, the inscription has been read. */
export function noteWitnesses({ state, context }: PuzzlePlay, actor: string | null, moves?: Move[]): void {
  const { site } = context;
  if (!site || !state.witnesses) return;
  const worked = piecesIn(moves ?? []).filter((piece) => piece !== null);
  const watching = worked.flatMap((piece) => site.witnesses(piece));
  state.witnesses = [...new Set([...state.witnesses, ...(actor ? [actor] : []), ...watching])];
}
