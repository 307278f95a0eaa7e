// Everything that a module can reach from the global scope.
import * as utils from "../common/utils.js";
import { finishWork } from "./activity.js";
import { echo } from "./connection.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { detached } from "./apps/detached.js";
import { DialogV2 } from "./apps/dialog.js";
import { DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet.js";
import { FormDataExtended } from "./apps/form-data.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { enrichHTML, getDragEventData } from "./apps/text-editor.js";
import { AudioHelper, playbacks, Sound, sounds } from "./audio.js";
import { pings } from "./canvas/pings.js";
import { toScreen } from "./canvas/view.js";
import { CONST, DOCUMENT_CLASSES } from "./config.js";
import { Adventure } from "./documents/adventure.js";
import * as fields from "./data/fields.js";
import { RegionBehaviorType, TypeDataModel } from "./data/model.js";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { Roll } from "./dice.js";
import { Collection } from "./documents/collection.js";
import { CompendiumCollection } from "./documents/compendium.js";
import { Document } from "./documents/document.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { canvas, CONFIG, game, isV14, ui } from "./globals.js";
import { Hooks } from "./hooks.js";
import { cleanHTML } from "./html.js";
import { KeyboardManager } from "./keyboard.js";
import { JournalEntryPageHandlebarsSheet } from "./sheets/journal.js";
import { Compendium } from "./sidebar/directories.js";
import { AbstractSidebarTab, Sidebar } from "./sidebar/sidebar.js";
import { fail, strictTree } from "./strict.js";
import { Tour } from "./tours.js";

const DEPRECATED_GLOBALS = [
  "renderTemplate",
  "loadTemplates",
  "TextEditor",
  "FormDataExtended",
  "DocumentSheetConfig",
  "AudioHelper",
  "Dialog",
  "Items",
  "mergeObject",
  "randomID",
  "deepClone",
];

function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

function readTextFromFile(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    Object.assign(reader, { onload: () => resolve(reader.result), onerror: reject }).readAsText(file);
  });
}

function createNamespace() {
  const {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    isEmpty,
    isNewerVersion,
    mergeObject,
    randomID,
    setProperty,
  } = utils;
  const namespace = {
    CONST,
    abstract: { Document, TypeDataModel },
    applications: {
      instances,
      ...(isV14 && { detached }),
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ItemSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
      sidebar: { AbstractSidebarTab, Sidebar, apps: { Compendium } },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    audio: { AudioHelper, Sound },
    data: {
      fields: { ...fields },
      regionBehaviors: { RegionBehaviorType },
      ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll },
    documents: { ...DOCUMENT_CLASSES, Adventure, collections: { CompendiumCollection } },
    helpers: { interaction: { KeyboardManager } },
    nue: { Tour },
    utils: {
      Collection,
      cleanHTML,
      debounce,
      deepClone,
      escapeHTML,
      expandObject,
      flattenObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      isEmpty,
      isNewerVersion,
      mergeObject,
      randomID,
      readTextFromFile,
      saveDataToFile,
      setProperty,
    },
  };
  return strictTree("foundry", namespace, { "foundry.data": ["operators"] });
}

/** Loopback counts as a secure context, but Foundry is often served over plain HTTP, which has none of these. */
function removeSecureFeatures() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.locks;
  delete Navigator.prototype.clipboard;
}

export function exposeGlobals() {
  removeSecureFeatures();
  Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    canvas,
    CONFIG,
    CONST,
    fromUuid,
    fromUuidSync,
    game,
    Hooks,
    Roll,
    ui,
  });
  const ready = new Promise((resolve) => Hooks.once("ready", () => resolve()));
  Object.assign(globalThis, {
    foundry: createNamespace(),
    sandbox: { toScreen, sounds, playbacks, pings, echo, finishWork, ready },
  });
  if (isV14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  for (const name of DEPRECATED_GLOBALS) {
    Object.defineProperty(globalThis, name, {
      get: () => fail(`The global ${name} is deprecated: use the foundry namespace.`),
    });
  }
}
