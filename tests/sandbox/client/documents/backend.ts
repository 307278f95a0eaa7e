// The life of a write: pre-hooks on the writer, then the server, then the result and its hooks on every client.
import { applyChanges, diffSources } from "../../common/changes.js";
import { embeddedOf, SCHEMAS } from "../../common/schema.js";
import { deepClone, isEmpty } from "../../common/utils.js";
import { request } from "../connection.js";
import { toPlainData } from "../data/operators.js";
import { CONFIG, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import { fromUuidSync } from "./uuid.js";

/** Tells the sandbox's own interface about writes, without using the hooks that modules see. */
export const writeObservers = [];

function collectionOf(documentName, parent) {
  if (parent?.documentName === "Token" && documentName === "Actor")
    return new Map([[parent.actorId, parent.actor]]);
  if (parent) return parent.getEmbeddedCollection(documentName);
  return game[SCHEMAS[documentName].collection ?? fail(`A ${documentName} needs a parent.`)];
}

function find(cls, id, parent) {
  return (
    collectionOf(cls.documentName, parent).get(id) ?? fail(`${cls.documentName} "${id}" does not exist!`)
  );
}

function begin(given, defaults) {
  const options = { parent: null, render: true, ...defaults, ...given };
  const pack = options.pack ?? options.parent?.pack;
  if (pack) fail(`You may not modify documents in the locked compendium "${pack}".`);
  return options;
}

async function send(action, { documentName }, items, { parent, ...options }) {
  return items.length
    ? request("modify", { action, documentName, parentUuid: parent?.uuid, items, options })
    : [];
}

export async function createDocuments(cls, list, given) {
  const options = begin(given, { renderSheet: false });
  const sources = [];
  for (const one of list) {
    const data = toPlainData(one);
    const doc = new cls({ ...data, _id: options.keepId ? data._id : null }, { parent: options.parent });
    if ((await doc._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${cls.documentName}`, doc, data, options, game.userId))
      sources.push(doc.toObject());
  }
  return send("create", cls, sources, options);
}

/** What `changes` would really change, once it has been cleaned. */
function diffOf(doc, changes) {
  for (const [, field] of embeddedOf(doc.documentName)) {
    if (field in changes)
      fail(`Updating "${field}" through the parent is not modelled: use updateEmbeddedDocuments.`);
  }
  // Foundry migrates the partial data of an update too.
  if (changes.system) CONFIG[doc.documentName].dataModels[doc.type]?.migrateData(changes.system);
  return diffSources(doc._source, doc.constructor._clean(applyChanges(doc.toObject(), changes)));
}

/** Without recursion each field that is given is replaced whole, and so is each list of embedded documents. */
function replacing({ _id, ...fields }) {
  return { _id, ...Object.fromEntries(Object.entries(fields).map(([key, value]) => [`==${key}`, value])) };
}

export async function updateDocuments(cls, updates, given) {
  const options = begin(given, { diff: true });
  const diffs = [];
  for (const update of updates) {
    const changes = toPlainData(update);
    const doc = find(cls, changes._id, options.parent);
    if ((await doc._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${cls.documentName}`, doc, changes, options, game.userId))
      continue;
    if (options.recursive === false) {
      diffs.push(replacing(changes));
      continue;
    }
    if (doc._preUpdateOperation(changes, options) === false) continue;
    const diff = diffOf(doc, changes);
    if (!options.diff) diffs.push(changes);
    else if (!isEmpty(diff) || options._movement?.[doc.id]) diffs.push({ ...diff, _id: doc.id });
  }
  // Only `_movement` is known to reach the hooks that follow a token's update.
  delete options.movement;
  return send("update", cls, diffs, options);
}

export async function deleteDocuments(cls, ids, given) {
  const options = begin(given);
  const doomed = [];
  for (const doc of ids.map((id) => find(cls, id, options.parent))) {
    if ((await doc._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${cls.documentName}`, doc, options, game.userId)) doomed.push({ _id: doc.id });
  }
  return send("delete", cls, doomed, options);
}

function closeSheets(doc) {
  for (const app of Object.values(doc.apps)) app.close();
  for (const [, field] of embeddedOf(doc.documentName)) doc[field].forEach(closeSheets);
}

/** Applies a write that the server accepted. Only the documents named get hooks, not those nested in them. */
export function receiveWrite({ action, documentName, parentUuid, items, options }, userId) {
  const parent = (options.parent = parentUuid ? fromUuidSync(parentUuid) : null);
  const collection = collectionOf(documentName, parent);
  const docs = items.map((item) => {
    const doc =
      action === "create"
        ? new CONFIG[documentName].documentClass(item, { parent })
        : collection.get(item._id);
    if (action === "create") collection.set(doc.id, doc);
    else if (action === "update") doc._applyUpdate(deepClone(item));
    else collection.delete(doc.id);
    return doc;
  });
  parent?.reset();

  const renderOptions = { renderContext: `${action}${documentName}` };
  for (const [index, doc] of docs.entries()) {
    const item = items[index];
    if (action === "create") {
      doc._onCreate(item, options, userId);
      if (options.renderSheet && userId === game.userId) doc.sheet?.render({ force: true });
      Hooks.callAll(`create${documentName}`, doc, options, userId);
    } else if (action === "update") {
      doc._onUpdate(item, options, userId);
      if (options.render) doc.render(false, { ...renderOptions, renderData: item });
      Hooks.callAll(`update${documentName}`, doc, item, options, userId);
      doc._onUpdateOperation(options, game.users.get(userId));
    } else {
      doc._onDelete(options, userId);
      closeSheets(doc);
      Hooks.callAll(`delete${documentName}`, doc, options, userId);
    }
    // One redraw serves a whole batch of embedded documents.
    if (parent && index < docs.length - 1) continue;
    for (const observe of writeObservers) observe(doc, action, item);
  }
  if (options.render) parent?.render(false, renderOptions);
  return docs;
}
