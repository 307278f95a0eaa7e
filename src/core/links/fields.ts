// Every place in a definition that names another document. A `*` in a path stands for each row of a list.
import type { Outcome } from "../trial/outcomes.js";

export type AimedOutcome = Extract<Outcome, { targets: unknown }>;

/** The outcomes that have targets, what a puzzle or a lock holds shut, and a trap's object. */
export type TargetKind = AimedOutcome["kind"] | "lockable" | "object";

/** Each list of outcomes, and the moment at which it runs. */
export const OUTCOME_LISTS = {
  "endings.victory.outcomes": "victory",
  "endings.partial.outcomes": "partial",
  "endings.defeat.outcomes": "defeat",
  "otherEndings.*.outcomes": "ending",
  "approaches.*.onPass": "pass",
  "approaches.*.onCost": "cost",
  "approaches.*.onFail": "fail",
  "tracks.*.thresholds.*.outcomes": "threshold",
  "phases.*.approaches.*.onPass": "pass",
  "phases.*.approaches.*.onCost": "cost",
  "phases.*.approaches.*.onFail": "fail",
  "phases.*.thresholds.*.outcomes": "threshold",
  "phases.*.secrets.*.outcomes": "secret",
  "phases.*.passed.outcomes": "phasePassed",
  "phases.*.failed.outcomes": "phaseFailed",
  "recurring.*.cost": "fail",
  onSprung: "sprung",
  "actions.*.onUse": "use",
  "actions.*.onFail": "strike",
  "actions.*.onCriticalFail": "criticalStrike",
  "actions.*.onSuccess": "miss",
  "escalation.*.outcomes": "escalation",
  onCountered: "countered",
  "fall.outcomes": "fall",
  "mishaps.rows.*.outcomes": "mishap",
  onWrong: "wrong",
  onOpen: "opened",
  "pick.onFail": "failedPick",
  "force.onFail": "failedForce",
} as const;

/** The lists of targets that are no outcome's. One that is `inward` acts on the trial that names it. */
export const TARGET_LISTS = {
  "triggers.*.targets": { kind: "door", when: "opened", verb: "spring", isInward: true },
  "counters.challenge": { kind: "challenge", when: "countering", verb: "start", isInward: false },
  doors: { kind: "lockable", when: "victory", verb: "open", isInward: false },
  targets: { kind: "lockable", when: "locked", verb: "hold", isInward: false },
  "key.items": { kind: "treasure", when: "key", verb: "unlock", isInward: true },
  "trap.targets": { kind: "hazard", when: "tampered", verb: "spring", isInward: false },
} as const;

type TargetField = (typeof TARGET_LISTS)[keyof typeof TARGET_LISTS];

export type LinkMoment = (typeof OUTCOME_LISTS)[keyof typeof OUTCOME_LISTS] | TargetField["when"] | "thrown";

export type LinkVerb =
  | Extract<AimedOutcome, { action: unknown }>["action"]
  | Exclude<AimedOutcome, { action: unknown } | { kind: "challenge" | "route" }>["kind"]
  | TargetField["verb"];

export function verbOf(outcome: AimedOutcome): LinkVerb {
  if ("action" in outcome) return outcome.action;
  return outcome.kind === "challenge" || outcome.kind === "route" ? "start" : outcome.kind;
}

/** The others mean something with no target: a fight, a teleport at random, its own ground, coins, the next level's features. */
export function needsTarget({ kind }: AimedOutcome): boolean {
  return !["combat", "teleport", "terrain", "treasure", "powerSurge"].includes(kind);
}
