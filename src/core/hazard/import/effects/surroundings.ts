// Whole sentences about what a hazard does to the place: doors that shut, and ground that becomes hard going.
import type { Outcome } from "../../../trial/outcomes.js";
import { isDescription } from "../grammar/description.js";
import { anyOf, sentencePattern, WORD, words } from "../grammar/words.js";

export interface Surroundings {
  onSprung: Outcome[];
  onCountered: Outcome[];
}

const INITIATIVE = "(?:,? (?:and |then |and then )(?:the [a-z ]{1,30}? |it )?(?:then )?rolls initiative)?";
const DOOR = words("doors? gates? portcullis(?:es)?");
const WHICH_DOORS = `(?:both|all|the)(?: of the)?(?<before>(?: [a-z-]+){0,4}?) (?<door>${DOOR})(?<after> (?:to|into|leading|at|of|in|on|exiting) [a-z0-9' ]{1,40}?)?`;
const SHUTS = anyOf(
  `${words("slams? swings? snaps? slides? crash(?:es)?")} (?:shut|closed|down)`,
  "shuts?|closes?",
  "(?<falls>falls?|drops?|comes? crashing down)(?=, (?:closing off|sealing|blocking))",
);
const LOCKS = "(?<locks>,? and (?:locks?|seals?)(?: in place| tight| itself| themselves| with deadbolts)?)?";
const BARS = "(?<bars>, (?:closing off|sealing(?: off)?|blocking) the [a-z]+)?";
const OPENS = String.raw`(?<opens> (?:until the \w+ is disabled(?: or destroyed)?|while the \w+ is active \(the \w+ (?:opens?|unlocks?)(?: automatically)? (?:if|when) the \w+ is disabled or destroyed\)))?`;
const DOORS = sentencePattern(`${WHICH_DOORS} ${SHUTS}${LOCKS}${BARS}${OPENS}${INITIATIVE}`);

const GROUND = words("area floor ground room hall(?:way)? corridor tunnel passage chamber");
const TERRAIN = sentencePattern(
  `(?:the|this) (?:(?:affected|entire|whole|trap's|hazard's|haunt's) )?${GROUND}(?: (?:in|of) the ${WORD})? (?:then |also )?becomes (?<greater>greater )?difficult terrain${INITIATIVE}`,
);

function doorsIn(text: string): Surroundings | null {
  const { before = "", door, after = "", locks, bars, opens } = DOORS.exec(text)?.groups ?? {};
  // A trap door is in the floor, and what it does is part of a fall.
  if (
    !door ||
    !isDescription(`${before} ${after.replace(/\barea \w+/i, "")}`) ||
    /\b(?:trap|and|if|then)\b/i.test(before)
  )
    return null;
  const which = {
    kind: "door" as const,
    targets: [],
    ...(/(?<!portculli)s$/i.test(door) && { around: true }),
  };
  const isLocked = Boolean(locks ?? bars ?? opens);
  return {
    onSprung: [{ ...which, action: isLocked ? "lock" : "close" }],
    onCountered: opens ? [{ ...which, action: "unlock" }] : [],
  };
}

/** Null for any other sentence. */
export function surroundingsIn(text: string): Surroundings | null {
  const terrain = TERRAIN.exec(text);
  if (!terrain) return doorsIn(text);
  return {
    onSprung: [{ kind: "terrain", cost: terrain.groups?.greater ? 3 : 2, targets: [] }],
    onCountered: [],
  };
}
