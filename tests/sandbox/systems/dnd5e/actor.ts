import { Actor } from "../../client/documents/primary.js";
import { game, isV14 } from "../../client/globals.js";
import { Hooks } from "../../client/hooks.js";
import { DND5E, IMPLIED_STATUSES, keyLabel, STATUSES } from "./config.js";
import { BLANK_NPC } from "./package.js";
import { rest } from "./rest.js";
import { rollD20Test } from "./rolls.js";

const isLegacy = () => game.settings.get("dnd5e", "rulesVersion") === "legacy";
const unreduced = (actor, total) => total - (actor.conditionRollReduction ?? 0);

export class Actor5e extends Actor {
  static INITIAL = { npc: BLANK_NPC };

  async rollSkill(config = {}, dialog = {}, message = {}) {
    if (!this.system.skills) return null;
    const { skill } = config;
    // An unknown key quietly becomes an ability check, as it does in the system.
    if (!DND5E.skills[skill]) return this.rollAbilityCheck(config, dialog, message);
    const { total, mod, ability: usual } = this.system.skills[skill];
    const ability = config.ability ?? usual;
    const modifier = unreduced(this, total) - mod + this.system.abilities[ability].mod;
    const flavor = `${DND5E.abilities[ability].label} (${DND5E.skills[skill].label}) Check`;
    const test = { type: "skill", skill, ability, modifier, flavor, hookNames: ["Skill", "AbilityCheck"] };
    return rollD20Test(this, test, config, dialog, message);
  }

  async rollToolCheck(config = {}, dialog = {}, message = {}) {
    const { tool } = config;
    if (!DND5E.tools[tool]) return this.rollAbilityCheck(config, dialog, message);
    // A tool that the sheet lacks is rolled with its usual ability and no proficiency.
    const {
      total = this.conditionRollReduction ?? 0,
      mod = 0,
      ability: usual = DND5E.tools[tool].ability,
    } = this.system.tools?.[tool] ?? {};
    const ability = config.ability ?? usual;
    const modifier = unreduced(this, total) - mod + this.system.abilities[ability].mod;
    const test = {
      type: "tool",
      tool,
      ability,
      modifier,
      flavor: `${keyLabel(tool, { trait: "tool" })} Check`,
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
    const modifier = unreduced(this, this.system.abilities?.[ability]?.save.value);
    const flavor = `${DND5E.abilities[ability]?.label ?? ""} Saving Throw`;
    return rollD20Test(
      this,
      { type: "save", ability, modifier, flavor, hookNames: ["SavingThrow"] },
      config,
      dialog,
      message,
    );
  }

  get classes() {
    return Object.fromEntries(
      this.items.filter(({ type }) => type === "class").map((item) => [item.identifier, item]),
    );
  }

  /** It only spends the die. */
  async rollHitDie() {
    if (!Hooks.call("dnd5e.preRollHitDie", { subject: this }, {}, {})) return null;
    const [item] = Object.values(this.classes);
    return item.update({ "system.hd.spent": (item.system.hd.spent ?? 0) + 1 });
  }

  shortRest(config) {
    return rest(this, "short", config);
  }
  longRest(config) {
    return rest(this, "long", config);
  }

  get _exhaustion() {
    return this.effects.find(({ statuses }) => statuses.has("exhaustion"));
  }

  get _exhaustionFelt() {
    const { attributes, traits } = this.system;
    return traits?.ci.value.has("exhaustion") ? 0 : (attributes.exhaustion ?? 0);
  }
  get _rollReduction() {
    return isLegacy() ? 0 : -2 * this._exhaustionFelt;
  }
  get conditionRollReduction() {
    return isV14 ? this._rollReduction : undefined;
  }

  hasConditionEffect(key) {
    const isExhausted = (id) => isLegacy() && this._exhaustionFelt >= Number(id.split("-")[1]);
    return [...(DND5E.conditionEffects[key] ?? [])].some((id) => this.statuses.has(id) || isExhausted(id));
  }

  /** In 6.0 this adds a level of exhaustion, even when `active` is false. */
  async toggleStatusEffect(id, options) {
    if (id in IMPLIED_STATUSES) return this.#toggleWithImplied(id, options);
    if (!isV14 || id !== "exhaustion") return super.toggleStatusEffect(id, options);
    await this.#exhaust(this.system.attributes.exhaustion + 1);
    return this._exhaustion;
  }

  async #toggleWithImplied(id, { active } = {}) {
    const existing = this.effects.find(({ statuses }) => [...statuses][0] === id);
    if (existing && !active) await existing.delete();
    if (existing) return !!active;
    if (active === false) return undefined;
    const statuses = [id, ...IMPLIED_STATUSES[id]];
    const data = { name: STATUSES[id], img: "icons/svg/hazard.svg", statuses };
    const [effect] = await this.createEmbeddedDocuments("ActiveEffect", [data]);
    // A rider is an effect of its own, which outlives this one and is not waited for.
    if (statuses.includes("unconscious")) this.toggleStatusEffect("prone", { active: true });
    return effect;
  }

  async _preUpdate(changes, options, user) {
    options.dnd5e = { hp: { ...this.system.attributes.hp } };
    return super._preUpdate(changes, options, user);
  }

  /** Every client hears of a change in hit points. */
  #reportHitPoints(changes, { dnd5e, isRest }, userId) {
    if (!changes.system?.attributes?.hp || !dnd5e || isRest) return;
    const { value, temp } = this.system.attributes.hp;
    const change = { hp: value - dnd5e.hp.value, temp: temp - dnd5e.hp.temp };
    const total = change.hp + change.temp;
    if (total)
      Hooks.callAll(
        `dnd5e.${total > 0 ? "heal" : "damage"}Actor`,
        this,
        { ...change, total },
        changes,
        userId,
      );
  }

  /** The level is read from an effect, which follows the update and is not waited for. */
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this.#reportHitPoints(changes, options, userId);
    const level = changes.system?.attributes?.exhaustion;
    if (userId === game.userId && Number.isFinite(level)) this.#exhaust(level);
  }

  #exhaust(level) {
    if (level < 1) return this._exhaustion?.delete();
    const data = {
      name: `Exhaustion ${level}`,
      statuses: ["exhaustion"],
      "flags.dnd5e.exhaustionLevel": level,
    };
    return this._exhaustion?.update(data) ?? this.createEmbeddedDocuments("ActiveEffect", [data]);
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
