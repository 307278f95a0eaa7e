// Whether a board can be crossed, and how safely.
import { type Rules, ruleSetFor } from "../rulesets/index.js";
import type { RouteDefinition } from "./definition.js";
import { kitBonus, missOf } from "./terms.js";
import { pathTo, Terrain, type Way } from "./terrain.js";

export interface Climbing {
  modifier: (skill: string) => number;
  kit?: boolean;
}

export interface SafestRoute {
  /** From a start to an exit. */
  squares: number[];
  /** Of crossing without a fall, from 0 to 1. */
  chance: number;
}

/** DCs play no part in whether there is a way. */
const ANY_RULES: Rules = { ruleSet: "5e", raiseDcs: false };
const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** Without ropes, and before anything has crumbled. */
export function leadsAcross(definition: RouteDefinition): boolean {
  const terrain = new Terrain(definition, ANY_RULES);
  return terrain.shortestPath(terrain.starts()) !== null;
}

/**
 * The chance is exact for a lone climber on the fresh board, who tries again after staying put or catching hold.
 * It leaves out mishaps, ropes, partners and help. A board that has no level is read at level 1.
 * Null when no route leads across.
 */
export function safestRoute(
  definition: RouteDefinition,
  rules: Rules,
  climber: Climbing,
): SafestRoute | null {
  const terrain = new Terrain(definition, rules);
  const chanceOf = stepChances(terrain, ruleSetFor(rules).hasDegrees, climber);
  const starts = terrain.starts();
  const previous = new Map<number, number | null>(starts.map((id) => [id, null]));
  const frontier = new Map<number, Progress>(starts.map((id) => [id, { id, chance: 1, steps: 0 }]));
  const settled = new Set<number>();

  // Dijkstra's search, with chances that multiply in place of lengths that add.
  for (let best = bestOf(frontier); best; best = bestOf(frontier)) {
    const { id, chance, steps } = best;
    if (terrain.square(id).exit) return { squares: pathTo(id, previous), chance };
    frontier.delete(id);
    settled.add(id);
    for (const to of terrain.neighbours(id)) {
      if (settled.has(to)) continue;
      const way = terrain.way(id, to);
      if (typeof way === "string") continue;
      const next = { id: to, chance: chance * chanceOf(id, way), steps: steps + 1 };
      if (!isBetter(next, frontier.get(to))) continue;
      frontier.set(to, next);
      previous.set(to, id);
    }
  }
  return null;
}

interface Progress {
  id: number;
  chance: number;
  steps: number;
}

function isBetter(one: Progress, other: Progress | undefined): boolean {
  return !other || one.chance > other.chance || (one.chance === other.chance && one.steps < other.steps);
}

function bestOf(frontier: Map<number, Progress>): Progress | undefined {
  let best: Progress | undefined;
  for (const one of frontier.values()) if (isBetter(one, best)) best = one;
  return best;
}

/** Gives the chance of taking a step, sooner or later, before falling from it. */
function stepChances(
  terrain: Terrain,
  naturalsShift: boolean,
  { modifier, kit = false }: Climbing,
): (from: number, way: Way) => number {
  const { definition } = terrain;
  const missesOf = (skill: string, dc: number): number[] => {
    const bonus = modifier(skill) + kitBonus(definition, kit, skill);
    return FACES.map((natural) => missOf({ total: natural + bonus, natural }, dc, naturalsShift));
  };
  const shareOf = (misses: number[], counts: (miss: number) => boolean): number =>
    misses.filter(counts).length / FACES.length;

  const withSkill = (skill: string, dc: number, catchDc: number | null): number => {
    const misses = missesOf(skill, dc);
    const catches = catchDc === null ? [] : missesOf(definition.catchHold?.skill ?? skill, catchDc);
    const passes = shareOf(misses, (miss) => miss === 0);
    const slips = shareOf(misses, (miss) => miss >= definition.fall.margin);
    const falls = slips * (1 - shareOf(catches, (miss) => miss === 0));
    return passes === 0 ? 0 : passes / (passes + falls);
  };

  const known = new Map<string, number>();
  return (from, { skills, dc }) => {
    if (dc === null) return 1;
    const catchDc = terrain.catchDc(from);
    const key = `${dc} ${catchDc} ${skills.join()}`;
    const chance = known.get(key) ?? Math.max(...skills.map((skill) => withSkill(skill, dc, catchDc)));
    known.set(key, chance);
    return chance;
  };
}
