// What the GM does with the selected trials, and what she is asked and told.
import { FILE_FORMATS, type FileEntry, type FileFormat, writeFile } from "../../core/files/entries.js";
import { MOST_ENTRIES } from "../../core/files/parsing.js";
import { choicesOf, listOf, localize, messageOf, notify } from "../../text.js";
import { unexportedTargetNotes, unimportableNotes } from "../authors/follow-up-notes.js";
import { entryOf, vocabulary } from "../authors/sources.js";
import { askQuestions, confirm } from "../forms/dialogs.js";
import { eachInSlices } from "../ui/slices.js";
import { asUsed, type Entry, isInWorld } from "./entry.js";
import { namesLinkingTo } from "./linking.js";
import { copyAll, deleteAll, documentsOf, fileUnder } from "./writing.js";

const MOST_NAMES = 6;

function someOf(names: string[]): string {
  const count = names.length - MOST_NAMES;
  return listOf(
    count > 1 ? [...names.slice(0, MOST_NAMES), localize("TRIALS.Browser.others", { count })] : names,
  );
}

/** One by its name, and more by their number. */
function nameOf(entries: { name: string }[]): string {
  const [first] = entries;
  return first && entries.length === 1
    ? first.name
    : localize("TRIALS.Browser.trials", { count: entries.length });
}

function warnOfUnreadable(entries: Entry[]): void {
  const unreadable = entries.filter((entry) => typeof entry.read() === "string");
  if (unreadable.length > 0) notify("warn", localize("TRIALS.Browser.leftOut", { name: nameOf(unreadable) }));
}

/** Gives the copies' UUIDs. */
export async function copy(entries: Entry[], folder?: string): Promise<string[]> {
  try {
    const copies = await copyAll(entries, folder);
    warnOfUnreadable(entries);
    if (copies.length > 0) notify("info", localize("TRIALS.Browser.copied", { name: nameOf(copies) }));
    return copies.map(({ uuid }) => uuid);
  } catch (error) {
    notify("error", localize("TRIALS.Browser.notCopied", { cause: messageOf(error) }));
    return [];
  }
}

export async function duplicate(entries: Entry[]): Promise<string[]> {
  const question = localize("TRIALS.Browser.confirmDuplicate", { name: nameOf(entries) });
  return entries.length === 1 || (await confirm("TRIALS.Browser.duplicate", question)) ? copy(entries) : [];
}

/** One that is not this world's is copied there, as Foundry does with what is dragged out of a compendium. */
export async function move(entries: Entry[], folder: string): Promise<void> {
  const others = entries.filter((entry) => !isInWorld(entry));
  await Promise.all([fileUnder(documentsOf(entries), folder), others.length > 0 && copy(others, folder)]);
}

export async function askToMove(entries: Entry[], folders: string[]): Promise<void> {
  const key = entries.every(isInWorld) ? "TRIALS.Browser.askMove" : "TRIALS.Browser.askMoveOrCopy";
  const choices = [
    ...choicesOf(folders, (name) => name),
    { value: "", label: localize("TRIALS.Browser.noFolder") },
  ];
  const lead = localize(key, { name: nameOf(entries) });
  const answers = await askQuestions<{ folder: string }>("TRIALS.Browser.move", [
    { name: "folder", label: "TRIALS.Browser.folder", lead, choices },
  ]);
  if (answers) await move(entries, answers.folder);
}

export async function askToDelete(entries: Entry[]): Promise<void> {
  const own = entries.filter(isInWorld);
  if (own.length === 0) return;
  const count = entries.length - own.length;
  const linking = namesLinkingTo(documentsOf(own));
  const sentences = [
    localize("TRIALS.Action.confirmDelete", { name: nameOf(own) }),
    ...(own.length > 1
      ? [localize("TRIALS.Browser.theyAre", { names: someOf(own.map(({ name }) => name)) })]
      : []),
    ...(linking.length > 0 ? [localize("TRIALS.Browser.breaksLinks", { names: someOf(linking) })] : []),
    ...(count > 0 ? [localize("TRIALS.Browser.othersKept", { count })] : []),
  ];
  if (await confirm("TRIALS.Action.delete", sentences.join(" "))) await deleteAll(own);
}

async function exportAs(entries: Entry[], format: FileFormat): Promise<void> {
  const written: FileEntry[] = [];
  const [names, pieces, faults] = [await vocabulary(), [] as string[], new Set<string>()];
  await eachInSlices(entries, (entry) => {
    const trial = asUsed(entry);
    if (!trial) return;
    const one = entryOf({ ...trial, feature: entry.feature });
    written.push(one);
    // YAML is slow to write, and its lists can be joined.
    if (format === "yaml") pieces.push(writeFile([[one]], format));
    for (const line of unimportableNotes([one], names)) faults.add(line);
  });
  warnOfUnreadable(entries);
  if (written.length === 0) return;
  const text = pieces.length > 1 ? pieces.join("") : writeFile(written, format);
  const name = written.length === 1 ? nameOf(written) : localize("TRIALS.title");
  foundry.utils.saveDataToFile(text, `application/${format}`, `${name}.${format}`);
  const [heading, ...lines] = unexportedTargetNotes(written);
  // A notification has no line breaks to keep them apart.
  const notes = [...faults, ...(heading ? [heading, lines.join(" · ")] : [])];
  if (notes.length > 0) notify("warn", notes.join(" "));
}

export async function askToExport(entries: Entry[]): Promise<void> {
  if (entries.length > MOST_ENTRIES)
    return notify("warn", localize("TRIALS.Browser.tooMany", { most: MOST_ENTRIES }));
  const lead = localize("TRIALS.Browser.askExport", { name: nameOf(entries) });
  const choices = choicesOf(FILE_FORMATS, (format) => format.toUpperCase());
  const answers = await askQuestions<{ format: FileFormat }>("TRIALS.Files.export", [
    { name: "format", label: "TRIALS.Browser.format", lead, choices },
  ]);
  if (answers) await exportAs(entries, answers.format);
}
