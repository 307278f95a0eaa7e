// Pours a unit at a time, in every way, and then works back from the goal.
import { unless } from "./reading.js";

export const CASES = {
  "no input": {},
  easy: { difficulty: "easy" },
  hard: { difficulty: "hard" },
  "her sizes": { capacities: "12, 7, 5" },
  "four vessels": { capacities: [24, 13, 11, 5] },
  "her start": { capacities: [10, 7, 4], start: [5, 5, 1] },
  "her goal": { goal: 7 },
};

function poursFrom(state, capacities) {
  return [...capacities.keys()].flatMap((from) =>
    capacities.map((capacity, to) => {
      const held = state.split(" ").map(Number);
      for (; from !== to && held[from] > 0 && held[to] < capacity; held[from]--) held[to]++;
      return held.join(" ");
    }),
  );
}

export function faultsOf({ capacities, start, goal, moves }, options) {
  const onward = new Map([[start.join(" "), []]]);
  for (const state of onward.keys()) {
    onward.set(state, poursFrom(state, capacities));
    for (const next of onward.get(state)) if (!onward.has(next)) onward.set(next, []);
  }
  const toGo = new Map();
  let found = [...onward.keys()].filter((state) => state.split(" ").includes(String(goal)));
  for (let pours = 0; found.length > 0; pours++) {
    for (const state of found) toGo.set(state, pours);
    found = [...onward.keys()].filter(
      (state) => !toGo.has(state) && onward.get(state).some((next) => toGo.has(next)),
    );
  }
  const fewest = toGo.get(start.join(" "));
  return unless({
    [`it takes ${fewest} moves and says ${moves}`]: fewest === moves,
    "it is solved, or one move away": fewest > 1,
    "players can pour it out of reach": toGo.size === onward.size,
    "a vessel overflows": start.every((held, vessel) => held <= capacities[vessel]),
    "it is not her goal": goal === (options.goal ?? goal),
  });
}
