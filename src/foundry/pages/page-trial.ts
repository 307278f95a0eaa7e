// What the shell needs to know of a kind of trial that lives on a journal page.
import type { Engine } from "../../core/trial/trial.js";
import { notify } from "../../text.js";
import type { Verdict } from "../authority/socket.js";
import {
  type Draft,
  explainUnreadable,
  findDocument,
  storedDraft,
  type TrialDocument,
} from "../trial/document.js";
import type { TrialData } from "../trial/features.js";
import { readTrial } from "../trial/reading.js";
import type { PageType } from "./page-type.js";

export interface PageTrial<Definition = unknown> {
  pages: PageType<never>;
  /** It takes `revise`, which gives one that has started a new `definition`. */
  engine: Engine<Definition, unknown, { type: string }, never>;
  /** Sends its `start` command. */
  start(page: TrialDocument): Promise<Verdict>;
  /** Fills in what was left until it starts, such as who is in the party. */
  forPlay?(definition: Definition): Definition;
  /** Otherwise a copy is played, so that it can be used again. */
  runsInPlace?(definition: Definition, page: TrialDocument): boolean;
  /** Its feature then takes the action `placeOnMap`, and a drag from `data-placeable`. */
  canBePlaced?(definition: Definition): boolean;
  /** What the GM reads on its page, above the description. */
  goalOf?(definition: Definition): string;
  /** What a victory is worth to the whole party. */
  xpOf(definition: Definition, partyLevel: number): number;
}

export function hasStarted({ engine }: PageTrial, page: TrialDocument): boolean {
  const opened = readTrial(engine, page);
  return opened.ok && opened.value.state !== null;
}

/** The live pages, and those of the history that have a window open. */
export function withOpen<Command>(
  pages: PageType<Command>,
  open: Iterable<string>,
): TrialDocument<Command>[] {
  const opened = [...open].flatMap<object>((uuid) => findDocument(uuid) ?? []).filter(pages.owns);
  return [...new Set([...pages.live(), ...opened])];
}

/** Null, and the GM is told why, if the page cannot be read. */
export function readDraft<Definition>(
  { engine }: PageTrial<Definition>,
  page: TrialDocument,
): Draft<Definition> | null {
  const opened = readTrial(engine, page);
  if (!opened.ok) notify("warn", explainUnreadable(opened));
  return storedDraft(engine, page);
}

export function pageData({ name, description, source, definition }: Draft<unknown>): TrialData {
  return { name, system: { description, ...(source && { source }), definition: JSON.stringify(definition) } };
}

export function blankDraft<Definition>(name: string, definition: Definition): Draft<Definition> {
  return { name, description: { value: "", gm: "" }, definition };
}
