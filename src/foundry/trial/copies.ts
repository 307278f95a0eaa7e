// What is played is a copy of what was prepared. The copy remembers its original, so that links to that find it.
import { MODULE_ID } from "../../constants.js";

/** To spread into the data of a new copy. */
export function copiedFrom(original: { readonly uuid: string } | undefined): {
  flags?: { [MODULE_ID]: { original: string } };
} {
  return original ? { flags: { [MODULE_ID]: { original: original.uuid } } } : {};
}

/** Its UUID. */
export function originalOf(copy: object): string | undefined {
  return foundry.utils.getProperty(copy, `flags.${MODULE_ID}.original`) as string | undefined;
}

export function isCopyOf(copy: object, { uuid }: { readonly uuid: string }): boolean {
  return originalOf(copy) === uuid;
}

export function isCopy(document: object): boolean {
  return originalOf(document) !== undefined;
}
