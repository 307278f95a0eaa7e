// The GM's folders. A trial names its own, and a setting lists them too, so that an empty one is kept.
import { MODULE_ID } from "../../constants.js";
import { LONGEST_FOLDER } from "../../core/files/entries.js";
import { localize } from "../../text.js";
import { askQuestions, confirm } from "../forms/dialogs.js";
import { folderOf } from "../trial/folders.js";
import { type Entry, listedFeatures } from "./entry.js";
import { fileUnder } from "./writing.js";

function storedNames(): string[] {
  return game.settings.get(MODULE_ID, "folders").filter((name) => typeof name === "string");
}

export function folderNames(entries: Entry[]): string[] {
  const names = new Set([...storedNames(), ...entries.map(({ folder }) => folder)]);
  names.delete("");
  return [...names].sort(new Intl.Collator(game.i18n.lang, { numeric: true }).compare);
}

/** Either may be blank. */
function replaceName(before: string, after: string): Promise<unknown> {
  const names = new Set([...storedNames().filter((name) => name !== before), after]);
  return game.settings.set(MODULE_ID, "folders", [...names].filter(Boolean));
}

async function askName(title: string, all: () => Entry[], before = ""): Promise<string | undefined> {
  const nameIn = (answers: { name: unknown }): string => String(answers.name ?? "").trim();
  const question = { name: "name", label: "TRIALS.Browser.folderName", type: "text", value: before } as const;
  const answers = await askQuestions<{ name: unknown }>(title, [question], (given) => {
    const name = nameIn(given);
    if (!name || name.length > LONGEST_FOLDER)
      return localize("TRIALS.Browser.badName", { most: LONGEST_FOLDER });
    const isTaken = name !== before && folderNames(all()).includes(name);
    return !isTaken || localize("TRIALS.Browser.nameTaken", { name });
  });
  return answers ? nameIn(answers) : undefined;
}

export async function addFolder(all: () => Entry[]): Promise<void> {
  const name = await askName("TRIALS.Browser.newFolder", all);
  if (name) await replaceName("", name);
}

/** Also those that are in play on their own pages, or the folder would come back when they are reset. */
function refile(before: string, after: string): Promise<unknown> {
  const inside = listedFeatures()
    .flatMap(({ authoring }) => authoring.all())
    .filter((document) => folderOf(document) === before);
  return Promise.all([replaceName(before, after), fileUnder(inside, after)]);
}

/** Gives the name that it then has. */
export async function renameFolder(before: string, all: () => Entry[]): Promise<string> {
  const name = (await askName("TRIALS.Browser.renameFolder", all, before)) ?? before;
  if (name !== before) await refile(before, name);
  return name;
}

/** Its trials are kept. */
export async function deleteFolder(name: string, all: () => Entry[]): Promise<void> {
  const count = all().filter(({ folder }) => folder === name).length;
  const question = localize("TRIALS.Browser.confirmDeleteFolder", { name, count });
  if (count === 0 || (await confirm("TRIALS.Browser.deleteFolder", question))) await refile(name, "");
}
