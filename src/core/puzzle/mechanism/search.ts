// The breadth-first search of every mechanism that needs one.

/** How a mechanism stands: a small whole number for each part that moves. */
export type Position = readonly number[];

export interface Search<Step> {
  start: Position;
  stepsFrom(position: Position): [step: Step, next: Position][];
}

export interface Reached<Step> {
  position: Position;
  /** The fewest that lead here. */
  moves: number;
  last?: { step: Step; from: Reached<Step> };
}

/** Each position that can be reached, the nearest first. */
export function* explore<Step>(search: Search<Step>): Generator<Reached<Step>, void, void> {
  const queue: Reached<Step>[] = [{ position: search.start, moves: 0 }];
  const seen = new Set([search.start.join()]);
  for (const from of queue) {
    yield from;
    for (const [step, position] of search.stepsFrom(from.position)) {
      const key = position.join();
      if (!seen.has(key)) queue.push({ position, moves: from.moves + 1, last: { step, from } });
      seen.add(key);
    }
  }
}

function wayTo<Step>({ last }: Reached<Step>): Step[] {
  return last ? [...wayTo(last.from), last.step] : [];
}

/** Null if there is no way. */
export function shortestWay<Step>(
  search: Search<Step>,
  isGoal: (position: Position) => boolean,
): Step[] | null {
  for (const reached of explore(search)) if (isGoal(reached.position)) return wayTo(reached);
  return null;
}
