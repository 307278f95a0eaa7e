// The one editor for a list of outcomes, drawn by templates/outcomes/list.hbs.
import { type Outcome, OUTCOME_KINDS } from "../../core/trial/outcomes.js";
import { type Choice, choicesOf, localize } from "../../text.js";
import type { Field, Fields } from "../forms/fields.js";
import { formFor } from "../outcomes/registry.js";
import { type TargetList, targetList } from "./target-list.js";

export interface OutcomeList {
  path: string;
  label: string;
  rows: { label: string; fields: Field[]; targets: TargetList | false }[];
  kinds: Choice[];
}

export function outcomeList(fields: Fields, name: string, label: string): OutcomeList {
  const rows = fields.valueOf<Outcome[]>(name).map((outcome, index) => {
    const { kind } = outcome;
    const form = formFor(kind);
    const own = fields.within(`${name}.${index}`);
    const targets = "targets" in outcome && targetList(own, "targets", outcome.kind);
    return { label: localize(`TRIALS.Outcome.${kind}`), fields: form.fields?.(own) ?? [], targets };
  });
  const offered = OUTCOME_KINDS.filter((kind) => formFor(kind).isOffered?.() ?? true);
  const kinds = choicesOf(offered, (kind) => localize(`TRIALS.Outcome.${kind}`));
  return { path: fields.pathOf(name), label: localize(label), rows, kinds };
}
