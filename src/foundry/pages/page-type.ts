// A sub-type of journal page that holds a trial.
import { MODULE_ID } from "../../constants.js";
import { type TrialDocument, trialFields } from "../trial/document.js";
import { pagesOfType } from "../trial/page-index.js";
import { showDefinition } from "../trial/stored-text.js";
import { loadWhen } from "../ui/loading.js";

export class TrialPageModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  JournalEntryPage
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return trialFields();
  }

  override prepareDerivedData(): void {
    showDefinition(this);
  }
}

type PageTypeId = `${typeof MODULE_ID}.${"challenge" | "route" | "puzzle" | "lock" | "party"}`;

export interface PageType<Command> {
  id: PageTypeId;
  owns(document: object): document is TrialDocument<Command>;
  /** Every one in the world, the newest first. */
  all(): TrialDocument<Command>[];
  /** Likewise, less the history. */
  live(): TrialDocument<Command>[];
  /** Such a page itself, or the first one in a journal entry. */
  within(document: object): TrialDocument<Command> | undefined;
}

export function pageType<Command>(id: PageTypeId): PageType<Command> {
  const owns = (document: unknown): document is TrialDocument<Command> =>
    document instanceof JournalEntryPage && document.type === id;
  const pagesOf = (document: object): unknown[] =>
    document instanceof JournalEntry ? document.pages.contents : [document];
  return {
    id,
    owns,
    all: () => pagesOfType.all(id) as TrialDocument<Command>[],
    live: () => pagesOfType.live(id) as TrialDocument<Command>[],
    within: (document) => pagesOf(document).find(owns),
  };
}

export function registerPageType(
  id: PageTypeId,
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor,
  label: string,
): void {
  loadWhen(() => pageType(id).all().length > 0);
  CONFIG.JournalEntryPage.dataModels[id] = TrialPageModel;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntryPage, MODULE_ID, sheet, {
    types: [id],
    makeDefault: true,
    label,
  });
}
