// The acting tab keeps scenes and puzzles in step, as either is copied, imported, edited or deleted.
import * as v from "valibot";
import { puzzleEngine } from "../../../core/puzzle/play/engine.js";
import { reportError } from "../../../text.js";
import { isActingTab, onTakeover } from "../../authority/acting-tab.js";
import { Queue } from "../../authority/queue.js";
import { onActingTab } from "../../authority/takeover.js";
import { findDocument, storedDraft } from "../../trial/document.js";
import { addPage, deletePage, preparedUuid } from "../../trial/journals.js";
import { copyIdOn, lockingOnly } from "../../trial/scene-copies.js";
import { debounced, onChangesTo } from "../../ui/refresh.js";
import { lockDoors } from "../doors.js";
import { isPuzzlePage, PUZZLE_TYPE, type PuzzlePage } from "../model.js";
import { puzzleLocking } from "../play/locked-door.js";
import {
  type Placement,
  type PlacementChange,
  placedOf,
  placementsOn,
  storePlacements,
} from "./placements.js";
import { spareOf } from "./placing.js";

const spareSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    system: v.object({
      description: v.object({ value: v.string(), gm: v.string() }),
      definition: v.string(),
    }),
  }),
);

/** The UUIDs of pages that this tab saw deleted. Any other that is missing was never brought into this world. */
const deleted = new Set<string>();

function pageOf({ page }: Placement): PuzzlePage | undefined {
  const found = findDocument(page);
  return found && isPuzzlePage(found) ? found : undefined;
}

/** Its links lead to this scene's own doors, traps and mechanisms. */
async function copyFor(scene: Scene, placement: Placement, all: Placement[]): Promise<[string, Placement][]> {
  const spare = all.reduce(
    (text, other) => text.replaceAll(other.page, preparedUuid(copyIdOn(scene, other.page))),
    placement.spare.replaceAll(`Scene.${placement.scene}`, scene.uuid),
  );
  const data = v.safeParse(spareSchema, spare);
  if (!data.success) return [];
  const id = copyIdOn(scene, placement.page);
  const [original, { system }] = [pageOf(placement), data.output];
  const name = original ? `${data.output.name} (${scene.name})` : data.output.name;
  if (original && !puzzleLocking.opensAlone?.(original))
    system.definition = lockingOnly(scene, system.definition, puzzleLocking.field);
  const copy = { ...placement, page: preparedUuid(id), scene: scene.id ?? "", spare, ownsPage: true };
  await lockDoors(
    pageOf(copy) ?? (await addPage("prepared", { ...data.output, _id: id, name, type: PUZZLE_TYPE })),
  );
  return [[copy.page, copy]];
}

async function tidy(scene: Scene): Promise<void> {
  const placements = placementsOn(scene);
  const isHome = (one: Placement): boolean => one.scene === scene.id;
  const gone = placements.filter((one) => isHome(one) && !pageOf(one) && deleted.has(one.page));
  const strays = placements.filter((one) => !gone.includes(one) && !(isHome(one) && pageOf(one)));
  const changes: [string, PlacementChange][] = [];
  for (const placement of placements.filter(isHome)) {
    const page = pageOf(placement);
    const draft = page && storedDraft(puzzleEngine, page);
    if (draft && spareOf(draft) !== placement.spare)
      changes.push([placement.page, { spare: spareOf(draft) }]);
  }
  for (const stray of strays) changes.push(...(await copyFor(scene, stray, strays)));
  const removed = [...gone, ...strays]
    .map(({ page }) => page)
    .filter((page) => !changes.some(([kept]) => kept === page));
  if (changes.length + removed.length > 0) await storePlacements(scene, Object.fromEntries(changes), removed);
}

const queue = new Queue();

function tidyAll(): Promise<void> {
  return queue.add(async () => {
    for (const scene of game.scenes.contents) if (isActingTab()) await tidy(scene);
  });
}

/** A puzzle that the GM made herself stays among those prepared. */
function onSceneDeleted(scene: Scene): void {
  const own = placementsOn(scene).filter((one) => one.ownsPage && one.scene === scene.id && !scene.pack);
  const pages = own.flatMap((one) => pageOf(one) ?? []).filter((page) => !placedOf(page));
  if (pages.length > 0) onActingTab(() => Promise.all(pages.map(deletePage)));
}

export function keepPlacements(): void {
  if (!game.user.isGM) return;
  Hooks.on("deleteJournalEntryPage", ({ uuid }) => void deleted.add(uuid));
  Hooks.on("deleteJournalEntry", ({ pages }) => pages.forEach(({ uuid }) => void deleted.add(uuid)));
  Hooks.on("deleteScene", onSceneDeleted);
  // Once no scene names it, a scene that does has been imported since.
  Hooks.on("updateScene", () => {
    const named = game.scenes.contents.flatMap(placementsOn).map(({ page }) => page);
    for (const uuid of deleted) if (!named.includes(uuid)) deleted.delete(uuid);
  });
  onChangesTo(
    ["Scene", "JournalEntry", "JournalEntryPage"],
    debounced(() => tidyAll().catch(reportError)),
  );
  onTakeover(tidyAll);
}
