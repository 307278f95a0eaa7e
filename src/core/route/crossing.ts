// Whether there is a way across: on a fresh board, and for each climber as play changes it.
import type { Rules } from "../rulesets/index.js";
import type { RouteDefinition } from "./definition.js";
import { inabilityOf, isInPlay, ropesLeft } from "./queries.js";
import { squaresInSight, surroundings } from "./sight.js";
import type { Climber, StartedRoute } from "./state.js";
import { Terrain } from "./terrain.js";

/** DCs play no part in whether there is a way. */
const ANY_RULES: Rules = { ruleSet: "5e", raiseDcs: false };

/** Each is also a refusal, with its sentence. */
export type CrossingFault = "noStart" | "noExit" | "noWayAcross";

/** Null if a party can cross the fresh board, with its ropes if need be. */
export function whyUncrossable(definition: RouteDefinition): CrossingFault | null {
  const terrain = new Terrain(definition, ANY_RULES);
  const starts = terrain.starts();
  if (starts.length === 0) return "noStart";
  if (terrain.exits().length === 0) return "noExit";
  if (terrain.shortestPath(starts)) return null;
  const roped = definition.rope ? withEveryRope(terrain, starts, stepsFrom) : terrain;
  return roped.shortestPath(starts) ? null : "noWayAcross";
}

/** Those in play whom no luck and no rope can bring across. While any rope is left, it is taken to be enough. */
export function strandedClimbers(route: StartedRoute): Climber[] {
  const terrain = Terrain.of(route);
  const inPlay = route.state.climbers.filter(isInPlay);
  const inSight = squaresInSight(route);
  const cutOff = cutOffAmong(inPlay, terrain, inSight);
  if (cutOff.length === 0 || ropesLeft(route) === 0) return cutOff;

  const fixers = inPlay.filter((climber) => !inabilityOf(route.state, climber));
  const origins = fixers.flatMap((climber) => originsOf(climber, terrain));
  const trails = fixers.flatMap(({ trail }) => trail);
  return cutOffAmong(cutOff, withEveryRope(terrain.withRopes(trails), origins, stepsAndFallFrom), inSight);
}

type Onward = (terrain: Terrain, from: number) => number[];

function stepsFrom(terrain: Terrain, from: number): number[] {
  return terrain.waysFrom(from).map(({ to }) => to);
}

/** A fall can be the way out of a dead end. */
function stepsAndFallFrom(terrain: Terrain, from: number): number[] {
  const ways = terrain.waysFrom(from);
  const steps = ways.map(({ to }) => to);
  if (ways.every(({ dc }) => dc === null)) return steps;
  return [...originsOf({ place: terrain.landingFrom(from).to }, terrain), ...steps];
}

function originsOf({ place }: Pick<Climber, "place">, terrain: Terrain): number[] {
  if (place === "waiting") return terrain.starts();
  return typeof place === "number" ? [place] : [];
}

/** A way that leads out of sight may lead across, for all that players know. */
function cutOffAmong(climbers: Climber[], terrain: Terrain, inSight: Set<number> | null): Climber[] {
  const leadsAcross = new Set(terrain.exits());
  const [goal] = leadsAcross;
  if (goal === undefined) return climbers;

  // This runs after every step, so it heads for an exit first, and on an open board looks at few squares.
  const findsWay = (origins: number[], onward: Onward): boolean => {
    const seen = new Set(origins);
    const ahead = [...origins];
    for (let id = ahead.pop(); id !== undefined; id = ahead.pop()) {
      if (leadsAcross.has(id)) return true;
      if (inSight && surroundings(terrain.definition.grid, id).some((one) => !inSight.has(one))) return true;
      const next = onward(terrain, id).filter((to) => !seen.has(to));
      for (const to of next) seen.add(to);
      ahead.push(...next.sort((a, b) => terrain.distance(b, goal) - terrain.distance(a, goal)));
    }
    return false;
  };
  return climbers.filter((climber) => {
    const origins = originsOf(climber, terrain);
    return !findsWay(origins, stepsFrom) && !findsWay(origins, stepsAndFallFrom);
  });
}

/** The board with a rope fixed at every square that can be reached, and then at those that the ropes lead to. */
function withEveryRope(fresh: Terrain, origins: number[], onward: Onward): Terrain {
  const reached = new Set(origins);
  let terrain = fresh;
  for (let roped = 0; roped < reached.size;) {
    const covered = [...reached].slice(roped).flatMap((id) => terrain.ropeFrom(id));
    roped = reached.size;
    terrain = terrain.withRopes(covered);
    for (const id of reached) {
      if (!terrain.square(id).exit) for (const to of onward(terrain, id)) reached.add(to);
    }
  }
  return terrain;
}
