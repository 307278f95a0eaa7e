// Each feature's real rules, with definitions to play, a world to play them in, and what a user might do next.
import * as v from "valibot";
import { challenge, groupCheck } from "./challenge.js";
import { complexHazard, hazard } from "./hazard.js";
import { lock } from "./lock.js";
import { party } from "./party.js";
import { lever, mechanism, puzzle } from "./puzzle.js";
import { route } from "./route.js";

/** These have far less to go wrong, or share their rules with another game. */
export const SMALL_GAMES = [groupCheck, complexHazard, mechanism, lever, lock];

export const GAMES = [challenge, hazard, route, puzzle, ...SMALL_GAMES, party];

// As they are stored, with every default filled in.
for (const game of GAMES)
  game.definitions = game.definitions.map((written) => v.parse(game.engine.definitionSchema, written));
