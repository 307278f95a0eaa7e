// The signatures and return values of dnd4e's module/documents/actor.mjs (module/actor/actor.js in 0.7).
import { ChatMessage } from "../../client/documents/chat-message.js";
import { Actor } from "../../client/documents/primary.js";
import { isV14, ui } from "../../client/globals.js";
import { html } from "../../client/html.js";
import { mergeObject } from "../../common/utils.js";
import { sum } from "../support/tables.js";
import { DND4E } from "./config.js";
import { BLANK_NPC } from "./package.js";
import { d20Roll } from "./rolls.js";

const HP = "system.attributes.hp.value";
const TEMP_HP = "system.attributes.temphp.value";
const SURGES = "system.details.surges.value";

function rollCheck(actor, { chat, label }, mod, title, options) {
  const flavor = chat.replace("@name", actor.name).replace("@label", label);
  const own = { parts: ["@mod"], data: { mod }, title, flavor, speaker: ChatMessage.getSpeaker({ actor }) };
  if (isV14) Object.assign(own, { critical: 21, fumble: 0, targetValue: Number(options.dc) });
  // Both write into the caller's object. 0.7 overwrites the caller's parts and flavor, and 0.9 keeps them.
  return d20Roll(mergeObject(options, own, { overwrite: !isV14 }));
}

async function rest(actor, flavor, changes) {
  const card = {
    flavor,
    speaker: ChatMessage.getSpeaker({ actor }),
    content: String(html`${actor.name} rests.`),
  };
  if (actor.type === "Player Character") ChatMessage.create(card);
  await actor.update({ ...changes, [TEMP_HP]: null });
}

export class Actor4e extends Actor {
  static INITIAL = { NPC: BLANK_NPC };

  // Neither is async, so an unknown key throws at once.
  rollSkill(key, options = {}) {
    const skill = this.system.skills[key];
    return rollCheck(this, skill, skill.total, `${DND4E.skills[key].label} Skill Check`, options);
  }
  rollAbility(key, options = {}) {
    const ability = this.system.abilities[key];
    return rollCheck(this, ability, ability.check.total, `${DND4E.abilities[key]} Check`, options);
  }

  /** Takes `[amount, "type,type"]` pairs. Only the immunity to all damage is read, never that to one type. */
  async calcDamageInner(damage) {
    const { resistances } = this.system;
    const byTypes = {};
    for (const [amount, types] of damage) byTypes[types] = (byTypes[types] ?? 0) + amount;
    const resistanceTo = (type, isOngoing) => {
      const ongoing = isOngoing ? resistances.ongoing.value : 0;
      const values = [0, resistances.damage.value, ongoing, resistances[type.trim()]?.value ?? 0];
      return Math.max(...values) + Math.min(...values);
    };
    const amounts = Object.entries(byTypes).map(([types, amount]) => {
      const tags = types.split(",");
      const values = tags
        .filter((tag) => tag !== "ongoing")
        .map((type) => resistanceTo(type, tags.includes("ongoing")));
      return resistances.damage.immune && !values.some(Boolean)
        ? 0
        : Math.max(0, amount - Math.min(...values));
    });
    return Math.floor(sum(amounts) / (this.statuses.has("insubstantial") ? 2 : 1));
  }

  async calcDamage(damage, multiplier = 1, surges = 0) {
    // The system does not wait for the update.
    this.applyDamage(await this.calcDamageInner(damage), multiplier, surges);
  }

  async applyDamage(amount = 0, multiplier = 1, { surgeAmount = 0, surgeValueAmount = 0 } = {}) {
    const { hp, temphp } = this.system.attributes;
    const { surges, surgeValue = 0, bloodied } = this.system.details;
    if (surgeAmount && (surges.value < surgeAmount || hp.value >= hp.max)) {
      ui.notifications.error("A healing surge cannot be spent now.");
      return undefined;
    }
    const total = Math.floor(parseInt(amount) * multiplier) + surgeValue * surgeValueAmount * multiplier;
    const absorbed = Math.clamp(total, 0, temphp.value ?? 0);
    const start = total < 0 ? Math.max(hp.value, 0) : hp.value;
    return this.update({
      [HP]: Math.clamp(start - total + absorbed, -bloodied, hp.max),
      [TEMP_HP]: (temphp.value ?? 0) - absorbed,
      [SURGES]: surges.value - (multiplier < 0 ? surgeAmount : 0),
    });
  }

  async applyTempHpChange(amount = 0) {
    return amount > (this.system.attributes.temphp.value ?? 0) ? this.update({ [TEMP_HP]: amount }) : this;
  }

  // Neither rest fires a hook, and both throw without `options`.
  async shortRest(event, options) {
    const { attributes, details } = this.system;
    const spent = Math.min(options.surge ?? 0, details.surges.value);
    const healed = Math.min(Math.max(attributes.hp.value, 0) + spent * details.surgeValue, attributes.hp.max);
    await rest(this, "Short Rest", spent ? { [HP]: healed, [SURGES]: details.surges.value - spent } : {});
  }

  async longRest(event, options) {
    const { attributes, details } = this.system;
    const lost = options.envi === "false" ? (details.surgeEnv?.value ?? 0) : 0;
    await rest(this, "Extended Rest", {
      [HP]: attributes.hp.max,
      [SURGES]: Math.max(details.surges.max - lost, 0),
      "system.details.surgeEnv.value": lost,
    });
  }
}
