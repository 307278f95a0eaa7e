import { OWNERSHIP_LEVELS, USER_ROLES } from "../common/ownership.js";
import { DIRECTIONS, DOOR_STATES, DOOR_TYPES, MOVEMENT_TYPES, SENSE_TYPES } from "../common/walls.js";
import { DocumentSheetConfig } from "./apps/document-sheet.js";
import { DoorControl } from "./canvas/door-control.js";
import { isBlocked } from "./canvas/geometry.js";
import { GRID_TYPES } from "./canvas/grid.js";
import { Roll } from "./dice.js";
import { ChatMessage, MODE_OPTION, MODES } from "./documents/chat-message.js";
import { Combat, Combatant, CombatEncounters } from "./documents/combat.js";
import { Macro } from "./documents/macro.js";
import {
  ActiveEffect,
  Actor,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Scenes,
  User,
  Users,
  WorldCollection,
} from "./documents/primary.js";
import { RollTable, TableResult } from "./documents/roll-table.js";
import {
  AmbientLightDocument,
  AmbientSoundDocument,
  DrawingDocument,
  NoteDocument,
  RegionBehavior,
  RegionDocument,
  Scene,
  TileDocument,
  WallDocument,
} from "./documents/scene.js";
import { TokenDocument } from "./documents/token.js";
import { canvas, CONFIG, isV14 } from "./globals.js";
import { KEYBINDING_PRECEDENCE } from "./keyboard.js";
import { settings } from "./settings.js";
import { BasicSheet, RollTableSheet } from "./sheets/basic.js";
import { JournalEntrySheet, TextPageSheet } from "./sheets/journal.js";
import { ChatLog } from "./sidebar/chat.js";
import { CombatTracker } from "./sidebar/combat.js";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./sidebar/directories.js";
import { Settings } from "./sidebar/settings.js";
import { Sidebar } from "./sidebar/sidebar.js";
import { CORE_STATUSES, setStatusEffects } from "./statuses.js";
import { fail, strict, strictTree } from "./strict.js";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  AmbientSoundDocument,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RegionBehavior,
  RegionDocument,
  RollTable,
  Scene,
  TableResult,
  TileDocument,
  TokenDocument,
  User,
  WallDocument,
};

export const CONST = strictTree(
  "CONST",
  {
    DOCUMENT_OWNERSHIP_LEVELS: { ...OWNERSHIP_LEVELS },
    USER_ROLES: { ...USER_ROLES },
    DRAWING_FILL_TYPES: { NONE: 0, SOLID: 1, PATTERN: 2 },
    GRID_TYPES: { ...GRID_TYPES },
    KEYBINDING_PRECEDENCE: { ...KEYBINDING_PRECEDENCE },
    REGION_VISIBILITY: {
      LAYER: 0,
      GAMEMASTER: 1,
      ALWAYS: 2,
      ...(isV14 && { OBSERVER: 3, LAYER_UNLOCKED: 4 }),
    },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    WALL_DOOR_TYPES: { ...DOOR_TYPES },
    WALL_DOOR_STATES: { ...DOOR_STATES },
    WALL_MOVEMENT_TYPES: { ...MOVEMENT_TYPES },
    [isV14 ? "EDGE_DIRECTIONS" : "WALL_DIRECTIONS"]: { ...DIRECTIONS },
    [isV14 ? "EDGE_SENSE_TYPES" : "WALL_SENSE_TYPES"]: { ...SENSE_TYPES },
  },
  {
    CONST: ["EDGE_DIRECTIONS", "EDGE_SENSE_TYPES"],
    "CONST.REGION_VISIBILITY": ["OBSERVER", "LAYER_UNLOCKED"],
  },
);

function deprecateConstants() {
  for (const name of ["DIRECTIONS", "SENSE_TYPES"]) {
    Object.defineProperty(CONST, `WALL_${name}`, {
      get: () => fail(`CONST.WALL_${name} is deprecated in favour of CONST.EDGE_${name}.`),
    });
  }
}

