import type { InferInput } from "valibot";
import { MODULE_ID } from "../../constants.js";
import type { challengeCommandSchema } from "../../core/challenge/commands.js";
import { pageType } from "../pages/page-type.js";
import type { TrialDocument } from "../trial/document.js";

export const CHALLENGE_TYPE = `${MODULE_ID}.challenge` as const;

export type ChallengeCommandInput = InferInput<typeof challengeCommandSchema>;
export type ChallengePage = TrialDocument<ChallengeCommandInput>;

export const CHALLENGE_PAGES = pageType<ChallengeCommandInput>(CHALLENGE_TYPE);
export const { owns: isChallengePage, live: liveChallenges, within: challengeIn } = CHALLENGE_PAGES;
