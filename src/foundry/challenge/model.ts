import { MODULE_ID } from "../../constants.js";
import { type TrialDocument, trialFields } from "../trial/document.js";

export const CHALLENGE_TYPE = `${MODULE_ID}.challenge` as const;

export class ChallengeModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  JournalEntryPage
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return trialFields();
  }
}

export function isChallengePage(document: object): document is TrialDocument {
  return document instanceof JournalEntryPage && document.type === CHALLENGE_TYPE;
}

/** The newest first. */
export function challengePages(): TrialDocument[] {
  const pages: object[] = game.journal.contents.flatMap((entry) => entry.pages.contents);
  return pages.filter(isChallengePage).reverse();
}

/** A challenge page itself, or the first one in a journal entry. */
export function challengeIn(document: object): TrialDocument | undefined {
  const pages: object[] = document instanceof JournalEntry ? document.pages.contents : [document];
  return pages.find(isChallengePage);
}
