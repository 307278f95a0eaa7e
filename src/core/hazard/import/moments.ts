// The passages of a hazard, and the actions that they come to. What was not read is text on the action of its moment.
import { say } from "../../messages.js";
import type { ActionInput, ActionTime } from "../fields/action.js";
import { Abilities } from "./abilities.js";
import type { ReadAction } from "./effects/action.js";
import { copyOf } from "./effects/copy.js";
import type { Draft } from "./effects/draft.js";
import { Passage } from "./effects/passage.js";
import { withPenalties } from "./effects/penalty.js";
import { NO_PENALTY, type Weapon } from "./effects/weapons.js";
import { countIn } from "./fields/pieces.js";
import { readSurroundings } from "./fields/surroundings.js";
import { addTrigger } from "./fields/triggers.js";
import type { Section } from "./layout/sections.js";
import type { Reading } from "./reading.js";
import type { Unread, UnreadKind } from "./result.js";
import { lineOf, strikesOnlyLiving, toldOf } from "./telling.js";
import { shorten, type Span } from "./text/spans.js";

export interface Moment {
  passage: Passage;
  name: string;
  counts: number[];
  /** How many of a Pathfinder hazard's actions it must account for. */
  actions: number;
  /** Its description is told with it. In prose, description is of the trap and not of the moment. */
  isLabelled: boolean;
  /** How many actions its routine has, as written, which the GM needs if she is to run it. */
  heading?: Span;
  /** It does nothing on the hazard's turn, and waits for creatures to come. */
  isConstant?: boolean;
  part?: string;
  /** The trait, where it has it. */
  incapacitation?: Span;
}

const MOST_ACTIONS = 20;
const LONGEST_TEXT = 5000;

function hasSteps({ entries }: Passage): boolean {
  return entries.some(({ phrases }) => phrases.some(({ kind }) => kind === "step"));
}

function isWhole({ entries }: Passage): boolean {
  return entries.every(({ fate, extras }) => fate !== "left" && extras.every((one) => one.isNarration));
}

function isOnlyStrike({ passage, actions }: Moment, { action }: ReadAction): boolean {
  const isSingle = action.times === 1 && action.blast?.shape === "target" && !action.chooses;
  return isSingle && Number.isFinite(actions) && !hasSteps(passage) && isWhole(passage);
}

export class Moments {
  readonly all: Moment[] = [];
  /** What its Effect or its prose tells of. */
  readonly opening: Moment;

  readonly #reading: Reading;
  readonly #abilities: Abilities;
  readonly #text: string;
  /** Whether a second attack in a turn is less accurate. */
  readonly #hasPenalty: boolean;
  readonly #actions = new Map<Moment, ActionInput[]>();
  /** The places in the text of the phrases that actions have taken. */
  readonly #taken: number[] = [];
  /** The places of the unread sentences that are on an action. */
  readonly #told = new Set<number>();

  constructor(reading: Reading, sections: Section[]) {
    this.#reading = reading;
    this.#text = sections
      .map(({ body }) => body.text)
      .join("\n")
      .slice(0, LONGEST_TEXT);
    this.#abilities = new Abilities(sections);
    this.#hasPenalty = !sections.some(({ whole }) => NO_PENALTY.test(whole.text));
    // A 4e trap that has a turn attacks on it.
    const hasTurn = sections.some(
      ({ label, body }) => label === "attack" && /^standard action/i.test(body.text),
    );
    const isLabelled = sections.some(({ label }) => ["effect", "attack", "ability"].includes(label));
    this.opening = this.open([hasTurn ? "turn" : "sprung"], { isLabelled });
  }

  hasTaken({ from, to }: Span): boolean {
    return this.#taken.some((place) => from <= place && place < to);
  }

  open(when: ActionTime[], more: Partial<Omit<Moment, "passage">> = {}): Moment {
    const attackFor = (sentence: string): Draft[] | null =>
      copyOf(this.#abilities.weaponFor(sentence)?.drafts) ?? null;
    const afflictionNamed = (name: string): Draft | undefined => this.#abilities.affliction(name);
    const namesAbility = (sentence: string): boolean =>
      this.#abilities.isNamedIn(sentence, when.includes("sprung") ? this.opening.name : "");
    const passage = new Passage({
      when,
      name: () => moment.name,
      actions: more.actions ?? 1,
      attackFor,
      afflictionNamed,
      namesAbility,
      countOf: (noun) => countIn(this.#text, noun),
      impliesAttack: (sentence) => this.#abilities.impliesAttack(sentence),
      meansAttack: (verb) => this.#abilities.meansAttack(verb),
    });
    const moment: Moment = { passage, name: "", counts: [], actions: 1, isLabelled: true, ...more };
    this.all.push(moment);
    return moment;
  }

  /** Whether its actions are as many as the routine has. */
  #addsUp({ passage, actions, isConstant }: Moment, chains: ReadAction[][]): boolean {
    const firsts = chains.flatMap(([first]) => first?.action ?? []);
    if (isConstant && firsts.some(({ when }) => when?.includes("turn"))) return false;
    const total = firsts.reduce((sum, { times = 1, chooses }) => sum + times * (chooses ?? 1), 0);
    // With no word on how it spends its actions, it does what it tells of.
    if (!hasSteps(passage)) return Number.isFinite(actions);
    return actions === 1 || total === actions || (total < actions && !isWhole(passage));
  }

  #add(action: ActionInput, marks: ReadAction["marks"] = []): void {
    const index = this.#reading.actions.push(action) - 1;
    for (const [path, span] of marks) {
      this.#reading.mark(span, `actions.${index}.${path}`);
      this.#taken.push(span.from);
    }
  }

