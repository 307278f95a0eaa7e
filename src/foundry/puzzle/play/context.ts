// What the play window shows to this user.
import type { Board } from "../../../core/puzzle/board.js";
import type { Marks } from "../../../core/puzzle/kind.js";
import { isLever } from "../../../core/puzzle/lever.js";
import type { Guess, StartedPuzzle } from "../../../core/puzzle/play/state.js";
import { playerView, type PuzzleView } from "../../../core/puzzle/play/view.js";
import type { WithLedger } from "../../../core/trial/trial.js";
import { kindOf } from "../../../core/puzzle/registry.js";
import { statisticFor } from "../../../systems/statistics.js";
import { statisticText } from "../../../systems/wording.js";
import { localize } from "../../../text.js";
import { isMineToRoll, portraitOf } from "../../trial/characters.js";
import { enrich, findActor } from "../../trial/document.js";
import { layoutOf } from "../boards/mechanism.js";
import type { BoardMarks } from "../boards/tiles.js";
import type { PuzzlePage } from "../model.js";
import { controlsOf, type PuzzleControls, type PuzzleSummary, summaryOf } from "../panels.js";

const WRONG_SHOWN = 5;

const ABSENCE_NOTES: Record<string, string | undefined> = {
  maze: "TRIALS.Puzzle.noGmToWalk",
  mechanism: "TRIALS.Puzzle.noGmToWork",
};

export interface PlayWindowState {
  trial: WithLedger<StartedPuzzle>;
  view: PuzzleView;
  /** What this user has written and the GM has not yet confirmed. */
  unsent: Marks;
  /** While no GM is there, how many answers wait for one. Otherwise null. */
  waiting: number | null;
  isPeeking: boolean;
}

function wrongLine({ name, text }: Guess, { mistake }: PuzzleView): string {
  const untyped = mistake ? `TRIALS.PuzzleMistakeMade.${mistake}` : "TRIALS.Puzzle.wrongBoard";
  const line = text ? localize("TRIALS.Puzzle.wrongAnswer", { text }) : localize(untyped);
  return name ? `${name}: ${line}` : line;
}

function absenceNote({ clock, board }: PuzzleView, waiting: number): string {
  const sentences = [
    localize(ABSENCE_NOTES[board.type] ?? "TRIALS.Puzzle.noGm"),
    clock && localize("TRIALS.Puzzle.clockStopped"),
    waiting > 0 && localize("TRIALS.Puzzle.answersWaiting", { count: waiting }),
  ];
  return sentences.filter(Boolean).join(" ");
}

function keysOf(board: Board): string {
  if (board.type !== "mechanism") return localize(`TRIALS.BoardKeys.${board.type}`);
  return localize(board.pieces.length > 0 ? `TRIALS.PieceKeys.${layoutOf(board)}` : "TRIALS.Piece.onMap");
}

interface HintControls {
  rollers: { actor: string; label: string; isStumped: boolean }[];
  caption: string;
  take: string | false;
  given: number;
}

function hintingOf({ nextHint, hints }: PuzzleView, party: string[]): HintControls | null {
  if (!nextHint) return null;
  const { rule, skill, left, stumped } = nextHint;
  const isOffered = rule !== "gm" && left !== 0;
  const rollers = party
    .filter((actor) => isOffered && rule === "check" && isMineToRoll(actor))
    .map((actor) => {
      const statistic = statisticFor(skill, findActor(actor));
      const label = `${portraitOf(actor).name}: ${statistic.label} ${statisticText(statistic)}`.trim();
      return { actor, label, isStumped: stumped.includes(actor) };
    });
  const captions = [
    rollers.length > 0 && localize("TRIALS.Puzzle.rollForHint"),
    rule !== "gm" && left !== null && localize("TRIALS.Puzzle.hintsLeft", { count: left }),
  ];
  const take = game.user.isGM
    ? "TRIALS.Puzzle.giveHint"
    : isOffered && rule === "free" && "TRIALS.Puzzle.takeHint";
  return {
    rollers,
    caption: captions.filter(Boolean).join(" "),
    take: take && localize(take),
    given: hints.length,
  };
}

interface PlayContext extends PuzzleSummary, PuzzleControls {
  description: string;
  rules: string;
  mistakes: string | null;
  keys: string;
  isLive: boolean;
  clock: PuzzleView["clock"];
  absence: string | false;
  canHandIn: boolean;
  wrong: string[];
  hints: string[];
  hinting: HintControls | false | null;
  gm:
    | { isPlaying: boolean; isPeeking: boolean; isOver: boolean; secret: string | false; notes: string }
    | false;
  uuid: string;
}

/** The board, and what is written on it. */
export function boardShown(
  page: PuzzlePage,
  { trial, view, unsent, isPeeking }: PlayWindowState,
): { board: Board; writing: BoardMarks } {
  const { puzzle } = trial.definition;
  const isLive = (isOpenToUser(view) || (isLever(puzzle) && view.ending?.kind === "victory")) && !isPeeking;
  const { board, marks } = isPeeking ? playerView(trial, true) : view;
  const written = Object.entries({ ...marks, ...(isLive && unsent) }).filter(([, value]) => value !== "");
  const whole = game.user.isGM && board.type === "logic" ? kindOf(puzzle).board(puzzle, marks, true) : null;
  const writing = {
    scope: `tnt-${page.uuid.replaceAll(".", "-")}`,
    marks: Object.fromEntries(written),
    locked: new Set(view.locked),
    isLive,
    allClues: whole?.type === "logic" ? whole.clues : undefined,
  };
  return { board, writing };
}

function isOpenToUser({ ending, status }: PuzzleView): boolean {
  return !ending && (status === "playing" || game.user.isGM);
}

/** All around the board. */
export async function playContext(
  page: PuzzlePage,
  { trial, view, waiting, isPeeking }: PlayWindowState,
  isLive: boolean,
): Promise<PlayContext> {
  const [{ puzzle }, { board }] = [trial.definition, view];
  const isPlaying = view.status === "playing";
  return {
    uuid: page.uuid,
    ...summaryOf(page, view),
    ...controlsOf(view),
    description: await enrich(page.system.description.value),
    rules: localize(
      view.kind === "floor" && board.type === "mechanism" && board.pieces.length === 0
        ? "TRIALS.Piece.floorOnMap"
        : `TRIALS.PuzzleRules.${view.kind}`,
    ),
    mistakes: view.mistake && localize(`TRIALS.PuzzleMistake.${view.mistake}`),
    keys: keysOf(board),
    isLive,
    clock: view.clock,
    absence: waiting !== null && !view.ending && absenceNote(view, waiting),
    canHandIn: isLive && view.isHandedIn,
    wrong: view.wrong.slice(-WRONG_SHOWN).map((guess) => wrongLine(guess, view)),
    hints: view.hints,
    hinting: isOpenToUser(view) && hintingOf(view, trial.state.party),
    gm: game.user.isGM && {
      isPlaying,
      isPeeking,
      isOver: view.ending !== null,
      secret: isPeeking && !view.ending?.secret && kindOf(puzzle).secret(puzzle),
      notes: await enrich(page.system.description.gm),
    },
  };
}
