// What befalls an action's victims, in a sentence for each way that they may fare.
import { paceOf } from "../../../../core/hazard/afflictions.js";
import { saveFor } from "../../../../core/hazard/durations.js";
import {
  type AfflictionStage,
  FAILURES,
  type Harm,
  HARM_DEGREES,
  type HarmDegree,
  type HarmOf,
  type Lingering,
  usualSaveAgainst,
} from "../../../../core/hazard/fields/harms.js";
import { ruleSetFor } from "../../../../core/rulesets/index.js";
import { diceFor } from "../../../../core/trial/damage.js";
import { ABILITIES, FLAT_CHECK, SAVES } from "../../../../core/trial/names.js";
import type { Outcome } from "../../../../core/trial/outcomes.js";
import { saveNamed } from "../../../../systems/saves.js";
import { statisticFor } from "../../../../systems/statistics.js";
import { againstText } from "../../../../systems/wording.js";
import { localize } from "../../../../text.js";
import { conditionLabel } from "../../../outcomes/characters.js";
import { describeOutcome } from "../../../outcomes/registry.js";
import { worldRules } from "../../../settings.js";
import {
  afflictionTerms,
  asSentence,
  canBeEscaped,
  durationOf,
  harmName,
  isAttack,
} from "../../play/labels.js";
import { joined, led, listed, marked, type Optional, phrase, strong, type Words } from "./marked-text.js";
import { checkWords, damageWords, durationWords, feetWords } from "./measures.js";
import type { ShownAction } from "./shown-action.js";

/** One of an action's effects, and its path within the action. */
interface Effect<Kind extends Harm = Harm> {
  harm: Kind;
  at: string;
}

function dcPathOf({ pathOf }: ShownAction, at: string): string {
  return pathOf(`${at}.dc`, "escapeDc");
}

/** The roll that ends or eases it. */
function saveWords(
  shown: ShownAction,
  { harm, at }: Effect<HarmOf<"condition" | "ongoing" | "affliction">>,
): Words {
  const { save, dc } = shown.action;
  const rolled = [...SAVES, ...ABILITIES].find((one) => one === save);
  const strike = { save: rolled ? saveNamed(rolled) : save, isCheck: save === "check" };
  const own = {
    save: harm.save ? saveNamed(harm.save) : usualSaveAgainst(harm, strike),
    dc: typeof harm.dc === "number" ? harm.dc : dc,
  };
  const roll = saveFor({ harm, ...own }, worldRules());
  const target = againstText(roll.statistic, roll.dc);
  return phrase("TRIALS.Hazard.saveLine", {
    save: statisticFor(roll.statistic).label,
    target: roll.statistic === FLAT_CHECK ? target : marked(target, dcPathOf(shown, at)),
  });
}

/** What ends it, besides time. */
function endWords(shown: ShownAction, { harm, at }: Effect<Lingering>): Optional<Words> {
  if (harm.kind === "hold") {
    const dc = typeof harm.dc === "number" ? harm.dc : shown.action.dc;
    const check = canBeEscaped(harm) ? checkWords(harm.skills, dc, dcPathOf(shown, at)) : "";
    return phrase(`TRIALS.HeldUntil.${harm.severity}`, { check });
  }
  if (!("ends" in harm) || harm.ends === "lifted") return null;
  return phrase(`TRIALS.Until.${harm.ends}`, { save: saveWords(shown, { harm, at }) });
}

function lastingWords(shown: ShownAction, effect: Effect<Lingering>): Optional<Words> {
  const { harm, at } = effect;
  const until = endWords(shown, effect);
  if (!harm.lasts) return until;
  const duration = durationWords(harm.lasts, shown.pathOf(`${at}.lasts`));
  if (until) return phrase("TRIALS.Clause.forOrUntil", { duration, until });
  return phrase(harm.kind === "affliction" ? "TRIALS.Clause.forAtMost" : "TRIALS.Clause.for", { duration });
}

function harmClause(shown: ShownAction, { harm, at }: Effect): Words {
  const damageOf = (dealt: HarmOf<"damage" | "ongoing">): Words => {
    const place = shown.action.effects.filter((one) => "amount" in one).indexOf(dealt);
    const types = dealt.kind === "damage" ? [dealt.type, ...dealt.otherTypes] : [dealt.type];
    return damageWords(dealt.amount, types, shown.pathOf(`${at}.amount`, `damage.${place}`));
  };
  if (harm.kind === "damage") {
    const taken = phrase("TRIALS.Clause.damage", { damage: damageOf(harm) });
    return joined([taken, harm.otherTypes.length > 0 && localize(`TRIALS.Mix.${harm.mix}`)], ", ");
  }
  const what = harm.kind === "ongoing" ? damageOf(harm) : strong(harmName(harm));
  const isAloft = harm.kind === "hold" && harm.aloft;
  return joined([
    phrase(isAloft ? "TRIALS.Clause.aloft" : `TRIALS.HarmClause.${harm.kind}`, { what }),
    harm.kind === "ongoing" && harm.share !== "full" && localize(`TRIALS.ShareNote.${harm.share}`),
    lastingWords(shown, { harm, at }),
  ]);
}

