// The rule elements that the tests' feats use, after pf2e's src/module/rules/rule-element/.
const AMOUNTS = { "one-degree-better": 1, "one-degree-worse": -1, "to-critical-success": "criticalSuccess" };

export function holds(predicate = [], options) {
  const test = (part) => (part.or ? part.or.some(test) : options.has(part));
  return predicate.every(test);
}

export function syntheticsOf(actor) {
  const synthetics = { modifiers: {}, degreeOfSuccessAdjustments: {} };
  for (const item of actor.items) {
    for (const { key, selector, predicate, type, value, adjustment } of item.prepareRuleElements()) {
      const add = (table, entry) => [selector].flat().forEach((domain) => (table[domain] ??= []).push(entry));
      if (key === "FlatModifier")
        add(synthetics.modifiers, { label: item.name, modifier: value, type, predicate });
      if (key !== "AdjustDegreeOfSuccess") continue;
      const steps = Object.entries(adjustment).map(([degree, step]) => [
        degree,
        { label: item.name, amount: AMOUNTS[step] },
      ]);
      add(synthetics.degreeOfSuccessAdjustments, { adjustments: Object.fromEntries(steps), predicate });
    }
  }
  return synthetics;
}

/** The entries of one of the synthetics' tables that apply to a roll. */
export function applying(table, domains, options) {
  return domains
    .flatMap((domain) => table[domain] ?? [])
    .filter(({ predicate }) => holds(predicate, options));
}
