// Form fields are named by their path in the schema, so that a problem finds its field.
import { type Dc, DIFFICULTIES } from "../../core/rulesets/rule-set.js";
import { describeProblems, type Problem } from "../../core/schema.js";
import { type Choice, choicesOf, localize, notify } from "../../text.js";

const CUSTOM = "custom";

/** A form's values, nested by their dotted names. They are whatever was typed: check them before use. */
export function valuesOf<T>(form: HTMLFormElement): T {
  return foundry.utils.expandObject(new foundry.applications.ux.FormDataExtended(form).object) as T;
}

/** A select of named values, whose last option reveals a field for the GM's own. */
export interface NamedOrCustom {
  named: string;
  custom: string | number | null;
}

export interface NamedOrCustomField extends NamedOrCustom {
  choices: Choice[];
}

/** `suggestion` fills the custom field while a named value is chosen. */
export function namedOrCustomField(
  value: string | number,
  named: Choice[],
  custom: { label: string; suggestion: string | number },
): NamedOrCustomField {
  const choices = [...named, { value: CUSTOM, label: custom.label }];
  const isNamed = named.some((choice) => choice.value === value);
  return isNamed
    ? { choices, named: String(value), custom: custom.suggestion }
    : { choices, named: CUSTOM, custom: value };
}

export function readNamedOrCustom({ named, custom }: NamedOrCustom): string | number {
  return named === CUSTOM ? (custom ?? "") : named;
}

export function difficultyChoices(): Choice[] {
  return choicesOf(DIFFICULTIES, (difficulty) => localize(`TRIALS.Difficulty.${difficulty}`));
}

export function dcField(dc: Dc | "", suggestion: number, before: Choice[] = []): NamedOrCustomField {
  const custom = { label: localize("TRIALS.Form.customDc"), suggestion };
  return namedOrCustomField(dc, [...before, ...difficultyChoices()], custom);
}

/** Shows each problem under its field, and leaves what was typed alone. */
export function showProblems(form: HTMLFormElement, problems: Problem[]): void {
  const notes = [...form.querySelectorAll<HTMLElement>("[data-problem]")];
  for (const note of notes) note.hidden = !problems.some(({ path }) => path === note.dataset.problem);

  // Notes go at the next keystroke. Going later, on a click, they would shift the form under the pointer.
  form.oninput = () => notes.forEach((note) => (note.hidden = true));

  const shown = notes.find((note) => !note.hidden);
  shown?.closest("details")?.setAttribute("open", "");
  shown?.scrollIntoView({ block: "nearest" });

  const unplaced = problems.filter(({ path }) => !notes.some((note) => note.dataset.problem === path));
  if (unplaced.length > 0)
    notify("warn", localize("TRIALS.Form.invalid", { problems: describeProblems(unplaced) }));
}