type PathOf = (field: string) => string;

/** Null for one that is not something that a victim does or is. */
function outcomeClause(outcome: Outcome, level: number, pathOf: PathOf): Words | null {
  const distance = "feet" in outcome ? strong(feetWords(outcome.feet, pathOf("feet"))) : "";
  switch (outcome.kind) {
    case "damage": {
      const dice = diceFor(outcome.amount, level, worldRules());
      return phrase("TRIALS.Clause.damage", { damage: damageWords(dice, [outcome.type], pathOf("amount")) });
    }
    case "fall":
      return phrase("TRIALS.Clause.fall", { distance });
    case "push":
      return phrase("TRIALS.Clause.push", { distance, way: localize(`TRIALS.PushWay.${outcome.way}`) });
    case "condition":
      return phrase("TRIALS.HarmClause.condition", {
        what: strong(conditionLabel(outcome.condition, outcome.value)),
      });
    default:
      return null;
  }
}

function outcomeName(outcome: Outcome, level: number, pathOf: PathOf): Words {
  if (outcome.kind === "damage")
    return damageWords(diceFor(outcome.amount, level, worldRules()), [outcome.type], pathOf("amount"));
  const text = describeOutcome(outcome);
  return "feet" in outcome ? marked(text, pathOf("feet")) : [{ text }];
}

export function outcomeNames(outcomes: Outcome[], level: number, path: string): Words[] {
  return outcomes.map((outcome, index) =>
    outcomeName(outcome, level, (field) => `${path}.${index}.${field}`),
  );
}

interface Fate {
  degrees: HarmDegree[];
  words: Words;
  /** It can follow "they". */
  isClause: boolean;
  /** It ends by saying how long it lasts, so what followed it would be misread. */
  isTimed?: boolean;
}

function effectsOf({ action }: ShownAction): Effect[] {
  return action.effects.map((harm, place) => ({ harm, at: `effects.${place}` }));
}

function fatesOf(shown: ShownAction): Fate[] {
  const { action, definition, pathOf } = shown;
  const ofOutcomes = (list: "onFail" | "onCriticalFail" | "onSuccess", degrees: HarmDegree[]): Fate[] =>
    action[list].map((outcome, place) => {
      const ownPath: PathOf = (field) =>
        pathOf(`${list}.${place}.${field}`, outcome.kind === "fall" ? "feet" : undefined);
      const clause = outcomeClause(outcome, definition.level, ownPath);
      return {
        degrees,
        words: clause ?? outcomeName(outcome, definition.level, ownPath),
        isClause: clause !== null,
      };
    });
  return [
    ...effectsOf(shown).map((effect) => ({
      degrees: effect.harm.degrees,
      words: harmClause(shown, effect),
      isClause: true,
      isTimed:
        effect.harm.kind !== "damage" && Boolean(lastingWords(shown, { ...effect, harm: effect.harm })),
    })),
    ...ofOutcomes("onFail", FAILURES),
    ...ofOutcomes("onCriticalFail", ["criticalFailure"]),
    ...ofOutcomes("onSuccess", ["success"]),
  ];
}

function hasDegrees(): boolean {
  return ruleSetFor(worldRules()).hasDegrees;
}

/** "a failure", "a critical hit or a miss". The two degrees on one side go by one name. */
function degreeWords({ action, pathOf }: ShownAction, degrees: HarmDegree[]): Words {
  const { save, criticalBy } = action;
  const side = (critical: HarmDegree, usual: "failure" | "success"): Optional<Words> => {
    const [hasCritical, hasUsual] = [degrees.includes(critical), degrees.includes(usual)];
    const hasTwo = hasDegrees() || (usual === "failure" && (criticalBy !== null || isAttack(save)));
    const which = !hasUsual ? "critical" : hasCritical || !hasTwo ? "any" : "plain";
    if (!hasCritical && !hasUsual) return null;
    if (isAttack(save)) return phrase(`TRIALS.AttackFate.${usual}.${which}`);
    if (usual === "success" || criticalBy === null || which === "any")
      return phrase(`TRIALS.SaveFate.${usual}.${which}`);
    return phrase(`TRIALS.MissedBy.${which}`, { by: marked(criticalBy, pathOf("criticalBy")) });
  };
  return listed([side("criticalFailure", "failure"), side("criticalSuccess", "success")], "disjunction");
}

/** `isMore` if it comes on top of what has been said. */
function fateSentences(shown: ShownAction, fates: Fate[], degrees: HarmDegree[], isMore: boolean): Words {
  const clauses = fates.filter(({ isClause }) => isClause);
  const [timed, ...moreTimed] = clauses.filter(({ isTimed }) => isTimed).map(({ words }) => words);
  const effects = listed([...clauses.map(({ isTimed, words }) => !isTimed && words), timed]);
  const others = joined(
    fates.map(({ isClause, words }) => !isClause && words),
    "; ",
  );
  const isSure = shown.action.save === "none" && degrees.includes("failure");
  const result = degreeWords(shown, degrees);
  const key = isSure ? "TRIALS.Block.sureFate" : isMore ? "TRIALS.Block.furtherFate" : "TRIALS.Block.fate";
  return joined([
    effects.length > 0 && phrase(key, { result, effects }),
    ...moreTimed.map((words) => phrase("TRIALS.Block.sureFate", { effects: words })),
    others.length > 0 &&
      phrase(effects.length > 0 || isSure ? "TRIALS.Block.also" : "TRIALS.Block.fateOutcomes", {
        result,
        others,
      }),
  ]);
}

