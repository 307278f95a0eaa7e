import { type Change, unchanged } from "../../core/trial/effects.js";
import { type OutcomeOf, PUZZLE_ACTIONS } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import { sendReversibly } from "../authority/reversible.js";
import { created, started } from "../outcomes/documents.js";
import { forEachTarget, type OutcomeHandler } from "../outcomes/registry.js";
import { startPage } from "../pages/starting.js";
import { type PuzzleCommandInput, puzzleIn, type PuzzlePage } from "./model.js";
import { puzzles, startedPuzzle, viewOf, withCopies } from "./pages.js";

type Action = OutcomeOf<"puzzle">["action"];

const COMMANDS: Record<Exclude<Action, "start">, PuzzleCommandInput> = {
  solve: { type: "end", ending: "victory" },
  fail: { type: "end", ending: "defeat" },
  resume: { type: "resume" },
};

/** A puzzle on a door or a map is played on its own page, which an undo must not delete. */
async function start(page: PuzzlePage): Promise<Change[]> {
  const earlier = withCopies(page);
  const own = startedPuzzle(page);
  if (own && puzzles.runsInPlace?.(own.definition, page))
    return [unchanged("alreadyStarted", page.name, page.uuid)];
  const playing = started(await startPage(puzzles, page), page);
  const command = startedPuzzle(playing)?.state.card;
  return [
    command && earlier.some((one) => one === playing) ? { trial: playing.uuid, command } : created(playing),
  ];
}

/** One that names a prepared puzzle solves or fails the copy of it that is in play. */
async function actOn(page: PuzzlePage, action: Action): Promise<Change[]> {
  if (action === "start") return start(page);
  const playings = withCopies(page).filter(viewOf);
  const playing = playings.find((one) => !viewOf(one)?.ending) ?? playings[0];
  if (!playing) return [unchanged("notStarted", page.name)];
  const view = viewOf(playing);
  if (action === "resume" && view?.status === "playing" && !view.ending)
    return [unchanged("alreadyStarted", page.name, playing.uuid)];
  const change = await sendReversibly(playing, COMMANDS[action], ["alreadyEnded"]);
  return [change ?? unchanged("alreadyEnded", page.name, playing.uuid)];
}

const labelOf = (action: OutcomeOf<"puzzle">["action"]): string => localize(`TRIALS.PuzzleAction.${action}`);

export const puzzleOutcome: OutcomeHandler<"puzzle", PuzzlePage> = {
  fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(PUZZLE_ACTIONS, labelOf))],
  targeting: { accept: puzzleIn },
  detail: ({ action }) => labelOf(action),
  run: ({ action }, { targets }) => forEachTarget(targets, (page) => actOn(page, action)),
};
