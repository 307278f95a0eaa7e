import { template } from "../../../constants.js";
import type { HazardDefinition } from "../../../core/hazard/definition.js";
import { reportError } from "../../../text.js";
import { rowActions } from "../../editors/row-actions.js";
import type { SavingEditor } from "../../editors/saving-editor.js";
import { type Description, type Draft, enrich, explainUnreadable } from "../../trial/document.js";
import { windowActions } from "../../ui/actions.js";
import { loadFeatures, loadPart } from "../../ui/loading.js";
import { withTemplates } from "../../ui/templates.js";
import type { Parts } from "../../ui/view-state.js";
import { canMakeItems } from "../item-support.js";
import { type HazardInPlay, type HazardItem, isPlacedHazard } from "../models.js";
import { readBlueprint, readHazard } from "../reading.js";
import type * as Editing from "./editing.js";
import type { HazardFields } from "./sections.js";
import type { StatBlock } from "./stat-block.js";

const { DocumentSheetV2 } = foundry.applications.api;
type Sheet = foundry.applications.api.DocumentSheetV2<Item | RegionBehavior>;
type RenderOptions = Parameters<Sheet["_prepareContext"]>[0];
type RenderContext = Awaited<ReturnType<Sheet["_prepareContext"]>>;

const editing = (): Promise<typeof Editing> => loadPart(() => import("./editing.js"));

/** A page has a sheet of another kind, so Foundry does not keep this one for it. */
const pageSheets = new WeakMap<HazardInPlay, HazardSheet>();

interface HazardContext extends Partial<HazardFields> {
  editable?: boolean;
  name: string;
  icon: { src?: string; path: string };
  enriched: { value: string; gm?: string };
  unreadable?: string;
  canUpgrade?: boolean;
  canSaveAsItem?: boolean;
  block?: StatBlock;
  preview?: ReturnType<typeof Editing.previewOf>;
  isItem?: boolean;
  isPlaced?: boolean;
  description?: Description;
}

/** The stat block grows and shrinks with the edits, and would shift the fields below it. */
function keepingFieldsStill(content: HTMLElement, swap: () => void): void {
  const heightOfBlock = (): number =>
    content.querySelector<HTMLElement>(".tnt-stat-block")?.offsetHeight ?? 0;
  const [height, top = 0] = [heightOfBlock(), content.querySelector(".tnt-scroll")?.scrollTop];
  swap();
  if (top > 0) content.querySelector(".tnt-scroll")?.scrollTo({ top: top + heightOfBlock() - height });
}

