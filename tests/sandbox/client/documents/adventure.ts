// An Adventure and its import, from Foundry's API pages and its issues 8750, 11816, 12814 and 13331.
// Its compendium and its two windows are not modelled: a test builds one from `toCompendium` data, as the builder does.
import { SCHEMAS } from "../../common/schema.js";
import { deepClone } from "../../common/utils.js";
import { CONFIG, game } from "../globals.js";
import { Hooks } from "../hooks.js";

/** Foundry promises no order, and has had scenes come before journals (issue 8127). This is the awkward one. */
const CONTENTS = ["Scene", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Folder"];

export class Adventure {
  #source;

  constructor(data) {
    this.#source = deepClone(data);
    this.name = data.name;
  }

  async prepareImport() {
    const data = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const documentName of CONTENTS) {
      const { collection } = SCHEMAS[documentName];
      for (const source of this.#source[collection] ?? []) {
        const batches = game[collection].has(source._id) ? data.toUpdate : data.toCreate;
        (batches[documentName] ??= []).push(new CONFIG[documentName].documentClass(source).toObject());
        data.documentCount++;
      }
    }
    return data;
  }

  /** Ids are kept, and a document that has one of them is replaced whole. */
  async importContent({ toCreate, toUpdate }) {
    const [created, updated] = [{}, {}];
    for (const [name, sources] of Object.entries(toCreate))
      created[name] = await CONFIG[name].documentClass.createDocuments(sources, { keepId: true });
    for (const [name, sources] of Object.entries(toUpdate)) {
      const options = { diff: false, recursive: false, noHook: true };
      updated[name] = await CONFIG[name].documentClass.updateDocuments(sources, options);
    }
    return { created, updated };
  }

  async import(given = {}) {
    const options = { preImport: [], postImport: [], ...given };
    const data = await this.prepareImport();
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate))
      return { created: {}, updated: {} };
    for (const callback of options.preImport) await callback(data, options);
    const result = await this.importContent(data);
    for (const callback of options.postImport) await callback(result, options);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
