// A finished draft, as an action of the definition.
import { averageOf } from "../../../dice.js";
import type { Outcome } from "../../../trial/outcomes.js";
import type { ActionInput, Blast } from "../../fields/action.js";
import { FAILURES } from "../../fields/harms.js";
import type { Span } from "../text/spans.js";
import { type Draft, keyOf } from "./draft.js";
import { type Dealt, shareOut } from "./shares.js";

export interface ReadAction {
  action: ActionInput;
  /** By their paths within the action. */
  marks: [path: string, span: Span][];
  /** Phrases that it does not play as they are written, whose sentences the GM must see to. */
  doubts: Span[];
}

const MOST_EFFECTS = 10;
/** Each list of outcomes, by the degrees that it is for. */
const OUTCOME_LISTS = new Map([
  [FAILURES.join(), "onFail"],
  ["criticalFailure", "onCriticalFail"],
  ["success", "onSuccess"],
] as const);

type Aim = Pick<ActionInput, "blast" | "aim" | "chooses" | "times">;

/** Null when it is not said whom it strikes. */
function aimOf({ target, template, when, times, steps, mayBeAll }: Draft): Aim | null {
  const isOwnTurn = when.includes("turn");
  if (target?.who === "picked") {
    const { aim, range, isDifferent } = target;
    // "A different creature" with each of three actions is three of them.
    const count = isDifferent && target.count === 1 ? times : target.count;
    // "Two Strikes against two creatures" is one against each.
    if (template || (count > 1 && times > 1 && times !== count)) return null;
    const chooses = isOwnTurn && count === 1 ? null : count;
    return { aim, chooses, blast: { shape: "target", size: range }, times: count > 1 ? 1 : times };
  }
  if (target?.who === "cause" && !template)
    return isOwnTurn && !target.when ? null : { blast: { shape: "target" } };
  // "Four Strikes against creatures in the room" are shared out, it is not said how.
  if (times > 1 && !steps && target?.who !== "cause") return null;
  const named = target?.who === "all" ? target.blast : null;
  if (named && named.shape !== "area" && template && template.size !== named.size) return null;
  // Whether a cone that is breathed at one creature catches others must be said.
  if (target?.who === "cause") return template?.onTarget ? { blast: template } : null;
  const area: Partial<Blast> | null = mayBeAll ? { shape: "area" } : null;
  const blast = named && named.shape !== "area" ? named : (template ?? named ?? area);
  return blast && !(blast.onTarget && isOwnTurn) ? { blast } : null;
}

/** A longer push on a critical failure is the first one and some more. */
function withPushesAdded(dealt: Dealt[]): Dealt[] {
  const pushAt = (degrees: string): Dealt | undefined =>
    dealt.find((one) => keyOf(one.effect) === "push" && one.degrees.join() === degrees);
  const [plain, worst] = [pushAt("failure"), pushAt("criticalFailure")];
  const feetOf = (one?: Dealt): number => (one && "feet" in one.effect.result ? one.effect.result.feet : 0);
  if (!plain || !worst || feetOf(worst) <= feetOf(plain)) return dealt;
  const result = { ...worst.effect.result, feet: feetOf(worst) - feetOf(plain) };
  const changed = new Map([
    [plain, { ...plain, degrees: FAILURES }],
    [worst, { ...worst, effect: { ...worst.effect, result } }],
  ]);
  return dealt.map((one) => changed.get(one) ?? one);
}

/** A fall deals its own damage, so it is left out where the text gives the amount. */
function withoutCountedFall(dealt: Dealt[]): Dealt[] {
  const isCounted = dealt.some(({ effect }) => keyOf(effect) === "damage bludgeoning");
  return isCounted ? dealt.filter(({ effect }) => keyOf(effect) !== "fall") : dealt;
}

export function actionOf(draft: Draft): ReadAction | null {
  const [shared, aim] = [shareOut(draft), aimOf(draft)];
  if (draft.isAttackDue && !draft.roll?.isAttack) return null;
  if (!shared || !aim || shared.dealt.length === 0 || shared.dealt.length > MOST_EFFECTS) return null;
  if (shared.dealt.every(({ effect }) => keyOf(effect) === "immunity")) return null;
  // With all of a failure left to the GM, it would harm only those who pass.
  if (
    draft.partlyRead.includes("failure") &&
    !shared.dealt.some(({ degrees, effect }) => degrees.includes("failure") && keyOf(effect) !== "immunity")
  )
    return null;
  const { save = "none", skill, dc, bonus } = draft.roll ?? {};
  const hits = draft.hits && averageOf(draft.hits) > 0 ? { dice: draft.hits, instinct: 0 } : null;
  const effects: NonNullable<ActionInput["effects"]> = [];
  const outcomes = { onFail: [] as Outcome[], onCriticalFail: [] as Outcome[], onSuccess: [] as Outcome[] };
  const marks = draft.marks.map(([path, span]): [string, Span] => [
    path === "onPass" ? "effects.0.onPass" : path,
    span,
  ]);

  for (const { effect, degrees, onPass } of withPushesAdded(withoutCountedFall(shared.dealt))) {
    const { result, spans } = effect;
    let path;
    if (result.kind === "push" || result.kind === "fall" || result.kind === "exhaustion") {
      const list = OUTCOME_LISTS.get(degrees.join());
      if (!list) return null;
      path = `${list}.${outcomes[list].push(result) - 1}`;
    } else
      path = `effects.${effects.push({ ...result, degrees, ...(result.kind === "damage" && { onPass }) }) - 1}`;
    for (const [field, span] of Object.entries(spans)) marks.push([`${path}.${field}`, span]);
  }
  const { times, target, criticalBy, spares, delay } = draft;
  // Once it is active, one that waits for creatures to come does not wait for its turn.
  const own = target?.who === "cause" && !draft.when.includes("sprung") ? target.when : undefined;
  const when = own ?? (delay ? ["delay" as const] : draft.when);
  const hasShare = effects[0]?.kind === "damage";
  return {
    action: {
      when,
      delay,
      times,
      spares,
      save,
      skill,
      dc,
      bonus,
      basic: shared.basic,
      criticalBy,
      hits,
      effects,
      ...outcomes,
      ...aim,
    },
    doubts: [...draft.doubts, ...shared.unplaced.flatMap(({ spans }) => Object.values(spans))],
    marks: marks.filter(([path]) => hasShare || path !== "effects.0.onPass"),
  };
}
