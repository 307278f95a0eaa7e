import { MODULE_ID } from "../constants.js";
import * as core from "../core/index.js";
import { registerAdapter, system } from "../systems/index.js";

const api = { ...core, registerAdapter, getAdapter: system };
export type Api = typeof api;

export function registerApi(): void {
  const module = game.modules.get(MODULE_ID);
  if (module) module.api = api;
}
