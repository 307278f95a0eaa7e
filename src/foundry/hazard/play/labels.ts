// Harms, clues and countermeasures in words, as players and the GM both read them.
import { paceOf, stageOf } from "../../../core/hazard/afflictions.js";
import type { Countermeasure } from "../../../core/hazard/countermeasures.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import type { Defence } from "../../../core/hazard/fields/action.js";
import { type IntervalUnit, SECONDS } from "../../../core/hazard/fields/common.js";
import type {
  Affliction,
  AfflictionStage,
  AnySave,
  HarmOf,
  Lingering,
} from "../../../core/hazard/fields/harms.js";
import { capitalised } from "../../../core/hazard/made-hazard.js";
import type { HazardClue } from "../../../core/hazard/noticing.js";
import { hasAttacks } from "../../../core/mechanics/d20.js";
import { type Keep, signOf } from "../../../core/mechanics/mechanic.js";
import { bonusText, keepText } from "../../../core/mechanics/wording.js";
import { hasLevels } from "../../../core/rulesets/index.js";
import { isSeverity } from "../../../core/trial/damage.js";
import type { Statistic } from "../../../systems/adapter.js";
import { system, worldDice } from "../../../systems/index.js";
import { saveNamed } from "../../../systems/saves.js";
import { statisticFor } from "../../../systems/statistics.js";
import { dcText, statisticText } from "../../../systems/wording.js";
import { listOf, localize } from "../../../text.js";
import { conditionLabel } from "../../outcomes/characters.js";
import { worldRules } from "../../settings.js";
import { penaltyName } from "./penalties.js";

export function headingOf({ kind, level, rank, role }: HazardDefinition): string {
  const heading = localize(
    hasLevels(worldRules()) ? "TRIALS.Hazard.heading" : "TRIALS.Hazard.headingWithoutLevel",
    {
      level,
      rank: localize(`TRIALS.Rank.${rank}`),
      role: localize(`TRIALS.Role.${role}`),
      kind: localize(`TRIALS.Kind.${kind}`),
    },
  );
  return capitalised(heading);
}

/** Whether this game has a d20's attacks and AC. */
export function usesAttacks(): boolean {
  return hasAttacks(worldDice());
}

/** Whether the hazard rolls against this defence, and not its victim against the hazard. */
export function isAttack(defence: Defence): boolean {
  return (
    usesAttacks() &&
    (defence === "ac" || (defence !== "none" && defence !== "check" && system().hazardsAttack))
  );
}

/** What this game rolls for a save that a definition names. */
export function saveLabel(save: AnySave): string {
  return statisticFor(saveNamed(save)).label;
}

/** For the name of any statistic, and for the defences that are none. */
export function defenceLabel(defence: string): string {
  if (defence === "check") return localize("TRIALS.Hazard.skillCheck");
  if (defence === "ac") return usesAttacks() ? localize("TRIALS.Hazard.ac") : statisticFor("reflex").label;
  return defence === "none" ? localize("TRIALS.Hazard.noDefence") : statisticFor(defence).label;
}

/** The count may be dice. */
export function durationOf(count: number | string, unit: IntervalUnit): string {
  return `${count} ${localize(Number(count) === 1 ? `TRIALS.OneUnit.${unit}` : `TRIALS.Unit.${unit}`)}`;
}

/** In the largest unit that fits it exactly, so that a day is not 1,440 minutes. */
export function waitOf(minutes: number): string {
  const seconds = minutes * SECONDS.minutes;
  const fits = (unit: "days" | "hours"): boolean => seconds > 0 && seconds % SECONDS[unit] === 0;
  const unit = (["days", "hours"] as const).find(fits) ?? "minutes";
  return durationOf(seconds / SECONDS[unit], unit);
}

export function harmName(harm: Lingering): string {
  switch (harm.kind) {
    case "condition":
      return conditionLabel(harm.condition, harm.value);
    case "ongoing":
      return localize("TRIALS.Ailment.ongoing", {
        dice: localize(`TRIALS.SharedDice.${harm.share === "byDegree" ? "full" : harm.share}`, {
          dice: harm.amount,
        }),
        type: localize(`TRIALS.DamageType.${harm.type}`),
      });
    case "hold":
      return harm.conditions.length > 0
        ? listOf(harm.conditions.map((condition) => conditionLabel(condition)))
        : localize(`TRIALS.HoldPlace.${harm.place}`);
    case "affliction":
      return harm.name || localize(`TRIALS.Affliction.${harm.affliction}`);
    case "penalty":
      return penaltyName(harm);
    case "immunity":
      return localize("TRIALS.Harm.immunity");
    case "mark":
      return harm.name || localize("TRIALS.Harm.mark");
  }
}

/** Another game has other abilities, and no penalty of one point. */
export function afflictionTerms(affliction: Affliction): string {
  return localize(
    usesAttacks() ? `TRIALS.AfflictionTerms.${affliction}` : `TRIALS.AfflictionInAnyGame.${affliction}`,
  );
}

/** What a stage of its own deals and leaves. */
function stageTerms({ amount, type, conditions, value, text }: AfflictionStage): string {
  const dice = isSeverity(amount) ? localize(`TRIALS.Severity.${amount}`) : amount;
  const effects = [
    ...(dice
      ? [localize("TRIALS.Block.fixedDamage", { dice, type: localize(`TRIALS.DamageType.${type}`) })]
      : []),
    ...conditions.map((condition) => conditionLabel(condition, value)),
  ];
  return [listOf(effects), text].filter(Boolean).map(asSentence).join(" ");
}

