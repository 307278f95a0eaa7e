// The fields of a hazard's actions. What a plain trap has no use for is folded away.
import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import {
  type Action,
  ACTION_TIMES,
  AIMS,
  BLAST_SHAPES,
  happens,
  MOST_TIMES,
  PICKS,
  REACTIONS,
} from "../../../../core/hazard/fields/action.js";
import { attackBonus, hitsOf, saveDc } from "../../../../core/hazard/action-numbers.js";
import { isAimed, isSplash } from "../../../../core/hazard/targets.js";
import { hasLevels, ruleSetFor } from "../../../../core/rulesets/index.js";
import type { Difficulty } from "../../../../core/rulesets/rule-set.js";
import { system } from "../../../../systems/index.js";
import { choicesOf, listOf, localize } from "../../../../text.js";
import {
  cellsBlock,
  fieldBlocks,
  foldBlock,
  type FormBlock,
  listBlock,
  named,
  outcomesBlock,
  type Shown,
} from "../../../editors/blocks.js";
import type { Field, Fields } from "../../../forms/fields.js";
import { worldRules } from "../../../settings.js";
import { skillChoices } from "../../../trial/characters.js";
import { defenceLabel, isAttack, usesAttacks } from "../../play/labels.js";
import { plain } from "../block/marked-text.js";
import { timesOf } from "../block/timing.js";
import { nameAt, nameChoices } from "../names.js";
import {
  blank,
  choosesTarget,
  COUNT,
  directionField,
  durationFields,
  feet,
  hasSize,
  MODIFIER,
  OFFSET,
} from "./common.js";
import { effectsBlock, saveChoices } from "./effects.js";
import { tiersBlock } from "./tiers.js";

/** Its victims are those of the action above. */
function onlyFollows({ when }: Action): boolean {
  return when.length === 1 && when[0] === "afterHit";
}

function timingFields(
  definition: HazardDefinition,
  own: Fields,
  action: Action,
  index: number,
): Shown<Field> {
  const { actions, counters } = definition;
  const times = ACTION_TIMES.filter((time) => time !== "afterHit" || index > 0);
  const parts = [blank("TRIALS.Field.noPart"), ...nameChoices(definition, "part", action.part)];
  return [
    own.text("name", "TRIALS.Field.actionName"),
    own.tags("when", "TRIALS.Field.when", named(times, "TRIALS.ActionTime.")),
    happens(action, "turn") &&
      own.numbers("counts", "TRIALS.Field.counts", {
        placeholder: localize("TRIALS.Field.countsPlaceholder"),
      }),
    ...(happens(action, "delay") ? durationFields(own.within("delay"), "TRIALS.Field.delay") : []),
    actions.length > 1 &&
      !onlyFollows(action) &&
      own.select("pick", "TRIALS.Field.pick", named(PICKS, "TRIALS.Pick.")),
    counters.parts.length > 0 && own.name("part", "TRIALS.Field.stopsWith", parts),
  ];
}

function rollFields(definition: HazardDefinition, own: Fields, action: Action): Shown<Field> {
  const rules = worldRules();
  const { save, skill, bonus } = action;
  // Without attacks, one on AC is a Reflex save, so the two are offered as one.
  const twin = usesAttacks() ? null : save === "ac" ? "reflex" : "ac";
  const defences = [...saveChoices(save), ...choicesOf(["ac", "check", "none"], defenceLabel)];
  const dcOf = (dc: Difficulty): number => saveDc(definition, { ...action, dc }, rules);
  const hint = isAttack(save) ? localize("TRIALS.Hazard.attackHint") : "";
  return [
    own.select(
      "save",
      usesAttacks() && system().hazardsAttack ? "TRIALS.Hazard.attack" : "TRIALS.Hazard.save",
      defences.filter(({ value }) => value !== twin),
    ),
    save === "check" && own.select("skill", "TRIALS.Form.skill", skillChoices([skill])),
    { ...own.dc("dc", saveDc(definition, action, rules), [], dcOf), hint },
    save === "ac" &&
      (usesAttacks() || bonus !== null) &&
      own.number("bonus", "TRIALS.Field.bonus", MODIFIER, {
        placeholder: attackBonus(definition, action, rules),
      }),
  ];
}

function blastFields(own: Fields, action: Action): Shown<Field> {
  const { shape } = action.blast;
  if (onlyFollows(action) && !isSplash(action.blast)) return [];
  return [
    own.select("blast.shape", "TRIALS.Field.blast", named(BLAST_SHAPES, "TRIALS.BlastShape.")),
    shape !== "area" && hasSize(action) && own.number("blast.size", `TRIALS.BlastSize.${shape}`, feet(0)),
    shape === "line" && own.number("blast.width", "TRIALS.Hazard.width", feet(1)),
    choosesTarget(action) && own.select("aim", "TRIALS.Field.aim", named(AIMS, "TRIALS.Aim.")),
  ];
}

