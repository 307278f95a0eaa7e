// The fields of what an action does to a victim.
import type { HazardDefinition } from "../../../../core/hazard/definition.js";
import type { Action } from "../../../../core/hazard/fields/action.js";
import {
  AFFLICTIONS,
  type AfflictionStage,
  type AnySave,
  CONDITION_ENDS,
  FAILURES,
  type Harm,
  HARM_DEGREES,
  HARM_KINDS,
  type HarmOf,
  HOLD_PLACES,
  HOLD_SEVERITIES,
  type Lingering,
  MIXES,
  ON_PASS,
  ONGOING_ENDS,
  ONGOING_SHARES,
  PENALTY_CATEGORIES,
} from "../../../../core/hazard/fields/harms.js";
import { saveDc } from "../../../../core/hazard/action-numbers.js";
import { checkDc, damageDice } from "../../../../core/hazard/numbers.js";
import type { Dc } from "../../../../core/rulesets/rule-set.js";
import { diceFor } from "../../../../core/trial/damage.js";
import { SAVES } from "../../../../core/trial/names.js";
import { countsPenalties, PENALTY_GROUPS } from "../../../../systems/penalties.js";
import { saveNamed } from "../../../../systems/saves.js";
import { type Choice, choicesOf, localize } from "../../../../text.js";
import {
  cellsBlock,
  foldBlock,
  type FormBlock,
  listBlock,
  named,
  type Shown,
} from "../../../editors/blocks.js";
import type { Field, Fields } from "../../../forms/fields.js";
import { conditionChoices, damageTypeChoices } from "../../../outcomes/characters.js";
import { worldRules } from "../../../settings.js";
import { skillChoices } from "../../../trial/characters.js";
import { isAttack, saveLabel } from "../../play/labels.js";
import { penaltyTargetLabel } from "../../play/penalties.js";
import { blank, COUNT, durationFields, endsByRoll, labelled, unitChoices } from "./common.js";

const VALUES = { min: 1, max: 10 };
const TWINS: Partial<Record<string, AnySave>> = {
  fortitude: "constitution",
  reflex: "dexterity",
  will: "wisdom",
};

/** Six saves. Three have two names each, and go by the one that is stored. */
export function saveChoices(chosen: string | null): Choice[] {
  const common = SAVES.map((save) => (TWINS[save] === chosen ? TWINS[save] : save));
  const rarer = choicesOf(["strength", "intelligence", "charisma"] as const, (ability) =>
    SAVES.some((save) => save === saveNamed(ability))
      ? localize("TRIALS.Field.nearestSave", {
          ability: localize(`TRIALS.Ability.${ability}`),
          save: saveLabel(ability),
        })
      : saveLabel(ability),
  );
  return [...choicesOf(common, saveLabel), ...rarer];
}

function endsField(own: Fields, harm: HarmOf<"condition" | "ongoing">): Field {
  const ends =
    harm.kind === "condition" ? named(CONDITION_ENDS, "TRIALS.Ends.") : named(ONGOING_ENDS, "TRIALS.Ends.");
  const timed = { value: "lifted", label: localize("TRIALS.Field.untilTimeIsUp") };
  return own.select(
    "ends",
    "TRIALS.Field.ends",
    ends.map((one) => (harm.lasts && one.value === timed.value ? timed : one)),
  );
}

function penaltyFields(own: Fields, { to }: HarmOf<"penalty">): Field[] {
  const others: string[] = [...PENALTY_GROUPS, ...SAVES];
  const skills = skillChoices(to.filter((one) => !others.includes(one)));
  const hint = localize(countsPenalties() ? "TRIALS.Field.penaltyHint" : "TRIALS.Field.namedPenaltyHint");
  return [
    own.number("by", "TRIALS.Field.penaltyBy", COUNT, { hint }),
    own.tags("to", "TRIALS.Field.penaltyTo", [...choicesOf(others, penaltyTargetLabel), ...skills]),
    own.select(
      "category",
      "TRIALS.Field.penaltyCategory",
      named(PENALTY_CATEGORIES, "TRIALS.PenaltyCategory."),
    ),
  ];
}

function mainFields(definition: HazardDefinition, action: Action, own: Fields, harm: Harm): Shown<Field> {
  const damage =
    "amount" in harm
      ? [
          own.amount("amount", damageDice(definition, action, harm, worldRules())),
          own.select("type", "TRIALS.Form.damageType", damageTypeChoices()),
        ]
      : [];
  switch (harm.kind) {
    case "damage": {
      const passes = isAttack(action.save)
        ? named(ON_PASS, "TRIALS.OnMiss.")
        : named(ON_PASS, "TRIALS.OnPass.");
      const canPass = action.save !== "none" && harm.degrees.includes("failure");
      return [...damage, canPass && own.select("onPass", "TRIALS.Hazard.onPass", passes)];
    }
    case "condition":
      return [
        own.select("condition", "TRIALS.Outcome.condition", conditionChoices([harm.condition])),
        own.number("value", "TRIALS.Form.conditionValue", VALUES),
        endsField(own, harm),
      ];
    case "ongoing":
      return [...damage, endsField(own, harm)];
    case "hold":
      return [
        own.select("severity", "TRIALS.Form.severity", named(HOLD_SEVERITIES, "TRIALS.HoldSeverity.")),
        own.select("place", "TRIALS.Field.holdPlace", named(HOLD_PLACES, "TRIALS.HoldPlace.")),
        own.tags("conditions", "TRIALS.Field.conditions", conditionChoices(harm.conditions)),
        own.checkbox("aloft", "TRIALS.Field.aloft"),
      ];
    case "affliction":
      return [
        own.select("affliction", "TRIALS.Harm.affliction", named(AFFLICTIONS, "TRIALS.Affliction.")),
        own.text("name", "TRIALS.Field.afflictionName"),
      ];
    case "penalty":
      return penaltyFields(own, harm);
    case "immunity":
      return [];
    case "mark":
      return [own.text("name", "TRIALS.Field.markName")];
  }
}

