// Sends each section of one hazard to the reader for its label.
import { MOST_TIMES } from "../fields/action.js";
import { isSameName, MAX_COUNT } from "../fields/common.js";
import { NO_PENALTY } from "./effects/weapons.js";
import { readDisableEntry } from "./fields/disable-entry.js";
import { readEscalation } from "./fields/escalation.js";
import { readTraits } from "./fields/heading.js";
import { countsIn, readMotion } from "./fields/motion.js";
import { readNoticing, readStealth } from "./fields/noticing.js";
import { readDefences } from "./fields/parts.js";
import { type Loss, readLoss, tieToRoutine } from "./fields/losses.js";
import { dropIdlePieces, findPieces, isAboutOnePiece } from "./fields/pieces.js";
import { readFrequency, readReset } from "./fields/reset.js";
import { readResetClauses } from "./fields/reset-clauses.js";
import { readTiers } from "./fields/tiers.js";
import { leadingTrigger, readMechanism, readTrigger, settleMishaps } from "./fields/triggers.js";
import { countOf } from "./grammar/quantities.js";
import { ACTIONS, fourthEditionWords, isScenery, MOMENT } from "./grammar/topics.js";
import { INCAPACITATION, sentencePattern } from "./grammar/words.js";
import type { Section } from "./layout/sections.js";
import { type Moment, Moments } from "./moments.js";
import { readProse } from "./prose.js";
import { LONGEST_SENTENCE, type Reading } from "./reading.js";
import type { UnreadKind } from "./result.js";
import { IS_USED, maySpare, openingOf, responsesIn, sortOut } from "./spare-entries.js";
import { after, linesOf, matched, sentencesOf, slice, type Span } from "./text/spans.js";

const USES = sentencePattern(
  String.raw`(?:it|the [\w' ]{1,40}?) (?:uses its action to )?(?:uses?|repeats?) (?:its )?(?<name>[\w' -]{1,60}?)(?: (?:reaction|ability))?(?: again)?`,
);
const MOST_COUNTS = 5;

export class StatBlock {
  readonly #reading: Reading;
  readonly #main: Section[];
  readonly #spare: Section[];
  readonly #moments: Moments;
  /** The initiative counts of elements that give none of their own. */
  #counts: number[] = [];
  #loss: (Loss & { routine: Moment }) | null = null;

