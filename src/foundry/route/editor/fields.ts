import { entriesOf } from "../../../core/records.js";
import { STANDARD_DCS } from "../../../core/route/dcs.js";
import { ENDINGS, LANDINGS, ROPE_LIES, TURN_ORDERS } from "../../../core/route/definition.js";
import { hasOdds, TARGET_CHANCES } from "../../../core/route/difficulty.js";
import { BOARD_STYLES } from "../../../core/route/generate.js";
import { MAX_SIDE, SQUARE_KINDS } from "../../../core/route/grid.js";
import { MISHAP_EFFECTS, type Mishap, type MishapEffect } from "../../../core/route/mishaps.js";
import { hasLevels } from "../../../core/rulesets/index.js";
import { DIFFICULTIES, type Difficulty, LEVELS } from "../../../core/rulesets/rule-set.js";
import { SAVES } from "../../../core/trial/names.js";
import { COMPLEXITIES, defaultTurnOrder } from "../../../core/trial/party.js";
import { partyLevel, worldDice } from "../../../systems/index.js";
import { statisticFor } from "../../../systems/statistics.js";
import { choicesOf, localize } from "../../../text.js";
import {
  fieldBlocks,
  listBlock,
  named,
  orUsual,
  outcomesBlock,
  type FormBlock,
  shown,
} from "../../editors/blocks.js";
import { type Field, Fields } from "../../forms/fields.js";
import { damageTypeChoices } from "../../outcomes/characters.js";
import { usesXp, worldRules } from "../../settings.js";
import { portraitOf, skillChoices, partyUuids } from "../../trial/characters.js";
import { gameKey, HARDER, MISSES } from "../wording.js";
import { attack, catchDc, damage, dc, graded } from "./number-fields.js";
import { coverField, sceneryBlocks } from "./scenery-fields.js";
import type { EditorState } from "./state.js";

const BONUS = { min: 0, max: 20 };
const SQUARES = { min: 1, max: MAX_SIDE };
const FEET = { min: 0, max: 5000 };
const TOTALS = { min: -999, max: 999 };

function skill(own: Fields, name = "skill", label = "TRIALS.Form.skill"): Field {
  return own.select(name, label, skillChoices([own.valueOf<string>(name)]));
}

type OptionalRule = "catchHold" | "routeChange" | "scouting" | "helping" | "rope" | "tether" | "mishaps";

/** A rule that a board can do without, and its numbers while it has it. */
function rule(fields: Fields, name: OptionalRule, numbers: (own: Fields) => Field[]): FormBlock[] {
  const isUsed = fields.valueOf(name) !== null;
  return fieldBlocks([
    fields.toggle(name, `TRIALS.BoardRule.${name}`),
    ...(isUsed ? numbers(fields.within(name)) : []),
  ]);
}

function basics(fields: Fields, editorState: EditorState): FormBlock[] {
  const climbers = [...new Set([...partyUuids(), ...editorState.editor.climbers])].map((uuid) => ({
    value: uuid,
    label: portraitOf(uuid).name,
  }));
  return fieldBlocks([
    fields.prose("goal", "TRIALS.Board.goal"),
    hasLevels(worldRules()) &&
      fields.number("level", "TRIALS.Form.level", LEVELS, { placeholder: partyLevel() }),
    usesXp() && fields.select("complexity", "TRIALS.Board.complexity", choicesOf(COMPLEXITIES, String)),
    {
      ...fields.tags("editor.climbers", "TRIALS.Board.climbers", climbers),
      hint: localize("TRIALS.Board.climbersHint"),
    },
    fields.select(
      "turns",
      "TRIALS.Board.turns",
      orUsual(named(TURN_ORDERS, "TRIALS.TurnOrder."), defaultTurnOrder(worldRules())),
    ),
    fields.checkbox("showDcs", gameKey("TRIALS.Route.showDcs")),
    fields.checkbox("diagonals", "TRIALS.Board.diagonals"),
    fields.checkbox("dim", "TRIALS.Route.dim"),
    graded(fields, "dimPenalty", "TRIALS.Board.dimPenalty", BONUS, HARDER),
  ]);
}

