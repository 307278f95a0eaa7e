// Trials on a page, as the browser lists them.
import type { TrialDocument } from "../trial/document.js";
import type { Authoring } from "../trial/features.js";
import { isCopy, isCopyOf } from "../trial/copies.js";
import type { Listing } from "../trial/listing.js";
import { textOf } from "../trial/stored-text.js";
import { runAction } from "../ui/actions.js";
import type { PageParts } from "./page-feature.js";
import { hasStarted, readDraft } from "./page-trial.js";
import { isIdleCopy } from "./starting.js";

export function listingOf(parts: PageParts, authoring: Authoring<unknown>): Listing {
  const { trial, listed, editor, describe, newAction } = parts;
  const { label, glyph, newLabel, pictureOf, buttons = [] } = listed;
  const isUnstarted = (page: TrialDocument): boolean => !textOf(page).state || !hasStarted(trial, page);
  const isIdle = (page: TrialDocument): boolean => isCopy(page) && isIdleCopy(trial, page);
  return {
    ...{ label, glyph, pictureOf, goalOf: trial.goalOf },
    types: { [trial.pages.id]: trial.pages.id.split(".").at(-1) },
    prepared: () => trial.pages.all().filter((page) => isUnstarted(page) && !isIdle(page)),
    dependantsOf: (originals) =>
      trial.pages.all().filter((page) => isIdle(page) && originals.some((one) => isCopyOf(page, one))),
    describe: ({ draft, document }) => (document ? describe(draft.definition, document) : ""),
    wordsOf: ({ definition }) => ({ text: trial.goalOf?.(definition) }),
    start: ({ draft, document }) => authoring.start(draft, undefined, document),
    edit: async (page) => readDraft(trial, page) && editor.open(page),
    canPlace: (definition) => trial.canBePlaced?.(definition) ?? false,
    place: ({ draft, document }, where) => authoring.start(draft, where, document),
    buttonsFor: ({ id }) =>
      buttons.map(({ action, ...button }) => ({ ...button, run: () => runAction(action, { trial: id }) })),
    makers: () => (newAction && newLabel ? [{ label: newLabel, glyph, run: () => editor.open() }] : []),
  };
}
