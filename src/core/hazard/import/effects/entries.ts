// What became of each sentence of a passage.
import type { HarmDegree } from "../../fields/harms.js";
import type { Span } from "../text/spans.js";
import type { Extra } from "./clauses.js";
import type { Phrase } from "./phrase.js";
import type { Surroundings } from "./surroundings.js";

export interface Entry {
  sentence: Span;
  /** That of its line. */
  degree: HarmDegree | null;
  /**
   * `rules` have gone into drafts, and `left` have not. `narration` is description if rules follow it, and else is left.
   * `place` has `surroundings`.
   */
  fate: "rules" | "place" | "description" | "narration" | "left";
  surroundings?: Surroundings;
  phrases: Phrase[];
  /** The clauses of `rules` that have not. */
  extras: Extra[];
  /** The place of the first draft of its chain of attack and save. */
  chain: number;
}

/** On a critical success, it only tells how they get away. */
export function settleNarration(entries: Entry[]): void {
  const lastRules = new Map<HarmDegree | null, number>();
  for (const [index, { fate, degree }] of entries.entries())
    if (fate === "rules") lastRules.set(degree, index).set(null, index);
  for (const [index, entry] of entries.entries())
    if (entry.fate === "narration")
      entry.fate =
        entry.degree === "criticalSuccess" || index < (lastRules.get(entry.degree) ?? 0)
          ? "description"
          : "left";
}
