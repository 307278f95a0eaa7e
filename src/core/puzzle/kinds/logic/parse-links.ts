// Turns a sentence into links. Where it could mean two things it is refused, since a misread clue spoils a
// puzzle without anyone noticing.
import { say } from "../../../messages.js";
import type { Thing } from "../../board.js";
import type { Sentence } from "./mentions.js";
import type { LinkFact } from "./puzzle.js";
import {
  AND,
  BEYOND_LINKS,
  BUT,
  COMMAS,
  COPULAS,
  DENIALS,
  FILLERS,
  FOREIGN_DENIALS,
  HARMLESS,
  NEITHER,
  OPENINGS,
  OR,
  PERSON_WITH,
  PRONOUNS,
  SIGNS_OF_ASSERTION,
} from "./vocabulary.js";

/** Its message finishes "…cannot be understood: ". */
export class UnclearClueError extends Error {}

/** Things named in a row, "the crypt or the barrow", with the words that led up to them. */
interface NounList {
  before: string[];
  things: Thing[];
  joiners: string[];
}

function has(words: string[], ...vocabularies: ReadonlySet<string>[]): boolean {
  return words.some((word) => vocabularies.some((vocabulary) => vocabulary.has(word)));
}

function joins(words: string[]): boolean {
  return has(words, OR, AND, BUT, COMMAS);
}

/** Whether the words do nothing but join. `nouns` are the categories' names: "tomb X or tomb Y". */
function onlyJoins(words: string[], nouns: ReadonlySet<string>): boolean {
  return joins(words) && words.every((word) => has([word], OR, AND, BUT, COMMAS, FILLERS, nouns));
}

/** "Ada has the axe and Bram the sword" stays whole, and is refused later for linking two heirs. */
function statementsOf({ mentions }: Sentence, nouns: ReadonlySet<string>): NounList[][] {
  const statements: NounList[][] = [];
  for (const [index, { before, thing }] of mentions.entries()) {
    const lists = statements.at(-1) ?? [];
    const list = lists.at(-1);
    const next = mentions[index + 1];
    const isListed = onlyJoins(before, nouns);
    const isSubject = isListed && lists.length > 1 && next !== undefined && !joins(next.before);

    if (list && isSubject && (has(before, OR) || has(list.joiners, AND)))
      throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
    if (!list || isSubject) statements.push([{ before: list ? [] : before, things: [thing], joiners: [] }]);
    else if (isListed && !has(before, BUT)) {
      list.things.push(thing);
      list.joiners.push(...before);
    } else lists.push({ before, things: [thing], joiners: [] });
  }
  return statements;
}

function denies(words: string[]): boolean {
  const denials = words.filter((word) => DENIALS.has(word));
  if (denials.length > 1) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.doubleDenial"));
  // Alone, "no" is as likely to be the Portuguese for "in the".
  const isEnglish = has(words, SIGNS_OF_ASSERTION);
  if (!isEnglish && (denials.length === 0 || denials[0] === "NO"))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.noVerb"));
  return denials.length === 1;
}

/** A denial is checked too: "never leaves the tower" is no denial of the tower. */
export function checkWords(words: string[], nouns: ReadonlySet<string>): void {
  const isKnown = (word: string, index: number): boolean =>
    has([word], SIGNS_OF_ASSERTION, HARMLESS, FILLERS, PRONOUNS, AND, COMMAS, DENIALS, nouns) ||
    (index === 0 && BUT.has(word)) ||
    (index === 1 && BUT.has(word) && COMMAS.has(words[0] ?? "")) ||
    // "Ada's weapon", and not "Ada's brother".
    (word === "S" && (index === words.length - 1 || has([words[index + 1] ?? ""], nouns, HARMLESS)));
  const unknown = words.find((word, index) => !isKnown(word, index));
  if (unknown)
    throw new UnclearClueError(
      say("TRIALS.PuzzleUnclear.unknownWord", { word: unknown === "S" ? "'s" : unknown.toLowerCase() }),
    );
}

function isChoice({ things, joiners }: NounList): boolean {
  if (has(joiners, OR) && has(joiners, AND)) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.andOr"));
  return things.length > 1 && has(joiners, OR);
}

