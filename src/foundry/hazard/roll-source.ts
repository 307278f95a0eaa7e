// What a game system is told of a hazard, for the feats that help against traps, blasts or poison.
import { conditionsOf } from "../../core/hazard/ailments.js";
import type { HazardDefinition } from "../../core/hazard/definition.js";
import { type Action, outcomesOf } from "../../core/hazard/fields/action.js";
import type { Harm } from "../../core/hazard/fields/harms.js";
import { blastOf } from "../../core/hazard/action-numbers.js";
import { castsSpell } from "../../core/hazard/numbers.js";
import type { Strike } from "../../core/hazard/state-fields/strike.js";
import type { DamageType } from "../../core/trial/names.js";
import type { RollSource } from "../../systems/adapter.js";

const MAGICAL_SKILLS = ["arcana", "occultism", "religion"];

function damageOf(harm: Harm): DamageType[] {
  if (harm.kind === "damage") return [harm.type, ...harm.otherTypes];
  return harm.kind === "ongoing" ? [harm.type] : [];
}

function actionsOf({ actions }: HazardDefinition, about: Strike | Harm | undefined): Action[] {
  if (!about) return actions;
  return "kind" in about ? [] : actions.filter((_action, index) => index === about.action);
}

/** A save that the GM called for has no action to look to. */
function calledFor(about: Strike | Harm | undefined): { harms: Harm[]; damage: DamageType[] } {
  if (!about || "kind" in about || about.action !== null) return { harms: [], damage: [] };
  const damage = about.victims.flatMap((victim) => victim.damage.map(({ type }) => type));
  return { harms: about.harms, damage };
}

/** `about` is the strike that the roll is against, or one harm that has stayed. Without it, all its actions count. */
export function rollSourceOf(
  definition: HazardDefinition,
  purpose: RollSource["purpose"],
  about?: Strike | Harm,
): RollSource {
  const { kind, counters } = definition;
  const actions = actionsOf(definition, about);
  const called = calledFor(about);
  const isHarm = about !== undefined && "kind" in about;
  const harms = isHarm ? [about] : [...actions.flatMap(({ effects }) => effects), ...called.harms];
  const outcomes = actions.flatMap(outcomesOf);
  return {
    kind,
    purpose,
    isArea: actions.some((action) => blastOf(definition, action).shape !== "target"),
    isMagical: MAGICAL_SKILLS.includes(counters.disable?.skill ?? "") || castsSpell(definition),
    damage: [
      ...new Set([
        ...harms.flatMap(damageOf),
        ...called.damage,
        ...outcomes.flatMap((one): DamageType[] => {
          if (one.kind === "fall") return ["bludgeoning"];
          return one.kind === "damage" ? [one.type] : [];
        }),
      ]),
    ],
    inflicts: [
      ...harms.flatMap((harm) => conditionsOf(harm)),
      ...outcomes.flatMap((one) => (one.kind === "condition" ? one.condition : [])),
    ],
  };
}
