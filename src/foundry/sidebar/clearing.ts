// Clears the history in one write. It deletes only copies that were played, and only those that nothing else needs.
import { MODULE_ID } from "../../constants.js";
import { localize, notify } from "../../text.js";
import { usesXp } from "../settings.js";
import type { TrialDocument } from "../trial/document.js";
import { allTrials } from "../trial/features.js";
import { finishedTrials, type FinishedTrial } from "../trial/history.js";
import { isPageInPlay, playJournal } from "../trial/journals.js";
import { textOf } from "../trial/stored-text.js";
import { renderPanel } from "../ui/templates.js";

const PAGE_ID = /(?<=JournalEntryPage\.)\w{16}/g;

function idOf({ document }: FinishedTrial): string {
  return document.uuid.slice(-16);
}

function linkTextOf(document: TrialDocument): string {
  const { value, gm } = document.system.description;
  return `${textOf(document).definition} ${value} ${gm}`;
}

/** Wherever a GM may have dropped a trial's row: other trials, journals, macros, tables and the map. */
function textsBesides(going: Set<object>): string[] {
  const items = game.items.filter(({ type }) => type.startsWith(`${MODULE_ID}.`)) as object[];
  const trials = [...allTrials().map(({ document }) => document), ...(items as TrialDocument[])];
  const pages = game.journal.contents.flatMap((journal) => journal.pages.contents);
  return [
    ...trials.filter((trial) => !going.has(trial)).map(linkTextOf),
    ...pages.filter(({ type }) => type === "text").map(({ text }) => text.content ?? ""),
    ...game.macros.map(({ command }) => command),
    ...game.tables.map((table) => JSON.stringify(table.toObject().results)),
  ];
}

/** One that is spared for a link spares those that it names in turn. */
function unlinked(trials: FinishedTrial[]): FinishedTrial[] {
  const going = new Map(trials.map((trial) => [idOf(trial), trial]));
  const texts = textsBesides(new Set(trials.map(({ document }) => document)));
  for (const text of texts) {
    for (const id of text.match(PAGE_ID) ?? []) {
      const named = going.get(id);
      if (named && going.delete(id)) texts.push(linkTextOf(named.document));
    }
  }
  return [...going.values()];
}

function clearable(withUnpaid: boolean): FinishedTrial[] {
  const mayGo = ({ feature, document, ending }: FinishedTrial): boolean =>
    isPageInPlay(document) &&
    ending.isSettled &&
    (withUnpaid || !ending.owesXp || !usesXp()) &&
    !feature.outlastsHistory?.(document);
  return unlinked(finishedTrials().filter(mayGo));
}

async function ask(paid: FinishedTrial[], all: FinishedTrial[]): Promise<unknown> {
  const going = new Set(all);
  const kept = finishedTrials().filter((trial) => !going.has(trial) && !trial.ending.isMinor).length;
  const unpaid = all.length - paid.length;
  const buttons = [
    { action: "paid", label: localize("TRIALS.History.deleteSome", { count: paid.length }) },
    { action: "all", label: localize("TRIALS.History.deleteAll", { count: all.length }) },
    { action: "cancel", label: "TRIALS.Gm.cancel", default: true },
  ];
  const isOffered = ({ action }: { action: string }): boolean =>
    action !== "paid" || (unpaid > 0 && paid.length > 0);
  return foundry.applications.api.DialogV2.wait({
    classes: ["tnt"],
    window: { title: "TRIALS.History.clear" },
    position: { width: 480 },
    content: await renderPanel({ template: "history/clearing", context: { unpaid, kept } }),
    buttons: buttons.filter(isOffered),
  });
}

export async function clearHistory(): Promise<void> {
  const [paid, all] = [clearable(false), clearable(true)];
  if (all.length === 0) return notify("info", localize("TRIALS.History.nothingToClear"));
  const answer = await ask(paid, all);
  if (answer !== "paid" && answer !== "all") return;
  // While the question stood open, one may have been undone, linked or deleted, and another may have ended.
  const agreed = new Set((answer === "all" ? all : paid).map(idOf));
  const ids = unlinked(clearable(answer === "all").filter((trial) => agreed.has(idOf(trial)))).map(idOf);
  await playJournal()?.deleteEmbeddedDocuments("JournalEntryPage", ids);
}
