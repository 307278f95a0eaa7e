// Sends one user's moves in order, a batch at a time, however fast they are made. While no GM answers they are kept.
import * as v from "valibot";
import { MODULE_ID } from "../../../constants.js";
import { type Marks, type Move, moveSchema } from "../../../core/puzzle/kind.js";
import { MOST_MOVES } from "../../../core/puzzle/play/commands.js";
import { notifyRefusal, reportError } from "../../../text.js";
import { send } from "../../authority/send.js";
import { readSession, writeSession } from "../../authority/session.js";
import { isMineToRoll, partyUuids } from "../../trial/characters.js";
import { isGmThere } from "../clock.js";
import type { PuzzleCommandInput, PuzzlePage } from "../model.js";
import { viewOf } from "../pages.js";

/** With no moves, it hands the board in. Every try has the same id, so it counts once. */
const batchesSchema = v.array(v.object({ id: v.string(), moves: v.array(moveSchema) }));
type Batch = v.InferOutput<typeof batchesSchema>[number];

/** Until a GM's client has made one of these, the next would be made blind. */
const BLIND_MOVES: Move["type"][] = ["step", "work", "pour", "leave"];

/** A player answers as their own character, and the GM for the whole party. */
function answerer(): string | null {
  if (game.user.isGM) return null;
  const { character } = game.user;
  return character?.isOwner ? character.uuid : (partyUuids().find(isMineToRoll) ?? null);
}

function commandFor({ moves }: Batch): PuzzleCommandInput {
  return moves.length > 0
    ? { type: "play", actor: answerer(), moves }
    : { type: "handIn", actor: answerer() };
}

interface OutboxListeners {
  onAdded(): void;
  /** A batch has had its answer, or has waited in vain. */
  onAnswered(): void;
}

export class Outbox {
  readonly #page: PuzzlePage;
  readonly #listeners: OutboxListeners;
  readonly #key: string;
  /** Oldest first, until the GM's client has answered. */
  #batches: Batch[];
  #isSending = false;

  /** `playing` tells this run of the puzzle from one before it was reset. */
  constructor(page: PuzzlePage, playing: string, listeners: OutboxListeners) {
    this.#page = page;
    this.#listeners = listeners;
    this.#key = `${MODULE_ID}.moves.${game.user.id}.${page.uuid}.${playing}`;
    this.#batches = readSession(this.#key, batchesSchema) ?? [];
  }

  get #moves(): Move[] {
    return this.#batches.flatMap(({ moves }) => moves);
  }

  /** Shown at once, so that typing does not wait for the network. */
  get unsent(): Marks {
    return Object.fromEntries(
      this.#moves.flatMap((move) => (move.type === "write" ? [[move.cell, move.value]] : [])),
    );
  }

  /** How many answers wait that the board does not show. */
  get unshownCount(): number {
    const handIns = this.#batches.filter(({ moves }) => moves.length === 0);
    return handIns.length + this.#moves.filter(({ type }) => type !== "write").length;
  }

  /** Says how the user saw the piece, unless their own earlier moves are about to change it. */
  #asSeen(move: Move): Move {
    const board = viewOf(this.#page)?.board;
    if ((move.type !== "work" && move.type !== "pour") || board?.type !== "mechanism") return move;
    const piece = board.pieces[move.type === "work" ? move.piece : move.from];
    return this.#moves.length > 0 ? move : { ...move, times: piece?.times };
  }

  add(made: Move): void {
    const move = this.#asSeen(made);
    if (BLIND_MOVES.includes(move.type) && !isGmThere()) return;
    // The first may have been sent already. An answer goes alone, so that each gets its own verdict.
    const { moves = [] } = this.#batches.slice(1).at(-1) ?? {};
    if (move.type !== "answer" && moves.length > 0 && moves.length < MOST_MOVES) moves.push(move);
    else this.#batches.push({ id: foundry.utils.randomID(), moves: [move] });
    this.#changed("onAdded");
  }

  /** After the moves that came before it. */
  handIn(): void {
    if (this.#batches.at(-1)?.moves.length === 0) return;
    this.#batches.push({ id: foundry.utils.randomID(), moves: [] });
    this.#changed("onAdded");
  }

  /** Its puzzle has been reset or deleted. */
  discard(): void {
    this.#batches = [];
    writeSession(this.#key, this.#batches);
  }

  /** Sends what waits, if a GM is there. */
  flush(): void {
    const [batch] = this.#batches;
    if (batch && !this.#isSending && isGmThere()) this.#send(batch).catch(reportError);
  }

  #changed(event: keyof OutboxListeners): void {
    writeSession(this.#key, this.#batches);
    this.#listeners[event]();
    this.flush();
  }

  async #send(batch: Batch): Promise<void> {
    this.#isSending = true;
    const verdict = await send(this.#page, commandFor(batch), batch.id).finally(
      () => (this.#isSending = false),
    );
    const isUnanswered = !verdict.ok && (verdict.reason === "noGm" || verdict.reason === "noAnswer");
    if (!isUnanswered) this.#batches = this.#batches.filter((other) => other !== batch);
    this.#changed("onAnswered");
    // The board shows well enough that a wall was in the way, or that the last keystroke came too late.
    if (!verdict.ok && !isUnanswered && verdict.reason !== "noSuchMove" && verdict.reason !== "alreadyEnded")
      notifyRefusal(verdict);
  }
}
