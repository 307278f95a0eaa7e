// The world's trials and their links, as the core's graph asks for them.
import { MODULE_ID } from "../../constants.js";
import type { GraphTrial, LinkEnd, LinkFault, World } from "../../core/links/graph.js";
import { type Link, linksIn } from "../../core/links/links.js";
import { sceneIn } from "../map/outlines.js";
import { targetingFor } from "../outcomes/registry.js";
import { resolveTarget } from "../outcomes/resolving.js";
import { doorsFor } from "../outcomes/world.js";
import { parseDocument, type TrialDocument } from "../trial/document.js";
import { features, type TrialHandle } from "../trial/features.js";
import { isFinishedCopy } from "../trial/history.js";
import { isPageInPlay } from "../trial/journals.js";
import { textOf } from "../trial/stored-text.js";

const UUID_IN_JSON = /(?<="uuid":\s*")[^"]+/g;

const known = new WeakMap<TrialDocument, { text: string; mentions: string[]; links?: Link[] }>();

function notesOn(document: TrialDocument): NonNullable<ReturnType<typeof known.get>> {
  const text = textOf(document).definition;
  let notes = known.get(document);
  if (notes?.text !== text) {
    notes = { text, mentions: text.includes('"uuid"') ? (text.match(UUID_IN_JSON) ?? []) : [] };
    known.set(document, notes);
  }
  return notes;
}

function linksOf({ feature, document }: TrialHandle): Link[] {
  const parsed = parseDocument(feature.engine, document);
  return (notesOn(document).links ??= parsed.ok ? linksIn(parsed.value.definition) : []);
}

/** As its outcomes would take it. A lock's `originOf` is slow, as it looks for who stands there. */
function sceneOf({ feature, document }: TrialHandle): Scene | undefined {
  const [held] = feature.locking?.belongsToScene ? feature.locking.targetsOf(document) : [];
  return sceneIn(held?.uuid ?? document.uuid) ?? feature.originOf?.(document)?.scene;
}

/** Links that have lost the same thing share a node, and are mended together. */
export function brokenEnd(link: Link, place: string, fault: LinkFault): LinkEnd {
  return { id: `${fault} ${link.kind} ${place}`, fault };
}

/** A door that is not chosen is the nearest, and a trigger's is whichever adjoins its area. */
function unchosenEnds(link: Link, { feature, document }: TrialHandle): LinkEnd[] {
  const broken = (fault: LinkFault): LinkEnd[] => [
    brokenEnd(link, `${document.uuid} ${link.path.join()}`, fault),
  ];
  if (link.kind !== "door" && link.kind !== "object") return broken("unchosen");
  const origin = feature.originOf?.(document);
  if (!origin) return link.isInward ? [] : broken("unchosen");
  const near = link.isInward
    ? (feature.triggersNear?.(document, link.kind) ?? [])
    : doorsFor({ targets: [], origin });
  if (near.length > 0) return near.map(({ uuid }) => ({ id: uuid }));
  return broken(link.kind === "door" ? "noDoorNear" : "unchosen");
}

export function endsOf(link: Link, handle: TrialHandle, scene = sceneOf(handle)): LinkEnd[] {
  if (!link.target) return unchosenEnds(link, handle);
  const { uuid, document, fault } = resolveTarget(link.kind, link.target, scene);
  if (fault) return [brokenEnd(link, uuid, fault)];
  const meant = document && targetingFor(link.kind)?.meantBy?.(document, scene);
  if (!meant) return [{ id: uuid }];
  return meant.length > 0 ? meant.map((one) => ({ id: one.uuid })) : [brokenEnd(link, uuid, "notPlaced")];
}

export function worldAround(scene: Scene): World & { handles: Map<string, TrialHandle> } {
  const prefix = `${scene.uuid}.`;
  const isOnScene = (id: string): boolean => id.startsWith(prefix);
  const handles = new Map<string, TrialHandle>();
  const trials = features.flatMap((feature) => {
    const placed = new Set(feature.pieces?.placedOn(scene));
    const documents = feature.authoring ? feature.documents().filter((one) => !isFinishedCopy(one)) : [];
    return documents.map((document): GraphTrial => {
      const { uuid: id } = document;
      const handle = { feature, document };
      handles.set(id, handle);
      return {
        id,
        original: foundry.utils.getProperty(document, `flags.${MODULE_ID}.original`) as string | undefined,
        isPlaced: isOnScene(id) || placed.has(document),
        isPlayedCopy: isPageInPlay(document),
        mentions: notesOn(document).mentions,
        links: () => linksOf(handle),
      };
    });
  });
  return {
    handles,
    trials,
    isOnScene,
    endsOf(link, { id, isPlaced }) {
      const handle = handles.get(id);
      return handle ? endsOf(link, handle, isPlaced ? scene : undefined) : [];
    },
  };
}
