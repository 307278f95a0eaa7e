// An action, as far as the sentences so far have described it.
import type { ActionTime, Blast } from "../../fields/action.js";
import type { Duration } from "../../fields/common.js";
import type { HarmDegree } from "../../fields/harms.js";
import type { Span } from "../text/spans.js";
import type { Effect, Roll, Share, Target } from "./phrase.js";

export interface Draft {
  when: ActionTime[];
  delay?: Duration;
  times: number;
  /** How many of the hazard's actions it takes, where that is said. */
  steps?: number;
  /** Kinds of creature. */
  spares: string[];
  /** Never `same`. Null until it is said. */
  target: Target | null;
  /** With no more said, "the creature" is whoever brought it on. */
  mayBeCause: boolean;
  /** "Each creature" is everyone in its area, unless an unread sentence has named another. */
  mayBeAll?: boolean;
  template: Partial<Blast> | null;
  roll: Roll | null;
  /** The save is against what follows an "or", and not against the damage. */
  hasOrElse: boolean;

  /** It has been said to attack, and its bonus may follow. */
  isAttackDue: boolean;
  hits: string | null;
  /** A miss by so much is what its critical failure stands for. */
  criticalBy?: number;
  /** What is said of everyone, however they fare. */
  shared: Effect[];
  shares: Partial<Record<HarmDegree, Share>>;
  own: Record<HarmDegree, Effect[]>;
  /** The degrees that have a line of their own, and those of them with a sentence that was not read. */
  lined: HarmDegree[];
  partlyRead: HarmDegree[];
  /** Phrases that it does not play. */
  doubts: Span[];
  /** The phrases that set the action's own fields, by their paths within it. */
  marks: [path: string, span: Span][];
}

export function newDraft(when: ActionTime[], target: Target | null = null): Draft {
  return {
    ...{
      when,
      target,
      mayBeCause: false,
      times: 1,
      template: null,
      roll: null,
      hasOrElse: false,
      isAttackDue: false,
      hits: null,
    },
    ...{ spares: [], doubts: [], shared: [], shares: {}, lined: [], partlyRead: [], marks: [] },
    own: { criticalFailure: [], failure: [], success: [], criticalSuccess: [] },
  };
}

export function effectsOf({ shared, own }: Draft): Effect[] {
  return [...shared, ...Object.values(own).flat()];
}

export function isBlank(draft: Draft): boolean {
  return draft.roll === null && effectsOf(draft).length === 0;
}

export function isDamage({ result }: Effect): boolean {
  return result.kind === "damage";
}

/** Two with the same key cannot both befall a victim, unless one is said to be extra. */
export function keyOf({ result }: Effect): string {
  if (result.kind === "condition") return result.condition ?? "";
  if (result.kind === "penalty") return `penalty ${result.to?.join() ?? ""}`;
  if (result.kind === "hold") return result.conditions?.[0] ?? "";
  return "type" in result ? `${result.kind} ${result.type}` : result.kind;
}
