// After pf2e's src/module/system/statistic/statistic.ts and src/module/actor/modifiers.ts.
import { i18n } from "../../client/i18n.js";
import { sum } from "../support/tables.js";
import { rollCheck } from "./check.js";
import { sluggify } from "./item.js";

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
function totalOf(all) {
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

export class Statistic {
  constructor(actor, { slug, label, attribute, rank, type = "skill-check", lore = false }) {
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
    this.modifiers = [
      new Modifier(attribute, actor.system.abilities[attribute].mod, "ability"),
      new Modifier("Proficiency", rank && actor.level + 2 * rank, "proficiency"),
      ...penaltiesOf(actor, attribute).map(({ name, value }) => new Modifier(name, -value, "status")),
    ];
    this.mod = totalOf(this.modifiers);
    this.dc = { value: 10 + this.mod };
    this.check = {
      type,
      mod: this.mod,
      label: `${this.label} ${TITLES[type]}`,
      domains: [slug, `${attribute}-based`, type, "all", "check", `${slug}-check`],
      roll: (args) => this.roll(args),
    };
  }

  async roll(args = {}) {
    // The system writes this into the caller's object.
    args.dc = typeof args.dc === "number" ? { value: Math.trunc(args.dc) || 0 } : (args.dc ?? null);
    const { type, domains, label } = this.check;
    const options = new Set([
      ...(args.extraRollOptions ?? []),
      ...(args.traits ?? []),
      `check:statistic:${this.slug}`,
      `check:type:${type.replace(/-check$/, "")}`,
    ]);
    const modifiers = [...this.modifiers, ...(args.modifiers ?? [])];
    if (!modifiers.every((one) => one instanceof Modifier))
      throw new TypeError("A modifier must be a Modifier.");
    const title = args.title?.trim() || args.label?.trim() || label;
    const { actor, slug } = this;
    return rollCheck(
      { actor, slug, type, domains, title, options, modifiers, total: totalOf(modifiers) },
      args,
    );
  }
}
