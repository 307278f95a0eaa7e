// All that a link of one kind could lead to, in the picker's order: the viewed scene's, the world's, then the rest.
import { MODULE_ID } from "../../constants.js";
import { numberedApart } from "../../core/geometry/whereabouts.js";
import type { Target } from "../../core/trial/outcomes.js";
import { localize } from "../../text.js";
import { withNumber } from "../map/names.js";
import { type LinkedDocument, type Targeting, targetingFor, type TargetType } from "../outcomes/registry.js";
import { targetOf } from "../outcomes/resolving.js";
import { folderOf } from "../trial/folders.js";
import { isFinishedCopy } from "../trial/history.js";
import { mayHoldPages } from "../trial/packs.js";

export interface Candidate extends Target {
  /** Its scene, its journal or its compendium. */
  group: string;
  /** Its name, numbered if another in its group has the same. */
  label: string;
  /** Its sub-type or its folder. */
  detail: string;
}

interface Listed extends LinkedDocument {
  readonly type?: string;
  readonly folder?: { name: string } | string | null;
}

interface Pack {
  collection: string;
  title: string;
  documentName: string;
  visible: boolean;
  locked: boolean;
  index: { contents: Listed[] };
  getDocuments(): Promise<JournalEntry[]>;
}

const ON_SCENE: Partial<Record<TargetType, (scene: Scene) => LinkedDocument[]>> = {
  Wall: (scene) => scene.walls.filter(({ door }) => door !== CONST.WALL_DOOR_TYPES.NONE),
  Token: (scene) => scene.tokens.contents,
  Region: (scene) => scene.regions.contents,
  RegionBehavior: (scene) => scene.regions.contents.flatMap(({ behaviors }) => behaviors.contents),
  Tile: (scene) => scene.tiles.contents,
  // The module deletes a hazard's glow, and makes it anew.
  AmbientLight: (scene) => scene.lights.filter((light) => !light.getFlag(MODULE_ID, "glow")),
  AmbientSound: (scene) => scene.sounds.contents,
};

const IN_WORLD: Partial<Record<TargetType, () => LinkedDocument[]>> = {
  Actor: () => game.actors.contents,
  Item: () => game.items.contents,
  Macro: () => game.macros.contents,
  RollTable: () => game.tables.contents,
};

const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

function detailOf(listed: Listed, documentName: string): string {
  if (!(documentName in IN_WORLD)) return folderOf(listed);
  const { type, folder } = listed;
  const label = documentName === "Item" && type && (CONFIG.Item.typeLabels as Record<string, string>)[type];
  return [label && localize(label), folderOf(listed) || (typeof folder === "object" && folder?.name)]
    .filter(Boolean)
    .join(" · ");
}

function grouped(group: string, rows: Omit<Candidate, "group" | "label">[]): Candidate[] {
  const labels = numberedApart(
    rows.map(({ name }) => name),
    withNumber,
  );
  return rows
    .map((row, index) => ({ ...row, group, label: labels[index] ?? "" }))
    .sort((a, b) => inOrder(a.label, b.label));
}

function offered(kind: string, targeting: Targeting, group: string, documents: object[]): Candidate[] {
  const { accept, isListed = () => true } = targeting;
  const rows = (documents as (Listed & { documentName: string })[])
    .filter((one) => accept(one) === one && isListed(one) && !isFinishedCopy(one))
    .map((one) => ({ ...targetOf(kind, one), detail: detailOf(one, one.documentName) }));
  return grouped(group, rows);
}

function packsOf(types: readonly string[]): Pack[] {
  const packs = game.packs.contents as unknown as Pack[];
  return packs.filter(({ documentName, visible }) => visible && types.includes(documentName));
}

/** One group at a time, since a large world's would hold up the picker. */
export function* candidatesFor(
  kind: string,
  targeting = targetingFor(kind),
): Generator<Candidate[] | Promise<Candidate[]>> {
  if (!targeting) return;
  const { among, isInPacks, isListed = () => true } = targeting;
  const onScene = (scene: Scene, group: string): Candidate[] =>
    offered(
      kind,
      targeting,
      group,
      among.flatMap((type) => ON_SCENE[type]?.(scene) ?? []),
    );
  const hasPages = among.includes("JournalEntryPage");

  const viewed = game.scenes.current;
  if (viewed) yield onScene(viewed, localize("TRIALS.Picker.thisScene", { name: viewed.name }));
  const own = among.flatMap((type) => IN_WORLD[type]?.() ?? []);
  yield offered(kind, targeting, localize("TRIALS.Picker.world"), own);
  if (hasPages)
    for (const { name, pages } of game.journal.contents) yield offered(kind, targeting, name, pages.contents);
  for (const scene of game.scenes.contents) if (scene !== viewed) yield onScene(scene, scene.name);
  if (!isInPacks) return;

  for (const { title, index, documentName } of packsOf(among)) {
    const listed = index.contents.filter(isListed);
    const rows = listed.map((one) => ({
      uuid: one.uuid,
      name: one.name ?? "",
      detail: detailOf(one, documentName),
    }));
    yield grouped(title, rows);
  }
  // Our own journals are trials and the manual, and neither is a page to show the players.
  const isFetched = (pack: Pack): boolean =>
    pack.collection.startsWith(`${MODULE_ID}.`) ? kind !== "page" : mayHoldPages(pack);
  const fetching = (hasPages ? packsOf(["JournalEntry"]).filter(isFetched) : []).map(async (pack) => {
    const pages = (await pack.getDocuments()).flatMap((journal) => journal.pages.contents);
    return offered(kind, targeting, pack.title, pages);
  });
  yield Promise.all(fetching).then((groups) => groups.flat());
}