/** One sheet for a trap or hazard, whether it is an Item or in play. It saves as the GM types. */
export class HazardSheet extends withTemplates(DocumentSheetV2)<Item | RegionBehavior> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-hazard-sheet"],
    position: { width: 600, height: 760 },
    window: { icon: "fa-solid fa-triangle-exclamation", contentClasses: ["standard-form"], resizable: true },
    form: { handler: HazardSheet.#onSubmit, submitOnChange: true, closeOnSubmit: false },
    actions: {
      ...rowActions<HazardSheet>((sheet) => sheet.#editor),
      ...windowActions<HazardSheet>({
        makeElite: async (sheet) => sheet.#editor?.read((await editing()).makeElite),
        previewLook: (sheet, { index }) => sheet.#preview(Number(index)),
        drawPath: (sheet) => sheet.#drawPath(),
        saveAsItem: (sheet) => sheet.#withCopy("saveAsItem"),
        runWithoutMap: (sheet) => sheet.#withCopy("runWithoutMap"),
      }),
    },
  };

  static PARTS = { sheet: { template: template("hazard/sheet"), scrollable: [""] } };

  static open(document: HazardInPlay): unknown {
    if (isPlacedHazard(document)) return document.sheet?.render({ force: true });
    const sheet = pageSheets.get(document) ?? new HazardSheet({ document: document as unknown as Item });
    pageSheets.set(document, sheet);
    return sheet.render({ force: true });
  }

  #editor: SavingEditor<HazardDefinition> | undefined;
  #fillFolds: ReturnType<typeof Editing.foldFiller> | undefined;

  get #hazard(): HazardItem | HazardInPlay {
    return this.document as unknown as HazardItem | HazardInPlay;
  }

  get #isItem(): boolean {
    return this.document instanceof Item;
  }

  get #icon(): { src: string; path: string } {
    if (this.#isItem) return { src: (this.#hazard as HazardItem).img, path: "img" };
    return { src: (this.#hazard as HazardInPlay).system.icon, path: "system.icon" };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    await loadFeatures();
    return { ...(await super._prepareContext(options)), ...(await this.#hazardContext()) };
  }

  async #hazardContext(): Promise<HazardContext> {
    const hazard = this.#hazard;
    const { description } = hazard.system;
    const known = {
      name: hazard.name,
      icon: this.#icon,
      enriched: { value: await enrich(description.value) },
    };
    // Limited ownership is enough to open a sheet, so the rest is withheld here.
    if (!game.user.isGM) return { ...known, editable: false };

    const { statBlock, sectionsFor, editorFor, foldFiller, previewOf } = await editing();
    const enriched = { ...known.enriched, gm: await enrich(description.gm) };
    const opened = readHazard(hazard);
    if (!opened.ok) {
      this.#editor = undefined;
      return { ...known, enriched, unreadable: explainUnreadable(opened), editable: false };
    }
    const { definition, img, ...heading } = this.#draft(opened.value, editorFor);
    const where = { isItem: this.#isItem, isPlaced: isPlacedHazard(hazard) };
    const fields = sectionsFor(definition, where, heading.name);
    this.#fillFolds = foldFiller(this, hazard, fields.sections, this.#editor);
    return {
      ...{ ...heading, icon: { ...known.icon, src: img }, enriched, ...where },
      block: statBlock(definition, where.isPlaced),
      ...fields,
      preview: previewOf(definition, heading.name),
      canUpgrade: definition.rank === "standard",
      canSaveAsItem: !where.isItem && canMakeItems(),
    };
  }

  /** It waits for nothing, or a save could land after the definition was read, and the old one be drawn. */
  #draft(definition: HazardDefinition, editorFor: typeof Editing.editorFor): Draft<HazardDefinition> {
    const { name, system } = this.#hazard;
    const description = { value: system.description.value, gm: system.description.gm };
    const stored = { name, img: this.#icon.src, description, definition };
    if (!this.isEditable) return stored;
    this.#editor ??= editorFor(this.#hazard, stored, () => this.render().catch(reportError));
    return this.#editor.toDraw(stored);
  }

  protected override async _preRender(...args: Parameters<Sheet["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    await this.#editor?.pendingClick.over;
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: RenderOptions): void {
    if (parts.sheet) this.#fillFolds?.(parts.sheet, content);
    const swap = (): void => super._replaceHTML(parts, content, options);
    if (this.#editor && parts.sheet)
      this.#editor.redraw(parts.sheet, () => keepingFieldsStill(content, swap));
    else swap();
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    // Foundry disables every control of a sheet in a locked compendium, and these change nothing.
    for (const button of this.element.querySelectorAll(
      "[data-action=runWithoutMap], [data-action=previewLook]",
    ))
      button.removeAttribute("disabled");
    this.#editor?.attach(this.element as HTMLFormElement);
    if (game.user.isGM) (await editing()).attachPreview(this.element, this.#hazard);
  }

  protected override async _preClose(...args: Parameters<Sheet["_preClose"]>): Promise<void> {
    const editor = this.#editor;
    this.#editor = undefined;
    // Foundry also closes the sheet of a document that has been deleted.
    if (this.isEditable && (await fromUuid(this.document.uuid))) editor?.finish();
    await super._preClose(...args);
  }

  async #preview(index: number): Promise<void> {
    await this.#editor?.saved();
    await (await editing()).preview(this.element, this.#hazard, index);
  }

  async #drawPath(): Promise<void> {
    await this.#editor?.saved();
    const hazard = this.#hazard;
    if (isPlacedHazard(hazard)) await (await editing()).drawPath(hazard);
  }

  async #withCopy(use: "saveAsItem" | "runWithoutMap"): Promise<void> {
    await this.#editor?.saved();
    const opened = readBlueprint(this.#hazard);
    if (opened.ok) await (await editing())[use](opened.value);
  }

  static async #onSubmit(this: HazardSheet): Promise<void> {
    this.#editor?.read();
  }
}
