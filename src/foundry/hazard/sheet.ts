import {
  type DamageEffect,
  defaultDamage,
  type HazardDefinition,
  hazardSchema,
} from "../../core/hazard/definition.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import { check } from "../../core/schema.js";
import type { Opened } from "../../core/trial/storage.js";
import { template } from "../../constants.js";
import { type Description, enrich, explainUnreadable, readTrial } from "../trial/document.js";
import { Folds } from "../trial/folds.js";
import { type NamedOrCustom, readNamedOrCustom, showProblems, valuesOf } from "../trial/forms.js";
import { partialsLoaded, withTemplates } from "../trial/templates.js";
import { type HazardItem, isPlacedHazard, kindOfItem, type PlacedHazard } from "./models.js";
import { fieldsFor, statBlock } from "./sheet-context.js";

const { DocumentSheetV2 } = foundry.applications.api;
type Sheet = foundry.applications.api.DocumentSheetV2<Item | RegionBehavior>;
type RenderOptions = Parameters<Sheet["_prepareContext"]>[0];
type RenderContext = Awaited<ReturnType<Sheet["_prepareContext"]>>;

interface FormValues {
  name: string;
  img?: string;
  system: { icon?: string; description: Description };
  definition: { strike: { dc: NamedOrCustom; effects: Record<string, { amount: NamedOrCustom }> } };
}

/** One sheet for a trap or hazard, whether it is an Item or placed on a scene. It saves as the GM types. */
export class HazardSheet extends withTemplates(DocumentSheetV2)<Item | RegionBehavior> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-hazard-sheet"],
    position: { width: 540 },
    window: { icon: "fa-solid fa-triangle-exclamation", contentClasses: ["standard-form"] },
    form: { handler: HazardSheet.#onSubmit, submitOnChange: true, closeOnSubmit: false },
    actions: { addDamage: HazardSheet.#onAddDamage, removeDamage: HazardSheet.#onRemoveDamage },
  };

  static PARTS = { sheet: { template: template("hazard/sheet"), scrollable: [""] } };

  readonly #folds = new Folds();

  get #hazard(): HazardItem | PlacedHazard {
    return this.document as unknown as HazardItem | PlacedHazard;
  }

  #open(): Opened<HazardDefinition> {
    const opened = readTrial(hazardEngine, this.#hazard);
    if (!opened.ok) return opened;
    const { definition } = opened.value;
    // An Item's type says which kind it is; both kinds share one type of behavior.
    const kind = isPlacedHazard(this.#hazard) ? definition.kind : kindOfItem(this.#hazard.type);
    return { ok: true, value: { ...definition, kind: kind ?? definition.kind } };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    await partialsLoaded();
    return { ...(await super._prepareContext(options)), ...(await this.#hazardContext()) };
  }

  async #hazardContext(): Promise<object> {
    const hazard = this.#hazard;
    const { description } = hazard.system;
    const icon = isPlacedHazard(hazard)
      ? { src: hazard.system.icon, path: "system.icon" }
      : { src: hazard.img, path: "img" };
    const known = { name: hazard.name, icon, enriched: { value: await enrich(description.value) } };
    // Limited ownership is enough to open a sheet, so the rest is withheld here.
    if (!game.user.isGM) return { ...known, editable: false };

    const opened = this.#open();
    const enriched = { ...known.enriched, gm: await enrich(description.gm) };
    const secrets = opened.ok
      ? { block: statBlock(opened.value, isPlacedHazard(hazard)), ...fieldsFor(opened.value) }
      : { unreadable: explainUnreadable(opened), editable: false };
    return { ...known, ...secrets, enriched, description, isPlaced: isPlacedHazard(hazard) };
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#folds.restore(this.element);
  }

  /** Saves the form, with a change to its list of effects. Nothing is saved while any field is wrong. */
  async #save(changeEffects = (effects: object[]): (object | DamageEffect)[] => effects): Promise<void> {
    const opened = this.#open();
    if (!opened.ok || !game.user.isGM || !this.isEditable) return;

    const form = this.element as HTMLFormElement;
    const { name, img, system, definition } = valuesOf<FormValues>(form);
    const effects = Object.values(definition.strike.effects).map((effect) => {
      return { ...effect, kind: "damage", amount: readNamedOrCustom(effect.amount) };
    });
    const strike = {
      ...definition.strike,
      dc: readNamedOrCustom(definition.strike.dc),
      effects: changeEffects(effects),
    };
    const checked = check(hazardSchema, { ...opened.value, ...definition, strike });
    const problems = checked.ok ? [] : checked.problems;
    if (!name.trim()) problems.push({ path: "name", message: "" });
    showProblems(form, problems);
    if (!checked.ok || problems.length > 0) return;

    const changes = { name, system: { ...system, definition: JSON.stringify(checked.value) } };
    await this.#hazard.update(img ? { ...changes, img } : changes);
  }

  static async #onSubmit(this: HazardSheet): Promise<void> {
    await this.#save();
  }

  static async #onAddDamage(this: HazardSheet): Promise<void> {
    await this.#save((effects) => [...effects, defaultDamage()]);
  }

  static async #onRemoveDamage(this: HazardSheet, _event: Event, target: HTMLElement): Promise<void> {
    await this.#save((effects) => effects.toSpliced(Number(target.dataset.index), 1));
  }
}
