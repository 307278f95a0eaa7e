import {
  HAZARD_KINDS,
  type HazardDefinition,
  MAX_FEET,
  ON_PASS,
  RANKS,
  RESETS,
  ROLES,
} from "../../core/hazard/definition.js";
import { damageDice, saveDc } from "../../core/hazard/numbers.js";
import { LEVELS } from "../../core/rulesets/rule-set.js";
import { SAVES } from "../../core/trial/names.js";
import { system } from "../../systems/index.js";
import { statisticFor } from "../../systems/statistics.js";
import { choicesOf, localize } from "../../text.js";
import { Fields } from "../forms/fields.js";
import { damageTypeChoices } from "../outcomes/characters.js";
import { worldRules } from "../settings.js";
import { onPassLabel } from "./stat-block.js";

/** An Item's type fixes its kind, and a placed hazard's region its area. */
export function fieldsFor(definition: HazardDefinition, isPlaced: boolean): object {
  const fields = new Fields(definition);
  const rules = worldRules();
  const { hazardsAttack } = system();
  const saves = choicesOf(SAVES, (save) => statisticFor(save).label);
  const feet = (min: number): { min: number; max: number } => ({ min, max: MAX_FEET });
  const kind = fields.select(
    "kind",
    "TRIALS.Hazard.kind",
    choicesOf(HAZARD_KINDS, (one) => localize(`TRIALS.Kind.${one}`)),
  );

  return {
    main: [
      fields.number("level", "TRIALS.Form.level", LEVELS),
      fields.select("strike.save", hazardsAttack ? "TRIALS.Hazard.attack" : "TRIALS.Hazard.save", saves),
      {
        ...fields.dc("strike.dc", saveDc(definition, rules)),
        hint: hazardsAttack ? localize("TRIALS.Hazard.attackHint") : "",
      },
    ],
    effects: definition.strike.effects.map((effect, index) => {
      const own = fields.within(`strike.effects.${index}`);
      return [
        own.amount("amount", damageDice(definition, effect, rules)),
        own.select("type", "TRIALS.Form.damageType", damageTypeChoices()),
        own.select("onPass", "TRIALS.Hazard.onPass", choicesOf(ON_PASS, onPassLabel)),
      ];
    }),
    area: isPlaced
      ? []
      : [
          fields.number("area.width", "TRIALS.Hazard.width", feet(1)),
          fields.number("area.length", "TRIALS.Hazard.length", feet(1)),
          fields.number("area.height", "TRIALS.Hazard.height", feet(0), {
            hint: localize("TRIALS.Hazard.heightHint"),
          }),
        ],
    more: [
      ...(isPlaced ? [kind] : []),
      fields.select(
        "rank",
        "TRIALS.Hazard.rank",
        choicesOf(RANKS, (rank) => localize(`TRIALS.Rank.${rank}`)),
      ),
      fields.select(
        "role",
        "TRIALS.Hazard.role",
        choicesOf(ROLES, (role) => localize(`TRIALS.Role.${role}`)),
      ),
      fields.select(
        "reset",
        "TRIALS.Hazard.reset",
        choicesOf(RESETS, (reset) => localize(`TRIALS.Reset.${reset}`)),
      ),
    ],
  };
}
