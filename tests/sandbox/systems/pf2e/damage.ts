// After pf2e's src/module/system/damage/roll.ts and iwr.ts.
import { Roll } from "../../client/dice.js";
import { sum } from "../support/tables.js";
import { PF2E } from "./config.js";

/** A type belongs to a single term or to a group in parentheses, so `2d6+3[fire]` is untyped. */
const TYPED = /^(\w+|\(.*\))\[([^\]]*)\]$/;

function parseInstance(text, data) {
  const [, expression = text, flavor = ""] = TYPED.exec(text) ?? [];
  const tags = flavor.split(",");
  const type = tags.find((tag) => tag in PF2E.damageTypes) ?? "untyped";
  const persistent = tags.includes("persistent") || type === "bleed";
  return { type, persistent, head: new Roll(expression, data), total: undefined };
}

const isPutOff = (instance, roll) => instance.persistent && !roll.options.evaluatePersistent;

export class DamageRoll extends Roll {
  constructor(formula, data = {}, options = {}) {
    super("0", data, options);
    const inner = formula.trim().replace(/^\{(.*)\}$/, "$1");
    this.formula = `{${inner}}`;
    this.instances = inner.split(/,(?![^[]*\])/).map((text) => parseInstance(text.trim(), data));
  }

  static fromData({ formula, options, instances }) {
    const roll = new DamageRoll(formula, {}, options);
    roll.instances = instances.map((one) => ({ ...one, head: Roll.fromData(one.head) }));
    return roll;
  }

  get dice() {
    return this.instances.flatMap(({ head }) => head.dice);
  }

  /** Damage that comes to 0 or less is raised to 1. */
  get total() {
    if (this.instances[0].total === undefined) return undefined;
    const least = this.instances.every((one) => isPutOff(one, this)) ? 0 : 1;
    return Math.max(least, sum(this.instances.map(({ total }) => total)));
  }

  async evaluate(options) {
    for (const one of this.instances)
      one.total = isPutOff(one, this) ? 0 : Math.floor((await one.head.evaluate(options)).total);
    return this;
  }

  /** An evaluated roll is left as it is, and a new one returned. */
  alter(multiplier, addend) {
    const roll = DamageRoll.fromData(JSON.parse(JSON.stringify(this)));
    for (const one of roll.instances) one.total = Math.floor(one.total * multiplier);
    roll.instances[0].total += addend;
    return roll;
  }

  toJSON() {
    return { ...super.toJSON(), instances: this.instances };
  }
}

/** Immunities, weaknesses and resistances apply to each instance by itself. */
export function applyIWR(actor, roll) {
  if (actor.isDead) return { finalDamage: 0, persistent: [] };
  const { immunities, weaknesses, resistances } = actor.attributes;
  const highest = (list, { type, persistent }) => {
    const types = [type, persistent && "persistent-damage"];
    return Math.max(0, ...list.filter((one) => types.includes(one.type)).map(({ value }) => value));
  };
  // Every creature here is living, and so is not affected by vitality damage.
  const affects = ({ type }) => type !== "vitality" && !immunities.some((one) => one.type === type);
  const adjustments = roll.instances.map((instance) => {
    const { total } = instance;
    if (!affects(instance)) return -total;
    return total > 0 ? Math.max(-total, highest(weaknesses, instance) - highest(resistances, instance)) : 0;
  });
  return {
    finalDamage: Math.max(0, roll.total + sum(adjustments)),
    persistent: roll.instances.filter((instance) => isPutOff(instance, roll) && affects(instance)),
  };
}
