// The language keys that the code uses. Where one is finished at run time, the compiler says how it can end.
import { resolve } from "node:path";
import ts from "typescript";
import { encounterBudgets } from "../../src/core/hazard/makers/budget.js";
import { diceOf } from "../../src/core/hazard/one-roll/archetypes.js";
import { ARCHETYPE_NAMES } from "../../src/core/hazard/origin.js";
import { STORED_KINDS } from "../../src/core/puzzle/registry.js";
import { RULE_SET_IDS } from "../../src/core/rulesets/index.js";
import type { Manifest } from "../lib/manifest.js";
import type { Content } from "./types.js";

/** Foundry's typings are left out: they would take ten times as long, and no key comes of them. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.esnext.d.ts"],
  types: [],
};

/** These names are in tables and registries, and no type lists them. */
function keysOfData({ documentTypes }: Manifest): string[] {
  const types = Object.values(documentTypes)
    .flatMap(Object.keys)
    .filter((type) => type !== "party");
  const budgets = RULE_SET_IDS.flatMap((ruleSet) =>
    encounterBudgets({ size: 4, level: 1 }, { ruleSet, raiseDcs: false }),
  );
  const dice = ARCHETYPE_NAMES.flatMap(diceOf);
  const puzzles = STORED_KINDS.flatMap(({ id, form }) => [
    `PuzzleKind.${id}`,
    `PuzzleRules.${id}`,
    ...form.flatMap((field) => [
      `PuzzleOption.${id}.${field.name}`,
      ...(field.input === "checkbox" ? [] : [`PuzzleBlank.${id}.${field.name}`]),
      ...(field.input === "select" && !field.labelOf ? field.choices : [])
        .filter((choice) => typeof choice === "string")
        .map((choice) => `PuzzleChoice.${choice}`),
    ]),
  ]);
  return [
    ...types.map((type) => `FileType.${type}`),
    ...budgets.map(({ difficulty }) => `Budget.${difficulty}`),
    ...dice.map(({ table }) => `Die.${table}`),
    ...puzzles,
  ].map((key) => `TRIALS.${key}`);
}

/** Nothing for a type such as `string`, which could be anything. */
function valuesOf(type: ts.Type | undefined): string[] {
  if (type?.isUnion()) return type.types.flatMap(valuesOf);
  return type?.isLiteral() ? [String(type.value)] : [];
}

/** It knows `TRIALS.Way.${way}`, and `named(WAYS, "TRIALS.Way.")`. */
function expand(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (ts.isTemplateExpression(node) && node.head.text.startsWith("TRIALS.")) {
    return node.templateSpans.reduce(
      (starts, { expression, literal }) => {
        const values = valuesOf(checker.getTypeAtLocation(expression));
        return starts.flatMap((start) => values.map((value) => `${start}${value}${literal.text}`));
      },
      [node.head.text],
    );
  }
  const [list, start] = ts.isCallExpression(node) ? node.arguments : [];
  if (list && start && ts.isStringLiteral(start) && /^TRIALS\..+\.$/.test(start.text))
    return valuesOf(checker.getTypeAtLocation(list).getNumberIndexType()).map((end) => start.text + end);
  const keys: string[] = [];
  ts.forEachChild(node, (child) => void keys.push(...expand(child, checker)));
  return keys;
}

/** Each key that is finished at run time, and the file that uses it. It takes a few seconds. */
export function finishedKeys({ root, manifest, sources }: Content): Map<string, string> {
  const files = [...sources].filter(
    ([file, text]) => file.endsWith(".ts") && /TRIALS(\.\w+)+\.[$"]/.test(text),
  );
  const paths = new Map(files.map(([file]) => [resolve(root, file), file]));
  const host = { ...ts.createCompilerHost(OPTIONS), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const program = ts.createProgram([...paths.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();

  const keys = new Map(keysOfData(manifest).map((key) => [key, "src"]));
  for (const [path, file] of paths) {
    const source = program.getSourceFile(path);
    for (const key of source ? expand(source, checker) : []) keys.set(key, file);
  }
  return keys;
}
