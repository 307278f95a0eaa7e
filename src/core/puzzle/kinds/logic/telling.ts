// What each theme adds for clues that compare, and for a single question.
import type { Relation, Scale } from "./order.js";

export interface OrderedCategory {
  name: string;
  scale: Scale;
  things: string[];
  /** {who} stands for one of the theme's subjects. */
  sentences: [asserts: string, denies: string];
  /** What leads up to a comparison. */
  verb: string;
}

interface Telling {
  /** How a sentence names the group that holds a thing of each of the first three categories. */
  subjects: [string, string, string];
  /** It takes the place of the fourth. */
  ordered: OrderedCategory;
  /** The story's question, cut down so that a thing of the first category answers it. */
  question: string;
}

function row(name: string, verb: string, denied: string): OrderedCategory {
  return {
    name,
    scale: "place",
    things: ["first", "second", "third", "fourth", "fifth"],
    sentences: [`{who} ${verb} {3} from the left.`, `{who} ${denied} {3} from the left.`],
    verb,
  };
}

function ages(things: string[], verb: string): OrderedCategory {
  const sentences: [string, string] = [`{who} ${verb} {3} years old.`, `{who} ${verb} not {3} years old.`];
  return { name: "Ages", scale: "age", things, sentences, verb };
}

export const TELLINGS: Record<string, Telling | undefined> = {
  murder: {
    subjects: ["{0}", "the guest driven by {1}", "the guest who bribed {2}"],
    ordered: row("Seats", "was seated", "was not seated"),
    question: "His ghost will say just this: he died for {1}. Who is the killer?",
  },
  heirs: {
    subjects: ["{0}", "the heir buried with {1}", "the heir in {2}"],
    ordered: ages(["19", "26", "33", "40", "47"], "was"),
    question: "The crown went to the grave with {1}. Whose tomb must be opened?",
  },
  potions: {
    subjects: ["{0}", "the potion of {1}", "the brew made with {2}"],
    ordered: row("Places", "is shelved", "is not shelved"),
    question: "You need the potion of {1}. Which vessel holds it?",
  },
  harbour: {
    subjects: ["{0}", "the captain with {1}", "the captain from {2}"],
    ordered: row("Berths", "is moored", "is not moored"),
    question: "The stolen idol is hidden in {1}. Who brought it?",
  },
  masque: {
    subjects: ["{0}", "the envoy masked as {1}", "the envoy who slipped off to {2}"],
    ordered: row("Seats", "was seated", "was not seated"),
    question: "The spy wore the mask of {1}. Who is it?",
  },
  dragons: {
    subjects: ["{0}", "the keeper of {1}", "the dragon of {2}"],
    ordered: ages(["100", "200", "300", "400", "500"], "is"),
    question: "The oracle has sent you for {1}. Which dragon has it?",
  },
};

/** The relations that the generator uses, in a theme's words, which are English whatever the interface's are. */
export const COMPARISONS: Partial<Record<Scale, Partial<Record<Relation, string>>>> = {
  place: {
    before: "somewhere to the left of",
    after: "somewhere to the right of",
    justBefore: "directly to the left of",
    justAfter: "directly to the right of",
    nextTo: "next to",
  },
  age: { before: "younger than", after: "older than" },
};
