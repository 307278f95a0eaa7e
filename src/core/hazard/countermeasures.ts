// The ways in which a hazard can be countered.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { CounterMethod } from "./attempts.js";
import type { HazardDefinition } from "./definition.js";
import { isSameName } from "./fields/common.js";
import type { Disable, HazardPart, Works } from "./fields/counters.js";
import { checkDc, delayDc, guardedDc, partNumbers } from "./numbers.js";
import { hasUsesLeft } from "./progress.js";
import { lastsWhileHeld } from "./state-fields/ailment.js";
import { type Hazard, isThreat } from "./state.js";

export interface Countermeasure {
  way: CounterMethod;
  /** Its place among those of its way. The checks to disable the hazard come before those of its parts. */
  index: number;
  /** Null for an attack, and for a trick that needs no roll. */
  skill: string | null;
  dc: number;
  /** How it is done. */
  text: string;
  /** The place of the part that it works on. Null for the whole hazard. */
  part: number | null;
  partName: string;
  /** Its place among the checks that disable the same thing. */
  step: number;
  /** It only gets that one character past. */
  isBypass: boolean;
  works: Works;
}

export function takesChallenge({ rank, counters }: HazardDefinition): boolean {
  return rank === "solo" || counters.challenge.length > 0;
}

export function hasDelay({ counters }: HazardDefinition, rules: Rules): boolean {
  return counters.disable !== null && (counters.delay ?? ruleSetFor(rules).hasDelay);
}

export function disableOf({ counters }: HazardDefinition, part: number | null): Disable | null {
  return (part === null ? counters : counters.parts[part])?.disable ?? null;
}

export function successesNeeded({ successes, inOrder, others }: Disable): number {
  return successes * (inOrder ? 1 + others.length : 1);
}

export function successesToward({ state }: Hazard, part: number | null): number {
  return part === null ? state.successes : (state.partSuccesses[part] ?? 0);
}

/** Nothing says what else stopping it does, so it stops the whole hazard. */
export function isVital(
  { actions, counters, escalation }: HazardDefinition,
  { name, changes }: HazardPart,
): boolean {
  const isCounted = counters.partsNeeded !== null || escalation.some(({ after }) => after === "parts");
  const isNamed = actions.some(({ part }) => part !== "" && isSameName(part, name));
  return !isCounted && !isNamed && changes.length === 0;
}

const PLAIN = { text: "", part: null, partName: "", step: 0, isBypass: false };

function checksOf(definition: HazardDefinition, rules: Rules): Countermeasure[] {
  const { parts } = definition.counters;
  const checks = [null, ...parts.keys()].flatMap((part) => {
    const [disable, owner] = [disableOf(definition, part), parts[part ?? -1]];
    if (!disable) return [];
    const works = disable.works === "always" ? (owner?.works ?? "always") : disable.works;
    return [disable, ...disable.others].map(({ skill, dc, text }, step) => {
      return {
        ...PLAIN,
        skill,
        dc: guardedDc(definition, dc, rules),
        text,
        part,
        partName: owner?.name ?? "",
        step,
        works,
      };
    });
  });
  return checks.map((check, index) => ({ ...check, way: "disable", index }));
}

/** All that it has. A challenge takes the place of the checks to disable it, though not of those for a part. */
export function countermeasuresOf(definition: HazardDefinition, rules: Rules): Countermeasure[] {
  const { parts, tricks } = definition.counters;
  const checks = checksOf(definition, rules);
  const delays = checks.slice(0, Number(hasDelay(definition, rules)));
  return [
    ...checks.filter(({ part }) => part !== null || !takesChallenge(definition)),
    ...delays.map((check): Countermeasure => ({ ...check, way: "delay", dc: delayDc(check.dc), text: "" })),
    ...parts.flatMap((part, index): Countermeasure[] => {
      const { name: partName, works, breakable } = part;
      const { ac } = partNumbers(definition, part, rules);
      return breakable
        ? [{ ...PLAIN, way: "break", index, skill: null, dc: ac, part: index, partName, works }]
        : [];
    }),
    ...tricks.map(({ needsRoll, skill, dc, text, bypass, works }, index): Countermeasure => {
      const check = { skill: needsRoll ? skill : null, dc: checkDc(definition, dc, rules) };
      return { ...PLAIN, way: "outsmart", index, ...check, text, isBypass: bypass, works };
    }),
  ];
}

function isOpen(hazard: Hazard, { way, part, step, works }: Countermeasure): boolean {
  const { status, stopped } = hazard.state;
  // One that is spent counts as armed if it will reset itself.
  const now = status === "active" ? "active" : status === "armed" || willReset(hazard) ? "armed" : "spent";
  if ((works !== "always" && works !== now) || (part !== null && stopped.includes(part))) return false;
  const disable = way === "disable" && disableOf(hazard.definition, part);
  if (!disable || !disable.inOrder) return true;
  return (
    step === Math.min(Math.floor(successesToward(hazard, part) / disable.successes), disable.others.length)
  );
}

/** Those that can be tried now. */
export function openCountermeasures(hazard: Hazard, rules: Rules): Countermeasure[] {
  return canBeCountered(hazard)
    ? countermeasuresOf(hazard.definition, rules).filter((one) => isOpen(hazard, one))
    : [];
}

function willReset(hazard: Hazard): boolean {
  return (resetsInTime(hazard.definition) || hazard.definition.reset === "turn") && hasUsesLeft(hazard);
}

export function resetsInTime({ reset }: HazardDefinition): boolean {
  return reset === "rounds" || reset === "time";
}

/** One that is spent is worth countering only if it will reset itself, or still has someone in its grip. */
export function canBeCountered(hazard: Hazard): boolean {
  const { state } = hazard;
  return state.status === "spent"
    ? willReset(hazard) || state.ailments.some(lastsWhileHeld)
    : isThreat(state);
}
