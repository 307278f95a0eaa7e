// The words by which a hazard can be found.
import { say } from "../../messages.js";
import type { Searchable } from "../../search.js";
import { CONDITIONS } from "../../trial/names.js";
import type { Outcome } from "../../trial/outcomes.js";
import { conditionsOf } from "../ailments.js";
import type { HazardDefinition } from "../definition.js";
import { outcomesOf } from "../fields/action.js";
import type { Harm } from "../fields/harms.js";

function conditionName(condition: string): string {
  const known = CONDITIONS.find((one) => one === condition);
  return known ? say(`TRIALS.Condition.${known}`) : condition;
}

function traitsOfHarm(harm: Harm): string[] {
  const stages = harm.kind === "affliction" ? harm.stages.filter(({ amount }) => amount !== null) : [];
  const types = [
    ...("type" in harm ? [harm] : stages).map(({ type }) => type),
    ...(harm.kind === "damage" ? harm.otherTypes : []),
  ];
  return [
    ...types.map((type) => say(`TRIALS.DamageType.${type}`)),
    ...conditionsOf(harm).map(conditionName),
    "name" in harm ? harm.name : "",
  ];
}

function traitOfOutcome(outcome: Outcome): string {
  if (outcome.kind === "damage") return say(`TRIALS.DamageType.${outcome.type}`);
  return outcome.kind === "condition"
    ? conditionName(outcome.condition)
    : say(`TRIALS.Outcome.${outcome.kind}`);
}

function traitsOf({ kind, rank, role, triggers, actions, onSprung }: HazardDefinition): string[] {
  const outcomes = [...actions.flatMap((action) => [...outcomesOf(action), ...action.onUse]), ...onSprung];
  return [
    ...[say(`TRIALS.Kind.${kind}`), say(`TRIALS.Rank.${rank}`), say(`TRIALS.Role.${role}`)],
    ...triggers.flatMap((trigger) => [say(`TRIALS.Trigger.${trigger.kind}`), ...trigger.words]),
    ...actions.flatMap(({ effects }) => effects).flatMap(traitsOfHarm),
    ...outcomes.map(traitOfOutcome),
  ];
}

function textsOf({ notice, actions, escalation, counters }: HazardDefinition): string[] {
  return [
    ...[...actions, ...counters.parts].map(({ name }) => name),
    ...[...notice.clues, ...actions, ...escalation, ...counters.tricks].map(({ text }) => text),
  ];
}

export function hazardWords(definition: HazardDefinition): Omit<Searchable, "name"> {
  return {
    keywords: definition.keywords.join("\n"),
    traits: [...new Set(traitsOf(definition))].join(" "),
    text: textsOf(definition).join(" "),
  };
}
