// The sheet's fields, in folds. Each fold shows only those that apply.
import {
  APPROVALS,
  AREA_SHAPES,
  BOOSTS,
  DISPOSITIONS,
  HAZARD_KINDS,
  type HazardDefinition,
  isSignal,
  NOTICING_MODES,
  QUARRIES,
  RANKS,
  RESETS,
  ROLES,
  SETTINGS,
  type Trigger,
  TRIGGERS,
} from "../../../core/hazard/definition.js";
import { MAX_AMOUNT } from "../../../core/hazard/fields/common.js";
import { noticingMode } from "../../../core/hazard/noticing.js";
import { entriesOf } from "../../../core/records.js";
import { hasLevels, hasOwnDamage } from "../../../core/rulesets/index.js";
import { LEVELS } from "../../../core/rulesets/rule-set.js";
import { choicesOf, localize } from "../../../text.js";
import {
  fieldBlocks,
  listBlock,
  named,
  orUsual,
  type FormBlock,
  sectionBody,
  shown,
  targetsBlock,
} from "../../editors/blocks.js";
import type { LazyFold } from "../../editors/lazy-folds.js";
import { type Field, Fields } from "../../forms/fields.js";
import { worldRules } from "../../settings.js";
import { usesAttacks } from "../play/labels.js";
import { hazardSettings } from "../settings.js";
import { actionBlocks } from "./fields/actions.js";
import { type Check, checkFields, COUNT, feet } from "./fields/common.js";
import { counterBlocks } from "./fields/counters.js";
import { courseBlocks } from "./fields/course.js";
import { lookBlocks } from "./fields/looks.js";

const TRAINING = [0, 1, 2, 3, 4] as const;

function noticeBlocks(fields: Fields, definition: HazardDefinition): FormBlock[] {
  const own = fields.within("notice");
  const world = hazardSettings();
  return [
    listBlock<Check>(own, "clues", {
      label: "TRIALS.Hazard.clues",
      add: "TRIALS.Field.addClue",
      most: 10,
      fields: (row, clue) => [
        ...checkFields(definition, row, clue),
        row.select("training", "TRIALS.Field.training", named(TRAINING, "TRIALS.Training.")),
        row.prose("text", "TRIALS.Field.clueText", { placeholder: localize("TRIALS.Clue.location") }),
        row.checkbox("locates", "TRIALS.Field.locates"),
        row.checkbox("needsSight", "TRIALS.Field.needsSight"),
      ],
    }),
    ...fieldBlocks([
      !world.isGameUnknown &&
        own.select(
          "mode",
          "TRIALS.Settings.noticing.name",
          orUsual(named(NOTICING_MODES, "TRIALS.Noticing."), world.noticing),
        ),
      noticingMode(definition, world) === "rungs" &&
        own.lines("rungs", "TRIALS.Field.rungs", { hint: localize("TRIALS.Field.rungsHint") }),
      own.number("range", "TRIALS.Field.range", feet(5)),
      own.checkbox("staysHidden", "TRIALS.Hazard.staysHidden"),
    ]),
  ];
}

function areaBlocks(fields: Fields, { area }: HazardDefinition): FormBlock[] {
  return fieldBlocks([
    fields.select("area.shape", "TRIALS.Hazard.area", named(AREA_SHAPES, "TRIALS.AreaShape.")),
    fields.number("area.width", "TRIALS.Hazard.width", feet(1)),
    area.shape === "rectangle" && fields.number("area.length", "TRIALS.Hazard.length", feet(1)),
  ]);
}

function triggersBlock(fields: Fields, isPlaced: boolean): FormBlock {
  return listBlock<Trigger>(fields, "triggers", {
    label: "TRIALS.Field.triggers",
    add: "TRIALS.Field.addTrigger",
    most: 10,
    isNeverEmpty: true,
    fields: (row, { kind }) => [
      row.select("kind", "TRIALS.Hazard.trigger", named(TRIGGERS, "TRIALS.Trigger.")),
      kind === "linger" && row.number("count", "TRIALS.Field.turns", COUNT),
      kind === "crowd" && row.number("count", "TRIALS.Field.creatures", COUNT),
      isSignal(kind) && row.number("range", "TRIALS.Form.withinFeet", feet(0)),
      isSignal(kind) &&
        row.lines("words", "TRIALS.Field.words", { hint: localize("TRIALS.Field.wordsHint") }),
    ],
    blocks: (row, { kind }) => [
      isPlaced &&
        (kind === "door" || kind === "object") &&
        targetsBlock(row, "targets", kind, "TRIALS.Field.boundTo"),
    ],
  });
}

