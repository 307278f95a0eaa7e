// The fields that several of the sheet's folds have.
import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import { type Action, happens } from "../../../../core/hazard/fields/action.js";
import { INTERVAL_UNITS, MAX_COUNT, MAX_FEET } from "../../../../core/hazard/fields/common.js";
import type { Harm } from "../../../../core/hazard/fields/harms.js";
import { checkDc } from "../../../../core/hazard/numbers.js";
import { isAimed } from "../../../../core/hazard/targets.js";
import type { Dc } from "../../../../core/rulesets/rule-set.js";
import { type Choice, localize } from "../../../../text.js";
import { named } from "../../../editors/blocks.js";
import type { Field, Fields, Range } from "../../../forms/fields.js";
import { worldRules } from "../../../settings.js";
import { skillChoices } from "../../../trial/characters.js";
import { canBeEscaped } from "../../play/labels.js";

export const COUNT = { min: 1, max: MAX_COUNT };
export const MODIFIER = { min: -MAX_COUNT, max: MAX_COUNT };
export const OFFSET = { min: -MAX_FEET, max: MAX_FEET };

export const feet = (min: number): Range => ({ min, max: MAX_FEET });

export const blank = (label: string): Choice => ({ value: "", label: localize(label) });

export function labelled(field: Field, label: string): Field {
  return { ...field, label: localize(label) };
}

/** For a field that others can make wrong: it is refused with the cause, and not with its range. */
export function withCause(field: Field): Field {
  return { ...field, problem: undefined };
}

export interface Check {
  skill: string;
  dc: Dc;
}

export function checkFields(definition: HazardDefinition, own: Fields, { skill, dc }: Check): Field[] {
  const dcOf = (difficulty: Dc): number => checkDc(definition, difficulty, worldRules());
  return [own.select("skill", "TRIALS.Form.skill", skillChoices([skill])), own.dc("dc", dcOf(dc), [], dcOf)];
}

export function unitChoices(): Choice[] {
  return named(INTERVAL_UNITS, "TRIALS.Unit.");
}

export function durationFields(own: Fields, label: string): Field[] {
  return [own.dice("count", label), own.select("unit", "TRIALS.Field.unit", unitChoices())];
}

export function directionField(own: Fields): Field {
  const hint = localize("TRIALS.Field.directionHint");
  return own.number("direction", "TRIALS.Field.direction", { min: 0, max: 359 }, { hint });
}

/** Nobody in particular brings it on, so if it aims it has to choose. */
export function choosesTarget(action: Action): boolean {
  return (
    isAimed(action.blast) &&
    (action.chooses !== null || action.when.length === 0 || happens(action, "turn", "delay"))
  );
}

/** Whether the size of its blast matters. That of one target is a range. */
export function hasSize(action: Action): boolean {
  const { shape } = action.blast;
  return shape === "target" ? choosesTarget(action) : shape !== "area";
}

/** A save or an escape ends it, or eases it. */
export function endsByRoll(harm: Harm): boolean {
  if (harm.kind === "hold") return canBeEscaped(harm);
  return harm.kind === "affliction" || ("ends" in harm && harm.ends === "save");
}
