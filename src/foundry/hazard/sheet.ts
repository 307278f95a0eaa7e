import { template } from "../../constants.js";
import { type HazardDefinition, hazardSchema } from "../../core/hazard/definition.js";
import { hazardEngine } from "../../core/hazard/engine.js";
import type { Opened } from "../../core/trial/storage.js";
import { reportError } from "../../text.js";
import { Editor } from "../forms/editor.js";
import { valuesOf } from "../forms/reading.js";
import { enrich, explainUnreadable, readTrial } from "../trial/document.js";
import { partialsLoaded, withTemplates } from "../trial/templates.js";
import { type HazardItem, isPlacedHazard, kindOfItem, type PlacedHazard } from "./models.js";
import { fieldsFor } from "./sheet-fields.js";
import { statBlock } from "./stat-block.js";

const { DocumentSheetV2 } = foundry.applications.api;
type Sheet = foundry.applications.api.DocumentSheetV2<Item | RegionBehavior>;
type RenderOptions = Parameters<Sheet["_prepareContext"]>[0];
type RenderContext = Awaited<ReturnType<Sheet["_prepareContext"]>>;

/** One sheet for a trap or hazard, whether it is an Item or placed on a scene. It saves as the GM types. */
export class HazardSheet extends withTemplates(DocumentSheetV2)<Item | RegionBehavior> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-hazard-sheet"],
    position: { width: 540 },
    window: { icon: "fa-solid fa-triangle-exclamation", contentClasses: ["standard-form"] },
    form: { handler: HazardSheet.#onSubmit, submitOnChange: true, closeOnSubmit: false },
  };

  static PARTS = { sheet: { template: template("hazard/sheet"), scrollable: [""] } };

  #editor: Editor<HazardDefinition> | undefined;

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
      ? {
          block: statBlock(opened.value, isPlacedHazard(hazard)),
          ...fieldsFor(opened.value, isPlacedHazard(hazard)),
        }
      : { unreadable: explainUnreadable(opened), editable: false };
    return { ...known, ...secrets, enriched, description, isPlaced: isPlacedHazard(hazard) };
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const opened = this.#open();
    if (!opened.ok || !game.user.isGM || !this.isEditable) return;
    const draft = {
      name: this.#hazard.name,
      description: this.#hazard.system.description,
      definition: opened.value,
    };
    this.#editor ??= new Editor(draft, hazardSchema, () => this.#save().catch(reportError));
    this.#editor.draft = draft;
    this.#editor.attach(this.element as HTMLFormElement);
  }

  async #save(): Promise<void> {
    if (!this.#editor) return;
    const { name, description, definition } = this.#editor.draft;
    const { img, system } = valuesOf<{ img?: string; system: { icon?: string } }>(
      this.element as HTMLFormElement,
    );
    const changes = { name, system: { ...system, description, definition: JSON.stringify(definition) } };
    await this.#hazard.update(img ? { ...changes, img } : changes);
  }

  /** Nothing is saved while any field is wrong. */
  static async #onSubmit(this: HazardSheet): Promise<void> {
    if (this.#editor?.read()) await this.#save();
  }
}
