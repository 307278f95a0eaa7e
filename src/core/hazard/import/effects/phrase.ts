// The phrases that a sentence about an effect is made of.
import type { Outcome } from "../../../trial/outcomes.js";
import type { ActionInput, Blast } from "../../fields/action.js";
import type { Duration } from "../../fields/common.js";
import type { HarmDegree, HarmInput } from "../../fields/harms.js";
import type { Span } from "../text/spans.js";

export interface Effect {
  result: HarmInput | Extract<Outcome, { kind: "push" | "fall" | "exhaustion" }>;
  /** The phrase that set each of its fields. */
  spans: Record<string, Span>;
  /** It is on top of what a lesser degree does, and does not take its place. */
  isExtra?: boolean;
}

export type Roll = Pick<ActionInput, "save" | "skill" | "dc" | "bonus"> & {
  isBasic?: boolean;
  isAttack?: boolean;
  /** "Unless it succeeds": a success averts all that has been said, and not only the damage. */
  avertsAll?: boolean;
};

export type Target =
  /** Whoever brought it on, perhaps in one of these ways. */
  | { who: "cause"; when?: ("enter" | "startTurn" | "endTurn")[] }
  /** Those already spoken of. */
  | { who: "same"; isOne: boolean; isEveryone?: boolean }
  | { who: "all"; blast: Partial<Blast> }
  /** So many whom it picks, within its range. */
  | { who: "picked"; range: number; aim: ActionInput["aim"]; count: number; isDifferent?: boolean };

export type Lasting = { lasts: Duration } | { ends: "turn" | "save" | "lifted" | "shortRest" | "longRest" };

/** How much of the damage is taken. */
export type Share = 0 | 0.5 | 1 | 2;

export type Meaning =
  | { kind: "effect"; effect: Effect["result"]; isExtra?: boolean; isSplash?: boolean; immuneTo?: string }
  /** One phrase that stands for these, as the name of a spell does. */
  | { kind: "several"; meanings: Meaning[] }
  | { kind: "roll"; roll: Roll }
  /** An attack whose numbers are on a line of their own. A bare verb may be only description. */
  | { kind: "strike"; count?: number; isVerb?: boolean }
  /** One that `mayTrail` can follow what it governs: "half damage on a success". */
  | { kind: "degree"; covers: HarmDegree[]; mayTrail: boolean; by?: number }
  | { kind: "asDegree"; degree: HarmDegree }
  | { kind: "share"; share: Share; degree?: HarmDegree }
  | { kind: "lasting"; lasting: Lasting; whileHas?: string }
  | { kind: "escape"; dc: number | null; skills?: string[] }
  /** To an affliction that has an entry of its own. */
  | { kind: "exposure"; name: string }
  | { kind: "feet"; feet: number }
  | { kind: "hits"; dice: string }
  | { kind: "target"; target: Target; isPossessive?: boolean; spares?: string[] }
  | { kind: "template"; blast: Partial<Blast> }
  | { kind: "square"; width: number; length: number }
  /** Which of the actions of its turn this is. */
  | { kind: "step"; step: "each" | "one"; count?: number }
  /** "Each dart", where it is known how many there are. */
  | { kind: "repeat"; count: number }
  | { kind: "delay"; delay: Duration }
  /** It narrows its victims in a way that only the GM can judge, and that most of them will meet. */
  | { kind: "caveat" }
  | {
      kind:
        | "initiative"
        | "failing"
        | "passing"
        | "spared"
        | "or"
        | "joint"
        | "open"
        | "close"
        | "extra"
        | "filler"
        | "word";
    };

export type Phrase = Meaning & { span: Span };
export type PhraseOf<Kind extends Phrase["kind"]> = Extract<Phrase, { kind: Kind }>;

/** A pattern, and what its groups mean. Null where a number in it is out of range. */
export type PhraseRule = [source: string, meaning: (groups: Groups) => Meaning | null];
/** `whole` is all that it matched. */
export type Groups = Partial<Record<string, string>>;
