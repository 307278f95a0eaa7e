import { OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { getProperty, setProperty } from "../../common/utils.js";
import { CONFIG, game } from "../globals.js";
import { Collection } from "./collection.js";

const keyed = (entries) => new Collection(entries.map((entry) => [entry._id, entry]));

/** A module's pack, always locked. As a collection it holds only the documents loaded so far. */
export class CompendiumCollection extends Collection {
  #sources;
  locked = true;

  constructor({ metadata, index, folders }) {
    super();
    this.metadata = metadata;
    this.collection = metadata.id;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.ownership = metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    this.index = keyed(index.map((entry) => ({ ...entry, uuid: this.getUuid(entry._id) })));
    this.folders = keyed(folders.map((data) => new CONFIG.Folder.documentClass(data, { pack: metadata.id })));
  }

  get visible() {
    return this.getUserLevel() >= OWNERSHIP_LEVELS.OBSERVER;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user = game.user) {
    const held = Object.entries(this.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...held.map(([, level]) => OWNERSHIP_LEVELS[level]));
  }

  #load() {
    return (this.#sources ??= fetch(`packs/${this.collection}.json`).then(async (response) =>
      keyed(await response.json()),
    ));
  }

  async getIndex({ fields = [] } = {}) {
    for (const source of fields.length ? await this.#load() : []) {
      for (const path of fields) setProperty(this.index.get(source._id), path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id) {
    const source = (await this.#load()).get(id);
    if (source && !this.has(id))
      this.set(id, CONFIG[this.documentName].documentClass._fromPack(source, this.collection));
    return this.get(id);
  }

  async getDocuments(query = {}) {
    const matches = (source) =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return Promise.all((await this.#load()).filter(matches).map(({ _id }) => this.getDocument(_id)));
  }
}
