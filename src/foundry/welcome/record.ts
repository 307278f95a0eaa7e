// What setting up the sample made. It is kept by UUID and not in flags, so that a GM's own copy is never taken for it.
import { MODULE_ID } from "../../constants.js";
import { deleteTrials } from "../authority/deleting.js";
import { isCopyOf } from "../trial/copies.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { findTrial, stageOf } from "../trial/features.js";
import { pageIndex } from "../trial/page-index.js";
import { pagesInPlay } from "../trial/journals.js";
import { openTrialOf } from "../trial/reading.js";
import { refreshViews } from "../ui/refresh.js";
import { textOf } from "../trial/stored-text.js";

export interface SampleRecord {
  scene: string;
  guide: string;
  opening: string;
  /** The trial that it ends with. */
  closing?: string;
  /** Kept because a finished trial may be deleted. */
  wasOver?: boolean;
  /** The prepared trials. Those on the map go with their scene. */
  pages: { uuid: string; name: string }[];
}

export interface Sample {
  scene: Scene;
  guide: JournalEntry;
  opening: TrialDocument;
}

export interface SamplePart {
  readonly uuid: string;
  delete(): Promise<unknown>;
}

// Nothing else reads it, so start-up need not register it.
game.settings.register(MODULE_ID, "sample", {
  scope: "world",
  config: false,
  type: Object,
  default: {},
  onChange: refreshViews,
});

function record(): Partial<SampleRecord> {
  return game.settings.get(MODULE_ID, "sample") as Partial<SampleRecord>;
}

function find<T>(uuid: string | undefined): T | null {
  return uuid ? (findDocument(uuid) as T | null) : null;
}

/** Null if it has not been set up, or the GM has deleted something that it cannot begin without. */
export function wholeSample(): Sample | null {
  const scene = find<Scene>(record().scene);
  const guide = find<JournalEntry>(record().guide);
  const opening = find<TrialDocument>(record().opening);
  return scene && guide && opening ? { scene, guide, opening } : null;
}

let found: { index: object; scene: string; pages: TrialDocument[] } | undefined;

/** Starting a trial runs a copy, which has the same name and the same links. They are sought when a page comes or goes. */
function playings(): TrialDocument[] {
  const { scene = "", pages = [] } = record();
  const index = pageIndex();
  if (found?.index === index && found.scene === scene) return found.pages;
  const names = pages.map(({ name }) => name);
  const isOurs = (page: TrialDocument): boolean =>
    pages.some((original) => isCopyOf(page, original)) ||
    (names.includes(page.name) && textOf(page).definition.includes(scene));
  found = { index, scene, pages: pagesInPlay().filter(isOurs) };
  return found.pages;
}

export function hasBegun(): boolean {
  return playings().length > 0;
}

function isFinished(page: TrialDocument): boolean {
  const handle = findTrial(page.uuid);
  const opened = handle && openTrialOf(handle);
  return !!handle && !!opened?.ok && !["prepared", "running"].includes(stageOf(handle.feature, opened.value));
}

/** It ends with its last trial, won or lost. */
export function hasEnded(): boolean {
  const { closing, wasOver = false, pages = [] } = record();
  // A record that does not say is of the first delve, whose last puzzle is made just before the climb that leads to it.
  const uuid = closing ?? pages.at(-2)?.uuid ?? "";
  const finale = playings().findLast((page) => isCopyOf(page, { uuid }));
  return finale ? isFinished(finale) : wasOver;
}

export async function rememberEnding(isOver: boolean): Promise<void> {
  if (wholeSample() && isOver !== (record().wasOver ?? false))
    await game.settings.set(MODULE_ID, "sample", { ...record(), wasOver: isOver });
}

/** All that is left of it in the world. */
export function sampleParts(): SamplePart[] {
  const { scene, guide, pages = [] } = record();
  const made = [...pages.map(({ uuid }) => uuid), guide, scene].flatMap(
    (uuid) => find<SamplePart>(uuid) ?? [],
  );
  return [...playings(), ...made];
}

/** The scene goes first, so that nothing sets about unlocking its doors or taking a deleted puzzle's pieces off it. */
export async function deleteParts(parts: SamplePart[]): Promise<void> {
  const pages = parts.filter((part) => part instanceof JournalEntryPage);
  await Promise.all(parts.filter((part) => !(part instanceof JournalEntryPage)).map((part) => part.delete()));
  await deleteTrials(pages);
}

/** `page` counts from 0. */
export async function openGuide(page = 0): Promise<void> {
  const guide = wholeSample()?.guide;
  const pageId = guide?.pages.contents.sort((one, other) => one.sort - other.sort)[page]?.id;
  // The typings give a journal the older kind of sheet. Both versions' JournalEntrySheet takes these options.
  const sheet = guide?.sheet as { render(options: object): unknown } | null | undefined;
  await sheet?.render({ force: true, pageId });
}
