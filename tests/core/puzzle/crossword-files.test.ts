// lore.puz was written with @confuzzle/writepuz, and not with the library that reads it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { make, refusalOf } from "./harness.js";

const bytesOf = (name) => readFileSync(`tests/fixtures/crosswords/${name}`);
const [IPUZ, PUZ] = [String(bytesOf("lore.ipuz")), bytesOf("lore.puz")];
const ROWS = ["LORE#", "A#U#O", "MINER", "P#E#E"];
const CLUES = [
  "A sage's store",
  "One with pick & lantern",
  "A genie's home",
  "A carved letter",
  "What a café never serves",
];

function ipuzWith(change) {
  const data = JSON.parse(IPUZ);
  change(data);
  return JSON.stringify(data);
}

test.each([
  ["an .ipuz's text", IPUZ],
  ["an .ipuz's bytes, after a byte order mark", Buffer.from(`\uFEFF${IPUZ}`)],
  [
    "an .ipuz with its own block and lower case",
    ipuzWith((data) => {
      data.block = "*";
      for (const grid of ["puzzle", "solution"])
        data[grid] = JSON.parse(JSON.stringify(data[grid]).replaceAll("#", "*").toLowerCase());
    }),
  ],
  [
    "an .ipuz of objects, holes and labelled lists",
    ipuzWith((data) => {
      data.puzzle[0][4] = data.solution[0][4] = null;
      data.puzzle[0][0] = { cell: "1", style: { shapebg: "circle" } };
      data.solution[0][0] = { value: "L" };
      data.clues = {
        "Across:Thwart": data.clues.Across.map(([number, clue]) => ({ number, clue })),
        Down: data.clues.Down,
      };
    }),
  ],
  ["a .puz, whose clues are in order of number", PUZ],
  [
    "a .puz in UTF-8",
    new Uint8Array(Buffer.from(PUZ.toString("latin1").replace("é", "Ã©"), "latin1")).buffer,
  ],
  ["a .puz as a data URL", `data:application/octet-stream;base64,${PUZ.toString("base64")}`],
])("a crossword is read from %s", async (_form, file) => {
  const { puzzle, kind } = await make("crossword", { file, message: "Open" });
  expect(puzzle).toMatchObject({ rows: ROWS, clues: CLUES, message: "OPEN" });
  expect(kind.validate(puzzle)).toEqual([]);
});

test("it states itself as a file, so that making it again loses no clue", async () => {
  const { puzzle, kind } = await make("crossword", { file: PUZ });
  const reworded = { ...puzzle, clues: CLUES.with(0, "<b>Old</b> &amp; wise") };
  expect((await make("crossword", { file: kind.optionsIn(reworded).file })).puzzle).toEqual(reworded);
});

const SCRAMBLED_AT = 0x32;

test.each([
  ["not an .ipuz or a .puz", { file: "lore.ipuz" }],
  ["not an .ipuz or a .puz", { file: new Uint8Array([0x89, 0x50, 0x4e, 0x47]) }],
  ["must be the text or the bytes", { file: 7 }],
  ["Give its bytes", { file: String(PUZ) }],
  ["damaged or incomplete", { file: PUZ.subarray(0, 120) }],
  ["damaged or incomplete", { file: IPUZ.slice(0, 200) }],
  ["answers are locked", { file: new Uint8Array(PUZ).with(SCRAMBLED_AT, 4) }],
  ["not in UTF-8", { file: Buffer.from(IPUZ, "latin1") }],
  ["the limit is 300 kilobytes", { file: IPUZ.padEnd(400_000) }],
  ["holds a crossword", { file: IPUZ.replace("crossword#1", "sudoku#1") }],
  ["no answer for row 1, column 1", { file: ipuzWith((data) => delete data.solution) }],
  ["Row 3, column 2 holds IN", { file: ipuzWith((data) => (data.solution[2][1] = "in")) }],
  ["no clue for 3 down", { file: ipuzWith((data) => data.clues.Down.pop()) }],
  ["6 clues for 5 words", { file: ipuzWith((data) => (data.clues.Diagonal = [[1, "Aslant"]])) }],
  ["with bars", { file: ipuzWith((data) => (data.puzzle[2][2] = { cell: 0, style: { barred: "L" } })) }],
  ["no word has Z", { file: IPUZ, message: "Zone" }],
  ["leave the size and the words out", { file: IPUZ, size: 5 }],
])("a file is refused with: %s (%#)", async (cause, options) => {
  expect((await refusalOf("crossword", options)).toLowerCase()).toContain(cause.toLowerCase());
});
