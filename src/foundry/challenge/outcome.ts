import { created, started } from "../outcomes/documents.js";
import { forEachTarget, type OutcomeHandler, pagesTakenBy } from "../outcomes/registry.js";
import { startPage } from "../pages/starting.js";
import { challengeIn, type ChallengePage } from "./model.js";
import { challenges, startAgainst } from "./pages.js";

export const challengeOutcome: OutcomeHandler<"challenge", ChallengePage> = {
  targeting: pagesTakenBy(challengeIn),
  run: ({ against }, { targets }) =>
    against
      ? startAgainst(against, targets[0])
      : forEachTarget(targets, async (page) => [created(started(await startPage(challenges, page), page))]),
};
