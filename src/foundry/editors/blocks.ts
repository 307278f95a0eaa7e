// The blocks that templates/forms/blocks.hbs draws.
import type { TargetKind } from "../../core/links/fields.js";
import { type Choice, choicesOf, localize } from "../../text.js";
import type { Field, Fields } from "../forms/fields.js";
import type { Panel } from "../ui/templates.js";
import { outcomeList } from "./outcome-list.js";
import { targetList } from "./target-list.js";

export type Shown<T> = (T | false)[];

export type FormBlock =
  | { field: Field }
  | { cells: Field[] }
  | { fold: object }
  | { button: { action: string; label: string; icon: string; note: string } }
  | { list: object }
  | { outcomes: object }
  | { targets: object; label: string }
  | { panel: Panel }
  | { hint: string };

export function shown<T>(all: Shown<T>): T[] {
  return all.filter((one): one is T => one !== false);
}

export function fieldBlocks(fields: Shown<Field>): FormBlock[] {
  return shown(fields).map((field) => ({ field }));
}

/** `family` is the start of each value's language key. */
export function named(values: readonly (string | number)[], family: string): Choice[] {
  return choicesOf(values, (value) => localize(`${family}${value}`));
}

/** With a first choice that leaves it to the world, or to the rules. */
export function orUsual(choices: Choice[], usual: string): Choice[] {
  const label = choices.find(({ value }) => value === usual)?.label ?? usual;
  return [{ value: "", label: localize("TRIALS.Form.usual", { value: label }) }, ...choices];
}

/** Small fields, side by side. */
export function cellsBlock(fields: Shown<Field>): FormBlock {
  return { cells: shown(fields) };
}

/** It starts open if anything in it is in use. */
export function foldBlock(
  fields: Fields,
  name: string,
  { label, isUsed }: { label: string; isUsed: boolean },
  blocks: Shown<FormBlock>,
): FormBlock {
  return { fold: { id: fields.pathOf(name), label, isOpen: isUsed, blocks: shown(blocks) } };
}

/** What a lazy fold holds. */
export function sectionBody(blocks: FormBlock[]): Panel {
  return { template: "forms/section-body", context: { blocks } };
}

export interface ListOptions<Row> {
  label: string;
  /** The label of the button that adds a row, or of the menu that adds one of `kinds`. */
  add: string;
  kinds?: Choice[];
  /** What the button adds. */
  fresh?: object;
  /** With as many rows as this, no more are offered. */
  most?: number;
  /** It always has a row, and while that is the only one it is drawn as no list at all. */
  isNeverEmpty?: boolean;
  /** Its rows have titles, fold away under them, and can be duplicated. Its window must fill them: see lazy-folds.ts. */
  folds?: boolean;
  isOrdered?: boolean;
  /** The path of an image to show beside a title. */
  picture?(row: Row): string;
  /** One more button for a row that folds. */
  tool?(row: Row, title: string): { action: string; icon: string; caption: string } | false;
  title?(row: Row, index: number): string;
  /** Shown beside the title of a row that folds. */
  summary?(row: Row, index: number): string;
  fields(own: Fields, row: Row, index: number): Shown<Field>;
  /** Lists and folds within the row. */
  blocks?(own: Fields, row: Row, index: number): Shown<FormBlock>;
}

export function listBlock<Row>(fields: Fields, name: string, options: ListOptions<Row>): FormBlock {
  const { label, add, kinds, fresh = {}, most = Infinity, isNeverEmpty, folds, isOrdered } = options;
  const all = fields.valueOf<Row[]>(name);
  const canAdd = all.length < most;
  const isSingle = isNeverEmpty && all.length === 1;
  const rows = all.map((row, index) => {
    const own = fields.within(`${name}.${index}`);
    const title = options.title?.(row, index);
    const contents = (): { blocks: FormBlock[]; fields: Field[] } => ({
      blocks: shown(options.blocks?.(own, row, index) ?? []),
      fields: shown(options.fields(own, row, index)),
    });
    const body = (): Panel => ({ template: "forms/row-body", context: contents() });
    return {
      id: fields.pathOf(`${name}.${index}`),
      title,
      picture: options.picture?.(row),
      extraTool: options.tool?.(row, title ?? ""),
      summary: options.summary?.(row, index),
      ...(folds && !isSingle ? { body } : contents()),
      canRaise: isOrdered && index > 0,
      canLower: isOrdered && index < all.length - 1,
    };
  });
  const adding = { add, kinds, canAdd, fresh: JSON.stringify(fresh) };
  return {
    list: { path: fields.pathOf(name), label, rows, folds, isSingle, isNeverEmpty, ...adding },
  };
}

export function outcomesBlock(fields: Fields, name: string, label: string): FormBlock {
  return { outcomes: outcomeList(fields, name, label) };
}

export function targetsBlock(fields: Fields, name: string, kind: TargetKind, label: string): FormBlock {
  return { label, targets: targetList(fields, name, kind) };
}
