/** Every reason to turn a command down. The interface has a sentence for each. */
export const REFUSALS = [
  "malformed",
  "gmOnly",
  "notYourCharacter",
  "characterGone",
  "trialGone",
  "unreadable",
  "noGm",
  "noAnswer",
  "notSaved",
  "alreadySettled",
  "notStarted",
  "alreadyStarted",
  "noParticipants",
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
  "noSuchApproach",
  "alreadyCounted",
  "alreadyEnded",
  "entryGone",
  "noXpDue",
  "notArmed",
  "notTouching",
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
  "noRope",
  "noSuchSquare",
  "notAdjacent",
  "notAStart",
  "notTied",
  "otherWall",
  "outOfPlay",
  "rollOwed",
  "routeFixed",
  "wrongSkill",
] as const;

export interface Refusal {
  ok: false;
  reason: (typeof REFUSALS)[number];
  /** The character or the field that it is about. */
  subject: string;
}

export function refuse(reason: Refusal["reason"], subject = ""): Refusal {
  return { ok: false, reason, subject };
}
