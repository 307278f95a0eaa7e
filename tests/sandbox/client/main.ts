// Starts a client in Foundry's order: init, i18nInit, documents, setup, the interface, the canvas, ready.
import { SCHEMAS } from "../common/schema.js";
import { SYSTEM_CLIENTS } from "../systems/clients.js";
import { trackActivity } from "./activity.js";
import { instances } from "./apps/application.js";
import { defineElements } from "./apps/elements.js";
import { activateTooltips, notifications } from "./apps/overlays.js";
import { keepCompiledTemplates } from "./apps/template-cache.js";
import { activateContentLinks } from "./apps/text-editor.js";
import { audio, receiveSound } from "./audio.js";
import { initializeCanvas } from "./canvas/board.js";
import { receivePing } from "./canvas/pings.js";
import { clipboard } from "./clipboard.js";
import { configureCore } from "./config.js";
import { connect, listen, moduleSocket } from "./connection.js";
import { receiveWrite, writeObservers } from "./documents/backend.js";
import { Collection } from "./documents/collection.js";
import { CompendiumCollection } from "./documents/compendium.js";
import { activeUserIds } from "./documents/primary.js";
import { canvas, CONFIG, game, setup, ui } from "./globals.js";
import { Hooks } from "./hooks.js";
import { i18n, loadTranslations } from "./i18n.js";
import { activateKeyboard, keybindings, keyboard } from "./keyboard.js";
import { exposeGlobals } from "./namespace.js";
import { receiveSetting, settings, storedSettings } from "./settings.js";
import { drawUsers } from "./sidebar/settings.js";
import { CORE_STATUSES } from "./statuses.js";
import { strict } from "./strict.js";
import { initializeTime, receivePause } from "./time.js";
import { tours } from "./tours.js";

const PRIMARY = Object.entries(SCHEMAS).filter(([, { collection }]) => collection);

function initializeGame(userId) {
  const { generation, build, manifest, system, documentTypes } = setup;
  const version = `${generation}.${build}`;
  Object.assign(game, {
    version,
    userId,
    i18n,
    settings,
    keybindings,
    keyboard,
    tours,
    clipboard,
    audio,
    release: strict("game.release", { generation, build, version }),
    system: strict("game.system", { ...system }),
    modules: new Collection([[manifest.id, { ...manifest, active: true }]]),
    documentTypes: Object.fromEntries(
      Object.entries(documentTypes).map(([name, types]) => [name, Object.keys(types)]),
    ),
    socket: moduleSocket,
    collections: new Collection(),
    packs: new Collection(),
    // Neither the user nor any collection exists during `init`.
    user: null,
    ...Object.fromEntries(PRIMARY.map(([, { collection }]) => [collection, undefined])),
  });
  Object.defineProperty(game, "combat", { get: () => game.combats?.viewed ?? null });
}

function initializeDocuments({ world, packs, activeIds }) {
  for (const [documentName, { collection: name }] of PRIMARY) {
    const { collection, documentClass } = CONFIG[documentName];
    game[name] = Object.assign(new collection(), { documentName });
    game.collections.set(documentName, game[name]);
    for (const source of world[name]) {
      try {
        game[name].set(source._id, new documentClass(source));
      } catch (error) {
        console.error(`${documentName} ${source._id} is invalid, and was left out.`, error);
      }
    }
  }
  for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  for (const id of activeIds) activeUserIds.add(id);
  game.user = game.users.get(game.userId);
}

function receivePresence(connected, userId) {
  activeUserIds[connected ? "add" : "delete"](userId);
  drawUsers();
  Hooks.callAll("userConnected", game.users.get(userId), connected);
}

function refreshSidebar(doc) {
  if (doc.documentName === "ChatMessage") return ui.chat.updateMessage(doc);
  if (["Combat", "Combatant", "Scene"].includes(doc.documentName)) ui.combat.render();
  const tab = SCHEMAS[doc.documentName === "Folder" ? doc.type : doc.documentName].collection;
  if (!doc.parent && tab in ui) ui[tab].render();
}

function closeWindowsOnEscape({ key }) {
  if (key === "Escape")
    for (const app of [...instances.values()]) if (app.hasFrame) app.close({ closeKey: true });
}

async function renderInterface() {
  document.title = `${game.user.name} · Sandbox`;
  for (const [name, cls] of Object.entries(CONFIG.ui)) ui[name] = new cls();
  ui.notifications = notifications;
  ui.hotbar = { locked: false };
  writeObservers.push(refreshSidebar);
  activateTooltips();
  activateContentLinks();
  addEventListener("keydown", closeWindowsOnEscape);
  drawUsers();
  await ui.sidebar.render({ force: true });
}

const system = SYSTEM_CLIENTS[setup.system.id];
trackActivity();
if (setup.cacheFiles) keepCompiledTemplates();
exposeGlobals();
const { body: welcome, userId } = await connect((reason) => notifications.error(reason, { permanent: true }));
Object.assign(storedSettings, welcome.world.settings);
configureCore();
defineElements();
system.load?.();
Hooks.once("init", system.init);
for (const path of setup.manifest.esmodules) {
  await import(/* @vite-ignore */ new URL(`modules/${setup.manifest.id}/${path}`, location.href).href);
}
if (setup.worldScript) await import(/* @vite-ignore */ new URL(setup.worldScript, location.href).href);

// Until now `game` was empty, as it is while Foundry first evaluates a module's scripts.
initializeGame(userId);
initializeTime(welcome);
ui.notifications = undefined;
Hooks.callAll("init");
activateKeyboard();
await loadTranslations({ EFFECT: { Status: CORE_STATUSES } }, system.translations);
Hooks.callAll("i18nInit");
initializeDocuments(welcome);
initializeCanvas();
listen({
  modify: receiveWrite,
  setting: receiveSetting,
  presence: receivePresence,
  pause: receivePause,
  ping: receivePing,
  sound: receiveSound,
});
Hooks.callAll("setup");
await renderInterface();
await canvas.draw(game.scenes.active);
game.ready = true;
Hooks.callAll("ready");
