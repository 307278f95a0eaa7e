// One sentence about an effect, added to the draft that it goes on from.
import type { ActionTime } from "../../fields/action.js";
import { FAILURES, type HarmDegree } from "../../fields/harms.js";
import { hasCreature } from "../grammar/words.js";
import type { Span } from "../text/spans.js";
import { isAccountedFor, isMechanics } from "./accounting.js";
import { copyOf } from "./copy.js";
import { type Draft, effectsOf, isBlank, newDraft } from "./draft.js";
import { addEffect, addShare, copyDegree, effectOf, hasLike, qualify } from "./harms.js";
import type { Effect, Phrase, Target } from "./phrase.js";
import { followsRoll, type Scoped, withScopes } from "./scopes.js";
import { isOwnAction } from "./status-phrases.js";
import { addTarget, isSameTarget, targetIn } from "./victims.js";

export interface Context {
  when: ActionTime[];
  /** Those of the line that it is on. */
  degrees: HarmDegree[] | null;
  /** That of the ability that it is about. */
  name: () => string;
  /** How many actions the hazard has on its turn. */
  actions: number;
  /** The drafts of the attack that a sentence names, which has a line of its own. */
  attackFor: (sentence: string) => Draft[] | null;
  /** How many of such a thing the text says that it has. */
  countOf: (noun: string) => number | null;
  impliesAttack: (sentence: Span) => boolean;
  /** Whether a bare "attacks" or "strikes" in this place is an attack roll. */
  meansAttack: (verb: Span) => boolean;
  /** Whether it calls on another ability, whose rules are elsewhere. */
  namesAbility: (sentence: string) => boolean;
  /** The save against the affliction of that name. */
  afflictionNamed: (name: string) => Draft | undefined;
}

/** For words that stand by themselves. */
export const NO_CONTEXT: Context = {
  when: [],
  degrees: null,
  name: () => "",
  actions: 1,
  attackFor: () => null,
  countOf: () => null,
  impliesAttack: () => false,
  meansAttack: () => false,
  namesAbility: () => false,
  afflictionNamed: () => undefined,
};

const MOST_MARKS = 40;
const VERB = /^(?:is|are|be|becomes?|takes?|falls?|has|have)$/i;

/** A new roll or new victims begin a new action. */
function draftsFor(last: Draft, phrases: Scoped[], target: Target | undefined, { when }: Context): Draft[] {
  const rolls = phrases.some(({ kind, degrees }) => (kind === "roll" || kind === "strike") && !degrees);
  const isOther = target !== undefined && last.target !== null && !isSameTarget(last, target);
  const isStep = phrases.some(({ kind }) => kind === "step");
  const delay = phrases.find((one) => one.kind === "delay")?.delay;
  const isNew = !isBlank(last) && ((rolls && last.roll !== null) || isOther || isStep || delay !== undefined);
  const same = isOther ? {} : { template: last.template, spares: last.spares, mayBeAll: last.mayBeAll };
  const draft = isNew ? { ...newDraft(when, last.target), ...same, delay: last.delay } : last;
  if (isOther) draft.spares = [];
  draft.delay = delay ?? draft.delay;
  if (target && (draft.target === null || isOther)) draft.target = target;
  return isNew ? [last, draft] : [last];
}

function hasShape(phrase: Phrase): boolean {
  return (
    phrase.kind === "template" ||
    (phrase.kind === "target" && phrase.target.who === "all" && phrase.target.blast.shape !== "area")
  );
}

function addRoll(drafts: Draft[], { roll, degrees, span }: Extract<Scoped, { kind: "roll" }>): boolean {
  const hasRoll = drafts.at(-1)?.roll !== null;
  if (hasRoll !== (degrees === FAILURES) || (degrees && degrees !== FAILURES)) return false;
  if (hasRoll) drafts.push(newDraft(["afterHit"], { who: "cause" }));
  const draft = drafts.at(-1) as Draft;
  draft.roll = roll;
  draft.marks.push([roll.save === "ac" ? "bonus" : "dc", span]);
  return true;
}

