import { defaultsOf } from "../../common/schema.js";
import { expandObject, getProperty, mergeObject } from "../../common/utils.js";
import { CONFIG, game, setup } from "../globals.js";
import { html } from "../html.js";
import { i18n } from "../i18n.js";
import { fail, strict } from "../strict.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";

export const typeLabel = (documentName, type) => i18n.localize(CONFIG[documentName].typeLabels[type]);

async function onSubmit(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData),
    options,
  );
}

/** Stands in for the file picker. */
async function editImage(event, target) {
  if (target.nodeName !== "IMG") fail("The editImage action is only for an img element.");
  if (!this.isEditable) return;
  const current = getProperty(this.document._source, target.dataset.edit);
  const content = html`<label class="form-group"
    ><span>Path</span><input type="text" name="path" value="${current}"
  /></label>`;
  const answer = await DialogV2.input({ window: { title: "Choose an Image" }, content: String(content) });
  if (!answer) return;
  target.src = answer.path;
  if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: onSubmit },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  get title() {
    const { documentName, type, name, id, system } = this.document;
    return `${system ? typeLabel(documentName, type) : documentName.replace(/\B[A-Z]/g, " $&")}: ${name || id}`;
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  // A subclass that does not call super gets no updates, as in Foundry.
  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  _onClose() {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** This includes buttons. */
  _toggleDisabled(disabled) {
    for (const field of this.form?.elements ?? [])
      if (!field.closest(".window-header")) field.disabled = disabled;
  }

  _processFormData(event, form, formData) {
    const images = [...form.querySelectorAll("img[data-edit]")].map((img) => [
      img.dataset.edit,
      img.getAttribute("src"),
    ]);
    return expandObject({ ...Object.fromEntries(images), ...formData.object });
  }

  /** Cleaning drops the inputs that are not fields of the document. */
  _prepareSubmitData(event, form, formData, updateData) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    const fields = defaultsOf(this.document.documentName, setup.generation);
    if (data.name === "" && this.document.documentName !== "RegionBehavior")
      throw new Error("The name may not be blank.");
    return Object.fromEntries(Object.entries(data).filter(([key]) => key in fields));
  }

  async _processSubmitData(event, form, submitData, options) {
    await this.document.update(submitData, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

/** The sheets registered for each of `types`, or for every type when none is given. */
function sheetsOf(documentClass, types) {
  const { documentName, TYPES } = documentClass;
  const undeclared = types?.find((type) => !TYPES.includes(type));
  if (undeclared) fail(`"${undeclared}" is not a declared sub-type of ${documentName}.`);
  return (types ?? [...TYPES, "base"]).map((type) => (CONFIG[documentName].sheetClasses[type] ??= {}));
}

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(documentClass, scope, cls, { types, makeDefault = false, label } = {}) {
    const id = `${scope}.${cls.name}`;
    for (const sheets of sheetsOf(documentClass, types)) {
      if (makeDefault) for (const other of Object.values(sheets)) other.default = false;
      sheets[id] = { id, cls, label, default: makeDefault };
    }
  },
  unregisterSheet(documentClass, scope, cls, { types } = {}) {
    for (const sheets of sheetsOf(documentClass, types))
      Reflect.deleteProperty(sheets, `${scope}.${cls.name}`);
  },
});
