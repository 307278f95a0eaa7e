// What a player may know of a lock: what has been tried, and nothing of its DCs, its key or its trap.
import { isPass } from "../trial/roll.js";
import { isLocked, isTry, type Lock, type Try } from "./state.js";

export interface TryView {
  id: string;
  way: Try["kind"];
  actor: string;
  name: string;
  passed: boolean;
}

export interface LockView {
  isLocked: boolean;
  tries: TryView[];
}

export function tryView({ id, kind, actor, name, degree }: Try): TryView {
  return { id, way: kind, actor, name, passed: isPass(degree) };
}

export function playerView({ state }: Lock): LockView {
  const tries = state.log.filter(isTry).filter(({ isUndone }) => !isUndone);
  return { isLocked: isLocked(state), tries: tries.map(tryView) };
}
