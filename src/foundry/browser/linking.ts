// Which trials would be left with a broken link if these were deleted.
import type { TrialDocument } from "../trial/document.js";
import { liveTrials } from "../trial/history.js";
import { textOf } from "../trial/stored-text.js";
import { listedFeatures } from "./entry.js";

/** The id at the end of a link's UUID. The text is searched, since to parse every definition would be slow. */
const LINKED_ID = /(?<=\.)\w{16}(?=")/g;

export function namesLinkingTo(documents: TrialDocument[]): string[] {
  const going = new Set(documents.map(({ uuid }) => uuid.slice(-16)));
  const others = [
    ...liveTrials().map(({ document }) => document),
    ...listedFeatures().flatMap(({ listing }) => listing.prepared()),
  ].filter(({ uuid }) => !going.has(uuid.slice(-16)));
  const links = (document: TrialDocument): boolean =>
    (textOf(document).definition.match(LINKED_ID) ?? []).some((id) => going.has(id));
  return [...new Set([...new Set(others)].filter(links).map(({ name }) => name))];
}
