// The menus from which the GM picks what a clue means.
import type { Thing } from "../../../core/puzzle/board.js";
import { RELATIONS } from "../../../core/puzzle/kinds/logic/order.js";
import {
  type Category,
  type Fact,
  isComparison,
  type LogicClue,
  nameOf,
  relationText,
  thingsOf,
} from "../../../core/puzzle/kinds/logic/puzzle.js";
import { sentencesOf, thingsIn } from "../../../core/puzzle/kinds/logic/mentions.js";
import { type Choice, localize } from "../../../text.js";
import { askQuestions, type Question } from "../../forms/dialogs.js";

/** Each is a row of menus. Those that are left blank say nothing. */
const LEAST_ROWS = 2;
const LINKS = ["linked", "unlinked"] as const;

type Answers = Record<string, string | undefined>;

function relationChoices(categories: Category[]): Choice[] {
  const comparing = categories.flatMap(({ scale }, along) =>
    scale
      ? RELATIONS.map((relation) => ({
          value: `${relation},${along}`,
          label: relationText(categories, { relation, along }),
        }))
      : [],
  );
  return [...LINKS.map((value) => ({ value, label: localize(`TRIALS.ClueMeaning.${value}`) })), ...comparing];
}

/** The values of a row's menus. */
function valuesOf(fact: Fact): string[] {
  if (isComparison(fact)) return [fact.thing.join(), `${fact.relation},${fact.along}`, fact.other.join()];
  return [
    fact.thing.join(),
    fact.isLinked ? "linked" : "unlinked",
    ...fact.others.map((other) => other.join()),
  ];
}

function questionsFor({ text, facts }: LogicClue, categories: Category[]): Question[] {
  const blank = { value: "", label: "" };
  const things = [
    blank,
    ...thingsOf(categories).map((thing) => ({ value: thing.join(), label: nameOf(categories, thing) })),
  ];
  const [first, second] = sentencesOf(text, categories).flatMap(thingsIn);
  // What it names is a fair start, but how they are related is for her to say.
  const rows = facts.length > 0 ? facts.map(valuesOf) : [[first?.join() ?? "", "", second?.join() ?? ""]];
  return Array.from({ length: Math.max(LEAST_ROWS, rows.length) }, (_, row): Question[] => {
    const [thing, relation, ...others] = rows[row] ?? [];
    const alternatives = Array.from({ length: Math.max(2, others.length) }, (_, index) => ({
      name: `other-${row}-${index}`,
      label: index === 0 ? "TRIALS.ClueMeaning.other" : "TRIALS.ClueMeaning.or",
      choices: things,
      value: others[index] ?? "",
    }));
    return [
      {
        name: `thing-${row}`,
        label: row === 0 ? "TRIALS.ClueMeaning.thing" : "TRIALS.ClueMeaning.also",
        choices: things,
        value: thing ?? "",
      },
      {
        name: `relation-${row}`,
        label: "TRIALS.ClueMeaning.relation",
        choices: [blank, ...relationChoices(categories)],
        value: relation ?? "",
      },
      ...alternatives,
    ];
  }).flat();
}

function thingFrom(value: string): Thing {
  const [category = 0, index = 0] = value.split(",").map(Number);
  return [category, index];
}

/** The row's fact if it has one, or the key of what is wrong with it. */
function readRow(answers: Answers, row: string): Fact | string | null {
  const [subject, verb] = [answers[`thing-${row}`], answers[`relation-${row}`]];
  const picked = Object.keys(answers)
    .filter((name) => name.startsWith(`other-${row}-`))
    .flatMap((name) => answers[name] || []);
  const others = [...new Set(picked)].map(thingFrom);
  const [other] = others;
  if (!subject && !verb && !other) return null;
  if (!subject || !verb || !other) return "TRIALS.ClueMeaning.unfinished";

  const thing = thingFrom(subject);
  const [name, along] = verb.split(",");
  const relation = RELATIONS.find((one) => one === name);
  if (relation)
    return others.length > 1 || picked.includes(subject)
      ? "TRIALS.ClueMeaning.oneOther"
      : { thing, relation, other, along: Number(along) };
  return others.some(([category]) => category === thing[0])
    ? "TRIALS.ClueMeaning.sameCategory"
    : { thing, isLinked: verb === "linked", others };
}

function readRows(answers: Answers): (Fact | string)[] {
  const rows = Object.keys(answers).flatMap((name) => /^thing-(\d+)$/.exec(name)?.[1] ?? []);
  const read = rows.flatMap((row) => readRow(answers, row) ?? []);
  return read.length > 0 ? read : ["TRIALS.ClueMeaning.unfinished"];
}

export async function askForMeaning(clue: LogicClue, categories: Category[]): Promise<Fact[] | null> {
  const [first, ...rest] = questionsFor(clue, categories);
  const questions = first ? [{ ...first, lead: clue.text }, ...rest] : [];
  const answers = await askQuestions<Answers>(localize("TRIALS.ClueMeaning.title"), questions, (given) => {
    const problem = readRows(given).find((row) => typeof row === "string");
    return problem === undefined || localize(problem);
  });
  return answers && readRows(answers).filter((row) => typeof row !== "string");
}
