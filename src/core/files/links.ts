// Links from one of a file's trials to another lead to its new copy.
import type { FileEntry } from "./entries.js";

const LINK_IN_TEXT = /(?<=@(?:Trial|UUID|Embed)\[)[\w.-]+/g;

/** A link that starts with a dot is to something on its holder's scene, or to another page of its journal. */
export function inFull(link: string, { uuid = "" }: Pick<FileEntry, "uuid">): string {
  if (!link.startsWith(".")) return link;
  const [, journal] = /^(.*\.JournalEntryPage)\.\w+$/.exec(uuid) ?? [];
  const [scene = ""] = /^Scene\.\w+/.exec(uuid) ?? [];
  return (journal ?? scene) + link;
}

/** `uuids` are those that the entries will have, in order. */
export function relinked(entries: FileEntry[], uuids: string[]): FileEntry[] {
  const moved = new Map(entries.map(({ uuid }, index) => [uuid, uuids[index]]));
  return entries.map((entry) => {
    const inText = (link: string): string => moved.get(inFull(link, entry)) ?? inFull(link, entry);
    const visit = (key: string, value: unknown): unknown => {
      if (typeof value !== "string") return value;
      return key === "uuid"
        ? (moved.get(inFull(value, entry)) ?? value)
        : value.replace(LINK_IN_TEXT, inText);
    };
    const { description, definition } = entry;
    return { ...entry, ...(JSON.parse(JSON.stringify({ description, definition }, visit)) as object) };
  });
}

const LINK_IN_JSON = /(?<=@(?:Trial|UUID|Embed)\[|"uuid":")[\w.-]+/g;
/** What can get another UUID in another world. Whatever is on a scene keeps the rest of its own. */
const MOVABLE = /(?<![\w.])(?:Scene\.\w+|JournalEntry\.\w+\.JournalEntryPage\.\w+)/g;

/** All that a stored trial's outcomes and prose link to. It reads text, so that thousands can be looked through. */
export function linkedUuids(text: string, holder: string): string[] {
  return [...new Set(text.match(LINK_IN_JSON))].map((link) => inFull(link, { uuid: holder }));
}

export function withUuidsReplaced<T extends object>(data: T, successors: ReadonlyMap<string, string>): T {
  return JSON.parse(JSON.stringify(data).replace(MOVABLE, (uuid) => successors.get(uuid) ?? uuid)) as T;
}
