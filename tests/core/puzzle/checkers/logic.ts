// Judges a logic puzzle by trying orderings of each category, and by working its grid with a pencil.
import { unless } from "./reading.js";

const HEIRS = "Heirs: Ada, Bram, Cora\nArms: axe, bow, sword\nTombs: crypt, barrow, vault";

export const CASES = {
  "no input": {},
  "an easy murder": { theme: "murder", difficulty: "easy" },
  "the smallest": { thingCount: 3 },
  "the smallest, hard": { thingCount: 3, difficulty: "hard" },
  "the largest, easy": { categoryCount: 4, thingCount: 5, difficulty: "easy" },
  "the largest, hard": { categoryCount: 4, thingCount: 5, difficulty: "hard" },
  "withheld clues": { withholdClues: true, categoryCount: 4, message: "The vault opens at dusk" },
  "with comparisons": { ordering: true },
  "with comparisons, small and easy": { ordering: true, thingCount: 3, difficulty: "easy" },
  "one question": { oneQuestion: true },
  "own order, and one question": {
    categories: "Heirs: Ada, Bram, Cora\nArms: axe, bow, sword\nSeats (left to right): door, keg, hearth",
    ordering: true,
    oneQuestion: true,
  },
  accented: {
    categories: "Héritiers: Zoé, André, Maël\nÉpées: Éclair, Aiguë, Fléau\nTombes: île, forêt, château",
  },
  Greek: {
    categories: "Ήρωες: Ιάσων, Ηλέκτρα, Θησέας\nΌπλα: δόρυ, τόξο, ξίφος\nΠόλεις: Αθήνα, Σπάρτη, Θήβα",
  },
  "Cyrillic, with clues added": {
    categories:
      "Герои: Илья, Ольга, Пётр, Яна\nОружие: меч, лук, копьё, топор\nМеста: лес, склеп, курган, башня",
    clues: "Илья != меч, лук\nЯна = склеп",
    addClues: true,
  },
  "own clues": {
    categories: HEIRS,
    clues:
      "Ada is not in the crypt or the barrow\nBram lacks the axe\nCora has the sword\nThe bow is in the crypt",
  },
};

function orderings(size) {
  if (size === 0) return [[]];
  return orderings(size - 1).flatMap((rest) =>
    Array.from({ length: size }, (_, at) => rest.toSpliced(at, 0, size - 1)),
  );
}

const STANDS = {
  before: (a, b) => a < b,
  after: (a, b) => a > b,
  justBefore: (a, b) => a + 1 === b,
  justAfter: (a, b) => a === b + 1,
  nextTo: (a, b) => a + 1 === b || a === b + 1,
  notNextTo: (a, b) => a + 1 !== b && a !== b + 1,
};

const WORDS = {
  before: /somewhere to the left of|younger than/,
  after: /somewhere to the right of|older than/,
  justBefore: /directly to the left of/,
  justAfter: /directly to the right of/,
  nextTo: /(?<!not )next to/,
};

const namedIn = ({ thing, others, other }) => [thing, ...(others ?? [other])];

/** `owners[category][thing]` is the thing of the first category that it goes with. */
function isTrue({ thing, isLinked, others, relation, other, along }, owners) {
  const owner = owners[thing[0]][thing[1]];
  if (relation)
    return STANDS[relation](owners[along].indexOf(owner), owners[along].indexOf(owners[other[0]][other[1]]));
  return others.some(([category, index]) => owners[category][index] === owner) === isLinked;
}

export function countOf(categories, clues, limit = Infinity) {
  const size = categories[0].things.length;
  const all = orderings(size);
  const first = [...Array(size).keys()];
  const facts = clues.flatMap((clue) => clue.facts);
  const used = (fact) => [fact.along ?? 0, ...namedIn(fact).map(([category]) => category)];

  const levels = categories.map((_, level) => {
    const due = facts.filter((fact) => Math.max(...used(fact)) === level);
    const alone = due.filter((fact) => used(fact).every((category) => category === 0 || category === level));
    const fits = (order) => alone.every((fact) => isTrue(fact, { 0: first, [level]: order }));
    return { due, orders: all.filter(fits) };
  });

  let count = 0;
  function extend(owners) {
    if (owners.length === categories.length) return void count++;
    const { due, orders } = levels[owners.length];
    for (const order of orders) {
      const longer = [...owners, order];
      if (count < limit && due.every((fact) => isTrue(fact, longer))) extend(longer);
    }
  }
  extend([first]);
  return count;
}

/** Crosses out by three rules: the clues, comparisons included; things with as few partners as they are many; no common partner. */
function yieldsToPencil({ categories, clues, question }) {
  const indices = [...categories[0].things.keys()];
  const kinds = [...categories.keys()];
  const crossed = new Set();
  const key = (a, i, b, j) => ((a * 5 + i) * 4 + b) * 5 + j;
  const cross = (a, i, b, j) => crossed.add(key(a, i, b, j)).add(key(b, j, a, i));
  const open = (a, i, b) => indices.filter((j) => !crossed.has(key(a, i, b, j)));
  const rows = kinds.flatMap((a) =>
    kinds.filter((b) => b !== a).flatMap((b) => indices.map((i) => [a, i, b])),
  );

  const facts = clues.flatMap((clue) => clue.facts);
  for (const { thing, isLinked, others } of facts.filter(({ relation }) => !relation))
    for (const j of indices)
      if (others.some(([, index]) => index === j) !== isLinked) cross(thing[0], thing[1], others[0][0], j);

  for (let before = -1; before !== crossed.size;) {
    before = crossed.size;
    for (const { thing, relation, other, along } of facts.filter(({ relation }) => relation)) {
      const [mine, theirs] = [open(...thing, along), open(...other, along)];
      for (const a of mine) if (!theirs.some((b) => STANDS[relation](a, b))) cross(...thing, along, a);
      for (const b of theirs) if (!mine.some((a) => STANDS[relation](a, b))) cross(...other, along, b);
      if (thing[0] !== other[0]) cross(...thing, ...other);
    }
    for (const [a, i, b] of rows) {
      const mine = open(a, i, b);
      const outsiders = indices.filter((k) => open(a, k, b).some((j) => !mine.includes(j)));
      if (outsiders.length + mine.length === indices.length)
        for (const k of outsiders) for (const j of mine) cross(a, k, b, j);
      for (const j of mine)
        for (const c of kinds)
          if (c !== a && c !== b && !open(a, i, c).some((k) => open(b, j, c).includes(k))) cross(a, i, b, j);
    }
  }
  if (question) return open(...question.about, question.asks).length === 1;
  return rows.every(([a, i, b]) => open(a, i, b).length === 1);
}

