// An Adventure holds documents as they stood in its maker's world, and replaces any here that have their ids.
import { MODULE_ID } from "../../constants.js";
import { parseTrial, type TrialText } from "../../core/trial/storage.js";
import { takeOver } from "../authority/acting-tab.js";
import { withOwnParty } from "../authors/importing.js";
import { findDocument } from "../trial/document.js";
import { features, type TrialData } from "../trial/features.js";
import { isOurJournal, preparedUuid } from "../trial/journals.js";
import { textOf } from "../trial/stored-text.js";
import { handleOf } from "./gathering.js";
import { createMissing, rewrite } from "./restoring.js";
import { IMPORTED } from "./spares.js";
import { beginImport, endImport } from "./upkeep.js";

/** The parts of any document's data that matter here. */
interface Source {
  _id: string;
  name: string;
  type?: string;
  system?: TrialText & TrialData["system"];
  ownership?: { default?: number };
  flags?: { [MODULE_ID]?: Record<string, unknown> & { spares?: { created?: number } } };
  pages?: Source[];
  regions?: { behaviors?: Source[] }[];
}

type Sources = Record<string, Source[] | undefined>;

export interface ImportData {
  toCreate: Sources;
  toUpdate: Sources;
}

export interface ImportOptions {
  preImport?: ((data: ImportData) => Promise<void>)[];
  postImport?: (() => Promise<void>)[];
}

type TrialSource = Source & Required<Pick<Source, "system">>;

function isTrial(source: Source): source is TrialSource {
  return source.system !== undefined && (source.type?.startsWith(`${MODULE_ID}.`) ?? false);
}

/** One that cannot be read keeps its definition as it is. */
function forgetPlay(source: TrialSource): void {
  const { definition } = textOf(source);
  const feature = features.find(({ kind }) => source.type === `${MODULE_ID}.${kind}`);
  const opened = feature && parseTrial(feature.engine, { definition, state: "" }, "");
  const read = opened?.ok && (feature?.withoutPlay?.(opened.value.definition) ?? opened.value.definition);
  source.system.definition = read
    ? JSON.stringify(withOwnParty({ definition: read }).definition)
    : definition;
  source.system.state = "";
  for (const key of ["saves", "edit", "written", "spares"])
    Reflect.deleteProperty(source.flags?.[MODULE_ID] ?? {}, key);
}

function prepareScene({ regions = [], flags }: Source): void {
  regions.flatMap(({ behaviors = [] }) => behaviors.filter(isTrial)).forEach(forgetPlay);
  const spares = flags?.[MODULE_ID]?.spares;
  if (spares) spares.created = IMPORTED;
}

function preparePage(page: TrialSource): void {
  const { NONE, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  forgetPlay(page);
  // Building an Adventure makes every page inherit, even one that was hidden in a journal that players read.
  if ((page.ownership?.default ?? INHERIT) === INHERIT) page.ownership = { default: NONE };
}

async function addPrepared(pages: Source[]): Promise<void> {
  const missing = pages.filter(({ _id }) => !findDocument(preparedUuid(_id)));
  const rewrites = pages.filter(isTrial).flatMap((page) => {
    const handle = handleOf(findDocument(preparedUuid(page._id)));
    return handle ? rewrite(handle, page, true) : [];
  });
  await Promise.all([
    createMissing(missing.map((data) => ({ uuid: preparedUuid(data._id), data }))),
    ...rewrites,
  ]);
}

/**
 * Our journals have the same ids in every world, so Foundry would replace all that this GM has prepared and played.
 * They are taken out of the import. The prepared pages join hers, and the other table's play is left behind.
 */
export async function prepareImport(
  { toCreate, toUpdate }: ImportData,
  options: ImportOptions,
): Promise<void> {
  const all = (name: string): Source[] => [toCreate, toUpdate].flatMap((sources) => sources[name] ?? []);
  const [scenes, journals] = [all("Scene"), all("JournalEntry")];
  scenes.forEach(prepareScene);
  journals.flatMap(({ pages = [] }) => pages.filter(isTrial)).forEach(preparePage);
  const prepared = journals.find(({ _id }) => isOurJournal(_id, "prepared"))?.pages ?? [];
  for (const sources of [toCreate, toUpdate])
    if (sources["JournalEntry"])
      sources["JournalEntry"] = sources["JournalEntry"].filter(({ _id }) => !isOurJournal(_id));
  if (prepared.length === 0 && !scenes.some(({ flags }) => flags?.[MODULE_ID]?.spares)) return;

  // Only this tab will know when the import is over.
  await takeOver();
  beginImport();
  (options.postImport ??= []).push(() => addPrepared(prepared).finally(endImport));
}
