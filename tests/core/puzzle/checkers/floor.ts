// Reads the rule from the verse as a player would, and takes every step that it allows.
import { unless } from "./reading.js";
import { answersTo } from "./riddled.js";

const RULES = "colours name alphabet strokes shares counting round figures primes sums spelling".split(" ");

export const CASES = {
  "no input": {},
  ...Object.fromEntries(RULES.map((rule) => [rule, { rule }])),
  "the smallest": { columns: 3, rows: 3, difficulty: "easy" },
  "a short riddle": { rule: "spelling", columns: 3, rows: 3 },
  "the largest": { columns: 12, rows: 12, difficulty: "hard" },
  "her word": { word: "MISSISSIPPI", verse: "Name the river." },
  "her path": { path: "..o.\n.oo.\n.o..\n.o.." },
  "her forked path": { path: "o..o\noooo\n.o..\n.oo." },
};

const NUMBERS = "no one two three four five six seven eight nine ten eleven".split(" ");
const GEMS = ["red", "blue", "green", "yellow", "violet", "white", "black"];

/** Whether a tile that bears something may be stepped on, after what has been trodden. */
function ruleIn(verse, options) {
  const text = verse.join(" ");
  const among = (words, pattern) =>
    (text.toLowerCase().match(pattern) ?? []).map((word) => words.indexOf(word));
  const [first, second] = among(NUMBERS, new RegExp(`\\b(${NUMBERS.join("|")})\\b(?! figures)`, "g"));
  const gems = among(GEMS, new RegExp(`\\b(${GEMS.join("|")})\\b`, "g"));
  const [name] = text.match(/\b[A-Z]{4,}\b/) ?? [];
  const words = options.word ? [options.word] : answersTo(verse);
  const readings = [
    [words.length > 0, (letter, before) => words[0][before.length] === letter],
    [gems.length === 2, ({ gem }) => gems.includes(gem)],
    [gems.length === 3, ({ gem }, before) => gem === gems[before.length % 3]],
    [name, (letter) => name.includes(letter) !== /cursed|Shun/.test(text)],
    [
      /children|alphabet/.test(text),
      (letter, { length }) =>
        letter.charCodeAt(0) === text.match(/(?:at|from) ([A-Z]),/)[1].charCodeAt(0) + length,
    ],
    [/curve/.test(text), (letter) => "AEFHKLMNTVWXYZ".includes(letter) === /honest|sword/.test(text)],
    [/thieves|soldiers|heirs/.test(text), (number) => number % first === 0],
    [/toll|Begin with|debt/.test(text), (number, { length }) => Number(number) === first + second * length],
    [/figures/.test(text), ([tens, units]) => Number(tens) + Number(units) === first],
    [/proud|single file|none divides/.test(text), (number) => !/^(11+)\1+$/.test("1".repeat(number))],
    [
      /added up|sum of the two/.test(text),
      (number, before) =>
        Number(number) === ([first, second][before.length] ?? Number(before.at(-1)) + Number(before.at(-2))),
    ],
  ];
  return readings.find(([isMeant]) => isMeant)[1];
}

export function faultsOf({ columns, rows, tiles, safe, verse }, options) {
  const allows = ruleIn(verse, options);
  const touch = (one, other) =>
    Math.abs((one % columns) - (other % columns)) +
      Math.abs(Math.floor(one / columns) - Math.floor(other / columns)) ===
    1;
  const [walks, crossings] = [[[]], []];
  for (const walk of walks) {
    if (walk.at(-1) < columns) crossings.push(walk);
    const trodden = walk.map((tile) => tiles[tile]);
    for (const [tile, glyph] of tiles.entries()) {
      const isInReach = walk.length === 0 ? tile >= columns * (rows - 1) : touch(tile, walk.at(-1));
      if (isInReach && !(walk.at(-1) < columns) && !walk.includes(tile) && allows(glyph, trodden))
        walks.push([...walk, tile]);
    }
  }
  const painted = options.path?.replaceAll("\n", "");
  return unless({
    "the rule leads on to a false tile": walks.flat().every((tile) => safe.includes(tile)),
    [`the rule allows ${crossings.length} crossings`]: painted
      ? crossings.length > 0
      : crossings.length === 1,
    "it is one step across": crossings.every(({ length }) => length > 1),
    "it is not her path":
      !painted || [...painted].every((square, tile) => (square === "o") === safe.includes(tile)),
    "it is the wrong size": tiles.length === (options.columns ?? columns) * (options.rows ?? rows),
  });
}
