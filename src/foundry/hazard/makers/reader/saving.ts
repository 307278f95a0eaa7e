// Saves many hazards as Items in one write, and none of them twice.
import { MODULE_ID } from "../../../../constants.js";
import { localize, notify } from "../../../../text.js";
import { textOf } from "../../../trial/stored-text.js";
import { withProgress } from "../../../ui/progress.js";
import { isHazardItem } from "../../models.js";
import { authoring } from "../../play/authoring.js";
import type { HazardDraft } from "./draft.js";

/** Tells whether the world has an Item that is the same, or that came from the same document and may have been edited since. */
export function savedTest(): (draft: HazardDraft) => boolean {
  const items = (game.items.contents as object[]).filter(isHazardItem);
  const sources = new Set(
    items.map((item) => foundry.utils.getProperty(item, `flags.${MODULE_ID}.importedFrom`)),
  );
  const byName = Map.groupBy(items, ({ name }) => name);
  return ({ source, correctedPaths, name, definition }) =>
    (source !== undefined && sources.has(source) && correctedPaths.length === 0) ||
    (byName.get(name)?.some((item) => textOf(item).definition === JSON.stringify(definition)) ?? false);
}

async function folderNamed(name: string): Promise<string | undefined> {
  const folder =
    game.folders.find((one) => one.type === "Item" && one.name === name) ??
    (await Folder.implementation.create({ name, type: "Item" }));
  return folder?.id ?? undefined;
}

async function save(drafts: HazardDraft[], folderName?: string): Promise<void> {
  const isSaved = savedTest();
  const fresh = drafts.filter((draft) => !isSaved(draft));
  const folder = folderName && fresh.length > 0 ? await folderNamed(folderName) : undefined;
  const data = fresh.map(({ blueprint, source }) => ({
    ...authoring.dataOf(blueprint),
    ...(folder && { folder }),
    ...(source && { flags: { [MODULE_ID]: { importedFrom: source } } }),
  }));
  const items = data.length > 0 ? await Item.implementation.createDocuments(data as Item.CreateData[]) : [];
  const counts = {
    [folder ? "TRIALS.SaveAll.savedIn" : "TRIALS.SaveAll.saved"]: items.length,
    "TRIALS.SaveAll.kept": drafts.length - fresh.length,
    "TRIALS.SaveAll.refused": fresh.length - items.length,
  };
  const sentences = Object.entries(counts).flatMap(([key, count]) =>
    count > 0 ? localize(key, { count, folder: folderName ?? "" }) : [],
  );
  notify(items.length < fresh.length ? "warn" : "info", sentences.join(" "));
}

export function saveDrafts(drafts: HazardDraft[], folderName?: string): Promise<void> {
  return withProgress(localize("TRIALS.Working.saving"), () => save(drafts, folderName));
}
