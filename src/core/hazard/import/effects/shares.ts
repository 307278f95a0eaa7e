// How a draft's damage is shared out by the degrees of success. What the text leaves open is never guessed.
import { FAILURES, HARM_DEGREES, type HarmDegree } from "../../fields/harms.js";
import { type Draft, isDamage, keyOf } from "./draft.js";
import type { Effect, Share } from "./phrase.js";

type Shares = Record<HarmDegree, Share>;

export interface Dealt {
  effect: Effect;
  degrees: HarmDegree[];
  onPass: "half" | "none";
}

const BASIC: Shares = { criticalFailure: 2, failure: 1, success: 0.5, criticalSuccess: 0 };
const ATTACK: Shares = { ...BASIC, success: 0 };
const CERTAIN: Shares = { criticalFailure: 1, failure: 1, success: 1, criticalSuccess: 1 };

/** A critical degree with no line of its own is as the plain one. */
function withCriticals(draft: Draft): Draft {
  const [own, shares] = [{ ...draft.own }, { ...draft.shares }];
  for (const [plain, critical] of [
    ["failure", "criticalFailure"],
    ["success", "criticalSuccess"],
  ] as const)
    if (draft.lined.includes(plain) && !draft.lined.includes(critical)) {
      own[critical] = [...new Set([...own[plain], ...own[critical]])];
      if (!draft.roll?.isAttack && !draft.roll?.isBasic) shares[critical] ??= shares[plain];
    }
  return { ...draft, own, shares };
}

/** A failure's damage becomes the general damage, where other degrees take half or double of it. */
function withGeneralDamage(draft: Draft): Draft {
  const { shared, own, shares, roll } = draft;
  // "Must succeed at a basic save or take …" is a basic save all the same.
  if (roll?.isBasic && draft.hasOrElse && !shared.some(isDamage) && draft.lined.length === 0) {
    const damage = own.failure.filter((effect) => isDamage(effect) && own.criticalFailure.includes(effect));
    const others = (degree: HarmDegree): Effect[] => own[degree].filter((effect) => !damage.includes(effect));
    return {
      ...draft,
      shared: [...damage, ...shared],
      own: { ...own, failure: others("failure"), criticalFailure: others("criticalFailure") },
    };
  }
  const isShared = roll?.isAttack || shares.success === 0.5 || shares.criticalFailure === 2;
  const isDoubled = (effect: Effect): boolean =>
    shares.criticalFailure === 2 || own.criticalFailure.includes(effect);
  const general = own.failure.filter((effect) => isDamage(effect) && isDoubled(effect));
  if (!isShared || shared.some(isDamage) || general.length === 0) return draft;
  const rest = (degree: HarmDegree): Effect[] => own[degree].filter((effect) => !general.includes(effect));
  return {
    ...draft,
    shared: [...general, ...shared],
    own: { ...own, failure: rest("failure"), criticalFailure: rest("criticalFailure") },
    shares: {
      criticalSuccess: 0,
      success: 0,
      failure: 1,
      criticalFailure: roll?.isAttack ? 2 : 1,
      ...withoutBlanks(shares),
    },
  };
}

function withoutBlanks(shares: Draft["shares"]): Draft["shares"] {
  return Object.fromEntries(Object.entries(shares).filter(([, share]) => share !== undefined));
}

function sharesOf({ roll, hasOrElse, lined, shares: said }: Draft): Partial<Shares> {
  const shares = withoutBlanks(said);
  if (!roll) return { ...ATTACK, criticalFailure: 1 };
  if (roll.isBasic || roll.isAttack) return { ...(roll.isBasic ? BASIC : ATTACK), ...shares };
  if (roll.avertsAll) return { ...ATTACK, criticalFailure: 1, ...shares };
  if (hasOrElse && Object.keys(shares).length === 0) return CERTAIN;
  return lined.length > 0 ? shares : { criticalFailure: 1, failure: 1, criticalSuccess: 0, ...shares };
}