/** With a full stop, unless it has one. */
export function asSentence(text: string): string {
  return /\p{Sentence_Terminal}\p{Quotation_Mark}?$/u.test(text)
    ? text
    : localize("TRIALS.Block.sentence", { text });
}

interface Telling {
  /** That which the victim of an affliction is at. Without it, what its own stages do is left unsaid. */
  stage?: number;
  showsDc?: boolean;
}

/** The terms, with the save and the DC that the harm names for itself. */
function withOwnRoll(terms: string, harm: Lingering, { showsDc }: Telling): string {
  const own = [
    "save" in harm && harm.save && saveLabel(harm.save),
    "dc" in harm && showsDc && typeof harm.dc === "number" && dcText(harm.dc),
  ].filter(Boolean);
  return own.length > 0 ? localize("TRIALS.Ailment.withRoll", { terms, roll: own.join(", ") }) : terms;
}

function afflictionDetails(harm: HarmOf<"affliction">, telling: Telling): string {
  const { stage = 0 } = telling;
  const { every, unit } = paceOf(harm, stage);
  const interval = withOwnRoll(durationOf(every, unit), harm, telling);
  const effect = harm.stages.length > 0 ? stageTerms(stageOf(harm, stage)) : afflictionTerms(harm.affliction);
  const terms = localize("TRIALS.Ailment.afflictionTerms", { effect, interval }).trim();
  const duration = harm.lasts && durationOf(harm.lasts.count, harm.lasts.unit);
  return duration ? `${terms} ${localize("TRIALS.Ailment.lastsAtMost", { duration })}` : terms;
}

/** What it does, and how it ends. */
export function harmDetails(harm: Lingering, telling: Telling = {}): string {
  if (harm.kind === "affliction") return afflictionDetails(harm, telling);
  const duration = harm.lasts && durationOf(harm.lasts.count, harm.lasts.unit);
  const limited = (terms: string): string =>
    duration ? localize("TRIALS.Ailment.atMost", { terms, duration }) : terms;
  if (harm.kind === "hold") {
    const terms = localize(`TRIALS.HoldTerms.${harm.severity}`);
    return limited(canBeEscaped(harm) ? withOwnRoll(terms, harm, telling) : terms);
  }
  const ends = "ends" in harm ? harm.ends : "lifted";
  if (ends === "lifted" && duration) return localize("TRIALS.Ailment.forTime", { duration });
  const terms = localize(`TRIALS.Ends.${ends}`);
  return limited(ends === "save" ? withOwnRoll(terms, harm, telling) : terms);
}

/** By a check. */
export function canBeEscaped({ severity }: HarmOf<"hold">): boolean {
  return severity === "moderate" || severity === "significant";
}

/** What a reaction does to their save. */
export function fortuneText(keep: Keep): string {
  const dice = worldDice();
  const aid = dice ? keepText(dice, keep) : bonusText(null, signOf(keep));
  return aid ? localize(`TRIALS.FortuneWith.${keep}`, { aid }) : localize(`TRIALS.Fortune.${keep}`);
}

export function clueText({ text, locates, rung }: Pick<HazardClue, "text" | "locates" | "rung">): string {
  if (text) return text;
  if (locates) return localize("TRIALS.Clue.location");
  return localize(rung === 0 || rung === 1 || rung === 2 ? `TRIALS.Rung.${rung}` : "TRIALS.Clue.hint");
}

export function countermeasureName({
  way,
  text,
  partName: part = "",
}: Pick<Countermeasure, "way" | "text"> & { partName?: string }): string {
  if (!part) return text || localize(`TRIALS.Way.${way}`);
  if (way === "break") return localize("TRIALS.Hazard.breakPart", { part });
  return localize(text ? "TRIALS.Hazard.workOnPart" : "TRIALS.Hazard.disablePart", { part, text });
}

/** For the GM, who may know what it takes. */
export function countermeasureChoice(measure: Countermeasure): string {
  const { way, skill, dc } = measure;
  const name = countermeasureName(measure);
  if (!skill)
    return way === "break" && usesAttacks() ? `${name} (${localize("TRIALS.Hazard.ac")} ${dc})` : name;
  return `${name} (${statisticFor(skill).label}${usesAttacks() ? ` ${dc}` : `, ${dcText(dc)}`})`;
}

/** "Athletics DC 15", and elsewhere "Climb (Hard)". */
export function checkText(skill: string, dc: number): string {
  const key = usesAttacks() ? "TRIALS.Block.check" : "TRIALS.Block.checkInAnyGame";
  return localize(key, { skill: statisticFor(skill).label, target: dcText(dc) });
}

export function jumpText(skill: Statistic, dc: number | null): string {
  if (!dc) return dc === 0 ? localize("TRIALS.Edge.step") : "";
  return localize("TRIALS.Edge.jump", { skill: skillText(skill), target: dcText(dc) });
}

/** "Athletics +5", "Climb 40%". */
export function skillText(skill: Statistic): string {
  return `${skill.label} ${statisticText(skill)}`.trim();
}
