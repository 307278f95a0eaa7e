import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyChanges } from "../common/changes.js";
import { USER_ROLES } from "../common/ownership.js";
import { embeddedOf, SCHEMAS } from "../common/schema.js";
import { deepClone, randomID } from "../common/utils.js";
import { mayWrite } from "./permissions.js";
import { sanitize } from "./sanitize.js";

/** The world, kept as one JSON file if it has a directory. Each method checks a whole request before it changes anything. */
export class Database {
  constructor(directory, setup, createWorld) {
    if (directory) mkdirSync(directory, { recursive: true });
    this.file = directory && join(directory, "world.json");
    this.setup = setup;
    this.world = JSON.parse(
      this.file && existsSync(this.file) ? readFileSync(this.file, "utf8") : JSON.stringify(createWorld()),
    );
    // A saved world may be older than a kind of document.
    for (const { collection } of Object.values(SCHEMAS)) if (collection) this.world[collection] ??= [];
    this.#save();
  }

  modify(user, { action, documentName, parentUuid, items, options }) {
    const ancestors = this.#resolve(parentUuid);
    // An unlinked token's actor is only a set of differences kept on the token.
    const synthetic = documentName === "Actor" && ancestors.length > 0;
    if (synthetic && action !== "update") throw new Error("A token's actor can only be updated.");
    const siblings = synthetic ? [] : this.#listOf(documentName, ancestors[0]);

    const targets = items.map((item) => {
      if (action === "create") return this.#prepare(user, documentName, item, siblings, options);
      return synthetic ? ancestors[0].source.delta : this.#find(siblings, documentName, item._id);
    });
    if (new Set(items.map((item) => item._id)).size < items.length) throw new Error("An _id is given twice.");
    for (const [index, source] of targets.entries()) {
      const chain = [{ documentName, source }, ...ancestors];
      if (!mayWrite({ world: this.world, setup: this.setup, user, action, chain, changes: items[index] })) {
        throw new Error(
          `User ${user.name} lacks permission to ${action} ${documentName} [${items[index]._id}]`,
        );
      }
      sanitize(documentName, items[index].type ?? source.type, items[index], this.setup.documentTypes);
    }

    for (const [index, source] of targets.entries()) {
      if (items[index]["==_stats"]) items[index]["==_stats"].createdTime = source._stats?.createdTime;
      if (action === "create") siblings.push(source);
      else if (action === "update") applyChanges(source, items[index]);
      else siblings.splice(siblings.indexOf(source), 1);
    }
    this.#save();
    return { action, documentName, parentUuid, items, options };
  }

  setSetting(user, { key, scope, json }) {
    if (scope === "world" && user.role < USER_ROLES.ASSISTANT) {
      throw new Error(`User ${user.name} lacks permission to update Setting [${key}]`);
    }
    const storageKey = scope === "user" ? `${user._id}:${key}` : key;
    this.world.settings[storageKey] = json;
    this.#save();
    return { key, storageKey, json };
  }

  #prepare(user, documentName, source, siblings, { keepId }) {
    if (!keepId || !source._id) source._id = randomID();
    if (siblings.some((one) => one._id === source._id)) {
      throw new Error(`The _id [${source._id}] already exists within the collection.`);
    }
    // The server keeps `_stats`, whatever a client sends. Only a scene's time of creation is modelled.
    if (documentName === "Scene") source._stats = { ...source._stats, createdTime: Date.now() };
    if (source.ownership) source.ownership[user._id] ??= 3;
    return source;
  }

  #listOf(documentName, parent) {
    const field = parent
      ? SCHEMAS[parent.documentName].embedded?.[documentName]
      : SCHEMAS[documentName]?.collection;
    if (!field) throw new Error(`${parent?.documentName ?? "The world"} holds no ${documentName} documents.`);
    return (parent?.source ?? this.world)[field];
  }

  #find(list, documentName, id) {
    const source = list.find((one) => one._id === id);
    if (!source) throw new Error(`${documentName} "${id}" does not exist!`);
    return source;
  }

  /** The documents along a UUID, innermost first. */
  #resolve(uuid) {
    const chain = [];
    for (const [, documentName, id] of (uuid ?? "").matchAll(/(\w+)\.(\w+)/g)) {
      const source =
        documentName === "Actor" && chain.length
          ? this.#deltaOf(chain[0].source)
          : this.#find(this.#listOf(documentName, chain[0]), documentName, id);
      chain.unshift({ documentName, source });
    }
    return chain;
  }

  /** A token takes its own copy of its actor's embedded documents when one of them is first written. */
  #deltaOf({ actorId, delta }) {
    const actor = this.#find(this.world.actors, "Actor", actorId);
    for (const [, field] of embeddedOf("Actor")) delta[field] ??= deepClone(actor[field]);
    return delta;
  }

  #save() {
    if (!this.file) return;
    writeFileSync(`${this.file}.new`, JSON.stringify(this.world));
    renameSync(`${this.file}.new`, this.file);
  }
}
