// Aims broken links elsewhere or removes them, as an editor would save it.
import { sceneGraph } from "../../core/links/graph.js";
import { type Link, retargeted } from "../../core/links/links.js";
import type { Target } from "../../core/trial/outcomes.js";
import { listOf, localize, notify } from "../../text.js";
import { chooseTarget } from "../editors/picker.js";
import { confirm } from "../forms/dialogs.js";
import { sceneIn } from "../map/outlines.js";
import { withLinksWithin } from "../outcomes/links.js";
import { editsOf, saveEdits } from "../pages/saving.js";
import { storedDraft } from "../trial/document.js";
import type { TrialHandle } from "../trial/features.js";
import { endsOf, worldAround } from "./world.js";

/** `end` is the id of the node that they lead to. */
function linksTo(end: string, scene: Scene): { link?: Link; holders: TrialHandle[] } {
  const world = worldAround(scene);
  const edges = sceneGraph(world).edges.filter((edge) => edge.end.id === end);
  const holders = [...new Set(edges.map(({ holder }) => holder))];
  return { link: edges[0]?.link, holders: holders.flatMap((id) => world.handles.get(id) ?? []) };
}

async function save(handle: TrialHandle, end: string, target: Target | null): Promise<void> {
  const { feature, document } = handle;
  const before = storedDraft(feature.engine, document);
  if (!before) return;
  const isMeant = (link: Link): boolean => endsOf(link, handle).some(({ id }) => id === end);
  const scene = sceneIn(document.uuid);
  const [within = null] = target ? (scene ? withLinksWithin([target], scene) : [target]) : [];
  const after = { ...before, definition: retargeted(before.definition, isMeant, within) };
  await saveEdits(feature.engine, document, editsOf(before, after), {});
}

/** The links are looked for anew, since another GM may have edited or mended them while the question stood open. */
async function saveAll(end: string, scene: Scene, target: Target | null): Promise<void> {
  const { holders } = linksTo(end, scene);
  if (holders.length === 0) notify("info", localize("TRIALS.Diagram.mendedMeanwhile"));
  await Promise.all(holders.map((handle) => save(handle, end, target)));
}

export async function mendLinks(end: string, scene: Scene, asker: HTMLElement): Promise<void> {
  const { link } = linksTo(end, scene);
  const target = link && (await chooseTarget(link.kind, { asker, insteadOf: link.target?.name }));
  if (target) await saveAll(end, scene, target);
}

export async function removeLinks(end: string, scene: Scene): Promise<void> {
  const { link, holders } = linksTo(end, scene);
  if (!link?.target) return;
  const trials = listOf([...new Set(holders.map(({ document }) => document.name))]);
  const question = localize("TRIALS.Diagram.confirmRemove", { name: link.target.name, trials });
  if (await confirm("TRIALS.Diagram.removeTitle", question)) await saveAll(end, scene, null);
}