function addStrike(drafts: Draft[], sentence: Span, context: Context): boolean {
  const [draft, [attack, ...followers]] = [drafts.at(-1) as Draft, context.attackFor(sentence.text) ?? []];
  if (draft.roll || draft.shared.length > 0) return false;
  if (!attack) return (draft.isAttackDue = true);
  const { roll, shared, own, marks } = attack;
  Object.assign(draft, { roll, shared, own, marks: [...draft.marks, ...marks] });
  if (draft.mayBeCause && !draft.template && !hasCreature(sentence.text)) draft.target ??= { who: "cause" };
  if (context.when.includes("turn") && !draft.template && !hasCreature(sentence.text))
    draft.target ??= { who: "picked", range: 0, aim: "random", count: 1 };
  drafts.push(...followers);
  return true;
}

/** Those who fail the last roll face the save against it. With no roll before it, that save is the action's own. */
function addExposure(drafts: Draft[], affliction: Draft | undefined, degrees: Scoped["degrees"]): boolean {
  const draft = drafts.at(-1) as Draft;
  if (!affliction) return false;
  if (degrees) return degrees === FAILURES && draft.roll !== null && drafts.push(affliction) > 0;
  const { roll, shared } = affliction;
  const [marks, spares] = [
    [...draft.marks, ...affliction.marks],
    [...draft.spares, ...affliction.spares],
  ];
  // After other harm, everyone who was struck faces it.
  const next = isBlank(draft) ? draft : { ...newDraft(draft.when, draft.target), template: draft.template };
  if (next !== draft && (draft.roll?.isAttack || draft.target?.who === "picked")) return false;
  Object.assign(next, { roll, shared, spares, marks: next === draft ? marks : affliction.marks });
  return next === draft || drafts.push(next) > 0;
}

function addPhrases(drafts: Draft[], phrases: Scoped[], sentence: Span, context: Context): boolean {
  const first = drafts.at(-1) as Draft;
  const hadRoll = first.roll !== null;
  const hasBonus = phrases.some((one) => one.kind === "roll" && one.roll.isAttack);
  const earlier: Effect[] = [];
  let open: Effect[] = [];
  let hasStruck = false;
  return phrases.every((phrase, index) => {
    const draft = drafts.at(-1) as Draft;
    // In "is fatigued and is blinded for 1 round", the time is only the second's.
    if (phrase.degrees !== phrases[index - 1]?.degrees || VERB.test(phrase.span.text)) open = [];
    switch (phrase.kind) {
      case "roll":
        return addRoll(drafts, phrase);
      case "strike":
        if ((phrase.count ?? 1) > 1 && !hasStruck) draft.times = phrase.count ?? 1;
        return hasBonus || hasStruck || (hasStruck = !phrase.degrees && addStrike(drafts, sentence, context));
      case "exposure":
        return addExposure(drafts, context.afflictionNamed(phrase.name), phrase.degrees);
      case "degree":
        if (phrase.by) draft.criticalBy = phrase.by;
        return !phrase.by || !draft.roll?.isBasic;
      case "spared":
        return phrase.degrees?.includes("success") === true;
      case "square":
        first.mayBeAll = true;
        return true;
      case "repeat":
        first.marks.push(["times", phrase.span]);
        return Boolean((first.times = phrase.count));
      case "delay":
        first.marks.push(["delay", phrase.span]);
        return context.when.includes("sprung");
      case "failing":
        return Boolean((draft.hasOrElse = true));
      case "or":
        draft.hasOrElse ||= phrase.degrees === FAILURES && followsRoll(phrases, index);
        return true;
      case "effect": {
        // After a roll, a new sentence must say whom an effect befalls.
        if (!phrase.degrees && (hasStruck || (hadRoll && draft === first))) return false;
        // Splash is plain damage only where all who take it are named.
        if (phrase.isSplash && first.target?.who !== "all") return draft.doubts.push(phrase.span) > 0;
        const { immuneTo } = phrase;
        if (
          immuneTo !== undefined &&
          !(phrase.degrees && isOwnAction(immuneTo, context.when.includes("turn"), context.name()))
        )
          return false;
        const isHeld = effectsOf(draft).some(({ result }) => result.kind === "hold");
        if ("ends" in phrase.effect && phrase.effect.ends === "freed" && !(isHeld && phrase.degrees))
          return false;
        const effect = effectOf(phrase);
        if (phrase.isInstead && !hasLike(draft, effect, phrase.degrees)) return false;
        for (const list of [open, earlier]) list.push(effect);
        return addEffect(draft, effect, phrase.degrees);
      }
      case "lasting":
      case "escape":
      case "feet":
        // In "sickened 1 (sickened 2 on a critical failure) for 1 hour", the time is for both.
        if (phrase.kind === "lasting" && phrases[index - 1]?.kind === "close" && earlier.length === 2)
          open = [...earlier];
        return qualify(draft, phrase, open.splice(0), earlier);
      case "share":
        return addShare(draft, phrase);
      case "asDegree":
        return copyDegree(draft, phrase);
      case "hits":
        if (phrase.dice) draft.marks.push(["hits.dice", phrase.span]);
        draft.hits ??= phrase.dice || null;
        return draft.hits !== null;
      case "template":
        first.marks.push(["blast.size", phrase.span]);
        return first.template === null && Boolean((first.template = phrase.blast));
      case "target":
        return addTarget(first, phrase, phrases[index - 1]);
      case "step":
        // Each of its parts has a blast of its own, somewhere else.
        if (phrase.step === "each" && /\bdifferent\b|^each\b/i.test(sentence.text) && phrases.some(hasShape))
          return false;
        first.steps = phrase.step === "each" ? context.actions : (phrase.count ?? 1);
        first.times = Math.max(first.times, first.steps);
        first.marks.push(["times", phrase.span]);
        return context.when.includes("turn") && Number.isFinite(context.actions);
      default:
        return true;
    }
  });
}

