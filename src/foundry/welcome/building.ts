// Makes a delve's documents: all of them, or none.
import { type Delve, type DelveTrial, linksIn, withLinks } from "../../core/delve/delve.js";
import { SQUARE } from "../../core/delve/floor-plan.js";
import { partyLevel } from "../../systems/index.js";
import { localize, reportError } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { type Authoring, features } from "../trial/features.js";
import { addPages, preparedJournal, preparedUuid } from "../trial/journals.js";
import { type Report, withProgress } from "../ui/progress.js";
import { deleteParts, type SamplePart, type SampleRecord } from "./record.js";
import { createScene, placeParty } from "./scene.js";

function authoringOf(kind: string): Authoring<unknown> {
  const authoring = features.find((feature) => feature.kind === kind)?.authoring;
  if (!authoring) throw new Error(`The ${kind} feature has not loaded.`);
  return authoring;
}

function hasPage({ kind }: DelveTrial): boolean {
  return authoringOf(kind).documentName === "JournalEntryPage";
}

/** As `Promise.all`, but a failure waits for the rest, so that all that was made can be taken away. */
async function allFinished(tasks: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

/** One with a page takes the party's level when it starts. A hazard, which lives on the map, takes it now. */
async function place(trial: DelveTrial, scene: Scene, page?: TrialDocument): Promise<TrialDocument> {
  const { kind, at, definition } = trial;
  if (!at) throw new Error(`The delve's ${trial.id} has no place.`);
  const point = { x: (at[0] + 0.5) * SQUARE, y: (at[1] + 0.5) * SQUARE };
  const scaled = { ...trial, definition: { ...definition, level: partyLevel() } };
  const placed = await authoringOf(kind).start(scaled, { scene, point }, page);
  if (!placed) throw new Error(localize("TRIALS.Error.notCreated"));
  return placed;
}

/** Each waits only for the hazards that it links to, and adds its own UUID to `uuids`. */
function placeHazards(hazards: DelveTrial[], scene: Scene, uuids: Map<string, string>): Promise<void>[] {
  const placings = new Map<string, Promise<void>>();
  for (const hazard of hazards) {
    const placing = Promise.all(linksIn(hazard).map((id) => placings.get(id))).then(async () => {
      uuids.set(hazard.id, (await place(withLinks(hazard, uuids), scene)).uuid);
    });
    placings.set(hazard.id, placing);
  }
  return [...placings.values()];
}

async function createGuide({ plan, guide }: Delve, uuids: Map<string, string>): Promise<JournalEntry> {
  const journal = await JournalEntry.create({
    name: localize("TRIALS.Welcome.guideName", { name: plan.name }),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: withLinks(guide, uuids).map(({ name, text }, sort) => ({
      name,
      type: "text" as const,
      text: { content: text },
      sort,
    })),
  });
  if (!journal) throw new Error(localize("TRIALS.Error.notCreated"));
  return journal;
}

/** The pages' UUIDs are chosen first, so that the hazards can link to them and one write can make them all. */
async function createAll(delve: Delve, made: SamplePart[], report: Report): Promise<SampleRecord> {
  const { scene, uuids } = await createScene(delve.plan);
  made.push(scene);
  report(0.2);
  const onPages = delve.trials.filter(hasPage).map((trial) => ({ trial, _id: foundry.utils.randomID() }));
  for (const { trial, _id } of onPages) uuids.set(trial.id, preparedUuid(_id));
  const hazards = delve.trials.filter((trial) => !hasPage(trial));
  await allFinished([...placeHazards(hazards, scene, uuids), placeParty(scene, delve.plan)]);
  report(0.4);

  const pages = await addPages(
    "prepared",
    onPages.map(({ trial, _id }) => ({ ...authoringOf(trial.kind).dataOf(withLinks(trial, uuids)), _id })),
  );
  made.push(...pages);
  if (pages.length < onPages.length) throw new Error(localize("TRIALS.Error.notCreated"));
  report(0.7);
  const placings = onPages.flatMap(({ trial, _id }) => {
    const page = pages.find(({ uuid }) => uuid === preparedUuid(_id));
    return trial.at ? place(withLinks(trial, uuids), scene, page) : [];
  });
  const writing = createGuide(delve, uuids);
  await allFinished([...placings, writing.then((journal) => made.push(journal))]);
  const guide = await writing;
  report(0.9);
  const [opening, closing] = [uuids.get(delve.opening) ?? "", uuids.get(delve.closing)];
  return {
    scene: scene.uuid,
    guide: guide.uuid,
    opening,
    closing,
    pages: pages.map(({ uuid, name }) => ({ uuid, name })),
  };
}

/** `keep` is the last step, and if that fails too, nothing is left. */
export async function buildDelve(
  delve: Delve,
  keep: (record: SampleRecord) => Promise<unknown>,
): Promise<void> {
  const hadJournal = preparedJournal() !== undefined;
  const made: SamplePart[] = [];
  try {
    await withProgress(localize("TRIALS.Working.building"), async (report) =>
      keep(await createAll(delve, made, report)),
    );
  } catch (error) {
    await deleteParts(made).catch(reportError);
    if (!hadJournal && preparedJournal()?.pages.size === 0) await preparedJournal()?.delete();
    throw error;
  }
}
