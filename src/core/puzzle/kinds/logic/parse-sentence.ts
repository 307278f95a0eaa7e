// Turns a sentence into facts: first into plain statements, and then each of those into links or comparisons.
import { say } from "../../../messages.js";
import { mentionsIn, nounsOf, type TaggedSentence, tagOf, thingsIn } from "./mentions.js";
import { parseLinks, UnclearClueError } from "./parse-links.js";
import { compares, parseComparison } from "./parse-order.js";
import { plainStatements } from "./plain-words.js";
import type { Category, Fact } from "./puzzle.js";
import { VERBS } from "./vocabulary.js";

const CONJUNCTION = /((?: ,)? (?:AND|BUT|YET) )/;

/** "Ada has the axe and is older than Bram but younger than Cora" says three things of Ada. */
function clausesOf(statement: TaggedSentence): TaggedSentence[] {
  const [opening = "", ...rest] = statement.split(CONJUNCTION);
  const [subject, ...objects] = thingsIn(opening);
  // After "Ada or Bram" or "neither", there is no one subject to carry on.
  if (!subject || objects.length !== 1 || !/^(?:THE (?:\S+ )?)?#/.test(opening) || / N?OR /.test(opening))
    return [statement];

  const clauses = [opening];
  for (let at = 0; at < rest.length; at += 2) {
    const [conjunction = "", clause = ""] = rest.slice(at, at + 2);
    const [lead = ""] = clause.split("#");
    if (VERBS.has(lead.split(" ")[0] ?? "") || compares(lead)) {
      // In "not next to Bram and left of Cora", the denial may cover both.
      if (
        conjunction.includes("AND") &&
        / (?:NOT|NEVER) /.test(clauses.at(-1) ?? "") &&
        !VERBS.has(lead.split(" ")[0] ?? "")
      )
        throw new UnclearClueError(say("TRIALS.PuzzleUnclear.vagueDenial"));
      clauses.push(`${tagOf(subject)} ${clause}`);
    } else if (thingsIn(clause).length > 1) clauses.push(clause);
    else clauses.push(`${clauses.pop()}${conjunction}${clause}`);
  }
  return clauses;
}

export function parseSentence(sentence: TaggedSentence, categories: Category[]): Fact[] {
  const nouns = new Set(categories.flatMap(nounsOf));
  return plainStatements(sentence, categories)
    .flatMap((statement) => (compares(statement) ? clausesOf(statement) : [statement]))
    .flatMap((clause): Fact[] => {
      if (clause.includes(" BETWEEN ")) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.between"));
      return compares(clause)
        ? parseComparison(clause, categories, nouns)
        : parseLinks(mentionsIn(clause), nouns);
    });
}
