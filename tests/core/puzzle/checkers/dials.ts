// Works out the setting from the inscription, and then turns the rings to it.
import { unless } from "./reading.js";
import { answersTo } from "./riddled.js";

export const CASES = {
  "no input": {},
  runes: { symbols: "runes", count: 3, difficulty: "hard" },
  "eight digits": { symbols: "digits", count: 8, difficulty: "hard" },
  "eight letters": { symbols: "letters", count: 8, difficulty: "easy" },
  "her word": { word: "RAVEN", verse: "Name the bird." },
  "her number": { word: "4711" },
};

/** What there is none of, one of, and so on. */
const COUNTED = [
  /fish|empty purse|adder/,
  /unicorn|cyclops|tongues in your head/,
  /crow|of a coin|bull/,
  /trident|triangle|a tripod/,
  /mare|square|seasons/,
  /pentagram|toes|fingers and thumb/,
  /cube|beetle|bees/,
  /rainbow|fortnight|dozen less five/,
  /spider|two wolves|octopus/,
  /a cat|three tripods/,
];

/** Every setting that the inscription allows. */
function settingsFrom({ rings, verse }, options) {
  const faces = rings.map((ring) => ring.map((symbol) => symbol.rune ?? symbol));
  const digits = verse
    .slice(2, 2 + rings.length)
    .map((line) => COUNTED.findIndex((thing) => thing.test(line)));
  let words = options.verse ? [options.word] : answersTo(verse);
  if (faces.flat().every((symbol) => /^\d$/.test(symbol) && symbol.length)) words = [digits.map(String)];
  if (typeof faces[0][0] === "number") words = faces[0].map((rune) => faces.map(() => rune));
  return words
    .map((word) => [...word].map((symbol, ring) => faces[ring]?.indexOf(symbol) ?? -1))
    .filter((setting) => setting.length === rings.length && !setting.includes(-1));
}

/** Going over the rings again and again, as a party would. Null if they never come right. */
function turnsOfEach({ rings, start, answer, gears }) {
  const [size, at, turns] = [rings[0].length, [...start], start.map(() => 0)];
  for (let step = 0; step < rings.length ** 2; step++)
    for (const ring = step % rings.length; at[ring] % size !== answer[ring]; at[ring]++) {
      turns[ring]++;
      for (const { from, to, direction } of gears) if (from === ring) at[to] += size + direction;
    }
  const isSet = at.every((notches, ring) => notches % size === answer[ring]);
  return isSet ? turns.map((notches) => Math.min(notches % size, size - (notches % size))) : null;
}

export function faultsOf(puzzle, options) {
  const [settings, turns] = [settingsFrom(puzzle, options), turnsOfEach(puzzle)];
  const shown = puzzle.rings.map((ring, index) => ring[puzzle.answer[index]]).join("");
  return unless({
    [`the inscription allows ${settings.length} settings`]: settings.length === 1,
    "it leads to another setting": settings[0]?.join() === puzzle.answer.join(),
    "the gears jam": turns !== null,
    "it is solved, or one move away": turns?.reduce((total, notches) => total + notches) > 1,
    "it has the wrong gearing": (puzzle.gears.length === 0) === (options.difficulty === "easy"),
    "it is not her word": shown === (options.word ?? shown),
  });
}
