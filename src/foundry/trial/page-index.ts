// The world's journal pages by type. Views ask for them after every change, so the journals are not walked each time.
import { onChangesTo } from "../ui/refresh.js";
import type { TrialDocument } from "./document.js";

type Index = Map<string, TrialDocument[]>;

let index: Index | undefined;

// As this file loads, so that no listener of ours hears of a page before the index does.
onChangesTo(["JournalEntry"], () => (index = undefined));
onChangesTo(["JournalEntryPage"], (changed) => {
  const page = changed as JournalEntryPage;
  const isListed = index?.get(page.type)?.includes(changed as TrialDocument) ?? false;
  if (isListed !== page.parent?.pages.has(page.id ?? "")) index = undefined;
});

/** The same object until a page comes or goes. Each list has the newest first. */
export function pageIndex(): Index {
  if (index) return index;
  const pages = game.journal.contents.flatMap((journal) => journal.pages.contents).reverse();
  return (index = Map.groupBy(pages as unknown as TrialDocument[], ({ type }) => type));
}

/** The features replace `live` with one that leaves out the history. */
export const pagesOfType = {
  all: (type: string): TrialDocument[] => [...(pageIndex().get(type) ?? [])],
  live: (type: string): TrialDocument[] => pagesOfType.all(type),
};
