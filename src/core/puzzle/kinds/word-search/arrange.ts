// Puts the words in a grid of a given size, the longest first.
import type { RollDie } from "../../../trial/dice.js";
import { sum } from "../../lists.js";
import { type Direction, Field, moved, type Spot } from "./field.js";
import type { Host } from "./nesting.js";

export interface Plan {
  width: number;
  height: number;
  directions: readonly Direction[];
  /** How many letters the words must share in all, so as to leave just enough for a message. Null for any. */
  sharing: number | null;
  /** How much a word is drawn to lie against others, which a tight fit needs. */
  snugness: number;
}

/** A loose grid takes the best of the first few places that fit. */
const LOOSE_CHOICES = 3;
/** A prime above any count of spots, so that stepping by it meets each spot once, in a jumbled order. */
const STRIDE = 1_000_003;

function contactsAt(field: Field, length: number, { column, row, direction: { right, down } }: Spot): number {
  let contacts = 0;
  for (let place = 0, x = column, y = row; place < length; place++, x += right, y += down) {
    contacts += Number(field.at(x - 1, y) !== "") + Number(field.at(x + 1, y) !== "");
    contacts += Number(field.at(x, y - 1) !== "") + Number(field.at(x, y + 1) !== "");
  }
  return contacts / length;
}

interface Choice {
  spot: Spot;
  shared: number;
  score: number;
}

/** The best first. `toShare` is the range of letters that this word may share. */
function choicesFor(
  field: Field,
  { letters }: Host,
  plan: Plan,
  toShare: [number, number],
  rollDie: RollDie,
): Choice[] {
  const { width, height, directions } = plan;
  const count = width * height * directions.length;
  const enough = plan.sharing === null ? LOOSE_CHOICES : count;
  const choices: Choice[] = [];
  for (let seen = 0, index = rollDie(count) - 1; seen < count && choices.length < enough; seen++) {
    index = (index + STRIDE) % count;
    const square = index % (width * height);
    const direction = directions[Math.floor(index / (width * height))] as Direction;
    const column = square % width;
    const row = (square - column) / width;
    const shared = field.sharedAt(letters, column, row, direction);
    if (shared < toShare[0] || shared > toShare[1]) continue;
    const spot = { column, row, direction };
    // Spots are met in a jumbled order, which is luck enough where there is no snugness to outweigh.
    const snug =
      plan.snugness && plan.snugness * contactsAt(field, letters.length, spot) + rollDie(100) / 100;
    choices.push({ spot, shared, score: shared + snug });
  }
  return choices.sort((one, other) => other.score - one.score);
}

function place(field: Field, host: Host, spot: Spot): boolean {
  const squares = host.letters.map((_, place) => field.squareAt(moved(spot, place)));
  for (const { letters, first, last } of host.guests)
    field.ends.set(letters, { from: squares[first] ?? 0, to: squares[last] ?? 0 });
  return field.write(squares, host.letters);
}

/** Null if a word found no room. */
export function arrange(hosts: Host[], plan: Plan, rollDie: RollDie): Field | null {
  const words = hosts.flatMap(({ guests }) =>
    guests.filter(({ mayRepeat }) => !mayRepeat).map(({ letters }) => letters),
  );
  const field = new Field(plan.width, plan.height, words);
  let unshared = plan.sharing ?? Infinity;
  for (const host of hosts) {
    const least = plan.sharing !== null && host === hosts.at(-1) ? unshared : 0;
    const most = Math.min(unshared, host.letters.length - 1);
    const choice = choicesFor(field, host, plan, [least, most], rollDie).find(({ spot }) =>
      place(field, host, spot),
    );
    if (!choice) return null;
    unshared -= choice.shared;
  }
  return field;
}

export function lettersIn(hosts: Host[]): number {
  return sum(hosts.map(({ letters }) => letters.length));
}
