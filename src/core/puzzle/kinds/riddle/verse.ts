// Sets what a thing says of itself as a short verse, and closes it with a couplet that asks its name.
import type { RollDie } from "../../../dice.js";
import { pick } from "../../../random.js";
import { type Boast, boastsOf } from "./builder.js";
import { mentions } from "./judge.js";

const CLOSES: [string, string][] = [
  ["All this is true; I tell no lie.", "So think a while, then: what am I?"],
  ["Many have met me, and passed me by.", "Look again, stranger: what am I?"],
  ["Wise or foolish, it's all the same:", "You win nothing without my name."],
  ["There ends my tale, and here's the game:", "Put it together, and speak my name."],
  ["Now you have heard all this of me,", "Tell me truly what I may be."],
  ["No more than this will I let you know.", "Say what I am before you go."],
  ["Guess in a moment, or guess all day:", "What am I? It is yours to say."],
];

/** A time or a condition at the end of a deed, which a verse puts first: "by night I hunt". */
const OCCASION =
  /^(.+?) ((?:at|by|in|every|each|all) (?:the )?(?:night|day|daytime|dawn|dusk|noon|midnight|morning|evening|dark|sunrise|sunset|spring|summer|autumn|winter)|(?:when|whenever|while|if|once) .+)$/;

const DENIAL = /\b(?:never|not|no|cannot|nothing)\b|n't\b/;

function clauseOf({ deed, hasTwist }: Boast, isFirst: boolean): string {
  // "Only at night" cannot be parted from its "only".
  const [, rest, occasion] =
    (!hasTwist && !/\b(?:only|even|except)\b/.test(deed) && OCCASION.exec(deed)) || [];
  if (rest && occasion && rest !== "am")
    return `${occasion}${/^(?:wh|if|once)/.test(occasion) ? "," : ""} I ${rest}`;
  const [, stuff] = (!hasTwist && /^am made ((?:of|from) .+)$/.exec(deed)) || [];
  if (stuff) return `${stuff} I am made`;
  const [, look] = (!hasTwist && isFirst && /^am (?!an? |the )(\S+(?: and \S+| as .+)?)$/.exec(deed)) || [];
  return look ? `${look} am I` : `I ${deed}`;
}

/** A denial is set against what stands before it. */
function conjunction(one: string, other: string): string {
  return DENIAL.test(one) === DENIAL.test(other) ? "and" : "yet";
}

/** In characters. Two clauses share a line if they fit. */
const LONGEST_LINE = 52;

function linesOf(boasts: Boast[]): string[] {
  const lines: string[] = [];
  let waiting: string | undefined;
  for (const [index, boast] of boasts.entries()) {
    const clause = clauseOf(boast, index === 0);
    const pair = waiting && !boast.hasTwist && `${waiting}, ${conjunction(waiting, clause)} ${clause}`;
    // A verse has two lines before its close, where there is enough to say.
    const isPaired = pair && pair.length <= LONGEST_LINE && boasts.length > 2;
    if (isPaired) lines[lines.length - 1] = pair;
    else
      lines.push(
        waiting && !boast.hasTwist && lines.length % 2 === 1
          ? `${conjunction(waiting, clause)} ${clause}`
          : clause,
      );
    waiting = isPaired || boast.hasTwist ? undefined : clause;
  }
  return lines;
}

export function verseFrom(qualities: string[], answers: string[], rollDie: RollDie): string[] {
  const lines = linesOf(boastsOf(qualities, answers)).map((line, index, { length }) => {
    const stop = index % 2 === 1 || index === length - 1 ? "." : /[,;]/.test(line) ? ";" : ",";
    return line.charAt(0).toUpperCase() + line.slice(1) + stop;
  });
  const closes = CLOSES.filter((close) => !answers.some((answer) => mentions(close.join(" "), answer)));
  return [...lines, ...pick(closes.length > 0 ? closes : CLOSES, rollDie)];
}