function damageOnFailure({ action }: ShownAction): HarmOf<"damage">[] {
  return action.effects
    .filter((harm) => harm.kind === "damage")
    .filter(({ degrees }) => degrees.includes("failure"));
}

function doubles(shown: ShownAction): boolean {
  return damageOnFailure(shown).some(({ degrees }) => degrees.includes("criticalFailure"));
}

/** In a game with degrees, this word says all that a save does to the damage. */
export function isBasicSave(shown: ShownAction): boolean {
  const { save, basic } = shown.action;
  const isSave = save !== "none" && save !== "check" && !isAttack(save);
  return (
    isSave &&
    basic &&
    hasDegrees() &&
    doubles(shown) &&
    damageOnFailure(shown).every(({ onPass }) => onPass === "half")
  );
}

/** What the roll does to the damage. */
function damageSentences(shown: ShownAction): Words {
  const { save, basic } = shown.action;
  if (save === "none" || isBasicSave(shown)) return [];
  const dealt = damageOnFailure(shown);
  const halved = dealt.filter(({ onPass, degrees }) => onPass === "half" && !degrees.includes("success"));
  const type = listed(halved.map((harm) => localize(`TRIALS.DamageType.${harm.type}`)));
  const half = halved.length < dealt.length ? "TRIALS.Block.halfOfType" : "TRIALS.Block.half";
  const isUnusual = doubles(shown) && (isAttack(save) ? !basic : basic && hasDegrees());
  return joined([
    isUnusual && phrase(basic ? "TRIALS.Block.doubled" : "TRIALS.Block.notDoubled"),
    halved.length > 0 && phrase(half, { result: degreeWords(shown, ["success"]), type }),
  ]);
}

function stageLine(
  shown: ShownAction,
  { harm, at }: Effect<HarmOf<"affliction">>,
  stage: AfflictionStage,
  index: number,
): Words {
  const { amount, type, conditions, value, text } = stage;
  const path = shown.pathOf(`${at}.stages.${index}`);
  const dice = amount && diceFor(amount, shown.definition.level, worldRules());
  const effects = listed([
    dice && damageWords(dice, [type], `${path}.amount`),
    ...conditions.map((one) => conditionLabel(one, value)),
  ]);
  const { every, unit } = paceOf(harm, index + 1);
  return joined([
    phrase("TRIALS.Block.stage", {
      number: index + 1,
      duration: marked(durationOf(every, unit), `${path}.every`),
    }),
    effects.length > 0 && phrase("TRIALS.Block.sentence", { text: effects }),
    text ? asSentence(text) : effects.length === 0 && localize("TRIALS.Block.noEffect"),
  ]);
}

function afflictionLines(shown: ShownAction, { harm, at }: Effect): Words[] {
  if (harm.kind !== "affliction") return [];
  const save = saveWords(shown, { harm, at });
  const interval = marked(durationOf(harm.every, harm.unit), shown.pathOf(`${at}.every`));
  const terms =
    harm.stages.length > 0
      ? phrase("TRIALS.Block.ownStages", { save })
      : phrase("TRIALS.Block.usualStages", { save, interval, effect: afflictionTerms(harm.affliction) });
  return [
    led(harmName(harm), terms),
    ...(harm.onset
      ? [
          phrase("TRIALS.Block.onset", {
            duration: marked(
              durationOf(harm.onset.every, harm.onset.unit),
              shown.pathOf(`${at}.onset.every`),
            ),
          }),
        ]
      : []),
    ...harm.stages.map((stage, index) => stageLine(shown, { harm, at }, stage, index)),
  ];
}

export function effectLines(shown: ShownAction): Words[] {
  const fates = fatesOf(shown);
  const keyOf = ({ degrees }: Fate): string =>
    HARM_DEGREES.map((degree) => Number(degrees.includes(degree))).join("");
  // The worst comes first, but after any that takes it in.
  const keys = [...new Set(fates.map(keyOf))].sort().reverse();
  const groups = keys.map((key) => fates.filter((fate) => keyOf(fate) === key));
  const lines = groups.map((group, index) => {
    const degrees = group[0]?.degrees ?? [];
    const isMore = groups
      .slice(0, index)
      .flat()
      .some((fate) => degrees.every((one) => fate.degrees.includes(one)));
    return fateSentences(shown, group, degrees, isMore);
  });
  const damage = damageSentences(shown);
  return [
    ...(lines.length === 1 ? [joined([...lines, damage])] : [...lines, damage]),
    ...effectsOf(shown).flatMap((effect) => afflictionLines(shown, effect)),
  ];
}
