import { applyChanges } from "../../common/changes.js";
import { OWNERSHIP_LEVELS, ownershipLevel } from "../../common/ownership.js";
import { completeSource, embeddedOf, SCHEMAS } from "../../common/schema.js";
import { deepClone, getProperty } from "../../common/utils.js";
import { findProblem } from "../../common/validation.js";
import { ForcedDeletion, toPlainData } from "../data/operators.js";
import { CONFIG, game, setup } from "../globals.js";
import { promptToCreate } from "../sidebar/create-dialog.js";
import { fail, guard } from "../strict.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./backend.js";
import { Collection } from "./collection.js";
import { fromUuid } from "./uuid.js";

const implementationOf = (documentName) => CONFIG[documentName].documentClass;
const chainOf = (doc) =>
  doc ? [{ documentName: doc.documentName, source: doc._source }, ...chainOf(doc.parent)] : [];

function checkScope(scope) {
  if (!["core", "world", game.system.id, setup.manifest.id].includes(scope))
    fail(`The flag scope "${scope}" is not valid.`);
}

/** The constructor prepares the data, so subclasses cannot keep prepared values in class fields. */
export class Document {
  #sheet = null;

  constructor(data = {}, { parent = null, pack = parent?.pack ?? null } = {}) {
    const source = this.constructor._clean(
      completeSource(this.documentName, toPlainData(data), setup.generation),
    );
    for (const [key, value] of Object.entries({ parent, pack, apps: {}, _source: source })) {
      Object.defineProperty(this, key, { value });
    }
    for (const [documentName, field] of embeddedOf(this.documentName)) {
      const children = source[field].map(
        (one) => new (implementationOf(documentName))(one, { parent: this }),
      );
      this[field] = new Collection(children.map((child) => [child.id, child]));
    }
    this.reset();
  }

  static get implementation() {
    return implementationOf(this.documentName);
  }
  static get TYPES() {
    return Object.keys(setup.documentTypes[this.documentName] ?? {});
  }

