// The one editor for a list of outcomes, drawn by templates/outcomes/list.hbs.
import { type Outcome, OUTCOME_KINDS } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import type { Fields } from "../forms/fields.js";
import { handlerFor, targetsOf } from "./registry.js";

export function outcomeList(fields: Fields, name: string, label: string): object {
  const rows = fields.valueOf<Outcome[]>(name).map((outcome, index) => {
    const { kind } = outcome;
    const handler = handlerFor(kind);
    const own = fields.within(`${name}.${index}`);
    const targets = handler.targeting && {
      kind,
      path: own.pathOf("targets"),
      items: targetsOf(outcome),
      hint: localize(`TRIALS.TargetHint.${kind}`),
      canPick: handler.targeting.at !== undefined,
    };
    return { label: localize(`TRIALS.Outcome.${kind}`), fields: handler.fields?.(own) ?? [], targets };
  });
  const kinds = choicesOf(OUTCOME_KINDS, (kind) => localize(`TRIALS.Outcome.${kind}`));
  return { path: fields.pathOf(name), label: localize(label), rows, kinds };
}
