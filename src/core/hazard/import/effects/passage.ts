// The sentences of one moment, such as its springing or its turn, as drafts of actions and as text for the GM.
import type { ActionTime } from "../../fields/action.js";
import { FAILURES, type HarmDegree } from "../../fields/harms.js";
import { MOMENT } from "../grammar/topics.js";
import { isDescription, isNarration, isStory } from "../grammar/description.js";
import { DEGREE_LABEL } from "../layout/labels.js";
import { LONGEST_SENTENCE } from "../reading.js";
import { after, type Span } from "../text/spans.js";
import { actionOf, type ReadAction } from "./action.js";
import { hasRules, partsOf, readWords } from "./clause-reading.js";
import { type Draft, isBlank, isDamage, newDraft } from "./draft.js";
import { type Entry, settleNarration } from "./entries.js";
import {
  goesWithoutSaying,
  hasRoll,
  immuneKindsIn,
  isOnlyStory,
  isProviso,
  mayAvert,
  namesArea,
  namesOthers,
  sparesSome,
} from "./leftovers.js";
import type { Context } from "./sentence.js";
import { surroundingsIn } from "./surroundings.js";
import { withSomeVictim } from "./victims.js";
import { saysOnlyNoPenalty } from "./weapons.js";

const MOST_DRAFTS = 8;
/** No trap has so many, and a whole chapter would hold up the page. */
const MOST_SENTENCES = 200;
const ONLY_INITIATIVE = /^the [\w' ]{1,40} rolls? initiative\.?$/i;
const THE_AREA =
  /\b(?:the|this|that|its) (?:area|burst|cone|line|emanation|cloud|space|square|radius|blast)\b/i;
const UNAFFECTED =
  /^(?:critical )?success:? the \w+ (?:is unaffected|takes no damage),? and (?:is |becomes )?(?:temporarily )?immune [^.;]{1,80}\.?$/i;
const DEGREES: Record<string, HarmDegree> = {
  "critical success": "criticalSuccess",
  success: "success",
  miss: "success",
  failure: "failure",
  hit: "failure",
  "critical failure": "criticalFailure",
};

export class Passage {
  readonly entries: Entry[] = [];
  readonly #context: Omit<Context, "degrees">;
  #degree: HarmDegree | null = null;
  readonly #drafts: Draft[];
  /** The places of drafts that an unread sentence may change. */
  readonly #doubtful = new Set<number>();
  /** Kinds of creature that a sentence has said are immune. */
  readonly #spares: string[] = [];
  #isAllDoubtful = false;
  #isUnderProviso = false;
  /** A sentence that was not read has named an area. */
  #isAreaUnknown = false;
  /** One has offered a way out of what follows. */
  #mayBeAverted = false;

  constructor(context: Omit<Context, "degrees">) {
    this.#context = context;
    this.#drafts = [{ ...newDraft(context.when), mayBeCause: !context.when.includes("turn") }];
  }

  get when(): ActionTime[] {
    return this.#context.when;
  }

  get isBlank(): boolean {
    return this.#drafts.every(isBlank);
  }

  get #last(): Draft {
    return this.#drafts.at(-1) as Draft;
  }

  get #chain(): number {
    return Math.max(
      0,
      this.#drafts.findLastIndex(({ when }) => !when.includes("afterHit")),
    );
  }

  /** What is read next befalls whoever brought it on. */
  aimAtCause(): void {
    this.#last.target ??= { who: "cause" };
  }

  /** A new paragraph is under no degree. `isNewSubject` also ends a proviso. */
  startLine(isNewSubject: boolean): void {
    this.#degree = null;
    if (isNewSubject) this.#isUnderProviso = false;
  }

  /** `words` are those of the sentence that are left to read. Gives whether they are understood. */
  add(sentence: Span, words = sentence): boolean {
    if (saysOnlyNoPenalty(words.text) || goesWithoutSaying(words.text)) return true;
    const immune = this.#degree ? [] : immuneKindsIn(words.text);
    if (immune.length > 0) return this.#spares.push(...immune) > 0;
    const label = DEGREE_LABEL.exec(words.text);
    if (label) this.#startDegree(DEGREES[label[1]?.toLowerCase() ?? ""] ?? "failure");
    const opening = label ?? MOMENT.exec(words.text);
    const rest = opening ? after(words, opening) : words;
    const degree = this.#degree;
    const isReadable =
      !this.#context.namesAbility(rest.text) &&
      !(this.#isUnderProviso && !ONLY_INITIATIVE.test(rest.text)) &&
      !(this.#isAreaUnknown && THE_AREA.test(rest.text)) &&
      rest.text.length <= LONGEST_SENTENCE &&
      this.entries.length < MOST_SENTENCES &&
      this.#drafts.length < MOST_DRAFTS;
    const isAtOnce = isReadable && !degree && !this.#last.delay && this.when.includes("sprung");
    const surroundings = isAtOnce && surroundingsIn(rest.text);
    if (surroundings)
      return (
        this.entries.push({
          sentence,
          degree,
          phrases: [],
          extras: [],
          fate: "place",
          chain: 0,
          surroundings,
        }) > 0
      );
    const read = isReadable && readWords(this.#last, rest, { ...this.#context, degrees: degree && [degree] });
    if (!read) {
      const parts = isReadable && !isProviso(rest.text) ? partsOf(words) : [];
      if (parts.length === 0 || words !== sentence) return this.leave(sentence);
      return parts.map((part) => this.add(part)).every(Boolean);
    }

    const { drafts, phrases, extras, isRider } = read;
    this.#drafts.splice(-1, 1, ...drafts);
    const due = extras.filter((extra) => !extra.isNarration);
    const told = phrases.flatMap(({ kind, span }) => (kind === "initiative" ? [] : span.text)).join(" ");
    const isTold =
      !isStory(told) || phrases.some((one) => one.kind === "target" && one.target.who === "picked");
    const fate = hasRules(read) ? "rules" : degree || isTold ? "narration" : "description";
    this.entries.push({ sentence, degree, phrases, extras, fate, chain: this.#chain });
    if (degree && due.length > 0) this.#notePartlyRead(degree);
    if (!degree && !isRider) for (const { span, isLead } of due) if (!isLead) this.#allowFor(span.text);
    return true;
  }

  #notePartlyRead(degree: HarmDegree): void {
    this.#last.partlyRead = [...new Set([...this.#last.partlyRead, degree])];
  }

  leave(sentence: Span): false {
    const [{ text }, degree, last] = [sentence, this.#degree, this.#last];
    const words = text.replace(DEGREE_LABEL, "").replace(MOMENT, "");
    const isFree = !this.#context.namesAbility(text) && !sparesSome(text);
    const isPlain = isFree && !DEGREE_LABEL.test(text) && isOnlyStory(words);
    const fate = isPlain ? "description" : isFree && isNarration(words) ? "narration" : "left";
    this.entries.push({ sentence, degree, phrases: [], extras: [], fate, chain: this.#chain });
    if (degree && fate !== "left") return false;
    if (!degree) {
      this.#isUnderProviso ||= isBlank(last) && isProviso(text) && !isDescription(text);
      if (!isDescription(text)) this.#allowFor(text);
      return false;
    }
    // The GM would add all of this degree to what had already been dealt for it.
    const isDealt = last.shared.some(isDamage) || last.own[degree].length > 0;
    // To deal nothing is right for one who is unaffected, whatever else is said of them.
    if (UNAFFECTED.test(text) && !FAILURES.includes(degree)) last.shares[degree] = 0;
    else if (isDealt && DEGREE_LABEL.test(text)) this.#doubtful.add(this.#chain);
    this.#notePartlyRead(degree);
    return false;
  }

  /** Words that were not read may bear on what came before them, or on what follows. */
  #allowFor(text: string): void {
    const last = this.#last;
    this.#isAllDoubtful ||= sparesSome(text);
    if (!last.roll && !isBlank(last) && mayAvert(text)) this.#doubtful.add(this.#chain);
    this.#mayBeAverted ||= isBlank(last) && mayAvert(text);
    if (!hasRoll(text) && (!namesOthers(text) || last.roll)) return;
    const next = namesOthers(text)
      ? { ...newDraft(this.when), mayBeAll: false }
      : { ...newDraft(this.when, last.target), mayBeCause: last.mayBeCause };
    this.#isAreaUnknown ||= namesArea(text);
    if (isBlank(last)) this.#drafts.pop();
    if (this.#drafts.length < MOST_DRAFTS) this.#drafts.push(next);
  }

  /** Damage with no roll of its own may be what a save that was not read is against. */
  #mayHaveSave(index: number): boolean {
    const [draft, next] = [this.#drafts[index], this.#drafts[index + 1]];
    return (
      draft?.roll === null &&
      (this.#mayBeAverted || (Boolean(next?.roll) && actionOf(next as Draft) === null))
    );
  }

  /** Its one draft, if all of it was understood. */
  get whole(): Draft | null {
    const [draft = null, ...others] = this.finish().map((one) => one.draft);
    const isWhole = this.entries.every(({ fate, extras }) => fate !== "left" && extras.length === 0);
    return isWhole && others.length === 0 && this.#drafts.length === 1 ? draft : null;
  }

  /** A sentence elsewhere has changed what all of it means. */
  doubt(): void {
    this.#isAllDoubtful = true;
  }

  /** The chains of actions that are wholly known. The sentences of the others are left to the GM after all. */
  finish(): { draft: Draft; chain: ReadAction[] }[] {
    const finished = this.#drafts.flatMap((draft, index) => {
      if (index > 0 && draft.when.includes("afterHit")) return [];
      const end = this.#drafts.findIndex(({ when }, at) => at > index && !when.includes("afterHit"));
      const chain = this.#drafts
        .slice(index, end < 0 ? undefined : end)
        .map(withSomeVictim)
        .map((one) => actionOf({ ...one, spares: [...new Set([...one.spares, ...this.#spares])] }));
      const isKnown = !this.#isAllDoubtful && !this.#doubtful.has(index) && !this.#mayHaveSave(index);
      if (isKnown && chain.every((one) => one !== null)) return { draft, chain };
      for (const entry of this.entries)
        if (entry.chain === index && entry.fate === "rules") entry.fate = "left";
      return [];
    });
    settleNarration(this.entries);
    return finished;
  }

  #startDegree(degree: HarmDegree): void {
    this.#degree = degree;
    if (degree === "criticalSuccess" && !this.#last.roll?.isAttack) this.#last.shares[degree] ??= 0;
    this.#last.lined = [...new Set([...this.#last.lined, degree])];
  }
}
