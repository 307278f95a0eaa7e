import type { RollDie } from "../../../dice.js";
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import type { Glyph } from "../../glyph.js";
import { PuzzleError } from "../../errors.js";
import { readSecret } from "../../input.js";
import type { GeneratorTools } from "../../kind.js";
import { alphabetOf } from "../../letters.js";
import { range } from "../../lists.js";
import { type Grade, USUAL_GRADE } from "../../mechanism/grading.js";
import { oneVerse, readVerse } from "../../mechanism/verse.js";
import { readWord, riddledWords, riddleOf } from "../../mechanism/word.js";
import { type Course, courseOfLength, readCourse, SIDE, someCourse, WORD } from "./course.js";
import { firstRow, neighbours } from "./paths.js";
import { CARVED_RULES, type Carving, type Rule, RULES } from "./rules.js";
import type { Floor, RuleId } from "./tiles.js";
import { SPELLING, UNMARKED, UNTOLD } from "./verses.js";

export interface FloorOptions {
  rule?: RuleId;
  difficulty?: Grade;
  columns?: number;
  rows?: number;
  word?: string;
  path?: string | string[];
  verse?: string | string[];
  message?: string;
}

/** The fewest in a riddle's answer, where the floor is sized to suit it. */
const USUAL_LETTERS = 6;

export function gradeOfRule(rule: RuleId): Grade {
  if (rule === "unmarked") return "hard";
  return rule === "spelling" ? "medium" : RULES[rule].grade;
}

/** Null for a rule by which the safe tiles may lie in any shape. */
export function longestLine(rule: RuleId): number | null {
  if (rule === "unmarked") return null;
  return rule === "spelling" ? WORD.max : ((RULES[rule] as Rule).longest ?? null);
}

function suits(rule: RuleId, { safe, isLine }: Course): boolean {
  const longest = longestLine(rule);
  return longest === null || (isLine && safe.length <= longest);
}

function ruleFor(options: FloorOptions, painted: Course | null, hasVerse: boolean, rollDie: RollDie): RuleId {
  const { rule, word, difficulty = USUAL_GRADE } = options;
  if (word !== undefined && rule && rule !== "spelling")
    throw new PuzzleError("rule", say("TRIALS.PuzzleRefusal.wordAndRule"));
  if (word !== undefined) return "spelling";
  if (hasVerse && (!painted || (rule && rule !== "unmarked")))
    throw new PuzzleError("verse", say("TRIALS.PuzzleRefusal.verseWithoutPath"));
  if (hasVerse) return "unmarked";
  if (rule) return rule;
  // A word decides the size of its floor.
  const isFree = !painted && options.columns === undefined && options.rows === undefined;
  const rules: RuleId[] = [...CARVED_RULES, ...(isFree ? (["spelling"] as const) : [])];
  return pick(
    rules.filter((one) => gradeOfRule(one) === difficulty && (!painted || suits(one, painted))),
    rollDie,
  );
}

function spelled(letters: string[], rollDie: RollDie): Carving {
  const riddle = riddleOf(letters);
  const digits = letters.some((letter) => /\d/.test(letter)) ? [..."0123456789"] : [];
  const alphabet = [...alphabetOf(letters.join("")), ...digits];
  return {
    trail: letters,
    // The word's own letters are strewn about too, so that they do not mark the path.
    decoys: [...alphabet, ...letters, ...letters, ...(alphabet.length < 10 ? alphabetOf("A") : [])],
    verse: riddle ? [...riddle, ...oneVerse(SPELLING, rollDie)] : oneVerse(UNTOLD, rollDie),
  };
}

function spellingFloor(options: FloorOptions, painted: Course | null, rollDie: RollDie): [Course, Carving] {
  const own = options.word === undefined ? null : readWord(options.word, WORD);
  const isSized = painted !== null || options.rows !== undefined;
  const riddled = riddledWords()
    .map(({ letters }) => letters)
    .filter(({ length }) => isSized || length >= USUAL_LETTERS);
  for (const letters of own ? [own] : shuffled(riddled, rollDie)) {
    const course = painted ?? courseOfLength(options, letters.length, rollDie);
    if (course?.safe.length === letters.length) return [course, spelled(letters, rollDie)];
  }
  if (!own) throw new PuzzleError("word", say("TRIALS.PuzzleRefusal.noWordFits"));
  const counts = { letters: own.length, tiles: painted?.safe.length ?? 0 };
  throw painted
    ? new PuzzleError("path", say("TRIALS.PuzzleRefusal.pathLength", counts))
    : new PuzzleError("word", say("TRIALS.PuzzleRefusal.wordOffFloor", counts));
}

function ruledFloor(rule: Exclude<RuleId, "spelling">, course: Course, rollDie: RollDie): [Course, Carving] {
  if (rule !== "unmarked") return [course, RULES[rule].carve(course.safe.length, rollDie)];
  return [course, { trail: course.safe.map(() => ""), decoys: [""], verse: oneVerse(UNMARKED, rollDie) }];
}

/** What would be the right next step if that tile bore it: from the edge, or from any safe tile that it touches. */
export function wantedAt(
  floor: Pick<Floor, "columns" | "rows" | "safe">,
  trail: Glyph[],
  tile: number,
  withCorners: boolean,
): string[] {
  const steps = neighbours(floor, tile, withCorners)
    .map((other) => floor.safe.indexOf(other) + 1)
    .filter(Boolean);
  return [...steps, ...(firstRow(floor).includes(tile) ? [0] : [])].map((step) =>
    JSON.stringify(trail[step]),
  );
}

export function generate(options: FloorOptions, { rollDie }: GeneratorTools): Floor {
  const painted = options.path === undefined ? null : readCourse(options.path);
  const own = readVerse(options.verse ?? "");
  const rule = ruleFor(options, painted, own.length > 0, rollDie);
  if (painted && !suits(rule, painted))
    throw new PuzzleError("path", say("TRIALS.PuzzleRefusal.notOneLine", { most: longestLine(rule) ?? 0 }));
  const [course, { trail, decoys, verse }] =
    rule === "spelling"
      ? spellingFloor(options, painted, rollDie)
      : ruledFloor(
          rule,
          painted ?? someCourse(options, longestLine(rule) ?? SIDE.max ** 2, rollDie),
          rollDie,
        );

  const { columns, rows, safe } = course;
  const tiles = range(columns * rows).map((tile) => {
    const wanted = longestLine(rule) === null ? [] : wantedAt(course, trail, tile, true);
    return (
      trail[safe.indexOf(tile)] ??
      pick(
        decoys.filter((glyph) => !wanted.includes(JSON.stringify(glyph))),
        rollDie,
      )
    );
  });
  const secret = readSecret(options.message);
  return { kind: "floor", columns, rows, rule, tiles, safe, verse: own.length > 0 ? own : verse, secret };
}
