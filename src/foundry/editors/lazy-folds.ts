// A lazy fold's fields are neither described nor drawn until it is opened, so that a long form is quick to read and to redraw.
import { template } from "../../constants.js";
import type { Panel } from "../ui/templates.js";

/** Its template leaves a `<template data-body>` with this id in the fold. */
export interface LazyFold {
  id: string;
  body(): Panel;
}

const bodies = new WeakMap<Element, { fold: LazyFold; rootId: string }>();

export function isLazyFold(value: object): value is LazyFold {
  return typeof (value as Partial<LazyFold>).body === "function";
}

function lazyFoldsIn(value: unknown): LazyFold[] {
  if (typeof value !== "object" || value === null || "input" in value) return [];
  return isLazyFold(value) ? [value] : Object.values(value).flatMap(lazyFoldsIn);
}

/** Call on each new drawing, with the fields that it was drawn from. */
export function keepBodies(drawing: ParentNode, described: unknown, rootId: string): void {
  const folds = new Map(lazyFoldsIn(described).map((fold) => [fold.id, fold]));
  for (const waiting of drawing.querySelectorAll<HTMLElement>("template[data-body]")) {
    const fold = folds.get(waiting.dataset.body ?? "");
    if (fold) bodies.set(waiting, { fold, rootId });
  }
}

/** False if it has been filled before. */
export function fillFold(details: Element): boolean {
  const waiting = details.querySelector<HTMLTemplateElement>(":scope > template");
  const kept = waiting && bodies.get(waiting);
  if (!kept) return false;
  const { fold, rootId } = kept;
  const { template: name, context } = fold.body();
  // Foundry's `renderTemplate` is asynchronous, and a caller goes on to use the fields.
  const draw = Handlebars.partials[template(name)] as Handlebars.TemplateDelegate;
  waiting.innerHTML = draw({ ...context, rootId });
  keepBodies(waiting.content, context, rootId);
  waiting.replaceWith(waiting.content);
  return true;
}

/** Fills a new drawing as far as the old one was open or refused something, so that its scroll, focus and problems can be put back. */
export function fillOpenFolds(fresh: HTMLElement, old: HTMLElement): void {
  const folds = [...old.querySelectorAll<HTMLDetailsElement>("details[data-fold]")];
  const isInUse = (fold: HTMLDetailsElement): boolean =>
    fold.open || fold.matches(":has([data-problem]:not([hidden]))");
  const wasInUse = new Map(folds.map((fold) => [fold.dataset.fold, isInUse(fold)]));
  const fillWithin = (root: HTMLElement): void => {
    for (const fold of root.querySelectorAll<HTMLDetailsElement>("details:has(> template)"))
      if ((wasInUse.get(fold.dataset.fold) ?? fold.open) && fillFold(fold)) fillWithin(fold);
  };
  fillWithin(fresh);
}