function isRestatement(phrases: Phrase[], { text }: Span): boolean {
  const addsMore = (one: Phrase): boolean =>
    isMechanics(one) || one.kind === "target" || (one.kind === "strike" && (one.count ?? 1) > 1);
  return !phrases.some(addsMore) && !/\b(?:then|also|another|second|other)\b/i.test(text);
}

/** Gives what takes the place of `last`, which is left as it is: that draft and any new ones. Null if it is not understood. */
export function readSentence(
  last: Draft,
  sentence: Span,
  phrases: Phrase[],
  context: Context,
): Draft[] | null {
  const opening = context.degrees;
  const scoped = isAccountedFor(phrases, opening !== null && !phrases.some(isMechanics))
    ? withScopes(phrases, opening)
    : null;
  const target = targetIn(phrases);
  const steps = phrases.filter(({ kind }) => kind === "step").length;
  if (!scoped || target === null || steps > 1 || last.marks.length > MOST_MARKS) return null;
  if (!opening && scoped.every(({ kind }) => kind === "word" || kind === "joint" || kind === "filler"))
    return [last];
  // A second sentence about its attack may only be saying the first again.
  if (last.roll?.isAttack && steps === 0 && scoped.some(({ kind, degrees }) => kind === "strike" && !degrees))
    return isRestatement(phrases, sentence) ? [last] : null;
  // A degree's line speaks of its own victims, whatever it calls them.
  if (opening && target && target.who !== "cause") return null;
  const hasRules = steps > 0 || scoped.some((one) => isMechanics(one) || one.kind === "strike");
  // Description may say whom it strikes, but not change that.
  const named = opening || (!hasRules && !isBlank(last)) ? undefined : target;
  const drafts = draftsFor(copyOf(last), scoped, named, context);
  if (!addPhrases(drafts, scoped, sentence, context)) return null;
  const needsRoll = scoped.some(({ degrees }) => degrees !== null);
  return needsRoll && drafts.some((draft, index) => draft.roll === null && index === drafts.length - 1)
    ? null
    : drafts;
}
