// Makes a delve's documents: all of them, or none.
import { type Delve, type DelveTrial, withLinks } from "../../core/delve/delve.js";
import { SQUARE } from "../../core/delve/floor-plan.js";
import { partyLevel } from "../../systems/index.js";
import { localize, reportError } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { type Authoring, features } from "../trial/features.js";
import { addPage, preparedJournal } from "../trial/journals.js";
import type { SamplePart, SampleRecord } from "./record.js";
import { addPlaces, createScene, placeParty } from "./scene.js";

function authoringOf(kind: string): Authoring<unknown> {
  const authoring = features.find((feature) => feature.kind === kind)?.authoring;
  if (!authoring) throw new Error(`The ${kind} feature has not loaded.`);
  return authoring;
}

/** One with a page takes the party's level when it starts. A hazard, which lives on the map, takes it now. */
async function createTrial(
  trial: DelveTrial,
  scene: Scene,
  pages: TrialDocument[],
  made: SamplePart[],
): Promise<TrialDocument> {
  const { kind, at, definition } = trial;
  const hasPage = authoringOf(kind).documentName === "JournalEntryPage";
  const page = hasPage ? await addPage("prepared", authoringOf(kind).dataOf(trial)) : undefined;
  if (page) for (const list of [pages, made]) list.push(page);
  if (page && !at) return page;
  if (!at) throw new Error(`The delve's ${trial.id} has no place.`);
  const point = { x: (at[0] + 0.5) * SQUARE, y: (at[1] + 0.5) * SQUARE };
  const scaled = { ...trial, definition: { ...definition, level: partyLevel() } };
  const placed = await authoringOf(kind).start(scaled, { scene, point }, page);
  if (!placed) throw new Error(localize("TRIALS.Error.notCreated"));
  return placed;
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

async function createAll(delve: Delve, made: SamplePart[]): Promise<SampleRecord> {
  const scene = await createScene(delve.plan);
  made.push(scene);
  const uuids = await addPlaces(scene, delve.plan);
  const pages: TrialDocument[] = [];
  for (const trial of delve.trials) {
    const document = await createTrial(withLinks(trial, uuids), scene, pages, made);
    uuids.set(trial.id, document.uuid);
  }
  const guide = await createGuide(delve, uuids);
  made.push(guide);
  await placeParty(scene, delve.plan);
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
    await keep(await createAll(delve, made));
  } catch (error) {
    // The scene goes first, so that nothing sets about taking a deleted puzzle's pieces off it.
    for (const part of made) await part.delete().catch(reportError);
    if (!hadJournal && preparedJournal()?.pages.size === 0) await preparedJournal()?.delete();
    throw error;
  }
}