function factsBetween(subject: NounList, object: NounList, isLinked: boolean): LinkFact[] {
  if (subject.things.some(([one]) => object.things.some(([other]) => one === other)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.sameCategory"));
  const fact = (thing: Thing, others: Thing[]): LinkFact => ({ thing, isLinked, others });

  if (!isLinked) {
    if (isChoice(subject) && !has(subject.before, DENIALS))
      throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
    return subject.things.map((thing) => fact(thing, object.things));
  }
  if (has([...subject.joiners, ...object.joiners], DENIALS))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
  const [one, many] = subject.things.length === 1 ? [subject, object] : [object, subject];
  const [thing, ...more] = one.things;
  if (!thing || more.length > 0) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
  if (isChoice(many)) return [fact(thing, many.things)];
  if (new Set(many.things.map(([category]) => category)).size < many.things.length)
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.twoOfCategory"));
  return many.things.map((other) => fact(thing, [other]));
}

function checkOpening({ before, things }: NounList, predicates: NounList[]): void {
  if (has(before, OR, AND) || (things.length > 1 && has(before, COMMAS)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.unknownThing"));
  if (!has(before, DENIALS)) return;
  if (predicates.length > 1 || !before.every((word) => has([word], OPENINGS, FILLERS)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.vagueDenial"));
}

/** A second thing said of the same subject: "…and is not in the crypt", "…with the axe". */
function checkSequel({ before }: NounList, earlier: LinkFact[]): void {
  const isAboutSubject = has(before, NEITHER) ? has(before, PRONOUNS) : !has(before, OR);
  const followsPlainLink = earlier.every(({ isLinked, others }) => isLinked && others.length === 1);
  if (!isAboutSubject || !(joins(before) || followsPlainLink))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.tangled"));
}

/** "Ada is the one with the axe" links her with it, and "Ada killed the one with the axe" does not. */
function checkPersons(subject: NounList, { before, joiners }: NounList): void {
  const isPerson =
    subject.before.includes(PERSON_WITH) || subject.things.some(([category]) => category === 0);
  if (isPerson && [...before, ...joiners].includes(PERSON_WITH) && !before.every((word) => COPULAS.has(word)))
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.twoPersons"));
}

function factsOfStatement(
  [subject, ...predicates]: NounList[],
  nouns: ReadonlySet<string>,
  isForeign: boolean,
): LinkFact[] {
  if (!subject || predicates.length === 0) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.noLink"));
  checkOpening(subject, predicates);
  if (!isForeign) checkWords(subject.before, nouns);

  const facts: LinkFact[] = [];
  for (const [index, predicate] of predicates.entries()) {
    if (index > 0) checkSequel(predicate, facts);
    else if (has(predicate.before, OR, AND))
      throw new UnclearClueError(say("TRIALS.PuzzleUnclear.unknownThing"));
    const isDenied = denies(index === 0 ? [...subject.before, ...predicate.before] : predicate.before);
    if (!isForeign) checkWords(predicate.before, nouns);
    checkPersons(subject, predicate);
    facts.push(...factsBetween(subject, predicate, !isDenied));
  }
  return facts;
}

export function parseLinks(sentence: Sentence, nouns: ReadonlySet<string>): LinkFact[] {
  const { mentions, tail } = sentence;
  if (mentions.length < 2) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.fewThings"));
  const words = [...mentions.flatMap(({ before }) => before), ...tail];
  const beyond = words.find((word) => BEYOND_LINKS.has(word) && !nouns.has(word));
  if (beyond)
    throw new UnclearClueError(say("TRIALS.PuzzleUnclear.beyondLinks", { word: beyond.toLowerCase() }));
  // A misspelt name at the end of a list would otherwise vanish.
  if (joins(tail) || tail.includes("=")) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.unknownThing"));
  if (has(tail, DENIALS)) throw new UnclearClueError(say("TRIALS.PuzzleUnclear.vagueDenial"));
  const isForeign = has(words, FOREIGN_DENIALS);
  if (!isForeign) checkWords(tail, nouns);
  return statementsOf(sentence, nouns).flatMap((lists) => factsOfStatement(lists, nouns, isForeign));
}
