// The format of a file of trials: one entry, or a list of them.
import * as v from "valibot";
import { stringify } from "yaml";
import { say, saying } from "../messages.js";
import {
  describeProblems,
  fields,
  identifier,
  mustBeOneOf,
  notEmpty,
  oneOf,
  type Problem,
  text,
} from "../schema.js";
import { isNewerFormat, migrate } from "../trial/migrations.js";
import type { Engine } from "../trial/trial.js";
import { checkWithCoercion } from "./coercion.js";
import { type OwnNames, spelling, unknownNames } from "./names.js";
import { FileError, parseFile } from "./parsing.js";

export const FILE_FORMATS = ["yaml", "json"] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

export const LONGEST_FOLDER = 100;

const IN_DEFINITION = "definition.";
const MOST_PROBLEMS = 10;
const MOST_HTML = 200_000;
/** Foundry refuses an Item whose picture has any other ending (CONST.IMAGE_FILE_EXTENSIONS). */
const PICTURE = /^$|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export interface FileEntry {
  type: string;
  name: string;
  /** What links from other entries of the file know it by. */
  uuid?: string;
  img?: string;
  /** Its folder in the browser. */
  folder?: string;
  /** The book that a trap or a hazard is from. */
  source?: { book: string; page: string; custom: string };
  description: { value: string; gm: string };
  definition: unknown;
  /** What the GM should know of one that was read, and is no reason to refuse it. */
  notes?: string[];
}

/** How one type of entry is read. */
export interface EntryType {
  engine: Pick<
    Engine<unknown, unknown, { type: string }, never>,
    "definitionSchema" | "migrations" | "faultsIn" | "asWritten"
  >;
  /** Whether the type's name is also its definition's `kind`, as with a trap. */
  isKind?: boolean;
}

/** What a world can take from a file. */
export interface Vocabulary extends OwnNames {
  types: Record<string, EntryType>;
}

const html = v.optional(text(MOST_HTML), "");
const line = v.optional(text(1000), "");
const headingFields = {
  name: v.pipe(text(500), v.trim(), notEmpty),
  uuid: v.optional(identifier),
  folder: v.optional(v.pipe(text(LONGEST_FOLDER), v.trim())),
  img: v.optional(v.pipe(text(1000), v.regex(PICTURE, saying("TRIALS.Files.picture")))),
  source: v.optional(fields({ book: line, page: line, custom: line })),
  description: v.optional(fields({ value: html, gm: html }), {}),
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One whose shape a step cannot make out is left for the schema, which says what is wrong with it. */
function upToDate(definition: unknown, { engine }: EntryType): unknown {
  try {
    return migrate(definition, "definition", engine.migrations);
  } catch {
    return definition;
  }
}

function definitionIn({ definition }: Record<string, unknown>, name: string, type: EntryType): unknown {
  const migrated = upToDate(definition ?? {}, type);
  return type.isKind && isRecord(migrated) ? { kind: name, ...migrated } : migrated;
}

/** Looks for what no schema can see. */
function reviewed(entry: FileEntry, type: EntryType, own: OwnNames): FileEntry | Problem[] {
  const inDefinition = ({ path, message }: Problem): Problem => ({ path: IN_DEFINITION + path, message });
  const { misspelt, foreign } = unknownNames(entry.definition, own);
  const faults = [...misspelt, ...(type.engine.faultsIn?.(entry.definition) ?? [])].map(inDefinition);
  if (faults.length > 0) return faults;
  const notes = [...new Set(foreign.map((problem) => sentenceOn([problem])))];
  return notes.length > 0 ? { ...entry, notes } : entry;
}

function asWritten(problem: Problem, written: unknown, { engine }: EntryType): Problem {
  if (!engine.asWritten || !problem.path.startsWith(IN_DEFINITION)) return problem;
  const { path, message } = engine.asWritten(
    { ...problem, path: problem.path.slice(IN_DEFINITION.length) },
    written,
  );
  return { path: IN_DEFINITION + path, message };
}

function readEntry(data: unknown, vocabulary: Vocabulary): FileEntry | Problem[] {
  const { types } = vocabulary;
  if (!isRecord(data)) return [{ path: "", message: say("TRIALS.Files.noEntry") }];
  if (Object.keys(data).some((field) => /^[“”„‘’]/.test(field)))
    return [{ path: "", message: say("TRIALS.Files.curlyQuotes") }];
  if (data.type === undefined) return [{ path: "type", message: say("TRIALS.Files.noType") }];
  const names = Object.keys(types);
  const name = spelling(String(data.type), names) ?? "";
  const type = types[name];
  if (!type) return [{ path: "type", message: mustBeOneOf(names)() }];
  if (isNewerFormat(data.definition)) return [{ path: "definition", message: say("TRIALS.Files.newer") }];

  const schema = fields({ type: oneOf(names), ...headingFields, definition: type.engine.definitionSchema });
  const { description } = data;
  const checked = checkWithCoercion(
    schema,
    {
      ...data,
      description: typeof description === "string" ? { value: description } : description,
      definition: definitionIn(data, name, type),
    },
    vocabulary,
  );
  const inOwnTerms = (problem: Problem): Problem => asWritten(problem, data.definition, type);
  if (!checked.ok) return checked.problems.map(inOwnTerms);
  const { definition } = checked.value;
  if (type.isKind && isRecord(definition) && definition.kind !== name)
    return [{ path: "definition.kind", message: say("TRIALS.Files.otherKind", { type: name }) }];
  const entry = reviewed(checked.value, type, vocabulary);
  return Array.isArray(entry) ? entry.map(inOwnTerms) : entry;
}

export function sentenceOn(problems: Problem[]): string {
  // A message that is a whole sentence does not run on from its field's name.
  const phrased = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) =>
      path && message.endsWith(".") ? { path: `${path}:`, message: message.slice(0, -1) } : { path, message },
    );
  return describeProblems(phrased).replace(/\.?$/, ".");
}

export function faultInEntry(data: unknown, index: number, cause: string): string {
  const name = isRecord(data) && typeof data.name === "string" ? data.name.slice(0, 60) : "";
  return say(name ? "TRIALS.Files.namedEntry" : "TRIALS.Files.entry", { number: index + 1, name, cause });
}

/** Yields after each, so that a long file need not hold up the page. It ends with a FileError if any is at fault. */
export function* entriesIn(list: unknown[], vocabulary: Vocabulary): Generator<FileEntry> {
  const faults: string[] = [];
  for (const [index, data] of list.entries()) {
    const read = readEntry(data, vocabulary);
    if (!Array.isArray(read)) yield read;
    else if (faults.push(faultInEntry(data, index, sentenceOn(read))) === MOST_PROBLEMS) break;
  }
  if (faults.length > 0) throw new FileError(faults.join("\n"));
}

/** All of them, or a FileError with a line for each that is at fault. */
export function readEntries(list: unknown[], vocabulary: Vocabulary): FileEntry[] {
  return [...entriesIn(list, vocabulary)];
}

export function readFile(fileText: string, vocabulary: Vocabulary): FileEntry[] {
  return readEntries(parseFile(fileText), vocabulary);
}

export function writeFile(entries: object[], format: FileFormat): string {
  const data = entries.length === 1 ? entries[0] : entries;
  if (format === "json") return `${JSON.stringify(data, null, 2)}\n`;
  return stringify(data, { aliasDuplicateObjects: false, lineWidth: 110 });
}
