// Every message that a user sees is in lang/en.json, and none has a code name in it.
import Handlebars from "handlebars";
import ts from "typescript";
import { expect, it } from "vitest";
import { filesUnder, readText } from "../../scripts/lib/files.js";

/** These read English, or write what is stored in a trial or a setup and edited there, as a compendium's text is. */
const CONTENT = [
  /^src\/core\/challenge\/tables\//,
  /^src\/core\/hazard\/(import|one-roll|workshop)\//,
  /^src\/core\/hazard\/looks\/words\.ts$/,
  /^src\/core\/puzzle\/themes\//,
  /^src\/core\/puzzle\/kinds\/(logic\/(themes|vocabulary|telling|order-words|notation|parse-order|plain-words)|riddle\/(builder|verse|collection|judge|numbers)|number-grid\/symbols)\.ts$/,
  /^src\/core\/puzzle\/(kinds\/(\w+\/(verses|inscription)|floor\/rules|sequence\/emblems)|mechanism\/verse)\.ts$/,
  /^src\/core\/route\/(mishaps|migrations)\.ts$/,
  /^src\/systems\/presets\/(?!file|index|schema|tables)[\w-]+\.ts$/,
];

/** What is handed to these is code, or is for a programmer: a bug, or a wrong call of the API. */
const NOT_FOR_USERS =
  /^(Error|TypeError|RangeError|RegExp|console\.\w+|expectSame|expectSoon|present|presentSoon)$|\.(closest|matches|querySelector|querySelectorAll)$/;

const ADAPTER_API = "src/systems/index.ts";

const TWO_WORDS = /(^|\s)[A-Za-z][a-z']*[,:]? [a-z']{2,}($|[\s.,:;?])| [a-z]{2,}\.$/;

function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return "";
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("…");
}

function englishInCode(code) {
  const found = [];
  const visit = (node) => {
    const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
    if (isCall && NOT_FOR_USERS.test(node.expression.getText())) return;
    if (TWO_WORDS.test(textOf(node))) found.push(textOf(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("code.ts", code, ts.ScriptTarget.Latest, true));
  return found;
}

function englishInTemplate(template) {
  let html = "";
  const visitor = new Handlebars.Visitor();
  visitor.ContentStatement = ({ value }) => void (html += value);
  visitor.accept(Handlebars.parse(template.replace(/{{#\*inline[^]*?{{\/inline}}/g, "")));
  // A partial may be only the attributes of another's tag.
  if (/^\s*[a-z-]+="/.test(html)) html = `<tag ${html}>`;
  const captions = html.matchAll(/\s(?:aria-label|alt|title|placeholder|data-tooltip(?:-text)?)="([^"]*)"/g);
  const texts = [...html.split(/<[^>]*>|&\w+;|@UUID/), ...[...captions].map(([, caption]) => caption)];
  return texts
    .map((text) => text.trim())
    .filter((text) => /[a-z]{2}/i.test(text) && !text.startsWith("TRIALS."));
}

function findIn(files, find) {
  return files.flatMap((file) => find(readText(".", file)).map((text) => `${file}: ${text}`));
}

function sentencesOf(tree, path) {
  if (typeof tree === "string") return [[path, tree]];
  return Object.entries(tree).flatMap(([name, branch]) => sentencesOf(branch, `${path}.${name}`));
}

const sources = filesUnder(".", "src").filter((file) => file.endsWith(".ts"));

it("notices English", () => {
  const code =
    'notify("warn", `${name} is too far.`); new PuzzleError("a", "Too long."); new Error("A bug here.")';
  expect(englishInCode(code)).toEqual(["… is too far.", "Too long."]);
  expect(englishInTemplate('<a title="Open" class="a b">{{#if x}}Go{{/if}} {{y}}</a>')).toEqual([
    "Go",
    "Open",
  ]);
});

it("no message is written in the code", () => {
  const files = sources.filter(
    (file) => file !== ADAPTER_API && !CONTENT.some((pattern) => pattern.test(file)),
  );
  expect(findIn(files, englishInCode)).toEqual([]);
});

it("no message is written in a template", () => {
  expect(findIn(filesUnder(".", "templates"), englishInTemplate)).toEqual([]);
});

it("no window names a field by its path", () => {
  const windows = sources.filter((file) => /^src\/foundry\/(?!self-check)/.test(file));
  expect(findIn(windows, (code) => code.match(/(?<!console\.warn\()describeProblems\(.*/g) ?? [])).toEqual(
    [],
  );
});

it("no sentence has a code name in it, but for the self-check's, which are about Foundry's code", () => {
  const sentences = sentencesOf(JSON.parse(readText(".", "lang/en.json")).TRIALS, "TRIALS");
  const hasCodeName = ([key, text]) =>
    !key.includes(".SelfCheck.") && /\b[a-z]+[A-Z]/.test(text.replace(/{\w+}/g, ""));
  expect(sentences.filter(hasCodeName)).toEqual([]);
});
