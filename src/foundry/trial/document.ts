// What every document that holds a trial has in common.
import { describeProblems } from "../../core/schema.js";
import {
  type Parsed,
  parseTrial,
  type StoredTrial,
  type TrialText,
  type Unreadable,
} from "../../core/trial/storage.js";
import type { TrialFormat } from "../../core/trial/trial.js";
import { localize } from "../../text.js";
import { textOf } from "./stored-text.js";

/** A trial as the GM writes it, before or apart from any document. */
export interface Draft<Definition> {
  name: string;
  /** Only a hazard has these. */
  img?: string;
  source?: BookSource;
  description: Description;
  definition: Definition;
}

export interface Description {
  value: string;
  gm: string;
}

export interface BookSource {
  book: string;
  page: string;
  custom: string;
}

declare const takes: unique symbol;

/** An Item, a journal page or a region behavior of one of our sub-types. `Command` is what may be sent to it. */
export interface TrialDocument<Command = never> {
  /** For the compiler alone. */
  readonly [takes]: (command: Command) => void;
  readonly uuid: string;
  readonly name: string;
  readonly type: string;
  readonly pack?: string | null;
  /** Its trial is read with `readTrial`, or as text with `textOf`. */
  readonly system: TrialText & { description: Description; source: BookSource };
  readonly sheet: { render(options: { force: true }): unknown } | null;
  update(changes: object, options?: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

/** The documents that are a trial in play, or can have one inside them. */
export const TRIAL_HOLDERS = ["JournalEntry", "JournalEntryPage", "Scene", "Region", "RegionBehavior"];

const { HTMLField, SchemaField, StringField } = foundry.data.fields;

/**
 * The system's Item class runs on our Items too: dnd4e and pf2e write into `description` and
 * `source`, so both must be objects, and any more names would risk a clash with theirs.
 */
export function trialFields(): foundry.data.fields.DataSchema {
  const text = (): foundry.data.fields.DataField.Any => new StringField({ required: true, initial: "" });
  return {
    description: new SchemaField({ value: new HTMLField(), gm: new HTMLField() }),
    source: new SchemaField({ book: text(), page: text(), custom: text() }),
    definition: text(),
    state: text(),
  };
}

const lastParsed = new WeakMap<TrialDocument, TrialText & { parsed: Parsed<unknown, unknown> }>();

/** Parses a document's trial, once for each change to it. Use `readTrial` if its ledger matters. */
export function parseDocument<Definition, State>(
  format: TrialFormat<Definition, State>,
  document: TrialDocument,
): Parsed<Definition, State> {
  const { definition, state } = textOf(document);
  let last = lastParsed.get(document);
  if (last?.definition !== definition || last.state !== state) {
    // Most writes change only the state, and checking a definition can take longer than all the rest.
    const known =
      last?.definition === definition && last.parsed.ok ? last.parsed.value.definition : undefined;
    const parsed = parseTrial(format, { definition, state }, document.uuid, known as Definition | undefined);
    last = { definition, state, parsed };
    lastParsed.set(document, last);
  }
  return last.parsed as Parsed<Definition, State>;
}

/** What an editor works on. Null if it cannot be read. */
export function storedDraft<Definition>(
  format: TrialFormat<Definition, unknown>,
  document: TrialDocument & { readonly img?: string; readonly system: { icon?: string } },
): Draft<Definition> | null {
  const opened = parseDocument(format, document);
  if (!opened.ok) return null;
  // Field by field, because systems add their own to this object.
  const { value, gm } = document.system.description;
  const img = document.system.icon ?? document.img;
  return {
    name: document.name,
    ...(img && { img }),
    description: { value, gm },
    definition: opened.value.definition,
  };
}

/** Spares the tab that wrote a trial from parsing it back. */
export function rememberTrial(
  document: TrialDocument,
  text: TrialText,
  trial: StoredTrial<unknown, unknown>,
): void {
  const { definition, state } = textOf(document);
  const isAsWritten = state === text.state && definition === text.definition;
  if (isAsWritten) lastParsed.set(document, { definition, state, parsed: { ok: true, value: trial } });
}

export function explainUnreadable({ newer, problems }: Unreadable): string {
  if (newer) return localize("TRIALS.Unreadable.newer");
  console.warn(describeProblems(problems));
  return localize("TRIALS.Unreadable.broken");
}

export interface Updatable {
  readonly uuid: string;
  update(changes: object): Promise<unknown>;
}

/** A document of this world. Any text is safe to pass. */
export function findDocument(uuid: string): Updatable | null {
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof foundry.abstract.Document && !found.pack ? (found as unknown as Updatable) : null;
  } catch {
    return null;
  }
}

export function findActor(uuid: string): Actor | undefined {
  const found = findDocument(uuid);
  return found instanceof Actor ? found : undefined;
}

export function enrich(html: string, secrets = game.user.isGM): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets });
}
