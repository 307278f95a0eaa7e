// A trial names its folder in a flag. Foundry's own folders cannot hold a page, nor an Item beside a journal entry,
// and a page that moved to another entry would break every link to it.
import { MODULE_ID } from "../../constants.js";

/** Blank for one that is in none. */
export function folderOf(document: object): string {
  const folder: unknown = foundry.utils.getProperty(document, `flags.${MODULE_ID}.folder`);
  return typeof folder === "string" ? folder : "";
}

/** To spread into the data of a document. */
export function inFolder(folder: string | undefined): { flags?: { [MODULE_ID]: { folder: string } } } {
  return folder === undefined ? {} : { flags: { [MODULE_ID]: { folder } } };
}
