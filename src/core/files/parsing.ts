// Turns a file's text into plain data. Nothing in it is run, and what would be slow to read is refused first.
import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
} from "yaml";
import { type MessageValues, say } from "../messages.js";

const MAX_MEGABYTES = 5;
/** Our deepest definition has about a dozen levels. */
const MAX_DEPTH = 40;
export const MOST_ENTRIES = 1000;

/** The library's own messages speak of its grammar, and only in English. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "TRIALS.Files.Fault.backslash",
  BAD_INDENT: "TRIALS.Files.Fault.indent",
  BAD_SCALAR_START: "TRIALS.Files.Fault.symbol",
  BLOCK_AS_IMPLICIT_KEY: "TRIALS.Files.Fault.colon",
  BLOCK_IN_FLOW: "TRIALS.Files.Fault.missing",
  MISSING_CHAR: "TRIALS.Files.Fault.missing",
  MULTILINE_IMPLICIT_KEY: "TRIALS.Files.Fault.noField",
  TAB_AS_INDENT: "TRIALS.Files.Fault.tab",
  TAG_RESOLVE_FAILED: "TRIALS.Files.Fault.symbol",
};

/** A message that is not yet worded, so that it can leave a worker, which has no language. */
export interface Fault {
  key: string;
  values?: MessageValues;
}

/** Its message says what is wrong with the file, and where. */
export class FileError extends Error {
  fault?: Fault;
}

export function faultInText(key: string, values?: MessageValues): FileError {
  return Object.assign(new FileError(say(key, values)), { fault: { key, values } });
}

export function refuseIfLarge(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024)
    throw faultInText("TRIALS.Files.Fault.large", { most: MAX_MEGABYTES });
}

function tooDeep(): Error {
  return faultInText("TRIALS.Files.Fault.deep", { most: MAX_DEPTH });
}

function tooMany(): Error {
  return faultInText("TRIALS.Files.Fault.many", { most: MOST_ENTRIES });
}

/** An alias that leads back to itself ends here too. */
function refuseIfDeep(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  for (const child of Object.values(value)) refuseIfDeep(child, depth + 1);
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH) throw tooDeep();
    // The rest of an overlong list need not be read. Its last item may be only a comma or a comment.
    const [, list] = parser.stack;
    const isList = list?.type === "block-seq" || list?.type === "flow-collection";
    if (isList && list.items.length > MOST_ENTRIES + 1) throw tooMany();
  }
  yield* parser.end();
}

function causeOf({ code, pos: [offset] }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf("\n", offset - 1) + 1);
  if (/^ *\t/.test(line)) return "TRIALS.Files.Fault.tab";
  if (/^ *\/[/*]/.test(line)) return "TRIALS.Files.Fault.comment";
  return CAUSES[code] ?? "TRIALS.Files.Fault.syntax";
}

function dataOf(document: Document.Parsed, text: string, lines: LineCounter): unknown {
  const faultAt = (offset: number, key: string, name = ""): Error =>
    faultInText(key, { line: lines.linePos(offset).line, name });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw faultAt(fault.pos[0], causeOf(fault, text));

  visit(document, {
    // A row of digits such as 003020600 is no number. Where one is wanted, it is read again from its text.
    Scalar(_key, node) {
      if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
    },
    // The library's own check takes minutes on a large file.
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const key of items.map((item) => item.key).filter(isScalar)) {
        const name = String(key.value);
        if (seen.has(name)) throw faultAt(key.range?.[0] ?? 0, "TRIALS.Files.Fault.twice", name);
        seen.add(name);
      }
    },
  });
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_key, { anchor }) => void anchors.add(anchor),
    // Text that starts with a star, as for emphasis, is taken for one.
    Alias(_key, { source, range }) {
      if (!anchors.has(source)) throw faultAt(range?.[0] ?? 0, "TRIALS.Files.Fault.symbol");
    },
  });
  try {
    return document.toJS();
  } catch {
    throw faultInText("TRIALS.Files.Fault.aliases");
  }
}

function parseYaml(text: string): unknown[] {
  const lines = new LineCounter();
  const composer = new Composer({ uniqueKeys: false, merge: true, resolveKnownTags: false });
  return [...composer.compose(tokensOf(text, lines))].map((document) => dataOf(document, text, lines));
}

/** JSON is also YAML, whose reader is far slower but says on which line a fault is. */
function parseEither(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return parseYaml(text);
  }
}

/** Undoes what copying from a chat or a web page adds: a code fence, and no-break spaces where a line begins. */
function asTyped(text: string): string {
  const lines = text.replaceAll(/\r\n?/g, "\n");
  const unfenced = /^\s*```/.test(lines) ? lines.replaceAll(/^```.*$/gm, "") : lines;
  return unfenced.replaceAll(/^[ \u00A0-]*(\w+:\u00A0)?/gm, (start) => start.replaceAll("\u00A0", " "));
}

/** JSON's opening, or a line with a field that every entry has. A book's "Type: mechanical" is none. */
const SIGNS_OF_A_FILE = [
  /^\s*(?:\{|\[\s*[{"\]])/,
  /^[ \t\u00A0[{"'“‘-]{0,80}(?:definition["'”’]? ?:|type["'”’]? ?:[ \u00A0"'“‘]{0,8}(?:challenge|route|puzzle)\b)/im,
  /^[ \t\u00A0[{"'“‘-]{0,80}(?:type|name)["'”’]? ?:/m,
];

/** Whether it was meant as a file, however broken. Anything else is prose. */
export function looksLikeFile(text: string): boolean {
  return SIGNS_OF_A_FILE.some((sign) => sign.test(text));
}

/** A file's entries, unchecked. YAML can hold several documents, each an entry or a list of them. */
export function parseFile(text: string, emptyKey = "TRIALS.Files.Fault.empty"): unknown[] {
  const documents = parseEither(asTyped(text));
  refuseIfDeep(documents);
  const entries = documents.flat().filter((entry) => entry !== null);
  if (entries.length === 0) throw faultInText(emptyKey);
  if (entries.length > MOST_ENTRIES) throw tooMany();
  return entries;
}
