// After pf2e's src/module/system/statistic/statistic.ts and src/module/actor/modifiers.ts.
import { i18n } from "../../client/i18n.js";
import { sum } from "../support/tables.js";
import { Check } from "./check.js";
import { sluggify } from "./item.js";
import { applying } from "./rules.js";

export class Modifier {
  constructor(...args) {
    const [first, number, kind] = args;
    const given = typeof first === "string" ? { label: first, modifier: number, type: kind } : first;
    const { slug, label, modifier, type = "untyped" } = given;
    Object.assign(this, { slug: sluggify(slug ?? label), label: i18n.localize(label), modifier, type });
  }

  toObject() {
    return { ...this };
  }
}

/** Of each type, only the best bonus and the worst penalty count. A slug counts once, at its largest. */
export function totalOf(all) {
  const bySize = all.toSorted((a, b) => Math.abs(b.modifier) - Math.abs(a.modifier));
  const modifiers = all.filter((one) => one === bySize.find(({ slug }) => slug === one.slug));
  const types = [...new Set(modifiers.map(({ type }) => type))];
  return sum(
    types.map((type) => {
      const values = modifiers.filter((one) => one.type === type).map(({ modifier }) => modifier);
      return type === "untyped" ? sum(values) : Math.max(0, ...values) + Math.min(0, ...values);
    }),
  );
}

const TITLES = { "skill-check": "Check", "perception-check": "Check", "saving-throw": "Saving Throw" };

/** The conditions, besides frightened and sickened, that lower whatever is based on an attribute. */
const DRAINS = {
  str: "enfeebled",
  dex: "clumsy",
  con: "drained",
  int: "stupefied",
  wis: "stupefied",
  cha: "stupefied",
};

export const penaltiesOf = (actor, attribute) =>
  ["frightened", "sickened", DRAINS[attribute]].map((slug) => actor.getCondition(slug)).filter(Boolean);

export class CheckModifier {
  constructor(slug, statistic, modifiers = []) {
    Object.assign(this, { slug, modifiers: [...statistic.modifiers, ...modifiers] });
    if (!this.modifiers.every((one) => one instanceof Modifier))
      throw new TypeError("A modifier must be a Modifier.");
  }

  get totalModifier() {
    return totalOf(this.modifiers);
  }
}

export const featModifiers = (actor, domains, options) =>
  applying(actor.synthetics.modifiers, domains, options).map((one) => new Modifier(one));

export class Statistic {
  #data;

  constructor(actor, data, { extraRollOptions = [] } = {}) {
    const { slug, label, attribute, rank, type = "skill-check", lore = false } = data;
    this.#data = data;
    Object.assign(this, {
      actor,
      slug,
      attribute,
      // An NPC has modifiers, but no ranks.
      rank: actor.type === "npc" ? null : rank,
      lore,
      label: i18n.localize(label),
      proficient: rank > 0,
    });
    const domains = [slug, `${attribute}-based`, type, "all", "check", `${slug}-check`];
    const options = new Set([...actor.getRollOptions(), ...extraRollOptions]);
    // Against damage, armour with this trait gives +3 in place of Dexterity.
    const hasBulwark = actor.itemTypes.armor.some(({ system }) => system.traits.value.includes("bulwark"));
    const isBehindBulwark = slug === "reflex" && hasBulwark && options.has("damaging-effect");
    this.modifiers = [
      isBehindBulwark
        ? new Modifier("Bulwark", 3)
        : new Modifier(attribute, actor.system.abilities[attribute].mod, "ability"),
      new Modifier("Proficiency", rank && actor.level + 2 * rank, "proficiency"),
      ...penaltiesOf(actor, attribute).map(({ name, value }) => new Modifier(name, -value, "status")),
      ...featModifiers(actor, domains, options),
    ];
    this.mod = totalOf(this.modifiers);
    this.dc = { value: 10 + this.mod };
    this.check = {
      type,
      mod: this.mod,
      label: `${this.label} ${TITLES[type]}`,
      domains,
      roll: (args) => this.roll(args),
    };
  }

  withRollOptions(config) {
    return new Statistic(this.actor, this.#data, config);
  }

  async roll(args = {}) {
    // The system writes this into the caller's object.
    args.dc = typeof args.dc === "number" ? { value: Math.trunc(args.dc) || 0 } : (args.dc ?? null);
    const {
      actor,
      slug,
      check: { type, domains, label },
    } = this;
    const options = new Set([
      ...(args.extraRollOptions ?? []),
      ...(args.traits ?? []),
      `check:statistic:${slug}`,
      `check:type:${type.replace(/-check$/, "")}`,
    ]);
    const check = new CheckModifier(
      slug,
      this.withRollOptions({ extraRollOptions: [...options] }),
      args.modifiers,
    );
    const title = args.title?.trim() || args.label?.trim() || label;
    const dosAdjustments = applying(actor.synthetics.degreeOfSuccessAdjustments, domains, options);
    return Check.roll(check, { ...args, actor, type, domains, title, options, dosAdjustments });
  }
}
