// Each document's fields and their defaults.
import { applyChanges } from "./changes.js";
import { deepClone, randomID } from "./utils.js";

export const DEFAULT_LEVEL_ID = "defaultLevel0000";

const FILED = { name: "", folder: null, sort: 0, ownership: { default: 0 }, _stats: {} };

const LIGHT = {
  dim: 0,
  bright: 0,
  color: null,
  alpha: 0.5,
  angle: 360,
  negative: false,
  priority: 0,
  darkness: { min: 0, max: 1 },
};

/**
 * `collection` names the member of `game` that holds a primary document, and `embedded` the fields that hold
 * its children. `v13` and `v14` have the fields that the other lacks, and `v14Defaults` the defaults that changed.
 */
export const SCHEMAS = {
  User: {
    collection: "users",
    fields: { name: "", role: 1, character: null, color: "#888888", avatar: null, hotbar: {} },
  },
  Folder: {
    collection: "folders",
    fields: {
      name: "",
      type: "",
      description: "",
      folder: null,
      sorting: "a",
      sort: 0,
      color: null,
      _stats: {},
    },
  },
  Actor: {
    collection: "actors",
    embedded: { Item: "items", ActiveEffect: "effects" },
    fields: { ...FILED, type: "", system: {}, img: "icons/svg/mystery-man.svg", prototypeToken: {} },
  },
  ActiveEffect: {
    fields: { name: "", img: null, statuses: [], disabled: false, _stats: {} },
    v14: { showIcon: 1 },
  },
  Item: {
    collection: "items",
    fields: { ...FILED, type: "", system: {}, img: "icons/svg/item-bag.svg", effects: [] },
  },
  JournalEntry: {
    collection: "journal",
    embedded: { JournalEntryPage: "pages" },
    fields: { ...FILED, categories: [] },
  },
  JournalEntryPage: {
    fields: {
      name: "",
      type: "text",
      system: {},
      title: { show: true, level: 1 },
      text: { format: 1, content: "" },
      image: { caption: "" },
      src: null,
      category: null,
      sort: 0,
      ownership: { default: -1 },
      _stats: {},
    },
  },
  RollTable: {
    collection: "tables",
    embedded: { TableResult: "results" },
    fields: {
      ...FILED,
      img: "icons/svg/d20-grey.svg",
      description: "",
      formula: "",
      replacement: true,
      displayRoll: true,
    },
  },
  TableResult: {
    blankName: true,
    fields: {
      type: "text",
      name: "",
      description: "",
      img: null,
      documentUuid: null,
      weight: 1,
      range: [],
      drawn: false,
      _stats: {},
    },
  },
  Scene: {
    collection: "scenes",
    embedded: {
      Token: "tokens",
      Wall: "walls",
      Region: "regions",
      AmbientLight: "lights",
      AmbientSound: "sounds",
      Drawing: "drawings",
      Note: "notes",
      Tile: "tiles",
    },
    fields: {
      ...FILED,
      active: false,
      navigation: true,
      width: 4000,
      height: 3000,
      padding: 0.25,
      tokenVision: true,
      environment: { darknessLevel: 0, globalLight: { enabled: false, darkness: { min: 0, max: 1 } } },
      grid: { type: 1, size: 100, distance: 5, units: "ft" },
    },
    v13: { background: { src: null } },
    v14: { levels: [{ _id: DEFAULT_LEVEL_ID, name: "Level", elevation: { bottom: 0, top: 20 } }] },
  },
  Token: {
    blankName: true,
    fields: {
      name: "",
      actorId: null,
      actorLink: false,
      delta: {},
      x: 0,
      y: 0,
      elevation: 0,
      width: 1,
      height: 1,
      shape: 4,
      rotation: 0,
      hidden: false,
      locked: false,
      disposition: -1,
      movementAction: null,
      sort: 0,
      lockRotation: false,
      texture: { src: "icons/svg/mystery-man.svg", scaleX: 1, scaleY: 1 },
      sight: { enabled: false, range: 0, angle: 360 },
      light: LIGHT,
    },
    v13: { detectionModes: [] },
    v14: { level: DEFAULT_LEVEL_ID, depth: 1, detectionModes: {} },
  },
  Wall: {
    fields: {
      c: [],
      move: 20,
      sight: 20,
      light: 20,
      sound: 20,
      dir: 0,
      door: 0,
      ds: 0,
      threshold: { light: null, sight: null, sound: null, attenuation: false },
    },
    v14: { levels: [] },
  },
  AmbientLight: {
    blankName: true,
    fields: {
      x: 0,
      y: 0,
      elevation: 0,
      rotation: 0,
      walls: true,
      vision: false,
      hidden: false,
      config: LIGHT,
    },
    v14: { name: "", levels: [] },
  },
  AmbientSound: {
    blankName: true,
    fields: { x: 0, y: 0, elevation: 0, radius: 0, path: null, volume: 0.5, walls: true, hidden: false },
    v14: { name: "", levels: [] },
  },
  Note: {
    blankName: true,
    fields: { x: 0, y: 0, elevation: 0, entryId: null, pageId: null, text: "" },
    v14: { levels: [] },
  },
  Tile: {
    blankName: true,
    fields: {
      x: 0,
      y: 0,
      width: 0,
      height: 0,
      elevation: 0,
      rotation: 0,
      sort: 0,
      hidden: false,
      locked: false,
      texture: { src: null, anchorX: 0.5, anchorY: 0.5 },
    },
    v14: { name: "", levels: [] },
  },
  Drawing: {
    blankName: true,
    fields: {
      author: null,
      x: 0,
      y: 0,
      shape: { type: "r", width: null, height: null },
      fillType: 0,
      fillColor: "#ffffff",
      fillAlpha: 0.5,
      strokeWidth: 8,
      hidden: false,
      locked: false,
    },
  },
  Region: {
    embedded: { RegionBehavior: "behaviors" },
    fields: {
      name: "",
      color: "#d9822b",
      shapes: [],
      elevation: { bottom: null, top: null },
      visibility: 0,
      locked: false,
    },
    v14: {
      levels: [],
      hidden: false,
      ownership: { default: 0 },
      restriction: { enabled: false, type: "move" },
      attachment: { token: null },
      highlightMode: "shapes",
      displayMeasurements: false,
    },
    v14Defaults: { visibility: 4, elevation: { topInclusive: false } },
  },
  RegionBehavior: {
    blankName: true,
    fields: { name: "", type: "", system: {}, disabled: false, _stats: {} },
  },
  Combat: {
    collection: "combats",
    embedded: { Combatant: "combatants" },
    fields: {
      type: "base",
      system: {},
      scene: null,
      active: false,
      round: 0,
      turn: null,
      sort: 0,
      _stats: {},
    },
  },
  Combatant: {
    blankName: true,
    fields: {
      type: "base",
      system: {},
      name: "",
      img: null,
      actorId: null,
      tokenId: null,
      sceneId: null,
      initiative: null,
      hidden: false,
      defeated: false,
      _stats: {},
    },
  },
  Macro: {
    collection: "macros",
    fields: {
      ...FILED,
      type: "chat",
      author: null,
      img: "icons/svg/dice-target.svg",
      scope: "global",
      command: "",
    },
  },
  ChatMessage: {
    collection: "messages",
    fields: {
      type: "base",
      system: {},
      style: 0,
      author: null,
      timestamp: 0,
      title: "",
      flavor: "",
      content: "",
      speaker: { scene: null, actor: null, token: null },
      whisper: [],
      blind: false,
      rolls: [],
      sound: null,
      emote: false,
      _stats: {},
    },
  },
};

export const embeddedOf = (documentName) => Object.entries(SCHEMAS[documentName].embedded ?? {});

export function defaultsOf(documentName, generation) {
  const { fields, v13 = {}, v14 = {}, v14Defaults = {} } = SCHEMAS[documentName];
  const defaults = { _id: null, ...deepClone(fields), flags: {} };
  for (const [, field] of embeddedOf(documentName)) defaults[field] = [];
  return generation >= 14
    ? applyChanges(applyChanges(defaults, v14), v14Defaults)
    : applyChanges(defaults, v13);
}

/** Fills in defaults, and gives ids to embedded documents that lack one. */
export function completeSource(documentName, data, generation) {
  const source = applyChanges(defaultsOf(documentName, generation), data);
  for (const [child, field] of embeddedOf(documentName)) {
    source[field] = source[field].map((one) =>
      completeSource(child, { ...one, _id: one._id ?? randomID() }, generation),
    );
  }
  return source;
}
