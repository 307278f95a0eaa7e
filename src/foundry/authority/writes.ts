// What every tab can tell about the acting tab's writes.
import { MODULE_ID } from "../../constants.js";
import type { Throw } from "../../core/trial/throw-format.js";
import type { TrialDocument } from "../trial/document.js";
import type { Stages } from "../trial/features.js";
import { markEdit, savedBy } from "../trial/stored-text.js";
import { currentTerm } from "./acting-tab.js";

/** They go with the update, and Foundry hands them to every client. */
export interface WriteOptions {
  term: string;
  /** One for each change that macros are told of. */
  stages: Stages[];
  /** For Dice So Nice, by user. */
  dice?: Record<string, Throw[]>;
  /** The ids of the chat messages whose rolls it counts. */
  rolls?: string[];
}

const DOCUMENT_NAMES = ["JournalEntryPage", "RegionBehavior"];

/** If so its text stands for good. Any other may yet give way to a write that was held up. */
export function isFromThisTerm(document: TrialDocument): boolean {
  return savedBy(document) === currentTerm();
}

/** Not for a late write that a later term's hides. */
export function onWrite(listener: (document: TrialDocument, options: WriteOptions) => void): void {
  onUpdates("update", (document, _changes, { [MODULE_ID]: options }) => {
    if (options && options.term === savedBy(document)) listener(document, options);
  });
}

export function markEdits(): void {
  onUpdates("preUpdate", markEdit);
}

function onUpdates(
  hook: "update" | "preUpdate",
  listener: (document: TrialDocument, changes: object, options: { [MODULE_ID]?: WriteOptions }) => void,
): void {
  const ifOurs: typeof listener = (document, changes, options) => {
    if (document.type.startsWith(`${MODULE_ID}.`)) listener(document, changes, options);
  };
  // The typings know neither our sub-types' fields here, nor our option.
  for (const name of DOCUMENT_NAMES) Hooks.on(`${hook}${name}` as "updateActor", ifOurs as never);
}
