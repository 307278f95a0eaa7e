// What a reader had to leave for the GM.
import { shorten } from "./prose.js";

export const UNREAD_KINDS = [
  "level",
  "area",
  "trigger",
  "detection",
  "save",
  "targets",
  "damage",
  "condition",
  "effect",
  "action",
  "routine",
  "disable",
  "proficiency",
  "part",
  "reset",
] as const;
export type UnreadKind = (typeof UNREAD_KINDS)[number];

export interface Unread {
  what: UnreadKind;
  /** The source's own words, as plain text that is not escaped. Blank when it says nothing. */
  detail: string;
}

const LONGEST_DETAIL = 500;

export class UnreadList {
  readonly #details = new Map<UnreadKind, Set<string>>();

  add(what: UnreadKind, detail = ""): void {
    const details = this.#details.get(what) ?? new Set();
    this.#details.set(what, details.add(shorten(detail, LONGEST_DETAIL)));
  }

  addAll(other: UnreadList): void {
    for (const [what, details] of other.#details) for (const detail of details) this.add(what, detail);
  }

  /** One entry for each kind, in the order of a stat block. */
  sorted(): Unread[] {
    return UNREAD_KINDS.flatMap((what) => {
      const details = this.#details.get(what);
      return details ? { what, detail: [...details].filter(Boolean).join(" • ") } : [];
    });
  }
}
