// Times the library's search. Run it with `npm run bench`.
import * as v from "valibot";
import { sourceDocuments } from "../../scripts/content/source-documents.js";
import { hazardSchema } from "../../src/core/hazard/definition.js";
import { hazardWords } from "../../src/core/hazard/library/searchable.js";
import { searchableWith, TrialSearch } from "../../src/core/search.js";
import { report } from "./report.js";

/** Half a frame. */
const TARGET_MS = 8;
const RUNS = 5;
const TYPED = [
  "boulder",
  "quiksand",
  "trip wire",
  "pressure plate",
  "poison gas trap",
  "sphere of anihilation",
];
const KEYSTROKES = TYPED.flatMap((words) => [...words].map((_, last) => words.slice(0, last + 1)));

const library = sourceDocuments(".", "library").map(({ document: { name, system } }) => ({
  name,
  description: system.description,
  definition: v.parse(hazardSchema, system.definition),
}));

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(count) {
  const search = new TrialSearch((entry) => searchableWith(entry, hazardWords(entry.definition)));
  const indexing = timed(() => {
    for (let id = 0; id < count; id++) search.put({ ...library[id % library.length], id: String(id) });
  });
  const times = Array.from({ length: RUNS }, () => KEYSTROKES.map((typed) => timed(() => search.find(typed))))
    .flat()
    .sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)]);
  report(
    `A keystroke among ${count} hazards`,
    `median ${median.toFixed(2)} ms   95th ${slow.toFixed(2)} ms   target ${TARGET_MS} ms   indexing ${indexing.toFixed(0)} ms`,
    slow < TARGET_MS,
  );
}

measure(library.length);
measure(2000);
