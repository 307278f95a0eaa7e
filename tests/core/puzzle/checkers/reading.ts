// What the checkers share. Nothing in this folder imports a generator, though some read its riddles or names.

export const WORDS = "dragon wizard castle goblin potion dungeon sword shield treasure knight".split(" ");
export const GREEK = "δράκος μάγος κάστρο σπαθί ασπίδα θησαυρός ιππότης πύργος".split(" ");
export const CYRILLIC = "дракон замок колдун рыцарь корона сокровище гоблин кинжал".split(" ");
export const ACCENTED = "épée château forêt trésor sorcière héros démon fantôme".split(" ");

export function lettersIn(text) {
  return [...text.normalize("NFC").toUpperCase()].filter((character) => /\p{L}/u.test(character));
}

export function sorted(entries) {
  return [...entries].sort().join();
}

export function unaccented(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

/** The faults whose test failed. */
export function unless(tests) {
  return Object.keys(tests).filter((fault) => !tests[fault]);
}

/** Letters of another script than the given text's. */
export function foreignIn(made, given) {
  const scripts = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
  return scripts.some((script) => script.test(made) && !script.test(given));
}

export function columnsOf(rows) {
  return [...rows[0]].map((_, column) => rows.map((row) => [...row][column]).join(""));
}

/** Every run of letters between blocks, across and then down, with single letters too. */
export function runsIn(rows) {
  return [...rows, ...columnsOf(rows)].flatMap((line) => line.split("#").filter(Boolean));
}

export function isInOnePiece(rows) {
  const grid = rows.map((row) => [...row]);
  function flood(row, column) {
    if ((grid[row]?.[column] ?? "#") === "#") return;
    grid[row][column] = "#";
    for (const step of [-1, 1]) {
      flood(row + step, column);
      flood(row, column + step);
    }
  }
  flood(
    0,
    grid[0].findIndex((letter) => letter !== "#"),
  );
  return grid.flat().every((letter) => letter === "#");
}

/** Each letter comes from its shaded square. */
export function spellsMessage({ rows, shaded }, message = "") {
  const grid = [...rows.join("")].map(unaccented);
  const letters = lettersIn(message).map(unaccented);
  const isGiven = (letter, place) => grid[shaded[place]] === letter;
  return shaded.length === letters.length && letters.every(isGiven);
}
