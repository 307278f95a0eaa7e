// A hazard in this world's numbers.
import type { DamageEffect, HazardDefinition } from "../../core/hazard/definition.js";
import { damageDice, hazardXp, saveDc } from "../../core/hazard/numbers.js";
import { attackBonus } from "../../core/hazard/strike.js";
import { averageOf } from "../../core/trial/dice.js";
import { partyLevel, system } from "../../systems/index.js";
import { statisticFor } from "../../systems/statistics.js";
import { localize, signed } from "../../text.js";
import { usesXp, worldRules } from "../settings.js";

export function onPassLabel(onPass: DamageEffect["onPass"]): string {
  return localize(system().hazardsAttack ? `TRIALS.OnMiss.${onPass}` : `TRIALS.OnPass.${onPass}`);
}

export function headingOf({ kind, level, rank, role }: HazardDefinition): string {
  return localize("TRIALS.Hazard.heading", {
    level,
    rank: localize(`TRIALS.Rank.${rank}`),
    role: localize(`TRIALS.Role.${role}`),
    kind: localize(`TRIALS.Kind.${kind}`),
  });
}

function strikeLine(definition: HazardDefinition): { strikeLabel: string; strike: string } {
  const dc = saveDc(definition, worldRules());
  const save = statisticFor(definition.strike.save).label;
  if (!system().hazardsAttack)
    return { strikeLabel: "TRIALS.Hazard.save", strike: localize("TRIALS.Hazard.saveLine", { save, dc }) };
  return {
    strikeLabel: "TRIALS.Hazard.attack",
    strike: localize("TRIALS.Hazard.attackLine", { save, bonus: signed(attackBonus(dc)) }),
  };
}

function describeEffect(definition: HazardDefinition, effect: DamageEffect): string {
  const dice = damageDice(definition, effect, worldRules());
  return localize("TRIALS.Hazard.damageLine", {
    dice,
    average: Math.max(0, averageOf(dice)),
    type: localize(`TRIALS.DamageType.${effect.type}`),
    onPass: onPassLabel(effect.onPass),
  });
}

/** A placed hazard's area is its region, which the GM may have reshaped, so none is given for it. */
export function statBlock(definition: HazardDefinition, isPlaced: boolean): object {
  const { kind, area, strike, reset } = definition;
  const rules = worldRules();
  return {
    heading: headingOf(definition),
    xp: usesXp() ? localize("TRIALS.Hazard.xp", { xp: hazardXp(definition, rules, partyLevel()) }) : "",
    trigger: localize(`TRIALS.Trigger.${kind}`),
    area: isPlaced
      ? ""
      : localize(area.height > 0 ? "TRIALS.Hazard.areaHigh" : "TRIALS.Hazard.areaFloor", area),
    ...strikeLine(definition),
    effects: strike.effects.map((effect) => describeEffect(definition, effect)),
    reset: localize(`TRIALS.Reset.${reset}`),
  };
}