function isOngoing({ result }: Effect): boolean {
  return result.kind === "ongoing";
}

function generalDamage(draft: Draft): Dealt[] | null {
  const damage = draft.shared.filter(isDamage);
  if (damage.length === 0)
    return (draft.roll?.isBasic || Object.values(draft.shares).some(Boolean)) && !draft.shared.some(isOngoing)
      ? null
      : [];
  const shares = sharesOf(draft);
  const isKnown = HARM_DEGREES.every((degree) => shares[degree] !== undefined);
  if (!isKnown || shares.failure !== 1 || (shares.criticalFailure ?? 0) < 1) return null;
  const degrees = HARM_DEGREES.filter((degree) => (shares[degree] ?? 0) >= 1);
  return damage.map((effect) => ({ effect, degrees, onPass: shares.success === 0.5 ? "half" : "none" }));
}

/** Null where the text does not say whether the roll is against them. */
function generalDegrees({ roll, hasOrElse, shares, lined }: Draft, { result }: Effect): HarmDegree[] | null {
  if (!roll || roll.isAttack || roll.avertsAll || result.kind === "affliction") return FAILURES;
  if (hasOrElse) return [...HARM_DEGREES];
  if (result.kind === "ongoing" && roll.isBasic) return [...FAILURES, "success"];
  if (result.kind === "ongoing" && shares.success === 0.5 && shares.criticalFailure === 2)
    return [...FAILURES, "success"];
  return shares.success === 0 && lined.length === 0 ? FAILURES : null;
}

/** One that several degrees have is listed once. Damage is kept apart where it would be doubled. */
function ownEffects({ own }: Draft, doubles: boolean): Dealt[] {
  const dealt = new Map<string, Dealt>();
  for (const degree of ["failure", "criticalFailure", "success", "criticalSuccess"] as const)
    for (const [index, effect] of own[degree].entries()) {
      const sameness = ({ result }: Effect): string => JSON.stringify(result);
      const repeats = own[degree].slice(0, index).filter((one) => sameness(one) === sameness(effect)).length;
      const key = `${sameness(effect)} ${repeats} ${doubles && isDamage(effect) ? degree : ""}`;
      const before = dealt.get(key) ?? { effect, degrees: [], onPass: "none" };
      dealt.set(key, {
        ...before,
        degrees: HARM_DEGREES.filter((one) => one === degree || before.degrees.includes(one)),
      });
    }
  return [...dealt.values()];
}

export function shareOut(written: Draft): { dealt: Dealt[]; basic: boolean; unplaced: Effect[] } | null {
  const draft = withGeneralDamage(withCriticals(written));
  const damage = generalDamage(draft);
  if (!damage) return null;
  const basic = damage.length > 0 ? sharesOf(draft).criticalFailure === 2 : false;
  const [others, unplaced]: [Dealt[], Effect[]] = [[], []];
  for (const effect of draft.shared.filter((one) => !isDamage(one))) {
    const degrees = generalDegrees(draft, effect);
    if (!degrees) {
      unplaced.push(effect);
      continue;
    }
    // Pathfinder halves and doubles persistent damage with the rest.
    const isShared = draft.roll?.isAttack
      ? draft.roll.save === "ac"
      : !draft.hasOrElse && degrees.includes("success");
    const { result } = effect;
    // A worse one for a critical failure takes its place.
    const isReplaced = draft.own.criticalFailure.some(
      (one) => keyOf(one) === keyOf(effect) && !one.isExtra && one.result.kind === "condition",
    );
    others.push({
      effect:
        result.kind === "ongoing" && result.ends !== "freed" && isShared
          ? { ...effect, result: { ...result, share: "byDegree" } }
          : effect,
      degrees: degrees.filter((one) => !isReplaced || one !== "criticalFailure"),
      onPass: "none",
    });
  }
  return { dealt: [...damage, ...others, ...ownEffects(draft, basic)], basic, unplaced };
}
