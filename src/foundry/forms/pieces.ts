// The pieces that templates/forms/pieces.hbs draws.
import { type Choice, choicesOf, localize } from "../../text.js";
import type { Field, Fields } from "./fields.js";
import { outcomeList, targetList } from "../outcomes/list.js";

type Shown<T> = (T | false)[];

export type Piece =
  | { field: Field }
  | { list: object }
  | { outcomes: object }
  | { targets: object; label: string }
  | { hint: string };

export function shown<T>(all: Shown<T>): T[] {
  return all.filter((one): one is T => one !== false);
}

export function fieldPieces(fields: Shown<Field>): Piece[] {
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

export interface ListOptions<Row> {
  label: string;
  /** The label of the button that adds a row, or of the menu that adds one of `kinds`. */
  add: string;
  kinds?: Choice[];
  title?(row: Row): string;
  fields(own: Fields, row: Row): Shown<Field>;
  /** Lists within the row. */
  pieces?(own: Fields): Piece[];
}

export function listPiece<Row>(fields: Fields, name: string, options: ListOptions<Row>): Piece {
  const rows = fields.valueOf<Row[]>(name).map((row, index) => ({
    title: options.title?.(row),
    pieces: options.pieces?.(fields.within(`${name}.${index}`)),
    fields: shown(options.fields(fields.within(`${name}.${index}`), row)),
  }));
  return {
    list: { path: fields.pathOf(name), label: options.label, add: options.add, kinds: options.kinds, rows },
  };
}

export function outcomesPiece(fields: Fields, name: string, label: string): Piece {
  return { outcomes: outcomeList(fields, name, label) };
}

export function targetsPiece(fields: Fields, name: string, kind: string, label: string): Piece {
  return { label, targets: targetList(fields, name, kind) };
}
