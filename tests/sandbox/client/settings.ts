import { ApplicationV2 } from "./apps/application.js";
import { request } from "./connection.js";
import { DataField } from "./data/fields.js";
import { game } from "./globals.js";
import { fail, strict } from "./strict.js";

/** World and user settings, as JSON text. Client settings are in localStorage. */
export const storedSettings = {};
const registered = new Map();

const find = (id) => registered.get(id) ?? fail(`"${id}" is not a registered game setting.`);
const storageKeyOf = ({ id, scope }) => (scope === "user" ? `${game.userId}:${id}` : id);

function readJson(setting) {
  return setting.scope === "client"
    ? localStorage.getItem(setting.id)
    : storedSettings[storageKeyOf(setting)];
}

function read(setting) {
  const { type } = setting;
  const value = JSON.parse(readJson(setting) ?? JSON.stringify(setting.default ?? null));
  if (type instanceof DataField) return type.clean(value ?? undefined, setting.id);
  return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
}

export const settings = strict("game.settings", {
  settings: registered,
  register(namespace, key, data) {
    const id = `${namespace}.${key}`;
    registered.set(id, { scope: "client", ...data, id, namespace, key });
  },
  menus: new Map(),
  registerMenu(namespace, key, data) {
    const id = `${namespace}.${key}`;
    if (!(data.type?.prototype instanceof ApplicationV2))
      fail(`The menu ${id} needs an ApplicationV2 subclass.`);
    settings.menus.set(id, { ...data, key: id, namespace });
  },
  get: (namespace, key) => read(find(`${namespace}.${key}`)),
  async set(namespace, key, value) {
    const setting = find(`${namespace}.${key}`);
    const json = JSON.stringify(value ?? setting.default ?? null);
    if (setting.scope === "world" && !game.ready)
      fail("A world setting cannot be set before the game is ready.");
    if (json === readJson(setting)) return read(setting);
    if (setting.scope === "client") {
      localStorage.setItem(setting.id, json);
      setting.onChange?.(read(setting));
    } else await request("setting", { key: setting.id, scope: setting.scope, json });
    return read(setting);
  },
});

export function receiveSetting({ key, storageKey, json }, userId) {
  storedSettings[storageKey] = json;
  const setting = registered.get(key);
  if (setting && storageKeyOf(setting) === storageKey) setting.onChange?.(read(setting), {}, userId);
}
