// What a lone lever's outcomes do when it is thrown back, and thrown again.
import { ENDING } from "../../trial/effects.js";
import { type Outcome, SETTING_KINDS } from "../../trial/outcomes.js";

/** These give the party something or bring something into play, so only the first throw does them. */
const ONLY_ONCE: Outcome["kind"][] = [
  "xp",
  "treasure",
  "rest",
  "invigorate",
  "boonDie",
  "powerSurge",
  "reveal",
  "summon",
  "combat",
  "challenge",
  "route",
  "puzzle",
];

/** What follows the lever's position. Everything else has happened, and throwing it back does not undo that. */
function swingsBack(outcome: Outcome): boolean {
  if (outcome.kind === "hazard") return outcome.action === "arm" || outcome.action === "disable";
  return outcome.kind === "lock" || (outcome.kind !== "reveal" && SETTING_KINDS.includes(outcome.kind));
}

/** Each throw has a cause of its own, which is final once the lever has been thrown back. */
export function causeOfThrow(timesThrownBack: number): string {
  return `throw${timesThrownBack}`;
}

/** The outcomes of this throw, in their order, each with its cause. */
export function outcomesOfThrow(outcomes: Outcome[], timesThrownBack: number): [string, Outcome][] {
  return outcomes
    .filter(({ kind }) => timesThrownBack === 0 || !ONLY_ONCE.includes(kind))
    .map((outcome) => [swingsBack(outcome) ? ENDING : causeOfThrow(timesThrownBack), outcome]);
}
