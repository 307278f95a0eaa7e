// What the hazard sheet shows of a definition: a stat block in this world's numbers, and the fields.
import {
  type DamageEffect,
  HAZARD_KINDS,
  type HazardDefinition,
  MAX_FEET,
  ON_PASS,
  RANKS,
  RESETS,
  ROLES,
} from "../../core/hazard/definition.js";
import { damageDice, hazardXp, saveDc } from "../../core/hazard/numbers.js";
import { DCS, LEVELS, SEVERITIES } from "../../core/rulesets/rule-set.js";
import { averageOf } from "../../core/trial/dice.js";
import { DAMAGE_TYPES, SAVES } from "../../core/trial/names.js";
import { partyLevel, system } from "../../systems/index.js";
import { usesXp, worldRules } from "../settings.js";
import { choicesOf, localize } from "../text.js";
import { dcField, namedOrCustomField } from "../trial/forms.js";

function describeEffect(definition: HazardDefinition, effect: DamageEffect): string {
  const dice = damageDice(definition, effect, worldRules());
  return localize("TRIALS.Hazard.damageLine", {
    dice,
    average: Math.max(0, averageOf(dice)),
    type: localize(`TRIALS.DamageType.${effect.type}`),
    onPass: localize(`TRIALS.OnPass.${effect.onPass}`),
  });
}

/** A placed hazard's area is its region, which the GM may have reshaped, so none is given for it. */
export function statBlock(definition: HazardDefinition, isPlaced: boolean): object {
  const { kind, level, rank, role, area, strike, reset } = definition;
  const rules = worldRules();
  return {
    heading: localize("TRIALS.Hazard.heading", {
      level,
      rank: localize(`TRIALS.Rank.${rank}`),
      role: localize(`TRIALS.Role.${role}`),
      kind: localize(`TRIALS.Kind.${kind}`),
    }),
    xp: usesXp() ? localize("TRIALS.Hazard.xp", { xp: hazardXp(definition, rules, partyLevel()) }) : "",
    trigger: localize(`TRIALS.Trigger.${kind}`),
    area: isPlaced
      ? ""
      : localize(area.height > 0 ? "TRIALS.Hazard.areaHigh" : "TRIALS.Hazard.areaFloor", area),
    save: localize("TRIALS.Hazard.saveLine", {
      save: system().save(strike.save).label,
      dc: saveDc(definition, rules),
    }),
    effects: strike.effects.map((effect) => describeEffect(definition, effect)),
    reset: localize(`TRIALS.Reset.${reset}`),
  };
}

export function fieldsFor(definition: HazardDefinition): object {
  const { strike } = definition;
  const rules = worldRules();
  const severities = choicesOf(SEVERITIES, (severity) => localize(`TRIALS.Severity.${severity}`));
  const effects = strike.effects.map((effect) => {
    const custom = {
      label: localize("TRIALS.Form.customDice"),
      suggestion: damageDice(definition, effect, rules),
    };
    return { ...effect, amount: namedOrCustomField(effect.amount, severities, custom) };
  });
  return {
    definition,
    limits: { level: LEVELS, dc: DCS, feet: MAX_FEET },
    dc: dcField(strike.dc, saveDc(definition, rules)),
    effects,
    canRemoveEffect: effects.length > 1,
    choices: {
      kinds: choicesOf(HAZARD_KINDS, (kind) => localize(`TRIALS.Kind.${kind}`)),
      ranks: choicesOf(RANKS, (rank) => localize(`TRIALS.Rank.${rank}`)),
      roles: choicesOf(ROLES, (role) => localize(`TRIALS.Role.${role}`)),
      resets: choicesOf(RESETS, (reset) => localize(`TRIALS.Reset.${reset}`)),
      saves: choicesOf(SAVES, (save) => system().save(save).label),
      damageTypes: choicesOf(DAMAGE_TYPES, (type) => localize(`TRIALS.DamageType.${type}`)),
      onPass: choicesOf(ON_PASS, (onPass) => localize(`TRIALS.OnPass.${onPass}`)),
    },
  };
}
