// Foundry ties an Item pack to one system, so the library also ships as a file that any system can read.
import { MODULE_ID } from "../../constants.js";
import type { HazardDefinition } from "../../core/hazard/definition.js";
import { publishedFor, usesPrintedNumbers } from "../../core/hazard/published.js";
import { atLevel, withOwnHardness } from "../../core/hazard/levelling.js";
import { partyLevel } from "../../systems/index.js";
import { fetchModuleFile } from "../module-files.js";
import { worldRules } from "../settings.js";
import type { Description, BookSource } from "../trial/document.js";

/** All that it takes to place a hazard. */
export interface Blueprint {
  name: string;
  img: string;
  description: Description;
  source?: BookSource;
  definition: HazardDefinition;
  /** The Item that it was read from. */
  original?: { readonly uuid: string };
}

export interface LibraryEntry extends Blueprint {
  id: string;
}

let entries: LibraryEntry[] | undefined;
let fitted: { rules: string; entries: LibraryEntry[] } | undefined;

/** They are the same objects each time, until the world's rules change. */
export async function loadLibrary(): Promise<LibraryEntry[]> {
  // The build has checked each entry against its schema.
  entries ??= (await (await fetchModuleFile("dist/library.json")).json()) as LibraryEntry[];
  const rules = worldRules();
  const fit = (entry: LibraryEntry): LibraryEntry => {
    const definition = entry.source ? publishedFor(entry.definition, rules) : entry.definition;
    return { ...entry, definition: withOwnHardness(definition, rules) };
  };
  if (fitted?.rules !== JSON.stringify(rules))
    fitted = { rules: JSON.stringify(rules), entries: entries.map(fit) };
  return [...fitted.entries];
}

/** The level that the GM has chosen for whatever leaves the library. */
export function chosenLevel({ source, definition }: Blueprint): number {
  const chosen = game.settings.get(MODULE_ID, "libraryLevel");
  if (chosen === "own") return definition.level;
  const wanted = chosen === "party" ? partyLevel() : Number(chosen);
  // A book's numbers go no lower than its first tier, so a lower level would only hide the danger.
  const isPrinted = source !== undefined && usesPrintedNumbers(worldRules());
  return isPrinted ? Math.max(wanted, definition.level) : wanted;
}

export function rescaled(entry: Blueprint): Blueprint {
  if (game.settings.get(MODULE_ID, "libraryLevel") === "own") return entry;
  return { ...entry, definition: atLevel(entry.definition, chosenLevel(entry), worldRules()) };
}
