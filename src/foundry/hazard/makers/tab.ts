// What the tabs of the hazard window have in common.
import { modulePath } from "../../../constants.js";
import type { MadeHazard } from "../../../core/hazard/made-hazard.js";
import { hasLevels, hasOwnDamage, ruleSetFor } from "../../../core/rulesets/index.js";
import { check, type Schema } from "../../../core/schema.js";
import { localize } from "../../../text.js";
import type { Field, Fields, Range } from "../../forms/fields.js";
import { showProblems, valueOf } from "../../forms/reading.js";
import { worldRules } from "../../settings.js";
import type { Description } from "../../trial/document.js";
import type { ActionData } from "../../ui/actions.js";
import { canMakeItems } from "../item-support.js";
import type { Blueprint } from "../library.js";
import { statBlock, type StatBlock } from "../sheet/stat-block.js";

/** One tab. Its methods that change something give true to have it drawn again. */
export interface MakerTab<Context extends object = object> {
  width: number;
  context(): Context | Promise<Context>;
  /** The hazard that a `data-blueprint` stands for. */
  blueprint(key: string): Blueprint | undefined;
  change(form: HTMLFormElement, control: HTMLElement): boolean | Promise<boolean>;
  roll?(): boolean;
  removeRow?(data: ActionData): boolean | Promise<boolean>;
  drop?(event: DragEvent): Promise<boolean>;
  /** Opens the picker for its list of targets. */
  choose?(asker: HTMLElement): Promise<boolean>;
}

export const NARROW = 440;
export const WIDE = 800;

export function refusedControls(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("[data-path][aria-invalid=true]")];
}

/** Each has a note of its own that says what it takes. */
export function showRefusals(form: HTMLFormElement): void {
  showProblems(
    form,
    refusedControls(form).map(({ dataset }) => ({ path: dataset.path ?? "", message: "" })),
  );
}

/**
 * The value of one control alone, so that a fault in another does not hold it up, and a stale one undoes nothing.
 * Undefined, with the problem shown beside what was typed, when it is refused.
 */
export function readControl<T>(
  form: HTMLFormElement,
  control: HTMLElement,
  schema: Schema<T>,
): T | undefined {
  const checked = check(schema, valueOf(control as HTMLInputElement));
  control.ariaInvalid = checked.ok ? null : "true";
  showRefusals(form);
  return checked.ok ? checked.value : undefined;
}

/** These choices with the control's own changed, or null when it is refused. */
export function withChange<T extends object>(
  choices: T,
  form: HTMLFormElement,
  control: HTMLElement,
  schemas: { [Name in keyof T]?: Schema<T[Name]> },
): T | null {
  const name = control.dataset.path as keyof T;
  const schema = schemas[name];
  const value = schema && readControl(form, control, schema);
  return value === undefined ? null : { ...choices, [name]: value };
}

export function worldLevels(): Range {
  return ruleSetFor(worldRules()).levels;
}

/** Numbers as written have a level even where the game has none. */
export function levelField(fields: Fields, isScaled: boolean): Field[] {
  return isScaled && !hasLevels(worldRules())
    ? []
    : [fields.number("level", "TRIALS.Form.level", worldLevels())];
}

export function scaledField(fields: Fields): Field {
  const hint = hasOwnDamage(worldRules()) ? localize("TRIALS.Maker.scaledHint") : undefined;
  return { ...fields.checkbox("isScaled", "TRIALS.Maker.scaled"), hint };
}

/** A game with its own XP, or none, has no budgets to build an encounter to. */
export function hasBudgets(): boolean {
  return worldRules().game?.xp === undefined;
}

export function withinWorldLevels(level: number): number {
  const { min, max } = worldLevels();
  return Math.min(Math.max(level, min), max);
}

export function paragraph(text: string): string {
  return text ? `<p>${foundry.utils.escapeHTML(text)}</p>` : "";
}

export function blueprintOf(definition: MadeHazard): Blueprint {
  const { name, icon, description, notes } = definition.origin;
  return {
    name,
    img: modulePath(icon),
    description: { value: paragraph(description), gm: paragraph(notes) },
    definition,
  };
}

export interface MakerResult {
  key: string;
  name: string;
  img: string;
  description: Description;
  block: StatBlock;
  canMakeItems: boolean;
  hasBudgets: boolean;
}

/** The context of templates/hazard/makers/result.hbs. */
export function resultOf({ name, img, description, definition }: Blueprint): MakerResult {
  return {
    key: "result",
    name,
    img,
    description,
    block: statBlock(definition),
    canMakeItems: canMakeItems(),
    hasBudgets: hasBudgets(),
  };
}