function says(text, name) {
  return new RegExp(`(?<!\\p{L})${name}(?!\\p{L})`, "iu").test(text);
}

function faultsOfText({ text, facts }, categories) {
  const meant = facts.flatMap(namedIn).map(([c, i]) => categories[c].things[i]);
  const named = categories.flatMap(({ things }) => things).filter((name) => says(text, name));
  const denies = /\b(not|never|no|nothing|cannot|away|lacks)\b|!=/.test(text);
  const [{ relation, isLinked }] = facts;
  const isInSense = relation
    ? new RegExp(`${meant[0]}.*(${WORDS[relation].source}).*${meant[1]}`, "i").test(text)
    : denies !== isLinked;
  const isFaithful = meant.toSorted().join() === named.toSorted().join() && isInSense;
  return isFaithful && !/[{}]/.test(text) ? [] : [`"${text}" does not say what it means`];
}

function faultsOfSetting({ categories, clues, story, secret, solution, withholdsClues, question }, options) {
  const faults = [];
  const lines = categories.map(({ name, things }) => `${name}: ${things.join(", ")}`);
  const names = categories.flatMap(({ things }) => things);
  if (new Set(names).size !== names.length) faults.push("a thing is there twice");
  if (withholdsClues !== (options.withholdClues ?? false)) faults.push("clues are not withheld as asked");
  if (!secret.endsWith(options.message ?? "")) faults.push("the message is lost");
  for (const [index, line] of (options.clues?.split("\n") ?? []).entries())
    if (clues[index]?.text !== line) faults.push(`"${line}" is lost`);

  if (options.categories)
    return lines.join("\n") === options.categories.replace(" (left to right)", "")
      ? faults
      : [...faults, "the categories differ"];
  const isSized = categories.every(({ things }) => things.length === (options.thingCount ?? 4));
  if (!isSized || categories.length !== (options.ordering ? 4 : (options.categoryCount ?? 3)))
    faults.push("it is the wrong size");
  const asked = solution.filter((group) => says(question?.text ?? story, categories[1].things[group[1]]));
  const answer = asked[0]?.slice(0, 3).map((index, category) => categories[category].things[index]);
  if (asked.length !== 1 || !answer.every((name) => says(secret, name)))
    faults.push("the secret does not answer the story");
  return faults;
}

function faultsOfQuestion(puzzle) {
  const { categories, clues, question } = puzzle;
  if (!question) return ["it has no question"];
  const { text, about, asks } = question;
  const isPossible = (_, index) =>
    countOf(
      categories,
      [...clues, { facts: [{ thing: about, isLinked: true, others: [[asks, index]] }] }],
      1,
    ) > 0;
  const isSpare = (clue) => yieldsToPencil({ ...puzzle, clues: clues.filter((other) => other !== clue) });
  return unless({
    "the question has not exactly one answer": categories[asks].things.filter(isPossible).length === 1,
    "the question does not name its thing": says(text, categories[about[0]].things[about[1]]),
    "it needs a guess": yieldsToPencil(puzzle),
    "a clue is spare": !clues.some(isSpare),
    "one clue answers it": clues.length > 1,
  });
}

export function faultsOf(puzzle, options) {
  const { categories, clues, solution } = puzzle;
  const faults = [
    ...faultsOfSetting(puzzle, options),
    ...clues.flatMap((clue) => faultsOfText(clue, categories)),
  ];

  const owners = categories.map(({ things }, category) =>
    things.map((_, index) => solution.find((group) => group[category] === index)?.[0]),
  );
  if (owners.flat().includes(undefined)) faults.push("the solution leaves a thing out");
  if (!clues.every(({ facts }) => facts.every((fact) => isTrue(fact, owners))))
    faults.push("a clue is false");
  if (options.oneQuestion) return [...faults, ...faultsOfQuestion(puzzle)];
  if (options.ordering && !clues.some(({ facts }) => facts[0].relation)) faults.push("no clue compares");
  if (countOf(categories, clues, 2) !== 1) faults.push("it has not exactly one solution");

  const generated = clues.slice(options.clues?.split("\n").length ?? 0);
  for (const clue of generated)
    if (
      countOf(
        categories,
        clues.filter((other) => other !== clue),
        2,
      ) === 1
    )
      faults.push(`"${clue.text}" is spare`);
  if (generated.length > 0 && !yieldsToPencil(puzzle)) faults.push("it needs a guess");

  if (options.clues === undefined) {
    const asserted = clues.filter(({ facts }) => facts[0].isLinked).length / clues.length;
    const suits = { easy: asserted > 0.5, medium: asserted > 0 && asserted < 0.5, hard: asserted === 0 };
    if (!suits[options.difficulty ?? "medium"]) faults.push("the mix of clues is wrong for its difficulty");
  }
  return faults;
}
