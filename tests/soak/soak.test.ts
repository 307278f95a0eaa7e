// A short evening over a bad network. `npm run bench:soak` plays a long one.
import { expect, it } from "vitest";
import { GAMES } from "./games/index.js";
import { soak } from "./soak.js";

const COMMANDS = 600;

it.each([2, 3, 4])(
  "every command is applied once or reported, and all tabs agree (seed %i)",
  async (seed) => {
    const { violations, sendings, effects, ofActingTab, lateWrites } = await soak(seed, COMMANDS);
    expect(violations).toEqual([]);

    const applied = sendings.filter(({ isApplied }) => isApplied);
    expect(applied.length).toBeGreaterThan(COMMANDS / 3);
    expect(new Set(applied.map(({ kind }) => kind)).size).toBe(GAMES.length);
    expect(Math.min(effects.run, ofActingTab, lateWrites)).toBeGreaterThan(0);
  },
);
