// Tells a user what became of a command when its answer came too late, or their page was reloaded before it came.
import * as v from "valibot";
import { MODULE_ID } from "../../constants.js";
import { localize, notify } from "../../text.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { overwritten } from "./late-writes.js";
import { readSession, writeSession } from "./session.js";
import type { Verdict } from "./socket.js";

const notesSchema = v.array(v.object({ id: v.string(), trial: v.string(), until: v.number() }));
type Notes = v.InferOutput<typeof notesSchema>;

/** A note is dated by this computer's clock, as the server's starts again with the world. It may have been set back. */
const LONGEST_WAIT_MS = 20_000;

/** The commands that the user has been told to check on. */
const doubtful = new Set<string>();

/** The commands that wait for an answer. */
let notes: Notes = [];

function storageKey(): string {
  return `${MODULE_ID}.unanswered.${game.user.id}`;
}

function keep(next: Notes): void {
  notes = next;
  writeSession(storageKey(), notes);
}

/** False if there was no such note. */
function dropNote(id: string): boolean {
  const isNoted = notes.some((note) => note.id === id);
  if (isNoted) keep(notes.filter((note) => note.id !== id));
  return isNoted;
}

export function noteSent(id: string, trial: string, patienceMs: number): void {
  keep([...notes, { id, trial, until: Date.now() + patienceMs }]);
}

export function noteAnswered(id: string, verdict: Verdict): void {
  dropNote(id);
  if (!verdict.ok && verdict.reason === "noAnswer") doubtful.add(id);
}

export function noteCounted(id: string): void {
  dropNote(id);
  if (doubtful.delete(id)) notify("info", localize("TRIALS.Action.countedLate"));
}

/** It looks at the text, because the trial's feature may not have loaded. */
function hasCounted({ id, trial }: Notes[number]): boolean {
  const document = findDocument(trial) as TrialDocument | null;
  const state = document && (overwritten(document)?.state ?? document.system.state);
  return state?.includes(JSON.stringify(id)) ?? false;
}

/** What was on its way before a reload gets the rest of its time to arrive. */
export function followUpAfterReload(): void {
  notes = readSession(storageKey(), notesSchema) ?? [];
  for (const note of notes) {
    const followUp = (): void => {
      if (!dropNote(note.id) || hasCounted(note)) return;
      doubtful.add(note.id);
      notify("warn", localize("TRIALS.Action.cutShort"));
    };
    window.setTimeout(followUp, Math.min(note.until - Date.now(), LONGEST_WAIT_MS));
  }
}