function falling(fields: Fields): FormBlock[] {
  const own = fields.within("fall");
  const anySkill = [{ value: "", label: localize("TRIALS.Board.missedSkill") }, ...skillChoices()];
  return [
    ...fieldBlocks([
      fields.checkbox("crumbles", "TRIALS.Board.crumbles"),
      graded(own, "margin", "TRIALS.Board.margin", { min: 1, max: 99 }, MISSES),
      own.select("lands", "TRIALS.Board.lands", named(LANDINGS, "TRIALS.Landing.")),
      own.text("text", "TRIALS.Board.fallText", { placeholder: localize("TRIALS.Board.fallTextHint") }),
      own.checkbox("hurts", "TRIALS.Board.hurts"),
      own.number("feet", "TRIALS.Board.feet", FEET),
      own.number("feetPerRow", "TRIALS.Board.feetPerRow", { min: 0, max: 100 }),
    ]),
    outcomesBlock(own, "outcomes", "TRIALS.Board.fallOutcomes"),
    ...rule(fields, "catchHold", (hold) => [
      hold.select("skill", "TRIALS.Form.skill", anySkill),
      dc(hold, { blank: "TRIALS.Board.squaresDc" }),
      graded(hold, "over", "TRIALS.Board.over", BONUS, HARDER),
    ]),
  ];
}

function actions(fields: Fields): FormBlock[] {
  return [
    ...rule(fields, "routeChange", (own) => [skill(own), dc(own)]),
    ...rule(fields, "scouting", (own) => [
      skill(own),
      dc(own, { standard: [STANDARD_DCS.scouting] }),
      own.number("ahead", "TRIALS.Board.ahead", SQUARES),
    ]),
    ...rule(fields, "helping", (own) => [
      dc(own),
      own.bonus("bonus", "TRIALS.Board.bonus", BONUS),
      own.bonus("most", "TRIALS.Board.most", BONUS),
      own.number("reach", "TRIALS.Board.reach", SQUARES),
    ]),
  ];
}

function gear(fields: Fields, { kit }: EditorState): FormBlock[] {
  return [
    ...rule(fields, "rope", (own) => [
      own.select("lie", "TRIALS.Board.lie", named(ROPE_LIES, "TRIALS.RopeLie.")),
      own.number("length", "TRIALS.Board.length", SQUARES),
      own.number("count", "TRIALS.Board.ropes", { min: 1, max: 99 }),
      ...(own.valueOf("lie") === "strung"
        ? [own.bonus("bonus", "TRIALS.Board.bonus", BONUS)]
        : [
            own.bonus("upBonus", "TRIALS.Board.upBonus", BONUS),
            skill(own, "downSkill", "TRIALS.Board.downSkill"),
            dc(own, { name: "downDc", label: "TRIALS.Board.downDc", standard: [STANDARD_DCS.downRope] }),
          ]),
    ]),
    ...rule(fields, "tether", (own) => [
      own.bonus("bonus", "TRIALS.Board.bonus", BONUS),
      own.number("reach", "TRIALS.Board.reach", SQUARES),
      skill(own),
      dc(own),
    ]),
    ...fieldBlocks([
      fields.bonus("kit.bonus", "TRIALS.Board.kitBonus", BONUS),
      fields.tags("kit.skills", "TRIALS.Board.kitSkills", skillChoices(kit.skills)),
    ]),
  ];
}

function effectFields(own: Fields, { kind }: MishapEffect): Field[] {
  switch (kind) {
    case "hold":
      return [
        own.bonus("bonus", "TRIALS.Board.bonus", { min: -20, max: 20 }),
        catchDc(own, "TRIALS.Route.asItIs"),
      ];
    case "poorHold":
      return [
        graded(own, "by", "TRIALS.Board.nextDcRaisedBy", { min: 1, max: 20 }, HARDER),
        catchDc(own, "TRIALS.Route.asItIs"),
      ];
    case "ledge":
      return [skill(own), dc(own, { standard: [STANDARD_DCS.ledge] })];
    case "rockslide":
      return [
        own.select("on", "TRIALS.Field.blast", named(["everyone", "nearest"] as const, "TRIALS.Below.")),
        attack(own),
        own.select(
          "save",
          "TRIALS.Hazard.save",
          choicesOf(SAVES, (save) => statisticFor(save).label),
        ),
        ...damage(own),
        own.select("type", "TRIALS.Form.damageType", damageTypeChoices()),
      ];
    case "raise":
      return [
        own.select("where", "TRIALS.Board.where", named(["here", "below"] as const, "TRIALS.Where.")),
        graded(own, "by", "TRIALS.Route.raisedBy", { min: 1, max: 20 }, HARDER),
      ];
    case "collapse":
      return [catchDc(own), graded(own, "by", "TRIALS.Route.raisedBy", BONUS, HARDER)];
  }
}

