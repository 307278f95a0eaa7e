import { closest } from "fastest-levenshtein";
import { say } from "../messages.js";
import type { Problem } from "../schema.js";
import type { ChallengeDefinition } from "./definition.js";

export function faultsInChallenge({ approaches }: ChallengeDefinition): Problem[] {
  const ids = approaches.map(({ id }) => id);
  return approaches.flatMap(({ unlocks }, index) =>
    unlocks
      .filter((id) => !ids.includes(id))
      .map((value) => ({
        path: `approaches.${index}.unlocks`,
        message: say("TRIALS.Files.noSuchApproach", { value, nearest: closest(value, ids) }),
      })),
  );
}