function configureDocuments() {
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const { documentName, TYPES } = documentClass;
    const typeLabels = Object.fromEntries(TYPES.map((type) => [type, `TYPES.${documentName}.${type}`]));
    const collection =
      { User: Users, Scene: Scenes, Combat: CombatEncounters }[documentName] ?? WorldCollection;
    const config = { documentClass, collection, dataModels: {}, typeIcons: {}, typeLabels, sheetClasses: {} };
    CONFIG[documentName] = strict(
      `CONFIG.${documentName}`,
      config,
      documentName === "ChatMessage" ? ["modes"] : [],
    );
  }
  const sheets = [
    [JournalEntry, JournalEntrySheet],
    [RollTable, RollTableSheet],
    [RegionBehavior, BasicSheet],
    [RegionDocument, BasicSheet],
    [JournalEntryPage, TextPageSheet],
  ];
  for (const [documentClass, sheet] of sheets)
    DocumentSheetConfig.registerSheet(documentClass, "core", sheet);
}

function applyTheme(theme) {
  for (const name of ["dark", "light"]) document.body.classList.toggle(`theme-${name}`, theme === name);
}

function registerCoreSettings() {
  settings.register("core", MODE_OPTION, { type: String, default: MODES[0] });
  settings.register("core", "noCanvas", {
    type: Boolean,
    default: new URLSearchParams(location.search).has("nocanvas"),
  });
  settings.register("core", "photosensitiveMode", { type: Boolean, default: false });
  const choices = { dark: "Dark", light: "Light" };
  settings.register("core", "theme", {
    name: "Theme",
    config: true,
    type: String,
    default: "dark",
    choices,
    onChange: applyTheme,
  });
  applyTheme(settings.get("core", "theme"));
}

/** True when a wall of the viewed scene is in the way. */
function testCollision(from, to, { type, mode, useThreshold = false }) {
  if (!canvas.ready || mode !== "any")
    fail('testCollision needs a viewed scene, and only mode "any" is modelled.');
  return isBlocked(canvas.scene, from, to, type, useThreshold);
}

export function configureCore() {
  if (isV14) deprecateConstants();
  configureDocuments();
  registerCoreSettings();
  setStatusEffects(Object.keys(CORE_STATUSES), (id) => `EFFECT.Status.${id}`);

  const modes = Object.fromEntries(MODES.map((mode) => [mode, { label: mode }]));
  CONFIG.Dice = strict("CONFIG.Dice", {
    rolls: [Roll],
    randomUniform: Math.random,
    ...(!isV14 && { rollModes: modes }),
  });
  if (isV14) CONFIG.ChatMessage.modes = modes;

  const polygonBackends = strictTree("CONFIG.Canvas.polygonBackends", { sight: { testCollision } });
  CONFIG.Canvas = strict("CONFIG.Canvas", { doorControlClass: DoorControl, polygonBackends });
  CONFIG.TextEditor = strict("CONFIG.TextEditor", { enrichers: [] });

  const action = (teleport, walls) => ({ teleport, walls });
  CONFIG.Token.movement = strict("CONFIG.Token.movement", {
    defaultAction: "walk",
    actions: {
      walk: action(false, "move"),
      fly: action(false, "move"),
      jump: action(false, "move"),
      blink: action(true, "move"),
      displace: action(true, null),
    },
  });

  const tabs = [
    ChatLog,
    CombatTracker,
    SceneDirectory,
    ActorDirectory,
    ItemDirectory,
    JournalDirectory,
    RollTableDirectory,
    CompendiumDirectory,
    Settings,
  ];
  CONFIG.ui = strict("CONFIG.ui", {
    sidebar: Sidebar,
    ...Object.fromEntries(tabs.map((tab) => [tab.tabName, tab])),
  });
}
