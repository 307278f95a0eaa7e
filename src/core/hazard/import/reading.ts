// A definition as it is being read, with what has been marked and what has been left.
import * as v from "valibot";
import { type HazardDefinition, type HazardInput, hazardSchema } from "../definition.js";
import type { ActionInput } from "../fields/action.js";
import type { Mark, Unread, UnreadKind } from "./result.js";
import type { Span } from "./text/spans.js";

export type Input<Key extends keyof HazardInput> = NonNullable<HazardInput[Key]>;
export type CountersInput = Input<"counters">;
export type DisableInput = NonNullable<CountersInput["disable"]>;

/** The lengths of the definition's lists, and of its sentences. */
export const MOST_ENTRIES = 10;
export const LONGEST_SENTENCE = 600;

export class Reading {
  /** Its fields that are not lists. */
  readonly fields: HazardInput = {};
  readonly triggers: Input<"triggers"> = [];
  readonly actions: ActionInput[] = [];
  readonly escalation: Input<"escalation"> = [];
  readonly clues: NonNullable<Input<"notice">["clues"]> = [];
  readonly parts: NonNullable<CountersInput["parts"]> = [];
  readonly tricks: NonNullable<CountersInput["tricks"]> = [];
  /** What else its trigger says sets it off. */
  readonly mishaps = new Map<"damage" | "failure" | "slip", Span>();
  disable: DisableInput | null = null;
  partsNeeded: number | null = null;

  readonly #marks: Mark[] = [];
  readonly #unread = new Map<number, Unread>();

  mark({ from, to }: Span, path: string): void {
    this.#marks.push({ from, to, path });
  }

  leave({ from, to, text }: Span, what: UnreadKind): void {
    if (text !== "") this.#unread.set(from, { what, sentence: text, from, to });
  }

  unread(): Unread[] {
    return [...this.#unread.values()].sort((a, b) => a.from - b.from);
  }

  /** A phrase that set several fields is marked for the first. */
  marks(): Mark[] {
    const ranges = [...this.unread(), ...this.#marks].sort((a, b) => a.from - b.from);
    let end = 0;
    return ranges.filter((range): range is Mark => {
      const isClear = range.from >= end;
      if (isClear || !("path" in range)) end = Math.max(end, range.to);
      return isClear && "path" in range;
    });
  }

  definition(): HazardDefinition {
    const { clues, disable, parts, partsNeeded, tricks, escalation } = this;
    return v.parse(hazardSchema, {
      ...this.fields,
      notice: { clues },
      triggers: this.triggers.length > 0 ? this.triggers : [{ kind: "manual" }],
      actions: this.actions.length > 0 ? this.actions : [{ save: "none" }],
      escalation,
      counters: { disable, parts, partsNeeded, tricks },
    });
  }
}