function resultsFold(own: Fields, action: Action): FormBlock {
  const { save, basic, criticalBy, incapacitation, onCriticalFail, onSuccess, onUse } = action;
  const isRolled = save !== "none";
  const isUsed =
    !basic || incapacitation || criticalBy !== null || [...onCriticalFail, ...onSuccess, ...onUse].length > 0;
  return foldBlock(own, "results", { label: "TRIALS.Fold.results", isUsed }, [
    ...fieldBlocks([
      isRolled && own.checkbox("basic", "TRIALS.Field.basic", { hint: localize("TRIALS.Field.basicHint") }),
      isRolled &&
        !isAttack(save) &&
        own.number("criticalBy", "TRIALS.Field.criticalBy", COUNT, {
          hint: localize("TRIALS.Field.criticalByHint"),
        }),
      isRolled &&
        !isAttack(save) &&
        (incapacitation || ruleSetFor(worldRules()).hasDegrees) &&
        own.checkbox("incapacitation", "TRIALS.Field.incapacitation", {
          hint: localize("TRIALS.Block.incapacitation"),
        }),
    ]),
    (isRolled || onCriticalFail.length > 0) &&
      outcomesBlock(own, "onCriticalFail", "TRIALS.Field.onCriticalFail"),
    (isRolled || onSuccess.length > 0) && outcomesBlock(own, "onSuccess", "TRIALS.Field.onSuccess"),
    outcomesBlock(own, "onUse", "TRIALS.Field.onUse"),
  ]);
}

function hitFields(own: Fields, action: Action): Field[] {
  const hits = hitsOf(action, worldRules());
  const hint = action.hits && !hits ? localize("TRIALS.Field.oneBlowHint") : undefined;
  const toggle = own.toggle("hits", "TRIALS.Field.hits", { hint });
  if (!hits) return [toggle];
  return [
    toggle,
    own.dice("hits.dice", "TRIALS.Field.hitDice"),
    own.number("hits.least", "TRIALS.Field.leastHits", COUNT),
    own.number("hits.most", "TRIALS.Field.mostHits", COUNT),
    own.number("hits.instinct", "TRIALS.Field.instinct", MODIFIER, {
      hint: localize("TRIALS.Field.instinctHint"),
    }),
  ];
}

function patternFold(own: Fields, action: Action): FormBlock {
  const { blast, times, shots, hits, reaction, rise, chooses, spares } = action;
  const hasOrigin = blast.shape !== "target" && blast.shape !== "area";
  const reactions = named(REACTIONS, "TRIALS.Reaction.");
  const isUsed =
    times > 1 ||
    shots > 1 ||
    hits !== null ||
    reaction !== null ||
    rise > 0 ||
    chooses !== null ||
    spares.length > 0;
  return foldBlock(
    own,
    "pattern",
    { label: "TRIALS.Fold.pattern", isUsed },
    fieldBlocks([
      directionField(own.within("blast")),
      hasOrigin && own.checkbox("blast.onTarget", "TRIALS.Field.onTarget"),
      hasOrigin &&
        own.number("blast.ahead", "TRIALS.Field.ahead", OFFSET, { hint: localize("TRIALS.Field.aheadHint") }),
      hasOrigin && own.number("blast.aside", "TRIALS.Field.aside", OFFSET),
      own.number("times", "TRIALS.Field.times", { min: 1, max: MOST_TIMES }),
      own.number(
        "shots",
        "TRIALS.Field.shots",
        { min: 1, max: 20 },
        { hint: localize("TRIALS.Field.shotsHint") },
      ),
      isAimed(blast) &&
        !onlyFollows(action) &&
        own.number(
          "chooses",
          "TRIALS.Field.chooses",
          { min: 1, max: MOST_TIMES },
          { hint: localize("TRIALS.Field.choosesHint") },
        ),
      own.lines("spares", "TRIALS.Field.spares", { hint: localize("TRIALS.Field.kindsHint") }),
      ...hitFields(own, action),
      own.toggle("reaction", "TRIALS.Field.reaction"),
      reaction !== null && own.select("reaction.fortune", "TRIALS.Field.fortune", reactions),
      reaction !== null && {
        ...own.select("reaction.misfortune", "TRIALS.Field.misfortune", reactions),
        problem: localize("TRIALS.Field.mustDiffer"),
      },
      own.number("rise", "TRIALS.Field.rise", feet(0), { hint: localize("TRIALS.Field.riseHint") }),
    ]),
  );
}

function blocksOf(definition: HazardDefinition, own: Fields, action: Action): Shown<FormBlock> {
  const hasTiers = action.tiers.length > 0;
  return [
    cellsBlock([...rollFields(definition, own, action), ...blastFields(own, action)]),
    effectsBlock(definition, own, action),
    outcomesBlock(own, "onFail", "TRIALS.Field.onFail"),
    foldBlock(own, "text", { label: "TRIALS.Fold.text", isUsed: action.text !== "" }, [
      cellsBlock([
        own.prose("text", "TRIALS.Field.actionText", { hint: localize("TRIALS.Field.actionTextHint") }),
      ]),
    ]),
    resultsFold(own, action),
    patternFold(own, action),
    (hasTiers || hasLevels(worldRules())) &&
      foldBlock(own, "tiers", { label: "TRIALS.Fold.tiers", isUsed: hasTiers }, [
        tiersBlock(definition, own, action),
      ]),
  ];
}

export function actionBlocks(fields: Fields, definition: HazardDefinition): FormBlock[] {
  return [
    listBlock<Action>(fields, "actions", {
      label: "TRIALS.Field.actions",
      add: "TRIALS.Field.addAction",
      fresh: { effects: [{ kind: "damage" }] },
      ...{ most: 20, isNeverEmpty: true, folds: true, isOrdered: true },
      title: (_, index) => nameAt(definition, "action", index),
      summary: (action, index) => listOf(timesOf(definition, action, index).map(plain)),
      fields: (own, action, index) => timingFields(definition, own, action, index),
      blocks: (own, action) => blocksOf(definition, own, action),
    }),
    outcomesBlock(fields, "onSprung", "TRIALS.Field.onSprung"),
  ];
}
