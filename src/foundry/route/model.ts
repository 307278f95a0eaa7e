import { MODULE_ID } from "../../constants.js";
import { type TrialDocument, trialFields } from "../trial/document.js";

export const ROUTE_TYPE = `${MODULE_ID}.route` as const;

export class RouteModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  JournalEntryPage
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return trialFields();
  }
}

export function isRoutePage(document: object): document is TrialDocument {
  return document instanceof JournalEntryPage && document.type === ROUTE_TYPE;
}

/** The newest first. */
export function routePages(): TrialDocument[] {
  const pages: object[] = game.journal.contents.flatMap((entry) => entry.pages.contents);
  return pages.filter(isRoutePage).reverse();
}

/** A board's page itself, or the first one in a journal entry. */
export function routeIn(document: object): TrialDocument | undefined {
  const pages: object[] = document instanceof JournalEntry ? document.pages.contents : [document];
  return pages.find(isRoutePage);
}
