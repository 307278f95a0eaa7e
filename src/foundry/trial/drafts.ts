import type { Engine } from "../../core/trial/trial.js";
import { notify } from "../../text.js";
import type { Draft } from "../forms/editor.js";
import { explainUnreadable, readTrial, type TrialDocument } from "./document.js";

/** Null, and the GM is told why, if the page cannot be read. */
export function readDraft<Definition>(
  engine: Engine<Definition, unknown, { type: string }, never>,
  page: TrialDocument,
): Draft<Definition> | null {
  const opened = readTrial(engine, page);
  if (!opened.ok) notify("warn", explainUnreadable(opened));
  return opened.ok
    ? { name: page.name, description: { ...page.system.description }, definition: opened.value.definition }
    : null;
}

export function pageData({ name, description, definition }: Draft<unknown>): object {
  return { name, system: { description, definition: JSON.stringify(definition) } };
}
