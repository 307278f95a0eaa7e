import { cluesOf, foundBy } from "../../core/puzzle/play/found-clues.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import { CLUE_NUMBERS, type OutcomeOf, PUZZLE_ACTIONS } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import { sendReversibly } from "../authority/reversible.js";
import { created, started } from "../outcomes/documents.js";
import { forEachTarget, type OutcomeHandler, pagesTakenBy } from "../outcomes/registry.js";
import { announce } from "../outcomes/world.js";
import { startPage } from "../pages/starting.js";
import { type PuzzleCommandInput, puzzleIn, type PuzzlePage } from "./model.js";
import { definitionOf, puzzles, startedPuzzle, viewOf, withCopies } from "./pages.js";

type Action = OutcomeOf<"puzzle">["action"];

const COMMANDS: Record<Exclude<Action, "start" | "clue">, PuzzleCommandInput> = {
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

/** The clue is told in chat too, since the puzzle may not be open yet. Its name is not, which could be a tell. */
async function handOutClue(original: PuzzlePage, number: number | undefined): Promise<Change[]> {
  const page = withCopies(original).find((one) => viewOf(one)?.ending === null) ?? original;
  if (viewOf(page)?.ending) return [unchanged("alreadyEnded", page.name, page.uuid)];
  const definition = definitionOf(page);
  const texts = definition ? cluesOf(definition, {}, true) : [];
  if (texts.length === 0) throw new Error(localize("TRIALS.Puzzle.hasNoClues", { name: page.name }));
  if (number !== undefined && number > texts.length)
    throw new Error(localize("TRIALS.Puzzle.noSuchClue", { name: page.name, count: texts.length, number }));

  const wanted = number === undefined ? undefined : number - 1;
  const change = await sendReversibly(page, { type: "findClue", clue: wanted }, ["alreadySettled"]);
  const after = definitionOf(page);
  const text = texts[wanted ?? (change && after && foundBy(after, change.command)) ?? -1];
  if (!text) return [unchanged("noCluesLeft", page.name)];
  return [
    ...(change ? [change] : []),
    ...(await announce({ text: localize("TRIALS.Puzzle.clueFound", { text }) })),
  ];
}

/** One that names a prepared puzzle solves or fails the copy of it that is in play. */
async function actOn(page: PuzzlePage, { action, clue }: OutcomeOf<"puzzle">): Promise<Change[]> {
  if (action === "start") return start(page);
  if (action === "clue") return handOutClue(page, clue ?? undefined);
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
  fields: (fields) => [
    fields.select("action", "TRIALS.Form.action", choicesOf(PUZZLE_ACTIONS, labelOf)),
    fields.number("clue", "TRIALS.Puzzle.clueNumber", CLUE_NUMBERS, {
      placeholder: localize("TRIALS.Puzzle.nextClue"),
    }),
  ],
  targeting: pagesTakenBy(puzzleIn),
  detail: ({ action, clue }) =>
    action === "clue" && clue ? localize("TRIALS.Puzzle.handOutNumber", { number: clue }) : labelOf(action),
  run: (outcome, { targets }) => forEachTarget(targets, (page) => actOn(page, outcome)),
};