  #chainsOf(moment: Moment): ReadAction[][] {
    const { passage } = moment;
    const finished = passage.finish();
    const written = finished.map(({ chain }) => chain);
    const weaponOf = ([first]: ReadAction[]): Weapon | undefined =>
      first?.marks.map(([, { from }]) => this.#abilities.weaponAt(from)).find(Boolean);
    const [only] = written.length === 1 ? (written[0] ?? []) : [];
    // A routine that tells of nothing but one Strike makes it with each action.
    if (only && isOnlyStrike(moment, only) && weaponOf([only])) only.action.times = moment.actions;
    // The penalty counts only on its own turn.
    const chains =
      this.#hasPenalty && passage.when.includes("turn") ? withPenalties(written, weaponOf) : written;
    if (
      !chains ||
      this.#reading.actions.length + chains.flat().length >= MOST_ACTIONS ||
      !this.#addsUp(moment, chains)
    ) {
      passage.doubt();
      return passage.finish().map(({ chain }) => chain);
    }
    for (const { draft } of finished) {
      const kinds = draft.target?.who === "cause" && passage.when.includes("sprung") ? draft.target.when : [];
      const span = draft.marks.find(([path]) => path === "blast.shape")?.[1];
      for (const kind of kinds ?? []) if (span) addTrigger(this.#reading, { kind }, span);
    }
    return chains;
  }

  /** Entries that no action has used go with each action that is left to the GM, or else with the last moment. */
  addNotes(): void {
    const { actions } = this.#reading;
    const isNote = ({ what, from }: Unread): boolean =>
      ["action", "routine", "effect"].includes(what) && !this.#told.has(from);
    const lines = this.#reading
      .unread()
      .filter(isNote)
      .map(({ sentence }) => sentence);
    if (lines.length === 0) return;
    if (actions.length === 0) actions.push({ save: "none" });
    const isText = ({ effects = [], text }: ActionInput): boolean => effects.length === 0 && Boolean(text);
    const naming = actions.filter(
      (action) => isText(action) && /\b(?:strikes?|attack\w*|uses|exposed)\b/i.test(action.text ?? ""),
    );
    const usual = actions.find(({ when }) => when?.includes("turn")) ?? actions[0];
    for (const action of naming.length > 0 ? naming : [usual ?? {}])
      action.text = shorten([action.text, ...lines].filter(Boolean).join("\n"), LONGEST_TEXT);
  }

  actionsOf(moment: Moment): ActionInput[] {
    return this.#actions.get(moment) ?? [];
  }

  /** We ease only saves. */
  #readIncapacitation({ passage, incapacitation: span }: Moment, made: ReadAction[]): void {
    const [first] = made;
    if (!span) return;
    if (!first || made.some(({ action }) => action.save === "ac")) return void passage.leave(span);
    for (const { action } of made) action.incapacitation = true;
    first.marks.push(["incapacitation", span]);
  }

  finish(moment: Moment): void {
    const { passage, name, counts, isLabelled, heading, part } = moment;
    const chains = this.#chainsOf(moment);
    const what: UnreadKind = passage.when.includes("sprung") ? "effect" : "routine";
    const doubts = chains.flat().flatMap((one) => one.doubts);
    for (const entry of passage.entries)
      if (doubts.some(({ from }) => entry.sentence.from <= from && from < entry.sentence.to))
        entry.fate = "left";
    readSurroundings(this.#reading, passage);
    this.#readIncapacitation(moment, chains.flat());
    const told = toldOf(passage, isLabelled);
    // If nothing was read, then what looked like description is what it does.
    const isAllText =
      chains.length === 0 &&
      !passage.entries.some(
        ({ phrases, fate }) => fate === "place" || phrases.some(({ kind }) => kind === "initiative"),
      );
    for (const { sentence, fate } of told)
      if (fate === "left" || isAllText) this.#reading.leave(sentence, what);
    const hasSpare = chains.length > 0 && !hasSteps(passage) && !isWhole(passage);
    const square = passage.entries.flatMap(({ phrases }) => phrases).find((one) => one.kind === "square");
    if (square && chains.length > 0)
      this.#reading.fields.area ??= { width: square.width, length: square.length };
    const riders = this.#abilities.ridersAt(
      chains.flat().flatMap(({ marks }) => marks.map(([, { from }]) => from)),
    );
    for (const { span } of riders) this.#reading.leave(span, what);

    for (const { from } of [
      ...(heading ? [heading] : []),
      ...told.map(({ sentence }) => sentence),
      ...riders.map(({ span }) => span),
    ])
      this.#told.add(from);
    const text = shorten(
      [
        (chains.length === 0 || hasSpare) && heading?.text,
        ...told.map(lineOf),
        ...riders.map(({ line }) => line),
        chains.length > 0 && passage.entries.some(strikesOnlyLiving) && say("TRIALS.Reader.living"),
      ]
        .filter(Boolean)
        .join("\n"),
      LONGEST_TEXT,
    );
    const start = this.#reading.actions.length;
    const [first, ...others] = chains.flat();
    const isFull = this.#reading.actions.length >= MOST_ACTIONS;
    // The text is shown even when the action finds nobody to strike.
    if (first) this.#add({ ...first.action, name, counts, part, text }, first.marks);
    else if (text !== "" && !isFull)
      this.#add({ when: passage.when, name, counts, part, text, save: "none" });
    for (const { action, marks } of others)
      this.#add({ ...action, name, part, counts: action.when?.includes("turn") ? counts : [] }, marks);
    this.#actions.set(moment, this.#reading.actions.slice(start));
  }
}
