// What is left for the GM to do after an export or an import.
import { type FileEntry, readEntries, type Vocabulary } from "../../core/files/entries.js";
import { inFull } from "../../core/files/links.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize, messageOf } from "../../text.js";
import { namesOf, targetsIn } from "../outcomes/links.js";

function lineOn({ name }: FileEntry, targets: Target[]): string[] {
  return targets.length > 0 ? [localize("TRIALS.Files.about", { name, note: namesOf(targets) })] : [];
}

function underHeading(key: string, lines: string[]): string[] {
  return lines.length > 0 ? [localize(key), ...lines] : [];
}

/** What another world will lack. A compendium is the same in each. */
export function unexportedTargetNotes(entries: FileEntry[]): string[] {
  const saved = new Set(entries.map(({ uuid }) => uuid));
  const lines = entries.flatMap((entry) => {
    const isOutside = ({ uuid }: Target): boolean =>
      !saved.has(inFull(uuid, entry)) && !uuid.startsWith("Compendium.");
    return lineOn(entry, targetsIn(entry.definition).filter(isOutside));
  });
  return underHeading("TRIALS.Files.leftBehind", lines);
}

/** A draft, such as a board with no exit yet, can be exported but not imported. */
export function unimportableNotes(entries: FileEntry[], vocabulary: Vocabulary): string[] {
  try {
    readEntries(entries, vocabulary);
    return [];
  } catch (error) {
    return [localize("TRIALS.Files.toMend"), messageOf(error)];
  }
}

async function isHere({ uuid }: Target): Promise<boolean> {
  try {
    return !uuid.startsWith(".") && Boolean(await fromUuid(uuid));
  } catch {
    return false;
  }
}

/** What this world lacks, for entries that have just been stored. */
export async function missingTargetNotes(entries: FileEntry[]): Promise<string[]> {
  const noteOn = async (entry: FileEntry): Promise<string[]> => {
    const targets = targetsIn(entry.definition);
    const areHere = await Promise.all(targets.map(isHere));
    return lineOn(
      entry,
      targets.filter((_, index) => !areHere[index]),
    );
  };
  const lines = (await Promise.all(entries.map(noteOn))).flat();
  return underHeading("TRIALS.Files.pickAgain", lines);
}
