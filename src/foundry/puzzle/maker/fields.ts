import { isLever } from "../../../core/puzzle/lever.js";
import {
  COUNT,
  ENDINGS,
  hasCostOfMistakes,
  HINT_RULES,
  MINUTES,
  type PuzzleDefinition,
  type PuzzleRecipe,
} from "../../../core/puzzle/play/definition.js";
import type { AnyField } from "../../../core/puzzle/play/recipe.js";
import { kindOf, STORED_KIND_IDS } from "../../../core/puzzle/registry.js";
import { entriesOf } from "../../../core/records.js";
import { hasLevels } from "../../../core/rulesets/index.js";
import { LEVELS } from "../../../core/rulesets/rule-set.js";
import { COMPLEXITIES } from "../../../core/trial/party.js";
import { partyLevel } from "../../../systems/index.js";
import { choicesOf, localize } from "../../../text.js";
import { fieldBlocks, named, outcomesBlock, type FormBlock, targetsBlock } from "../../editors/blocks.js";
import { type Field, Fields } from "../../forms/fields.js";
import { usesXp, worldRules } from "../../settings.js";
import { skillChoices } from "../../trial/characters.js";

const USUAL_DC = 15;

function optionField(own: Fields, kind: string, option: AnyField): Field {
  const { name } = option;
  const label = `TRIALS.PuzzleOption.${kind}.${name}`;
  if (option.input === "checkbox") return own.checkbox(name, label);
  const placeholder = localize(`TRIALS.PuzzleBlank.${kind}.${name}`);
  if (option.input === "number") return own.number(name, label, option.range, { placeholder });
  if (option.input === "layout") return own.prose(name, label, { placeholder });
  if (option.input === "file") return own.file(name, label, option.accept, { placeholder });
  if (option.input !== "select") return own[option.input](name, label, { placeholder });

  const labelOf = (choice: string | number): string =>
    option.labelOf?.(String(choice)) ??
    (typeof choice === "number" ? String(choice) : localize(`TRIALS.PuzzleChoice.${choice}`));
  const choices = [{ value: "", label: placeholder }, ...choicesOf(option.choices, labelOf)];
  return { ...own.select(name, label, choices), isNumber: typeof option.choices[0] === "number" };
}

function limits(fields: Fields): FormBlock[] {
  const placeholder = localize("TRIALS.Form.none");
  return [
    ...fieldBlocks([
      fields.number("minutes", "TRIALS.Puzzle.minutes", MINUTES, { placeholder }),
      fields.number("attempts", "TRIALS.Puzzle.attempts", COUNT, { placeholder }),
      hasLevels(worldRules()) &&
        fields.number("level", "TRIALS.Form.level", LEVELS, { placeholder: partyLevel() }),
      fields.select(
        "complexity",
        usesXp() ? "TRIALS.Board.complexity" : "TRIALS.Challenge.complexity",
        choicesOf(COMPLEXITIES, String),
      ),
    ]),
    ...(usesXp() ? [{ hint: "TRIALS.Puzzle.xpHint" }] : []),
  ];
}

function hints(own: Fields): FormBlock[] {
  const rule = own.valueOf<string>("rule");
  return fieldBlocks([
    own.select("rule", "TRIALS.Puzzle.hintRule", named(HINT_RULES, "TRIALS.HintRule.")),
    rule === "check" &&
      own.select("skill", "TRIALS.Form.skill", skillChoices([own.valueOf<string>("skill")])),
    rule === "check" && own.dc("dc", USUAL_DC),
    rule !== "gm" &&
      own.number("limit", "TRIALS.Puzzle.hintLimit", COUNT, { placeholder: localize("TRIALS.Form.none") }),
  ]);
}

function outcomes(fields: Fields): FormBlock[] {
  return [
    targetsBlock(fields, "doors", "lockable", "TRIALS.Puzzle.doors"),
    outcomesBlock(fields, "onWrong", "TRIALS.Puzzle.onWrong"),
    ...ENDINGS.flatMap((ending) => [
      { field: fields.prose(`endings.${ending}.text`, `TRIALS.EndingText.${ending}`) },
      outcomesBlock(fields, `endings.${ending}.outcomes`, `TRIALS.EndingOutcomes.${ending}`),
    ]),
  ];
}

/** A lone lever has only what it does. What was set for another kind stays in view, until it is cleared. */
function isPlainLever(definition: PuzzleDefinition): boolean {
  return isLever(definition.recipe) && definition.minutes === null && !hasCostOfMistakes(definition);
}

function leverOutcomes(fields: Fields): FormBlock[] {
  return [
    targetsBlock(fields, "doors", "lockable", "TRIALS.Piece.doors"),
    { field: fields.prose("endings.victory.text", "TRIALS.Piece.thrownText") },
    outcomesBlock(fields, "endings.victory.outcomes", "TRIALS.Piece.thrownOutcomes"),
  ];
}

interface MakerFields {
  kind: Field;
  options: { name: string; isLayout: boolean; hasReadings: boolean; field: Field }[];
  sections: { id: string; blocks: FormBlock[]; label: string; isOpen: boolean }[];
}

export function makerFields(definition: PuzzleDefinition): MakerFields {
  const { recipe } = definition;
  const { form } = kindOf(recipe);
  const blanks = Object.fromEntries(form.map(({ name }) => [name, ""]));
  const fields = new Fields({
    ...definition,
    recipe: { ...recipe, options: { ...blanks, ...recipe.options } },
  });
  const isPlain = isPlainLever(definition);
  const sections = {
    limits: limits(fields),
    hints: hints(fields.within("hints")),
    outcomes: isPlain ? leverOutcomes(fields) : outcomes(fields),
  };
  return {
    kind: fields.select("recipe.kind", "TRIALS.Hazard.kind", named(STORED_KIND_IDS, "TRIALS.PuzzleKind.")),
    options: form.map((option) => ({
      name: option.name,
      isLayout: option.input === "layout",
      hasReadings: recipe.kind === "logic" && option.name === "clues",
      field: optionField(fields.within("recipe.options"), recipe.kind, option),
    })),
    sections: entriesOf(sections)
      .filter(([id]) => !isPlain || id === "outcomes")
      .map(([id, blocks]) => ({
        isOpen: isPlain,
        id,
        blocks,
        label: localize(`TRIALS.PuzzleSection.${id}`),
      })),
  };
}

export function writeOptions(form: HTMLElement, recipe: PuzzleRecipe): void {
  for (const { name, input } of kindOf(recipe).form) {
    const control = form.querySelector<HTMLInputElement>(`[data-path="recipe.options.${name}"]`);
    if (control && input === "checkbox") control.checked = Boolean(recipe.options[name]);
    else if (control) control.value = String(recipe.options[name] ?? "");
  }
}