  /** Validates a complete source, and passes `system` through its data model. */
  static _clean(source) {
    const problem = findProblem(this.documentName, source, setup);
    if (problem) fail(`${this.documentName} validation failed: ${problem}.`);
    if (source.name) source.name = source.name.trim();
    const model = source.system && CONFIG[this.documentName].dataModels[source.type];
    if (!model) return source;
    if (!model.migrateData(source.system)) fail(`${model.name}.migrateData must return the source.`);
    return Object.assign(source, { system: model.cleanData(source.system) });
  }

  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data, options = {}) {
    return createDocuments(this.implementation, data, options);
  }
  static updateDocuments(updates, options = {}) {
    return updateDocuments(this.implementation, updates, options);
  }
  static deleteDocuments(ids, options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }

  static createDialog(data = {}, createOptions = {}, { types } = {}) {
    return promptToCreate(this, { data, createOptions, types });
  }

  /** Builds a document that was loaded from a compendium. */
  static _fromPack(source, pack) {
    return new this(source, { pack });
  }

  static async fromDropData({ uuid, data }) {
    const doc = data ? new this.implementation(data) : await fromUuid(uuid);
    if (doc?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the drop.`);
    return doc;
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get isEmbedded() {
    return !!this.parent;
  }
  get inCompendium() {
    return !!this.pack;
  }
  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get permission() {
    return this.getUserLevel(game.user);
  }
  get limited() {
    return this.permission === OWNERSHIP_LEVELS.LIMITED;
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    return ownershipLevel(user, chainOf(this), (id) => game.actors.get(id));
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = OWNERSHIP_LEVELS[permission] ?? permission;
    if (!Number.isInteger(wanted)) fail(`"${permission}" is not an ownership level.`);
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  get sheet() {
    const cls = this._getSheetClass();
    return (this.#sheet ??= cls ? new cls({ document: this }) : null);
  }

  _getSheetClass() {
    const sheets = Object.values(
      CONFIG[this.documentName].sheetClasses[this._source.system ? this.type : "base"] ?? {},
    );
    return (sheets.find((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ force, ...options });
  }

  /** Rebuilds the prepared data from the source. `system` is a new object each time. */
  reset() {
    const embedded = embeddedOf(this.documentName).map(([, field]) => field);
    for (const field of embedded) this._source[field] = this[field].map((child) => child._source);
    for (const [key, value] of Object.entries(this._source)) {
      // A getter, such as `folder`, resolves the stored id instead.
      if (embedded.includes(key) || (key in this && !Object.hasOwn(this, key))) continue;
      this[key] = deepClone(value);
    }
    const model = this._source.system && CONFIG[this.documentName].dataModels[this.type];
    if (model) this.system = new model(this._source.system, { parent: this });
    try {
      this.prepareData();
    } catch (error) {
      // Foundry keeps a document whose preparation failed.
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {}
  prepareDerivedData() {}

  updateSource(changes) {
    this._applyUpdate(toPlainData(changes));
  }

  _applyUpdate(changes) {
    this.constructor._clean(applyChanges(this._source, changes));
    for (const [documentName, field] of embeddedOf(this.documentName))
      if (`==${field}` in changes) this.#replaceChildren(documentName, field);
    this.reset();
  }

  /** A child whose id is still there stays the same object. */
  #replaceChildren(documentName, field) {
    const children = this._source[field].map((source) => {
      const kept = this[field].get(source._id);
      kept?._applyUpdate(
        Object.fromEntries(Object.entries(source).map(([key, value]) => [`==${key}`, value])),
      );
      return kept ?? new (implementationOf(documentName))(source, { parent: this });
    });
    this[field].clear();
    for (const child of children) this[field].set(child.id, child);
  }

  /** Flags and `system` go as they are. Ownership is cleared all the way down, and a scene is no longer active. */
  toCompendium(_pack, { keepId = false, clearFolder = false, clearOwnership = true } = {}) {
    const source = this.toObject();
    const clear = (data, documentName) => {
      delete data.ownership;
      for (const [child, field] of embeddedOf(documentName)) for (const one of data[field]) clear(one, child);
    };
    if (clearOwnership) clear(source, this.documentName);
    if (!keepId) delete source._id;
    if (clearFolder) delete source.folder;
    if (this.documentName === "Scene") source.active = false;
    return source;
  }

  /** Import Data. The document keeps its own id, place and ownership. */
  async importFromJSON(json) {
    const { _id, folder, sort, ownership, active } = this._source;
    const kept = { _id, folder, sort, ownership, ...(active !== undefined && { active }) };
    const source = { ...new this.constructor(JSON.parse(json)).toObject(), ...kept };
    await this.update(source, { diff: false, recursive: false, noHook: true });
    return this;
  }

  /** Embedded documents keep their ids. Gives a promise only with `save`. */
  clone(changes = {}, { save = false, keepId = false, addSource = false, ...options } = {}) {
    const source = applyChanges(this.toObject(), toPlainData(changes));
    if (addSource) source._stats = { ...source._stats, duplicateSource: this.uuid };
    if (!keepId) source._id = null;
    const context = { parent: this.parent, pack: this.pack, ...options };
    return save
      ? this.constructor.create(source, { ...context, keepId })
      : new this.constructor.implementation(source, context);
  }

  toObject() {
    return deepClone(this._source);
  }
  toJSON() {
    return this.toObject();
  }
  toDragData() {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  async update(changes = {}, options = {}) {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedCollection(name) {
    const field = SCHEMAS[this.documentName].embedded?.[name];
    return field ? this[field] : fail(`${name} is not a modelled embedded document of ${this.documentName}.`);
  }

  getEmbeddedDocument(name, id) {
    return this.getEmbeddedCollection(name).get(id);
  }
  async createEmbeddedDocuments(name, data, options) {
    return implementationOf(name).createDocuments(data, { ...options, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, options) {
    return implementationOf(name).updateDocuments(updates, { ...options, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, options) {
    return implementationOf(name).deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    return this.setFlag(scope, key, new ForcedDeletion());
  }

  async _preCreate(...args) {
    return this.system?._preCreate?.(...args);
  }
  async _preUpdate(...args) {
    return this.system?._preUpdate?.(...args);
  }
  async _preDelete(...args) {
    return this.system?._preDelete?.(...args);
  }
  /** The last say on an update, after the preUpdate hook. */
  _preUpdateOperation() {}
  _onCreate(...args) {
    this.system?._onCreate?.(...args);
  }
  _onUpdate(...args) {
    this.system?._onUpdate?.(...args);
  }
  _onDelete(...args) {
    this.system?._onDelete?.(...args);
  }
  /** Runs after the update hook. */
  _onUpdateOperation() {}
}

/** Code that handles any kind of document may ask for these, which only some kinds have. */
const OPTIONAL = ["name", "img", "type", "system"];

guard(
  Document.prototype,
  (doc) => doc.documentName,
  (key, doc) => OPTIONAL.includes(key) || key in (SCHEMAS[doc.documentName]?.v14 ?? {}),
);

/** A document that can be filed in a Folder. */
export class FiledDocument extends Document {
  get folder() {
    return (this.compendium ?? game).folders.get(this._source.folder) ?? null;
  }
}