  constructor(reading: Reading, sections: Section[]) {
    ({ main: this.#main, spare: this.#spare } = sortOut(sections));
    this.#reading = reading;
    this.#moments = new Moments(reading, sections);
  }

  read(): void {
    const reading = this.#reading;
    for (const section of this.#main) this.#readSection(section);
    const [ways, defences] = [this.#bodiesOf("disable"), this.#bodiesOf("defences")];
    const pieces =
      this.#loss?.pieces ??
      findPieces(
        reading,
        [...ways, ...defences],
        this.#main.map(({ body }) => body),
      );
    readDefences(
      reading,
      defences,
      pieces,
      ways.some(({ text }) => isAboutOnePiece(text)),
    );
    for (const body of ways) readDisableEntry(reading, body, pieces);
    dropIdlePieces(reading, pieces);
    this.#finishMoments();
    settleMishaps(reading);
    // Ground that harms whoever spends a turn on it is not spent by that.
    const isGround = reading.triggers.some(({ kind }) => kind === "startTurn" || kind === "endTurn");
    if (isGround && this.#main.every(({ label }) => label === "prose" || label === "heading"))
      reading.fields.reset ??= "automatic";
    for (const body of this.#main.flatMap((one) => (one.label === "heading" ? [] : one.body)))
      readMechanism(reading, body);
    this.#readDynamicElements();
    for (const { label, body, whole } of this.#main)
      if (label === "tiers" && !readTiers(reading, body)) reading.leave(whole, "level");
  }

  #bodiesOf(label: Section["label"]): Span[] {
    return this.#main.flatMap((section) => (section.label === label ? section.body : []));
  }

  #readEach(body: Span, what: UnreadKind, read: (sentence: Span) => boolean): void {
    for (const sentence of sentencesOf(body))
      if (sentence.text.length > LONGEST_SENTENCE || !read(sentence)) this.#reading.leave(sentence, what);
  }

  #readSection(section: Section): void {
    const [reading, { opening }, { label, body, whole }] = [this.#reading, this.#moments, section];
    switch (label) {
      case "stealth":
        return readStealth(reading, body);
      case "description":
        if (/^traits/i.test(whole.text)) readTraits(reading, body);
        return this.#readEach(body, "action", ({ text }) => !/\bDC \d|\dd\d/i.test(text));
      case "trigger":
        return this.#readEach(body, "trigger", (one) => this.#readTrigger(one));
      case "duration":
        // A bare time is how long it lasts, and not how soon it resets.
        return this.#readEach(body, "reset", (one) => !/^\d/.test(one.text) && readReset(reading, one));
      case "reset":
        return this.#readEach(
          body,
          "reset",
          (one) => readReset(reading, one) || readResetClauses(reading, one),
        );
      case "initiative":
        return this.#readEach(body, "routine", (one) => readMotion(reading, one) || this.#readCounts(one));
      case "ability":
        opening.name = section.name;
        this.#readTraits(opening, openingOf(section));
        // Some leave out the word "Trigger".
        if (
          this.#main[this.#main.indexOf(section) + 1]?.label === "effect" &&
          !/\bDC \d|\dd\d/.test(body.text)
        )
          return this.#readEach(body, "trigger", (one) => this.#readTrigger(one));
        return readProse(reading, this.#moments, section);
      case "limit":
        return void (
          (this.#bodiesOf("reset").length === 0 && readFrequency(reading, body)) ||
          opening.passage.leave(whole)
        );
      case "attack":
        return this.#addAll(opening, body, fourthEditionWords);
      case "routine":
        return this.#readRoutine(body);
      case "active":
      case "constant":
        return this.#readElement(section);
      case "effect":
        // A Pathfinder effect is about nothing else.
        return opening.name === "" ? readProse(reading, this.#moments, section) : this.#addAll(opening, body);
      case "prose":
      case "detect":
      case "counters":
        return readProse(reading, this.#moments, section);
    }
  }

  #readTrigger(sentence: Span): boolean {
    const leading = leadingTrigger(sentence);
    const clause = leading && !leading.isSubject && isScenery(leading.rest.text) ? leading.clause : sentence;
    const hasTrigger = this.#reading.triggers.length > 0;
    if (hasTrigger && readNoticing(this.#reading, sentence)) return true;
    if (readTrigger(this.#reading, clause) || (hasTrigger && isScenery(sentence.text))) return true;
    if (hasTrigger && !/\bDC \d/.test(sentence.text)) this.#reading.fields.approval = "ask";
    return false;
  }

  #readCounts(sentence: Span): boolean {
    const counts = countsIn(sentence);
    if (counts) this.#counts = counts;
    return counts !== null;
  }

  #readTraits(moment: Moment, traits: Span): void {
    const match = INCAPACITATION.exec(traits.text);
    if (match) moment.incapacitation = matched(traits, match);
  }

  #addAll({ passage }: Moment, body: Span, wordsOf = (sentence: Span): Span => sentence): void {
    for (const line of linesOf(body)) {
      passage.startLine(false);
      for (const sentence of sentencesOf(line))
        if (sentence.from !== this.#loss?.sentence.from) passage.add(sentence, wordsOf(sentence));
    }
  }

  #readRoutine(body: Span): void {
    const match = ACTIONS.exec(body.text);
    const actions = countOf(match?.slice(1).find(Boolean), MOST_TIMES);
    const text = match && actions ? after(body, match) : body;
    const heading = match && actions && actions > 1 ? matched(body, match) : undefined;
    const routine = this.#moments.open(["turn"], {
      actions: actions ?? (text.text.startsWith("(") ? Infinity : 1),
      heading,
    });
    if (match && actions) this.#readTraits(routine, matched(body, match));
    const loss = this.#loss ? null : readLoss(this.#reading, sentencesOf(text), actions ?? 0);
    if (loss) this.#loss = { ...loss, routine };
    const [first] = sentencesOf(text);
    const used = first && actions === 1 ? this.#abilityUsedIn(first) : undefined;
    if (used) this.#readTraits(routine, used.traits);
    if (used) this.#addAll(routine, used.body);
    this.#addAll(routine, first && used ? slice(text, first.to - text.from) : text);
  }

  /** The rules of the ability that the sentence only says that it uses. */
  #abilityUsedIn({ text }: Span): { traits: Span; body: Span } | undefined {
    const name = USES.exec(text.replace(MOMENT, ""))?.groups?.name ?? "";
    const isReaction = name !== "" && isSameName(this.#moments.opening.name, name);
    const ability = this.#spare.find((one) => IS_USED.test(one.whole.text) && isSameName(one.name, name));
    const body = isReaction ? this.#bodiesOf("effect")[0] : ability?.body;
    const named = isReaction ? this.#main.find(({ label }) => label === "ability") : ability;
    return named && body?.text && !/\btriggering\b/i.test(body.text)
      ? { traits: openingOf(named), body }
      : undefined;
  }

  #readElement({ name, counts, label, body }: Section): void {
    const isConstant = label === "constant";
    const own = (counts.length > 0 ? counts : this.#counts)
      .slice(0, MOST_COUNTS)
      .map((count) => Math.min(count, MAX_COUNT));
    this.#addAll(this.#moments.open(["turn"], { name, counts: isConstant ? [] : own, isConstant }), body);
  }

  /** What is not read of them comes up at the end of each round. */
  #readDynamicElements(): void {
    const isRead = (one: Span): boolean =>
      one.text.length <= LONGEST_SENTENCE && readEscalation(this.#reading, one);
    const left = this.#bodiesOf("dynamic")
      .flatMap(sentencesOf)
      .filter((one) => !isRead(one));
    if (left.length === 0) return;
    const moment = this.#moments.open(["turn"], { counts: this.#counts.slice(-1) });
    for (const sentence of left) moment.passage.leave(sentence);
    this.#moments.finish(moment);
  }

  #finishMoments(): void {
    const moments = this.#moments;
    const responses =
      this.#bodiesOf("routine").length > 0 ? responsesIn(this.#spare).slice(0, MOST_COUNTS) : [];
    for (const { when, sections } of responses) {
      const moment = moments.open(when, { name: sections[0].name });
      this.#readTraits(moment, sections[0].whole);
      this.#addAll(moment, sections[2].body);
    }
    // An ability that spares some creatures may be about any of its actions.
    if (this.#spare.some(maySpare)) for (const { passage } of moments.all) passage.doubt();
    for (const moment of moments.all) moments.finish(moment);

    const isOnlyNoPenalty = ({ label, body }: Section): boolean =>
      label === "ability" && NO_PENALTY.test(body.text) && sentencesOf(body).length === 1;
    const unused = this.#spare.filter(
      (section) =>
        !responses.some(({ sections }) => sections.includes(section)) &&
        !moments.hasTaken(section.whole) &&
        !isOnlyNoPenalty(section),
    );
    for (const { whole } of unused) this.#reading.leave(whole, "action");
    if (this.#loss) tieToRoutine(this.#reading, this.#loss, moments.actionsOf(this.#loss.routine));
    moments.addNotes();
  }
}
