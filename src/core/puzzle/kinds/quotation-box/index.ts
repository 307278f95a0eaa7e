// The quotation box: each column's letters have fallen out of a message, and are put back in order.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { oncePer } from "../../../memo.js";
import { fields, list, wholeNumber } from "../../../schema.js";
import type { GridBoard } from "../../board.js";
import { cellsAmiss, fillIn, reveal } from "../../fill-in.js";
import { isAsRead, MAX_CHARACTERS, storedText, textOption } from "../../input.js";
import type { Hint, Marks, PuzzleKind } from "../../kind.js";
import { charactersOf } from "../../letters.js";
import { inRows, range } from "../../lists.js";
import { messageOf, type MessageOptions, themeField, themeOption } from "../../themes.js";
import { columnsOf, tilesOf, wordsOf } from "./tiles.js";

export interface QuotationBoxOptions extends MessageOptions {
  rowCount?: number;
}

export interface QuotationBox {
  kind: "quotation-box";
  message: string;
  /** Each column's letters, sorted. */
  columns: string[];
}

const ROW_COUNT = { min: 3, max: 6 };
const COMFORTABLE_LENGTH = 120;

function validate({ message, columns }: QuotationBox): string[] {
  const isFaithful =
    tilesOf(message).length > 0 && columnsOf(message, columns.length).join() === columns.join();
  return isFaithful ? [] : [say("TRIALS.PuzzleFault.columns")];
}

function notes({ message }: QuotationBox): string[] {
  const { length } = tilesOf(message);
  if (length <= COMFORTABLE_LENGTH) return [];
  return [say("TRIALS.PuzzleNote.wideBox", { count: length, most: COMFORTABLE_LENGTH })];
}

/** A cell is named by its place in the message. */
const solution = oncePer(({ message }: QuotationBox): Marks =>
  Object.fromEntries(tilesOf(message).entries()),
);

const wordsIn = oncePer(({ message }: QuotationBox): string[][] => wordsOf(message));

function hint(puzzle: QuotationBox, marks: Marks): Hint | null {
  const answers = solution(puzzle);
  const [first] = cellsAmiss(answers, marks);
  let start = 0;
  for (const word of wordsIn(puzzle)) {
    const cells = word.map(() => String(start++));
    if (first && cells.includes(first))
      return {
        text: say("TRIALS.PuzzleHint.oneWord", { word: word.join("") }),
        marks: reveal(answers, cells),
      };
  }
  return null;
}

function board({ message, columns }: QuotationBox): GridBoard {
  const ends = wordsOf(message).flatMap((word) => word.map((_, index) => index === word.length - 1));
  const squares = ends.map((endsWord, place) => ({ cell: String(place), endsWord }));
  const rows = inRows(squares, columns.length).map((row) =>
    range(columns.length).map((at) => row[at] ?? null),
  );
  return { type: "grid", rows, gaps: "black", pools: columns.map(charactersOf) };
}

export const quotationBox: PuzzleKind<QuotationBoxOptions, QuotationBox> = {
  id: "quotation-box",
  options: {
    message: textOption,
    theme: themeOption,
    rowCount: v.optional(wholeNumber(ROW_COUNT.min, ROW_COUNT.max)),
  },
  form: [
    { name: "message", input: "prose" },
    themeField(({ message }) => !message),
    { name: "rowCount", input: "number", range: ROW_COUNT },
  ],
  generate(options, { rollDie }) {
    const message = messageOf(options, rollDie);
    const width = Math.ceil(tilesOf(message).length / (options.rowCount ?? ROW_COUNT.min));
    return { kind: "quotation-box", message, columns: columnsOf(message, width) };
  },

  schema: fields({
    kind: v.literal("quotation-box"),
    message: storedText,
    columns: list(storedText, 1, MAX_CHARACTERS),
  }),
  validate,
  notes,
  optionsIn({ message, columns }) {
    const rows = Math.ceil(tilesOf(message).length / columns.length);
    return { message, rowCount: Math.max(ROW_COUNT.min, Math.min(rows, ROW_COUNT.max)) };
  },
  afterEdit: (puzzle) => (isAsRead(puzzle.message) && validate(puzzle).length === 0 ? puzzle : null),

  ...fillIn(solution),
  hint,
  board: oncePer(board),
  secret: ({ message }) => message,
};