function triggerBlocks(fields: Fields, definition: HazardDefinition, isPlaced: boolean): FormBlock[] {
  const quarries = orUsual(
    named(QUARRIES, "TRIALS.Quarry."),
    definition.kind === "trap" ? "party" : "everyone",
  );
  const oneToALine = { hint: localize("TRIALS.Field.oneToALine") };
  return [
    triggersBlock(fields, isPlaced),
    ...(isPlaced ? [{ hint: "TRIALS.Hazard.reshapeHint" }] : areaBlocks(fields, definition)),
    ...fieldBlocks([
      fields.number("area.height", "TRIALS.Hazard.height", feet(0), {
        hint: localize("TRIALS.Hazard.heightHint"),
      }),
      fields.select(
        "approval",
        "TRIALS.Settings.approval.name",
        orUsual(named(APPROVALS, "TRIALS.Approval."), hazardSettings().approval),
      ),
      fields.select("quarry", "TRIALS.Field.quarry", quarries),
      fields.tags(
        "exempt.dispositions",
        "TRIALS.Field.exemptDispositions",
        named(DISPOSITIONS, "TRIALS.Disposition."),
      ),
      fields.lines("exempt.names", "TRIALS.Field.exemptNames", oneToALine),
      fields.lines("exempt.items", "TRIALS.Field.exemptItems", oneToALine),
      fields.lines("exempt.kinds", "TRIALS.Field.exemptKinds", { hint: localize("TRIALS.Field.kindsHint") }),
    ]),
  ];
}

function resetBlocks(fields: Fields, { reset }: HazardDefinition): FormBlock[] {
  const isCounted = reset === "rounds" || reset === "time" || reset === "canister";
  return fieldBlocks([
    fields.select("reset", "TRIALS.Hazard.reset", named(RESETS, "TRIALS.Reset.")),
    isCounted && fields.number("resetAfter", `TRIALS.ResetAfter.${reset}`, { min: 0, max: MAX_AMOUNT }),
    reset !== "never" &&
      reset !== "manual" &&
      fields.number("uses", "TRIALS.Field.uses", COUNT, { hint: localize("TRIALS.Field.usesHint") }),
    fields.checkbox("blocks", "TRIALS.Hazard.blocks"),
    fields.number("glow", "TRIALS.Field.glow", feet(0)),
  ]);
}

function libraryBlocks(fields: Fields): FormBlock[] {
  return fieldBlocks([
    fields.lines("keywords", "TRIALS.Field.keywords", { hint: localize("TRIALS.Field.keywordsHint") }),
    fields.tags("settings", "TRIALS.Field.settings", named(SETTINGS, "TRIALS.Setting.")),
  ]);
}

function boostLabel(boost: (typeof BOOSTS)[number]): string {
  if (boost === "accuracy" && !usesAttacks()) return localize("TRIALS.Boost.harderSave");
  return localize(
    boost === "damage" && hasOwnDamage(worldRules()) ? "TRIALS.Boost.moreDamage" : `TRIALS.Boost.${boost}`,
  );
}

export interface HazardFields {
  main: Field[];
  sections: (LazyFold & { label: string; isLazy: true })[];
}

/** An Item's type fixes its kind, and a placed hazard's region its area. */
export function sectionsFor(
  definition: HazardDefinition,
  where: { isItem: boolean; isPlaced: boolean },
  name: string,
): HazardFields {
  const fields = new Fields(definition);
  const boosts = [{ value: "", label: localize("TRIALS.Form.none") }, ...choicesOf(BOOSTS, boostLabel)];
  const sections = {
    noticing: () => noticeBlocks(fields, definition),
    trigger: () => triggerBlocks(fields, definition, where.isPlaced),
    actions: () => actionBlocks(fields, definition),
    look: () => lookBlocks(fields, definition, name),
    course: () => courseBlocks(fields, definition, where.isPlaced),
    counters: () => counterBlocks(fields, definition),
    reset: () => resetBlocks(fields, definition),
    // One in play is not in the library.
    ...(where.isItem && { library: () => libraryBlocks(fields) }),
  };
  return {
    main: shown([
      hasLevels(worldRules()) && fields.number("level", "TRIALS.Form.level", LEVELS),
      fields.select("rank", "TRIALS.Hazard.rank", named(RANKS, "TRIALS.Rank.")),
      definition.rank === "elite" && fields.select("boost", "TRIALS.Field.boost", boosts),
      fields.select("role", "TRIALS.Hazard.role", named(ROLES, "TRIALS.Role.")),
      !where.isItem && fields.select("kind", "TRIALS.Hazard.kind", named(HAZARD_KINDS, "TRIALS.Kind.")),
    ]),
    sections: entriesOf(sections).map(([id, blocks]) => ({
      id,
      label: localize(`TRIALS.Section.${id}`),
      isLazy: true,
      body: () => sectionBody(blocks?.() ?? []),
    })),
  };
}