function mishaps(fields: Fields, editorState: EditorState): FormBlock[] {
  const dice = rule(fields, "mishaps", (own) => [
    { ...own.text("dice", "TRIALS.Board.mishapDice"), problem: localize("TRIALS.Form.formula") },
  ]);
  if (!editorState.mishaps) return dice;
  const rows = listBlock<Mishap>(fields, "mishaps.rows", {
    label: "TRIALS.Board.mishapRows",
    add: "TRIALS.Board.addRow",
    fields: (row) => [
      row.number("from", "TRIALS.Board.from", TOTALS),
      row.number("to", "TRIALS.Board.to", TOTALS, { placeholder: "∞" }),
      row.prose("text", "TRIALS.Form.text"),
    ],
    blocks: (row) => [
      listBlock<MishapEffect>(row, "effects", {
        label: "TRIALS.Hazard.effect",
        add: "TRIALS.Field.addEffect",
        kinds: named(MISHAP_EFFECTS, "TRIALS.MishapEffect."),
        title: ({ kind }) => localize(`TRIALS.MishapEffect.${kind}`),
        fields: effectFields,
      }),
      outcomesBlock(row, "outcomes", "TRIALS.Board.outcomes"),
    ],
  });
  return [...dice, rows];
}

function endings(fields: Fields): FormBlock[] {
  return [
    ...fieldBlocks([
      fields.number("victoryShare", "TRIALS.Board.victoryShare", { min: 1, max: 100 }),
      usesXp() && fields.checkbox("xpOnDefeat", "TRIALS.Board.xpOnDefeat"),
    ]),
    ...ENDINGS.flatMap((ending) => [
      { field: fields.prose(`endings.${ending}.text`, `TRIALS.EndingText.${ending}`) },
      outcomesBlock(fields, `endings.${ending}.outcomes`, `TRIALS.EndingOutcomes.${ending}`),
    ]),
  ];
}

function brushFields(own: Fields, { brush }: EditorState["editor"]): Field[] {
  const isHold = brush.kind === "hold";
  if (brush.kind === "empty")
    return [
      own.select("kind", "TRIALS.Hazard.kind", named(SQUARE_KINDS, "TRIALS.SquareKind.")),
      coverField(own),
    ];
  return shown([
    own.select("kind", "TRIALS.Hazard.kind", named(SQUARE_KINDS, "TRIALS.SquareKind.")),
    isHold && dc(own),
    isHold && {
      ...own.tags("skills", "TRIALS.Board.skills", skillChoices(brush.skills)),
      problem: localize("TRIALS.Board.needsSkill"),
    },
    own.text("route", "TRIALS.Board.route"),
    own.text("wall", "TRIALS.Board.wall"),
    own.text("label", "TRIALS.Board.label"),
    {
      ...own.text("colour", "TRIALS.Board.colour", { placeholder: "#3d6a8f" }),
      problem: localize("TRIALS.Board.needsColour"),
    },
    own.number("height", "TRIALS.Hazard.height", FEET),
    coverField(own),
    own.checkbox("start", "TRIALS.SquareMark.start"),
    own.checkbox("exit", "TRIALS.SquareMark.exit"),
  ]);
}

function difficultyLabel(difficulty: Difficulty): string {
  if (!hasOdds(worldDice())) return localize(`TRIALS.Difficulty.${difficulty}`);
  return localize("TRIALS.Board.difficultyChoice", {
    difficulty: localize(`TRIALS.Difficulty.${difficulty}`),
    chance: 100 * TARGET_CHANCES[difficulty],
  });
}

interface EditorFields {
  size: Field[];
  brush: Field[];
  sections: { id: string; label: string; blocks: FormBlock[] }[];
}

export function editorFields(editorState: EditorState): EditorFields {
  const fields = new Fields(editorState);
  const own = fields.within("editor");
  const sections = {
    basics: basics(fields, editorState),
    scenery: sceneryBlocks(fields, editorState),
    falling: falling(fields),
    actions: actions(fields),
    gear: gear(fields, editorState),
    mishaps: mishaps(fields, editorState),
    endings: endings(fields),
  };
  return {
    size: [
      own.number("columns", "TRIALS.Board.columns", SQUARES),
      own.number("rows", "TRIALS.Board.rows", SQUARES),
      own.select("style", "TRIALS.Board.style", named(BOARD_STYLES, "TRIALS.BoardStyle.")),
      own.select(
        "difficulty",
        hasOdds(worldDice()) ? "TRIALS.Board.difficulty" : "TRIALS.Form.difficulty",
        choicesOf(DIFFICULTIES, difficultyLabel),
      ),
      own.text("seed", "TRIALS.Board.seed", { placeholder: localize("TRIALS.Generator.byChance") }),
    ],
    brush: brushFields(own.within("brush"), editorState.editor),
    sections: entriesOf(sections).map(([id, blocks]) => ({
      id,
      label: localize(`TRIALS.BoardSection.${id}`),
      blocks,
    })),
  };
}
