import { say } from "../messages.js";
import { describeProblems, type Problem } from "../schema.js";

/** Every reason to turn a command down. The interface has a sentence for each. */
export const REFUSALS = [
  "malformed",
  "gmOnly",
  "notYourCharacter",
  "characterGone",
  "cannotAct",
  "trialGone",
  "unreadable",
  "noGm",
  "noAnswer",
  "unknownDice",
  "notSaved",
  "changedMeanwhile",
  "alreadySettled",
  "changedSince",
  "notStarted",
  "alreadyStarted",
  "noParticipants",
  "unplayable",
  "nobodyCanAct",
  "notParticipant",
  "alreadyActed",
  "outOfTurn",
  "paused",
  "callOpen",
  "untrained",
  "skillUsedUp",
  "approachSpent",
  "nobodyToHelp",
  "noFailure",
  "noAdvantages",
  "cannotAfford",
  "noEdge",
  "noOffer",
  "noSuchTrack",
  "noSuchEnding",
  "phaseNotOpen",
  "noSuchApproach",
  "alreadyCounted",
  "alreadyEnded",
  "entryGone",
  "noXpDue",
  "notArmed",
  "notTouching",
  "pathLeavesScene",
  "exempt",
  "noRollDue",
  "nothingNoticed",
  "unknownHazard",
  "outOfReach",
  "noSuchCountermeasure",
  "usedUp",
  "cycle",
  "heldFast",
  "heldThisTurn",
  "needsAlly",
  "alreadyScouted",
  "cannotScout",
  "cannotTie",
  "crumbled",
  "impassable",
  "noExit",
  "noRope",
  "noStart",
  "noWayAcross",
  "noSuchSquare",
  "notAdjacent",
  "notAStart",
  "notTied",
  "otherWall",
  "outOfPlay",
  "rollOwed",
  "routeFixed",
  "wrongSkill",
  "alreadyTried",
  "gmToJudge",
  "noClock",
  "noHints",
  "noSuchMove",
  "notMade",
  "onTheMap",
  "gamePaused",
  "staysThrown",
  "stumped",
  "unfinished",
  "alreadyLocked",
  "alreadyUnlocked",
  "noKey",
  "noSuchWay",
  "noTriesLeft",
  "nothingToLock",
  "gapTooWide",
  "noDamage",
  "noDiceLeft",
  "noSurge",
  "notExhausted",
  "notHurt",
  "notTheirRoll",
  "oneDiePerRoll",
  "rollGone",
  "ruleOff",
  "spent",
  "tooManyUses",
  "useNotChosen",
  "usesFixed",
  "wouldKill",
] as const;

export interface Refusal {
  ok: false;
  reason: (typeof REFUSALS)[number];
  /** The character or the field that it is about. */
  subject: string;
  /** What is wrong with a malformed command. */
  problems?: Problem[];
}

export function refuse(reason: Refusal["reason"], subject = ""): Refusal {
  return { ok: false, reason, subject };
}

export function isRefusal(answer: unknown): answer is Refusal {
  return (answer as Partial<Refusal> | null | undefined)?.ok === false;
}

export function refuseMalformed(problems: Problem[]): Refusal {
  return { ...refuse("malformed", describeProblems(problems)), problems };
}

/** For a field that the command's schema leaves optional, but that is needed this time. */
export function refuseMissing(path: string): Refusal {
  return refuseMalformed([{ path, message: say("TRIALS.Problem.required") }]);
}
