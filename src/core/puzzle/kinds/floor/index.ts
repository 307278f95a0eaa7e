// Tiles to be crossed from south to north, by a rule that can be worked out or by spelling a word.
import * as v from "valibot";
import { say } from "../../../messages.js";
import { fields, list, oneOf, wholeNumber } from "../../../schema.js";
import { glyphSchema } from "../../glyph-schema.js";
import { listOption, storedText, textOption } from "../../input.js";
import type { PuzzleKind } from "../../kind.js";
import { difficultyOption, gradeNote, GRADES } from "../../mechanism/grading.js";
import { EMPTY, placeName, placeOf, writeLayout } from "../../mechanism/layout.js";
import { fewestMoves, playOf, verseSchema } from "../../mechanism/play.js";
import { opensWithRiddleOf, wordOption } from "../../mechanism/word.js";
import { FORMAT, SAFE, SIDE, whyUncrossed } from "./course.js";
import { type FloorOptions, generate, gradeOfRule, longestLine, wantedAt } from "./generate.js";
import { wayAcross } from "./paths.js";
import { type Floor, move, RULE_IDS, TILES } from "./tiles.js";

const side = wholeNumber(SIDE.min, SIDE.max);
const MOST_TILES = SIDE.max ** 2;

/** A false tile that the rule would lead players on to. -1 if there is none. */
function misleadingTile(floor: Floor): number {
  const { rule, tiles, safe } = floor;
  const trail = safe.map((tile) => tiles[tile] ?? "");
  const anywhere = trail.map((glyph) => JSON.stringify(glyph));
  const wanted = (tile: number): string[] =>
    longestLine(rule) === null ? anywhere : wantedAt(floor, trail, tile, false);
  return tiles.findIndex(
    (glyph, tile) => !safe.includes(tile) && wanted(tile).includes(JSON.stringify(glyph)),
  );
}

function validate(floor: Floor): string[] {
  const { columns, rows, rule, tiles, safe } = floor;
  const count = columns * rows;
  if (tiles.length !== count || Math.max(...safe) >= count)
    return [say("TRIALS.PuzzleFault.tiles", { count })];
  if (!wayAcross(floor, safe)) return [whyUncrossed(floor, safe)];
  const tile = rule === "unmarked" ? -1 : misleadingTile(floor);
  return tile === -1
    ? []
    : [say("TRIALS.PuzzleFault.misleading", { place: placeName(placeOf(tile, columns)) })];
}

function lettersOf({ tiles, safe }: Floor): string[] {
  return safe.map((tile) => tiles[tile]).filter((glyph) => typeof glyph === "string");
}

function notes(floor: Floor): string[] {
  if (floor.rule === "unmarked") return [say("TRIALS.PuzzleNote.unmarked")];
  const graded = gradeNote(gradeOfRule(floor.rule), fewestMoves(TILES, floor) ?? 0);
  if (floor.rule !== "spelling")
    return [say("TRIALS.PuzzleNote.floorRule", { rule: say(`TRIALS.PuzzleChoice.${floor.rule}`) }), graded];
  const letters = lettersOf(floor);
  const spells = say("TRIALS.PuzzleNote.spells", { word: letters.join("") });
  return [spells, opensWithRiddleOf(letters, floor.verse) ? graded : say("TRIALS.PuzzleNote.ownWord")];
}

function optionsIn(floor: Floor): FloorOptions {
  const { columns, rule, tiles, safe, verse, secret } = floor;
  // A verse of ours is true only of the tiles that were carved with it.
  const isOwn = rule === "unmarked" || (rule === "spelling" && !opensWithRiddleOf(lettersOf(floor), verse));
  return {
    rule,
    word: rule === "spelling" ? lettersOf(floor).join("") : "",
    path: writeLayout({ columns, squares: tiles.map((_, tile) => (safe.includes(tile) ? SAFE : EMPTY)) }),
    verse: isOwn ? verse.join("\n") : "",
    message: secret,
  };
}

export const floor: PuzzleKind<FloorOptions, Floor> = {
  id: "floor",
  options: {
    rule: v.optional(oneOf(RULE_IDS)),
    difficulty: difficultyOption,
    columns: v.optional(side),
    rows: v.optional(side),
    word: wordOption,
    path: listOption,
    verse: listOption,
    message: textOption,
  },
  form: [
    { name: "rule", input: "select", choices: RULE_IDS, applies: ({ word }) => !word },
    {
      name: "difficulty",
      input: "select",
      choices: GRADES,
      applies: ({ rule, word, verse }) => !rule && !word && !verse,
    },
    { name: "word", input: "text" },
    { name: "path", input: "layout", format: FORMAT },
    { name: "columns", input: "number", range: SIDE, applies: ({ path }) => !path },
    { name: "rows", input: "number", range: SIDE, applies: ({ path }) => !path },
    {
      name: "verse",
      input: "prose",
      applies: ({ rule, word, path }) => Boolean(word || (path && (!rule || rule === "unmarked"))),
    },
    { name: "message", input: "text" },
  ],
  generate,

  schema: fields({
    kind: v.literal("floor"),
    columns: side,
    rows: side,
    rule: oneOf(RULE_IDS),
    tiles: list(glyphSchema, 1, MOST_TILES),
    safe: list(wholeNumber(0, MOST_TILES - 1), 1, MOST_TILES),
    verse: verseSchema,
    secret: storedText,
  }),
  validate,
  notes,

  ...playOf(TILES, optionsIn),
  move,
  mistake: () => "wrongTile",
};
