// Brings the names and pictures in a form up to date without redrawing it, which would close a menu or swallow a click.
import type { Field } from "../forms/fields.js";
import { isLazyFold } from "./lazy-folds.js";

type Described = Partial<Field> & { id?: string; title?: string; summary?: string; picture?: string };

function* describedIn(value: unknown, unfilled: Set<unknown>): Generator<Described> {
  if (typeof value !== "object" || value === null) return;
  if ("input" in value) return yield value as Described;
  if ("title" in value) yield value as Described;
  if (isLazyFold(value) && !unfilled.has(value.id)) yield* describedIn(value.body(), unfilled);
  for (const inner of Object.values(value)) yield* describedIn(inner, unfilled);
}

function setText(element: Element | null, text: string | undefined): void {
  if (element && text !== undefined && element.textContent !== text) element.textContent = text;
}

function relabelControl(control: HTMLElement, { choices = [], placeholder }: Described): void {
  if (placeholder !== undefined) control.setAttribute("placeholder", String(placeholder ?? ""));
  const labels = new Map(choices.map(({ value, label }) => [value, label]));
  for (const option of control.querySelectorAll("option")) setText(option, labels.get(option.value));
  for (const tag of control.querySelectorAll<HTMLElement>(".tag"))
    setText(tag.querySelector("span"), labels.get(tag.dataset.key ?? ""));
}

/** `context` is what the form would now be drawn from. */
export function relabel(form: HTMLElement, context: object): void {
  const waiting = [...form.querySelectorAll<HTMLElement>("template[data-body]")];
  const unfilled = new Set(waiting.map(({ dataset }) => dataset.body));
  const described = new Map([...describedIn(context, unfilled)].map((one) => [one.path ?? one.id, one]));
  for (const control of form.querySelectorAll<HTMLElement>("[data-path]"))
    relabelControl(control, described.get(control.dataset.path) ?? {});
  for (const row of form.querySelectorAll<HTMLElement>(".tnt-folding-row")) {
    const { title, summary, picture } = described.get(row.dataset.rowPath) ?? {};
    setText(row.querySelector("summary > strong"), title);
    setText(row.querySelector("summary > .tnt-quiet"), summary);
    const image = row.querySelector<HTMLImageElement>(":scope > details > summary > img");
    if (image) Object.assign(image, { hidden: !picture }, picture && { src: picture });
    row.ariaLabel = title ?? row.ariaLabel;
  }
}
