// Words a schema's problems for a user, who knows a field by its label and not by its path.
import type { Problem } from "../../core/schema.js";
import { explainProblem } from "../../text.js";

/** The control or the list that a path names, or else the nearest one that holds it. */
export function controlAt(form: ParentNode, path: string): HTMLElement | null {
  if (!path) return null;
  const name = CSS.escape(path);
  const own = form.querySelector<HTMLElement>(
    `[data-path="${name}"], [name="${name}"], [data-list="${name}"]`,
  );
  return own ?? controlAt(form, path.split(".").slice(0, -1).join("."));
}

function labelOf(control: HTMLElement | null): string | undefined {
  const { ariaLabel, labels } = (control ?? {}) as Partial<HTMLInputElement>;
  return (ariaLabel ?? labels?.[0]?.textContent)?.trim() || undefined;
}

/** Whole sentences, each naming its field as the form does. */
export function explainProblems(problems: Problem[], form?: ParentNode | null): string {
  const sentences = problems.map((problem) =>
    explainProblem(problem, form ? labelOf(controlAt(form, problem.path)) : undefined),
  );
  return [...new Set(sentences)].join(" ");
}
