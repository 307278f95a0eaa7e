// What sets off what on one scene: its own trials, those that reach it, and all that any of them reach.
import type { Link } from "./links.js";

/** Why a link leads nowhere. Only `unchosen` may be meant, as it leaves the outcome to the GM. */
export type LinkFault =
  | "deleted"
  | "sceneDeleted"
  | "notInPack"
  | "noScene"
  | "notADoor"
  | "wrongKind"
  | "notPlaced"
  | "noDoorNear"
  | "unchosen";

/** What a link leads to. */
export interface LinkEnd {
  id: string;
  fault?: LinkFault;
}

export interface GraphTrial {
  id: string;
  /** What it is a copy of. */
  original?: string;
  /** It stands on the scene. */
  isPlaced: boolean;
  /** The ids that its text names, so that one which has nothing to do with the scene is never read. */
  mentions: string[];
  /** It is being played as a copy, and so is shown beside its original. */
  isPlayedCopy: boolean;
  links(): Link[];
}

export interface World {
  trials: GraphTrial[];
  isOnScene(id: string): boolean;
  /** A trap's Item leads to each of its placed copies. */
  endsOf(link: Link, trial: GraphTrial): LinkEnd[];
}

export interface GraphEdge {
  from: string;
  to: string;
  /** The trial whose definition has the link. */
  holder: string;
  link: Link;
  end: LinkEnd;
}

export interface Graph {
  nodes: string[];
  edges: GraphEdge[];
}

function indexBy(trials: GraphTrial[], keysOf: (trial: GraphTrial) => string[]): Map<string, GraphTrial[]> {
  const index = new Map<string, GraphTrial[]>();
  for (const trial of trials)
    for (const key of keysOf(trial)) (index.get(key) ?? index.set(key, []).get(key))?.push(trial);
  return index;
}

function edgesFrom(trial: GraphTrial, world: World): GraphEdge[] {
  return trial.links().flatMap((link) =>
    world.endsOf(link, trial).map((end) => {
      const [from, to] = link.isInward ? [end.id, trial.id] : [trial.id, end.id];
      return { from, to, holder: trial.id, link, end };
    }),
  );
}

/** A trial elsewhere that only shares a challenge or a macro with this scene is left out. */
export function sceneGraph(world: World): Graph {
  const { trials } = world;
  const read = new Map<GraphTrial, GraphEdge[]>();
  const edgesOf = (trial: GraphTrial): GraphEdge[] =>
    (read.has(trial) ? read : read.set(trial, edgesFrom(trial, world))).get(trial) ?? [];

  const shown = new Map(trials.filter(({ isPlaced }) => isPlaced).map((trial) => [trial.id, trial]));
  const addIfReaching = (trial: GraphTrial): void => {
    const reaches = ({ end }: GraphEdge): boolean => shown.has(end.id) || world.isOnScene(end.id);
    if (!shown.has(trial.id) && edgesOf(trial).some(reaches)) shown.set(trial.id, trial);
  };
  for (const trial of trials) if (trial.mentions.some((id) => world.isOnScene(id))) addIfReaching(trial);
  const naming = indexBy(trials, ({ mentions }) => mentions);
  // A Map's loop also meets what is added on the way.
  for (const { id, original = id } of shown.values())
    for (const name of new Set([id, original])) naming.get(name)?.forEach(addIfReaching);

  const byId = new Map(trials.map((trial) => [trial.id, trial]));
  const copies = indexBy(trials, ({ original, isPlayedCopy }) =>
    original && isPlayedCopy ? [original] : [],
  );
  const edges: GraphEdge[] = [];
  for (const trial of shown.values()) {
    for (const copy of copies.get(trial.id) ?? []) if (edgesOf(copy).length > 0) shown.set(copy.id, copy);
    for (const edge of edgesOf(trial)) {
      edges.push(edge);
      const reached = byId.get(edge.end.id);
      if (reached) shown.set(reached.id, reached);
    }
  }
  return { nodes: [...new Set([...shown.keys(), ...edges.map(({ end }) => end.id)])], edges };
}
