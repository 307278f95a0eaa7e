import * as core from "../core/index.js";
import { MODULE_ID } from "./constants.js";

export type Api = typeof core;

export function registerApi(): void {
  const module = game.modules.get(MODULE_ID);
  if (module) module.api = { ...core };
}
