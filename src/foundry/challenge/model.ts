import { defaultChallenge } from "../../core/challenge/definition.js";
import { partyLevel } from "../../systems/index.js";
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

export function challengePages(): TrialDocument[] {
  const pages: object[] = game.journal.contents.flatMap((entry) => entry.pages.contents);
  return pages.filter(isChallengePage);
}

/** A page made with Foundry's own dialog starts at the party's level. */
export function fillNewPage(page: JournalEntryPage): void {
  if (isChallengePage(page) && !page.system.definition) {
    page.updateSource({ system: { definition: JSON.stringify(defaultChallenge(partyLevel())) } });
  }
}
