// Finds a size of grid for the words, and fills what they leave.
import { say } from "../../../messages.js";
import { pick, shuffled } from "../../../random.js";
import type { RollDie } from "../../../trial/dice.js";
import { PuzzleError } from "../../errors.js";
import type { Work } from "../../kind.js";
import { alphabetOf } from "../../letters.js";
import { range } from "../../lists.js";
import { arrange, lettersIn, type Plan } from "./arrange.js";
import type { Direction, Field, Letters } from "./field.js";
import type { Host } from "./nesting.js";

export const LONGEST_WORD = 40;

/** The share of a loose grid that words take up. */
const DENSITY = 0.5;
const LOOSE_TRIES = 60;
/** A tight try costs about the words times the squares, so a long list gets fewer. */
const TIGHT_EFFORT = 400_000;
const MOST_TIGHT_TRIES = 600;

export interface Hiding {
  hosts: Host[];
  message: Letters;
  directions: readonly Direction[];
}

type Size = Pick<Plan, "width" | "height" | "sharing">;

/** Sizes at which the words can leave just enough for the message, the squarest first. */
function tightSizes({ hosts, message }: Hiding): Size[] {
  const letters = lettersIn(hosts);
  const total = letters + message.length;
  const mostShared = Math.min(hosts.length - 1, Math.ceil(letters / 8));
  const longest = hosts[0]?.letters.length ?? 0;
  return range(mostShared + 1)
    .flatMap((sharing) =>
      range(Math.floor(Math.sqrt(total - sharing))).map((index) => ({
        width: (total - sharing) / (index + 1),
        height: index + 1,
        sharing,
      })),
    )
    .filter(({ width, height }) => Number.isInteger(width) && width >= longest && width <= 5 * height)
    .sort((one, other) => one.width / one.height - other.width / other.height);
}

/** A grid whose leftover letters are the message and nothing more. Null if none turned up. */
function* tightField(hiding: Hiding, rollDie: RollDie): Work<Field | null> {
  const { hosts, message, directions } = hiding;
  const sizes = tightSizes(hiding);
  const cost = hosts.length * (lettersIn(hosts) + message.length);
  const mostTries = sizes.length === 0 ? 0 : Math.min(MOST_TIGHT_TRIES, Math.ceil(TIGHT_EFFORT / cost));
  for (let tries = 0; tries < mostTries; tries++) {
    // Snug words lie side by side and are easier to spot, so they are packed no tighter than they must be.
    const size = pick(sizes.slice(0, 2 + Math.floor(tries / 8)), rollDie);
    const field = arrange(hosts, { ...size, directions, snugness: Math.min(tries / 6, 3) }, rollDie);
    if (field?.write(field.blanks, message)) return field;
    yield tries / mostTries;
  }
  return null;
}

/** Half of the filler is the words' own letters, so that a rare one does not give its word away. */
function fillBlanks(field: Field, own: string[], rollDie: RollDie): boolean {
  const tiles = [...new Set(own)].join("");
  // Among letters alone, a number would be read at a glance.
  const alphabet = [...alphabetOf(tiles), ...(/\d/.test(tiles) ? "0123456789" : "")];
  return field.blanks.every(
    (square) =>
      field.fill(square, pick(alphabet.length > 0 && rollDie(2) === 1 ? alphabet : own, rollDie)) ||
      shuffled([...alphabet, ...own], rollDie).some((letter) => field.fill(square, letter)),
  );
}

function* looseField({ hosts, message, directions }: Hiding, rollDie: RollDie): Work<Field> {
  const own = [...hosts.flatMap(({ letters }) => letters), ...message];
  const area = Math.max(lettersIn(hosts) / DENSITY, own.length);
  const least = Math.max(Math.ceil(Math.sqrt(area)), hosts[0]?.letters.length ?? 0, 5);
  for (let tries = 0; tries < LOOSE_TRIES; tries++) {
    const side = least + Math.floor(tries / 4);
    const field = arrange(
      hosts,
      { width: side, height: side, directions, sharing: null, snugness: 0 },
      rollDie,
    );
    if (field?.write(field.blanks.slice(0, message.length), message) && fillBlanks(field, own, rollDie))
      return field;
    yield tries / LOOSE_TRIES;
  }
  throw new PuzzleError("words", say("TRIALS.PuzzleRefusal.wordTwice"));
}

export function* hide(hiding: Hiding, rollDie: RollDie): Work<Field> {
  const tight = hiding.message.length > 0 ? yield* tightField(hiding, rollDie) : null;
  return tight ?? (yield* looseField(hiding, rollDie));
}
