import { MODULE_ID } from "../constants.js";
import * as core from "../core/common-api.js";
import * as reader from "../core/hazard/import/lazy.js";
import { registerAdapter, system } from "../systems/index.js";
import { worldApi } from "./authors/index.js";
import { openTrial } from "./browser/index.js";

const api = { ...core, ...reader, registerAdapter, ...worldApi, openTrial, getAdapter: system };
export type Api = typeof api;

/** `inFoundry` holds the core's functions that have a better way to run here. */
export function registerApi(inFoundry: Partial<Api>): void {
  const module = game.modules.get(MODULE_ID);
  if (module) module.api = { ...api, ...inFoundry };
}
