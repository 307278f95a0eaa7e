// Reads the verse as a player would, without its stored meaning, and tries every order against it.
import { EMBLEMS } from "../../../../src/core/puzzle/kinds/sequence/emblems.js";
import { unless } from "./reading.js";

export const CASES = {
  "no input": {},
  "easy bells": { difficulty: "easy", form: "bell" },
  "hard statues": { difficulty: "hard", form: "statue" },
  three: { count: 3 },
  seven: { count: 7, difficulty: "hard" },
  "her names": { things: "Aldric, Berta, Cedric, Dagna, Egil" },
  "her order": { order: "Red, Blue, Green, White" },
};

const TURNS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const RIDDLED = Object.assign({}, ...EMBLEMS);

/** By the turns of the things that a line names, in the order that it names them. The first that matches is meant. */
const OF_ONE = [
  [/neither|not first nor last/, (turn, last) => turn !== 0 && turn !== last],
  [/either|first or last/, (turn, last) => turn === 0 || turn === last],
  [/last/, (turn, last) => turn === last],
  [/before them all|be begun|must lead/, (turn) => turn === 0],
  ...TURNS.map((word, index) => [new RegExp(word), (turn) => turn === index]),
];
const OF_TWO = [
  [/^neither|never straight|at least one/, (one, other) => Math.abs(one - other) > 1],
  [/one other|two turns|just one/, (one, other) => other === one + 2],
  [/follows|wakes the moment|is next when/, (one, other) => one === other + 1],
  [/very next|go there straight/, (one, other) => other === one + 1],
  [/^until|some time before/, (one, other) => one < other],
  [/may not start until|comes after|later than/, (one, other) => one > other],
];

function meaningOf(written, names) {
  const line = written.toLowerCase();
  const placeOf = (name) =>
    Math.max(line.search(`\\b${name.toLowerCase()}\\b`), line.indexOf(RIDDLED[name] ?? "@"));
  const named = [...names.keys()].filter((thing) => placeOf(names[thing]) >= 0);
  const [one, other] = named.sort((left, right) => placeOf(names[left]) - placeOf(names[right]));
  if (one === undefined) return () => true;
  const [, fits] = (other === undefined ? OF_ONE : OF_TWO).find(([words]) => words.test(line));
  return (order) => fits(order.indexOf(one), other === undefined ? order.length - 1 : order.indexOf(other));
}

function ordersOf(things) {
  if (things.length === 0) return [[]];
  return things.flatMap((first, at) => ordersOf(things.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

export function faultsOf({ names, order, verse }, options) {
  const meanings = verse.slice(2).map((line) => meaningOf(line, names));
  const allowed = ordersOf([...names.keys()]).filter((one) => meanings.every((fits) => fits(one)));
  const named = order.map((thing) => names[thing]).join(", ");
  return unless({
    [`the verse allows ${allowed.length} orders`]: allowed.length === 1,
    "the verse leads to another order": allowed[0]?.join() === order.join(),
    "it is left to right, or right to left": ![names, names.toReversed()].some(
      (row) => row.join(", ") === named,
    ),
    "it is not her order": named === (options.order ?? named),
    "a line is unfinished": !/[{}]|undefined|^[;.]$/m.test(verse.join("\n")),
  });
}
