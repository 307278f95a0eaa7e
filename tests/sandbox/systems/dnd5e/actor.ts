import { Actor } from "../../client/documents/primary.js";
import { Hooks } from "../../client/hooks.js";
import { DND5E, TOOL_LABELS } from "./config.js";
import { rollD20Test } from "./rolls.js";

export class Actor5e extends Actor {
  async rollSkill(config = {}, dialog = {}, message = {}) {
    if (!this.system.skills) return null;
    const { skill } = config;
    // An unknown key quietly becomes an ability check, as it does in the system.
    if (!DND5E.skills[skill]) return this.rollAbilityCheck(config, dialog, message);
    const { total, mod, ability: usual } = this.system.skills[skill];
    const ability = config.ability ?? usual;
    const modifier = total - mod + this.system.abilities[ability].mod;
    const flavor = `${DND5E.abilities[ability].label} (${DND5E.skills[skill].label}) Check`;
    const test = { type: "skill", skill, ability, modifier, flavor, hookNames: ["Skill", "AbilityCheck"] };
    return rollD20Test(this, test, config, dialog, message);
  }

  async rollToolCheck(config = {}, dialog = {}, message = {}) {
    const { tool } = config;
    if (!DND5E.tools[tool]) return this.rollAbilityCheck(config, dialog, message);
    const { total = 0, mod = 0, ability: usual = DND5E.tools[tool].ability } = this.system.tools[tool] ?? {};
    const ability = config.ability ?? usual;
    const modifier = total - mod + this.system.abilities[ability].mod;
    const test = {
      type: "tool",
      tool,
      ability,
      modifier,
      flavor: `${TOOL_LABELS[tool]} Check`,
      hookNames: ["Tool", "AbilityCheck"],
    };
    return rollD20Test(this, test, config, dialog, message);
  }

  async rollAbilityCheck(config = {}, dialog = {}, message = {}) {
    const { ability } = config;
    const modifier = this.system.abilities?.[ability]?.mod;
    const flavor = `${DND5E.abilities[ability]?.label ?? ""} Ability Check`;
    return rollD20Test(
      this,
      { type: "ability", ability, modifier, flavor, hookNames: ["AbilityCheck"] },
      config,
      dialog,
      message,
    );
  }

  async rollSavingThrow(config = {}, dialog = {}, message = {}) {
    const { ability } = config;
    const modifier = this.system.abilities?.[ability]?.save.value;
    const flavor = `${DND5E.abilities[ability]?.label ?? ""} Saving Throw`;
    return rollD20Test(
      this,
      { type: "save", ability, modifier, flavor, hookNames: ["SavingThrow"] },
      config,
      dialog,
      message,
    );
  }

  calculateDamage(damages, { multiplier = 1, ignore = false } = {}) {
    const has = (trait, type) => ignore !== true && this.system.traits[trait].value.has(type);
    const results = damages.map((damage) => {
      let value = has("di", damage.type) ? 0 : damage.value * multiplier;
      if (has("dr", damage.type)) value = Math.trunc(value / 2);
      if (has("dv", damage.type)) value *= 2;
      return { ...damage, value: damage.type === "healing" ? -value : value };
    });
    const sum = (isTemp) =>
      results.reduce((total, { type, value }) => total + ((type === "temphp") === isTemp ? value : 0), 0);
    return Object.assign(results, { amount: Math.trunc(sum(false)), temp: sum(true) });
  }

  async applyDamage(damages, options = {}) {
    if (this.type === "group") throw new TypeError("A group has no hit points.");
    const { value, temp: current, effectiveMax } = this.system.attributes.hp;
    // A bare number skips resistances.
    const { amount, temp } = Array.isArray(damages)
      ? this.calculateDamage(damages, options)
      : this.calculateDamage([{ value: Number(damages) }], { ignore: true, ...options });
    const absorbed = Math.clamp(amount, 0, current ?? 0);
    const updates = {
      "system.attributes.hp.temp": Math.max((current ?? 0) - absorbed, temp),
      "system.attributes.hp.value": Math.clamp(value - amount + absorbed, 0, effectiveMax),
    };
    if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options) === false) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  }
}
