// Puts a scene's graph into words, as plain data that can be compared with the last.
import { type GraphEdge, sceneGraph } from "../../core/links/graph.js";
import type { Link } from "../../core/links/links.js";
import { localize } from "../../text.js";
import { nameOnMap } from "../map/names.js";
import { sceneIn } from "../map/outlines.js";
import { documentNameOf } from "../outcomes/links.js";
import type { TargetType } from "../outcomes/registry.js";
import { targetOf } from "../outcomes/resolving.js";
import { findDocument, parseDocument } from "../trial/document.js";
import { type TrialHandle, typeOf } from "../trial/features.js";
import { isPageInPlay } from "../trial/journals.js";
import { worldAround } from "./world.js";

export interface DiagramNode {
  id: string;
  name: string;
  /** What it is, or why the link to it is broken. */
  caption: string;
  icon: string;
  /** For its colour. */
  style: string;
  /** Given where it is the end of a link that leads nowhere. */
  loose?: { isBroken: boolean; canRemove: boolean };
}

export interface DiagramEdge {
  from: string;
  to: string;
  when: string;
  what: string;
  isBroken: boolean;
}

export interface DiagramView {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
}

const ICONS: Record<string, string | undefined> = {
  trap: "fa-skull-crossbones",
  hazard: "fa-triangle-exclamation",
  challenge: "fa-dice-d20",
  route: "fa-route",
  puzzle: "fa-puzzle-piece",
  lock: "fa-lock",
};

const THING_ICONS: Record<TargetType, string> = {
  Wall: "fa-door-closed",
  Token: "fa-circle-user",
  Region: "fa-draw-polygon",
  RegionBehavior: "fa-triangle-exclamation",
  Tile: "fa-cubes",
  AmbientLight: "fa-lightbulb",
  AmbientSound: "fa-music",
  Actor: "fa-user",
  Item: "fa-suitcase",
  Macro: "fa-code",
  RollTable: "fa-table-list",
  JournalEntryPage: "fa-file-lines",
};

function captionOf(id: string, scene: Scene, ...parts: (string | false)[]): string {
  const other = sceneIn(id);
  return [...parts, other && other !== scene && other.name].filter(Boolean).join(" · ");
}

function trialLook(type: string): Pick<DiagramNode, "icon" | "style"> & { label: string } {
  return {
    label: localize(["TRIALS", "FileType", type].join(".")),
    icon: ICONS[type] ?? "fa-dungeon",
    style: type,
  };
}

function trialNode({ feature, document }: TrialHandle, scene: Scene): DiagramNode {
  const { uuid: id } = document;
  const parsed = parseDocument(feature.engine, document);
  const { label, ...look } = trialLook(parsed.ok ? typeOf(feature, parsed.value.definition) : feature.kind);
  const note = parsed.ok
    ? isPageInPlay(document) && localize("TRIALS.Diagram.inPlay")
    : localize("TRIALS.Diagram.unreadable");
  return {
    id,
    name: targetOf(feature.kind, document).name,
    caption: captionOf(id, scene, label, note),
    ...look,
  };
}

function endNode({ end: { id, fault }, link: { kind, target } }: GraphEdge, scene: Scene): DiagramNode {
  if (fault) {
    const isBroken = fault !== "unchosen";
    return {
      id,
      name: target?.name || localize(`TRIALS.PickerTitle.${kind}`),
      caption: localize(`TRIALS.LinkFault.${fault}`),
      icon: isBroken ? "fa-link-slash" : "fa-question",
      style: isBroken ? "broken" : "unchosen",
      loose: { isBroken, canRemove: target !== null },
    };
  }
  const document = findDocument(id);
  const name = document ? nameOnMap(document) : (target?.name ?? "");
  const inPack = !document && localize("TRIALS.Diagram.inPack");
  if (kind in ICONS) {
    const { label, ...look } = trialLook(kind);
    return { id, name, caption: captionOf(id, scene, label, inPack), ...look };
  }
  const written = documentNameOf(id) ?? "";
  const type: TargetType = written in THING_ICONS ? (written as TargetType) : "Item";
  const caption = captionOf(id, scene, thingLabel(type), inPack);
  return { id, name, caption, icon: THING_ICONS[type], style: "thing" };
}

function thingLabel(type: TargetType): string {
  return localize(`TRIALS.TargetType.${type}`);
}

function wordsOf({ when, part, verb }: Link): Pick<DiagramEdge, "when" | "what"> {
  const moment = localize(`TRIALS.LinkMoment.${when}`);
  return {
    when: localize(part ? "TRIALS.Diagram.whenIn" : "TRIALS.Diagram.when", { moment, part }),
    what: localize(`TRIALS.LinkVerb.${verb}`),
  };
}

export function diagramOf(scene: Scene): DiagramView {
  const world = worldAround(scene);
  const graph = sceneGraph(world);
  const reaching = new Map(graph.edges.map((edge) => [edge.end.id, edge]));
  const nodes = graph.nodes.flatMap((id) => {
    const [handle, edge] = [world.handles.get(id), reaching.get(id)];
    return handle ? trialNode(handle, scene) : edge ? endNode(edge, scene) : [];
  });
  const edges = graph.edges.map(({ from, to, link, end: { fault } }) => ({
    from,
    to,
    ...wordsOf(link),
    isBroken: fault !== undefined && fault !== "unchosen",
  }));
  return { nodes, edges };
}