/** The save or the check that ends it, if one does. */
function rollFields(definition: HazardDefinition, action: Action, own: Fields, harm: Lingering): Field[] {
  if (!("dc" in harm) || !endsByRoll(harm)) return [];
  const rules = worldRules();
  const dcOf = (dc: Dc): number =>
    harm.kind === "hold"
      ? checkDc(definition, dc, rules)
      : saveDc(definition, { save: "none", dc, bonus: null }, rules);
  const dc = own.dc(
    "dc",
    harm.dc ? dcOf(harm.dc) : saveDc(definition, action, rules),
    [blank("TRIALS.Field.usual")],
    dcOf,
  );
  if (harm.kind === "hold")
    return [
      own.tags("skills", "TRIALS.Field.escapeSkills", skillChoices(harm.skills)),
      labelled(dc, "TRIALS.Field.escapeDifficulty"),
    ];
  return [
    own.select("save", "TRIALS.Field.ownSave", [blank("TRIALS.Field.usual"), ...saveChoices(harm.save)]),
    labelled(dc, "TRIALS.Field.ownDifficulty"),
  ];
}

function stagesBlock({ level }: HazardDefinition, own: Fields, harm: HarmOf<"affliction">): FormBlock {
  return listBlock<AfflictionStage>(own, "stages", {
    label: "TRIALS.Field.stages",
    add: "TRIALS.Field.addStage",
    most: 10,
    title: (_, index) => localize("TRIALS.Numbered.stage", { number: index + 1 }),
    fields: (row, { amount, conditions }) => [
      labelled(
        row.amount("amount", diceFor(amount ?? "setback", level, worldRules()), [blank("TRIALS.Form.none")]),
        "TRIALS.Harm.damage",
      ),
      amount !== null && row.select("type", "TRIALS.Form.damageType", damageTypeChoices()),
      row.tags("conditions", "TRIALS.Field.conditions", conditionChoices(conditions)),
      conditions.length > 0 && row.number("value", "TRIALS.Form.conditionValue", VALUES),
    ],
    blocks: (row) => [
      cellsBlock([
        row.number("every", "TRIALS.Field.nextSave", COUNT, { placeholder: harm.every }),
        row.select("unit", "TRIALS.Field.unit", [blank("TRIALS.Field.usual"), ...unitChoices()]),
        row.prose("text", "TRIALS.Field.stageText"),
      ]),
    ],
  });
}

function moreBlocks(definition: HazardDefinition, action: Action, own: Fields, harm: Harm): Shown<FormBlock> {
  const degrees = own.tags(
    "degrees",
    "TRIALS.Field.degrees",
    isAttack(action.save)
      ? named(HARM_DEGREES, "TRIALS.AttackDegree.")
      : named(HARM_DEGREES, "TRIALS.SaveDegree."),
  );
  const isUsual =
    harm.degrees.length === FAILURES.length && FAILURES.every((one) => harm.degrees.includes(one));
  if (harm.kind === "damage") {
    const isMixed = harm.otherTypes.length > 0;
    const fields = [
      degrees,
      own.tags("otherTypes", "TRIALS.Field.otherTypes", damageTypeChoices()),
      isMixed && own.select("mix", "TRIALS.Field.mix", named(MIXES, "TRIALS.Mix.")),
    ];
    return [
      foldBlock(own, "more", { label: "TRIALS.Fold.damage", isUsed: isMixed || !isUsual }, [
        cellsBlock(fields),
      ]),
    ];
  }
  const isShared = harm.kind === "ongoing" && harm.share !== "full";
  const lasts = harm.lasts ? durationFields(own.within("lasts"), "TRIALS.Field.howLong") : [];
  return [
    harm.kind === "affliction" &&
      cellsBlock([
        own.number("every", "TRIALS.Field.saveEvery", COUNT),
        own.select("unit", "TRIALS.Field.unit", unitChoices()),
      ]),
    harm.kind === "affliction" &&
      cellsBlock([
        own.toggle("onset", "TRIALS.Field.hasOnset"),
        harm.onset !== null && own.number("onset.every", "TRIALS.Field.howLong", COUNT),
        harm.onset !== null && own.select("onset.unit", "TRIALS.Field.unit", unitChoices()),
      ]),
    cellsBlock(rollFields(definition, action, own, harm)),
    cellsBlock([own.toggle("lasts", "TRIALS.Field.isTimed"), ...lasts]),
    harm.kind === "affliction" && stagesBlock(definition, own, harm),
    foldBlock(own, "more", { label: "TRIALS.Fold.degrees", isUsed: !isUsual || isShared }, [
      cellsBlock([
        degrees,
        harm.kind === "ongoing" &&
          own.select("share", "TRIALS.Field.share", named(ONGOING_SHARES, "TRIALS.OngoingShare.")),
      ]),
    ]),
  ];
}

export function effectsBlock(definition: HazardDefinition, own: Fields, action: Action): FormBlock {
  return listBlock<Harm>(own, "effects", {
    label: "TRIALS.Field.effects",
    add: "TRIALS.Field.addEffect",
    kinds: named(HARM_KINDS, "TRIALS.Harm."),
    most: 10,
    title: ({ kind }) => localize(`TRIALS.Harm.${kind}`),
    fields: (row, harm) => mainFields(definition, action, row, harm),
    blocks: (row, harm) => moreBlocks(definition, action, row, harm),
  });
}
